//! The game as PGN: on show, on the clipboard, or in a file.

use wasm_bindgen_futures::spawn_local;
use yew::Callback;

use crate::game::Game;
use crate::page::{Choice, Export};
use crate::record::pgn;
use crate::text::page;
use crate::web::platform::{clipboard, files};

pub fn download(game: &Game, on_choice: &Callback<Choice>) {
    files::download(&page::players(game), "pgn", &pgn::write(game));
    on_choice.emit(Choice::Exported(Export::DownloadPgn));
}

pub fn copy(game: &Game, on_choice: &Callback<Choice>) {
    let (text, on_choice) = (pgn::write(game), on_choice.clone());
    spawn_local(async move {
        let is_copied = clipboard::copy(&text).await;
        on_choice.emit(if is_copied {
            Choice::Exported(Export::CopyPgn)
        } else {
            Choice::NotCopied(text.into())
        });
    });
}
