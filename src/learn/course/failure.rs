//! Every way in which a legal move can miss a lesson's goal.

use super::GoalStatus;
use crate::rules::{Move, Position, Role, Square};

/// A move of the other side, as a sentence names it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Riposte {
    pub role: Role,
    pub to: Square,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Failure {
    Taken {
        by: Riposte,
        victim: Role,
    },
    TakenEnPassant(Riposte),
    /// The learner took a man that had a guard.
    TakenBack {
        took: Role,
        by: Riposte,
        victim: Role,
    },
    /// The learner can take back, but gets less.
    BadTrade {
        by: Riposte,
        victim: Role,
    },
    Mated(Riposte),
    Stalemate {
        king: Square,
    },

    NoCheck {
        king: Square,
    },
    KingEscapes(Riposte),
    CheckBlocked(Riposte),
    CheckerTaken {
        by: Riposte,
        victim: Role,
    },
    /// After this reply no mate follows.
    NoMate(Riposte),

    /// Stalemate was asked for.
    GivesCheck {
        king: Square,
    },
    CanStillMove(Riposte),

    TakesNothing,
    NoThreat,
    /// After this reply there is nothing to win.
    Parried(Riposte),
    SmallerPrize {
        took: Role,
        better: Role,
    },
    WinsTooLittle,

    /// Nothing is lost, but the man on this square was to be guarded.
    NotGuarded(Role, Square),
    NotEnPassant {
        pawn: Square,
    },
    /// The king or the rook has moved.
    CastlingLost(Role),
    StarOutOfReach(Square),
    ManOutOfReach(Role, Square),
    /// No way leads to the goal any more, and no one square is the reason.
    DeadEnd,
}

impl Riposte {
    pub(super) fn new(before: &Position, legal: Move) -> Riposte {
        let facts = before.facts(legal);
        Riposte { role: facts.piece.role, to: facts.lands_on }
    }
}

impl Failure {
    /// The square to ring, once the punishment is on the board.
    pub fn culprit(self) -> Option<Square> {
        use Failure::*;
        match self {
            Taken { by, .. }
            | TakenEnPassant(by)
            | TakenBack { by, .. }
            | BadTrade { by, .. }
            | Mated(by)
            | KingEscapes(by)
            | CheckBlocked(by)
            | CheckerTaken { by, .. }
            | NoMate(by)
            | CanStillMove(by)
            | Parried(by) => Some(by.to),
            Stalemate { king } | NoCheck { king } | GivesCheck { king } => Some(king),
            NotGuarded(_, square)
            | NotEnPassant { pawn: square }
            | StarOutOfReach(square)
            | ManOutOfReach(_, square) => Some(square),
            TakesNothing | NoThreat | SmallerPrize { .. } | WinsTooLittle => None,
            CastlingLost(_) | DeadEnd => None,
        }
    }

    pub(super) fn shown_by(self, punishment: &[Move]) -> GoalStatus {
        GoalStatus::Wrong { why: self, punishment: punishment.to_vec() }
    }

    pub(super) fn told(self) -> GoalStatus {
        self.shown_by(&[])
    }
}
