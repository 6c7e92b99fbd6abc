//! A player's progress in the fragment of a URL. It is packed, so as to fit in a QR code.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::{rated_learner, read_day, write_day, write_estimates};
use crate::learn::{Learner, LessonId, MOST_STARS, PuzzleResult, StockId};
use crate::record::RecordError::{self, Damaged};
use crate::record::exercises::link as set_link;
use crate::record::fields::{Fields, Writer};
use crate::record::move_code::SQUARES as DIGITS;

pub const PREFIX: &str = "player=";
const VERSION: u32 = 1;
/// The rest are those of a set of exercises.
const OWN_FIELDS: [&str; 8] =
    ["player", "name", "stages", "stars", "opponent", "solving", "stock", "days"];
/// A QR code holds 2,953 bytes. Beyond this, a phone can hardly read one off another's screen.
pub const MOST_IN_A_CODE: usize = 1800;
/// Lessons up to this number in their stage take one digit each.
const MOST_IN_A_STAGE: usize = 40;
/// A number of the stock is written five bits to a digit. The sixth says that more follow.
const MORE: u64 = 32;

pub fn write(learner: &Learner) -> String {
    let mut writer = Writer::default();
    writer.field("player", &VERSION.to_string());
    writer.field("name", &learner.name);
    write_stars(&mut writer, &learner.stars);
    write_estimates(&mut writer, learner);
    writer.field("stock", &write_stock(&learner.stock));
    let day = |result: &PuzzleResult| {
        format!("{}:{}", write_day(result.day), if result.is_missed { "missed" } else { "ok" })
    };
    writer.field("days", &Vec::from_iter(learner.puzzles.iter().map(day)).join("/"));
    for result in &learner.puzzles {
        set_link::write_exercise(&mut writer, &result.exercise);
    }
    writer.finish()
}

/// Stars and estimates always go along. Then come the stock and the latest misses, as far as they fit.
pub fn write_for_code(learner: &Learner) -> String {
    let fits = |learner: &Learner| write(learner).len() <= MOST_IN_A_CODE;
    if fits(learner) {
        return write(learner);
    }
    let mut part = Learner { puzzles: Vec::new(), ..learner.clone() };
    while !fits(&part) && !part.stock.is_empty() {
        // Every eighth goes, so that each theme keeps its share.
        let mut places = 0_usize..;
        part.stock.retain(|_, _| places.next().is_some_and(|place| !place.is_multiple_of(8)));
    }
    let mut puzzles = Vec::from_iter(&learner.puzzles);
    puzzles.sort_by_key(|result| Reverse((result.is_missed, result.day)));
    for result in puzzles {
        part.puzzles.push(result.clone());
        if !fits(&part) {
            part.puzzles.pop();
            break;
        }
    }
    write(&part)
}

pub fn read(text: &str) -> Result<Learner, RecordError> {
    let fields = Fields::of_kind(text, "player", VERSION)?;
    let set = set_link::read_fields(fields.iter().filter(|field| !OWN_FIELDS.contains(&field.0)))?;
    let days = Vec::from_iter(list(&fields, "days"));
    if days.len() != set.exercises.len() {
        return Err(Damaged);
    }
    let puzzle = |(text, exercise): (&str, _)| {
        let (day, outcome) = text.split_once(':')?;
        Some(PuzzleResult { exercise, day: read_day(day)?, is_missed: outcome == "missed" })
    };
    let learner = Learner {
        stars: read_stars(&fields).ok_or(Damaged)?,
        stock: read_stock(fields.get("stock").unwrap_or("")).ok_or(Damaged)?,
        puzzles: days
            .into_iter()
            .zip(set.exercises)
            .map(puzzle)
            .collect::<Option<_>>()
            .ok_or(Damaged)?,
        ..rated_learner(&fields).ok_or(Damaged)?
    };
    // What a record cannot hold must not get into one, or all of that would be unreadable.
    super::read(&super::write(&learner))
}

fn list<'a>(fields: &'a Fields, name: &str) -> impl Iterator<Item = &'a str> {
    fields.get(name).unwrap_or("").split_terminator('/')
}

/// `rook:302` is three stars in `rook-1` and two in `rook-3`. Other ids are written out.
fn write_stars(writer: &mut Writer, stars: &BTreeMap<LessonId, u8>) {
    let (mut stages, mut others) = (BTreeMap::<String, Vec<char>>::new(), Vec::new());
    for (lesson, &stars) in stars {
        let id = lesson.to_string();
        let Some((stage, number)) = place_in_stage(&id).filter(|_| stars > 0) else {
            others.push(format!("{id}:{stars}"));
            continue;
        };
        let digits = stages.entry(stage.to_owned()).or_default();
        digits.resize(digits.len().max(number), '0');
        digits[number - 1] = char::from(b'0' + stars);
    }
    let stage = |(stage, digits)| format!("{stage}:{}", String::from_iter(digits));
    writer.field("stages", &Vec::from_iter(stages.into_iter().map(stage)).join("/"));
    writer.field("stars", &others.join("/"));
}

fn place_in_stage(id: &str) -> Option<(&str, usize)> {
    let (stage, number) = id.rsplit_once('-').filter(|(_, number)| !number.starts_with('0'))?;
    Some((stage, number.parse().ok().filter(|&number| number <= MOST_IN_A_STAGE)?))
}

fn read_stars(fields: &Fields) -> Option<BTreeMap<LessonId, u8>> {
    let mut stars: BTreeMap<_, _> =
        list(fields, "stars").map(super::earned).collect::<Option<_>>()?;
    for text in list(fields, "stages") {
        let (stage, digits) =
            text.split_once(':').filter(|(_, digits)| digits.len() <= MOST_IN_A_STAGE)?;
        for (number, digit) in (1..).zip(digits.chars()).filter(|&(_, digit)| digit != '0') {
            let earned = digit.to_digit(u32::from(MOST_STARS) + 1)? as u8;
            stars.insert(format!("{stage}-{number}").parse().ok()?, earned);
        }
    }
    Some(stars)
}

/// For each puzzle: twice the step from the id before, and one more if it was solved at once.
fn write_stock(stock: &BTreeMap<StockId, bool>) -> String {
    let (mut code, mut last) = (String::new(), 0);
    for (&StockId(id), &at_first_try) in stock {
        let mut number = u64::from(id - last) * 2 + u64::from(at_first_try);
        while number >= MORE {
            code.push(char::from(DIGITS[(MORE + number % MORE) as usize]));
            number /= MORE;
        }
        code.push(char::from(DIGITS[number as usize]));
        last = id;
    }
    code
}

fn read_stock(code: &str) -> Option<BTreeMap<StockId, bool>> {
    let (mut stock, mut last, mut number, mut weight) = (BTreeMap::new(), 0_u32, 0_u64, 1_u64);
    for symbol in code.bytes() {
        let digit = DIGITS.iter().position(|&known| known == symbol)? as u64;
        number = number.checked_add(weight.checked_mul(digit % MORE)?)?;
        if digit >= MORE {
            weight = weight.checked_mul(MORE)?;
            continue;
        }
        last = last.checked_add(u32::try_from(number / 2).ok()?)?;
        stock.insert(StockId(last), number % 2 == 1);
        (number, weight) = (0, 1);
    }
    (weight == 1).then_some(stock)
}
