//! A set in the fragment of a URL. The browser stores a teacher's own set in the same form.

use super::MAX_EXERCISE_PLIES;
use crate::game::{History, Plain};
use crate::learn::{Exercise, ExerciseSet};
use crate::notation::fen;
use crate::record::RecordError::{self, Damaged, NewerVersion};
use crate::record::fields::{Fields, Writer};
use crate::record::move_code;
use crate::rules::{Move, Position, Variant};

/// How the text of a set begins.
pub const PREFIX: &str = "set=";
const VERSION: u32 = 1;
/// An exercise's field is named after its variant.
const EXERCISE_FIELDS: [(&str, Variant); 3] =
    [("p", Variant::Standard), ("p960", Variant::Chess960), ("pmini", Variant::Mini)];
/// The end of a FEN that says nothing, and is left out.
const PLAIN_ENDS: [&str; 3] = [" - - 0 1", " - 0 1", " 0 1"];

pub fn write(set: &ExerciseSet) -> String {
    let mut writer = Writer::default();
    writer.field("set", &VERSION.to_string());
    writer.field("title", &set.title);
    for Exercise { start, solutions, caption } in &set.exercises {
        let field = EXERCISE_FIELDS.iter().find(|(_, variant)| *variant == start.variant());
        let full = fen::write(start);
        let short = PLAIN_ENDS.iter().find_map(|end| full.strip_suffix(end)).unwrap_or(&full);
        let lines = solutions.iter().map(|line| move_code::write(line.iter().copied()));
        let (position, lines) = (short.replace(' ', "_"), Vec::from_iter(lines).join("."));
        writer.field(field.map_or("p", |(name, _)| name), &format!("{position}:{lines}:{caption}"));
    }
    writer.finish()
}

pub fn read(text: &str) -> Result<ExerciseSet, RecordError> {
    let first = text.split('&').next().unwrap_or("");
    match first.strip_prefix(PREFIX).and_then(|version| version.parse().ok()) {
        Some(VERSION) => {}
        Some(newer) if newer > VERSION => return Err(NewerVersion),
        _ => return Err(Damaged),
    }
    let mut set = ExerciseSet::default();
    for (name, value) in Fields::parse(text).ok_or(Damaged)?.iter().skip(1) {
        match EXERCISE_FIELDS.iter().find(|(known, _)| *known == name) {
            Some(&(_, variant)) => set.exercises.push(exercise(value, variant).ok_or(Damaged)?),
            None if name == "title" => set.title = Plain::new(value).to_string(),
            None => return Err(NewerVersion),
        }
    }
    Ok(set)
}

fn exercise(text: &str, variant: Variant) -> Option<Exercise> {
    let (position, rest) = text.split_once(':')?;
    let (lines, caption) = rest.split_once(':')?;
    let start = fen::read(position, variant).ok()?;
    let solutions: Vec<_> =
        lines.split('.').map(|code| solution(start, code)).collect::<Option<_>>()?;
    let caption = Plain::new(caption).to_string();
    (solutions.len() <= MAX_EXERCISE_PLIES).then_some(Exercise { start, solutions, caption })
}

fn solution(start: Position, code: &str) -> Option<Vec<Move>> {
    let mut history = History::new(start);
    move_code::replay(&mut history, code)?;
    let moves: Vec<Move> = history.plies().iter().map(|ply| ply.played).collect();
    let ends_with_solver = moves.len() % 2 == 1 && moves.len() <= MAX_EXERCISE_PLIES;
    (ends_with_solver && !moves.iter().any(|played| played.is_null())).then_some(moves)
}
