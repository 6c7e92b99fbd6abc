//! What the message panel last had to say.

use std::rc::Rc;

use super::PageNotice;
use crate::play::{Event, Feedback, Mark, Message, Tone};
use crate::text::{self, Language};

/// Two announcements are equal only if they are the same one. So one that repeats is shown, read
/// out and sounded again.
#[derive(Clone, Debug)]
pub struct Announcement {
    content: Rc<Content>,
    /// The typed line that this refuses, for the player to mend.
    pub refused_line: Option<Rc<str>>,
}

#[derive(Clone, Debug)]
struct Content {
    event: Event,
    sentences: Vec<Sentence>,
    marks: Vec<Mark>,
}

#[derive(Clone, Debug)]
enum Sentence {
    Arbiter(Message),
    Page(PageNotice),
}

impl Announcement {
    pub(super) fn note(notice: PageNotice) -> Announcement {
        Announcement::new(Event::Answered, vec![Sentence::Page(notice)], Vec::new())
    }

    pub(super) fn refusal(notice: PageNotice) -> Announcement {
        Announcement::new(Event::Refused, vec![Sentence::Page(notice)], Vec::new())
    }

    fn new(event: Event, sentences: Vec<Sentence>, marks: Vec<Mark>) -> Announcement {
        Announcement { content: Rc::new(Content { event, sentences, marks }), refused_line: None }
    }

    pub fn text(&self, language: &Language) -> String {
        language.sentences(self.content.sentences.iter().map(|sentence| match sentence {
            Sentence::Arbiter(message) => text::message(language, message),
            Sentence::Page(notice) => notice.text(language),
        }))
    }

    pub fn tone(&self) -> Tone {
        self.content.event.tone()
    }

    pub fn event(&self) -> Event {
        self.content.event
    }

    pub fn marks(&self) -> &[Mark] {
        &self.content.marks
    }

    /// Differs from that of every other announcement in existence.
    pub fn identity(&self) -> usize {
        Rc::as_ptr(&self.content).addr()
    }

    pub(super) fn led_by(mut self, notice: PageNotice) -> Announcement {
        Rc::make_mut(&mut self.content).sentences.insert(0, Sentence::Page(notice));
        self
    }

    pub(super) fn and(mut self, notice: PageNotice) -> Announcement {
        Rc::make_mut(&mut self.content).sentences.push(Sentence::Page(notice));
        self
    }

    /// Takes out the notices that no longer hold. With none, it stays the same announcement.
    pub(super) fn withdraw(&mut self, is_over: impl Fn(&PageNotice) -> bool) {
        let is_over = |sentence: &Sentence| matches!(sentence, Sentence::Page(it) if is_over(it));
        if self.content.sentences.iter().any(is_over) {
            Rc::make_mut(&mut self.content).sentences.retain(|sentence| !is_over(sentence));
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
        let sentences = feedback.messages.into_iter().map(Sentence::Arbiter).collect();
        Announcement::new(feedback.event, sentences, feedback.marks)
    }
}

impl PartialEq for Announcement {
    fn eq(&self, other: &Announcement) -> bool {
        Rc::ptr_eq(&self.content, &other.content)
    }
}
