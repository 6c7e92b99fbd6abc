//! The fields that describe a game.

use std::time::Duration;

use super::{VARIANTS, Writer, versions};
use crate::engine::Strength;
use crate::game::{
    Date, Details, Game, GameCopy, Outcome, Ply, PreviousGame, Sent, TimeControl, Undone,
};
use crate::notation::{Named, fen};
use crate::record::{ending_code, handicap_code, move_code};
use crate::rules::{Color, Position};

/// Whether to write what only this copy of the game needs: the moves that were taken back, and
/// the piece that has been touched.
#[derive(Clone, Copy, PartialEq)]
pub enum Redo {
    Keep,
    Drop,
}

impl Writer {
    pub fn copy(&mut self, copy: &GameCopy, redo: Redo, now: Duration) {
        self.game(&copy.game, redo, now);
        self.review(copy.game.review());
        self.field("seen", &versions::write(&copy.versions));
    }

    fn game(&mut self, game: &Game, redo: Redo, now: Duration) {
        self.details(&game.details);
        let start = game.history().start();
        if let Some((code, _)) = VARIANTS.iter().find(|(_, variant)| *variant == start.variant()) {
            self.field("variant", code);
        }
        if *start != Position::standard() {
            self.field("fen", &fen::write(start));
        }
        let mut plies: Vec<&Ply> = game.history().plies().iter().collect();
        let (undone, withdrawn) = game.redoable();
        let undone: Vec<&Undone> = undone.filter(|_| redo == Redo::Keep).collect();
        plies.extend(undone.iter().map(|undone| &undone.ply));
        self.field("moves", &code(&plies));
        self.line(&plies, 0);
        if !undone.is_empty() {
            self.field("undone", &undone.len().to_string());
            let spent = undone.iter().rev().map(|undone| millis(undone.spent));
            self.field("owed", &numbers(spent.filter(|_| game.clock().is_some())));
        }
        if redo == Redo::Keep {
            self.ending("withdrawn", withdrawn);
            self.field(
                "touched",
                &game.touched().map(|square| square.to_string()).unwrap_or_default(),
            );
        }
        if game.details.touch_move {
            self.field("touch-move", "on");
        }
        if let Some(clock) = game.clock() {
            self.field("clock", &write_control(clock.control));
            self.field("spent", &numbers([millis(clock.spent(now))]));
        }
        self.field("offer", &String::from_iter(game.offer().map(Color::symbol)));
        self.ending("end", game.declared());
        self.field("friend", &String::from_iter(game.friend().map(Color::symbol)));
        if let Some((person, strength)) = game.against_computer() {
            let name = match strength {
                Strength::Level(_) => "computer",
                Strength::Rated(_) => "rated",
                Strength::Matched(_) => "matched",
            };
            self.field(name, &format!("{}{}", (!person).symbol(), strength.number()));
        }
        let guarded = Color::ALL.into_iter().filter(|&color| game.details.guarded[color]);
        self.field("help", &guarded.map(Color::symbol).collect::<String>());
        self.field("fair", &game.details.fair.map(handicap_code::write).unwrap_or_default());
        self.field("lent", if game.details.is_help_lent { "on" } else { "" });
        if game.is_in_match() {
            self.field(
                "match",
                &numbers(Color::ALL.map(|color| game.details.earlier[color].0.into())),
            );
        }
        if let Some(PreviousGame { id, has_same_colors }) = game.details.previous {
            self.field(
                "after",
                &format!("{:x}{}", id.0, if has_same_colors { ".same" } else { "" }),
            );
        }
        if let Some(Sent { plies, is_over, offer }) = game.sent {
            let offer = offer.map_or(0, |by| by.pick(1, 2));
            self.field("sent", &numbers([plies as u64, is_over.into(), offer]));
        }
    }

    fn details(&mut self, details: &Details) {
        self.field("id", &format!("{:x}", details.id.0));
        self.field(
            "from",
            &details.branched_from.map(|id| format!("{:x}", id.0)).unwrap_or_default(),
        );
        self.field("shown", if details.is_shown { "on" } else { "" });
        self.field("white", &details.names[Color::White]);
        self.field("black", &details.names[Color::Black]);
        if let Some(Date { year, month, day }) = details.date {
            self.field("date", &numbers([year, month, day].map(u64::from)));
        }
        for (name, value) in &details.tags {
            self.field("tag", &format!("{name}:{value}"));
        }
        self.field("preface", &details.preface);
    }

    /// All that a line has besides its moves. Each field is about the latest `line` before it.
    fn line(&mut self, plies: &[&Ply], depth: usize) {
        self.field("times", &numbers(plies.iter().map_while(|ply| ply.time_left).map(millis)));
        let notes =
            || (1..).zip(plies).filter_map(|(number, ply)| Some((number, ply.note.as_ref()?)));
        for (number, note) in notes() {
            self.field("intro", &note.intro);
            self.field("outro", &note.outro);
            if !(note.glyphs.is_empty() && note.comment.is_empty()) {
                let glyphs = numbers(note.glyphs.iter().map(|glyph| glyph.0.into()));
                self.field("note", &format!("{number}:{glyphs}:{}", note.comment));
            }
        }
        for (number, note) in notes() {
            for variation in &note.variations {
                let plies: Vec<&Ply> = variation.iter().collect();
                self.field("line", &format!("{}:{number}:{}", depth + 1, code(&plies)));
                self.line(&plies, depth + 1);
            }
        }
    }

    fn ending(&mut self, name: &str, outcome: Option<Outcome>) {
        self.field(name, &outcome.and_then(ending_code::write).unwrap_or_default());
    }
}

fn code(plies: &[&Ply]) -> String {
    move_code::write(plies.iter().map(|ply| ply.played))
}

fn write_control(control: TimeControl) -> String {
    let TimeControl { start, increment, delay, second_period } = control;
    let (moves, time) =
        second_period.map_or((0, 0), |period| (period.after_moves as u64, millis(period.time)));
    let [white, black, increment, delay] =
        [start[Color::White], start[Color::Black], increment, delay].map(millis);
    numbers([white, black, increment, delay, moves, time])
}

pub fn millis(time: Duration) -> u64 {
    time.as_millis().try_into().unwrap_or(u64::MAX)
}

pub fn numbers(values: impl IntoIterator<Item = u64>) -> String {
    values.into_iter().map(|value| value.to_string()).collect::<Vec<_>>().join(".")
}
