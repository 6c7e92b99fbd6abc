//! The distance to mate against a lone king, by retrograde analysis.
//!
//! Each placement of the attackers has one set of squares, on which the lone king is lost. So one
//! step works out 64 positions. Each layer of a table is built when it is first asked for.

use std::sync::OnceLock;

use crate::rules::{Color, Position, Role, Square, SquareSet};

/// No mate takes more moves. This is the longest one with a rook.
pub const MAX_MOVES: usize = 16;

/// The men beside the attacking king.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Army {
    Queen,
    Rook,
    TwoRooks,
}

#[derive(Clone, Copy)]
struct Placement {
    king: Square,
    men: SquareSet,
}

/// For each placement, where the lone king, with the move, is mated within some number of moves.
/// Only placements with their king on a1 to d4 are held. The others are their mirror images.
struct Layer(Vec<[SquareSet; 16]>);

impl Army {
    /// That of the side to move, if the other has only its king.
    pub(super) fn of(position: &Position) -> Option<Army> {
        let (board, kings) = (position.board(), position.board().role(Role::King));
        let men = board.occupied() - kings;
        let fits = |army: &Army| {
            men == board.pieces(army.role().of(position.turn())) && men.len() == army.size()
        };
        [Army::Queen, Army::Rook, Army::TwoRooks]
            .into_iter()
            .find(fits)
            .filter(|_| kings.len() == 2)
    }

    /// Whether the lone king, with the move, is mated within so many moves and can take no man.
    pub(super) fn mates_within(self, position: &Position, moves: usize) -> bool {
        let (us, men) = (position.turn(), position.board().role(self.role()));
        let Some((lone, king)) = position.king(us).zip(position.king(!us)) else { return false };
        let placement = Placement { king, men };
        men.len() == self.size()
            && self.layer(moves).is_some_and(|layer| layer.lost(placement).contains(lone))
    }

    fn role(self) -> Role {
        if self == Army::Queen { Role::Queen } else { Role::Rook }
    }

    fn size(self) -> u32 {
        if self == Army::TwoRooks { 2 } else { 1 }
    }

    /// Every way to place the men, in the order of [`index`].
    pub(super) fn formations(self) -> Vec<SquareSet> {
        let singles = || SquareSet::ALL.into_iter().map(SquareSet::of);
        let pairs = |(below, last)| singles().take(below).map(move |first| first | last);
        if self.size() == 1 {
            singles().collect()
        } else {
            singles().enumerate().flat_map(pairs).collect()
        }
    }

    /// `None` beyond [`MAX_MOVES`].
    fn layer(self, moves: usize) -> Option<&'static Layer> {
        static LAYERS: [[OnceLock<Layer>; 3]; MAX_MOVES + 1] =
            [const { [const { OnceLock::new() }; 3] }; _];
        Some(LAYERS.get(moves)?[self as usize].get_or_init(|| {
            let earlier = moves.checked_sub(1).and_then(|fewer| self.layer(fewer));
            let row = |men| {
                std::array::from_fn(|corner| {
                    let king = Square::wrapping((corner / 4 * 8 + corner % 4) as u32);
                    self.lost(Placement { king, men }, earlier)
                })
            };
            Layer(self.formations().into_iter().map(row).collect())
        }))
    }

    /// Where each move of the lone king lets the attackers get into the `earlier` layer.
    fn lost(self, placement: Placement, earlier: Option<&Layer>) -> SquareSet {
        let Placement { king, men } = placement;
        if men.contains(king) {
            return SquareSet::EMPTY;
        }
        let (occupied, steps) = (men | SquareSet::of(king), around(SquareSet::of(king)));
        let (mut attacked, mut won) = (steps, SquareSet::EMPTY);
        for from in men {
            let reach = self.role().of(Color::White).reach(from, occupied);
            attacked |= reach;
            let Some(earlier) = earlier else { continue };
            for to in reach - occupied {
                let men = (men - SquareSet::of(from)) | SquareSet::of(to);
                won |= earlier.0[index(men)][corner(king)];
            }
        }
        if let Some(earlier) = earlier {
            for king in steps - occupied {
                won |= earlier.lost(Placement { king, men });
            }
        }
        // To take a man is a way out too.
        let ways_out = !attacked - (won - occupied);
        let not_stalemate = attacked | around(!attacked);
        not_stalemate - around(ways_out) - occupied - steps
    }
}

impl Layer {
    #[inline(always)]
    fn lost(&self, Placement { king, men }: Placement) -> SquareSet {
        let (is_right, is_far) = (king.file().index() > 3, king.rank().index() > 3);
        let mirror = |squares: SquareSet| {
            let squares = if is_right { squares.mirrored_sideways() } else { squares };
            if is_far { squares.mirrored_lengthways() } else { squares }
        };
        mirror(self.0[index(mirror(men))][corner(king)])
    }
}

/// Numbers the sets of one square from 0 to 63, and those of two from 0 to 2015.
#[inline(always)]
fn index(men: SquareSet) -> usize {
    let mut squares = men.into_iter();
    let first = if let Some(first) = squares.next() { first.index() } else { 0 };
    if let Some(last) = squares.next() {
        last.index() * (last.index() - 1) / 2 + first
    } else {
        first
    }
}

/// Numbers a square by its place in its quarter of the board, counted from the corner.
#[inline(always)]
fn corner(square: Square) -> usize {
    let (file, rank) = (square.index() % 8, square.index() / 8);
    (if rank > 3 { 7 - rank } else { rank }) * 4 + if file > 3 { 7 - file } else { file }
}

/// The squares that are a king's step from any of these.
#[inline(always)]
fn around(squares: SquareSet) -> SquareSet {
    let row = squares | squares.sideways();
    squares.sideways() | row.forward(Color::White) | row.forward(Color::Black)
}
