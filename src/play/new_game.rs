//! The choices that a game starts with.

use super::FairRefusal;
use crate::game::{Details, Game, Handicap, History, Plain, Seat, TimeControl};
use crate::rules::{ByColor, Color, Odds, Position, StartNumber};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct NewGame {
    pub start: Start,
    pub names: ByColor<Plain>,
    pub control: Option<TimeControl>,
    pub odds: Option<Odds>,
    /// Begins a fair match, in place of any `odds`. That takes two people and a whole array.
    pub fair: Option<Handicap>,
    pub seats: ByColor<Seat>,
    pub guarded: ByColor<bool>,
    pub touch_move: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Start {
    #[default]
    Standard,
    /// `None` leaves the array to chance.
    Chess960(Option<StartNumber>),
    From(Position),
}

impl NewGame {
    /// A standard game for the players of another, with the same clock.
    pub fn for_players_of(game: &Game) -> NewGame {
        NewGame {
            names: game.details.names.clone(),
            control: game.chosen_control(),
            seats: if game.friend().is_some() { ByColor::default() } else { game.details.seats },
            guarded: game.chosen_guard(),
            touch_move: game.details.touch_move,
            ..NewGame::default()
        }
    }

    /// A game without a clock from a given position.
    pub fn from_position(position: Position) -> NewGame {
        NewGame { start: Start::From(position), ..NewGame::default() }
    }

    /// Why these choices cannot begin a fair match.
    pub fn unfair(&self) -> Option<FairRefusal> {
        let is_computer = |&side: &Color| matches!(self.seats[side], Seat::Computer(_));
        match self.start {
            Start::From(_) => Some(FairRefusal::NoArray),
            _ => Color::ALL.iter().any(is_computer).then_some(FairRefusal::NoComputer),
        }
    }

    /// The game, still without an identity. `random` picks a Chess960 array if one is to be drawn.
    pub fn game(self, random: u64) -> Game {
        let fair = self.fair.filter(|_| self.unfair().is_none());
        let NewGame { names, seats, guarded, touch_move, .. } = self;
        let start = match self.start {
            Start::Standard => Position::standard(),
            Start::Chess960(number) => {
                Position::chess960(number.unwrap_or(StartNumber::drawn_by(random)))
            }
            Start::From(position) => position,
        };
        let details = Details { names, seats, guarded, touch_move, ..Details::default() };
        if let Some(handicap) = fair {
            return Game::at_handicap(handicap, start, details, self.control);
        }
        let start = self.odds.map_or(start, |odds| start.with_odds(odds));
        Game::new(History::new(start), details, self.control)
    }
}
