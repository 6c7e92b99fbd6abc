//! Goes through a game a step at a time, so that a caller can show progress and stop. It goes
//! backwards: what a position led to is then known, and the blame falls on the move that began it.

use serde::{Deserialize, Serialize};

use super::case::{Case, GIFT, MISTAKE, PIECE, is_third_time};
use super::outlook::Outlook;
use super::proof::{SHORT_MATE_PLIES, SHORT_PLIES, early_gain, positions};
use super::{Classification, Finding, PlayedLine, ReviewedMove, Tactic, blame};
use crate::engine::{Analysis, Engine, Score, Situation};
use crate::rules::{ByColor, Move, Position, Role};

const DEEP_NODES: u64 = 80_000;
/// A table that fits the processor's cache is quicker than a larger one.
const TABLE_BITS: u32 = 17;
/// In a record this short, a deeper look at everything still takes no time.
const SHORT_GAME: usize = 6;
/// Each step carries the whole line to the worker, so a long game takes longer steps, not more.
const MAX_STEPS: usize = 100;
/// In chances. A fall of so much at a glance calls for a deeper look.
const SUSPECT: i32 = 11;

pub struct Review {
    engine: Engine,
    line: PlayedLine,
    positions: Vec<Position>,
    /// Before each move that is still to be reviewed.
    situations: Vec<Situation>,
    /// After the last of those moves, once it has been glanced at.
    after: Option<Outlook>,
    /// From the end of the game.
    reviewed: Vec<ReviewedMove>,
    has_good_move: ByColor<bool>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ReviewProgress {
    /// In steps. `done` grows with each one.
    Underway { done: usize, total: usize },
    /// One for each move of the line.
    Done(Vec<ReviewedMove>),
}

impl Review {
    /// It starts with an empty table, so that nothing searched before can change it.
    pub fn new(line: &PlayedLine) -> Review {
        let mut now = line.situation(0);
        let step = |&legal: &Move| {
            let next = now.after(legal);
            std::mem::replace(&mut now, next)
        };
        Review {
            engine: Engine::with_table_bits(TABLE_BITS),
            line: line.clone(),
            positions: positions(&line.start, &line.moves),
            situations: line.moves.iter().map(step).collect(),
            after: None,
            reviewed: Vec::new(),
            has_good_move: ByColor::default(),
        }
    }

    pub(super) fn stands_at(&self, line: &PlayedLine, done: usize) -> bool {
        self.reviewed.len() == done && self.line == *line
    }

    /// Does the next step of the work.
    pub fn advance(&mut self) -> ReviewProgress {
        let total = self.line.moves.len();
        for _ in 0..total.div_ceil(MAX_STEPS) {
            let next = self.previous_move();
            self.reviewed.extend(next);
        }
        match self.reviewed.len() {
            done if done < total => ReviewProgress::Underway { done, total },
            _ => {
                let mut moves: Vec<ReviewedMove> = self.reviewed.iter().rev().cloned().collect();
                blame::excuse_defences(&self.positions, &mut moves);
                blame::fall_back_on_slips(&mut moves);
                ReviewProgress::Done(moves)
            }
        }
    }

    /// Does all the work. `on_progress` is told how many of how many steps are done.
    pub fn finish(mut self, mut on_progress: impl FnMut(usize, usize)) -> Vec<ReviewedMove> {
        loop {
            match self.advance() {
                ReviewProgress::Underway { done, total } => on_progress(done, total),
                ReviewProgress::Done(moves) => return moves,
            }
        }
    }

    fn previous_move(&mut self) -> Option<ReviewedMove> {
        let situation = self.situations.pop()?;
        let index = self.situations.len();
        let (played, engine) = (self.line.moves[index], &mut self.engine);
        let known = self.after.take();
        let mut after = known.unwrap_or_else(|| Outlook::glance(engine, situation.after(played)));
        let mut before = Outlook::glance(engine, situation);
        // Nobody chose to pass, so it is nobody's mistake.
        let classification =
            (!played.is_null()).then(|| self.classify(index, &mut before, &mut after)).flatten();
        let reply = after.analysis().score;
        let chances = after.situation.position.turn().pick(reply, -reply).chances();
        self.after = Some(before);
        Some(ReviewedMove { played, chances, classification })
    }

    fn classify(
        &mut self,
        index: usize,
        before: &mut Outlook,
        after: &mut Outlook,
    ) -> Option<Classification> {
        let is_serious = self.is_serious(index, before, after);
        if !is_serious && !self.may_be_slip(index, before.analysis(), after.analysis()) {
            return self.good_move(index, before).map(Classification::GoodMove);
        }
        let case = Case {
            earlier: &self.positions[..index],
            before: &self.positions[index],
            played: self.line.moves[index],
            reply: after.forecast(&mut self.engine),
            best: before.forecast(&mut self.engine),
        };
        if let Some(mistake) = case.mistake().filter(|_| is_serious) {
            return Some(Classification::Mistake(mistake));
        }
        let slip = case.slip()?;
        Some(if hangs_the_lead(&slip, case.best.score) {
            Classification::Mistake(slip)
        } else {
            Classification::Slip(slip)
        })
    }

    /// Looks ever more closely, for as long as the move seems to throw chances away.
    fn is_serious(&mut self, index: usize, before: &mut Outlook, after: &mut Outlook) -> bool {
        let (engine, played) = (&mut self.engine, self.line.moves[index]);
        let is_short = self.line.moves.len() <= SHORT_GAME;
        let nodes = if is_short { 3 * DEEP_NODES } else { DEEP_NODES };
        let is_drawn = is_third_time(&self.positions[..index], &self.positions[index + 1]);
        let falls = |before: &Outlook, after: &Outlook, chances: i32| {
            let reached = -after.analysis().score;
            let reached = if is_drawn { reached.min(Score(0)) } else { reached };
            falls(before.analysis().score, reached, chances)
        };
        let mut is_suspect = is_short || falls(before, after, SUSPECT);
        if is_suspect {
            after.deepen(engine, nodes);
            is_suspect = is_short || falls(before, after, SUSPECT);
        }
        if is_suspect {
            before.deepen(engine, nodes);
            let is_best = before.analysis().best_move() == Some(played);
            if !is_best && falls(before, after, MISTAKE) {
                before.verify(engine, nodes / 2);
            }
        }
        if !is_drawn && !played.is_null() {
            before.learn(played, after);
        }
        is_suspect && falls(before, after, MISTAKE)
    }

    /// A cheap test, which spares most moves the proof.
    fn may_be_slip(&self, index: usize, best: &Analysis, reply: &Analysis) -> bool {
        let [before, after] = [index, index + 1].map(|index| &self.positions[index]);
        let is_short_mate = reply.score.mate_plies().is_some_and(|plies| plies <= SHORT_MATE_PLIES);
        let loses_piece = best.score.0 + reply.score.0 >= GIFT
            && early_gain(before, after, &reply.principal_variation) >= PIECE;
        best.best_move() != Some(self.line.moves[index])
            && (loses_piece
                || (is_short_mate && reply.score.is_mating())
                || best.score.mate_plies() == Some(1))
    }

    /// The move is the best, and mates or wins more than what has just been taken.
    fn good_move(&mut self, index: usize, before: &mut Outlook) -> Option<Tactic> {
        let (start, analysis) = (&self.positions[index], before.analysis());
        let base = &self.before_captures(index);
        let wanted = if self.has_good_move[start.turn()] { PIECE } else { 1 };
        let is_promising = analysis.best_move() == Some(self.line.moves[index])
            && match analysis.score.mate_plies() {
                Some(plies) => (1..=SHORT_MATE_PLIES).contains(&plies),
                None => early_gain(base, start, &analysis.principal_variation) >= wanted,
            };
        let tactic = is_promising.then(|| before.forecast(&mut self.engine))?.tactic(base, start);
        let tactic =
            tactic.filter(|tactic| tactic.line.len() <= SHORT_PLIES && tactic.is_begun())?;
        self.has_good_move[start.turn()] = true;
        Some(tactic)
    }

    /// The position before the opponent's last move, if that took something: to take back is no gain.
    fn before_captures(&self, index: usize) -> Position {
        let took = |&last: &usize| {
            let legal = self.line.moves[last];
            !legal.is_null() && self.positions[last].facts(legal).captured.is_some()
        };
        self.positions[index.checked_sub(1).filter(took).unwrap_or(index)]
    }
}

/// Whether the score falls by so many chances, or a mate comes or goes. Both are the mover's.
fn falls(before: Score, after: Score, chances: i32) -> bool {
    let changes_a_mate =
        before.is_mating() != after.is_mating() || (-after).is_mating() != (-before).is_mating();
    before.chances() - after.chances() >= chances || (changes_a_mate && after < before)
}

/// To give more than a rook away is a mistake, however far ahead the player is.
fn hangs_the_lead(slip: &Finding, best: Score) -> bool {
    best > Score(0) && slip.material < -Role::Rook.value()
}
