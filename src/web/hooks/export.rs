//! Sends or copies a link or a FEN when the page asks for it.

use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use crate::page::{Action, Export, Page};

use crate::web::platform::share::{self, Shared};
use crate::web::platform::{address, clipboard, time};

#[hook]
pub fn use_export(page: &UseReducerHandle<Page>, send: &Callback<Action>) {
    let (page, send) = (page.clone(), send.clone());
    use_effect_with(page.export.filter(|export| !export.is_pgn()), move |&export| {
        let Some(export) = export else { return };
        let contents = page.contents(export, &address::base(), time::now());

        spawn_local(async move {
            let shared = if export == Export::SendLink {
                share::link(&contents).await
            } else {
                Shared::Unavailable
            };
            let copied = if export == Export::SendLink { Export::CopyLink } else { export };
            send.emit(match shared {
                Shared::Done => Action::Exported(export),
                Shared::Cancelled => Action::NotSent,
                Shared::Unavailable if clipboard::copy(&contents).await => Action::Exported(copied),
                Shared::Unavailable => Action::NotCopied(contents.into()),
            });
        });
    });
}
