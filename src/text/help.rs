//! The list of typed commands.

/// What to type, and what it does.
pub type Entry = (&'static str, &'static str);

/// These mean the same in the page and at the console.
pub const COMMANDS: &[Entry] = &[
    ("e2e4, Nf3, O-O", "play a move; or several, and a result"),
    ("moves e2", "where a piece can go; moves alone lists every move"),
    ("where knights", "where pieces stand; also where black pawns"),
    ("rank 4, file e, at e4", "what stands there"),
    ("position", "read out the whole board"),
    ("last, history", "the last move, or all of them"),
    ("undo, redo", "take a move back, or play it again"),
    ("first, prev, next, latest", "look through the game; a move played there is a variation"),
    ("line 2, out", "step into the second of the next moves, or out of a variation"),
    ("delete, mainline", "delete a variation from here, or make it the main line"),
    ("replace Nf3", "mend the move on show, and keep the later ones"),
    ("comment TEXT, mark !?", "write on the move on show; also mark +-"),
    ("arrow e2e4, circle e4 red", "draw, or rub out"),
    ("set white NAME", "also set black, event, date, result"),
    ("hide", "hide the coming moves, or show them again"),
    ("flip", "turn the board round"),
    ("draw", "offer a draw; also draw white, draw black"),
    ("accept, decline", "answer an offer"),
    ("claim, claim Nf3", "claim a draw, as things stand or with a move"),
    ("resign", "give up; also resign white, resign black"),
    ("clock, pause, resume", "read, stop or start the clock"),
    ("new", "start again; also new 5+3, new untimed, new 960, new 960 518"),
    ("computer black 2", "seat the computer, at level 1 to 6; also computer off"),
    ("hint, threat", "a hint, in three steps; what the opponent threatens"),
    ("guard white", "warn that player of blunders; also black, both, off"),
    ("review", "explain the mistakes of the game"),
    ("rematch", "play again with colours changed, and keep the score"),
    ("fen, pgn, link", "the position or the game as text"),
];

const CONSOLE_COMMANDS: &[Entry] = &[
    ("save FILE", "save as PGN; save! replaces a file"),
    ("load FILE", "open a PGN file; load FILE 3 opens its third game"),
    ("help", "this list"),
    ("quit", "leave"),
];

pub fn help() -> String {
    let line = |(words, meaning): &Entry| format!("\n  {words}: {meaning}");
    let lines: String = COMMANDS.iter().chain(CONSOLE_COMMANDS).map(line).collect();
    format!("Type a move or a command, then Enter.{lines}")
}
