//! Moves at two characters each: one for the square left, one for the square reached.
//!
//! A null move is `AA`, from a1 to a1. The code depends on nothing but the board, so no change to
//! the move generator can alter it.

use crate::game::History;
use crate::notation::Named;
use crate::rules::{Move, Reason, Role, Square};

/// One character for each square, from a1 to h8.
pub const SQUARES: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

pub fn write(moves: impl IntoIterator<Item = Move>) -> String {
    let mut code = String::new();
    for played in moves {
        code.push(char::from(SQUARES[played.from.index()]));
        code.push(char::from(SQUARES[played.to.index()]));
        code.extend(played.promotion.map(Role::symbol));
    }
    code
}

/// Plays the coded moves. `None` if one is cut short or illegal.
pub fn replay(history: &mut History, code: &str) -> Option<()> {
    let mut symbols = code.bytes();
    while let Some(from) = symbols.next() {
        let mut tried = Move::new(square(from)?, square(symbols.next()?)?);
        let position = history.last_position();
        if position.judge(tried).is_err_and(|refusal| refusal.reason == Reason::PromotionNeeded) {
            tried.promotion = Some(Role::from_symbol(symbols.next()?.into())?);
        }
        let played =
            if tried == Move::NULL { position.null_move() } else { position.judge(tried).ok() };
        history.push(played?);
    }
    Some(())
}

/// For a reader without the position: a colon stands before the piece of a promotion.
pub fn write_unplayed(moves: &[Move]) -> String {
    let code = |&played: &Move| {
        let squares = write([Move::new(played.from, played.to)]);
        played.promotion.map_or(squares.clone(), |role| format!("{squares}:{}", role.symbol()))
    };
    moves.iter().map(code).collect()
}

/// Nothing says that the moves are legal.
pub fn read_unplayed(code: &str) -> Option<Vec<Move>> {
    let (mut symbols, mut moves) = (code.bytes().peekable(), Vec::new());
    while let Some(from) = symbols.next() {
        let mut tried = Move::new(square(from)?, square(symbols.next()?)?);
        if symbols.next_if_eq(&b':').is_some() {
            tried.promotion = Some(Role::from_symbol(symbols.next()?.into())?);
        }
        moves.push(tried);
    }
    Some(moves)
}

fn square(symbol: u8) -> Option<Square> {
    Some(Square::wrapping(SQUARES.iter().position(|&known| known == symbol)? as u32))
}
