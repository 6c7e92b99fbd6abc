//! Many saved games in one file.
//!
//! The file is PGN, for any program. Each game's saved form, which says what PGN cannot, is cut
//! into tags that are short enough to pass through mail. Older backups number those tags, or have
//! the saved form on one line before the game.

use std::fmt::Write;

use super::pgn::{self, RECORD_TAG};
use crate::game::Game;

const CHARS_A_TAG: usize = 48;
const OLD_MARK: &str = "%arbiter";
const FIRST_TAG: &str = "[Event ";
/// A backup shows what it is within its first game, or after a letter's first lines.
const SNIFFED_BYTES: usize = 1 << 16;

/// A stretch of a backup that starts with a game.
#[derive(Default)]
pub struct BackupEntry {
    /// That game's saved form, if it has one.
    pub record: Option<String>,
    /// The rest. Somebody may have appended further games.
    pub pgn: String,
}

/// One game's part of the file. A record that cannot be read has no game.
pub fn write(record: &str, game: Option<&Game>) -> String {
    let pgn = game.map_or_else(|| format!("{FIRST_TAG}\"?\"]\n\n*\n\n"), pgn::write);
    let (tags, moves) = pgn.split_once("\n\n").unwrap_or_default();
    let symbols: Vec<char> = record.chars().filter(|&symbol| is_of_record(symbol)).collect();
    let mut text = format!("{tags}\n");
    let chunks = symbols.chunks(CHARS_A_TAG);
    for (letters, chunk) in tag_letters(chunks.len()).zip(chunks) {
        _ = writeln!(text, "[{RECORD_TAG}{letters} \"{}\"]", String::from_iter(chunk));
    }
    text + "\n" + moves
}

/// `A`, `B` and so on, since lichess refuses a digit in a tag's name. All have the same length,
/// so a program that sorts the tags leaves them in order.
fn tag_letters(count: usize) -> impl Iterator<Item = String> {
    let last_place = count.saturating_sub(1).checked_ilog(26).unwrap_or(0);
    let letter = |index: usize, place| char::from(b'A' + (index / 26_usize.pow(place) % 26) as u8);
    (0..count).map(move |index| (0..=last_place).rev().map(|place| letter(index, place)).collect())
}

pub fn is_backup(bytes: &[u8]) -> bool {
    let text = pgn::text_of(&bytes[..bytes.len().min(SNIFFED_BYTES)]);
    text.lines().map(bare).any(|line| is_record_tag(line) || is_old_mark(line))
}

/// Any PGN file can be read so, and then has no records. Lines may be wrapped anywhere.
pub fn read(bytes: &[u8]) -> Vec<BackupEntry> {
    let text = pgn::text_of(bytes);
    let (mut entries, mut entry) = (Vec::new(), BackupEntry::default());
    let mut lines = text.lines().map(bare).peekable();
    while let Some(line) = lines.next() {
        if is_old_mark(line) || (line.starts_with(FIRST_TAG) && !entry.pgn.trim().is_empty()) {
            entries.push(std::mem::take(&mut entry));
        }
        if is_old_mark(line) {
            let mut record = line[OLD_MARK.len()..].to_owned();
            while let Some(more) =
                lines.next_if(|next| !next.starts_with('[') && !is_old_mark(next))
            {
                record.push_str(more);
            }
            entry.record = Some(record.chars().filter(|&symbol| is_of_record(symbol)).collect());
        } else if is_record_tag(line) {
            let mut tag = line.to_owned();
            while let Some(more) =
                lines.next_if(|next| !tag.contains(']') && !next.starts_with('['))
            {
                tag.push_str(more);
            }
            let value = tag.split('"').nth(1).unwrap_or("");
            entry
                .record
                .get_or_insert_default()
                .extend(value.chars().filter(|&symbol| is_of_record(symbol)));
        } else {
            _ = writeln!(entry.pgn, "{line}");
        }
    }
    entries.push(entry);
    entries
}

impl BackupEntry {
    /// The first game, if another program has changed its moves or notes and left the record as
    /// it was.
    pub fn edited_version_of(&self, recorded: &Game) -> Option<Game> {
        let squeezed = |text: &str| text.split_whitespace().collect::<String>();
        let movetext = |pgn: &str| pgn.split_once("\n\n").map(|(_, moves)| squeezed(moves));
        let as_recorded = pgn::write(recorded);
        if squeezed(&self.pgn).starts_with(&squeezed(&as_recorded)) {
            return None;
        }
        let game = pgn::Reader::from_bytes(self.pgn.clone().into()).next()?.ok()?.game;
        (!game.is_blank() && movetext(&pgn::write(&game)) != movetext(&as_recorded)).then_some(game)
    }

    /// What follows the first game, which ends with its result and an empty line.
    pub fn appended(&self) -> &str {
        let ends = ["*\n\n", "1-0\n\n", "0-1\n\n", "1/2-1/2\n\n"];
        let end = ends.iter().filter_map(|end| Some(self.pgn.find(end)? + end.len())).min();
        end.map_or("", |end| &self.pgn[end..])
    }
}

fn bare(line: &str) -> &str {
    line.trim_matches(|symbol: char| symbol.is_whitespace() || symbol == '\u{feff}')
}

fn is_record_tag(line: &str) -> bool {
    line.strip_prefix('[').is_some_and(|tag| tag.starts_with(RECORD_TAG))
}

fn is_old_mark(line: &str) -> bool {
    line.split_whitespace().next() == Some(OLD_MARK)
}

fn is_of_record(symbol: char) -> bool {
    symbol.is_ascii_graphic() && !matches!(symbol, '"' | '\\' | '[' | ']')
}
