//! Moves as a voice says them: "knight to f3", and never "Nf3".

use super::{Language, say};
use crate::notation::san;
use crate::rules::{Move, Position};

pub fn whole(language: &Language, position: &Position, legal: Move) -> String {
    if legal.is_null() {
        return say!(language, "spoken-null");
    }
    let (facts, after) = (position.facts(legal), position.after(legal));
    let (piece, from, to, takes) =
        (facts.piece.role, legal.from, legal.to, facts.captured.is_some());
    let has_rival = !san::rivals(position, legal).is_empty();
    let words = match (facts.castling, legal.promotion) {
        (Some(castling), _) => say!(language, "spoken-castling", wing = castling.wing),
        (_, Some(new)) if has_rival => {
            say!(language, "spoken-promotion-from", from = from, to = to, new = new)
        }
        (_, Some(new)) => say!(language, "spoken-promotion", to = to, takes = takes, new = new),
        _ if has_rival => {
            say!(language, "spoken-move-from", piece = piece, from = from, to = to, takes = takes)
        }
        _ => say!(language, "spoken-move", piece = piece, to = to, takes = takes),
    };
    match after.is_check() {
        true => say!(language, "spoken-check", move = words, mate = after.is_checkmate()),
        false => words,
    }
}

pub fn line(language: &Language, start: &Position, moves: &[Move]) -> String {
    let each = moves.iter().scan(*start, |position, &legal| {
        let before = std::mem::replace(position, position.after(legal));
        Some(whole(language, &before, legal))
    });
    Vec::from_iter(each).join(&say!(language, "spoken-between-moves"))
}
