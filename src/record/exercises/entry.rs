//! Finds what an entry asks: in which position, of which side, and in what words.

use super::solutions::{is_condemned, solutions};
use super::{Flaw, MAX_EXERCISE_PLIES};
use crate::game::{Details, Game, Glyph, History, Plain, Ply};
use crate::learn::Exercise;
use crate::rules::{Color, Position};

/// ChessBase's call for a diagram. Other programs use a glyph.
const DIAGRAM: &str = "[#]";
const DIAGRAM_GLYPHS: [Glyph; 3] = [Glyph(201), Glyph(220), Glyph(221)];

pub fn exercise_in(game: &Game) -> Result<Exercise, Flaw> {
    let history = game.history();
    if history.size().0 > MAX_EXERCISE_PLIES {
        return Err(Flaw::TooManyMoves);
    }
    let diagram = diagram(history);
    let lead_in = diagram.unwrap_or_else(|| usize::from(opens_with_opponent(game)));
    let (start, (before, plies)) = (*history.position(lead_in), history.plies().split_at(lead_in));
    let solutions = solutions(start.turn(), plies);
    if solutions.is_empty() {
        return Err(Flaw::NoSolution);
    }
    let last_comment = before.last().and_then(|ply| ply.note.as_ref()).map(|note| &note.comment);
    let mut caption = Plain::default();
    for comment in
        diagram.is_none().then_some(&game.details.preface).into_iter().chain(last_comment)
    {
        caption.append(&comment.prose().replace(DIAGRAM, ""));
    }
    let caption = if caption.is_empty() { heading(&game.details) } else { caption.to_string() };
    Ok(Exercise { start, solutions, caption })
}

/// After how many plies a whole game shows its first diagram, if any move follows that.
fn diagram(history: &History) -> Option<usize> {
    let calls_for_one = |ply: &Ply| {
        ply.note.as_ref().is_some_and(|note| {
            note.comment.contains(DIAGRAM)
                || note.glyphs.iter().any(|glyph| DIAGRAM_GLYPHS.contains(glyph))
        })
    };
    let (_, earlier) = history.plies().split_last()?;
    let index = earlier.iter().position(calls_for_one)?;
    (*history.start() == Position::standard()).then_some(index + 1)
}

/// Many collections begin a move early, with the mistake that the solver is to punish.
fn opens_with_opponent(game: &Game) -> bool {
    let (details, first_mover) = (&game.details, game.history().start().turn());
    let [first, _, ..] = game.history().plies() else { return false };
    let end = game.position();
    let is_mated = end.turn() == first_mover && end.is_checkmate();
    // In a lichess lesson, the learner has the side at the bottom.
    let is_lesson_for_other = details.tag("ChapterMode") == Some("gamebook")
        && details.tag("Orientation") == Some((!first_mover).pick("white", "black"));
    let has_no_better = first.variations().iter().all(|line| is_condemned(&line[0]));
    first.played.is_null()
        || is_lesson_for_other
        || (has_no_better && (is_mated || is_condemned(first)))
}

/// What names an entry that has no comment: its chapter, or whatever stands for the players.
fn heading(details: &Details) -> String {
    if let Some((_, chapter)) = study_chapter(details) {
        return chapter.to_owned();
    }
    let names = Color::ALL.map(|color| &*details.names[color]);
    names.into_iter().filter(|name| !name.is_empty()).collect::<Vec<_>>().join(" – ")
}

/// The names of a lichess study and of its chapter. Older exports have both in the event.
pub fn study_chapter(details: &Details) -> Option<(&str, &str)> {
    let is_study = details.tag("Site").is_some_and(|site| site.contains("lichess.org/study"));
    let in_event = || details.tag("Event").filter(|_| is_study)?.split_once(": ");
    details.tag("StudyName").zip(details.tag("ChapterName")).or_else(in_event)
}
