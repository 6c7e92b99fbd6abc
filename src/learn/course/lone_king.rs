//! Mating a lone king that holds out as long as it can.

use super::tablebase::{Army, MAX_MOVES};
use super::{Failure, GoalStatus, OpponentMove, refutation};
use crate::rules::{Move, Position, Square};

/// Rules on the learner's move that led to `after`.
pub fn judge(army: Army, after: &Position) -> GoalStatus {
    let replies = after.legal_moves();
    for &reply in &replies {
        if let Some((victim, _)) = after.facts(reply).captured {
            return Failure::Taken { by: OpponentMove::new(after, reply), victim }
                .shown_by(&[reply]);
        }
    }
    let moves_after = |reply| quickest(army, &after.after(reply)).map(|(moves, _)| moves);
    // Of the replies that last longest, one towards the centre looks least like giving up.
    let merit = |&reply: &Move| (moves_after(reply).unwrap_or(usize::MAX), centrality(reply.to));
    match replies.into_iter().max_by_key(merit) {
        Some(reply) if moves_after(reply).is_some() => GoalStatus::Continue { reply },
        Some(reply) => Failure::DeadEnd.shown_by(&[reply]),
        None if after.is_stalemate() => refutation::stalemate(after),
        None => GoalStatus::Solved,
    }
}

pub fn best_move(army: Army, position: &Position) -> Option<Move> {
    quickest(army, position).map(|(_, first)| first)
}

/// The first move of the quickest mate, and how many more it takes.
fn quickest(army: Army, position: &Position) -> Option<(usize, Move)> {
    let mut legal = position.legal_moves();
    // Among equals, a check is the easiest to follow.
    legal.sort_by_key(|&first| !position.after(first).is_check());
    (0..=MAX_MOVES).find_map(|moves| {
        let first = legal.iter().find(|&&first| army.mates_within(&position.after(first), moves));
        Some((moves, *first?))
    })
}

fn centrality(square: Square) -> u8 {
    let from_edge = |index: u8| index.min(7 - index);
    from_edge(square.file().index()) + from_edge(square.rank().index())
}
