//! Enough of a game to tell it from the others in a list.

use super::{Game, GameResult, Outcome, Plain, TimeControl};
use crate::engine::Strength;
use crate::rules::{Board, ByColor, MiniGame};

#[derive(Clone, Debug, PartialEq)]
pub struct GameSummary {
    pub board: Board,
    pub names: ByColor<Plain>,
    pub computers: ByColor<Option<Strength>>,
    pub result: Option<GameResult>,
    pub mini_game: Option<MiniGame>,
    pub is_shown: bool,
    pub is_by_link: bool,
    pub moves: usize,
    /// The time control of a game on a wooden board, which has a result and no moves.
    pub wooden: Option<Box<TimeControl>>,
    pub date: Option<Box<str>>,
    pub event: Option<Box<str>>,
    /// The values of all its tags, for a search to look through.
    pub tags: Box<str>,
}

impl GameSummary {
    pub fn of(game: &Game) -> GameSummary {
        let details = &game.details;
        let tags: Vec<&str> = details.tags.iter().map(|(_, value)| &**value).collect();
        GameSummary {
            board: *game.position().board(),
            names: details.names.clone(),
            computers: ByColor::from_fn(|color| game.computer(color)),
            result: game.outcome().map(Outcome::result),
            mini_game: game.mini_game(),
            is_shown: details.is_shown,
            is_by_link: game.friend().is_some(),
            moves: game.history().plies().len().div_ceil(2),
            wooden: game
                .clock()
                .filter(|_| game.is_result_only())
                .map(|clock| clock.control.into()),
            date: details.written_date().map(|date| date.replace(".??", "").into()),
            event: details.tag("Event").map(Box::from),
            tags: tags.join(" ").into(),
        }
    }
}
