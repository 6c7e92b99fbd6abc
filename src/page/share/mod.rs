//! The game on its way out of the page: as a link, as PGN, as a FEN or as a picture.

mod picture;

use std::rc::Rc;
use std::sync::Arc;

pub use picture::PICTURE_SIZE;

use super::library::{Library, Store};
use super::table::Table;
use super::{Action, Announcement, Context, FeatureEffect, Sheet, Transfer};
use crate::game::{Game, GameSummary};
use crate::notation::fen;
use crate::play::{Export, PageNotice};
use crate::record::link::{self, Audience, TooLarge};
use crate::text;

#[derive(Clone, Debug)]
pub enum ShareAction {
    Export(Export),
    Done(Export),
    /// The browser refused to copy this text.
    NotCopied(Export, Rc<str>),
    /// The browser would not make the picture, or not copy it.
    NoPicture(Export),
    ShowCode,
    Code(Result<Rc<str>, TooLarge>),
}

/// A link needs the versions that the library has of the game.
#[derive(Debug)]
pub enum ShareEffect {
    Link(Arc<Game>, Export),
    Code(Arc<Game>),
}

pub(super) fn update(
    table: &mut Table,
    sheet: &mut Option<Sheet>,
    action: ShareAction,
    cx: &mut Context,
) {
    match action {
        ShareAction::Export(export) => {
            *sheet = None;
            begin(table, export, cx);
        }
        ShareAction::Done(export) => finish(table, export, PageNotice::Exported(export)),
        ShareAction::NotCopied(export, text) => {
            *sheet = Some(Sheet::CopyByHand(text));
            finish(table, export, PageNotice::NotCopied);
        }
        ShareAction::NoPicture(export) => {
            table.message = Announcement::refusal(PageNotice::NoPicture(export))
        }
        ShareAction::ShowCode => {
            table.pause(cx);
            cx.ask(FeatureEffect::Share(ShareEffect::Code(table.game().clone())));
        }
        ShareAction::Code(fragment) => *sheet = Some(Sheet::QrCode(fragment)),
    }
}

fn begin(table: &mut Table, export: Export, cx: &mut Context) {
    if table.arbiter.is_guard_checking() {
        return table.hold(Action::Share(ShareAction::Export(export)), cx);
    }
    if export.is_to_opponent() {
        if let Some(warning) = table.arbiter.warning() {
            return table.message = warning.into();
        }
        // Whoever plays a friend by link gives that friend a seat, and keeps their own tries private.
        if table.game().friend().is_none() {
            table.arbiter.seat_friend(cx.now);
            table.study.hear_game_go_on(table.arbiter.game());
        }
    }
    let contents = match export {
        Export::SendLink | Export::CopyLink | Export::CopySharedLink => {
            return cx.ask(FeatureEffect::Share(ShareEffect::Link(table.game().clone(), export)));
        }
        Export::CopyPgn | Export::DownloadPgn => text::annotated_pgn(&cx.language, table.game()),
        Export::CopyPicture | Export::DownloadPicture => picture::svg(table, cx.settings.scheme),
        Export::CopyFen => fen::write(table.arbiter.shown_position()),
    };
    let title = GameSummary::of(table.game()).players(&cx.language);
    cx.ask(Transfer::Export { export, contents, title });
}

fn finish(table: &mut Table, export: Export, notice: PageNotice) {
    table.message = Announcement::note(notice);
    if export.is_to_opponent() {
        table.arbiter.mark_sent();
        if table.game().clock().is_some() && table.game().outcome().is_none() {
            table.message.push(PageNotice::PausedForLink);
        }
    }
}

impl ShareEffect {
    pub(super) fn perform<S: Store>(self, library: &mut Library<S>, cx: &mut Context) {
        match self {
            ShareEffect::Link(game, export) => {
                let audience =
                    if export.is_to_opponent() { Audience::Opponent } else { Audience::Anybody };
                match link::write(&library.copy_of(&game), audience, cx.now) {
                    Ok(contents) => {
                        cx.ask(Transfer::Export { export, contents, title: String::new() })
                    }
                    Err(TooLarge) => cx.say(Announcement::refusal(PageNotice::TooLargeForLink)),
                }
            }
            ShareEffect::Code(game) => {
                let fragment = link::write(&library.copy_of(&game), Audience::Oneself, cx.now);
                cx.send(Action::Share(ShareAction::Code(fragment.map(Rc::from))));
            }
        }
    }
}
