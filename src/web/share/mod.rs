//! The game on its way out of the page.

mod export;
mod qr_code;

use yew::prelude::*;

pub use export::deliver;
pub use qr_code::{LinkCode, game_code};

use super::sheets::menu::list;
use super::widgets::Icon;
use crate::page::share::ShareAction;
use crate::page::{Action, SheetName};
use crate::play::Export;
use crate::text::{Language, say};

pub fn share_menu(language: &Language, on_action: &Callback<Action>) -> Html {
    let export = |export| Action::Share(ShareAction::Export(export));
    let items = vec![
        (say!(language, "share-send-link"), Icon::SHARE, export(Export::SendLink)),
        (say!(language, "share-copy-link"), Icon::LINK, export(Export::CopySharedLink)),
        (say!(language, "sheet-qr-code"), Icon::CODE, Action::Show(SheetName::QrCode)),
        (say!(language, "share-copy-fen"), Icon::COPY, export(Export::CopyFen)),
        (say!(language, "share-copy-pgn"), Icon::COPY, export(Export::CopyPgn)),
        (say!(language, "share-download-pgn"), Icon::IMPORT, export(Export::DownloadPgn)),
        (say!(language, "share-copy-picture"), Icon::PICTURE, export(Export::CopyPicture)),
        (say!(language, "share-download-picture"), Icon::IMPORT, export(Export::DownloadPicture)),
    ];
    list(items, on_action)
}
