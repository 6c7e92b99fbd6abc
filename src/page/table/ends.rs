//! The two ends of the table: who sits where, and which of them a message is shown and said to.

use super::Table;
use crate::game::Meeting;
use crate::page::Announcement;
use crate::page::Context;
use crate::page::library::{LibraryEffect, Sitting};
use crate::page::settings::Seating;
use crate::play::Event;
use crate::rules::Color;

/// Both players are at the near end, unless they sit face to face.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    Near,
    /// Across the table, where the page is upside down.
    Far,
}

impl Table {
    /// To go over a game, the players look from one side.
    pub fn is_face_to_face(&self) -> bool {
        self.has_far_player() && self.study.depth() == 0
    }

    /// Where the player of this colour reads what is meant for them.
    pub fn end_of(&self, color: Color) -> End {
        match self.is_face_to_face() {
            true if color == self.bottom() => End::Near,
            true => End::Far,
            false => self.facing(),
        }
    }

    /// The whole page turns to the far player for a review of their own.
    pub fn facing(&self) -> End {
        let is_far_review = self.has_far_player() && self.reviewer() == Some(!self.bottom());
        if is_far_review { End::Far } else { End::Near }
    }

    /// That of the player to move, in the position on show.
    pub fn movers_end(&self) -> End {
        self.end_of(self.arbiter.shown_position().turn())
    }

    /// While the clock runs, the arbiter shows nothing that is routine.
    pub fn is_terse(&self) -> bool {
        self.game().is_clock_running()
            && !self.game().history().plies().is_empty()
            && !self.is_looking_back()
    }

    /// The moves have the message's room for as long as there is none to show.
    pub fn gives_moves_more_room(&self) -> bool {
        !self.is_face_to_face() && self.is_terse() && !self.shows_message_at(End::Near)
    }

    /// A message with an addressee is shown at that player's end alone.
    pub fn shows_message_at(&self, end: End) -> bool {
        let is_for_end = self.message.addressee().is_none_or(|player| self.end_of(player) == end);
        is_for_end && !(self.is_terse() && self.message.is_routine())
    }

    /// What a result card that has the message's room must say besides the result. The field and
    /// the menu are at the near end, and so are their answers.
    pub fn remark_at(&self, end: End) -> Option<&Announcement> {
        let message = &self.message;
        let tells_result = matches!(
            message.event(),
            Event::Ended | Event::GameOpened | Event::Followed | Event::Looked
        );
        let reader = message.addressee().map_or(End::Near, |player| self.end_of(player));
        (reader == end && !tells_result && !message.is_about_stray_touch()).then_some(message)
    }

    /// Whom a voice speaks to. Of a message for both it is the player to move, but each is told
    /// the result.
    pub fn listeners(&self) -> Vec<End> {
        match self.message.addressee() {
            Some(player) => vec![self.end_of(player)],
            None if self.message.event() == Event::Ended && self.is_face_to_face() => {
                vec![End::Near, End::Far]
            }
            None => vec![self.movers_end()],
        }
    }

    pub(super) fn take_ends(&mut self, cx: &mut Context) {
        self.sitting = self.sitting_now();
        if let Some(sitting) = self.sitting.clone() {
            cx.ask(LibraryEffect::TakeEnds(sitting));
        }
    }

    pub(super) fn keep_ends(&mut self, cx: &mut Context) {
        let before = self.sitting.take();
        self.sitting = self.sitting_now();
        if let Some(sitting) = self.sitting.clone().filter(|_| self.sitting != before) {
            cx.ask(LibraryEffect::KeepEnds(sitting));
        }
    }

    pub(in crate::page) fn turn_near(&mut self, near: Color, cx: &mut Context) {
        self.arbiter.bottom = near;
        self.remember_bottom(cx);
        self.keep_ends(cx);
    }

    /// The players of a game that is shown or imported are not at this table.
    fn sitting_now(&self) -> Option<Sitting> {
        let meeting = self.has_far_player().then(|| Meeting::of(self.game()))??;
        Some(Sitting { names: meeting.names, near: self.bottom() })
    }

    fn has_far_player(&self) -> bool {
        self.seating == Seating::FaceToFace && self.game().own_side().is_none()
    }
}
