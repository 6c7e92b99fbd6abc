//! The result of a homework in the fragment of a URL. The teacher's browser stores the same form.

use std::collections::BTreeSet;

use super::{by_code, code_of, read_device, write_device};
use crate::game::Plain;
use crate::learn::ExerciseKey;
use crate::learn::homework::{ExerciseMark, MarkedExercise, Submission};
use crate::record::fields::{Fields, Writer};
use crate::record::move_code::{SQUARES as DIGITS, read_unplayed, write_unplayed};
use crate::record::{RecordError, percent};

pub const PREFIX: &str = "result=";
const KIND: &str = "result";
const VERSION: u32 = 1;
const MARKS: [(&str, ExerciseMark); 6] = [
    ("1", ExerciseMark::FirstTry),
    ("l", ExerciseMark::LongWay),
    ("t", ExerciseMark::AfterTries),
    ("h", ExerciseMark::WithHint),
    ("s", ExerciseMark::Shown),
    ("x", ExerciseMark::Skipped),
];
/// The title takes about so many characters of a link at most.
const TITLE_ROOM: usize = 48;
const CUT: char = '…';
const CHECKSUM: &str = "&sum=";
const CHECKSUM_DIGITS: usize = 8;

pub fn write(submission: &Submission) -> String {
    let mut writer = Writer::default();
    writer.field(KIND, &VERSION.to_string());
    writer.field("of", &submission.set.to_string());
    writer.field("ed", &submission.edition.to_string());
    writer.field("x", &submission.fingerprint.map(|it| it.to_string()).unwrap_or_default());
    writer.field("title", &shortened(&submission.title));
    writer.field("name", &submission.pupil);
    writer.field("by", &write_device(submission.device));
    writer.field("marks", &Vec::from_iter(submission.exercises.iter().map(write_marked)).join("."));
    writer.finish()
}

pub fn read(text: &str) -> Result<Submission, RecordError> {
    submission(&Fields::of_kind(text, KIND, VERSION)?).ok_or(RecordError::Damaged)
}

/// Whether [`all_in`] would find anything.
pub fn is_in(text: &str) -> bool {
    starts(text).next().is_some()
}

/// Every link in a text, such as a chat that was copied whole.
pub fn all_in(text: &str) -> Vec<Result<Submission, RecordError>> {
    links_in(text).into_iter().map(read).collect()
}

/// The pupils whose names can still be read in the damaged links of a text.
pub fn names_in_damaged(text: &str) -> Vec<Plain> {
    let name = |link: &str| {
        let (_, rest) = link.split_whitespace().next()?.split_once("&name=")?;
        Some(Plain::new(&percent::decode(rest.split_once('&')?.0)?))
    };
    let damaged = links_in(text).into_iter().filter(|link| read(link) == Err(RecordError::Damaged));
    Vec::from_iter(BTreeSet::from_iter(damaged.filter_map(name)))
}

fn links_in(text: &str) -> Vec<&str> {
    let bounds = Vec::from_iter(starts(text).chain([text.len()]));
    bounds.windows(2).map(|pair| link_at_start(&text[pair[0]..pair[1]])).collect()
}

fn starts(text: &str) -> impl Iterator<Item = usize> {
    let is_link = |&at: &usize| {
        let after = text[at + PREFIX.len()..].trim_start_matches(|it: char| it.is_ascii_digit());
        (at == 0 || text[..at].ends_with(['#', '\n'])) && after.starts_with('&')
    };
    text.match_indices(PREFIX).map(|(at, _)| at).filter(is_link)
}

fn link_at_start(text: &str) -> &str {
    let end = text.find(CHECKSUM).map(|at| at + CHECKSUM.len() + CHECKSUM_DIGITS);
    end.and_then(|end| text.get(..end)).unwrap_or(text)
}

fn submission(fields: &Fields) -> Option<Submission> {
    Some(Submission {
        set: fields.get("of")?.parse().ok()?,
        edition: fields.get("ed")?.parse().ok()?,
        fingerprint: fields.get("x").map(str::parse).transpose().ok()?,
        title: Plain::new(fields.get("title").unwrap_or("")),
        pupil: Plain::new(fields.get("name").unwrap_or("")),
        device: read_device(fields.get("by")?)?,
        exercises: fields.get("marks")?.split('.').map(read_marked).collect::<Option<_>>()?,
    })
}

/// The key and one character for the mark, and then any wrong try.
fn write_marked(MarkedExercise { key, mark, first_wrong }: &MarkedExercise) -> String {
    let slash = if first_wrong.is_empty() { "" } else { "/" };
    format!("{}{}{slash}{}", write_key(*key), code_of(&MARKS, *mark), write_unplayed(first_wrong))
}

fn read_marked(text: &str) -> Option<MarkedExercise> {
    let (head, wrong) = text.split_once('/').unwrap_or((text, ""));
    let (key, mark) = head.split_at_checked(head.len().checked_sub(1)?)?;
    let (mark, first_wrong) = (by_code(&MARKS, mark)?, read_unplayed(wrong)?);
    Some(MarkedExercise { key: read_key(key)?, mark, first_wrong })
}

/// Six bits to a digit, the lowest first.
fn write_key(ExerciseKey(key): ExerciseKey) -> String {
    (0..u32::BITS)
        .step_by(6)
        .map(|shift| char::from(DIGITS[(key >> shift) as usize % DIGITS.len()]))
        .collect()
}

fn read_key(code: &str) -> Option<ExerciseKey> {
    let add = |key: u32, symbol| {
        let digit = DIGITS.iter().position(|&known| known == symbol)?;
        key.checked_mul(DIGITS.len() as u32)?.checked_add(digit as u32)
    };
    code.bytes().rev().try_fold(0, add).map(ExerciseKey)
}

/// Outside ASCII a letter takes six or nine characters, so the room is measured as encoded.
fn shortened(title: &str) -> String {
    let mut used = 0;
    let overflows = |&(_, symbol): &(usize, char)| {
        used += percent::encode(&symbol.to_string()).len();
        used > TITLE_ROOM
    };
    match title.char_indices().find(overflows) {
        Some((end, _)) => format!("{}{CUT}", title[..end].trim_end_matches(CUT)),
        None => title.to_owned(),
    }
}
