//! What the table says about itself.

use super::announce::{clock_state, describe};
use super::ending::{offer, outcome};
use super::words::{count, level, match_score, side};
use crate::engine::Level;
use crate::game::{Game, Plain};
use crate::rules::{ByColor, Color};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notice<'a> {
    NotUnderstood(&'a str),
    /// A known command with the wrong words after it, and an example of the right ones.
    Usage(&'static str),
    BadClock,
    BadStartNumber,
    BadDate,
    NoWayThere,
    MidVariation,
    ReplaceInVariation,
    Deleted,
    Promoted,
    Noted,
    FutureHidden(bool),
    NoMovesYet,
    NothingAsked,
    PutBack,
    Flipped {
        bottom: Color,
    },
    ConfirmResignation(Color),
    PlayOn,
    AskTakeBack {
        by: Color,
    },
    NoTakeBack {
        by: Color,
    },
    /// A command speaks for a side that somebody else plays.
    NotHere(Color),
    FriendsTurn(Color),
    BothSeatsHere,
    ComputersTurn {
        is_paused: bool,
    },
    Thinking,
    ReviewAgainstClock,
    ChooseAgain,
    EngineLost,
    Declined {
        by: Color,
    },
    Paused,
    Resumed(Color),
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
            Notice::BadDate => {
                "Write the date with the year first: 2024.03.17, 2024.03 or 2024.".to_owned()
            }
            Notice::NoWayThere => "There is no such move from here.".to_owned(),
            Notice::MidVariation => {
                "This variation goes on. Delete it from here, or go back to the game.".to_owned()
            }
            Notice::ReplaceInVariation => {
                "In a variation, step back and play the other move.".to_owned()
            }
            Notice::Deleted => {
                "The variation is deleted from there. Undo brings it back.".to_owned()
            }
            Notice::Promoted => {
                "This is now the main line, and the old one is a variation.".to_owned()
            }
            Notice::Noted => "Noted.".to_owned(),
            Notice::FutureHidden(true) => "The coming moves are hidden.".to_owned(),
            Notice::FutureHidden(false) => "The coming moves are shown.".to_owned(),
            Notice::NoMovesYet => "No move has been played yet.".to_owned(),
            Notice::NothingAsked => "There is no question to answer.".to_owned(),
            Notice::PutBack => "The piece is back on its square.".to_owned(),
            Notice::Flipped { bottom } => format!("{} is now at the bottom.", side(bottom)),
            Notice::ConfirmResignation(color) => {
                format!("Does {} really resign? Answer yes or no.", side(color))
            }
            Notice::AskTakeBack { by } => {
                format!("{} asks to take back. Does {} allow it?", side(by), side(!by))
            }
            Notice::NoTakeBack { by } => format!("{} does not allow the take-back.", side(by)),
            Notice::NotHere(color) => {
                format!("That is for {0} to say, and {0} is not played here.", side(color))
            }
            Notice::FriendsTurn(color) => {
                format!(
                    "It is {0}'s move, and {0} plays by link. Send your link, and open the one that comes back.",
                    side(color)
                )
            }
            Notice::ComputersTurn { is_paused: false } => "It is the computer's move.".to_owned(),
            Notice::ComputersTurn { is_paused: true } => {
                "It is the computer's move. Resume the clock, and it will play.".to_owned()
            }
            Notice::Thinking => "Let me see…".to_owned(),
            Notice::ReviewAgainstClock => {
                "Finish the game or pause the clock before a review.".to_owned()
            }
            Notice::ChooseAgain => "Choose again?".to_owned(),
            Notice::EngineLost => {
                "The engine could not be started. The game goes on, with both sides played here."
                    .to_owned()
            }
            Notice::BothSeatsHere => "Both sides are now played here.".to_owned(),
            Notice::PlayOn => "The game goes on.".to_owned(),
            Notice::Declined { by } => format!("{} declines the draw. The game goes on.", side(by)),
            Notice::Paused => "The clock is paused. Resume it, or make a move.".to_owned(),
            Notice::Resumed(color) => format!("{}'s clock is running.", side(color)),
        }
    }
}

fn new_game(game: &Game) -> String {
    let array = game.start_number().map(|number| format!("Chess960 position {}. ", number.get()));
    array.unwrap_or_default() + &state(game)
}

/// A game that comes from a file, a link or storage.
pub fn opened(game: &Game) -> String {
    match game.history().plies().len() {
        _ if game.friend().is_some() => by_link(game),
        0 => new_game(game),
        plies => format!("Opened a game of {}. {}", count(plies.div_ceil(2), "move"), state(game)),
    }
}

pub fn seated(seat: Option<(Color, Level)>) -> String {
    seat.map_or(Notice::BothSeatsHere.text(), |(color, strength)| {
        format!(
            "The computer plays {} at level {}, {}.",
            side(color),
            strength.number(),
            level(strength)
        )
    })
}

pub fn helped(helped: ByColor<bool>) -> String {
    let who = match Color::ALL.map(|color| helped[color]) {
        [true, true] => "Each player",
        [true, false] => "White",
        [false, true] => "Black",
        [false, false] => "Nobody",
    };
    format!("{who} is now warned of blunders.")
}

pub fn rematch(game: &Game) -> String {
    let score = game.is_in_match().then(|| format!(" The match stands at {}.", match_score(game)));
    format!("The players change colours.{} {}", score.unwrap_or_default(), opened(game))
}

/// What the friend did, and what is left to do.
fn by_link(game: &Game) -> String {
    let (history, turn) = (game.history(), game.position().turn());
    let last =
        history.step_to(history.plies().len()).map(|(before, legal)| describe(before, legal) + " ");
    let next = match (game.outcome(), game.offer()) {
        (Some(ending), _) => outcome(game.position(), ending),
        (_, Some(by)) => offer(by),
        _ if game.is_here(turn) => format!("Your move, as {}.", side(turn)),
        _ => format!("It is {}'s move.", side(turn)),
    };
    format!("{}{next}{}", last.unwrap_or_default(), clock_state(game))
}

pub fn state(game: &Game) -> String {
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
