//! A pair of players, as it is kept between visits and in a backup.

use super::fields::{Fields, Writer};
use super::pgn::{read_result, result_token};
use super::{RecordError, handicap_code};
use crate::game::{GameId, Occasion, Pair, PairEntry, Plain};
use crate::rules::{ByColor, Color};

const VERSION: u32 = 1;
const BY_HAND: &str = "hand";

pub fn write(pair: &Pair) -> String {
    let mut writer = Writer::default();
    writer.field("pair", &VERSION.to_string());
    writer.field("white", &pair.names[Color::White]);
    writer.field("black", &pair.names[Color::Black]);
    for (occasion, PairEntry { happened_at, written_at, handicap, result }) in &pair.entries {
        let occasion = match occasion {
            Occasion::Game(id) => format!("{:x}", id.0),
            Occasion::ByHand => BY_HAND.to_owned(),
        };
        let handicap = handicap.map(handicap_code::write).unwrap_or_default();
        let result = result_token(*result);
        writer
            .field("entry", &format!("{occasion}:{happened_at}:{written_at}:{handicap}:{result}"));
    }
    writer.finish()
}

pub fn read(text: &str) -> Result<Pair, RecordError> {
    pair(&Fields::of_kind(text, "pair", VERSION)?).ok_or(RecordError::Damaged)
}

fn pair(fields: &Fields) -> Option<Pair> {
    let name = |field| Plain::new(fields.get(field).unwrap_or(""));
    let entries = fields.all("entry").map(entry).collect::<Option<_>>()?;
    Some(Pair { names: ByColor::new(name("white"), name("black")), entries })
}

fn entry(text: &str) -> Option<(Occasion, PairEntry)> {
    let [occasion, happened_at, written_at, handicap, result] = Vec::from_iter(text.split(':'))[..]
    else {
        return None;
    };
    let occasion = match occasion {
        BY_HAND => Occasion::ByHand,
        hex => Occasion::Game(GameId(u64::from_str_radix(hex, 16).ok()?)),
    };
    let entry = PairEntry {
        happened_at: happened_at.parse().ok()?,
        written_at: written_at.parse().ok()?,
        handicap: if handicap.is_empty() { None } else { Some(handicap_code::read(handicap)?) },
        result: read_result(result),
    };
    Some((occasion, entry))
}
