//! All the legal moves of a position.
//!
//! A move is legal if, played on a copy, it leaves the king unattacked. The judge does just that.
//! Here the copy is skipped wherever the answer is certain: only a check or a pin can make an
//! ordinary move expose the king, and both can be worked out once for the whole position.

use super::lines::{between, line_through};
use super::pieces::{Bishop, King, Knight, Movement, Pawn, Queen, Rook};
use super::{Move, Position, Role, Square, SquareSet};

/// Some of the legal moves of one piece.
#[derive(Clone, Copy)]
pub(super) struct MoveSet {
    role: Role,
    from: Square,
    targets: SquareSet,
    promotes: bool,
}

/// What the safety of the king leaves to the other men.
struct MoveMasks {
    /// Where they may go: anywhere but onto a friend, or only where a check is answered.
    allowed: SquareSet,
    /// Those that must stay on their line to the king.
    pinned: SquareSet,
    /// The pawns whose moves are wanted.
    pawns: SquareSet,
}

impl MoveSet {
    #[inline(always)]
    fn len(self) -> u32 {
        self.targets.len() * if self.promotes { Role::PROMOTIONS.len() as u32 } else { 1 }
    }

    #[inline(always)]
    pub(super) fn for_each(self, mut visit: impl FnMut(Move)) {
        for to in self.targets {
            if self.promotes {
                for role in Role::PROMOTIONS {
                    visit(Move { from: self.from, to, promotion: Some(role) });
                }
            } else {
                visit(Move::new(self.from, to));
            }
        }
    }
}

impl Position {
    pub fn legal_moves(&self) -> Vec<Move> {
        let mut list = Vec::with_capacity(64);
        self.visit_legal_moves(&mut |moves| moves.for_each(|legal| list.push(legal)));
        list
    }

    /// Visits the legal moves that end on the given squares, each with the role that moves.
    #[inline]
    pub fn each_move_onto(&self, squares: SquareSet, mut visit: impl FnMut(Role, Move)) {
        let mut masks = self.masks(squares);
        masks.pawns =
            masks.pawns & Pawn::origins(masks.allowed, self.turn(), self.board().occupied());
        self.generate(&masks, squares, &mut |moves| {
            moves.for_each(|legal| visit(moves.role, legal))
        });
    }

    pub fn count_legal_moves(&self) -> u32 {
        let (us, mut masks) = (self.turn(), self.masks(SquareSet::ALL));
        // Pawns that are not pinned and cannot promote are counted all at once.
        let plain = masks.pawns - masks.pinned - SquareSet::rank((!us).pawn_rank());
        let mut count = Pawn::count_moves(plain, us, self.board().occupied(), masks.allowed);
        masks.pawns -= plain;
        self.generate(&masks, SquareSet::ALL, &mut |moves| count += moves.len());
        count
    }

    /// Where the piece on `from` may go. Castling counts as going to the rook.
    pub fn destinations(&self, from: Square) -> SquareSet {
        let mut targets = SquareSet::EMPTY;
        self.visit_legal_moves(&mut |moves| {
            if moves.from == from {
                targets |= moves.targets;
            }
        });
        targets
    }

    /// Takes a `dyn` visitor so that all its callers share one copy of the generator.
    pub(super) fn visit_legal_moves(&self, mut visit: &mut dyn FnMut(MoveSet)) {
        self.generate(&self.masks(SquareSet::ALL), SquareSet::ALL, &mut visit);
    }

    #[inline(always)]
    fn generate(&self, masks: &MoveMasks, onto: SquareSet, visit: &mut impl FnMut(MoveSet)) {
        self.moves_of::<Pawn>(masks, visit);
        self.moves_of::<Knight>(masks, visit);
        self.moves_of::<Bishop>(masks, visit);
        self.moves_of::<Rook>(masks, visit);
        self.moves_of::<Queen>(masks, visit);
        if let Some(from) = self.king(self.turn()) {
            let targets = self.king_targets(from, onto);
            visit(MoveSet { role: Role::King, from, targets, promotes: false });
        }
        if let Some(skipped) = self.setup().en_passant.filter(|&skipped| onto.contains(skipped)) {
            for from in self.en_passant_takers(skipped) {
                visit(MoveSet {
                    role: Role::Pawn,
                    from,
                    targets: SquareSet::of(skipped),
                    promotes: false,
                });
            }
        }
    }

    #[inline(always)]
    fn moves_of<P: Movement>(&self, masks: &MoveMasks, visit: &mut impl FnMut(MoveSet)) {
        let (us, is_pawn) = (self.turn(), matches!(P::ROLE, Role::Pawn));
        let men = if is_pawn { masks.pawns } else { self.board().pieces(P::ROLE.of(us)) };
        // Most often none is pinned, and the question need not be asked of each.
        if !men.meets(masks.pinned) {
            for from in men {
                visit(self.moves_within::<P>(from, masks.allowed));
            }
            return;
        }
        for from in men {
            let line = match self.king(us) {
                Some(king) if masks.pinned.contains(from) => line_through(king, from),
                _ => SquareSet::ALL,
            };
            visit(self.moves_within::<P>(from, masks.allowed & line));
        }
    }

    #[inline(always)]
    fn moves_within<P: Movement>(&self, from: Square, allowed: SquareSet) -> MoveSet {
        let targets = P::reach(from, self.turn(), self.board().occupied()) & allowed;
        let arrives = matches!(P::ROLE, Role::Pawn) && targets.meets(SquareSet::END_RANKS);
        MoveSet {
            role: P::ROLE,
            from,
            targets,
            promotes: arrives && self.variant().has_promotion(),
        }
    }

    #[inline(always)]
    fn king_targets(&self, king: Square, onto: SquareSet) -> SquareSet {
        let (us, board) = (self.turn(), self.board());
        // The king is lifted first, or it would seem to shield the square behind it.
        let others = board.occupied() - SquareSet::of(king);
        let mut steps = (King::reach(king, us, others) & onto) - board.side(us);
        for to in steps {
            if !board.attackers_among(to, !us, others).is_empty() {
                steps -= SquareSet::of(to);
            }
        }
        steps
            | (self.castling_rooks(us) & onto).filter(|rook| {
                !between(king, rook).meets(others) && self.castling_fault(king, rook).is_none()
            })
    }

    #[inline(always)]
    fn masks(&self, onto: SquareSet) -> MoveMasks {
        let (us, board) = (self.turn(), self.board());
        let (allowed, pawns) = (onto - board.side(us), board.pieces(Role::Pawn.of(us)));
        let mut masks = MoveMasks { allowed, pinned: SquareSet::EMPTY, pawns };
        let Some(king) = self.king(us) else {
            let is_over = self.winning_pawn().is_some();
            return MoveMasks {
                allowed: if is_over { SquareSet::EMPTY } else { allowed },
                ..masks
            };
        };
        // In a double check the two sets of answers never overlap, which leaves only the king.
        for checker in board.leapers_attacking(king, !us) {
            masks.allowed = masks.allowed & SquareSet::of(checker);
        }
        let (straight, diagonal) = board.sliders_facing(king, !us);
        for slider in straight | diagonal {
            let path = between(king, slider);
            let shield = path & board.occupied();
            if shield.is_empty() {
                masks.allowed = masks.allowed & (path | SquareSet::of(slider));
            } else if !shield.has_several() {
                masks.pinned |= shield;
            }
        }
        masks
    }
}
