//! Moves and players in words, as a screen reader or a beginner needs them.

use super::{Language, points, say};
use crate::game::{Details, Game, LeftBehind, Seat};
use crate::notation::san;
use crate::play::PlayedMove;
use crate::rules::{Color, Move, Position};

/// "White knight takes on f3, check."
pub fn moved(language: &Language, &PlayedMove { before, played }: &PlayedMove) -> String {
    if played.is_null() {
        return say!(language, "moved-null", side = before.turn());
    }
    let (facts, after) = (before.facts(played), before.after(played));
    let (side, piece, to) = (facts.piece.color, facts.piece.role, facts.lands_on);
    let check = match (after.checkers().len(), after.is_checkmate()) {
        (0, _) => "none",
        (_, true) => "mate",
        (1, _) => "check",
        _ => "double",
    };
    // A listener has no board on which to see which of two rooks has moved.
    let (from, has_rival) = (played.from, !san::rivals(&before, played).is_empty());
    match (facts.castling, facts.captured, played.promotion) {
        (Some(castling), ..) => language.sentences([
            say!(language, "moved-castling", side = side, wing = castling.wing, check = check),
            say!(language, "castling-explained", king = to, rook = castling.rook_to),
        ]),
        (_, Some((_, passed)), _) if passed != to => language.sentences([
            match has_rival {
                true => say!(
                    language,
                    "moved-en-passant-from",
                    side = side,
                    from = from,
                    to = to,
                    check = check
                ),
                false => say!(language, "moved-en-passant", side = side, to = to, check = check),
            },
            say!(language, "en-passant-explained", square = passed),
        ]),
        (_, Some(_), Some(new)) if has_rival => {
            say!(
                language,
                "moved-taking-promoting-from",
                side = side,
                from = from,
                to = to,
                new = new,
                check = check
            )
        }
        (_, Some(_), None) if has_rival => {
            say!(
                language,
                "moved-taking-from",
                side = side,
                piece = piece,
                from = from,
                to = to,
                check = check
            )
        }
        (_, None, None) if has_rival => {
            say!(
                language,
                "moved-from",
                side = side,
                piece = piece,
                from = from,
                to = to,
                check = check
            )
        }
        (_, Some(_), Some(new)) => {
            say!(language, "moved-taking-promoting", side = side, to = to, new = new, check = check)
        }
        (_, None, Some(new)) => {
            say!(language, "moved-promoting", side = side, to = to, new = new, check = check)
        }
        (_, Some(_), None) => {
            say!(language, "moved-taking", side = side, piece = piece, to = to, check = check)
        }
        (_, None, None) => {
            say!(language, "moved", side = side, piece = piece, to = to, check = check)
        }
    }
}

pub fn viewing(language: &Language, last: Option<&PlayedMove>) -> String {
    let Some(last) = last else { return say!(language, "viewing-start") };
    say!(language, "viewing", number = last.before.move_number(), sentence = moved(language, last))
}

/// The numbers are those that the command `line` takes.
pub fn continuations(language: &Language, position: &Position, moves: &[Move]) -> String {
    let named = (1_usize..).zip(moves).map(|(number, &legal)| {
        say!(language, "continuations-item", move = language.san(position, legal), number = number)
    });
    say!(language, "continuations", moves = language.or(named))
}

pub fn replaced(language: &Language, by: &PlayedMove, kept: usize, left: LeftBehind) -> String {
    let now = say!(language, "replaced", move = language.numbered(&by.before, by.played));
    let later = match (left.main_line_plies, left.variation_plies) {
        (0, 0) => say!(language, "replaced-all-kept"),
        (0, _) => say!(language, "replaced-variation-cut"),
        (dropped, _) => say!(language, "replaced-some-kept", kept = kept, dropped = dropped),
    };
    language.sentences([now, later])
}

/// The colours have just changed, so a colour alone would be taken for the last game's.
pub fn match_score(language: &Language, game: &Game) -> String {
    let (details, score) = (&game.details, game.match_score());
    let is_named = |color| !details.names[color].is_empty() || game.computer(color).is_some();
    if Color::ALL.into_iter().all(is_named) {
        let [white, black] = Color::ALL.map(|color| player(language, details, color));
        let [first, second] = Color::ALL.map(|color| points(score[color]));
        return say!(
            language,
            "match-stands",
            white = white,
            black = black,
            first = first,
            second = second
        );
    }
    let Some(leader) = Color::ALL.into_iter().find(|&color| score[color] > score[!color]) else {
        return say!(language, "match-level", points = points(score[Color::White]));
    };
    let [first, second] = [leader, !leader].map(|color| points(score[color]));
    if is_named(leader) {
        let name = player(language, details, leader);
        say!(language, "match-led-by-name", name = name, first = first, second = second)
    } else {
        say!(language, "match-led-by-side", side = leader, first = first, second = second)
    }
}

/// A player's name, or their colour if they gave none. The computer never takes a person's.
pub fn player(language: &Language, details: &Details, color: Color) -> String {
    match details.seats[color] {
        Seat::Computer(strength) => super::computer_name(language, strength),
        _ if !details.names[color].is_empty() => details.names[color].to_string(),
        Seat::Here | Seat::Friend => say!(language, "player-unnamed", side = color),
    }
}
