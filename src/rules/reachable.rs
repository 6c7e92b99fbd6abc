//! Signs that no game could have led to a position. Finding none is no proof that one could.

use super::{Board, Color, Position, Role, SquareSet};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreachable {
    TooManyPawns(Color),
    /// More extra pieces than there are pawns missing to have become them.
    TooManyPieces(Color),
    /// The pawns have changed files more often than the opponent has lost men.
    TooFewCaptures(Color),
    ImpossibleCheck(SquareSet),
}

impl Position {
    pub fn unreachable(&self) -> Option<Unreachable> {
        let (board, checkers) = (self.board(), self.checkers());
        // One move gives two checks only by uncovering a piece that slides.
        let leapers = checkers & (board.role(Role::Pawn) | board.role(Role::Knight));
        if checkers.len() > 2 || leapers.has_several() {
            return Some(Unreachable::ImpossibleCheck(checkers));
        }
        Color::ALL.into_iter().find_map(|color| fault_in_army(board, color))
    }
}

fn fault_in_army(board: &Board, color: Color) -> Option<Unreachable> {
    let men = |role: Role| board.pieces(role.of(color));
    let (pawns, bishops) = (men(Role::Pawn), men(Role::Bishop));
    let allowances = [
        (men(Role::Queen), 1),
        (men(Role::Rook), 2),
        (men(Role::Knight), 2),
        (bishops & SquareSet::LIGHT, 1),
        (bishops - SquareSet::LIGHT, 1),
    ];
    let promoted: u32 =
        allowances.iter().map(|(men, usual)| men.len().saturating_sub(*usual)).sum();
    if pawns.len() > 8 {
        Some(Unreachable::TooManyPawns(color))
    } else if pawns.len() + promoted > 8 {
        Some(Unreachable::TooManyPieces(color))
    } else {
        (least_captures(pawns) + board.side(!color).len() > 16)
            .then_some(Unreachable::TooFewCaptures(color))
    }
}

/// Each pawn started on a file of its own. This tries every choice of those files.
fn least_captures(pawns: SquareSet) -> u32 {
    let on_file =
        |file| pawns.into_iter().map(|pawn| pawn.file().index()).filter(move |&its| its == file);
    let captures = |homes: u8| {
        let homes = (0..8).filter(|file| homes >> file & 1 == 1);
        homes
            .zip((0..8).flat_map(on_file))
            .map(|(home, file): (u8, u8)| u32::from(home.abs_diff(file)))
            .sum()
    };
    (0..=u8::MAX).filter(|homes| homes.count_ones() == pawns.len()).map(captures).min().unwrap_or(0)
}
