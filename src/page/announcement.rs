//! What a screen last had to say.

use std::rc::Rc;

use crate::game::Objection;
use crate::play::{Advice, Event, Feedback, Mark, Message, Overview, Tone};
use crate::rules::Color;
use crate::text::{self, Language};

/// Two announcements are equal only if they are the same one. So one that repeats is shown, read
/// out and sounded again.
#[derive(Clone, Debug)]
pub struct Announcement {
    feedback: Rc<Feedback>,
    /// The typed line that this refuses, for the player to correct.
    pub refused_line: Option<Rc<str>>,
}

impl Announcement {
    pub(super) fn note(message: impl Into<Message>) -> Announcement {
        Feedback::note(message).into()
    }

    pub(super) fn refusal(message: impl Into<Message>) -> Announcement {
        Feedback::refusal(message).into()
    }

    pub fn text(&self, language: &Language) -> String {
        text::messages(language, &self.feedback.messages)
    }

    pub fn event(&self) -> Event {
        self.feedback.event
    }

    pub fn tone(&self) -> Tone {
        self.event().tone()
    }

    pub fn marks(&self) -> &[Mark] {
        &self.feedback.marks
    }

    /// `None` if it is for both players.
    pub(super) fn addressee(&self) -> Option<Color> {
        self.feedback.messages.iter().find_map(Message::addressee)
    }

    /// Whether it tells no more than the players have just seen their own hands do.
    pub(super) fn is_routine(&self) -> bool {
        match (self.event(), &self.feedback.messages[..]) {
            (Event::Moved(_) | Event::Followed, [Message::Moved(made)]) => {
                !made.before.after(made.played).is_check()
            }
            (_, [Message::Stuck(..)]) => false,
            (Event::Handled | Event::ClockStarted | Event::Flipped, [_]) => true,
            _ => false,
        }
    }

    /// Whether it answers a hand that has strayed over the pieces of a finished game.
    pub(super) fn is_about_stray_touch(&self) -> bool {
        let is_stray = match self.feedback.messages[..] {
            [Message::Illegal(..)] => self.addressee().is_none(),
            [Message::Objection(_, Objection::GameOver(_))] => true,
            _ => self.event() == Event::Handled && self.marks().is_empty(),
        };
        is_stray && self.refused_line.is_none()
    }

    /// The review that this sums up, if it says no more. A card then stands in for its words.
    pub(super) fn overview(&self) -> Option<&Overview> {
        let [Message::Advice(advice)] = &self.feedback.messages[..] else { return None };
        if let Advice::Summary(overview) = &**advice { Some(overview) } else { None }
    }

    /// Itself, if it refuses a typed line.
    pub fn of_refused_line(&self) -> Option<Announcement> {
        self.refused_line.is_some().then(|| self.clone())
    }

    /// Differs from that of every other announcement in existence.
    pub fn identity(&self) -> usize {
        Rc::as_ptr(&self.feedback).addr()
    }

    /// Whether this is the same failure again, which is not to be sounded and read out each time.
    pub(super) fn is_repeated_by(&self, news: &Feedback) -> bool {
        news.event == Event::EngineFailed && news.messages == self.feedback.messages
    }

    pub(super) fn answering(mut self, typed: &str) -> Announcement {
        self.refused_line = self.feedback.is_refusal().then(|| typed.into());
        self
    }

    pub(super) fn led_by(mut self, lead: Option<impl Into<Message>>) -> Announcement {
        Rc::make_mut(&mut self.feedback).messages.splice(0..0, lead.map(Into::into));
        self
    }

    /// It is then a new announcement.
    pub(super) fn push(&mut self, message: impl Into<Message>) {
        self.feedback = Feedback::clone(&self.feedback).and(message).into();
    }

    /// Takes out a message that no longer holds. Without it, this stays the same announcement.
    pub(super) fn withdraw(&mut self, message: impl Into<Message>) {
        let message = message.into();
        if self.feedback.messages.contains(&message) {
            Rc::make_mut(&mut self.feedback).messages.retain(|one| *one != message);
        }
    }
}

impl From<Feedback> for Announcement {
    fn from(mut feedback: Feedback) -> Announcement {
        if let Some(mut ruling) = feedback.flag_fall.take() {
            // The refusal of a late move would only repeat the ruling.
            if !feedback.is_refusal() {
                ruling.messages.append(&mut feedback.messages);
            }
            feedback = *ruling;
        }
        // A question in the page has buttons.
        feedback.messages.retain(|message| !message.is_typing_help());
        Announcement { feedback: feedback.into(), refused_line: None }
    }
}

impl PartialEq for Announcement {
    fn eq(&self, other: &Announcement) -> bool {
        Rc::ptr_eq(&self.feedback, &other.feedback)
    }
}
