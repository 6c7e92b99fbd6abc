//! Proves that locked men keep the two sides too far apart for a mate.

use super::regions::{self, Man, steps};
use crate::rules::{Color, Position, Role, Square, SquareSet, Variant};

/// Whether [`Position::walls_prevent_mate`] has anything to work with.
pub fn may_apply(position: &Position) -> bool {
    let (setup, board) = (position.setup(), position.board());
    let rammed = board.pieces(Role::Pawn.of(Color::White)).forward(Color::White);
    // Regions grow by single steps. Those miss a capture en passant that is open right now,
    // and a Chess960 king and rook that castle through each other.
    let has_leap = setup.en_passant.is_some()
        || (setup.variant == Variant::Chess960 && !setup.castling.is_empty());
    rammed.meets(board.role(Role::Pawn)) && !has_leap
}

impl Position {
    pub fn walls_prevent_mate(&self, winner: Color) -> bool {
        if !may_apply(self) {
            return false;
        }
        let mut men = regions::men(self.board());
        loop {
            let is_settled = !regions::grow(&mut men);
            // Regions only grow, so a mate that fits now fits for good.
            if Forces::gather(&men, winner).might_mate() {
                return false;
            }
            if is_settled {
                return true;
            }
        }
    }
}

/// All that could take part in a mate.
#[derive(Default)]
struct Forces {
    /// What the winner's men other than the king might attack.
    attacks: SquareSet,
    winning_king: SquareSet,
    losing_king: SquareSet,
    /// The region of each man that might stand in the losing king's way.
    blockers: Vec<SquareSet>,
}

impl Forces {
    fn gather(men: &[Man], winner: Color) -> Forces {
        let mut forces = Forces { blockers: Vec::with_capacity(16), ..Forces::default() };
        for man in men {
            match (man.piece.color == winner, man.piece.role) {
                (true, Role::King) => forces.winning_king = man.squares(),
                (true, _) => forces.attacks |= man.attacks,
                (false, Role::King) => forces.losing_king = man.squares(),
                (false, _) => forces.blockers.push(man.squares()),
            }
        }
        forces
    }

    fn might_mate(&self) -> bool {
        (self.losing_king & self.attacks).into_iter().any(|king| self.might_mate_on(king))
    }

    fn might_mate_on(&self, king: Square) -> bool {
        let around = |square| steps(Role::King.of(Color::White), SquareSet::of(square));
        let flights = around(king) - self.attacks;
        let posts = self.winning_king - around(king) - SquareSet::of(king);
        // From further away than two steps, the winner's king covers nothing.
        let near_posts = posts & steps(Role::King.of(Color::White), around(king));
        (!posts.is_empty() && self.might_fill(flights))
            || near_posts.into_iter().any(|post| self.might_fill(flights - around(post)))
    }

    /// Each blocker fills one square at most.
    fn might_fill(&self, flights: SquareSet) -> bool {
        let enough_for = |squares: SquareSet| {
            self.blockers.iter().filter(|region| region.meets(squares)).count()
                >= squares.len() as usize
        };
        enough_for(flights)
            && enough_for(flights & SquareSet::LIGHT)
            && enough_for(flights - SquareSet::LIGHT)
            && flights.into_iter().all(|flight| enough_for(SquareSet::of(flight)))
    }
}
