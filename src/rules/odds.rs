//! Giving odds: the stronger player starts without a man.

use super::{Board, Color, File, Position, Role, Setup, Square, SquareSet};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Odds {
    pub giver: Color,
    pub role: Role,
}

impl Position {
    /// By custom the pawn that goes is the f-pawn, and the piece is the one on the queen's side.
    pub fn with_odds(&self, Odds { giver, role }: Odds) -> Position {
        let mut setup = *self.setup();
        let among = if role == Role::Pawn { SquareSet::file(File::F) } else { SquareSet::ALL };
        if let Some(square) = (setup.board.pieces(role.of(giver)) & among).first() {
            setup.board.clear(square);
        }
        setup.validate().unwrap_or(*self)
    }

    /// Each side has what the other had. The turn stays.
    pub fn with_sides_exchanged(&self) -> Position {
        let across = |square: Square| Square::wrapping(square.index() as u32 ^ 56);
        let mut board = Board::default();
        for square in self.board().occupied() {
            if let Some(piece) = self.board().piece_at(square) {
                board.put(across(square), piece.role.of(!piece.color));
            }
        }
        let castling = self.setup().castling.into_iter().map(across).collect();
        Setup { board, castling, en_passant: None, ..*self.setup() }.validate().unwrap_or(*self)
    }
}
