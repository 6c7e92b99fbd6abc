//! Why a move is illegal, in words that teach the rule.

use super::words::{self, capitalised, list, man, men, role_on, side, whose_man};
use crate::rules::{
    CastlingFault, Position, Reason, Refusal, RightLost, Role, Square, SquareSet, Stuck, Wing,
};

pub fn refusal(position: &Position, refusal: Refusal) -> String {
    let Refusal { from, to, reason } = refusal;
    let (us, yours) = (position.turn(), man(position, from));
    let man = |square| man(position, square);
    match reason {
        Reason::NoPiece => format!("There is no piece on {from}."),
        Reason::OpponentsPiece => {
            format!("It is {}'s turn, and the {yours} is {}'s.", side(us), side(!us))
        }
        Reason::SameSquare => {
            format!("Your {yours} must go to another square: a player cannot pass.")
        }
        Reason::WrongShape => {
            format!("Your {yours} cannot reach {to}: {}.", how_it_moves(position, from))
        }
        Reason::Blocked { blocker } => format!(
            "Your {yours} cannot reach {to}: {} is in the way, and only a knight can jump.",
            whose_man(position, blocker)
        ),
        Reason::OwnPiece => format!(
            "Your {yours} cannot go to {to}: your own {} stands there.",
            role_on(position, to)
        ),

        Reason::PawnBackwards => {
            format!("Your {yours} cannot go back to {to}: pawns only move forward.")
        }
        Reason::PawnSideways => {
            format!("Your {yours} cannot go sideways to {to}: pawns only move forward.")
        }
        Reason::PawnTooFar => format!(
            "Your {yours} cannot reach {to}: a pawn steps one square, or two on its first move."
        ),
        Reason::PawnLateDoubleStep => format!(
            "Your {yours} can step only one square: two are allowed only from its starting square."
        ),
        Reason::PawnBlocked { blocker } => format!(
            "Your {yours} is blocked by {}: a pawn cannot jump, and it captures only diagonally.",
            whose_man(position, blocker)
        ),
        Reason::PawnTakesNothing => format!(
            "Your {yours} moves diagonally only to capture, and there is nothing to take on {to}."
        ),
        Reason::EnPassantTooLate { pawn } => format!(
            "It is too late to take the pawn on {pawn} en passant: that is allowed only right after its two-square step."
        ),
        Reason::EnPassantAfterSingleStep { pawn } => format!(
            "The pawn on {pawn} cannot be taken en passant: it came there by one step, not by two."
        ),
        Reason::EnPassantExposesKing { attacker } => format!(
            "Your {yours} cannot take en passant: with both pawns gone, the {} would attack your king.",
            man(attacker)
        ),

        Reason::Pinned { pinner } => {
            format!("Your {yours} is pinned: the {} would attack your king.", man(pinner))
        }
        Reason::CheckIgnored { checker } => format!(
            "Your king is in check from the {}, and moving your {yours} to {to} does not stop it.",
            man(checker)
        ),
        Reason::DoubleCheck { checkers } => format!(
            "Your king is in double check from {}, so only the king can move.",
            men(position, checkers)
        ),
        Reason::IntoCheck { attacker } => {
            format!("Your king cannot go to {to}: the {} attacks that square.", man(attacker))
        }
        Reason::StillInCheck { attacker } => {
            format!("On {to} your king would still be in check from the {}.", man(attacker))
        }
        Reason::DefendedPiece { defender } => {
            format!("Your king cannot take the {}: the {} protects it.", man(to), man(defender))
        }
        Reason::KingsTouch { other_king } => format!(
            "Your king cannot go to {to}, next to the king on {other_king}: kings never stand side by side."
        ),

        Reason::Castling(wing, fault) => castling(position, wing, fault),

        Reason::PromotionNeeded => format!(
            "Your pawn is promoted on {to}. Which piece does it become: queen, rook, bishop or knight?"
        ),
        Reason::PromotionTo(role) => format!(
            "Your pawn cannot {} on {to}: choose a queen, rook, bishop or knight.",
            if role == Role::King { "become a king" } else { "stay a pawn" }
        ),
        Reason::NotAPromotion => format!(
            "Your {yours} cannot be promoted on {to}: that is only for a pawn that reaches the last rank."
        ),
    }
}

/// Why a piece has no move at all.
pub fn stuck(position: &Position, square: Square, stuck: &Stuck) -> String {
    let yours = man(position, square);
    match stuck {
        Stuck::HemmedIn => format!("Your {yours} cannot move: your own pieces are in its way."),
        Stuck::Because(Refusal { reason: Reason::CheckIgnored { checker }, .. }) => {
            format!(
                "Your {yours} cannot move: it cannot stop the check from the {}.",
                man(position, *checker)
            )
        }
        Stuck::Because(cause) => refusal(position, *cause),
        Stuck::NoSafeSquare(steps) => {
            let culprits: SquareSet =
                steps.iter().filter_map(|step| step.reason.king_attacker()).collect();
            let covers = culprits.into_iter().map(|culprit| {
                let covered =
                    steps.iter().filter(|step| step.reason.king_attacker() == Some(culprit));
                let covered = words::squares(covered.map(|step| step.to).collect(), "and");
                format!("the {} covers {covered}", man(position, culprit))
            });
            format!("Your {yours} has no safe square. {}.", capitalised(list(covers, "while")))
        }
    }
}

fn castling(position: &Position, wing: Wing, fault: CastlingFault) -> String {
    let cause = match fault {
        CastlingFault::NoRight(RightLost::Unknown) => {
            "your king or that rook has already moved".to_owned()
        }
        CastlingFault::NoRight(RightLost::AlreadyCastled) => {
            "you have castled once already".to_owned()
        }
        CastlingFault::NoRight(RightLost::KingMoved { move_number }) => {
            format!(
                "your king moved on move {move_number}, and going back does not restore the right"
            )
        }
        CastlingFault::NoRight(RightLost::RookMoved { rook, move_number }) => {
            format!(
                "your rook left {rook} on move {move_number}, and going back does not restore the right"
            )
        }
        CastlingFault::NoRight(RightLost::RookCaptured { rook }) => {
            format!("your rook on {rook} was captured")
        }
        CastlingFault::Blocked { blocker } => {
            format!("{} is in the way", whose_man(position, blocker))
        }
        CastlingFault::OutOfCheck { attacker } => {
            format!("your king is in check from the {}", man(position, attacker))
        }
        CastlingFault::ThroughCheck { crossed, attacker } => {
            format!(
                "your king would cross {crossed}, which the {} attacks",
                man(position, attacker)
            )
        }
        CastlingFault::IntoCheck { landing, attacker } => {
            format!(
                "your king would land on {landing}, in check from the {}",
                man(position, attacker)
            )
        }
    };
    format!("You cannot castle {}: {cause}.", words::wing(wing))
}

pub(super) fn how_it_moves(position: &Position, square: Square) -> &'static str {
    match position.board().role_at(square) {
        Some(Role::Knight) => "a knight moves in an L, two squares one way and one to the side",
        Some(Role::Bishop) => "a bishop moves only along diagonals",
        Some(Role::Rook) => "a rook moves only along its rank or file",
        Some(Role::Queen) => "a queen moves in a straight line, along a rank, file or diagonal",
        Some(Role::King) => "a king moves one square in any direction",
        Some(Role::Pawn) | None => {
            "a pawn moves straight ahead, and captures one square diagonally"
        }
    }
}
