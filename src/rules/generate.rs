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
pub(super) struct Moves {
    role: Role,
    from: Square,
    targets: SquareSet,
    promotes: bool,
}

/// What the safety of the king leaves to the other men.
struct Limits {
    king: Square,
    /// Where they may go: anywhere but onto a friend, or only where a check is answered.
    allowed: SquareSet,
    /// Those that must stay on their line to the king.
    pinned: SquareSet,
    /// The pawns whose moves are wanted.
    pawns: SquareSet,
}

impl Moves {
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
        let mut limits = self.limits(squares);
        limits.pawns =
            limits.pawns & Pawn::origins(limits.allowed, self.turn(), self.board().occupied());
        self.generate(&limits, squares, &mut |moves| {
            moves.for_each(|legal| visit(moves.role, legal))
        });
    }

    pub fn count_legal_moves(&self) -> u32 {
        let (us, mut limits) = (self.turn(), self.limits(SquareSet::ALL));
        // Pawns that are not pinned and cannot promote are counted all at once.
        let plain = limits.pawns - limits.pinned - SquareSet::rank((!us).pawn_rank());
        let mut count = Pawn::count_moves(plain, us, self.board().occupied(), limits.allowed);
        limits.pawns -= plain;
        self.generate(&limits, SquareSet::ALL, &mut |moves| count += moves.len());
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
    pub(super) fn visit_legal_moves(&self, mut visit: &mut dyn FnMut(Moves)) {
        self.generate(&self.limits(SquareSet::ALL), SquareSet::ALL, &mut visit);
    }

    #[inline(always)]
    fn generate(&self, limits: &Limits, onto: SquareSet, visit: &mut impl FnMut(Moves)) {
        self.moves_of::<Pawn>(limits, visit);
        self.moves_of::<Knight>(limits, visit);
        self.moves_of::<Bishop>(limits, visit);
        self.moves_of::<Rook>(limits, visit);
        self.moves_of::<Queen>(limits, visit);
        visit(Moves {
            role: Role::King,
            from: limits.king,
            targets: self.king_targets(limits.king, onto),
            promotes: false,
        });
        if let Some(skipped) = self.setup().en_passant.filter(|&skipped| onto.contains(skipped)) {
            for from in self.en_passant_takers(skipped) {
                visit(Moves {
                    role: Role::Pawn,
                    from,
                    targets: SquareSet::of(skipped),
                    promotes: false,
                });
            }
        }
    }

    #[inline(always)]
    fn moves_of<P: Movement>(&self, limits: &Limits, visit: &mut impl FnMut(Moves)) {
        let (us, board) = (self.turn(), self.board());
        let is_pawn = matches!(P::ROLE, Role::Pawn);
        for from in if is_pawn { limits.pawns } else { board.pieces(P::ROLE.of(us)) } {
            let mut targets = P::reach(from, us, board.occupied()) & limits.allowed;
            if limits.pinned.contains(from) {
                targets = targets & line_through(limits.king, from);
            }
            let promotes = is_pawn && targets.meets(SquareSet::END_RANKS);
            visit(Moves { role: P::ROLE, from, targets, promotes });
        }
    }

    #[inline(always)]
    fn king_targets(&self, king: Square, onto: SquareSet) -> SquareSet {
        let (us, board) = (self.turn(), self.board());
        // The king is lifted first, or it would seem to shield the square behind it.
        let others = board.occupied() - SquareSet::of(king);
        let steps = ((King::reach(king, us, others) & onto) - board.side(us))
            .filter(|to| board.attackers_among(to, !us, others).is_empty());
        steps
            | (self.castling_rooks(us) & onto).filter(|rook| {
                !between(king, rook).meets(others) && self.castling_fault(king, rook).is_none()
            })
    }

    #[inline(always)]
    fn limits(&self, onto: SquareSet) -> Limits {
        let (us, board) = (self.turn(), self.board());
        let king = self.king(us);
        let (allowed, pawns) = (onto - board.side(us), board.pieces(Role::Pawn.of(us)));
        let mut limits = Limits { king, allowed, pinned: SquareSet::EMPTY, pawns };
        // In a double check the two sets of answers never overlap, which leaves only the king.
        for checker in board.leapers_attacking(king, !us) {
            limits.allowed = limits.allowed & SquareSet::of(checker);
        }
        let (straight, diagonal) = board.sliders_facing(king, !us);
        for slider in straight | diagonal {
            let path = between(king, slider);
            let shield = path & board.occupied();
            if shield.is_empty() {
                limits.allowed = limits.allowed & (path | SquareSet::of(slider));
            } else if !shield.has_several() {
                limits.pinned |= shield;
            }
        }
        limits
    }
}
