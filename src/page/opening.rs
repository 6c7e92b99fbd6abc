//! Bringing a game to the table from the New game form, or from an imported file.

use std::time::Duration;

use super::{
    Announcement, FileCursor, NewGameForm, Opponent, Origin, Page, PageNotice, ReviewAction, Sheet,
};

impl Page {
    /// Nothing in the form has any effect before this.
    pub(super) fn start(&mut self, form: NewGameForm) -> Option<Announcement> {
        let new_game = form.read(self.set_up()).ok()?;
        if let (Opponent::Here, Some(seating)) = (form.opponent, form.seating) {
            self.settings.seating = seating;
        }
        self.last_choices = form.remembered().into();
        Some(self.clear().start(new_game).into())
    }

    pub(super) fn open_imported(
        &mut self,
        cursor: FileCursor,
        now: Duration,
    ) -> Option<Announcement> {
        let (found, is_to_review) = (cursor.current()?, self.sheet == Some(Sheet::ImportToReview));
        let opened = match found.game() {
            Ok(game) if !game.unplayed().is_empty() => self.clear().open_to_mend(game),
            Ok(game) => self.clear().open_at_start(game),
            Err(error) => return Some(Announcement::refusal(PageNotice::BadRecord(error))),
        };
        self.origin = Origin::default();
        let walk = is_to_review.then(|| self.act_on_review(ReviewAction::Open, now)).flatten();
        let doubts = found.warnings.split_first().map(|(first, rest)| PageNotice::Doubts {
            game: found.number,
            first: first.clone().into(),
            more: rest.len(),
        });
        self.imported = Some((self.game().details.id, cursor));
        Some(doubts.map(Announcement::note).or(walk).unwrap_or(opened.into()))
    }

    /// The game after the open one, if that came from a file which has another.
    pub(super) fn next_imported(&self) -> Option<FileCursor> {
        self.imported.as_ref().filter(|(id, _)| *id == self.game().details.id)?.1.next()
    }
}
