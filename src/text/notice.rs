//! What the table says about itself.

use super::ending::{offer, outcome};
use super::words::{count, side};
use crate::game::{Game, Plain};
use crate::rules::{Color, StartNumber, Variant};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notice<'a> {
    NotUnderstood(&'a str),
    /// A known command with the wrong words after it, and an example of the right ones.
    Usage(&'static str),
    BadClock,
    BadStartNumber,
    LookingBack,
    NoMovesYet,
    NothingAsked,
    PutBack,
    Flipped {
        bottom: Color,
    },
    ConfirmResignation(Color),
    PlayOn,
    Declined {
        by: Color,
    },
    Paused,
    Resumed(Color),
    VariationsSkipped,
}

impl Notice<'_> {
    pub fn text(self) -> String {
        match self {
            Notice::NotUnderstood(typed) => format!(
                "\"{}\" is not a move or a command. Type a move such as e2e4 or Nf3, or help.",
                Plain::excerpt(typed, 20)
            ),
            Notice::Usage(example) => format!("That command is written like this: {example}."),
            Notice::BadClock => {
                "That is not a clock setting. Write minutes plus increment, such as 5+3; \
                5d3 for a delay; 10v3 for different times; 40/90,30+30 for two periods."
                    .to_owned()
            }
            Notice::BadStartNumber => "Chess960 positions are numbered from 0 to 959.".to_owned(),
            Notice::LookingBack => {
                "You are looking at an earlier position. Go to the latest move to play on."
                    .to_owned()
            }
            Notice::NoMovesYet => "No move has been played yet.".to_owned(),
            Notice::NothingAsked => "There is no question to answer.".to_owned(),
            Notice::PutBack => "The piece is back on its square.".to_owned(),
            Notice::Flipped { bottom } => format!("{} is now at the bottom.", side(bottom)),
            Notice::ConfirmResignation(color) => {
                format!("Does {} really resign? Answer yes or no.", side(color))
            }
            Notice::PlayOn => "The game goes on.".to_owned(),
            Notice::Declined { by } => format!("{} declines the draw. The game goes on.", side(by)),
            Notice::Paused => "The clock is paused. Resume it, or make a move.".to_owned(),
            Notice::Resumed(color) => format!("{}'s clock is running.", side(color)),
            Notice::VariationsSkipped => {
                "Variations were skipped: only the main line is kept.".to_owned()
            }
        }
    }
}

fn new_game(game: &Game) -> String {
    let start = game.history().start();
    let number =
        (start.variant() == Variant::Chess960).then(|| StartNumber::of(start.board())).flatten();
    let array = number.map(|number| format!("Chess960 position {}. ", number.get()));
    array.unwrap_or_default() + &state(game)
}

/// A game that comes from a file, a link or storage.
pub fn opened(game: &Game) -> String {
    match game.history().plies().len() {
        0 => new_game(game),
        plies => format!("Opened a game of {}. {}", count(plies.div_ceil(2), "move"), state(game)),
    }
}

fn state(game: &Game) -> String {
    let position = game.position();
    if let Some(ending) = game.outcome() {
        return outcome(position, ending);
    }
    let mut text = format!(
        "{} to move{}.",
        side(position.turn()),
        if position.is_check() { ", in check" } else { "" }
    );
    if let Some(by) = game.offer() {
        text += &format!(" {}", offer(by));
    }
    text + clock_state(game)
}

/// A sentence to add, if the game has a clock and that stands still.
pub(super) fn clock_state(game: &Game) -> &'static str {
    if game.clock().is_none() || game.is_clock_running() || game.outcome().is_some() {
        ""
    } else if game.history().plies().is_empty() {
        " The clock starts with the first move."
    } else {
        " The clock is paused."
    }
}
