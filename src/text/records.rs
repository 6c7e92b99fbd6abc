//! Why a position, a link or a recorded game cannot be read.

use super::entry::move_error;
use super::{Language, Letters, say};
use crate::game::{MAX_DEPTH, MAX_PLIES, Plain};
use crate::learn::{Exercise, ExerciseSet};
use crate::notation::fen::FenError;
use crate::notation::{Named, san};
use crate::record::RecordError;
use crate::record::exercises::{BrokenEntry, Flaw, MAX_EXERCISE_PLIES};
use crate::record::link::LinkError;
use crate::record::pgn::{MAX_GAME_BYTES, PgnError, PgnFault, Warning, result_token};
use crate::rules::Move;
use crate::rules::{Unplayable, Unreachable};

const MAX_GAME_MEGABYTES: u64 = MAX_GAME_BYTES / 1_000_000;

pub fn unplayable(language: &Language, cause: Unplayable) -> String {
    match cause {
        Unplayable::NoKing(side) => say!(language, "unplayable-no-king", side = side),
        Unplayable::SeveralKings(side, kings) => {
            let (count, squares) = (kings.len(), language.and(kings));
            say!(language, "unplayable-kings", side = side, count = count, squares = squares)
        }
        Unplayable::KingInMiniGame(square) => {
            say!(language, "unplayable-mini-king", square = square)
        }
        Unplayable::NoMenInMiniGame(side) => say!(language, "unplayable-mini-no-men", side = side),
        Unplayable::KingsTouch => say!(language, "unplayable-kings-touch"),
        Unplayable::PawnOnEndRank(square) => say!(language, "unplayable-pawn", square = square),
        Unplayable::WaitingSideInCheck { waiting, attacker } => {
            say!(
                language,
                "unplayable-check",
                side = waiting,
                opponent = !waiting,
                square = attacker
            )
        }
    }
}

pub fn unreachable(language: &Language, sign: Unreachable) -> String {
    match sign {
        Unreachable::TooManyPawns(side) => say!(language, "unreachable-pawns", side = side),
        Unreachable::TooManyPieces(side) => say!(language, "unreachable-pieces", side = side),
        Unreachable::CrowdedPawns(side) => say!(language, "unreachable-files", side = side),
        Unreachable::TooFewCaptures(side) => {
            say!(language, "unreachable-captures", side = side, opponent = !side)
        }
        Unreachable::ImpossibleCheck(checkers) => {
            say!(language, "unreachable-check", squares = language.and(checkers))
        }
    }
}

pub fn fen_error(language: &Language, error: FenError) -> String {
    match error {
        FenError::Unplayable(cause) => {
            language.sentences([say!(language, "fen-unplayable"), unplayable(language, cause)])
        }
        FenError::NotEightRanks => say!(language, "fen-ranks"),
        FenError::NotEightSquares(rank) => say!(language, "fen-squares", rank = rank.symbol()),
        FenError::UnknownPiece(symbol) => {
            say!(language, "fen-piece", text = Plain::new(&symbol.to_string()))
        }
        FenError::Turn => say!(language, "fen-turn"),
        FenError::Castling => say!(language, "fen-castling"),
        FenError::EnPassant => say!(language, "fen-en-passant"),
        FenError::Counter => say!(language, "fen-counter"),
        FenError::TooManyFields => say!(language, "fen-fields"),
    }
}

pub fn link_error(language: &Language, error: LinkError) -> String {
    match error {
        LinkError::Position(error) => fen_error(language, error),
        LinkError::Game(RecordError::Damaged) => say!(language, "link-damaged"),
        LinkError::Game(RecordError::TooLarge) => {
            say!(language, "link-too-large", plies = MAX_PLIES, megabytes = MAX_GAME_MEGABYTES)
        }
        LinkError::Game(RecordError::NewerVersion) => say!(language, "link-newer-version"),
    }
}

/// The same in its sheet, on paper and while it is solved.
pub fn set_title(language: &Language, set: &ExerciseSet) -> String {
    if set.title.is_empty() { say!(language, "sheet-set") } else { set.title.clone() }
}

pub fn broken_entry(
    language: &Language,
    BrokenEntry { number, line, flaw }: &BrokenEntry,
) -> String {
    let game = *number;
    match flaw {
        Flaw::Unreadable(error) if line.is_some() => {
            reading_error(language, Source::Row, game, error)
        }
        Flaw::Doubtful(Warning::CutVariation(error)) if line.is_some() => language.sentences([
            reading_error(language, Source::Row, game, error),
            say!(language, "pgn-variation-cut"),
        ]),
        Flaw::NoSolution if let Some(line) = line => {
            say!(language, "list-no-solution", line = line)
        }
        Flaw::Unreadable(error) => pgn_error(language, game, error),
        Flaw::Doubtful(warning) => pgn_warning(language, game, warning),
        Flaw::WholeGame => say!(language, "set-whole-game", game = game),
        Flaw::NoSolution => say!(language, "set-no-solution", game = game),
        Flaw::TooManyMoves => {
            say!(language, "set-too-many-moves", game = game, plies = MAX_EXERCISE_PLIES)
        }
    }
}

/// `game` is its number in the file.
pub fn pgn_warning(language: &Language, game: usize, warning: &Warning) -> String {
    match *warning {
        Warning::CutVariation(ref error) => language
            .sentences([pgn_error(language, game, error), say!(language, "pgn-variation-cut")]),
        Warning::NumberJump { line, expected, found } => {
            say!(
                language,
                "pgn-number-jump",
                game = game,
                line = line,
                found = found,
                due = expected
            )
        }
        Warning::NullMove { line, ref position } => {
            let (side, number) = (position.turn(), position.move_number());
            say!(language, "pgn-null-move", game = game, line = line, side = side, number = number)
        }
        Warning::MissingMove { line, ref position } => {
            let (side, number) = (position.turn(), position.move_number());
            say!(
                language,
                "pgn-missing-move",
                game = game,
                line = line,
                side = side,
                number = number
            )
        }
        Warning::OtherSide { line, ref position } => {
            let (side, number) = (position.turn(), position.move_number());
            say!(
                language,
                "pgn-other-side",
                game = game,
                line = line,
                side = side,
                opponent = !side,
                number = number
            )
        }
        Warning::Continuation { line } => {
            say!(language, "pgn-continuation", game = game, line = line)
        }
        Warning::NotUtf8 => say!(language, "pgn-not-utf8"),
        Warning::Alphabet(alphabet) => {
            say!(language, "pgn-alphabet", game = game, alphabet = Some(alphabet))
        }
        Warning::OtherResult(tagged) => {
            say!(language, "pgn-other-result", game = game, result = result_token(Some(tagged)))
        }
    }
}

pub fn pgn_error(language: &Language, game: usize, error: &PgnError) -> String {
    reading_error(language, Source::Game, game, error)
}

/// What could not be read.
#[derive(Clone, Copy)]
enum Source {
    Game,
    Row,
}

fn reading_error(
    language: &Language,
    source: Source,
    game: usize,
    PgnError { line, fault }: &PgnError,
) -> String {
    let reason = match fault {
        PgnFault::NotText => return say!(language, "pgn-not-text"),
        PgnFault::NoGame => return say!(language, "pgn-no-game"),
        PgnFault::BadMove { position, written, error } => {
            // A file has the standard's letters, whichever are on show.
            let language = &language.with_letters(Letters::English);
            let reason = move_error(language, position, written, *error);
            let numbered = format!("{} {written}", san::number(position));
            return match source {
                Source::Game => {
                    say!(language, "pgn-bad-move", game = game, line = line, move = numbered, reason = reason)
                }
                Source::Row => {
                    say!(language, "list-bad-move", line = line, move = numbered, reason = reason)
                }
            };
        }
        PgnFault::NullMoveInCheck { position } => {
            let (side, number) = (position.turn(), position.move_number());
            return say!(
                language,
                "pgn-null-move-in-check",
                game = game,
                line = line,
                side = side,
                number = number
            );
        }
        PgnFault::BadTag => say!(language, "pgn-bad-tag"),
        PgnFault::BadFen(error) => fen_error(language, *error),
        PgnFault::OtherVariant(name) => say!(language, "pgn-other-variant", name = name),
        PgnFault::UnclosedComment => say!(language, "pgn-unclosed-comment"),
        PgnFault::UnopenedComment => say!(language, "pgn-unopened-comment"),
        PgnFault::MixedAlphabets { written, before } => {
            say!(language, "pgn-mixed-alphabets", move = written, alphabet = before)
        }
        PgnFault::TwoAlphabets(one, other) => {
            say!(language, "pgn-two-alphabets", alphabet = one, rival = Some(*other))
        }
        PgnFault::UnclosedVariation => say!(language, "pgn-unclosed-variation"),
        PgnFault::UnopenedVariation => say!(language, "pgn-unopened-variation"),
        PgnFault::TooDeep => say!(language, "pgn-too-deep", depth = MAX_DEPTH),
        PgnFault::TooLarge => say!(language, "pgn-too-large", megabytes = MAX_GAME_MEGABYTES),
        PgnFault::TooManyPlies => say!(language, "pgn-too-many-plies", plies = MAX_PLIES),
    };
    match source {
        Source::Game => say!(language, "pgn-error", game = game, line = line, reason = reason),
        Source::Row => say!(language, "list-error", line = line, reason = reason),
    }
}

/// What an exercise says to its solver before the answer is known.
pub fn exercise_caption(language: &Language, exercise: &Exercise) -> String {
    let goal = exercise.lesson.as_ref().map(|lesson| language.lesson(&lesson.id));
    let caption = Some(exercise.caption.clone()).filter(|caption| !caption.is_empty());
    language.sentences(goal.into_iter().chain(caption))
}

/// One of an exercise's solutions.
pub fn solution(language: &Language, exercise: &Exercise, line: &[Move]) -> String {
    let moves = exercise_line(language, exercise, line);
    if exercise.lesson.is_some() { say!(language, "worksheet-sample", line = moves) } else { moves }
}

/// All of them, on one line.
pub fn solutions(language: &Language, exercise: &Exercise) -> String {
    let lines = exercise.solutions.iter().map(|line| solution(language, exercise, line));
    Vec::from_iter(lines).join(" / ")
}

/// Moves from an exercise's start. Where the other side stands still, only the solver's.
pub(super) fn exercise_line(language: &Language, exercise: &Exercise, line: &[Move]) -> String {
    if !line.iter().any(|played| played.is_null()) {
        return language.line(&exercise.start, line);
    }
    let steps = line.iter().scan(exercise.start, |position, &played| {
        Some((std::mem::replace(position, position.after(played)), played))
    });
    let own = steps.filter(|(_, played)| !played.is_null());
    Vec::from_iter(own.map(|(before, played)| language.line(&before, &[played]))).join(" ")
}
