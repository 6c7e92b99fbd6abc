//! What needs a player's answer: resigning, draw offers, and take-backs against the clock.

use std::time::Duration;

use super::answers::Asked;
use super::feedback::Refusable;
use super::{Arbiter, Command, Event, Feedback, Notice, status, turn};
use crate::game::{Game, GameResult, Outcome};
use crate::rules::Color;

/// What the arbiter is waiting to hear.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    Resignation(Color),
    TakeBack {
        by: Color,
    },
    /// Whether this player takes back the blunder just made.
    Blunder(Color),
}

impl Arbiter {
    /// What a typed yes or no is about: the most pressing of all that is open.
    pub(super) fn asked(&self) -> Option<Asked> {
        let game = &self.game;
        let is_offered =
            game.outcome().is_none() && game.offer().is_some_and(|by| game.is_here(!by));
        let is_at_rest = !self.cursor.is_looking_back()
            && !self.has_piece_in_hand()
            && self.undoable().is_none();
        match self.question {
            _ if self.promoting().is_some() => Some(Asked::Promotion),
            Some(question) => Some(Asked::Question(question)),
            None if is_offered => Some(Asked::DrawOffer),
            None => game.available_claim().filter(|_| is_at_rest).map(|_| Asked::Claim),
        }
    }

    pub(super) fn ask_to_resign(&mut self, named: Option<Color>) -> Refusable {
        let color = self.speaker(named)?;
        self.question = Some(Question::Resignation(color));
        Ok(Feedback::note(Notice::ConfirmResignation(color)).and(Notice::HowToAnswer))
    }

    pub(super) fn offer_draw(&mut self, named: Option<Color>, now: Duration) -> Refusable {
        let by = self.speaker(named)?;
        self.act(|game| game.offer_draw(by, now))?;
        let stands = self.game.offer().is_some();
        Ok(if stands {
            Feedback::of_all(Event::Answered, status::offer(&self.game))
        } else {
            self.ending()
        })
    }

    pub(super) fn accept_draw(&mut self, now: Duration) -> Refusable {
        self.speaker(self.game.offer().map(|by| !by))?;
        if self.game.offer().is_none() {
            self.turn().ensure_untouched()?;
        }
        self.act(|game| game.accept_draw(now))?;
        Ok(self.ending())
    }

    pub(super) fn decline_draw(&mut self) -> Refusable {
        self.speaker(self.game.offer().map(|by| !by))?;
        self.act(Game::withdraw_offer).map(|by| Feedback::note(Notice::DrawDeclined { by: !by }))
    }

    /// Against the clock the opponent must agree. If nobody is named, it is whoever has lost or
    /// has just moved that asks.
    pub(super) fn ask_to_take_back(&mut self, named: Option<Color>, now: Duration) -> Refusable {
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

    pub(super) fn confirm(&mut self, question: Option<Question>, now: Duration) -> Refusable {
        match question {
            Some(Question::TakeBack { by } | Question::Blunder(by)) => self.take_back_for(by, now),
            Some(Question::Resignation(color)) => {
                self.act(|game| game.resign(color, now))?;
                Ok(self.ending())
            }
            _ => turn::ensure_in_play(&self.game).and(Err(Notice::NothingAsked.into())),
        }
    }

    pub(super) fn cancel(&mut self, question: Option<Question>, now: Duration) -> Refusable {
        let Some(question) = question else {
            let keeps_rewrite = !self.has_piece_in_hand() && self.undoable().is_some();
            return if keeps_rewrite {
                Ok(self.keep_rewrite())
            } else if self.asked() == Some(Asked::Claim) {
                Ok(Feedback::note(Notice::PlayOn))
            } else {
                self.enter(&Command::Cancel, now)
            };
        };
        self.entry.clear();
        Ok(match question {
            Question::Blunder(_) if self.game.outcome().is_some() => self.ending(),
            Question::Blunder(_) if self.game_mut().resume(now).is_ok() => {
                Feedback::new(Event::ClockStarted, Notice::PlayOn)
            }
            Question::Blunder(_) | Question::Resignation(_) => Feedback::note(Notice::PlayOn),
            Question::TakeBack { by } => Feedback::note(Notice::NoTakeBack { by: !by }),
        })
    }

    /// Goes back to before this player's last move, which may mean the reply as well.
    fn take_back_for(&mut self, color: Color, now: Duration) -> Refusable {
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
    fn speaker(&self, named: Option<Color>) -> Refusable<Color> {
        turn::ensure_in_play(&self.game)?;
        let color = named.or(self.game.own_side()).unwrap_or(self.game.position().turn());
        if self.game.is_here(color) { Ok(color) } else { Err(Notice::NotHere(color).into()) }
    }
}
