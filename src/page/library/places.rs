//! Where this tab is, kept for after a reload.

use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, percent_encode};

use super::{Library, Store};
use crate::page::Place;
use crate::record::exercises::link;

const KEY: &str = "arbiter:place";
const SCREEN_SET_KEY: &str = "arbiter:place:screen-set";
const SHEET_SET_KEY: &str = "arbiter:place:sheet-set";

impl<S: Store> Library<S> {
    /// One that another build has written may be unreadable, and is then forgotten.
    pub(in crate::page) fn place(&self) -> Place {
        let text = self.recall(KEY).unwrap_or_default();
        let bytes: Vec<u8> = percent_decode_str(&text).collect();
        let set = |key| Some(link::read(&self.tab.get(key)?).ok()?.into());
        let place = postcard::from_bytes(&bytes).unwrap_or_default();
        Place { screen_set: set(SCREEN_SET_KEY), sheet_set: set(SHEET_SET_KEY), ..place }
    }

    pub(in crate::page) fn keep_place(&self, place: &Place, before: &Place) {
        _ = self.tab.set(KEY, &write(place));
        for (key, set, old) in [
            (SCREEN_SET_KEY, &place.screen_set, &before.screen_set),
            (SHEET_SET_KEY, &place.sheet_set, &before.sheet_set),
        ] {
            if set != old {
                self.tab.remove(key);
                set.iter().for_each(|set| _ = self.tab.set(key, &link::write(set)));
            }
        }
        let for_next_tab = place.for_next_tab();
        if for_next_tab != before.for_next_tab() {
            self.saved_games.0.set_if_room(KEY, &write(&for_next_tab));
        }
    }
}

fn write(place: &Place) -> String {
    percent_encode(&postcard::to_allocvec(place).unwrap_or_default(), NON_ALPHANUMERIC).to_string()
}
