//! How a game ended or might end, and what it does not allow.

use super::{Language, mini_game, say};
use crate::game::{Claim, GameResult, Ground, MAX_DEPTH, MAX_PLIES, Objection, Outcome};
use crate::play::PlayedMove;
use crate::rules::{Color, Position};

pub fn outcome(language: &Language, position: &Position, outcome: Outcome) -> String {
    match outcome {
        Outcome::Checkmate { winner } => checkmate(language, position, winner),
        Outcome::Stalemate => say!(language, "ended-stalemate", side = position.turn()),
        Outcome::MiniGame(victory) => mini_game::victory(language, victory),
        Outcome::Dead(proof) => say!(language, "ended-dead", proof = proof),
        Outcome::Fivefold => say!(language, "ended-fivefold"),
        Outcome::SeventyFiveMoves => say!(language, "ended-seventy-five-moves"),
        Outcome::Claimed(Ground::Threefold) => say!(language, "ended-threefold"),
        Outcome::Claimed(Ground::FiftyMoves) => say!(language, "ended-fifty-moves"),
        Outcome::Agreed => say!(language, "ended-agreed"),
        Outcome::Resigned { loser, reprieve: None } => {
            say!(language, "ended-resigned", side = loser, opponent = !loser)
        }
        Outcome::Resigned { loser, reprieve: Some(proof) } => {
            say!(language, "ended-resigned-drawn", side = loser, opponent = !loser, proof = proof)
        }
        Outcome::FlagFell { loser, reprieve: None } => {
            say!(language, "ended-flag", side = loser, opponent = !loser)
        }
        Outcome::FlagFell { loser, reprieve: Some(proof) } => {
            say!(language, "ended-flag-drawn", side = loser, opponent = !loser, proof = proof)
        }
        Outcome::Recorded(GameResult::Win(winner)) => {
            say!(language, "ended-recorded-win", side = winner)
        }
        Outcome::Recorded(GameResult::Draw) => say!(language, "ended-recorded-draw"),
    }
}

fn checkmate(language: &Language, position: &Position, winner: Color) -> String {
    let (mut checkers, on) = (position.checkers().into_iter(), position.board());
    let win = say!(language, "ended-winner", side = winner);
    let Some(square) = checkers.next() else { return win };
    let piece = on.role_at(square);
    let mate = match checkers.next() {
        None => say!(language, "ended-mate", piece = piece, square = square, side = !winner),
        Some(second) => say!(
            language,
            "ended-double-mate",
            piece = piece,
            square = square,
            other = on.role_at(second),
            at = second,
            side = !winner,
        ),
    };
    language.sentences([mate, win])
}

pub fn claim_available(
    language: &Language,
    position: &Position,
    claim: Claim,
    occurrences: &[Option<PlayedMove>],
) -> String {
    let side = position.turn();
    let moments = language.and(occurrences.iter().map(|after| match after {
        Some(after) => language.numbered(&after.before, after.played),
        None => say!(language, "claim-moment-start"),
    }));
    match (claim.ground, claim.declared.map(|legal| language.san(position, legal))) {
        (Ground::Threefold, None) => {
            say!(language, "claim-threefold", side = side, moments = moments)
        }
        (Ground::Threefold, Some(declared)) => {
            say!(language, "claim-threefold-declaring", side = side, move = declared, moments = moments)
        }
        (Ground::FiftyMoves, None) => say!(language, "claim-fifty", side = side),
        (Ground::FiftyMoves, Some(declared)) => {
            say!(language, "claim-fifty-declaring", side = side, move = declared)
        }
    }
}

pub fn objection(language: &Language, position: &Position, objection: Objection) -> String {
    match objection {
        Objection::GameOver(ending) => language
            .sentences([say!(language, "objection-over"), outcome(language, position, ending)]),
        Objection::NothingToTakeBack => say!(language, "objection-nothing-to-take-back"),
        Objection::AlreadySent => say!(language, "objection-already-sent"),
        Objection::PastIsClosed => say!(language, "objection-past-is-closed"),
        Objection::NotOursToRewrite => say!(language, "objection-not-ours"),
        Objection::NoMoveHere => say!(language, "objection-no-move-here"),
        Objection::NoVariation => say!(language, "objection-no-variation"),
        Objection::TreeFull => {
            say!(language, "objection-tree-full", plies = MAX_PLIES, depth = MAX_DEPTH)
        }
        Objection::NoClockByLink => say!(language, "clock-not-by-link"),
        Objection::NothingToRedo => say!(language, "objection-nothing-to-redo"),
        Objection::TooEarlyToAgree => say!(language, "objection-too-early"),
        Objection::AlreadyOffered(by) => say!(language, "objection-already-offered", side = by),
        Objection::NoOffer => say!(language, "objection-no-offer"),
        Objection::WrongClaim { declared, occurrences, halfmove_clock } => {
            let (times, moves) = (occurrences, halfmove_clock / 2);
            match declared.map(|legal| language.san(position, legal)) {
                None => say!(language, "wrong-claim", times = times, moves = moves),
                Some(declared) => {
                    say!(language, "wrong-claim-declaring", move = declared, times = times, moves = moves)
                }
            }
        }
        Objection::NoClock => say!(language, "objection-no-clock"),
        Objection::ClockNotRunning => say!(language, "objection-clock-not-running"),
        Objection::ClockRunning => say!(language, "objection-clock-running"),
    }
}
