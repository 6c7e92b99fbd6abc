//! Keeps the place in an imported file and in a game with hidden moves, for after a reload.

use std::time::Duration;

use gloo::timers::future::TimeoutFuture;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use crate::page::{Action, Bookmark, HiddenAfter, Import, Page};
use crate::web::platform::storage::StorageArea;
use crate::web::platform::{last_file, time};

/// How long to read before the browser gets a turn. It is short, since a game is on show.
const SLICE: Duration = Duration::from_millis(10);
/// This tab's own comes first.
const STORES: [StorageArea; 2] = [StorageArea::Session, StorageArea::Local];

#[hook]
pub fn use_bookmark(page: &Page, on_action: &Callback<Action>) {
    let stored = use_mut_ref(|| None);
    use_effect_with(page.hidden_after(), move |&place| {
        // A tab that hides nothing leaves another tab's place alone.
        if stored.replace(place) != place {
            STORES.iter().for_each(|store| HiddenAfter::store(place, store));
        }
    });
    let on_action = on_action.clone();
    use_effect_with((page.bookmark(), page.game().details.id), move |&(bookmark, open_game)| {
        if let Some(bookmark) = bookmark {
            STORES.iter().for_each(|store| bookmark.store(store));
        } else if let Some(stored) =
            STORES.iter().filter_map(Bookmark::load).find(|stored| stored.game == open_game)
        {
            spawn_local(read_again(stored, on_action));
        }
    });
}

/// The page gets the games as soon as the next one is among them, and again whenever there are
/// twice as many.
async fn read_again(bookmark: Bookmark, on_action: Callback<Action>) {
    let Some(bytes) = last_file::read().await else { return };
    let mut import = Import::begin(Ok(bytes));
    let mut enough = bookmark.index.saturating_add(2);
    while import.file() == bookmark.file && import.is_reading() {
        let started = time::now();
        import.read_until(|| time::now().abs_diff(started) > SLICE);
        if import.games.len() >= enough || !import.is_reading() {
            enough = 2 * import.games.len();
            on_action.emit(Action::ResumeImport(bookmark.game, import.cursor(bookmark.index)));
        }
        TimeoutFuture::new(0).await;
    }
}
