//! Whole games, played through the entry point that both front ends use.

mod castling;
mod clocks;
mod computer;
mod endings;
mod explanations;
mod fair;
mod hints_and_guard;
mod mini_games;
mod moves;
mod pawns;
mod queries;
mod replacing_moves;
mod review;
mod scoresheet;
mod take_back;
mod typed_moves;
mod variations;

use std::time::Duration;

use arbiter::Table;

/// A table with a clock that the test moves by hand.
struct Players {
    table: Table,
    now: Duration,
}

fn after(moves: &str) -> Players {
    let mut players = Players { table: Table::new(), now: Duration::ZERO };
    players.play(moves);
    players
}

fn typed(lines: &[&str]) -> Players {
    let mut game = after("");
    lines.iter().for_each(|line| _ = game.say(line));
    game
}

#[track_caller]
fn from(fen: &str) -> Players {
    match Table::from_fen(fen) {
        Ok(table) => Players { table, now: Duration::ZERO },
        Err(refusal) => panic!("{fen}: {}", refusal.text()),
    }
}

impl Players {
    /// Plays moves that must be accepted. Gives the reply to the last.
    #[track_caller]
    fn play(&mut self, moves: &str) -> String {
        let mut last = String::new();
        for typed in moves.split_whitespace() {
            last = self.say(typed);
        }
        last
    }

    #[track_caller]
    fn say(&mut self, line: &str) -> String {
        let reply = self.table.enter(line, self.now);
        assert!(!reply.is_refusal(), "{line}: {}", reply.text());
        reply.text().to_owned()
    }

    /// The entry must be refused with these words, and leave the position as it was.
    #[track_caller]
    fn refused(&mut self, line: &str, words: &str) {
        let before = self.table.fen();
        let reply = self.table.enter(line, self.now);
        assert!(reply.is_refusal(), "{line} was accepted: {}", reply.text());
        has(reply.text(), words);
        assert_eq!(self.table.fen(), before);
    }

    #[track_caller]
    fn stands(&self, fen_start: &str) {
        assert!(self.table.fen().starts_with(fen_start), "{}", self.table.fen());
    }

    #[track_caller]
    fn result_is(&self, result: &str) {
        has(&self.table.pgn(), &format!("[Result \"{result}\"]"));
    }

    fn wait(&mut self, seconds: u64) {
        self.now += Duration::from_secs(seconds);
    }
}

#[track_caller]
fn moves_are(game: &Players, moves: &str) {
    let pgn = game.table.pgn();
    assert_eq!(pgn.split("\n\n").nth(1).unwrap().replace('\n', " "), moves);
}

#[track_caller]
fn has(text: &str, words: &str) {
    assert!(text.contains(words), "{text:?} lacks {words:?}");
}
