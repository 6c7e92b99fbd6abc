//! Decides whether one move is a fault that can be shown.

use super::proof::{balance, mates, play_out, positions, winnings};
use super::{Finding, Tactic, Verdict};
use crate::engine::{Analysis, Engine, Limits, Score, Situation};
use crate::rules::{Move, Position};

/// In chances, out of 200.
const MISTAKE: i32 = 21;
const BLUNDER: i32 = 30;
/// With one side this far ahead before and after, only a blunder is worth a word.
const DECIDED: i32 = 250;
/// A pawn won accounts for at most this much of a fall in the score.
const EXPLAINED_BY_A_PAWN: i32 = 260;

/// Whether quick scores from before and after a move call for a deeper look. Both are the mover's.
pub fn is_suspect(before: Score, after: Score) -> bool {
    let changes_a_mate =
        before.is_mating() != after.is_mating() || (-after).is_mating() != (-before).is_mating();
    before.chances() - after.chances() >= MISTAKE / 2 || (changes_a_mate && after < before)
}

pub fn judge(engine: &mut Engine, before: &Situation, played: Move, nodes: u64) -> Option<Finding> {
    let after = before.after(played);
    let reply = engine.search(&after, Limits::nodes(nodes));
    let best = engine.search(before, Limits::nodes(nodes));
    let better = *best.line.first().filter(|&&better| better != played)?;
    let (start, cost) = (&before.position, best.score.chances() + reply.score.chances());
    let finding = |is_allowed: bool, line: Vec<Move>| {
        let from = if is_allowed { &after.position } else { start };
        let material =
            balance(positions(from, &line).last()?, start.turn()) - balance(start, start.turn());
        let verdict = if cost >= BLUNDER { Verdict::Blunder } else { Verdict::Mistake };
        Some(Finding {
            played,
            verdict,
            better,
            is_allowed,
            tactic: Tactic::new(from, line),
            material,
            cost,
        })
    };
    let allows_mate = reply.score.is_mating() && !(-best.score).is_mating();
    let misses_mate = best.score.mate_plies().is_some_and(|plies| (1..=3).contains(&plies))
        && !(-reply.score).is_mating();
    if cost < MISTAKE && !allows_mate && !misses_mate {
        return None;
    }

    let (punishment, chance) = (play_out(engine, &after, &reply), play_out(engine, before, &best));
    let spoils_win =
        reply.score == Score(0) && best.score.0 > 200 && is_stalemate(&after.position, &punishment);
    if spoils_win || (allows_mate && mates(&after.position, &punishment)) {
        return finding(true, punishment);
    } else if best.score.is_mating() && !(-reply.score).is_mating() && mates(start, &chance) {
        return finding(false, chance);
    }
    // What the better move loses too is not this move's fault, nor is what this one wins too.
    let gain = |from: &Position, line: &[Move]| winnings(start, from, line);
    let unavoidable = gain(&start.after(better), &chance[1..]).map_or(0, |(lost, _)| lost);
    let won_anyway = gain(start, &[&[played], &punishment[..]].concat()).map_or(0, |(won, _)| won);
    let fall = (best.score.0 + reply.score.0).min(2 * EXPLAINED_BY_A_PAWN);
    let is_decided = best.score.0 <= -DECIDED || reply.score.0 <= -DECIDED;
    let least = if is_decided { BLUNDER } else { MISTAKE };
    let explains = |pawns: i32| cost >= least && pawns * EXPLAINED_BY_A_PAWN >= fall;
    let lost = gain(&after.position, &punishment)
        .filter(|&(lost, length)| lost > unavoidable && explains(lost) && is_clear(lost, length));
    let missed = gain(start, &chance)
        .filter(|&(won, length)| explains(won - won_anyway) && is_clear(won, length));
    match (lost, missed) {
        (Some((lost, length)), _) if missed.is_none_or(|(won, _)| lost >= won.min(2)) => {
            finding(true, punishment[..length].to_vec())
        }
        (_, Some((_, length))) => finding(false, chance[..length].to_vec()),
        _ => None,
    }
}

/// The mate or the material that the side to move can force, if there is any.
pub fn tactic(engine: &mut Engine, situation: &Situation, analysis: &Analysis) -> Option<Tactic> {
    let (start, mut line) = (&situation.position, play_out(engine, situation, analysis));
    if !(analysis.score.is_mating() && mates(start, &line)) {
        let (won, length) = winnings(start, start, &line)?;
        line.truncate(Some(length).filter(|&length| is_clear(won, length))?);
    }
    Some(Tactic::new(start, line))
}

/// A pawn that falls far down the line is no reason for the first move.
fn is_clear(pawns: i32, plies: usize) -> bool {
    pawns > 1 || plies <= 5
}

fn is_stalemate(start: &Position, line: &[Move]) -> bool {
    line.len() <= 6
        && positions(start, line)
            .last()
            .is_some_and(|end| end.count_legal_moves() == 0 && !end.is_check())
}
