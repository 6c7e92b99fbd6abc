//! Working on one finding of a review: following its proof, or trying for a better move. A jump
//! to another place ends the lesson.

use serde::{Deserialize, Serialize};

use super::{Reply, Table};
use crate::game::Place;
use crate::text::page;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Lesson {
    /// Steps forward lead to the proof's end, though the game may have gone another way.
    Follow { start: Place, end: Place },
    /// A move from here is judged.
    Retry(Place),
}

impl Table {
    pub(crate) fn begin_lesson(&mut self, lesson: Lesson) -> Reply {
        let reply = match &lesson {
            Lesson::Follow { start, end } => self
                .view(start.clone())
                .map(|reply| if start == end { reply } else { reply.and(page::STEP_ON) }),
            Lesson::Retry(place) => {
                self.view(place.clone()).map(|_| Reply::note(page::TRY_AGAIN.to_owned()))
            }
        };
        self.lesson = Some((self.game.details.id, lesson));
        reply.unwrap_or_else(|refusal| refusal)
    }

    pub(crate) fn is_retrying(&self) -> bool {
        matches!(self.lesson(), Some(Lesson::Retry(place)) if *place == self.place())
    }

    /// The next place on the way to the end of the proof, if the one on show is on that way.
    pub(super) fn next_in_lesson(&self) -> Option<Place> {
        let Lesson::Follow { start, end } = self.lesson()? else { return None };
        let (here, mut next) = (self.place(), end.clone());
        while next != *start && next.plies > 0 {
            if next.previous() == here {
                return Some(next).filter(|next| self.game.history().ply(next).is_some());
            }
            next = next.previous();
        }
        None
    }

    fn lesson(&self) -> Option<&Lesson> {
        self.lesson.as_ref().filter(|(id, _)| *id == self.game.details.id).map(|(_, lesson)| lesson)
    }
}
