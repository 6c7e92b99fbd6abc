//! Files, ranks and the squares where they cross.

use std::array::from_fn;

use super::Color;

/// A column of the board, counted from the a-file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct File(u8);

/// A row of the board, counted from White's side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rank(u8);

/// One of the 64 squares: a1 is 0, b1 is 1, h8 is 63.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize,
)]
pub struct Square(u8);

impl File {
    pub const A: File = File(0);
    pub const C: File = File(2);
    pub const D: File = File(3);
    pub const E: File = File(4);
    pub const F: File = File(5);
    pub const G: File = File(6);
    pub const H: File = File(7);

    pub fn new(index: u8) -> Option<File> {
        (index < 8).then_some(File(index))
    }

    pub fn all() -> impl DoubleEndedIterator<Item = File> {
        (0..8).map(File)
    }

    #[inline(always)]
    pub const fn index(self) -> u8 {
        self.0
    }
}

impl Rank {
    pub const FIRST: Rank = Rank(0);
    pub const SECOND: Rank = Rank(1);
    pub const THIRD: Rank = Rank(2);
    pub const SIXTH: Rank = Rank(5);
    pub const SEVENTH: Rank = Rank(6);
    pub const EIGHTH: Rank = Rank(7);

    pub fn new(index: u8) -> Option<Rank> {
        (index < 8).then_some(Rank(index))
    }

    pub fn all() -> impl DoubleEndedIterator<Item = Rank> {
        (0..8).map(Rank)
    }

    #[inline(always)]
    pub const fn index(self) -> u8 {
        self.0
    }
}

impl Square {
    #[inline(always)]
    pub const fn new(file: File, rank: Rank) -> Square {
        Square(rank.0 * 8 + file.0)
    }

    /// Counts on from a1 again after h8, so every number is a square.
    #[inline(always)]
    pub const fn wrapping(index: u32) -> Square {
        Square((index % 64) as u8)
    }

    /// The remainder changes nothing, but lets the compiler drop bounds checks on tables.
    #[inline(always)]
    pub const fn index(self) -> usize {
        (self.0 % 64) as usize
    }

    #[inline(always)]
    pub const fn file(self) -> File {
        File(self.0 % 8)
    }

    #[inline(always)]
    pub const fn rank(self) -> Rank {
        Rank(self.0 / 8)
    }

    /// The square so many files to the right and ranks up, as White sees it.
    pub const fn offset(self, files: i8, ranks: i8) -> Option<Square> {
        let file = self.file().0 as i8 + files;
        let rank = self.rank().0 as i8 + ranks;
        match (file, rank) {
            (0..8, 0..8) => Some(Square::new(File(file as u8), Rank(rank as u8))),
            _ => None,
        }
    }

    /// The files and ranks that [`Square::offset`] needs to reach `other`.
    pub fn offset_to(self, other: Square) -> (i8, i8) {
        (other.file().0 as i8 - self.file().0 as i8, other.rank().0 as i8 - self.rank().0 as i8)
    }

    /// The board as `viewer` sees it: the far row first, each row from left to right.
    pub fn rows(viewer: Color) -> [[Square; 8]; 8] {
        let corner = viewer.pick(56, 7);
        from_fn(|row| from_fn(|column| Square((row * 8 + column) as u8 ^ corner)))
    }

    /// The column and row of this square in [`Square::rows`].
    pub fn seen_by(self, viewer: Color) -> (i8, i8) {
        let place = (self.0 ^ viewer.pick(56, 7)) as i8;
        (place % 8, place / 8)
    }

    /// How many king's steps away `other` is.
    pub fn distance(self, other: Square) -> u8 {
        let (files, ranks) = self.offset_to(other);
        files.unsigned_abs().max(ranks.unsigned_abs())
    }
}
