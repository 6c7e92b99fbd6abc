//! The game on its way out of the page: as a link, as PGN, as a FEN or as a picture.

use std::time::Duration;

use super::{Announcement, Page, PageNotice};
use crate::game::GameCopy;
use crate::notation::fen;
use crate::record::link::{self, Audience, TooLarge};
use crate::text;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Export {
    /// To the opponent: by the device's share sheet if it has one, and else by copying.
    SendLink,
    /// To the opponent, by copying.
    CopyLink,
    /// To anybody who is to see the game, with all its variations.
    CopySharedLink,
    CopyPgn,
    CopyFen,
    DownloadPgn,
    CopyPicture,
    DownloadPicture,
}

impl Page {
    /// The text of an export, which for a picture is SVG. `copy` is the open game with its versions, and `address` is the
    /// page's own, for a link to start with.
    pub fn contents(
        &self,
        export: Export,
        copy: &GameCopy,
        address: &str,
        now: Duration,
    ) -> Result<String, TooLarge> {
        let linked = |audience| Ok(format!("{address}#{}", link::write(copy, audience, now)?));
        match export {
            Export::SendLink | Export::CopyLink => linked(Audience::Opponent),
            Export::CopySharedLink => linked(Audience::Anybody),
            Export::CopyPgn | Export::DownloadPgn => {
                Ok(text::annotated_pgn(&self.language, self.game()))
            }
            Export::CopyPicture | Export::DownloadPicture => Ok(self.picture()),
            Export::CopyFen => Ok(fen::write(self.arbiter.shown_position())),
        }
    }

    /// Whoever plays a friend by link gives that friend a seat, and keeps their own tries private.
    pub(super) fn begin_export(&mut self, export: Export, now: Duration) {
        (self.sheet, self.export) = (None, Some(export));
        if matches!(export, Export::SendLink | Export::CopyLink) && self.game().friend().is_none() {
            self.arbiter.seat_friend(now);
        }
    }

    pub(super) fn finish_export(&mut self, notice: PageNotice) -> Announcement {
        let done = Announcement::note(notice);
        if !matches!(self.export.take(), Some(Export::SendLink | Export::CopyLink)) {
            return done;
        }
        self.arbiter.mark_sent();
        let has_clock = self.game().clock().is_some() && self.game().outcome().is_none();
        if has_clock { done.and(PageNotice::PausedForLink) } else { done }
    }
}
