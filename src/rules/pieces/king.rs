use super::{Movement, leap_table};
use crate::rules::{Color, Role, Square, SquareSet};

/// Steps to any adjoining square (Article 3.8.1).
pub struct King;

static STEPS: [SquareSet; 64] =
    leap_table([(0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1)]);

impl Movement for King {
    const ROLE: Role = Role::King;

    #[inline(always)]
    fn reach(from: Square, _: Color, _: SquareSet) -> SquareSet {
        STEPS[from.index()]
    }
}
