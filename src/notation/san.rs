//! Writes a move in Standard Algebraic Notation.

use super::Named;
use crate::rules::{Color, Move, Position, Role, SquareSet};

/// The standard has no null move. This is the spelling that most programs read.
pub const NULL_MOVE: &str = "--";

pub fn write(position: &Position, legal: Move) -> String {
    write_with(position, legal, |role| role.symbol().into())
}

/// "♘f3", which reads the same in every language.
pub fn write_figurine(position: &Position, legal: Move) -> String {
    write_with(position, legal, |role| super::figurine(role).into())
}

/// As [`write`], with other letters for the pieces.
pub fn write_with(position: &Position, legal: Move, letter: impl Fn(Role) -> String) -> String {
    if legal.is_null() {
        return NULL_MOVE.to_owned();
    }
    let facts = position.facts(legal);
    let mut text = String::new();
    if let Some(castling) = facts.castling {
        text.push_str(castling.wing.pick("O-O", "O-O-O"));
    } else {
        if facts.piece.role != Role::Pawn {
            text.push_str(&letter(facts.piece.role));
            push_origin(&mut text, position, legal);
        } else if facts.captured.is_some() {
            text.push(legal.from.file().symbol());
        }
        text.extend(facts.captured.map(|_| 'x'));
        text.push(legal.to.file().symbol());
        text.push(legal.to.rank().symbol());
        if let Some(role) = legal.promotion {
            text.push('=');
            text.push_str(&letter(role));
        }
    }
    let after = position.after(legal);
    if after.is_check() {
        text.push(if after.is_checkmate() { '#' } else { '+' });
    }
    text
}

/// The number that stands before the next move: `12.` for White, `12...` for Black.
pub fn number(position: &Position) -> String {
    let dots = if position.turn() == Color::White { "." } else { "..." };
    format!("{}{dots}", position.move_number())
}

/// The number that a list of moves puts before the next one. Black's move needs none when it
/// stands right after White's.
pub fn number_in_list(position: &Position, follows_a_move: bool) -> Option<String> {
    (position.turn() == Color::White || !follows_a_move).then(|| number(position))
}

/// "12... Nf6 13. e5"
pub fn line(start: &Position, moves: impl IntoIterator<Item = Move>) -> String {
    line_with(start, moves, write)
}

/// As [`line`], with another way to write each move.
pub fn line_with(
    start: &Position,
    moves: impl IntoIterator<Item = Move>,
    write: impl Fn(&Position, Move) -> String,
) -> String {
    let (mut position, mut words) = (*start, Vec::new());
    for legal in moves {
        words.extend(number_in_list(&position, !words.is_empty()));
        words.push(write(&position, legal));
        position = position.after(legal);
    }
    words.join(" ")
}

/// The other pieces of the same kind that could go to the same square.
pub fn rivals(position: &Position, legal: Move) -> SquareSet {
    let twins = position.board().pieces(position.facts(legal).piece) - SquareSet::of(legal.from);
    twins.filter(|twin| position.judge(Move { from: twin, ..legal }).is_ok())
}

/// As little of the starting square as tells the piece from its rivals.
fn push_origin(text: &mut String, position: &Position, legal: Move) {
    let rivals = rivals(position, legal);
    let shares_file = rivals.meets(SquareSet::file(legal.from.file()));
    let shares_rank = rivals.meets(SquareSet::rank(legal.from.rank()));
    if !rivals.is_empty() && (shares_rank || !shares_file) {
        text.push(legal.from.file().symbol());
    }
    if shares_file {
        text.push(legal.from.rank().symbol());
    }
}
