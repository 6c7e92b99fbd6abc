//! Making, refusing and taking back moves, whether they were typed or pointed at.

use std::time::Duration;

use super::cursor::Cursor;
use super::feedback::Attempt;
use super::{
    Arbiter, Declared, Feedback, Message, Notice, PlayedMove, Question, Tone, marks, parse, status,
    turn,
};
use crate::game::{Game, History, Plain, Turned};
use crate::notation::{Alphabet, MoveError, typed};
use crate::rules::{Move, Position, Reason, Refusal, Role};

/// So much of a typed line is quoted in its refusal.
pub const QUOTED_CHARS: usize = 20;

impl Arbiter {
    pub(super) fn play_typed(&mut self, typed: &str, now: Duration) -> Attempt {
        let verdict = resolve(self.shown_position(), typed, self.alphabet);
        if verdict.is_err()
            && let Some(attempt) = self.play_several(typed, now)
        {
            return attempt;
        }
        if verdict == Err(MoveError::NotAMove) {
            return Err(Notice::NotUnderstood(Plain::excerpt(typed, QUOTED_CHARS)).into());
        }
        turn::ensure_playable(&self.game, &self.cursor)?;
        let before = *self.shown_position();
        ensure_number_fits(&before, typed)?;
        match verdict {
            Ok(legal) => {
                let feedback = self.play(legal, now)?;
                Ok(nothing_taken(&before, typed, legal).into_iter().fold(feedback, Feedback::and))
            }
            Err(MoveError::Illegal(refusal)) => {
                // Only a move that leaves no doubt about its piece counts as touching it.
                let names_piece = refusal.from != refusal.to
                    && typed.to_lowercase().contains(&refusal.from.to_string());
                if names_piece || refusal.reason == Reason::PromotionNeeded {
                    self.lay_hand_on(refusal.from)?;
                }
                self.refuse_or_ask(refusal)
            }
            Err(error) => Err(unreadable(self.shown_line(), typed, error)),
        }
    }

    pub(super) fn try_move(&mut self, tried: Move, now: Duration) -> Attempt {
        turn::ensure_playable(&self.game, &self.cursor)?;
        match self.shown_position().judge(tried) {
            Ok(legal) => self.play(legal, now),
            Err(refusal) => self.refuse_or_ask(refusal),
        }
    }

    pub(super) fn play(&mut self, legal: Move, now: Duration) -> Attempt {
        if self.is_at_unplayed() {
            return self.mend_unplayed(&[legal], now);
        }
        if turn::is_exploring(&self.game, &self.cursor) {
            return self.explore(legal);
        }
        self.ensure_may_move(legal.from)?;
        let (is_first_move, today) = (self.game.history().plies().is_empty(), self.today);
        // The computer's reply is nobody's work, so it does not end the chance to undo.
        let keeps_undo = self.game.is_computers_turn() && self.undoable().is_some();
        self.act(|game| game.play(legal, now))?;
        let details = &mut self.game_mut().details;
        if details.date.is_none() && details.tags.is_empty() && is_first_move {
            details.date = today;
        }
        self.undo = self.undo.take().filter(|_| keeps_undo);
        self.undo.iter_mut().for_each(|undo| undo.after = self.game.clone());
        self.tidy();
        self.consultation.check_last_move(&self.game);
        let tone = tone_of_last_move(&self.game, &self.cursor);
        Ok(Feedback::of_all(tone, status::after_move(&self.game)))
    }

    pub(super) fn promote(
        &mut self,
        question: Option<Question>,
        role: Role,
        now: Duration,
    ) -> Attempt {
        turn::ensure_playable(&self.game, &self.cursor)?;
        let Some(Question::Promotion(tried)) = question else {
            return Err(Notice::NothingAsked.into());
        };
        // A wrong choice leaves the question open.
        self.question = question;
        self.try_move(Move { promotion: Some(role), ..tried }, now)
    }

    pub(super) fn claim(&mut self, declared: Declared, now: Duration) -> Attempt {
        turn::ensure_own_turn(&self.game)?;
        self.tidy();
        // To touch a piece is to give up the claim for this move (Article 9.4).
        self.ensure_untouched()?;
        let declared = match declared {
            Declared::Nothing => None,
            Declared::Whatever => self.game.available_claim().and_then(|claim| claim.declared),
            Declared::Typed(text) => Some(read_move(self.game.history(), &text, self.alphabet)?),
        };
        self.act(|game| game.claim_draw(declared, now))?;
        Ok(self.ending())
    }

    pub(super) fn take_back(&mut self, now: Duration) -> Attempt {
        let mut turned = self.act(|game| game.take_back(now))?;
        // The computer would only play its move again, so the one before goes too.
        if matches!(turned, Turned::Move(_)) && self.game.is_computers_turn() {
            turned = self.act(|game| game.take_back(now)).unwrap_or(turned);
        }
        self.tidy();
        let before = *self.game.position();
        let undone = match turned {
            Turned::Move(played) => Message::TookBack(PlayedMove { before, played }),
            Turned::Ending(_) => Notice::TookBackResult.into(),
        };
        let turn = Notice::ToMove { side: before.turn(), is_check: before.is_check() };
        let mut feedback = Feedback::new(Tone::Move, undone).and(turn);
        feedback.messages.extend(status::stopped_clock(&self.game));
        Ok(feedback)
    }

    pub(super) fn redo(&mut self, now: Duration) -> Attempt {
        self.ensure_may_redo()?;
        let mut turned = self.act(|game| game.redo(now))?;
        if self.game.is_computers_turn() {
            turned = self.act(|game| game.redo(now)).unwrap_or(turned);
        }
        if let Turned::Ending(_) = turned {
            return Ok(self.ending());
        }
        self.tidy();
        let mut messages = status::after_move(&self.game);
        messages.extend(status::stopped_clock(&self.game));
        Ok(Feedback::of_all(tone_of_last_move(&self.game, &self.cursor), messages))
    }

    fn refuse_or_ask(&mut self, refusal: Refusal) -> Attempt {
        self.selected = None;
        if refusal.reason != Reason::PromotionNeeded {
            return Err(illegal(self.shown_line(), refusal));
        }
        self.question = Some(Question::Promotion(Move::new(refusal.from, refusal.to)));
        Ok(Feedback::note(Message::Illegal(*self.shown_position(), refusal)))
    }
}

/// The move that some text means at the end of a line.
pub fn read_move(line: &History, typed: &str, alphabet: Option<Alphabet>) -> Attempt<Move> {
    ensure_number_fits(line.last_position(), typed)?;
    resolve(line.last_position(), typed, alphabet).map_err(|error| unreadable(line, typed, error))
}

/// The remark on a move that was typed as a capture and is none.
pub fn nothing_taken(before: &Position, typed: &str, legal: Move) -> Option<Message> {
    let facts = before.facts(legal);
    (facts.captured.is_none() && typed::says_capture(&parse::in_notation(typed)))
        .then(|| Notice::NothingTaken(facts.lands_on).into())
}

fn ensure_number_fits(position: &Position, typed: &str) -> Attempt<()> {
    let fits = typed::number_fits(position, typed);
    if fits { Ok(()) } else { Err(Feedback::refusal(Message::WrongNumber(*position))) }
}

pub fn tone_of_last_move(game: &Game, cursor: &Cursor) -> Tone {
    let last = PlayedMove::last_of(cursor.line(game));
    if game.outcome().is_some() && !cursor.is_looking_back() {
        Tone::End
    } else if cursor.position(game).is_check() {
        Tone::Check
    } else if last.is_some_and(|last| last.before.facts(last.played).captured.is_some()) {
        Tone::Capture
    } else {
        Tone::Move
    }
}

pub fn resolve(
    position: &Position,
    typed: &str,
    alphabet: Option<Alphabet>,
) -> Result<Move, MoveError> {
    let text = parse::in_notation(typed);
    match alphabet {
        Some(alphabet) => alphabet.read_typed(position, &text),
        None => typed::read(position, &text),
    }
}

fn illegal(line: &History, refusal: Refusal) -> Feedback {
    Feedback::illegal(line.last_position(), line.with_hindsight(refusal))
}

fn unreadable(line: &History, typed: &str, error: MoveError) -> Feedback {
    if let MoveError::Illegal(refusal) = error {
        return illegal(line, refusal);
    }
    let quoted = Plain::excerpt(typed, QUOTED_CHARS);
    Feedback::refusal(Message::Unreadable(*line.last_position(), quoted, error))
        .marked(marks::of_entry(error))
}
