//! Games without kings, in which beginners learn the men a few at a time.
//!
//! They all share one set of rules, and differ only in where the men start.

use super::{Board, Color, File, Position, Role, Setup, Square, SquareSet, Variant};

/// The starts that have a name. The editor can set up any other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum MiniGame {
    Pawns,
    QueenPawns,
    RookPawns,
    BishopPawns,
    KnightsPawns,
}

/// How a mini-game was won.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Victory {
    pub winner: Color,
    pub by: WonBy,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WonBy {
    /// A pawn has reached the last rank, where nothing can take it.
    SafePawn(Square),
    /// It could have been taken there, and was not.
    SparedPawn(Square),
    TakingAll,
    LeavingNoMove,
}

impl MiniGame {
    pub const ALL: [MiniGame; 5] = [
        MiniGame::Pawns,
        MiniGame::QueenPawns,
        MiniGame::RookPawns,
        MiniGame::BishopPawns,
        MiniGame::KnightsPawns,
    ];

    /// What follows `new` in the command that starts it.
    pub fn code(self) -> &'static str {
        match self {
            MiniGame::Pawns => "pawns",
            MiniGame::QueenPawns => "queen-pawns",
            MiniGame::RookPawns => "rook-pawns",
            MiniGame::BishopPawns => "bishop-pawns",
            MiniGame::KnightsPawns => "knights-pawns",
        }
    }

    /// The mini-game that starts from this position.
    pub fn starting_from(position: &Position) -> Option<MiniGame> {
        MiniGame::ALL.into_iter().find(|game| game.start() == *position)
    }

    /// White's men face a row of pawns. All stand where they do in chess.
    pub fn start(self) -> Position {
        let (role, files, black_files) = match self {
            MiniGame::Pawns => (Role::Pawn, &[0, 1, 2, 3, 4, 5, 6, 7][..], 0..8),
            MiniGame::QueenPawns => (Role::Queen, &[3][..], 0..8),
            MiniGame::RookPawns => (Role::Rook, &[7][..], 0..5),
            MiniGame::BishopPawns => (Role::Bishop, &[2][..], 0..3),
            MiniGame::KnightsPawns => (Role::Knight, &[1, 6][..], 2..6),
        };
        let (white, black, mut board) = (Color::White, Color::Black, Board::default());
        let rank = if role == Role::Pawn { white.pawn_rank() } else { white.back_rank() };
        for file in files.iter().copied().filter_map(File::new) {
            board.put(Square::new(file, rank), role.of(white));
        }
        for file in black_files.filter_map(File::new) {
            board.put(Square::new(file, black.pawn_rank()), Role::Pawn.of(black));
        }
        Position::from_checked(Setup::new(board, Variant::Mini))
    }
}

impl Position {
    /// For what only a mini-game has. What it lacks is asked of its [`Variant`].
    pub fn is_mini_game(&self) -> bool {
        self.variant() == Variant::Mini
    }

    /// `None` in chess, and while a mini-game goes on.
    pub fn victory(&self) -> Option<Victory> {
        let (us, them) = (self.turn(), !self.turn());
        let (winner, by) = match self.winning_pawn() {
            Some(pawn) if self.board().side(us).contains(pawn) => (us, WonBy::SparedPawn(pawn)),
            Some(pawn) => (them, WonBy::SafePawn(pawn)),
            None if !self.is_mini_game() || self.count_legal_moves() > 0 => return None,
            None if self.board().side(us).is_empty() => (them, WonBy::TakingAll),
            None => (them, WonBy::LeavingNoMove),
        };
        Some(Victory { winner, by })
    }

    /// The pawn that has just reached the last rank, and wins unless this move takes it.
    pub fn pawn_to_take(&self) -> Option<Square> {
        self.arrived_pawn(!self.turn()).filter(|_| self.winning_pawn().is_none())
    }

    /// Once there is one, the game is over and no move is legal.
    #[cold]
    pub(super) fn winning_pawn(&self) -> Option<Square> {
        let us = self.turn();
        let is_safe = |&pawn: &Square| !self.board().square_attacked(pawn, us);
        self.arrived_pawn(us).or_else(|| self.arrived_pawn(!us).filter(is_safe))
    }

    /// Only in a mini-game does a pawn stay one on the last rank.
    fn arrived_pawn(&self, color: Color) -> Option<Square> {
        (self.board().pieces(Role::Pawn.of(color)) & SquareSet::END_RANKS).first()
    }
}
