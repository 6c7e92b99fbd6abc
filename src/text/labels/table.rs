//! The board, and what stands around it.

use crate::game::{Brush, Ground, Outcome};
use crate::rules::{Color, Piece, Role, Square, Wing};
use crate::text::words::{self, capitalised, count, side};

pub const NAME: &str = "Arbiter";
pub const TAGLINE: &str = "Chess for two at one screen";
pub const PITCH: &str = "Take turns at this board. The arbiter knows every rule, and explains any move that is not allowed.";

pub const BOARD: &str = "Board";
pub const PROMOTE_TO: &str = "Promote to";
pub const CANCEL: &str = "Cancel";
pub const TO_MOVE: &str = "to move";

pub const RESIGN_QUESTION: &str = "Resign?";
pub const RESIGN: &str = "Resign";
pub const PLAY_ON: &str = "Play on";
pub const DRAW_QUESTION: &str = "Draw?";
pub const ACCEPT: &str = "Accept";
pub const DECLINE: &str = "Decline";

pub const TAKE_BACK_QUESTION: &str = "Take back?";
pub const GUARD_QUESTION: &str = "Sure?";
pub const KEEP_MOVE: &str = "Keep it";
pub const CHOOSE_AGAIN: &str = "Choose again";
pub const HAS_HELP: &str = "has help";
pub const HINT: &str = "Hint";
pub const THREAT: &str = "Threat";
pub const REVIEW: &str = "Review";
pub const ALLOW: &str = "Allow";
pub const REFUSE: &str = "Refuse";

pub const YOUR_MOVE: &str = "Your move";
pub const BY_LINK: &str = "A game by link";
pub const SEND: &str = "Send to your friend";
pub const SEND_ANSWER: &str = "Send answer";
pub const SEND_RESULT: &str = "Send result";
pub const SEND_AGAIN: &str = "Send again";
pub const WAITING: &str = "Waiting for a link";
pub const PLAY_BOTH: &str = "Play both sides";

pub const MOVE: &str = "Move";
pub const MOVE_PLACEHOLDER: &str = "Move, or help";
pub const TAKE_BACK: &str = "Take back";
pub const REDO: &str = "Redo";
pub const FLIP: &str = "Flip";
pub const PAUSE_CLOCK: &str = "Pause";
pub const START_CLOCK: &str = "Start clock";
pub const RESUME_CLOCK: &str = "Resume";
pub const REMATCH: &str = "Rematch";

pub const RECORD: &str = "Game record";
pub const NO_MOVES: &str = "No moves yet";
pub const DETAILS: &str = "Game details";
pub const EARLIER_MOVES: &str = "Earlier moves";
pub const LATER_MOVES: &str = "Later moves";
pub const FIRST: &str = "Starting position";
pub const PREVIOUS: &str = "Previous move";
pub const NEXT: &str = "Next move";
pub const LAST: &str = "Latest move";
pub const LOOKING_BACK: &str = "Looking back";
pub const VARIATION: &str = "Variation";
pub const NEXT_GAME: &str = "Next game";
pub const DELETED: &str = "Variation deleted";
pub const DRAWING: &str = "Drawing";
pub const BACK_TO_THE_GAME: &str = "Back to the game";
pub const NOT_SAVING: &str = "Not saving: storage is full or blocked.";

pub const MOVE_PIECES: &str = "Move pieces";
pub const REMOVE_PIECES: &str = "Remove pieces";
pub const SIDE_TO_MOVE: &str = "To move";
pub const MAY_CASTLE: &str = "May castle";
pub const RESET: &str = "Reset";
pub const CLEAR: &str = "Clear";
pub const PLAY: &str = "Play";

/// What a screen reader adds to the name of a square.
#[derive(Clone, Copy)]
pub enum SquareState {
    Selected,
    Legal,
    Check,
}

/// "e4, white pawn, selected" or "e4, empty"
pub fn square(
    square: Square,
    occupant: Option<Piece>,
    states: impl Iterator<Item = SquareState>,
) -> String {
    let remark = |state| match state {
        SquareState::Selected => ", selected",
        SquareState::Legal => ", legal move",
        SquareState::Check => ", in check",
    };
    let occupant = occupant.map_or("empty".to_owned(), words::piece);
    format!("{square}, {occupant}{}", states.map(remark).collect::<String>())
}

pub fn role(role: Role) -> String {
    capitalised(words::role(role).to_owned())
}

pub fn brush(brush: Brush) -> String {
    capitalised(crate::text::brush(brush).to_owned())
}

pub fn place(piece: Piece) -> String {
    format!("Place {}", words::piece(piece))
}

pub fn castling_right(color: Color, wing: Wing) -> String {
    format!("{} {}", side(color), words::wing(wing))
}

pub fn bar(color: Color) -> String {
    format!("{} player", side(color))
}

pub fn clock(color: Color) -> String {
    format!("{} clock", side(color))
}

pub fn low_on_time(color: Color) -> String {
    format!("{} is low on time.", side(color))
}

pub fn offer_draw(color: Color) -> String {
    format!("{} offers a draw", side(color))
}

pub fn take_back(color: Color) -> String {
    format!("{} takes back", side(color))
}

pub fn points(points: &str) -> String {
    format!("Points in the match: {points}")
}

pub fn match_score(score: &str) -> String {
    format!("match {score}")
}

pub fn start_number(number: u16) -> String {
    format!("Chess960 no. {number}")
}

pub fn resign(color: Color) -> String {
    format!("{} resigns", side(color))
}

/// "Captured 2 pawns."
pub fn captured(kind: Role, number: u8) -> String {
    format!("Captured {}.", count(number.into(), words::role(kind)))
}

/// What follows "White wins" or "Draw".
pub fn how_it_ended(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Checkmate { .. } => "by checkmate",
        Outcome::Stalemate => "by stalemate",
        Outcome::Dead(_) => "by dead position",
        Outcome::Fivefold => "by fivefold repetition",
        Outcome::SeventyFiveMoves => "by the 75-move rule",
        Outcome::Claimed(Ground::Threefold) => "by threefold repetition",
        Outcome::Claimed(Ground::FiftyMoves) => "by the 50-move rule",
        Outcome::Agreed => "by agreement",
        Outcome::Resigned { reprieve: None, .. } => "by resignation",
        Outcome::FlagFell { reprieve: None, .. } => "on time",
        Outcome::Resigned { .. } | Outcome::FlagFell { .. } => "as no mate is possible",
        Outcome::Recorded(_) => "as recorded",
    }
}
