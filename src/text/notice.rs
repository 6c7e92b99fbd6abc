//! What the arbiter says that needs no position.

use super::records::{fen_error, unplayable, unreachable};
use super::{Language, help, mini_game_goal, say};
use crate::game::Shape;
use crate::play::{Notice, Rewrite, Usage};
use crate::rules::Color;

pub fn notice(language: &Language, notice: &Notice) -> String {
    match *notice {
        Notice::NotUnderstood(ref typed) => {
            say!(language, "not-understood", text = typed, example = language.example())
        }
        Notice::Usage(command) => usage(language, command),
        Notice::BadClock => say!(language, "bad-clock"),
        Notice::BadStartNumber => say!(language, "bad-start-number"),
        Notice::BadDate => say!(language, "bad-date"),
        Notice::BadFen(error) => fen_error(language, error),
        Notice::Help => help::as_lines(language),

        Notice::Opened { moves } => say!(language, "game-opened", moves = moves),
        Notice::Chess960(number) => say!(language, "game-chess960", number = number.get()),
        Notice::MiniGameGoal(game) => mini_game_goal(language, game),
        Notice::PawnToTake(side, square) => {
            say!(language, "mini-pawn-to-take", side = side, square = square)
        }
        Notice::NoReviewOfMiniGame => say!(language, "mini-no-review"),
        Notice::TouchMoveApplies => say!(language, "touch-move-applies"),
        Notice::MustMove(piece, square) => {
            say!(language, "touch-move-must-move", piece = piece, square = square)
        }
        Notice::NotFair(refusal) => super::fair::refusal(language, refusal),
        Notice::ColorsChange => say!(language, "colours-change"),
        Notice::ToMove { side, is_check } => {
            say!(language, "turn-of", side = side, check = is_check)
        }
        Notice::YourMove(side) => say!(language, "turn-yours", side = side),
        Notice::FriendToMove(side) => say!(language, "turn-friends", side = side),
        Notice::TookBackResult => say!(language, "took-back-result"),
        Notice::Flipped { bottom } => say!(language, "board-flipped", side = bottom),
        Notice::PutBack => say!(language, "piece-put-back"),
        Notice::NothingTaken(square) => say!(language, "nothing-taken", square = square),

        Notice::NoWayThere => say!(language, "no-way-there"),
        Notice::MidVariation => say!(language, "variation-goes-on"),
        Notice::ReplaceInVariation => say!(language, "variation-no-replace"),
        Notice::Deleted => say!(language, "variation-was-deleted"),
        Notice::UnplayedDeleted => say!(language, "unplayed-deleted"),
        Notice::Promoted => say!(language, "variation-promoted"),
        Notice::Undone(Rewrite::Deletion) => say!(language, "undone-deletion"),
        Notice::Undone(Rewrite::MainLine) => say!(language, "undone-main-line"),
        Notice::Undone(Rewrite::Replacement) => say!(language, "undone-replacement"),
        Notice::Undone(Rewrite::Result) => say!(language, "undone-result"),
        Notice::TakeBackOutOfSight => say!(language, "take-back-out-of-sight"),
        Notice::Noted => say!(language, "noted"),
        Notice::Drawn(shape) => drawing(language, shape, true),
        Notice::RubbedOut(shape) => drawing(language, shape, false),
        Notice::FutureHidden => say!(language, "future-hidden"),
        Notice::FutureShown => say!(language, "future-shown"),
        Notice::FindBetterMove => say!(language, "retry-invitation"),
        Notice::StepOn => say!(language, "proof-step-on"),

        Notice::NothingAsked => say!(language, "nothing-asked"),
        Notice::ConfirmResignation(side) => say!(language, "confirm-resignation", side = side),
        Notice::PlayOn => say!(language, "game-goes-on"),
        Notice::AskTakeBack { by } => say!(language, "take-back-asked", side = by, opponent = !by),
        Notice::NoTakeBack { by } => say!(language, "take-back-refused", side = by),
        Notice::DrawOffered { by } => say!(language, "draw-offered", side = by),
        Notice::HowToAnswer => say!(language, "how-to-answer"),
        Notice::HowToAnswerOffer { to } => say!(language, "how-to-answer-offer", side = to),
        Notice::DrawDeclined { by } => say!(language, "draw-declined", side = by),

        Notice::NotHere(side) => say!(language, "seat-not-here", side = side),
        Notice::FriendsTurn(side) => say!(language, "seat-friend", side = side),
        Notice::BothSeatsHere => say!(language, "seat-both-here"),
        Notice::BranchedOffShownGame => say!(language, "notice-branched-off-shown"),
        Notice::BranchedOffGameByLink => say!(language, "notice-branched-off-by-link"),
        Notice::ComputerSeated(side, strength) => super::strength::seated(language, side, strength),
        Notice::ComputersTurn => say!(language, "turn-computers"),
        Notice::ComputerWaitsForClock => say!(language, "turn-computers-paused"),
        Notice::GuardFor(guarded) => match Color::ALL.map(|color| guarded[color]) {
            [true, true] => say!(language, "guard-both"),
            [true, false] => say!(language, "guard-one", side = Color::White),
            [false, true] => say!(language, "guard-one", side = Color::Black),
            [false, false] => say!(language, "guard-nobody"),
        },
        Notice::Thinking => say!(language, "coach-thinking"),
        Notice::TryPutBack => say!(language, "retry-put-back"),
        Notice::OnlyAnExercise => say!(language, "retry-only"),
        Notice::Lesson(ref id) => language.lesson(id),
        Notice::FindSolution(side) => say!(language, "practice-find", side = side),
        Notice::FindMate(side, moves) => {
            say!(language, "practice-find-mate", side = side, count = moves)
        }
        Notice::RightSoFar => say!(language, "practice-right-go-on"),
        Notice::GoOn => say!(language, "practice-go-on"),
        Notice::StarsLeft(count) => say!(language, "practice-stars-left", count = count),
        Notice::StarsOn(stars) => {
            say!(language, "practice-stars-on", squares = language.and(stars))
        }
        Notice::Solved { rating: None } => say!(language, "practice-solved"),
        Notice::Solved { rating: Some(stars) } => {
            say!(language, "practice-solved-stars", stars = stars)
        }
        Notice::Par(par) => say!(language, "practice-could-be-shorter", par = par),
        Notice::AlreadySolved => say!(language, "practice-already-solved"),
        Notice::NotTheSolution => say!(language, "practice-not-the-solution"),
        Notice::AuthorsAnswer(ref words) => {
            language.sentences([say!(language, "practice-foreseen"), words.clone()])
        }
        Notice::CheckingExercise => say!(language, "practice-checking"),
        Notice::NoTryYet => say!(language, "retry-no-try"),
        Notice::NoProof => say!(language, "proof-none"),
        Notice::NoFaultHere => say!(language, "retry-no-fault"),
        Notice::HowToAnswerGuard => say!(language, "guard-answer-first"),
        Notice::ChooseAgain => say!(language, "guard-choose-again"),
        Notice::ReviewAgainstClock => say!(language, "review-against-clock"),
        Notice::EngineLost => say!(language, "engine-lost"),
        Notice::ComputerDelayed => say!(language, "engine-computer-delayed"),
        Notice::GuardDelayed => say!(language, "engine-blunder-check-delayed"),
        Notice::EngineBack => say!(language, "engine-back"),

        Notice::Paused => say!(language, "clock-is-paused"),
        Notice::HowToResume => say!(language, "clock-how-to-resume"),
        Notice::Resumed(side) => say!(language, "clock-is-running", side = side),
        Notice::ClockAwaitsFirstMove => say!(language, "clock-awaits-first-move"),
        Notice::NoClockByLink => say!(language, "clock-not-by-link"),

        Notice::Playable => say!(language, "position-playable"),
        Notice::MiniGameInstead => say!(language, "set-up-without-kings"),
        Notice::Unplayable(cause) => unplayable(language, cause),
        Notice::Unreachable(sign) => unreachable(language, sign),
    }
}

fn drawing(language: &Language, Shape { from, to, brush }: Shape, is_drawn: bool) -> String {
    if from == to {
        say!(language, "drawn-circle", colour = brush, square = from, drawn = is_drawn)
    } else {
        say!(language, "drawn-arrow", colour = brush, from = from, to = to, drawn = is_drawn)
    }
}

/// The examples are typed as they stand, in every language.
fn usage(language: &Language, command: Usage) -> String {
    let examples: &[&str] = match command {
        Usage::At => &["at e4"],
        Usage::Computer => return say!(language, "usage-computer"),
        Usage::Draw => &["draw", "draw black"],
        Usage::File => &["file e"],
        Usage::Guard => &["guard white", "guard black", "guard both", "guard off"],
        Usage::Line => &["line 2"],
        Usage::Load => &["load game.pgn"],
        Usage::LoadNumber => &["load game.pgn 1"],
        Usage::Mark => &["mark !?", "mark +-"],
        Usage::Moves => &["moves e2"],
        Usage::New => {
            &["new 5+3", "new 960", "new fair", "new pawns", "new queen-pawns", "new touch-move"]
        }
        Usage::Rank => &["rank 4"],
        Usage::Resign => &["resign", "resign black"],
        Usage::Save => &["save game.pgn"],
        Usage::Set => return say!(language, "usage-set"),
        Usage::Shape => &["arrow e2e4", "circle e4 red"],
        Usage::Where => &["where knights", "where black king"],
    };
    say!(language, "usage", examples = language.or(examples))
}
