//! Writes a game in the standard's export form.

use std::fmt::Write;
use std::time::Duration;

use super::tags::HANDICAP_TAG;
use super::title::is_tag_name;
use super::{outro_mark, result_token};
use crate::engine::Strength;
use crate::game::{Date, Game, Outcome, Period, Ply, TimeControl, outro};
use crate::notation::{fen, san};
use crate::record::handicap_code;
use crate::record::time_control::Unit;
use crate::rules::{Color, Position, Variant};

/// Every game has these tags, in this order. The others follow in the order of the alphabet.
const ROSTER: [&str; 7] = ["Event", "Site", "Date", "Round", "White", "Black", "Result"];
const MAX_LINE: usize = 79;

pub fn write(game: &Game) -> String {
    let result = result_token(game.outcome().map(Outcome::result));
    let mut text = String::new();
    for (name, value) in tags(game, result) {
        let value = value.replace('\\', "\\\\").replace('"', "\\\"");
        _ = writeln!(text, "[{name} \"{value}\"]");
    }
    text.push('\n');

    let mut moves = Wrapped { line_start: text.len(), text };
    moves.comment(&game.details.preface);
    moves.line(game.history().start(), game.history().plies());
    moves.word(result);
    moves.text + "\n\n"
}

fn tags<'a>(game: &'a Game, result: &str) -> Vec<(&'a str, String)> {
    let mut tags = own_tags(game, result);
    let kept = game
        .details
        .tags
        .iter()
        .filter(|(name, _)| !name.is_empty() && name.chars().all(is_tag_name));
    tags.extend(kept.map(|(name, value)| (&**name, value.to_string())));
    let unknown = |name| (name, if name == "Date" { "????.??.??" } else { "?" }.to_owned());
    tags.extend(ROSTER.map(unknown));

    let place = |name| ROSTER.iter().position(|&known| known == name).unwrap_or(ROSTER.len());
    tags.sort_by_key(|&(name, _)| (place(name), name));
    // The sort is stable, so of two tags with one name the earlier is kept.
    tags.dedup_by_key(|&mut (name, _)| name);
    tags
}

/// The tags that follow from the game itself.
fn own_tags(game: &Game, result: &str) -> Vec<(&'static str, String)> {
    let (details, start) = (&game.details, game.history().start());
    let mut tags = vec![("Result", result.to_owned())];
    for color in Color::ALL {
        let computer = game.computer(color).map(|strength| match strength {
            Strength::Level(level) => format!("Arbiter level {}", level.number()),
            _ => format!("Arbiter {}", strength.rating().points()),
        });
        let name = computer.unwrap_or_else(|| details.names[color].to_string());
        tags.extend((!name.is_empty()).then_some((color.pick("White", "Black"), name)));
    }
    if let Some(Date { year, month, day }) = details.date {
        tags.push(("Date", format!("{year:04}.{month:02}.{day:02}")));
    }
    match start.variant() {
        Variant::Chess960 => tags.push(("Variant", "Chess960".to_owned())),
        Variant::Mini => tags.push(("Variant", "Mini-game".to_owned())),
        Variant::Standard | Variant::Drill => {}
    }
    if *start != Position::standard() {
        tags.push(("SetUp", "1".to_owned()));
        tags.push(("FEN", fen::write(start)));
    }
    tags.extend(details.fair.map(|handicap| (HANDICAP_TAG, handicap_code::write(handicap))));
    if details.tag("PlyCount").is_some() {
        tags.push(("PlyCount", game.history().plies().len().to_string()));
    }
    if let Some(clock) = game.clock() {
        push_time_control(&mut tags, clock.control);
    }
    // A record's own account of its ending holds for as long as that ending does.
    let ends_as_recorded = details.tag("Result").is_none_or(|recorded| recorded == result)
        && matches!(game.declared(), None | Some(Outcome::Recorded(_)));
    let termination = match game.outcome() {
        _ if ends_as_recorded && details.tag("Termination").is_some() => None,
        Some(Outcome::Recorded(_)) => None,
        Some(Outcome::FlagFell { .. }) => Some("time forfeit"),
        Some(_) => Some("normal"),
        None => Some("unterminated"),
    };
    tags.extend(termination.map(|termination| ("Termination", termination.to_owned())));
    tags
}

/// The standard has no way to write time odds or a delay, so those get tags of their own.
fn push_time_control(tags: &mut Vec<(&'static str, String)>, control: TimeControl) {
    let seconds = |time| Unit::Seconds.write(time);
    let period = |time: Duration| match control.increment {
        Duration::ZERO => seconds(time),
        increment => format!("{}+{}", seconds(time), seconds(increment)),
    };
    let describe = |color| match control.second_period {
        _ if !control.times(color) => "-".to_owned(),
        Some(Period { after_moves, time }) => {
            format!("{after_moves}/{}:{}", period(control.start[color]), period(time))
        }
        None => period(control.start[color]),
    };
    if control.start[Color::White] == control.start[Color::Black] {
        tags.push(("TimeControl", describe(Color::White)));
    } else {
        tags.push(("WhiteTimeControl", describe(Color::White)));
        tags.push(("BlackTimeControl", describe(Color::Black)));
    }
    if !control.delay.is_zero() {
        tags.push(("TimeDelay", seconds(control.delay)));
    }
}

/// Text that breaks its lines between words.
struct Wrapped {
    text: String,
    line_start: usize,
}

impl Wrapped {
    fn word(&mut self, word: &str) {
        let used = self.text.len() - self.line_start;
        // A line that starts with `%` is hidden from other programs.
        if used > 0 && used + 1 + word.len() > MAX_LINE && !word.starts_with('%') {
            self.text.push('\n');
            self.line_start = self.text.len();
        } else if used > 0 {
            self.text.push(' ');
        }
        self.text.push_str(word);
    }

    fn line(&mut self, start: &Position, plies: &[Ply]) {
        let (mut before, mut follows_a_move) = (start, false);
        for ply in plies {
            ply.note.iter().for_each(|note| self.comment(&note.intro));
            if let Some(number) = san::number_in_list(before, follows_a_move) {
                self.word(&number);
            }
            self.word(&san::write(before, ply.played));
            follows_a_move = !self.remarks(ply) && ply.variations().is_empty();
            self.variations(before, ply.variations());
            before = &ply.after;
        }
    }

    fn variations(&mut self, start: &Position, variations: &[Vec<Ply>]) {
        for variation in variations {
            self.word("(");
            self.line(start, variation);
            self.word(")");
        }
        for (index, variation) in variations.iter().enumerate() {
            match outro(variation).filter(|words| !words.is_empty()) {
                Some(words) if index + 1 == variations.len() => self.comment(words),
                Some(words) => self.comment(&outro_mark::write(index, words)),
                None => {}
            }
        }
    }

    /// Says whether it wrote a comment, after which Black's move needs its number again.
    fn remarks(&mut self, ply: &Ply) -> bool {
        let mut comment = String::new();
        // Only a side without a clock has no time after its move.
        if let Some(seconds) =
            ply.time_left.filter(|time| !time.is_zero()).map(|time| time.as_secs())
        {
            _ = write!(
                comment,
                "[%clk {}:{:02}:{:02}] ",
                seconds / 3600,
                seconds / 60 % 60,
                seconds % 60
            );
        }
        if let Some(note) = &ply.note {
            note.glyphs.iter().for_each(|glyph| self.word(&format!("${}", glyph.0)));
            comment.push_str(&note.comment);
        }
        self.comment(comment.trim_end());
        !comment.is_empty()
    }

    fn comment(&mut self, comment: &str) {
        if comment.is_empty() {
            return;
        }
        // A comment that was written after a semicolon may hold braces.
        let braced = format!("{{{}}}", comment.replace('{', "(").replace('}', ")"));
        // Commands stay in one piece, as the programs that read them expect.
        let mut rest = braced.as_str();
        while !rest.is_empty() {
            let mark = rest.trim_start_matches('{').starts_with("[%");
            let skip = if mark { "{[%clk ".len() } else { 0 };
            let end = rest
                .match_indices(' ')
                .map(|(at, _)| at)
                .find(|&at| at >= skip)
                .unwrap_or(rest.len());
            self.word(&rest[..end]);
            rest = rest[end..].trim_start();
        }
    }
}
