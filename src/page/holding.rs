//! A reply that is quicker than the guard waits for it, so that no move goes unchecked.

use super::{Action, Moment, Page};

impl Page {
    /// Whether an action that would lead to `next` has to wait: a move or an export, and
    /// whatever follows it.
    pub(super) fn must_hold(&self, action: &Action, next: &Page) -> bool {
        let is_a_players = matches!(
            action,
            Action::Command(_) | Action::Typed(_) | Action::Gesture(_) | Action::Export(_)
        );
        self.arbiter.is_guard_checking()
            && is_a_players
            && self.practice.is_none()
            && (!self.held.is_empty()
                || next.message.event() == crate::play::Event::Deferred
                || next.export != self.export)
    }

    /// Once the guard has had its say, what was held is done, as of its own time. After a warning,
    /// or in another game, it is dropped: it answered a move that may not stand.
    pub(super) fn release_held(mut self, before: &Page) -> Page {
        let is_unchanged = self.game().position() == before.game().position()
            && self.game().details.id == before.game().details.id;
        if self.held.is_empty() || (is_unchanged && self.arbiter.is_guard_checking()) {
            return self;
        }
        let held: Vec<(Action, Moment)> = std::mem::take(&mut self.held);
        let stands = is_unchanged && self.arbiter.question().is_none();
        let after = |page: Page, (action, moment)| page.after(action, moment).unwrap_or(page);
        held.into_iter().filter(|_| stands).fold(self, after)
    }
}
