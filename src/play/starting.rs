//! Bringing a game to the board.

use std::sync::Arc;

use super::{Arbiter, Event, Feedback, Message, NewGame, Notice, status};
use crate::game::{Game, GameId, TreePath};

impl Arbiter {
    pub fn start(&mut self, settings: NewGame) -> Feedback {
        let mut game = settings.game(self.dice.u64(..));
        self.match_player(&mut game.details);
        self.import(game)
    }

    /// Opens a game that has no identity until it gets one here.
    pub fn import(&mut self, mut game: Game) -> Feedback {
        game.details.id = GameId::drawn_by(self.dice.u64(..));
        self.open(game)
    }

    /// As [`Arbiter::open`], to be read from its beginning. What is said is about that position.
    pub fn open_at_start(&mut self, game: impl Into<Arc<Game>>) -> Feedback {
        let game: Arc<Game> = game.into();
        let (plies, start) = (game.history().plies().len(), *game.history().start());
        let opening = self.open(game);
        if plies == 0 {
            return opening;
        }
        self.show(TreePath::default());
        Feedback::new(Event::GameOpened, Notice::Opened { moves: plies.div_ceil(2) })
            .and(Message::Viewing(None))
            .and(Notice::ToMove { side: start.turn(), is_check: start.is_check() })
    }

    /// Continues a game from storage or from a link. The guard may not have been answered yet, so
    /// it checks the last move again, unless that has been sent.
    pub fn open(&mut self, game: impl Into<Arc<Game>>) -> Feedback {
        self.take_up(game.into());
        let is_sent = self.game.friend().is_some() && !self.game.has_news();
        if self.game.outcome().is_none() && !is_sent {
            self.consultation.check_last_move(&self.game);
        }
        Feedback::of_all(Event::GameOpened, status::on_opening(&self.game))
    }

    /// For players who come back to the game after doing something else.
    pub fn reminder(&self) -> Feedback {
        if self.cursor.hides_result() {
            return Feedback::new(Event::GameOpened, self.viewing());
        }
        Feedback::of_all(Event::GameOpened, status::in_brief(&self.game))
    }

    fn take_up(&mut self, game: Arc<Game>) {
        let last = std::mem::replace(&mut self.game, game);
        self.cursor.proof.take_if(|_| last.details.family() != self.game.details.family());
        self.bottom = self.game.own_side().unwrap_or(self.bottom);
        self.tidy();
    }

    /// Keeps up with the same game as it is played elsewhere. If only the clock has moved on,
    /// there is nothing to say and the players are not disturbed.
    pub fn follow(&mut self, game: Arc<Game>) -> Option<Feedback> {
        let plies = |game: &Game| game.history().plies().len();
        let state = |game: &Game| {
            (plies(game), *game.position(), game.offer(), game.outcome(), game.is_clock_running())
        };
        if state(&game) != state(&self.game) {
            let has_moved = plies(&game) == plies(&self.game) + 1;
            let news = if has_moved { status::after_move(&game) } else { status::in_brief(&game) };
            self.take_up(game);
            // The computer is not to punish a blunder before the player has been warned of it.
            if self.game.is_computers_turn() {
                self.consultation.check_last_move(&self.game);
            }
            return Some(Feedback::of_all(Event::Followed, news));
        }
        self.game = game;
        // The variation on show may have gone.
        let is_looking_at_game = self.cursor.is_looking_back() && !self.cursor.is_exercising();
        if is_looking_at_game && self.show(self.path()).is_none() {
            self.tidy();
        }
        None
    }
}
