//! Finds what an entry asks: in which position, of which side, and in what words.

use std::ops::Range;

use super::marks::{self, DIAGRAM};
use super::solutions::{solutions, split_off_side_lines, wrong_tries};
use super::solver::{self, Opener};
use super::tags::{self, ClaimedIdentity};
use super::{EXERCISE_TAG, Flaw, MAX_EXERCISE_PLIES, UNCHECKED_TAG};
use crate::game::{Details, Game, Plain};
use crate::learn::{Exercise, LeadIn};
use crate::record::pgn::{PgnError, ReadGame, Warning};
use crate::rules::{Color, StartNumber};

/// From a set position, so many plies make a game: with most men on the board, and with any.
const GAME_PLIES: usize = 40;
const ENDGAME_PLIES: usize = 120;
const MOST_MEN: u32 = 16;

/// A game of a PGN file, or a row of a list.
#[derive(Clone, Debug)]
pub struct Entry {
    /// One or more. A game may ask several questions.
    pub exercises: Result<Vec<Exercise>, Flaw>,
    pub warnings: Vec<Warning>,
    /// Where a row of a list begins. A game has none.
    pub line: Option<u64>,
    /// As a table of puzzles gives them.
    pub rating: Option<u16>,
    pub themes: Vec<String>,
    pub(super) title: String,
    /// It was written here, as an exercise.
    pub(super) is_tagged: bool,
    pub(super) identity: Option<ClaimedIdentity>,
}

/// What the form of an entry says of its moves.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Form {
    /// Nothing: they may be a whole game.
    Pgn,
    /// They are an exercise.
    #[default]
    Listed,
    /// Each variation is a solution.
    BestMoves,
    /// The first is the opponent's.
    Lichess,
}

impl Entry {
    pub fn of_pgn(read: &Result<ReadGame, PgnError>) -> Entry {
        Entry::of(read, Form::Pgn)
    }

    pub(super) fn of(read: &Result<ReadGame, PgnError>, form: Form) -> Entry {
        let details = read.as_ref().ok().map(|read| &read.game.details);
        let readable = read.as_ref().map_err(|error| Flaw::Unreadable(error.clone()));
        Entry {
            exercises: readable.and_then(|read| exercises_in(&read.game, form)),
            warnings: read.iter().flat_map(|read| read.warnings.clone()).collect(),
            line: None,
            rating: None,
            themes: Vec::new(),
            title: details.and_then(title).unwrap_or_default().to_owned(),
            identity: details.and_then(ClaimedIdentity::read),
            is_tagged: details.is_some_and(|details| details.tag(EXERCISE_TAG).is_some()),
        }
    }
}

fn exercises_in(game: &Game, form: Form) -> Result<Vec<Exercise>, Flaw> {
    let (details, history) = (&game.details, game.history());
    if let Some(lesson) = tags::read_lesson(details) {
        return Ok(vec![Exercise { caption: caption(game, 0), ..lesson }]);
    }
    let is_tagged = details.tag(EXERCISE_TAG).is_some();
    let is_trusted = (is_tagged && details.tag(UNCHECKED_TAG).is_none())
        || form == Form::BestMoves
        || !history.start().variant().can_be_analysed();
    let is_game = form == Form::Pgn && !is_tagged && is_whole_game(game);
    let mut passages = marks::questions(game, is_game);
    if is_game && passages.is_empty() {
        passages.push(marks::diagram(game).ok_or(Flaw::WholeGame)?);
    }
    if history.size().0 > MAX_EXERCISE_PLIES {
        return Err(Flaw::TooManyMoves);
    }
    let from = |first| exercise(game, first..history.plies().len(), is_trusted);
    let exercises: Vec<Exercise> = if passages.is_empty() {
        let opener = if form == Form::Lichess { Opener::Opponent } else { solver::opener(game) };
        Vec::from_iter(match opener {
            Opener::Opponent => from(1),
            Opener::Unsure { likely_lead_in } if !is_trusted => {
                either(from(likely_lead_in), from(1 - likely_lead_in))
            }
            Opener::Solver | Opener::Unsure { .. } => from(0),
        })
    } else {
        passages.into_iter().filter_map(|passage| exercise(game, passage, is_trusted)).collect()
    };
    if exercises.is_empty() { Err(Flaw::NoSolution) } else { Ok(exercises) }
}

/// In a lichess lesson the learner plays the moves, from wherever they start.
fn is_whole_game(game: &Game) -> bool {
    let (board, plies) = (game.history().start().board(), game.history().plies().len());
    let men: u32 = Color::ALL.map(|side| board.side(side).len()).iter().sum();
    let is_long = plies > if men > MOST_MEN { GAME_PLIES } else { ENDGAME_PLIES };
    let is_from_start = StartNumber::behind(board).is_some() || game.mini_game().is_some();
    plies > 0 && (is_from_start || is_long) && !solver::is_lesson(&game.details)
}

fn either(likely: Option<Exercise>, other: Option<Exercise>) -> Option<Exercise> {
    let Some(mut likely) = likely else { return other };
    likely.doubts.other_side = other.map(Box::new);
    Some(likely)
}

/// Of these plies of the main line, if they hold a solution.
fn exercise(game: &Game, passage: Range<usize>, is_trusted: bool) -> Option<Exercise> {
    let (history, first) = (game.history(), passage.start);
    let (start, plies) = (*history.position(first), history.plies().get(passage)?);
    let lines = Some(solutions(start.turn(), plies)).filter(|lines| !lines.is_empty())?;
    let mut exercise = Exercise::new(start, lines, caption(game, first));
    let lead_in = history.step_to(first).filter(|(_, played)| !played.is_null());
    exercise.lead_in = lead_in.map(|(&before, played)| LeadIn { before, played }.into());
    if !is_trusted {
        exercise.doubts.side_lines = split_off_side_lines(&mut exercise.solutions);
    }
    exercise.wrong_tries = wrong_tries(start.turn(), plies);
    exercise.drop_idle_tries();
    Some(exercise)
}

/// The words before the move with this index. A game's preface is not about a later position.
fn caption(game: &Game, index: usize) -> String {
    let preface = (index == 1).then_some(&game.details.preface);
    let mut caption = Plain::default();
    for comment in preface.into_iter().chain(marks::comment_before(game, index)) {
        caption.append(&comment.prose().replace(DIAGRAM, ""));
        caption.append(marks::wording(comment));
    }
    if caption.is_empty() { heading(&game.details) } else { caption.to_string() }
}

/// What names an entry that has no comment: its chapter, or whatever stands for the players.
fn heading(details: &Details) -> String {
    if let Some((_, chapter)) = study_chapter(details) {
        return chapter.to_owned();
    }
    let names = Color::ALL.map(|color| &*details.names[color]);
    names.into_iter().filter(|name| !name.is_empty()).collect::<Vec<_>>().join(" – ")
}

fn title(details: &Details) -> Option<&str> {
    study_chapter(details).map(|(study, _)| study).or(details.tag("Event"))
}

/// The names of a lichess study and of its chapter. Older exports have both in the event.
fn study_chapter(details: &Details) -> Option<(&str, &str)> {
    let is_study = details.tag("Site").is_some_and(|site| site.contains("lichess.org/study"));
    let in_event = || details.tag("Event").filter(|_| is_study)?.split_once(": ");
    details.tag("StudyName").zip(details.tag("ChapterName")).or_else(in_event)
}
