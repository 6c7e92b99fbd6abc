//! A player's progress, as it is kept between visits and in a backup.

pub mod link;

use super::fields::{Fields, Writer};
use super::{RecordError, exercises};
use crate::game::{Date, GameId, Plain};
use crate::learn::{Estimate, ExerciseSet, Learner, LessonId, MOST_STARS, PuzzleResult, StockId};

/// Version 1 has no estimates and no stock, and reads as this one does.
const VERSION: u32 = 2;

pub fn write(learner: &Learner) -> String {
    let mut writer = Writer::default();
    writer.field("learner", &VERSION.to_string());
    writer.field("name", &learner.name);
    let stars = learner.stars.iter().map(|(lesson, stars)| format!("{lesson}:{stars}"));
    writer.field("stars", &Vec::from_iter(stars).join("/"));
    write_estimates(&mut writer, learner);
    let counted = learner.counted.iter().map(|id| format!("{:x}", id.0));
    writer.field("counted", &Vec::from_iter(counted).join("/"));
    for (name, at_first_try) in [("stock-solved", true), ("stock-missed", false)] {
        let ids = learner.stock.iter().filter(|tried| *tried.1 == at_first_try);
        writer.field(name, &Vec::from_iter(ids.map(|(id, _)| id.0.to_string())).join("/"));
    }
    for PuzzleResult { exercise, day, is_missed } in &learner.puzzles {
        let set = ExerciseSet { exercises: vec![exercise.clone()], ..ExerciseSet::default() };
        let name = if *is_missed { "missed" } else { "mastered" };
        writer.field(name, &format!("{}:{}", write_day(*day), exercises::write(&set)));
    }
    writer.finish()
}

fn write_estimates(writer: &mut Writer, learner: &Learner) {
    for (name, estimate) in [("opponent", learner.opponent), ("solving", learner.solving)] {
        if let Some(Estimate { points, results }) = estimate {
            writer.field(name, &format!("{points}:{results}"));
        }
    }
}

/// Quicker than `read`, as it reads no puzzle.
pub fn name(text: &str) -> Option<Plain> {
    Fields::parse(text).map(|fields| name_in(&fields))
}

pub fn read(text: &str) -> Result<Learner, RecordError> {
    learner(&Fields::of_kind(text, "learner", VERSION)?).ok_or(RecordError::Damaged)
}

fn learner(fields: &Fields) -> Option<Learner> {
    let stars = fields.get("stars").unwrap_or("").split_terminator('/').map(earned);
    let missed = fields.all("missed").map(|text| puzzle(text, true));
    let mastered = fields.all("mastered").map(|text| puzzle(text, false));
    let stock = |name, at_first_try| {
        let ids = fields.get(name).unwrap_or("").split_terminator('/');
        ids.map(move |id| Some((StockId(id.parse().ok()?), at_first_try)))
    };
    Some(Learner {
        stars: stars.collect::<Option<_>>()?,
        puzzles: missed.chain(mastered).collect::<Option<_>>()?,
        counted: (fields.get("counted").unwrap_or("").split_terminator('/'))
            .map(|id| u64::from_str_radix(id, 16).ok().map(GameId))
            .collect::<Option<_>>()?,
        stock: stock("stock-solved", true)
            .chain(stock("stock-missed", false))
            .collect::<Option<_>>()?,
        ..rated_learner(fields)?
    })
}

/// The name and the estimates, which a link writes as a record does.
fn rated_learner(fields: &Fields) -> Option<Learner> {
    let estimate = |name| fields.get(name).map_or(Some(None), |text| estimate(text).map(Some));
    let (opponent, solving) = (estimate("opponent")?, estimate("solving")?);
    Some(Learner { opponent, solving, ..Learner::named(name_in(fields)) })
}

fn name_in(fields: &Fields) -> Plain {
    Plain::new(fields.get("name").unwrap_or(""))
}

fn estimate(text: &str) -> Option<Estimate> {
    let (points, results) = text.split_once(':')?;
    Some(Estimate { results: results.parse().ok()?, ..Estimate::new(points.parse().ok()?) })
}

fn earned(text: &str) -> Option<(LessonId, u8)> {
    let (lesson, stars) = text.split_once(':')?;
    Some((lesson.parse().ok()?, stars.parse().ok().filter(|&stars| stars <= MOST_STARS)?))
}

fn puzzle(text: &str, is_missed: bool) -> Option<PuzzleResult> {
    let (date, pgn) = text.split_once(':')?;
    let day = read_day(date)?;
    Some(PuzzleResult { exercise: exercises::read(pgn).0.exercises.pop()?, day, is_missed })
}

fn write_day(Date { year, month, day }: Date) -> String {
    format!("{year}.{month}.{day}")
}

fn read_day(text: &str) -> Option<Date> {
    let mut numbers = text.split('.').map(|number| number.parse().ok());
    Date::new(numbers.next()??, numbers.next()??, numbers.next()??)
}
