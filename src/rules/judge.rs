//! Judges one move, and finds the reason if it is illegal.

use super::lines::between;
use super::pieces::Pawn;
use super::{
    CastlingFault, Move, Position, Reason, Refusal, RightLost, Role, Square, SquareSet, Wing,
};

impl Position {
    /// The legal move that a player means by `tried`, or why there is none.
    pub fn judge(&self, tried: Move) -> Result<Move, Refusal> {
        let Move { from, to, promotion } = tried;
        let refusal = |reason| Refusal { from, to, reason };
        let role = self.own_role(from).map_err(refusal)?;
        if let Some(pawn) = self.winning_pawn() {
            return Err(refusal(Reason::MiniGameWon { pawn }));
        }
        if role == Role::King
            && promotion.is_none()
            && let Some(wing) = self.castling_meant(to)
        {
            return self.judge_castling(from, wing);
        }
        self.check_path(role, tried).map_err(refusal)?;
        self.check_king_safety(role, tried).map_err(refusal)?;
        self.check_promotion(role, tried).map_err(refusal)?;
        Ok(tried)
    }

    /// For the king of the side to move, which stands on `from`.
    pub fn judge_castling(&self, from: Square, wing: Wing) -> Result<Move, Refusal> {
        let refusal = |to, fault| Refusal { from, to, reason: Reason::Castling(wing, fault) };
        let Some(rook) = self.castling_rook(self.turn(), wing) else {
            return Err(refusal(from, CastlingFault::NoRight(RightLost::Unknown)));
        };
        match self.castling_fault(from, rook) {
            Some(fault) => Err(refusal(rook, fault)),
            None => Ok(Move::new(from, rook)),
        }
    }

    /// The kind of piece on `square`, if the side to move may pick it up.
    pub fn own_role(&self, square: Square) -> Result<Role, Reason> {
        let piece = self.board().piece_at(square).ok_or(Reason::NoPiece)?;
        if piece.color == self.turn() { Ok(piece.role) } else { Err(Reason::OpponentsPiece) }
    }

    fn check_path(&self, role: Role, tried: Move) -> Result<(), Reason> {
        let Move { from, to, .. } = tried;
        let (piece, occupied) = (role.of(self.turn()), self.board().occupied());
        if from == to {
            return Err(Reason::SameSquare);
        }
        if piece.reach(from, occupied).contains(to) {
            let is_own = self.board().side(self.turn()).contains(to);
            return if is_own { Err(Reason::OwnPiece) } else { Ok(()) };
        }
        let blocker = (between(from, to) & occupied).nearest_to(from).unwrap_or(to);
        let has_shape = piece.reach(from, SquareSet::EMPTY).contains(to);
        match role {
            Role::Pawn if has_shape => Err(Reason::PawnBlocked { blocker }),
            Role::Pawn => self.check_odd_pawn_move(tried),
            _ if has_shape => Err(Reason::Blocked { blocker }),
            _ => Err(Reason::WrongShape),
        }
    }

    /// A pawn move that is neither a step nor a plain capture. Only en passant is left.
    fn check_odd_pawn_move(&self, tried: Move) -> Result<(), Reason> {
        let us = self.turn();
        let (files, ranks) = tried.from.offset_to(tried.to);
        if Pawn::attacks(SquareSet::of(tried.from), us).contains(tried.to) {
            return self.check_en_passant(tried);
        }
        Err(match (files, ranks * us.pick(1, -1)) {
            (_, ..0) => Reason::PawnBackwards,
            (_, 0) => Reason::PawnSideways,
            (0, 2) => Reason::PawnLateDoubleStep,
            (0, _) => Reason::PawnTooFar,
            _ => Reason::WrongShape,
        })
    }

    fn check_en_passant(&self, tried: Move) -> Result<(), Reason> {
        let (them, pawn) = (!self.turn(), tried.passed_pawn());
        if self.is_en_passant(Role::Pawn, tried) {
            return Ok(());
        }
        if tried.to.rank() != them.skipped_rank()
            || !self.board().pieces(Role::Pawn.of(them)).contains(pawn)
        {
            return Err(Reason::PawnTakesNothing);
        }
        // A position forgets a double step that no pawn can legally answer, so try the capture
        // as if the step had just been made. A fault of safety holds whether it was or not.
        let mut supposed = *self.setup();
        supposed.en_passant = Some(tried.to);
        Position::unchecked(supposed).check_king_safety(Role::Pawn, tried)?;
        Err(Reason::EnPassantTooLate { pawn })
    }

    fn check_king_safety(&self, role: Role, tried: Move) -> Result<(), Reason> {
        let attackers = self.king_attackers_after(role, tried);
        let Some(attacker) = attackers.first() else { return Ok(()) };
        let checkers = self.checkers();
        if role == Role::King {
            return Err(self.king_step_fault(tried.to, attacker, attackers));
        }
        if checkers.has_several() {
            return Err(Reason::DoubleCheck { checkers });
        }
        if let Some(checker) = (attackers & checkers).first() {
            return Err(Reason::CheckIgnored { checker });
        }
        Err(if self.is_en_passant(role, tried) {
            Reason::EnPassantExposesKing { attacker }
        } else {
            Reason::Pinned { pinner: attacker }
        })
    }

    fn king_step_fault(&self, to: Square, attacker: Square, attackers: SquareSet) -> Reason {
        let other_king = self.king(!self.turn()).filter(|&king| attackers.contains(king));
        if self.board().occupied().contains(to) {
            Reason::DefendedPiece { defender: attacker }
        } else if let Some(other_king) = other_king {
            Reason::KingsTouch { other_king }
        } else if self.checkers().contains(attacker) {
            Reason::StillInCheck { attacker }
        } else {
            Reason::IntoCheck { attacker }
        }
    }

    fn check_promotion(&self, role: Role, tried: Move) -> Result<(), Reason> {
        let promotes = role == Role::Pawn && SquareSet::END_RANKS.contains(tried.to);
        let has_promotion = self.variant().has_promotion();
        match (promotes, tried.promotion) {
            (_, Some(_)) if !has_promotion => Err(Reason::PromotionInMiniGame),
            (true, None) if has_promotion => Err(Reason::PromotionNeeded),
            (true, Some(role @ (Role::King | Role::Pawn))) => Err(Reason::PromotionTo(role)),
            (false, Some(_)) => Err(Reason::NotAPromotion),
            _ => Ok(()),
        }
    }
}
