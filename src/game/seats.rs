//! Who plays each colour, and what they have scored so far.

use std::time::Duration;

use super::{Game, GameId, GameResult, Outcome};
use crate::engine::Strength;
use crate::rules::{ByColor, Color};

/// The seat decides who may move, offer and accept for a colour.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Seat {
    #[default]
    Here,
    /// Somebody elsewhere, whose moves come by link.
    Friend,
    Computer(Strength),
}

/// Two for a win, one for a draw.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct HalfPoints(pub u32);

/// Where a rematch's earlier points come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PreviousGame {
    pub id: GameId,
    /// A rematch was left unplayed between the two, so the colours have changed back.
    pub has_same_colors: bool,
}

impl PreviousGame {
    /// For a rematch of `game`. One that is unplayed is not kept, so it is passed over.
    pub fn of_rematch(game: &Game) -> Option<PreviousGame> {
        if !game.is_unplayed() {
            return Some(PreviousGame { id: game.details.id, has_same_colors: false });
        }
        game.details.previous.map(|it| PreviousGame { has_same_colors: !it.has_same_colors, ..it })
    }

    /// That game's score, by the colours of the rematch.
    pub fn carry(self, score: ByColor<HalfPoints>) -> ByColor<HalfPoints> {
        if self.has_same_colors { score } else { score.swapped() }
    }
}

impl Game {
    pub fn is_here(&self, color: Color) -> bool {
        self.details.seats[color] == Seat::Here
    }

    /// The one side that is played here, if the other is not.
    pub fn own_side(&self) -> Option<Color> {
        Color::ALL.into_iter().find(|&color| self.is_here(color) && !self.is_here(!color))
    }

    pub fn friend(&self) -> Option<Color> {
        Color::ALL.into_iter().find(|&color| self.details.seats[color] == Seat::Friend)
    }

    pub fn computer(&self, color: Color) -> Option<Strength> {
        if let Seat::Computer(strength) = self.details.seats[color] { Some(strength) } else { None }
    }

    /// The side of the person who plays the computer, and how strong that is.
    pub fn against_computer(&self) -> Option<(Color, Strength)> {
        Color::ALL.into_iter().find_map(|side| Some((side, self.computer(!side)?)))
    }

    pub fn is_computer_beaten(&self) -> bool {
        let has_won = |side| self.outcome().map(Outcome::result) == Some(GameResult::Win(side));
        self.own_side().is_some_and(|side| has_won(side) && self.computer(!side).is_some())
    }

    pub fn is_computers_turn(&self) -> bool {
        self.computer(self.position().turn()).is_some()
    }

    /// Whether a person, who can learn from it, made the ply with this index.
    pub fn is_by_a_person(&self, index: usize) -> bool {
        self.computer(self.history().position(index).turn()).is_none()
    }

    /// The time that the computer has used in this turn, while its clock runs.
    pub fn computers_time_spent(&self, now: Duration) -> Option<Duration> {
        let clock = self.clock().filter(|clock| clock.is_running() && self.is_computers_turn())?;
        Some(clock.spent(now))
    }

    /// Gives back the time used in this turn. The clock runs on.
    pub fn refund_turn(&mut self, now: Duration) {
        self.clock.iter_mut().for_each(|clock| clock.restart_turn(now));
    }

    /// Whether this game is a rematch, with a score from earlier games.
    pub fn is_in_match(&self) -> bool {
        self.details.earlier != ByColor::default()
    }

    /// Just after a rematch, a point beside a bare colour would be taken for the last game's.
    pub fn would_points_mislead(&self) -> bool {
        let is_nameless = self.details.names == ByColor::default() && self.own_side().is_none();
        is_nameless && self.is_in_match() && self.is_unplayed()
    }

    /// The earlier games, and this one if it is over.
    pub fn match_score(&self) -> ByColor<HalfPoints> {
        ByColor::from_fn(|color| {
            HalfPoints(self.details.earlier[color].0.saturating_add(self.score(color).0))
        })
    }

    /// In this game alone: nothing while it goes on.
    pub fn score(&self, color: Color) -> HalfPoints {
        HalfPoints(match self.outcome().map(Outcome::result) {
            Some(GameResult::Win(winner)) if winner == color => 2,
            Some(GameResult::Draw) => 1,
            _ => 0,
        })
    }
}
