//! What a position is worth once the captures are over, in the values that a beginner learns.

use crate::engine::PlainQuiescence;
use crate::rules::{Move, Position, Role};

pub const MATE: i32 = 1000;
/// Checks and their answers could otherwise go on for ever.
const MAX_PLIES: i32 = 10;
/// A mate is looked for until so many captures have been played.
const MATING_PLIES: i32 = 3;

/// The best play in a position, and what the side to move is ahead after it.
pub struct BestCaptures {
    pub balance: i32,
    pub line: Vec<Move>,
}

/// What the side to move is ahead, in pawns.
pub fn balance(position: &Position) -> i32 {
    position.board().material(position.turn()) - position.board().material(!position.turn())
}

/// The captures and promotions that pay, and any mate that they allow.
pub fn best_captures(position: &Position) -> BestCaptures {
    let (balance, line) = MaterialSearch.quiescence(position, 0, -MATE, MATE);
    BestCaptures { balance, line }
}

/// What a move takes, and what it gains by promoting.
pub fn gain(position: &Position, legal: Move) -> i32 {
    position.facts(legal).captured.map_or(0, |(role, _)| role.value())
        + legal.promotion.map_or(0, |role| role.value() - Role::Pawn.value())
}

struct MaterialSearch;

impl PlainQuiescence for MaterialSearch {
    fn stand_pat(&mut self, position: &Position, ply: i32) -> i32 {
        if position.is_check() && ply < MAX_PLIES { -MATE } else { balance(position) }
    }

    fn forcing_moves(&self, position: &Position, ply: i32) -> Vec<Move> {
        if ply == MAX_PLIES {
            return Vec::new();
        }
        let mut moves = position.legal_moves();
        if ply <= MATING_PLIES
            && let Some(&mate) = moves.iter().find(|&&legal| position.after(legal).is_checkmate())
        {
            return vec![mate];
        }
        if !position.is_check() {
            moves.retain(|&legal| gain(position, legal) > 0);
        }
        moves.sort_by_key(|&legal| -gain(position, legal));
        moves
    }
}
