//! The files of the languages, which `.tools/pack-languages.sh` makes.

use gloo::timers::callback::Timeout;
use yew::Callback;

use super::parts;
use crate::page::settings::LanguageAction;
use crate::text::{Catalogue, Locale};

/// A file without it was cut off, or is some other page that the network sent instead.
const LAST_LINE: &str = "# end";
const PATIENCE_MS: u32 = 8_000;

pub fn read(locale: Locale, file: &str) -> Option<Catalogue> {
    file.trim_end().ends_with(LAST_LINE).then(|| Catalogue::new(locale, [file]))
}

/// A response that stalls is reported as a failure, and still handed in if it ever ends.
pub async fn fetch(locale: Locale, send: Callback<LanguageAction>) {
    let give_up = send.clone();
    let _timer =
        Timeout::new(PATIENCE_MS, move || give_up.emit(LanguageAction::NotFetched(locale)));
    let file = parts::fetch(&format!("locale-{}.txt", locale.code)).await;
    let catalogue = file.and_then(|file| read(locale, &file));
    send.emit(catalogue.map_or(LanguageAction::NotFetched(locale), LanguageAction::Arrived));
}
