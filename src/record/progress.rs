//! A learner's progress, as it is kept between visits and in a backup.

use super::fields::{Fields, Writer};
use super::{RecordError, exercises};
use crate::game::{Date, Plain};
use crate::learn::{ExerciseSet, Learner, LessonId, MOST_STARS, PuzzleResult};

const VERSION: u32 = 1;

pub fn write(learner: &Learner) -> String {
    let mut writer = Writer::default();
    writer.field("learner", &VERSION.to_string());
    writer.field("name", &learner.name);
    let stars = learner.stars.iter().map(|(lesson, stars)| format!("{lesson}:{stars}"));
    writer.field("stars", &Vec::from_iter(stars).join("/"));
    for PuzzleResult { exercise, day: Date { year, month, day }, is_missed } in &learner.puzzles {
        let set = ExerciseSet { exercises: vec![exercise.clone()], ..ExerciseSet::default() };
        let name = if *is_missed { "missed" } else { "mastered" };
        writer.field(name, &format!("{year}.{month}.{day}:{}", exercises::write(&set)));
    }
    writer.finish()
}

pub fn read(text: &str) -> Result<Learner, RecordError> {
    let first = text.split('&').next().unwrap_or("");
    match first.strip_prefix("learner=").and_then(|version| version.parse().ok()) {
        Some(VERSION) => {
            Fields::parse(text).and_then(|fields| learner(&fields)).ok_or(RecordError::Damaged)
        }
        Some(newer) if newer > VERSION => Err(RecordError::NewerVersion),
        _ => Err(RecordError::Damaged),
    }
}

fn learner(fields: &Fields) -> Option<Learner> {
    let stars = fields.get("stars").unwrap_or("").split_terminator('/').map(earned);
    let missed = fields.all("missed").map(|text| puzzle(text, true));
    let mastered = fields.all("mastered").map(|text| puzzle(text, false));
    Some(Learner {
        name: Plain::new(fields.get("name").unwrap_or("")),
        stars: stars.collect::<Option<_>>()?,
        puzzles: missed.chain(mastered).collect::<Option<_>>()?,
    })
}

fn earned(text: &str) -> Option<(LessonId, u8)> {
    let (lesson, stars) = text.split_once(':')?;
    Some((lesson.parse().ok()?, stars.parse().ok().filter(|&stars| stars <= MOST_STARS)?))
}

fn puzzle(text: &str, is_missed: bool) -> Option<PuzzleResult> {
    let (date, pgn) = text.split_once(':')?;
    let mut numbers = date.split('.').map(|number| number.parse().ok());
    let day = Date::new(numbers.next()??, numbers.next()??, numbers.next()??)?;
    Some(PuzzleResult { exercise: exercises::read(pgn).0.exercises.pop()?, day, is_missed })
}
