//! The next game of a match, and the handicap at which it is played.

use fastrand::Rng;

use super::feedback::Refusable;
use super::{Arbiter, Event, FairRefusal, Feedback, Message, Notice};
use crate::game::{
    Details, Game, GameId, HalfPoints, Handicap, History, PreviousGame, TimeControl,
};
use crate::rules::{ByColor, Position, StartNumber};

impl Arbiter {
    pub(super) fn rematch(&mut self) -> Feedback {
        self.rematch_at(self.rematch_handicap.or(self.game.next_handicap()))
    }

    /// A game that has yet to begin is set up again, and one that is over gets its rematch. Either
    /// way the handicap comes in the colours on the board.
    pub(super) fn set_handicap(&mut self, handicap: Handicap) -> Refusable {
        let game = &self.game;
        if game.own_side().is_some() {
            return Err(FairRefusal::NotBothHere.into());
        }
        let array = array_of(game).ok_or(FairRefusal::NoArray)?;
        if game.outcome().is_some() {
            return Ok(self.rematch_at(Some(handicap)));
        }
        if !game.history().plies().is_empty() {
            return Err(FairRefusal::UnderWay.into());
        }
        let Details { earlier, previous, .. } = game.details;
        let details = Details { earlier, previous, ..players_of(game) };
        Ok(self.import(Game::at_handicap(handicap, array, details, game.chosen_control())))
    }

    /// A result has been corrected in an earlier game of the match.
    pub fn correct_match(&mut self, earlier: ByColor<HalfPoints>) {
        self.versions_mut().for_each(|game| game.details.earlier = earlier);
    }

    fn rematch_at(&mut self, handicap: Option<Handicap>) -> Feedback {
        // Two friends who both ask for the rematch then begin the same game.
        let random = match self.game.friend() {
            Some(_) => Rng::with_seed(self.game.details.id.0).u64(..),
            None => self.dice.u64(..),
        };
        let mut game = rematch_of(&self.game, handicap);
        game.details.id = GameId::drawn_by(random);
        self.match_player(&mut game.details);
        let opening = self.open(game);
        let mut feedback = Feedback::new(Event::RematchBegun, Notice::ColorsChange);
        let score = self.game.is_in_match().then(|| Message::MatchScore(self.game.clone()));
        feedback.messages.extend(score.into_iter().chain(opening.messages));
        feedback
    }
}

/// The same start again. The players change colours, and take along their names, seats, times,
/// odds and points.
pub fn rematch_of(last: &Game, handicap: Option<Handicap>) -> Game {
    let control = last
        .chosen_control()
        .map(|control| TimeControl { start: control.start.swapped(), ..control });
    let players = players_of(last);
    let details = Details {
        names: players.names.swapped(),
        seats: players.seats.swapped(),
        guarded: players.guarded.swapped(),
        earlier: last.match_score().swapped(),
        previous: PreviousGame::of_rematch(last),
        ..players
    };
    if let Some((handicap, array)) = handicap.zip(array_of(last)) {
        return Game::at_handicap(handicap.swapped(), array, details, control);
    }
    let start = *last.history().start();
    let is_array = StartNumber::behind(start.board()).is_some();
    let start = if is_array { start.with_sides_exchanged() } else { start };
    Game::new(History::new(start), details, control)
}

/// Who plays, and what they chose for themselves.
fn players_of(game: &Game) -> Details {
    Details {
        names: game.details.names.clone(),
        seats: game.details.seats,
        guarded: game.chosen_guard(),
        touch_move: game.details.touch_move,
        ..Details::default()
    }
}

fn array_of(game: &Game) -> Option<Position> {
    game.details.fair.unwrap_or_default().array_behind(game.history().start())
}
