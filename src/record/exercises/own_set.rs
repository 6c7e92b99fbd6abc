//! A set as its teacher's browser stores it: the fields of its link, and what merging needs.

use super::link;
use crate::learn::{Edition, OwnSet, SetOrigin};
use crate::record::RecordError::{self, Damaged, NewerVersion};
use crate::record::fields::{Fields, Writer};

const KIND: &str = "own-set";
const VERSION: u32 = 1;
const ORIGIN: &str = "origin";
const TITLED: &str = "titled";
const TOUCHED: &str = "touched";
const ORIGINS: [(&str, SetOrigin); 3] = [
    ("made", SetOrigin::Made),
    ("received", SetOrigin::Received),
    ("migrated", SetOrigin::Migrated),
];

pub fn write(own: &OwnSet) -> String {
    let mut writer = Writer::default();
    writer.field(KIND, &VERSION.to_string());
    let origin = ORIGINS.iter().find(|(_, origin)| *origin == own.origin);
    writer.field(ORIGIN, origin.map_or("", |(code, _)| code));
    writer.field(TITLED, &own.titled_in.to_string());
    let touched = own.touched_in.iter().filter(|(_, edition)| **edition != Edition::default());
    let touched = touched.map(|(fingerprint, edition)| format!("{fingerprint}:{edition}"));
    writer.field(TOUCHED, &Vec::from_iter(touched).join("/"));
    link::write_fields(&mut writer, &own.set);
    writer.finish()
}

pub fn read(text: &str) -> Result<OwnSet, RecordError> {
    let fields = Fields::of_kind(text, KIND, VERSION)?;
    let of_link = fields.iter().filter(|(name, _)| ![KIND, ORIGIN, TITLED, TOUCHED].contains(name));
    let origin = ORIGINS.iter().find(|(code, _)| fields.get(ORIGIN) == Some(code));
    let mut own = OwnSet::new(link::read_fields(of_link)?, origin.ok_or(NewerVersion)?.1);
    own.titled_in = fields.get(TITLED).and_then(|edition| edition.parse().ok()).ok_or(Damaged)?;
    for entry in fields.all(TOUCHED).flat_map(|entries| entries.split('/')) {
        let (fingerprint, edition) = entry.split_once(':').ok_or(Damaged)?;
        own.touched_in
            .insert(fingerprint.parse().or(Err(Damaged))?, edition.parse().or(Err(Damaged))?);
    }
    Ok(own)
}
