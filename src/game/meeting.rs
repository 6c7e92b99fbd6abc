//! What one game at this screen says about its two players.

use super::{Game, GameId, GameResult, Handicap, Outcome, Plain};
use crate::rules::{ByColor, Color};

#[derive(Clone, Debug, PartialEq)]
pub struct Meeting {
    /// A game counts once, however many copies of it there are.
    pub family: GameId,
    /// It has branched off another game, which may have been somebody else's.
    pub is_branch: bool,
    pub names: ByColor<Plain>,
    pub handicap: Option<Handicap>,
    pub result: Option<GameResult>,
}

impl Meeting {
    /// `None` for a game against the computer, by link, shown or imported.
    pub fn of(game: &Game) -> Option<Meeting> {
        let details = &game.details;
        let is_own = !details.is_shown && details.family().is_drawn();
        (is_own && Color::ALL.iter().all(|&color| game.is_here(color))).then(|| Meeting {
            family: details.family(),
            is_branch: details.branched_from.is_some(),
            names: details.names.clone(),
            handicap: details.fair,
            result: game.outcome().map(Outcome::result),
        })
    }

    /// A fair game is remembered even without names, for the sake of its step.
    pub fn counts(&self) -> bool {
        let [white, black] = Color::ALL.map(|color| self.names[color].name_key());
        let are_named = !white.is_guests() && !black.is_guests() && white != black;
        self.result.is_some() && (are_named || self.handicap.is_some())
    }
}
