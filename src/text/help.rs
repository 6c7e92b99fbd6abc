//! The list of typed commands.

use super::{Language, Letters, say};
use crate::game::Step;
use crate::rules::{MiniGame, Role, Wing};

/// How moves and answers are typed, in the language's own words and the letters on show.
pub fn moves_and_answers(language: &Language) -> Vec<(String, String)> {
    let letters = Role::ALL.into_iter().filter(|&role| role != Role::Pawn);
    let letters = Vec::from_iter(letters.map(|role| language.letter(role))).join(" ");
    let [queen, knight] = [Role::Queen, Role::Knight].map(|role| language.letter(role));
    let spoken = language.with_letters(Letters::Spoken).sample();
    let castling = say!(language, "spoken-castling", wing = Wing::Kingside);
    vec![
        (format!("e2e4, {}, O-O", language.example()), say!(language, "command-move")),
        (letters, say!(language, "command-letters")),
        (format!("e8={queen}, e8={knight}"), say!(language, "command-promotion")),
        (format!("{spoken}, {castling}"), say!(language, "command-in-words")),
        (say!(language, "command-yes-no"), say!(language, "command-answer")),
    ]
}

/// What to type, and what it does. These mean the same in the page and at the console.
pub fn commands(language: &Language) -> Vec<(String, String)> {
    let others = language.or(MiniGame::ALL.into_iter().skip(1).map(MiniGame::code));
    let example = language.example();
    let (text, name) = (say!(language, "command-any-text"), say!(language, "command-any-name"));
    [
        ("moves e2", say!(language, "command-moves")),
        ("where knights", say!(language, "command-where")),
        ("rank 4, file e, at e4", say!(language, "command-at")),
        ("position", say!(language, "command-position")),
        ("last, history", say!(language, "command-history")),
        ("undo, redo", say!(language, "command-undo")),
        ("first, prev, next, latest", say!(language, "command-step")),
        ("line 2, out", say!(language, "command-line")),
        ("delete, mainline", say!(language, "command-delete")),
        (&format!("replace {example}"), say!(language, "command-replace")),
        (&format!("comment {text}, mark !?"), say!(language, "command-comment")),
        ("arrow e2e4, circle e4 red", say!(language, "command-arrow")),
        (&format!("set white {name}"), say!(language, "command-set")),
        ("hide", say!(language, "command-hide")),
        ("flip", say!(language, "command-flip")),
        ("draw", say!(language, "command-draw")),
        ("accept, decline", say!(language, "command-accept")),
        (&format!("claim, claim {example}"), say!(language, "command-claim")),
        ("resign", say!(language, "command-resign")),
        ("clock, pause, resume", say!(language, "command-clock")),
        ("new", say!(language, "command-new")),
        ("new pawns", say!(language, "command-new-mini-game", others = others)),
        ("new touch-move", say!(language, "command-new-touch-move")),
        ("new fair", say!(language, "command-new-fair")),
        (
            "fair knight for black",
            say!(language, "command-fair", steps = language.or(Step::ALL.map(Step::code))),
        ),
        ("computer black 2", say!(language, "command-computer")),
        ("retry", say!(language, "command-retry")),
        ("hint, threat", say!(language, "command-hint")),
        ("guard white", say!(language, "command-guard")),
        ("review", say!(language, "command-review")),
        ("rematch", say!(language, "command-rematch")),
        ("fen, pgn", say!(language, "command-fen")),
        ("link, share", say!(language, "command-link")),
    ]
    .map(|(typed, meaning)| (typed.to_owned(), meaning))
    .into()
}

/// For a terminal, which has files too.
pub fn as_lines(language: &Language) -> String {
    let file = say!(language, "command-any-file");
    let console = [
        (format!("save {file}"), say!(language, "command-save-file")),
        (format!("load {file}"), say!(language, "command-load-file")),
        ("help".to_owned(), say!(language, "command-help")),
        ("quit".to_owned(), say!(language, "command-quit")),
    ];
    let line = |(words, meaning)| format!("\n  {words}: {meaning}");
    let entries = moves_and_answers(language).into_iter().chain(commands(language)).chain(console);
    let lines: String = entries.map(line).collect();
    say!(language, "commands-lead") + &lines
}
