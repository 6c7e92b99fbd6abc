//! Another build of `arbiter` as a player, spoken to over UCI.

use std::io::{self, BufRead, BufReader, Lines, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

use arbiter::unstable::{History, Move, typed, uci};

use crate::duel::{MATCH_NODES, Player};

pub struct Rival {
    process: Child,
    answers: Lines<BufReader<ChildStdout>>,
}

impl Rival {
    pub fn start(program: &str) -> io::Result<Rival> {
        let mut process = Command::new(program)
            .arg("uci")
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()?;
        let output = process.stdout.take().ok_or(io::ErrorKind::BrokenPipe)?;
        Ok(Rival { process, answers: BufReader::new(output).lines() })
    }

    pub fn player(program: &str) -> Player {
        let mut rival = Rival::start(program).ok();
        Box::new(move |history, _| rival.as_mut()?.choose(history))
    }

    fn choose(&mut self, history: &History) -> Option<Move> {
        let played: Vec<Move> = history.plies().iter().map(|ply| ply.played).collect();
        let moves = uci::line(history.start(), &played).join(" ");
        let orders = format!("position startpos moves {moves}\ngo nodes {MATCH_NODES}\n");
        self.process.stdin.as_mut()?.write_all(orders.as_bytes()).ok()?;
        let answer =
            self.answers.find(|line| !line.as_ref().is_ok_and(|line| line.starts_with("info")));
        typed::read(history.last_position(), answer?.ok()?.strip_prefix("bestmove ")?).ok()
    }
}

impl Drop for Rival {
    /// Waiting closes its input, at which it ends.
    fn drop(&mut self) {
        _ = self.process.wait();
    }
}
