//! What the engine is asked during a game. Questions and answers are plain data, so that they can
//! travel to a worker and back.

use serde::{Deserialize, Serialize};

use super::judge::{judge, tactic};
use super::{Finding, Tactic, Verdict};
use crate::engine::{Engine, Level, Limits, Situation};
use crate::game::History;
use crate::rules::{Move, Position};

const HINT_NODES: u64 = 150_000;
/// Small, since the opponent may be waiting.
const GUARD_NODES: u64 = 25_000;

/// A line of play from its start.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Moves {
    pub start: Position,
    pub played: Vec<Move>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Errand {
    Move {
        level: Level,
        seed: u64,
    },
    /// Would the computer take a draw?
    Offer {
        is_to_move: bool,
    },
    Hint,
    Threat,
    /// Was the last move a blunder?
    Guard,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Answer {
    Move(Option<Move>),
    Accepts(bool),
    Hint(Option<Move>, Option<Tactic>),
    /// What the opponent could do, if the side to move passed.
    Threat(Option<Tactic>),
    Guard(Option<Finding>),
}

impl Moves {
    pub fn of(history: &History) -> Moves {
        Moves {
            start: *history.start(),
            played: history.plies().iter().map(|ply| ply.played).collect(),
        }
    }

    pub fn history(&self) -> History {
        let mut history = History::new(self.start);
        self.played.iter().for_each(|&legal| _ = history.push(legal));
        history
    }

    fn situation(&self, plies: usize) -> Situation {
        let mut situation = Situation::new(self.start);
        self.played.iter().take(plies).for_each(|&legal| situation.play(legal));
        situation
    }
}

impl Errand {
    pub fn run(self, moves: &Moves) -> Answer {
        let (mut engine, now) = (Engine::with_table_bits(17), moves.situation(moves.played.len()));
        let mut best = |situation: &Situation| {
            let analysis = engine.search(situation, Limits::nodes(HINT_NODES));
            (analysis.line.first().copied(), tactic(&mut engine, situation, &analysis))
        };
        match self {
            Errand::Hint => {
                let (legal, tactic) = best(&now);
                Answer::Hint(legal, tactic)
            }
            Errand::Threat => Answer::Threat(
                now.position.after_passing().and_then(|passed| best(&Situation::new(passed)).1),
            ),
            Errand::Move { level, seed } => Answer::Move(engine.choose(&now, level, seed)),
            Errand::Offer { is_to_move } => Answer::Accepts(engine.accepts_draw(&now, is_to_move)),
            Errand::Guard => {
                let last = moves.played.split_last();
                let finding = last.and_then(|(&played, earlier)| {
                    judge(&mut engine, &moves.situation(earlier.len()), played, GUARD_NODES)
                });
                Answer::Guard(
                    finding.filter(|finding| {
                        finding.is_allowed && finding.verdict == Verdict::Blunder
                    }),
                )
            }
        }
    }
}
