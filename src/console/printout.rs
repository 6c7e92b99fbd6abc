//! Feedback in words, ready to be printed.

use crate::play::{Event, Feedback, Query};
use crate::record::link::TooLarge;
use crate::text::{self, Language, say};

pub struct Printout {
    pub event: Event,
    pub text: String,
    /// It is there to be copied, so it is not wrapped.
    pub is_verbatim: bool,
}

impl Printout {
    pub fn of(language: &Language, feedback: &Feedback) -> Printout {
        Printout {
            event: feedback.event,
            text: text::messages(language, &feedback.messages),
            is_verbatim: feedback.topic == Some(Query::Fen),
        }
    }

    pub fn link(language: &Language, fragment: Result<String, TooLarge>) -> Printout {
        match fragment {
            Ok(fragment) => {
                Printout { is_verbatim: true, ..Printout::note(format!("#{fragment}")) }
            }
            Err(TooLarge) => Printout::refusal(say!(language, "link-not-made")),
        }
    }

    pub fn note(text: String) -> Printout {
        Printout { event: Event::Answered, text, is_verbatim: false }
    }

    pub fn refusal(text: String) -> Printout {
        Printout { event: Event::Refused, text, is_verbatim: false }
    }

    pub fn and(self, language: &Language, sentence: String) -> Printout {
        Printout { text: language.sentences([self.text, sentence]), ..self }
    }
}
