//! What the arbiter last said.

use std::rc::Rc;

use crate::play::{Mark, Reply, Tone};

/// Two messages are equal only if they are the same one. So a reply that repeats is shown,
/// announced and sounded again.
#[derive(Clone, Debug)]
pub struct Message {
    reply: Rc<Reply>,
    /// The typed line that this refuses, for the player to mend.
    pub refused_line: Option<Rc<str>>,
}

impl Message {
    pub fn new(reply: Reply) -> Message {
        let reply = match reply.flag_fall.clone() {
            // The refusal of a late move would only repeat the ruling.
            Some(ruling) if reply.is_refusal() => *ruling,
            Some(ruling) => ruling.and(&reply.text),
            None => reply,
        };
        Message { reply: Rc::new(reply), refused_line: None }
    }

    pub fn text(&self) -> &str {
        self.reply.text()
    }

    pub fn tone(&self) -> Tone {
        self.reply.tone
    }

    pub fn marks(&self) -> &[Mark] {
        &self.reply.marks
    }

    /// Differs from that of every other message in existence.
    pub fn identity(&self) -> usize {
        Rc::as_ptr(&self.reply).addr()
    }

    pub(super) fn and(&self, sentence: &str) -> Message {
        Message::new(Reply::clone(&self.reply).and(sentence))
    }
}

impl PartialEq for Message {
    fn eq(&self, other: &Message) -> bool {
        Rc::ptr_eq(&self.reply, &other.reply)
    }
}
