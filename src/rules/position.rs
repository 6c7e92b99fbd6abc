//! A playable position, and the position that follows a move.

use super::pieces::Pawn;
use super::{Board, Castling, Color, Move, Role, Setup, Square, SquareSet, Variant};

/// A [`Setup`] that has passed its checks.
///
/// It is small and `Copy`, so there is no undo: to take a move back, keep the earlier value.
/// It holds an en passant square only while that capture is legal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Position(Setup);

impl Position {
    pub(super) fn from_checked(setup: Setup) -> Position {
        let mut position = Position(setup);
        position.drop_idle_en_passant();
        position
    }

    /// For asking "what if" inside the rules. The value must not leave them.
    pub(super) fn unchecked(setup: Setup) -> Position {
        Position(setup)
    }

    #[inline(always)]
    pub fn setup(&self) -> &Setup {
        &self.0
    }

    #[inline(always)]
    pub fn board(&self) -> &Board {
        &self.0.board
    }

    #[inline(always)]
    pub fn turn(&self) -> Color {
        self.0.turn
    }

    #[inline(always)]
    pub fn variant(&self) -> Variant {
        self.0.variant
    }

    pub fn halfmove_clock(&self) -> u32 {
        self.0.halfmove_clock
    }

    pub fn move_number(&self) -> u32 {
        self.0.move_number
    }

    /// The rooks with which `color` may still castle.
    #[inline(always)]
    pub fn castling_rooks(&self, color: Color) -> SquareSet {
        self.0.castling & self.board().side(color)
    }

    /// Outside chess proper, a side may have no king.
    #[inline(always)]
    pub fn king(&self, color: Color) -> Option<Square> {
        self.board().pieces(Role::King.of(color)).first()
    }

    /// The men that give check to the side to move.
    pub fn checkers(&self) -> SquareSet {
        let Some(king) = self.king(self.turn()) else { return SquareSet::EMPTY };
        self.board().attackers(king, !self.turn())
    }

    pub fn is_check(&self) -> bool {
        !self.checkers().is_empty()
    }

    pub fn is_checkmate(&self) -> bool {
        self.is_check() && self.count_legal_moves() == 0
    }

    /// Without a king, to have no move is no stalemate.
    pub fn is_stalemate(&self) -> bool {
        self.king(self.turn()).is_some() && !self.is_check() && self.count_legal_moves() == 0
    }

    /// Whether the two count as one for repetition (Article 9.2.3). Unlike `==`, this ignores
    /// the move counters.
    pub fn is_same_position(&self, other: &Position) -> bool {
        let (this, other) = (&self.0, &other.0);
        this.board == other.board
            && this.turn == other.turn
            && this.castling == other.castling
            && this.en_passant == other.en_passant
    }

    /// The position after a move that the generator, the judge or [`Position::null_move`] gave.
    #[must_use]
    #[inline]
    pub fn after(&self, legal: Move) -> Position {
        if legal.is_null() {
            return self.with_turn_passed(self.halfmove_clock().saturating_add(1));
        }
        let Move { from, to, .. } = legal;
        let (us, board) = (self.turn(), self.board());
        let role = board.role_at(from).unwrap_or(Role::Pawn);
        let mut next = *self;
        let setup = &mut next.0;

        self.shift_men(&mut setup.board, role, legal);
        setup.turn = !us;
        setup.castling -= SquareSet::of(from) | SquareSet::of(to);
        if role == Role::King {
            setup.castling -= SquareSet::rank(us.back_rank());
        }
        let is_quiet = role != Role::Pawn && !board.side(!us).contains(to);
        setup.halfmove_clock = if is_quiet { setup.halfmove_clock.saturating_add(1) } else { 0 };
        setup.move_number = setup.move_number.saturating_add(us.pick(0, 1));
        setup.en_passant = None;
        if role == Role::Pawn && from.index().abs_diff(to.index()) == 16 {
            setup.en_passant = Some(Square::new(from.file(), us.skipped_rank()));
            next.drop_idle_en_passant();
        }
        next
    }

    /// What if the side to move could pass? It cannot when in check. For a search, nothing
    /// before the pass counts towards a draw.
    pub fn after_passing(&self) -> Option<Position> {
        (!self.is_check()).then(|| self.with_turn_passed(0))
    }

    fn with_turn_passed(&self, halfmove_clock: u32) -> Position {
        let (turn, move_number) =
            (!self.turn(), self.move_number().saturating_add(self.turn().pick(0, 1)));
        Position(Setup { turn, move_number, en_passant: None, halfmove_clock, ..self.0 })
    }

    /// A number that is the same for the same position, and almost never for another.
    #[inline]
    pub fn key(&self) -> u64 {
        let Setup { board, turn, castling, en_passant, .. } = &self.0;
        let rights = *castling | en_passant.map_or(SquareSet::EMPTY, SquareSet::of);
        // Each set is scrambled on its own, so that the processor can do several at once.
        let scramble = |(set, salt): (SquareSet, u64)| {
            let product = (set.0 ^ set.0 >> 29 ^ salt).wrapping_mul(0x9e37_79b9_7f4a_7c15);
            (product ^ product >> 32).wrapping_mul(0xd6e8_feb8_6659_fd93 ^ salt << 1)
        };
        let [kings, queens, rooks, bishops, knights, pawns] =
            Role::ALL.map(|role| board.role(role));
        let sets = [kings, queens, rooks, bishops, knights, pawns, board.side(*turn), rights];
        let salts = (1..).map(|index: u64| index.wrapping_mul(0xa076_1d64_78bd_642f));
        let sum = sets.into_iter().zip(salts).map(scramble).fold(0, u64::wrapping_add);
        sum ^ sum >> 32 ^ *turn as u64
    }

    /// The test of legality: who would attack the mover's king, with the move played on a copy.
    pub(super) fn king_attackers_after(&self, role: Role, tried: Move) -> SquareSet {
        let mut copy = *self;
        self.shift_men(&mut copy.0.board, role, tried);
        copy.checkers()
    }

    #[inline(always)]
    pub(super) fn is_en_passant(&self, role: Role, tried: Move) -> bool {
        role == Role::Pawn && self.0.en_passant == Some(tried.to)
    }

    /// The pawns that may legally capture on the square just `skipped`.
    #[inline]
    pub(super) fn en_passant_takers(&self, skipped: Square) -> SquareSet {
        let pawns = self.board().pieces(Role::Pawn.of(self.turn()));
        (pawns & Pawn::attacks(SquareSet::of(skipped), !self.turn())).filter(|from| {
            self.king_attackers_after(Role::Pawn, Move::new(from, skipped)).is_empty()
        })
    }

    fn drop_idle_en_passant(&mut self) {
        if let Some(skipped) = self.0.en_passant
            && (self.en_passant_takers(skipped).is_empty() || self.winning_pawn().is_some())
        {
            self.0.en_passant = None;
        }
    }

    #[inline(always)]
    fn shift_men(&self, board: &mut Board, role: Role, tried: Move) {
        let us = self.turn();
        board.lift(tried.from, role.of(us));
        if self.board().side(us).contains(tried.to) {
            return Castling::new(tried.from, tried.to).complete(board, us);
        }
        if self.is_en_passant(role, tried) {
            board.lift(tried.passed_pawn(), Role::Pawn.of(!us));
        }
        board.put(tried.to, tried.promotion.unwrap_or(role).of(us));
    }
}
