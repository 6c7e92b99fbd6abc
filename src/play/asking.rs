//! What needs a player's answer: resigning, draw offers, and take-backs against the clock.

use std::time::Duration;

use super::feedback::Attempt;
use super::{Arbiter, Feedback, Notice, turn};
use crate::game::{Game, GameResult, Outcome};
use crate::rules::{Color, Move};

/// What the arbiter is waiting to hear.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    Promotion(Move),
    Resignation(Color),
    TakeBack {
        by: Color,
    },
    /// Whether this player takes back the blunder just made.
    Blunder(Color),
}

impl Arbiter {
    pub(super) fn ask_to_resign(&mut self, named: Option<Color>) -> Attempt {
        let color = self.speaker(named)?;
        self.question = Some(Question::Resignation(color));
        Ok(Feedback::note(Notice::ConfirmResignation(color)))
    }

    pub(super) fn offer_draw(&mut self, named: Option<Color>, now: Duration) -> Attempt {
        let by = self.speaker(named)?;
        self.act(|game| game.offer_draw(by, now))?;
        let stands = self.game.offer().is_some();
        Ok(if stands { Feedback::note(Notice::DrawOffered { by }) } else { self.ending() })
    }

    pub(super) fn accept_draw(&mut self, now: Duration) -> Attempt {
        self.speaker(self.game.offer().map(|by| !by))?;
        if self.game.offer().is_none() {
            self.ensure_untouched()?;
        }
        self.act(|game| game.accept_draw(now))?;
        Ok(self.ending())
    }

    pub(super) fn decline_draw(&mut self) -> Attempt {
        self.speaker(self.game.offer().map(|by| !by))?;
        self.act(Game::withdraw_offer).map(|by| Feedback::note(Notice::DrawDeclined { by: !by }))
    }

    /// Against the clock the opponent must agree. If nobody is named, it is whoever has lost or
    /// has just moved that asks.
    pub(super) fn ask_to_take_back(&mut self, named: Option<Color>, now: Duration) -> Attempt {
        let by = named.unwrap_or(match self.game.outcome().map(Outcome::result) {
            Some(GameResult::Win(winner)) => !winner,
            _ => !self.game.position().turn(),
        });
        if self.game.own_side().is_some() {
            return self.take_back(now);
        }
        if self.game.clock().is_none() || !self.game.can_take_back() {
            return self.take_back_for(by, now);
        }
        self.question = Some(Question::TakeBack { by });
        Ok(Feedback::note(Notice::AskTakeBack { by }))
    }

    pub(super) fn confirm(&mut self, question: Option<Question>, now: Duration) -> Attempt {
        match question {
            Some(Question::TakeBack { by } | Question::Blunder(by)) => self.take_back_for(by, now),
            Some(Question::Resignation(color)) => {
                self.act(|game| game.resign(color, now))?;
                Ok(self.ending())
            }
            _ => turn::ensure_in_play(&self.game).and(Err(Notice::NothingAsked.into())),
        }
    }

    pub(super) fn cancel(&mut self, question: Option<Question>, now: Duration) -> Attempt {
        match (question, self.selected.take()) {
            (Some(Question::Blunder(_)), _) if self.game.outcome().is_some() => Ok(self.ending()),
            (Some(Question::Blunder(_)), _) => {
                _ = self.act(|game| game.resume(now));
                Ok(Feedback::note(Notice::PlayOn))
            }
            (Some(Question::Resignation(_)), _) => Ok(Feedback::note(Notice::PlayOn)),
            (Some(Question::TakeBack { by }), _) => {
                Ok(Feedback::note(Notice::NoTakeBack { by: !by }))
            }
            (None, None) if self.undoable().is_some() => Ok(self.keep_mend()),
            (None, None) => Err(Notice::NothingAsked.into()),
            _ => Ok(self.put_back()),
        }
    }

    /// Goes back to before this player's last move, which may mean the reply as well.
    fn take_back_for(&mut self, color: Color, now: Duration) -> Attempt {
        let game = &self.game;
        if game.declared().is_none()
            && game.position().turn() == color
            && game.history().plies().len() > 1
        {
            self.take_back(now)?;
        }
        self.take_back(now)
    }

    /// The side that a command speaks for, in a game that still goes on.
    fn speaker(&self, named: Option<Color>) -> Attempt<Color> {
        turn::ensure_in_play(&self.game)?;
        let color = named.or(self.game.own_side()).unwrap_or(self.game.position().turn());
        if self.game.is_here(color) { Ok(color) } else { Err(Notice::NotHere(color).into()) }
    }
}
