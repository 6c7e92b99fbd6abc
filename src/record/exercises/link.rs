//! A set in the fragment of a URL.

use super::MAX_EXERCISE_PLIES;
use crate::game::{History, Plain};
use crate::learn::{Edition, Exercise, ExerciseSet, LeadIn, Lesson, WrongTry};
use crate::notation::fen;
use crate::record::RecordError::{self, Damaged, NewerVersion};
use crate::record::fields::{Fields, Writer};
use crate::record::move_code;
use crate::rules::{Move, Position, Variant};

/// How the text of a set begins.
pub const PREFIX: &str = "set=";
const VERSION: u32 = 2;
/// An exercise's field is named after its variant.
const EXERCISE_FIELDS: [(&str, Variant); 4] = [
    ("p", Variant::Standard),
    ("p960", Variant::Chess960),
    ("pmini", Variant::Mini),
    ("pdrill", Variant::Drill),
];
/// Version 1 has this field after an exercise's own, with a second position in it.
const OLD_LEAD_IN: &str = "lead";
/// These follow an exercise's field, and add to it.
const LESSON: &str = "lesson";
const WRONG_TRY: &str = "try";
const SIDE_LINE: &str = "side";
/// The exercise after this field is the one before it, for the other side.
const OTHER_SIDE: &str = "or";
/// The end of a FEN that says nothing, and is left out.
const PLAIN_ENDS: [&str; 3] = [" - - 0 1", " - 0 1", " 0 1"];

pub fn write(set: &ExerciseSet) -> String {
    let mut writer = Writer::default();
    writer.field("set", &VERSION.to_string());
    write_fields(&mut writer, set);
    writer.finish()
}

pub(in crate::record) fn write_fields(writer: &mut Writer, set: &ExerciseSet) {
    set.given_id.iter().for_each(|id| writer.field("id", &id.to_string()));
    if set.edition != Edition::default() {
        writer.field("edition", &set.edition.to_string());
    }
    writer.field("title", &set.title);
    set.exercises.iter().for_each(|exercise| write_exercise(writer, exercise));
}

pub(in crate::record) fn write_exercise(writer: &mut Writer, exercise: &Exercise) {
    let Exercise { start, solutions, caption, lead_in, wrong_tries, doubts, lesson } = exercise;
    let code = |line: &Vec<Move>| move_code::write(line.iter().copied());
    let field = EXERCISE_FIELDS.iter().find(|(_, variant)| *variant == start.variant());
    let position = match lead_in.as_deref() {
        Some(LeadIn { before, played }) => {
            format!("{}.{}", short_fen(before), move_code::write([*played]))
        }
        None => short_fen(start),
    };
    let lines = Vec::from_iter(solutions.iter().map(code)).join(".");
    writer.field(field.map_or("p", |(name, _)| name), &format!("{position}:{lines}:{caption}"));
    lesson.iter().for_each(|lesson| writer.field(LESSON, &lesson.code()));
    for WrongTry { line, refutation, answer } in wrong_tries {
        writer.field(WRONG_TRY, &format!("{}:{}:{answer}", code(line), code(refutation)));
    }
    doubts.side_lines.iter().for_each(|line| writer.field(SIDE_LINE, &code(line)));
    if let Some(other) = &doubts.other_side {
        writer.field(OTHER_SIDE, "1");
        write_exercise(writer, other);
    }
}

fn short_fen(position: &Position) -> String {
    let full = fen::write(position);
    PLAIN_ENDS.iter().find_map(|end| full.strip_suffix(end)).unwrap_or(&full).replace(' ', "_")
}

pub fn read(text: &str) -> Result<ExerciseSet, RecordError> {
    let text = text.strip_prefix('#').unwrap_or(text);
    read_fields(Fields::of_kind(text, "set", VERSION)?.iter().skip(1))
}

pub(in crate::record) fn read_fields<'a>(
    fields: impl Iterator<Item = (&'a str, &'a str)>,
) -> Result<ExerciseSet, RecordError> {
    let mut set = ExerciseSet::default();
    // Each exercise, and whether the next is its other side.
    let mut read = Vec::<(Exercise, bool)>::new();
    for (name, value) in fields {
        if let Some(&(_, variant)) = EXERCISE_FIELDS.iter().find(|(known, _)| *known == name) {
            read.push((exercise(value, variant).ok_or(Damaged)?, false));
            continue;
        }
        let last = read.last_mut().ok_or(Damaged);
        match name {
            "id" => set.given_id = Some(value.parse().map_err(|_| Damaged)?),
            "edition" => set.edition = value.parse().map_err(|_| Damaged)?,
            "title" => set.title = Plain::new(value).to_string(),
            LESSON => add_lesson(&mut last?.0, value).ok_or(Damaged)?,
            OTHER_SIDE => last?.1 = true,
            OLD_LEAD_IN => add_lead_in(&mut last?.0, value).ok_or(Damaged)?,
            WRONG_TRY => add_wrong_try(&mut last?.0, value).ok_or(Damaged)?,
            SIDE_LINE => add_side_line(&mut last?.0, value).ok_or(Damaged)?,
            _ => return Err(NewerVersion),
        }
    }
    // Only a lesson's goal can judge a move on a board that the engine does not know.
    if read.iter().any(|(one, _)| one.start.variant() == Variant::Drill && one.lesson.is_none()) {
        return Err(Damaged);
    }
    Ok(ExerciseSet { exercises: paired(read).ok_or(Damaged)?, ..set })
}

fn paired(read: Vec<(Exercise, bool)>) -> Option<Vec<Exercise>> {
    let (mut read, mut exercises) = (read.into_iter(), Vec::new());
    while let Some((mut exercise, has_other_side)) = read.next() {
        if has_other_side {
            let origin = |one: &Exercise| *one.opening().start();
            let (other, _) = read.next().filter(|(other, _)| origin(other) == origin(&exercise))?;
            exercise.doubts.other_side = Some(other.into());
        }
        exercises.push(exercise);
    }
    Some(exercises)
}

fn exercise(text: &str, variant: Variant) -> Option<Exercise> {
    let (position, rest) = text.split_once(':')?;
    let (lines, caption) = rest.split_once(':')?;
    let (start, lead_in) = match position.split_once('.') {
        Some((before, code)) => {
            let lead_in = lead_in(before, code, variant)?;
            (lead_in.before.after(lead_in.played), Some(lead_in.into()))
        }
        None => (fen::read(position, variant).ok()?, None),
    };
    let solutions: Vec<_> =
        lines.split('.').map(|code| solvers_line(start, code)).collect::<Option<_>>()?;
    let exercise = Exercise::new(start, solutions, Plain::new(caption).to_string());
    (exercise.solutions.len() <= MAX_EXERCISE_PLIES).then_some(Exercise { lead_in, ..exercise })
}

fn lead_in(position: &str, code: &str, variant: Variant) -> Option<LeadIn> {
    let before = fen::read(position, variant).ok()?;
    let [played] = moves(before, code)?[..] else { return None };
    Some(LeadIn { before, played })
}

fn add_lead_in(exercise: &mut Exercise, text: &str) -> Option<()> {
    let (position, code) = text.split_once(':')?;
    let lead_in = lead_in(position, code, exercise.start.variant())?;
    exercise.lead_in = Some(lead_in.into());
    lead_in.before.after(lead_in.played).is_same_position(&exercise.start).then_some(())
}

fn add_lesson(exercise: &mut Exercise, code: &str) -> Option<()> {
    exercise.lesson = Some(Lesson::from_code(code, exercise)?.into());
    Some(())
}

fn add_wrong_try(exercise: &mut Exercise, text: &str) -> Option<()> {
    let (tried, rest) = text.split_once(':')?;
    let (refutation, answer) = rest.split_once(':')?;
    let line = solvers_line(exercise.start, tried)?;
    let refutation = moves(exercise.start, &[tried, refutation].concat())?.split_off(line.len());
    exercise.wrong_tries.push(WrongTry {
        line,
        refutation,
        answer: Plain::new(answer).to_string(),
    });
    Some(())
}

fn add_side_line(exercise: &mut Exercise, code: &str) -> Option<()> {
    exercise.doubts.side_lines.push(solvers_line(exercise.start, code)?);
    (exercise.doubts.side_lines.len() <= MAX_EXERCISE_PLIES).then_some(())
}

/// It ends with the solver's move.
fn solvers_line(start: Position, code: &str) -> Option<Vec<Move>> {
    moves(start, code).filter(|moves| moves.len() % 2 == 1)
}

fn moves(start: Position, code: &str) -> Option<Vec<Move>> {
    let mut history = History::new(start);
    move_code::replay(&mut history, code)?;
    let moves: Vec<Move> = history.plies().iter().map(|ply| ply.played).collect();
    // In a drill the other side may stand still.
    let has_bad_pass = start.variant() != Variant::Drill && moves.iter().any(|one| one.is_null());
    (moves.len() <= MAX_EXERCISE_PLIES && !has_bad_pass).then_some(moves)
}
