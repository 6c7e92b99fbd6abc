//! Touch-move (Article 4): a piece that has been touched must move, if it can.

use super::feedback::Attempt;
use super::{Arbiter, Feedback, Mark, Notice, turn};
use crate::game::{Game, Outcome};
use crate::rules::Square;

impl Arbiter {
    /// The piece that has to move. A variation is free of it.
    pub(super) fn touched(&self) -> Option<Square> {
        self.game.touched().filter(|_| !turn::is_exploring(&self.game, &self.cursor))
    }

    /// Refuses if another piece has to move. Otherwise this one now has to, if the game has the
    /// rule and the piece has a move.
    pub(super) fn lay_hand_on(&mut self, square: Square) -> Attempt<()> {
        if self.shown_position().own_role(square).is_err() {
            return Ok(());
        }
        self.ensure_may_move(square)?;
        if self.game.details.touch_move && !turn::is_exploring(&self.game, &self.cursor) {
            let was_free = self.touched().is_none();
            self.game_mut().touch(square);
            // The touch declines the opponent's offer of a draw (Article 9.1.2.1).
            let is_offered = self.game.offer() == Some(!self.game.position().turn());
            if was_free && self.touched().is_some() && is_offered {
                self.act(Game::withdraw_offer)?;
            }
        }
        Ok(())
    }

    pub(super) fn ensure_may_move(&self, from: Square) -> Attempt<()> {
        if self.touched() == Some(from) { Ok(()) } else { self.ensure_untouched() }
    }

    /// Redo acts on the game, even while an earlier position is on show.
    pub(super) fn ensure_may_redo(&self) -> Attempt<()> {
        let Some(square) = self.game.touched() else { return Ok(()) };
        let (mut moves, ending) = self.game.redoable();
        let is_barred = match moves.next() {
            Some(undone) => undone.ply.played.from != square,
            None => matches!(ending, Some(Outcome::Agreed | Outcome::Claimed(_))),
        };
        if is_barred { Err(self.must_move(square)) } else { Ok(()) }
    }

    pub(super) fn ensure_untouched(&self) -> Attempt<()> {
        self.touched().map_or(Ok(()), |square| Err(self.must_move(square)))
    }

    fn must_move(&self, square: Square) -> Feedback {
        let piece = self.game.position().board().role_at(square);
        Feedback::refusal(Notice::MustMove(piece, square)).marked(vec![Mark::Ring(square)])
    }

    /// To put a touched piece down does not free the player.
    pub(super) fn put_back(&self) -> Feedback {
        let reminder = self.ensure_untouched().err().unwrap_or_default();
        let feedback = Feedback::note(Notice::PutBack).marked(reminder.marks);
        reminder.messages.into_iter().fold(feedback, Feedback::and)
    }
}
