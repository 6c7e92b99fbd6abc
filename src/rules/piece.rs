//! The two colours and the six kinds of piece.

use std::ops::{Index, IndexMut, Not};

use super::Rank;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub enum Color {
    White,
    Black,
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize,
)]
pub enum Role {
    Pawn,
    Knight,
    Bishop,
    Rook,
    Queen,
    King,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece {
    pub color: Color,
    pub role: Role,
}

/// One value for each side, indexed by [`Color`].
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize,
)]
pub struct ByColor<T>([T; 2]);

impl Color {
    pub const ALL: [Color; 2] = [Color::White, Color::Black];

    #[inline(always)]
    pub fn pick<T>(self, white: T, black: T) -> T {
        match self {
            Color::White => white,
            Color::Black => black,
        }
    }

    #[inline(always)]
    pub fn back_rank(self) -> Rank {
        self.pick(Rank::FIRST, Rank::EIGHTH)
    }

    #[inline(always)]
    pub fn pawn_rank(self) -> Rank {
        self.pick(Rank::SECOND, Rank::SEVENTH)
    }

    /// The rank that this side's pawns pass over in a double step.
    #[inline(always)]
    pub fn skipped_rank(self) -> Rank {
        self.pick(Rank::THIRD, Rank::SIXTH)
    }
}

impl Not for Color {
    type Output = Color;
    #[inline(always)]
    fn not(self) -> Color {
        self.pick(Color::Black, Color::White)
    }
}

impl Role {
    pub const ALL: [Role; 6] =
        [Role::King, Role::Queen, Role::Rook, Role::Bishop, Role::Knight, Role::Pawn];
    pub const BY_WORTH: [Role; 6] =
        [Role::Pawn, Role::Knight, Role::Bishop, Role::Rook, Role::Queen, Role::King];
    pub const PROMOTIONS: [Role; 4] = [Role::Queen, Role::Rook, Role::Bishop, Role::Knight];

    /// In pawns, as beginners learn it. The king is never traded.
    #[inline(always)]
    pub fn value(self) -> i32 {
        [1, 3, 3, 5, 9, 0][self as usize]
    }

    #[inline(always)]
    pub fn of(self, color: Color) -> Piece {
        Piece { color, role: self }
    }
}

impl<T> ByColor<T> {
    pub const fn new(white: T, black: T) -> ByColor<T> {
        ByColor([white, black])
    }

    /// Each side gets the other's value.
    pub fn swapped(self) -> ByColor<T> {
        let [white, black] = self.0;
        ByColor([black, white])
    }

    pub fn from_fn(mut value: impl FnMut(Color) -> T) -> ByColor<T> {
        ByColor::new(value(Color::White), value(Color::Black))
    }
}

impl<T> Index<Color> for ByColor<T> {
    type Output = T;
    #[inline(always)]
    fn index(&self, color: Color) -> &T {
        &self.0[color as usize]
    }
}

impl<T> IndexMut<Color> for ByColor<T> {
    #[inline(always)]
    fn index_mut(&mut self, color: Color) -> &mut T {
        &mut self.0[color as usize]
    }
}
