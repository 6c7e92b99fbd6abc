//! What one version of a game holds that another lacks.

use super::{Game, GameResult, Outcome, Plain, Ply};
use crate::rules::{Move, Position};

/// The first thing that somebody made in one version, and that is missing from the other.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Difference {
    /// With the position in which it is played.
    Move(Position, Move),
    Result(GameResult),
    Comment(Plain),
}

impl Game {
    /// What would be lost if `later` took this game's place. What Redo can bring back is not.
    pub fn lost_in(&self, later: &Game) -> Option<Difference> {
        self.redone().missing_from(&later.redone())
    }

    /// What tells this game from a copy that is kept beside it.
    pub fn told_from(&self, other: &Game) -> Option<Difference> {
        let mut theirs = other.history.plies().iter().map(|ply| ply.played);
        let fork = self.history.steps().find(|(_, ply)| Some(ply.played) != theirs.next());
        self.missing_from(other).or(fork.map(|(before, ply)| Difference::Move(*before, ply.played)))
    }

    pub fn has_notes(&self) -> bool {
        let is_noted = |ply: &Ply| {
            ply.note.as_ref().is_some_and(|note| {
                !(note.glyphs.is_empty() && note.variations.is_empty() && note.comment.is_silent())
            })
        };
        !self.details.preface.is_silent() || self.history.plies().iter().any(is_noted)
    }

    fn missing_from(&self, other: &Game) -> Option<Difference> {
        let (ours, theirs) = (&self.history, &other.history);
        let lines = if ours.start() == theirs.start() { vec![theirs.plies()] } else { Vec::new() };
        let result = |game: &Game| game.outcome().map(Outcome::result);
        let lost_result = result(self).filter(|&ours| Some(ours) != result(other));
        let lost_words = || missing_words(&self.details.preface, &[&other.details.preface]);
        match missing_in_line(ours.start(), ours.plies(), lines) {
            lost @ Some(Difference::Move(..)) => lost,
            words => lost_result.map(Difference::Result).or(words).or_else(lost_words),
        }
    }
}

/// Follows a line through the other tree, whose `lines` go on from the same position. A tree can
/// have one move several times, as in play past the end of the game.
fn missing_in_line<'a>(
    mut before: &'a Position,
    line: &'a [Ply],
    mut lines: Vec<&[Ply]>,
) -> Option<Difference> {
    for ply in line {
        let mut variations = ply.variations().iter();
        if let Some(lost) = variations.find_map(|one| missing_in_line(before, one, lines.clone())) {
            return Some(lost);
        }
        let beside = lines.iter().filter_map(|line| line.first()).flat_map(Ply::variations);
        let choices = lines.iter().copied().chain(beside.map(Vec::as_slice));
        let (same, rests): (Vec<&Ply>, Vec<&[Ply]>) = choices
            .filter_map(<[Ply]>::split_first)
            .filter(|(first, _)| first.played == ply.played)
            .unzip();
        if same.is_empty() {
            return Some(Difference::Move(*before, ply.played));
        }
        let theirs: Vec<&Plain> = same.into_iter().flat_map(words_on).collect();
        if let Some(lost) = words_on(ply).find_map(|words| missing_words(words, &theirs)) {
            return Some(lost);
        }
        (before, lines) = (&ply.after, rests);
    }
    None
}

fn words_on(ply: &Ply) -> impl Iterator<Item = &Plain> {
    ply.note.iter().flat_map(|note| [&note.intro, &note.comment, &note.outro])
}

fn missing_words(comment: &Plain, others: &[&Plain]) -> Option<Difference> {
    if comment.is_empty() || others.contains(&comment) {
        return None;
    }
    let words = comment.prose();
    let is_kept = words.is_empty() || others.iter().any(|other| other.prose().contains(&words));
    (!is_kept).then(|| Difference::Comment(Plain::new(&words)))
}

/// How a game differs from the copy that is kept beside it.
#[derive(Clone, Debug, PartialEq)]
pub enum Contrast {
    Has(Difference),
    Lacks(Difference),
    SameMovesAndComments,
}

impl Contrast {
    pub fn of(game: &Game, other: &Game) -> Contrast {
        let lacks = || other.told_from(game).map(Contrast::Lacks);
        game.told_from(other)
            .map(Contrast::Has)
            .or_else(lacks)
            .unwrap_or(Contrast::SameMovesAndComments)
    }
}
