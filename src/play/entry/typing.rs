//! What a typed move means.

use super::{Entered, MoveEntry, Turn, illegal};
use crate::game::{History, Plain};
use crate::notation::{Alphabet, MoveError, typed};
use crate::play::feedback::Refusable;
use crate::play::phrase::Phrase;
use crate::play::{Feedback, Message, Notice, marks};
use crate::rules::{Color, Move, Position, Reason};

/// So much of a typed line is quoted in its refusal.
pub const QUOTED_CHARS: usize = 20;

impl MoveEntry {
    pub(super) fn read(&mut self, typed: &str, turn: &mut Turn) -> Refusable<Entered> {
        let before = turn.position();
        let judged = resolve(before, typed, turn.alphabet);
        if judged == Err(MoveError::NotAMove) {
            return Err(Notice::NotUnderstood(Plain::excerpt(typed, QUOTED_CHARS)).into());
        }
        turn.ensure_open()?;
        ensure_number_fits(before, typed)?;
        match judged {
            Ok(legal) => Ok(Entered::Move(legal, nothing_taken(before, typed, legal))),
            Err(MoveError::Illegal(refusal)) => {
                // Only a move that leaves no doubt about its piece counts as touching it.
                let names_piece = refusal.from != refusal.to
                    && typed.to_lowercase().contains(&refusal.from.to_string());
                if names_piece || refusal.reason == Reason::PromotionNeeded {
                    turn.lay_hand_on(refusal.from)?;
                }
                self.refuse_or_ask(refusal, turn.line)
            }
            Err(error) => Err(unreadable(turn.line, typed, error)),
        }
    }
}

/// The move that some text means at the end of a line.
pub fn read_move(line: &History, typed: &str, alphabet: Option<Alphabet>) -> Refusable<Move> {
    ensure_number_fits(line.last_position(), typed)?;
    resolve(line.last_position(), typed, alphabet).map_err(|error| unreadable(line, typed, error))
}

/// The remark on a move that was typed as a capture and is none.
pub fn nothing_taken(before: &Position, typed: &str, legal: Move) -> Option<Message> {
    let facts = before.facts(legal);
    (facts.captured.is_none() && typed::says_capture(&in_notation(typed).0))
        .then(|| Notice::NothingTaken(facts.lands_on).into())
}

fn ensure_number_fits(position: &Position, typed: &str) -> Refusable<()> {
    let fits = typed::number_fits(position, typed);
    if fits { Ok(()) } else { Err(Feedback::refusal(Message::WrongNumber(*position))) }
}

pub(super) fn resolve(
    position: &Position,
    typed: &str,
    alphabet: Option<Alphabet>,
) -> Result<Move, MoveError> {
    let (text, side) = in_notation(typed);
    let judged = match alphabet {
        Some(alphabet) => alphabet.read_typed(position, &text),
        None => typed::read(position, &text),
    };
    let is_out_of_turn = side == Some(!position.turn()) && judged != Err(MoveError::NotAMove);
    if is_out_of_turn { Err(MoveError::OutOfTurn) } else { judged }
}

/// With the side that is said to move, if any.
fn in_notation(typed: &str) -> (String, Option<Color>) {
    match Phrase::read(typed) {
        Some(phrase) => (phrase.in_notation(), phrase.side),
        None => (Vec::from_iter(typed.split_whitespace()).join(" "), None),
    }
}

fn unreadable(line: &History, typed: &str, error: MoveError) -> Feedback {
    if let MoveError::Illegal(refusal) = error {
        return illegal(line, refusal);
    }
    let quoted = Plain::excerpt(typed, QUOTED_CHARS);
    Feedback::refusal(Message::Unreadable(*line.last_position(), quoted, error))
        .marked(marks::of_entry(error))
}
