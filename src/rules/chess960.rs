//! The 960 starting arrays, by their standard numbers. The usual array is one of them.

use super::{Board, Color, File, Position, Role, Setup, Square, SquareSet, Variant};

/// The number of a Chess960 starting array, from 0 to 959.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StartNumber(u16);

/// Which two of the five squares left by bishops and queen go to the knights.
const KNIGHT_SLOTS: [(usize, usize); 10] =
    [(0, 1), (0, 2), (0, 3), (0, 4), (1, 2), (1, 3), (1, 4), (2, 3), (2, 4), (3, 4)];

impl StartNumber {
    const COUNT: u16 = 960;
    const USUAL: StartNumber = StartNumber(518);

    pub fn new(number: u16) -> Option<StartNumber> {
        (number < StartNumber::COUNT).then_some(StartNumber(number))
    }

    /// The array that a random value picks. The rules have no dice of their own.
    pub fn drawn_by(random: u64) -> StartNumber {
        StartNumber((random % u64::from(StartNumber::COUNT)) as u16)
    }

    /// The number of the array that stands on a board, if it is one.
    pub fn of(board: &Board) -> Option<StartNumber> {
        if board.occupied() != StartNumber::USUAL.board().occupied() {
            return None;
        }
        (0..StartNumber::COUNT).map(StartNumber).find(|number| number.board() == *board)
    }

    /// The array that stands on a board, though one side may be giving odds.
    pub fn behind(board: &Board) -> Option<StartNumber> {
        let usual = StartNumber::USUAL.board();
        let whole = Color::ALL.into_iter().find(|&color| board.side(color) == usual.side(color))?;
        let holds = |array: Board| {
            board
                .occupied()
                .into_iter()
                .all(|square| board.piece_at(square) == array.piece_at(square))
        };
        let fits = |number: &StartNumber| {
            let rank = File::all().map(|file| board.role_at(Square::new(file, whole.back_rank())));
            rank.eq(number.back_rank().map(Some)) && holds(number.board())
        };
        (0..StartNumber::COUNT).map(StartNumber).find(fits)
    }

    pub fn get(self) -> u16 {
        self.0
    }

    fn back_rank(self) -> [Role; 8] {
        let number = usize::from(self.0);
        let mut rank = [None; 8];
        rank[number % 4 * 2 + 1] = Some(Role::Bishop);
        rank[number / 4 % 4 * 2] = Some(Role::Bishop);
        let (left_knight, right_knight) = KNIGHT_SLOTS[number / 96];
        let free_slots = [
            (number / 16 % 6, Role::Queen),
            (right_knight, Role::Knight),
            (left_knight, Role::Knight),
            (1, Role::King),
        ];
        for (slot, role) in free_slots {
            if let Some(free) = rank.iter_mut().filter(|square| square.is_none()).nth(slot) {
                *free = Some(role);
            }
        }
        rank.map(|role| role.unwrap_or(Role::Rook))
    }

    fn board(self) -> Board {
        let mut board = Board::default();
        for (file, role) in File::all().zip(self.back_rank()) {
            for color in Color::ALL {
                board.put(Square::new(file, color.back_rank()), role.of(color));
                board.put(Square::new(file, color.pawn_rank()), Role::Pawn.of(color));
            }
        }
        board
    }

    fn position(self, variant: Variant) -> Position {
        let board = self.board();
        let castling = board.role(Role::Rook) & SquareSet::END_RANKS;
        Position::from_checked(Setup { castling, ..Setup::new(board, variant) })
    }
}

impl Position {
    pub fn standard() -> Position {
        StartNumber::USUAL.position(Variant::Standard)
    }

    pub fn chess960(number: StartNumber) -> Position {
        number.position(Variant::Chess960)
    }
}
