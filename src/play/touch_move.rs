//! What a touched piece means for the game, beyond the move that is entered.

use super::Notice;
use super::entry::must_move;
use super::feedback::Refusable;
use crate::game::{Game, Outcome};
use crate::rules::Square;

/// The touch declines the opponent's offer of a draw (Article 9.1.2.1), which is then to be said.
pub fn touch(game: &mut Game, square: Square) -> Option<Notice> {
    game.touch(square);
    let by = game.position().turn();
    let declines = game.offer() == Some(!by) && game.withdraw_offer().is_ok();
    declines.then_some(Notice::DrawDeclined { by })
}

/// Redo acts on the game, even while an earlier position is on show.
pub fn ensure_may_redo(game: &Game) -> Refusable<()> {
    let Some(square) = game.touched() else { return Ok(()) };
    let (mut moves, ending) = game.redoable();
    let is_barred = match moves.next() {
        Some(undone) => undone.ply.played.from != square,
        None => matches!(ending, Some(Outcome::Agreed | Outcome::Claimed(_))),
    };
    if is_barred { Err(must_move(game.position(), square)) } else { Ok(()) }
}
