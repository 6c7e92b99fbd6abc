//! The page's side of the conversation with its sheets.

use yew::prelude::*;

use super::event::use_listeners;
use crate::page::{Action, Brief, Packed, Page};
use crate::web::library::Library;
use crate::web::platform::{channel, time};

#[hook]
pub fn use_sheets(page: &Page, library: &Library, send: &Callback<Action>) {
    let is_ready = use_state_eq(|| false);
    use_listeners(|| {
        let (library, send, failed, is_ready) =
            (library.clone(), send.clone(), send.clone(), is_ready.setter());
        vec![
            channel::CHOICES.listen(move |choice| {
                choice
                    .action(&mut library.keeper(), time::now())
                    .into_iter()
                    .for_each(|action| send.emit(action));
            }),
            channel::READY.listen(move |has_started| match has_started {
                true => is_ready.set(true),
                false => failed.emit(Action::NoSheets),
            }),
        ]
    });
    let shown = page.sheet.clone().map(|sheet| (sheet, page.game().clone(), page.settings));
    // A brief that is sent before the sheets are ready only fetches them, so it is sent again.
    let open_key = library.keeper().open_key();
    use_effect_with((shown, *is_ready), move |(shown, is_ready)| {
        if shown.is_some() || *is_ready {
            let brief = shown.clone().map(|(sheet, game, settings)| Brief {
                sheet,
                game: Packed::of(&game),
                settings,
                open_key,
            });
            channel::BRIEFS.send(&brief);
        }
    });
}
