//! Answers to a player's questions about the board.

use super::{Language, clock_face, say};
use crate::notation::fen;
use crate::play::QueryAnswer;
use crate::rules::{Board, Color, Move, Position, Role, Square, SquareSet};

pub fn answer(language: &Language, answer: &QueryAnswer) -> String {
    match answer {
        QueryAnswer::InHand(position, from) if language.is_spoken() => {
            say!(language, "spoken-in-hand", piece = position.board().role_at(*from))
        }
        QueryAnswer::InHand(position, from) | QueryAnswer::Destinations(position, from) => {
            destinations(language, position, *from)
        }
        QueryAnswer::AllMoves(position) => all_moves(language, position),
        QueryAnswer::Whereabouts(board, side, role) => whereabouts(language, board, *side, *role),
        QueryAnswer::MenOn(board, squares) => men_on(language, board, *squares),
        QueryAnswer::NoMovesYet => say!(language, "no-moves-yet"),
        QueryAnswer::History(line) => language.line(&line.start, &line.moves),
        QueryAnswer::Clocks { left, is_running } => {
            let [white, black] = Color::ALL.map(|color| {
                left[color].map_or_else(|| say!(language, "fair-no-clock"), clock_face)
            });
            say!(language, "clock-times", white = white, black = black, running = is_running)
        }
        QueryAnswer::Fen(position) => fen::write(position),
        QueryAnswer::Pgn(pgn) => pgn.trim_end().to_owned(),
    }
}

fn destinations(language: &Language, position: &Position, from: Square) -> String {
    let options = position.destinations(from).into_iter().map(|to| {
        let facts = position.facts(Move::new(from, to));
        match (facts.castling, facts.captured) {
            (Some(castling), _) => {
                say!(language, "destination-castling", to = castling.king_to, wing = castling.wing)
            }
            (_, Some((victim, _))) => {
                say!(language, "destination-taking", to = to, victim = victim)
            }
            _ => to.to_string(),
        }
    });
    let piece = position.board().role_at(from);
    say!(language, "destinations", piece = piece, from = from, squares = language.or(options))
}

fn all_moves(language: &Language, position: &Position) -> String {
    let (side, moves) = (position.turn(), position.legal_moves());
    if moves.is_empty() {
        return say!(language, "all-moves-none", side = side);
    }
    let moves = language.or(moves.into_iter().map(|legal| language.san(position, legal)));
    say!(language, "all-moves", side = side, moves = moves)
}

fn whereabouts(language: &Language, board: &Board, side: Color, only: Option<Role>) -> String {
    let group = |role: Role| {
        let places = Some(board.pieces(role.of(side))).filter(|places| !places.is_empty())?;
        let (count, squares) = (places.len(), language.and(places));
        Some(say!(language, "whereabouts-item", piece = role, count = count, squares = squares))
    };
    let roles = Role::ALL.into_iter().filter(|&role| only.is_none_or(|only| only == role));
    let groups: Vec<String> = roles.filter_map(group).collect();
    if groups.is_empty() {
        return say!(language, "whereabouts-none", side = side, piece = only);
    }
    let pieces = groups.join(&say!(language, "between-groups"));
    say!(language, "whereabouts", side = side, pieces = pieces)
}

/// Reads out a rank, a file or a single square.
fn men_on(language: &Language, board: &Board, squares: SquareSet) -> String {
    let man = |square| {
        let piece = board.piece_at(square)?;
        Some(say!(language, "man-on", side = piece.color, piece = piece.role, square = square))
    };
    match (squares.first(), squares.last()) {
        _ if squares.meets(board.occupied()) => {
            language.sentences(squares.into_iter().filter_map(man))
        }
        (Some(first), Some(last)) if first != last => {
            say!(language, "no-man-between", first = first, last = last)
        }
        _ => say!(language, "no-man-on", square = language.or(squares)),
    }
}
