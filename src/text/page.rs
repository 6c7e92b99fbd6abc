//! Sentences that only the page needs.

use super::words::{count, player, role, side};
use crate::game::{Date, Game, Ground, Outcome, Score};
use crate::record::RecordError;
use crate::record::pgn::result_token;
use crate::rules::{Color, Role};

pub const WELCOME: &str = "White to move. Click or drag a piece, or type a move such as e2e4.";
pub const LOOKING_BACK: &str = "Looking back";
pub const CLAIM_OPEN: &str = "A draw can be claimed";
pub const QUIT: &str = "You can simply close the tab. The game is kept in this browser.";

pub const NOT_SAVING: &str = "Not saving: this browser's storage is full or blocked. Copy a link or download the PGN to keep the game.";
pub const FORKED: &str =
    "Another tab changed this game at the same time, so this one goes on as a separate game.";
pub const FOLLOWED: &str = "This game went on in another tab.";
pub const LINK_IS_BEHIND: &str = "That link is from earlier in a game that you have here.";
pub const LINK_DIVERGES: &str =
    "The link differs from your saved copy of this game, so both are kept.";

pub const LINK_COPIED: &str = "Link copied. Whoever opens it gets the game as it stands now.";
pub const PGN_COPIED: &str = "PGN copied.";
pub const FEN_COPIED: &str = "FEN copied.";
pub const COPY_BY_HAND: &str = "The browser did not allow copying. Copy this text yourself.";

pub const EDITOR_HELP: &str =
    "Drag pieces about or off the board, or choose a piece below and click squares.";
pub const PLAYABLE: &str = "This position can be played.";

pub const PASTE_HERE: &str = "Paste a PGN, a FEN or a link";
pub const CHOOSE_FILE: &str = "Or choose a file, or drop one on the page";
pub const NOTHING_PASTED: &str = "There is nothing to open: the text is empty.";
pub const FILE_TOO_LARGE: &str = "That is larger than 20 MB, the limit in the page. The console's \"arbiter check\" reads any size.";
pub const FILE_UNREADABLE: &str = "The browser could not read that file.";
pub const IMPORT_CANCELLED: &str = "The import was cancelled.";
pub const NO_SAVED_GAMES: &str = "No games yet. A game is kept here from its first move.";
pub const DELETED: &str = "Game deleted.";
pub const BAD_CUSTOM_CLOCK: &str =
    "Each side needs some time, and a second period needs both its moves and its minutes.";

pub const KEYS: [(&str, &str); 8] = [
    ("Tab", "go to the board, the move field or the buttons"),
    ("Arrows", "on the board, go to the next square"),
    ("Enter, Space", "pick a piece up, or put it down"),
    ("Escape", "put the piece back, or close a dialog"),
    ("Left, Right", "away from the board, step through the game"),
    ("Page Up, Page Down", "step through the game, also from the board"),
    ("Home, End", "go to the start, or to the latest move"),
    ("?", "this list"),
];

pub fn unreadable_record(error: RecordError) -> &'static str {
    match error {
        RecordError::Damaged => {
            "A saved game is damaged and cannot be opened. It is kept in My games."
        }
        RecordError::NewerVersion => {
            "A game was saved by a newer version of Arbiter. It is kept in My games."
        }
    }
}

/// "White wins" and "by checkmate"
pub fn result_headline(game: &Game, outcome: Outcome) -> (String, &'static str) {
    let who = match outcome.score() {
        Score::Win(winner) => format!("{} wins", player(&game.details, winner)),
        Score::Draw => "Draw".to_owned(),
    };
    let how = match outcome {
        Outcome::Checkmate { .. } => "by checkmate",
        Outcome::Stalemate => "by stalemate",
        Outcome::Dead(_) => "by dead position",
        Outcome::Fivefold => "by fivefold repetition",
        Outcome::SeventyFiveMoves => "by the 75-move rule",
        Outcome::Claimed(Ground::Threefold) => "by threefold repetition",
        Outcome::Claimed(Ground::FiftyMoves) => "by the 50-move rule",
        Outcome::Agreed => "by agreement",
        Outcome::Resigned { reprieve: None, .. } => "by resignation",
        Outcome::FlagFell { reprieve: None, .. } => "on time",
        Outcome::Resigned { .. } | Outcome::FlagFell { .. } => "as no mate is possible",
        Outcome::Recorded(_) => "as recorded",
    };
    (who, how)
}

pub fn offer_headline(by: Color) -> String {
    format!("{} offers a draw", side(by))
}

pub fn resignation_warning(game: &Game, loser: Color) -> String {
    format!("{} gives up, and the game ends.", player(&game.details, loser))
}

pub fn low_on_time(color: Color) -> String {
    format!("{} is low on time.", side(color))
}

/// "Captured 2 pawns."
pub fn captured(kind: Role, number: u8) -> String {
    format!("Captured {}.", count(number.into(), role(kind)))
}

/// A line for a list of games: the players, and then how far they got and when.
pub fn summary(game: &Game) -> (String, String) {
    let details = &game.details;
    let players = format!("{} – {}", player(details, Color::White), player(details, Color::Black));
    let result = game.outcome().map_or("unfinished", |outcome| result_token(Some(outcome.score())));
    let mut facts =
        format!("{result} · {}", count(game.history().plies().len().div_ceil(2), "move"));
    let date = details.date.map(|Date { year, month, day }| format!("{year}.{month:02}.{day:02}"));
    for fact in
        [date.as_deref().or(details.tag("Date")), details.tag("Event")].into_iter().flatten()
    {
        facts += &format!(" · {fact}");
    }
    (players, facts)
}

pub fn import_summary(games: usize, refused: usize) -> String {
    match (games, refused) {
        (0, _) => "Nothing could be opened.".to_owned(),
        (_, 0) => format!("{}. Choose one.", count(games, "game")),
        _ => format!("{} read and {refused} refused. Choose one.", count(games, "game")),
    }
}
