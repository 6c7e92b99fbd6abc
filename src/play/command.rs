//! Everything that a player can ask for.

use super::{NewGame, Request, Revision, Study};
use crate::engine::Strength;
use crate::game::{Handicap, Shape, TreePath};
use crate::rules::{ByColor, Color, Move, Position, Role, Square, SquareSet};

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    /// A move, still as text.
    Move(String),
    /// A move that was pointed at, and has had to wait.
    Play(Move),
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
    /// A take-back that, against the clock, the opponent must allow.
    AskTakeBack(Option<Color>),
    Redo,
    /// Shows a position, without changing the game.
    View(TreePath),
    HideOrShowFuture,
    Revise(Revision),
    Draw(Shape),
    Navigate(Navigation),
    Study(Study),
    /// Keeps moves from the position on show as a variation.
    AddLine(Vec<Move>),
    Flip,

    /// `None` stands for the one side that is played here, or else for the player to move.
    Resign(Option<Color>),
    OfferDraw(Option<Color>),
    AcceptDraw,
    DeclineDraw,
    Claim(Declared),
    Pause,
    Resume,

    NewGame(Box<NewGame>),
    Rematch,
    /// Sets the step of a fair match by hand.
    SetHandicap(Handicap),
    /// `None` gives both seats to the people here.
    SeatComputer(Option<(Color, Strength)>),
    Guard(ByColor<bool>),
    Hint,
    Threat,
    Ask(Query),
    Request(Request),
}

impl Command {
    /// Whether it leaves a question open, and a try on the board.
    pub(super) fn is_aside(&self) -> bool {
        matches!(
            self,
            Command::Ask(_) | Command::Flip | Command::Request(Request::Help | Request::Pgn)
        )
    }

    /// Whether it answers the guard, or leaves the game. Anything else has to wait.
    pub(super) fn settles_warning(&self) -> bool {
        let is_answer = matches!(
            self,
            Command::Confirm | Command::Cancel | Command::TakeBack | Command::AskTakeBack(_)
        );
        is_answer
            || matches!(
                self,
                Command::NewGame(_)
                    | Command::Rematch
                    | Command::Request(Request::Quit | Request::Load { .. })
            )
    }

    /// Whether it takes the game on from the last move, and so lets that move stand.
    pub(super) fn goes_on(&self) -> bool {
        matches!(
            self,
            Command::Move(_)
                | Command::Resign(_)
                | Command::OfferDraw(_)
                | Command::Claim(_)
                | Command::Revise(_)
                | Command::Guard(_)
                | Command::Request(_)
        )
    }

    pub(super) fn is_pointing(&self) -> bool {
        matches!(self, Command::Touch(_) | Command::Lift(_) | Command::Drop(_) | Command::Play(_))
    }

    /// Whether it is a move, or a part of one.
    pub(super) fn enters_move(&self) -> bool {
        self.is_pointing() || matches!(self, Command::Move(_) | Command::Promote(_))
    }

    /// Whether it may add a move to the game with no piece picked up first.
    pub(super) fn may_move_at_once(&self) -> bool {
        matches!(
            self,
            Command::Move(_)
                | Command::Redo
                | Command::Claim(Declared::Typed(_) | Declared::Whatever)
        )
    }

    /// A touch where a wrong try has landed is meant for that piece, which goes back to its square.
    pub(super) fn past_try(&self, tried: Option<(&Position, Move)>) -> Command {
        match (self, tried) {
            (&Command::Touch(square), Some((before, tried)))
                if square == before.facts(tried).lands_on =>
            {
                Command::Touch(tried.from)
            }
            _ => self.clone(),
        }
    }

    /// Whether, with a try on the board, it asks for no more than to be back at the `start`.
    pub(super) fn only_withdraws_try(&self, start: &Position) -> bool {
        match *self {
            Command::Touch(square) => start.own_role(square).is_err(),
            Command::TakeBack
            | Command::AskTakeBack(_)
            | Command::Redo
            | Command::Navigate(Navigation::Previous) => true,
            _ => false,
        }
    }
}

/// Through the game, without changing it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Navigation {
    First,
    Previous,
    Next,
    /// The live position.
    Last,
    /// To one of the next moves, counted from 1.
    Into(usize),
    /// To the move that this variation stands in for.
    Out,
    /// To another move that could have been played instead of this one.
    Above,
    Below,
}

/// The move that comes with a claim of a draw.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Declared {
    Nothing,
    Typed(String),
    /// Whichever move makes the claim right, if one is needed.
    Whatever,
}

/// A question about the game. None of them changes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Query {
    AllMoves,
    MovesOf(Square),
    Where(Option<Color>, Option<Role>),
    MenOn(SquareSet),
    Position,
    LastMove,
    History,
    Clock,
    Fen,
}
