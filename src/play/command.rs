//! Everything that a player can ask for.

use super::{NewGame, Request};
use crate::rules::{Color, Role, Square, SquareSet};

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    /// A move, still as text.
    Move(String),
    /// A click on a square: it selects, deselects or moves.
    Touch(Square),
    /// The start of a drag.
    Lift(Square),
    /// The end of a drag.
    Drop(Square),
    Promote(Role),
    /// Says yes to the question at hand.
    Confirm,
    /// Says no to the question at hand, or puts the selected piece back.
    Cancel,

    TakeBack,
    Redo,
    /// Shows the position after so many plies, without changing the game.
    View(usize),
    Flip,

    /// `None` stands for the player to move.
    Resign(Option<Color>),
    OfferDraw(Option<Color>),
    AcceptDraw,
    DeclineDraw,
    /// A claim, with the text of a declared move or without.
    Claim(Option<String>),
    Pause,
    Resume,

    NewGame(Box<NewGame>),
    Rematch,
    Ask(Query),
    Request(Request),
}

/// A question about the game. None of them changes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Query {
    Help,
    AllMoves,
    MovesOf(Square),
    Where(Option<Color>, Option<Role>),
    MenOn(SquareSet),
    Position,
    LastMove,
    History,
    Clock,
    Fen,
    Pgn,
}
