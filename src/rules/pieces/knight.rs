use super::{Movement, leap_table};
use crate::rules::{Color, Role, Square, SquareSet};

/// Jumps two squares one way and one square across (Article 3.6).
pub struct Knight;

static JUMPS: [SquareSet; 64] =
    leap_table([(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)]);

impl Movement for Knight {
    const ROLE: Role = Role::Knight;

    #[inline(always)]
    fn reach(from: Square, _: Color, _: SquareSet) -> SquareSet {
        JUMPS[from.index()]
    }
}
