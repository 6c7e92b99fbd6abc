//! What a position is worth once the captures are over, in the values that a beginner learns.

use crate::rules::{Move, Position, Role};

pub const MATE: i32 = 1000;
/// Checks and their answers could otherwise go on for ever.
const MAX_PLIES: u32 = 10;
/// A mate is looked for until so many captures have been played.
const MATING_PLIES: u32 = 3;

/// The best play in a position, and what the side to move is ahead after it.
pub struct Sequel {
    pub balance: i32,
    pub line: Vec<Move>,
}

/// What the side to move is ahead, in pawns.
pub fn balance(position: &Position) -> i32 {
    position.board().material(position.turn()) - position.board().material(!position.turn())
}

/// The captures and promotions that pay, and any mate that they allow.
pub fn sequel(position: &Position) -> Sequel {
    quiescence(position, -MATE, MATE, 0)
}

/// What a move takes, and what it gains by promoting.
pub fn gain(position: &Position, legal: Move) -> i32 {
    position.facts(legal).captured.map_or(0, |(role, _)| role.value())
        + legal.promotion.map_or(0, |role| role.value() - Role::Pawn.value())
}

fn quiescence(position: &Position, alpha: i32, beta: i32, ply: u32) -> Sequel {
    let must_move = position.is_check() && ply < MAX_PLIES;
    let standing = if must_move { -MATE } else { balance(position) };
    let mut best = Sequel { balance: standing, line: Vec::new() };
    if ply == MAX_PLIES || standing >= beta {
        return best;
    }
    let mut moves = position.legal_moves();
    if ply <= MATING_PLIES
        && let Some(&mate) = moves.iter().find(|&&legal| position.after(legal).is_checkmate())
    {
        return Sequel { balance: MATE, line: vec![mate] };
    }
    moves.retain(|&legal| must_move || gain(position, legal) > 0);
    moves.sort_by_key(|&legal| -gain(position, legal));
    for legal in moves {
        let rest = quiescence(&position.after(legal), -beta, -alpha.max(best.balance), ply + 1);
        if -rest.balance > best.balance {
            best = Sequel { balance: -rest.balance, line: [&[legal], &rest.line[..]].concat() };
        }
        if best.balance >= beta {
            break;
        }
    }
    best
}
