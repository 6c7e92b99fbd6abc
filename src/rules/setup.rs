//! A position as somebody described it, and the checks that make it playable.

use super::{Board, Color, File, Position, Role, Square, SquareSet, Wing};

/// Which rules a position is played by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Variant {
    Standard,
    /// Differs only in which castling rights are believable, and how a player points at castling.
    Chess960,
    /// For lessons: either king may be missing, and so may a whole side.
    Drill,
    /// No kings and no promotion: see [`Position::victory`].
    Mini,
}

impl Variant {
    /// Whether each side has a king, and mate is the aim.
    pub fn is_chess(self) -> bool {
        matches!(self, Variant::Standard | Variant::Chess960)
    }

    pub fn allows_kings(self) -> bool {
        self != Variant::Mini
    }

    /// Whether a pawn becomes a piece on the last rank.
    #[inline(always)]
    pub fn has_promotion(self) -> bool {
        self != Variant::Mini
    }

    /// Whether there is a review, an analysis and puzzles. They all reason about mate.
    pub fn can_be_analysed(self) -> bool {
        self.is_chess()
    }
}

/// Everything that a position consists of, unchecked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Setup {
    pub board: Board,
    pub turn: Color,
    /// The rooks that may still castle.
    pub castling: SquareSet,
    /// The square that a pawn has just passed over.
    pub en_passant: Option<Square>,
    /// Moves by either side since the last capture or pawn move.
    pub halfmove_clock: u32,
    pub move_number: u32,
    pub variant: Variant,
}

/// Why no game can be played from a set-up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unplayable {
    NoKing(Color),
    SeveralKings(Color, SquareSet),
    KingsTouch,
    PawnOnEndRank(Square),
    WaitingSideInCheck { waiting: Color, attacker: Square },
    KingInMiniGame(Square),
    NoMenInMiniGame(Color),
}

impl Setup {
    pub fn new(board: Board, variant: Variant) -> Setup {
        Setup {
            board,
            turn: Color::White,
            castling: SquareSet::EMPTY,
            en_passant: None,
            halfmove_clock: 0,
            move_number: 1,
            variant,
        }
    }

    /// Checks the set-up. Castling rights and an en passant square that cannot be true are dropped.
    pub fn validate(mut self) -> Result<Position, Unplayable> {
        if !self.variant.allows_kings() {
            self.check_mini_game()?;
        }
        let (white_king, black_king) = (self.king(Color::White)?, self.king(Color::Black)?);
        if let Some(pawn) = (self.board.role(Role::Pawn) & SquareSet::END_RANKS).first() {
            return Err(Unplayable::PawnOnEndRank(pawn));
        }
        if white_king.zip(black_king).is_some_and(|(white, black)| white.distance(black) == 1) {
            return Err(Unplayable::KingsTouch);
        }
        let waiting = !self.turn;
        if let Some(king) = waiting.pick(white_king, black_king)
            && let Some(attacker) = self.board.attackers(king, self.turn).first()
        {
            return Err(Unplayable::WaitingSideInCheck { waiting, attacker });
        }
        self.castling = self.believable_rights(Color::White) | self.believable_rights(Color::Black);
        self.en_passant = self.en_passant.filter(|&square| self.pawn_may_have_skipped(square));
        self.move_number = self.move_number.max(1);
        Ok(Position::from_checked(self))
    }

    /// Of the rooks `among` these squares, the outermost that stands ready to castle on a wing.
    pub fn castling_rook(&self, color: Color, wing: Wing, among: SquareSet) -> Option<Square> {
        let home = SquareSet::rank(color.back_rank());
        let king = (self.board.pieces(Role::King.of(color)) & home).first()?;
        let rooks = self.board.pieces(Role::Rook.of(color)) & home & among;
        let rook = wing.outermost(rooks).filter(|&rook| Wing::towards(king, rook) == wing)?;
        let is_usual = king.file() == File::E && rook.file() == wing.corner();
        (is_usual || self.variant == Variant::Chess960).then_some(rook)
    }

    fn check_mini_game(&self) -> Result<(), Unplayable> {
        if let Some(king) = self.board.role(Role::King).first() {
            return Err(Unplayable::KingInMiniGame(king));
        }
        let absent = Color::ALL.into_iter().find(|&color| self.board.side(color).is_empty());
        absent.map_or(Ok(()), |color| Err(Unplayable::NoMenInMiniGame(color)))
    }

    fn king(&self, color: Color) -> Result<Option<Square>, Unplayable> {
        let kings = self.board.pieces(Role::King.of(color));
        if kings.has_several() {
            return Err(Unplayable::SeveralKings(color, kings));
        }
        if kings.is_empty() && self.variant.is_chess() {
            return Err(Unplayable::NoKing(color));
        }
        Ok(kings.first())
    }

    fn believable_rights(&self, color: Color) -> SquareSet {
        Wing::ALL
            .iter()
            .filter_map(|&wing| self.castling_rook(color, wing, self.castling))
            .collect()
    }

    fn pawn_may_have_skipped(&self, square: Square) -> bool {
        let (mover, skipped) = (!self.turn, SquareSet::of(square));
        square.rank() == mover.skipped_rank()
            && self.board.pieces(Role::Pawn.of(mover)).meets(skipped.forward(mover))
            && !self.board.occupied().meets(skipped | skipped.forward(!mover))
    }
}
