//! The rules alone as a wasm module: legal moves, play and refusal reasons, with perft.
#![cfg(target_arch = "wasm32")]

use std::cell::Cell;

use arbiter::unstable::{Board, Color, Move, Position, Role, Setup, Square, SquareSet, Variant};
use wasm_bindgen::prelude::wasm_bindgen;

thread_local! {
    static DRAFT: Cell<Option<Setup>> = const { Cell::new(None) };
    static POSITION: Cell<Option<Position>> = const { Cell::new(None) };
}

/// Puts a piece into the set-up: kinds count from 0 for the king to 5 for the pawn.
#[wasm_bindgen]
pub fn put(square: u32, kind: usize, is_white: bool, may_castle: bool) {
    let mut setup = DRAFT.get().unwrap_or(Setup::new(Board::default(), Variant::Standard));
    let (square, color) =
        (Square::wrapping(square), if is_white { Color::White } else { Color::Black });
    setup.board.put(square, Role::ALL[kind % 6].of(color));
    if may_castle {
        setup.castling |= SquareSet::of(square);
    }
    DRAFT.set(Some(setup));
}

/// Starts from the set-up, with White to move. Says whether it can be played.
#[wasm_bindgen]
pub fn start() -> bool {
    POSITION.set(DRAFT.take().and_then(|setup| setup.validate().ok()));
    POSITION.get().is_some()
}

/// Whether the piece on one square may go to another.
#[wasm_bindgen]
pub fn is_legal(from: u32, to: u32) -> bool {
    let reaches = |position: Position| {
        position.destinations(Square::wrapping(from)).contains(Square::wrapping(to))
    };
    POSITION.get().is_some_and(reaches)
}

/// Plays a move and says so, or works out in full why it is refused.
#[wasm_bindgen]
pub fn play(from: u32, to: u32, promotion: usize) -> bool {
    let Some(position) = POSITION.get() else { return false };
    let promotion = Role::ALL.get(promotion).copied();
    let verdict =
        position.judge(Move { from: Square::wrapping(from), to: Square::wrapping(to), promotion });
    // Without this the optimiser would drop the reasons, and the size would flatter us.
    std::hint::black_box(verdict).map(|legal| POSITION.set(Some(position.after(legal)))).is_ok()
}

/// The number of lines of a given length.
#[wasm_bindgen]
pub fn perft(depth: u8) -> f64 {
    POSITION.get().map_or(0.0, |position| position.perft(depth) as f64)
}
