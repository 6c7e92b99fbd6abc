//! A list of `name=value` fields under a checksum. Links and saved games are both made of one.

mod read_game;
mod read_tree;
mod review;
mod versions;
mod write_game;

use std::fmt::Write;

pub use read_game::read_numbers;
pub use write_game::{Redo, millis, numbers};

use super::{RecordError, percent};
use crate::rules::Variant;

/// The values of the field `variant`. Standard chess goes without it.
const VARIANTS: [(&str, Variant); 2] = [("960", Variant::Chess960), ("mini", Variant::Mini)];

/// Fields joined by `&`, and ended by a checksum of them all.
#[derive(Default)]
pub struct Writer {
    text: String,
    sum: Checksum,
}

impl Writer {
    /// An empty value is left out.
    pub fn field(&mut self, name: &str, value: &str) {
        if !value.is_empty() {
            self.sum.add(name, value);
            _ = write!(self.text, "{name}={}&", percent::encode(value));
        }
    }

    pub fn finish(self) -> String {
        format!("{}sum={}", self.text, self.sum.hex())
    }
}

/// Fields whose checksum has been found right.
pub struct Fields<'a>(Vec<(&'a str, String)>);

impl<'a> Fields<'a> {
    pub fn parse(text: &'a str) -> Option<Fields<'a>> {
        let field = |field: &'a str| {
            let (name, value) = field.split_once('=')?;
            Some((name, percent::decode(value)?))
        };
        let mut fields = text.split('&').map(field).collect::<Option<Vec<_>>>()?;
        let stated = fields.pop()?;
        let mut sum = Checksum::default();
        for (name, value) in &fields {
            sum.add(name, value);
        }
        (stated == ("sum", sum.hex())).then_some(Fields(fields))
    }

    /// For a text that begins `kind=version`, in a version up to `latest`.
    pub fn of_kind(text: &'a str, kind: &str, latest: u32) -> Result<Fields<'a>, RecordError> {
        let first = text.split('&').next().and_then(|first| first.split_once('='));
        match first.filter(|first| first.0 == kind).and_then(|first| first.1.parse::<u32>().ok()) {
            Some(version) if version > latest => Err(RecordError::NewerVersion),
            Some(1..) => Fields::parse(text).ok_or(RecordError::Damaged),
            _ => Err(RecordError::Damaged),
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|(name, value)| (*name, value.as_str()))
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.all(name).next()
    }

    pub fn all(&self, name: &str) -> impl Iterator<Item = &str> {
        self.0.iter().filter(move |field| field.0 == name).map(|field| field.1.as_str())
    }
}

/// 32-bit FNV-1a. It is taken over the decoded values, because browsers re-encode links.
struct Checksum(u32);

impl Default for Checksum {
    fn default() -> Checksum {
        Checksum(0x811c_9dc5)
    }
}

impl Checksum {
    fn add(&mut self, name: &str, value: &str) {
        for part in [name, "=", value, "&"] {
            for byte in part.bytes() {
                self.0 = (self.0 ^ u32::from(byte)).wrapping_mul(0x0100_0193);
            }
        }
    }

    fn hex(&self) -> String {
        format!("{:08x}", self.0)
    }
}
