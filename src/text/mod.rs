//! A typed message and a language in, a sentence out. The sentences themselves are in the Fluent
//! catalogues under `static/locales/`.

mod advice;
mod annotated;
mod announce;
mod argument;
mod catalogue;
mod difference;
#[cfg(not(target_arch = "wasm32"))]
mod embedded;
mod ending;
mod entry;
mod evaluation;
mod failures;
mod fair;
mod figures;
mod findings;
mod guidance;
mod habits;
mod help;
mod homework;
mod language;
mod locale;
mod mini_game;
mod notice;
mod opening;
mod overview;
mod page_notice;
mod path;
mod queries;
mod records;
mod refusal;
mod spoils;
mod spoken;
mod story;
mod strength;
mod summary;
mod tactics;
mod themes;
mod wooden_clock;
mod writing;

pub use annotated::{annotated, annotated_pgn};
pub use announce::player;
pub use argument::Argument;
pub use catalogue::Catalogue;
pub use difference::{contrast, difference};
pub use entry::move_error;
pub use evaluation::{grading, score};
pub use failures::failure;
pub use fair::{odds_moved, step_name, step_phrase, time_given};
pub use figures::{clock_face, points};
pub use findings::finding;
pub use habits::{good_move, habit_name};
pub use help::{commands, moves_and_answers};
pub use homework::{cell, exercise_mark, gradebook_title, pupil, wrong_line, wrong_move};
pub use language::Language;
#[cfg(test)]
pub use language::TABLE_FILES;
pub(crate) use language::say;
pub use locale::Locale;
pub use mini_game::{mini_game_goal, mini_game_name};
pub use opening::{family, opening};
pub use overview::{accuracy, error_counts, summary};
pub use path::station;
pub use records::{
    broken_entry, exercise_caption, fen_error, link_error, pgn_error, pgn_warning, set_title,
    solution, solutions,
};
pub use strength::computer_name;
pub use summary::SearchText;
pub use themes::theme_name;
pub use writing::Letters;

use crate::play::Message;

pub fn messages(language: &Language, messages: &[Message]) -> String {
    let due = messages.iter().filter(|one| language.is_spoken() || !one.is_only_spoken());
    language.sentences(due.map(|one| message(language, one)))
}

pub fn message(language: &Language, message: &Message) -> String {
    match message {
        Message::Moved(made) => announce::moved(language, made),
        Message::MovedInVariation(made) => {
            say!(language, "moved-in-variation", sentence = announce::moved(language, made))
        }
        Message::TookBack(made) => {
            say!(language, "took-back", move = language.numbered(&made.before, made.played))
        }
        Message::Viewing(last) => announce::viewing(language, last.as_ref()),
        Message::Continuations(position, moves) => {
            announce::continuations(language, position, moves)
        }
        Message::Replaced { by, kept, left } => announce::replaced(language, by, *kept, *left),
        Message::Unplayed(position, word, error) => {
            entry::unplayed(language, position, word, *error)
        }
        Message::Addressed(game, color) => {
            say!(language, "addressed", name = player(language, &game.details, *color))
        }
        Message::Illegal(position, refusal) => refusal::illegal(language, position, *refusal),
        Message::Stuck(position, square, why) => refusal::stuck(language, position, *square, why),
        Message::Unreadable(position, typed, error) => {
            move_error(language, position, typed, *error)
        }
        Message::WrongNumber(position) => entry::wrong_number(language, position),
        Message::NothingPlayed(position, word) => entry::nothing_played(language, position, word),
        Message::Objection(position, objection) => {
            ending::objection(language, position, *objection)
        }
        Message::Ended(position, outcome) => ending::outcome(language, position, *outcome),
        Message::ClaimAvailable { position, claim, occurrences } => {
            ending::claim_available(language, position, *claim, occurrences)
        }
        Message::MatchScore(game) => announce::match_score(language, game),
        Message::Handicap(game, handicap) => fair::handicap(language, game, *handicap),
        Message::Answer(answer) => queries::answer(language, answer),
        Message::Advice(advice) => advice::advice(language, advice),
        Message::Guidance(guidance) => guidance::guidance(language, *guidance),
        Message::Notice(notice) => notice::notice(language, notice),
        Message::Page(notice) => page_notice::page_notice(language, notice),
    }
}
