//! Turns the engine's opinion into a line that shows it.

use crate::engine::{Analysis, Engine, Limits, Situation};
use crate::rules::{Color, Move, Position};

/// A longer line teaches nothing.
const MAX_PLIES: usize = 11;
/// A line is followed this far, to see that what it wins is not given back.
const FOLLOWED_PLIES: usize = 14;
/// So many moves of a search's own line are trusted. The rest are searched afresh.
const TRUSTED_PLIES: usize = 4;
const STEP_NODES: u64 = 4000;

/// The best play for both sides, some way on.
pub fn play_out(engine: &mut Engine, start: &Situation, analysis: &Analysis) -> Vec<Move> {
    let trusted =
        if analysis.score.mate_plies().is_some() { FOLLOWED_PLIES } else { TRUSTED_PLIES };
    let (mut situation, mut line) = (start.clone(), Vec::new());
    while line.len() < FOLLOWED_PLIES {
        let known = analysis.line.get(line.len()).filter(|_| line.len() < trusted).copied();
        let next = known
            .or_else(|| engine.search(&situation, Limits::nodes(STEP_NODES)).line.first().copied());
        let Some(legal) = next else { break };
        situation.play(legal);
        line.push(legal);
    }
    line
}

/// The start, and the position after each move.
pub fn positions(start: &Position, line: &[Move]) -> Vec<Position> {
    let mut all = vec![*start];
    line.iter().for_each(|&legal| all.push(all[all.len() - 1].after(legal)));
    all
}

pub fn balance(position: &Position, side: Color) -> i32 {
    position.board().material(side) - position.board().material(!side)
}

/// Whether the side that starts the line mates at its end, soon enough to follow.
pub fn mates(start: &Position, line: &[Move]) -> bool {
    line.len() <= MAX_PLIES
        && line.len() % 2 == 1
        && positions(start, line).last().is_some_and(Position::is_checkmate)
}

/// What the side that starts the line wins for good, counted from `base`; and after how many
/// moves most of that is in hand.
pub fn winnings(base: &Position, start: &Position, line: &[Move]) -> Option<(i32, usize)> {
    let side = start.turn();
    let gains: Vec<i32> = positions(start, line)
        .iter()
        .map(|position| balance(position, side) - balance(base, side))
        .collect();
    // A gain is in hand if the winner has as much after each of the next turns, once it has replied.
    let is_kept = |&length: &usize| {
        let later = (length + 1..gains.len().min(length + 6)).filter(|at| at % 2 == 1);
        let is_recaptured = length % 2 == 1
            && line.get(length).is_some_and(|reply| reply.to == line[length - 1].to);
        !is_recaptured && later.into_iter().all(|at| gains[at] >= gains[length])
    };
    let kept: Vec<(i32, usize)> = (1..gains.len().min(MAX_PLIES + 1))
        .filter(is_kept)
        .map(|length| (gains[length], length))
        .collect();
    let most = kept
        .iter()
        .filter(|&&(_, length)| length <= 8)
        .map(|&(gain, _)| gain)
        .max()
        .filter(|&most| most > 0);
    let most = most.or(kept.iter().map(|&(gain, _)| gain).max())?;
    kept.into_iter().find(|&(gain, _)| gain > 0 && gain * 5 >= most * 3)
}
