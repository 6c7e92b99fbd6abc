//! The board as plain data, so that a front end can draw it without knowing any chess.

use super::Arbiter;
use crate::rules::{Board, ByColor, Color, Role, Square, SquareSet};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct BoardView {
    pub board: Board,
    /// The pieces that can be picked up.
    pub movable: SquareSet,
    pub selected: Option<Square>,
    /// Where the selected piece may go.
    pub legal: SquareSet,
    /// The movable pieces on which a click puts the selected one down, as in castling.
    pub landings: SquareSet,
    pub last_move: SquareSet,
    pub check: Option<Square>,
    pub stars: SquareSet,
}

/// What a side has captured, and how many pawns' worth it is ahead.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    counts: [u8; 6],
    pub lead: u32,
}

impl Tally {
    /// The most valuable first.
    pub fn captured(self) -> impl Iterator<Item = (Role, u8)> {
        Role::ALL
            .into_iter()
            .map(move |role| (role, self.counts[role as usize]))
            .filter(|&(_, count)| count > 0)
    }
}

impl Arbiter {
    pub fn board_view(&self) -> BoardView {
        let turn = self.turn();
        let start = match &self.cursor.retry {
            Some(retry) => Some(retry.position()),
            None => (turn.bar.is_none() && self.warning().is_none()).then(|| turn.position()),
        };
        let view = self.entry.board_view(turn.line, start);
        let free = turn.touched().map_or(SquareSet::ALL, SquareSet::of);
        BoardView { movable: view.movable & free, ..view }
    }

    pub fn tallies(&self) -> ByColor<Tally> {
        let mut tallies = ByColor::<Tally>::default();
        // Only a move that resets the fifty-move count can be a capture.
        let steps = self.shown_line().steps();
        for (before, ply) in steps.filter(|(_, ply)| ply.after.halfmove_clock() == 0) {
            if let Some((role, _)) = before.facts(ply.played).captured {
                tallies[before.turn()].counts[role as usize] += 1;
            }
        }
        let lead = |board: &Board, color: Color| board.material(color) - board.material(!color);
        let (board, start) = (self.shown_position().board(), self.game.history().start().board());
        for color in Color::ALL {
            // What a handicap gives has not been won.
            let given = self.game.details.fair.map_or(0, |_| lead(start, color));
            tallies[color].lead = (lead(board, color) - given).max(0).unsigned_abs();
        }
        tallies
    }
}
