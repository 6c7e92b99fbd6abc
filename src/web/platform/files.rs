//! Reading a chosen file, and offering one for download.

use std::rc::Rc;

use gloo::file::futures::read_as_bytes;
use gloo::file::{Blob, ObjectUrl};
use gloo::timers::callback::Timeout;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{File, HtmlElement};

use crate::page::import::MAX_IMPORT_BYTES;
use crate::play::FileError;

/// Long enough for any browser to have started the download.
const URL_LIFE_MS: u32 = 60_000;
const MAX_NAME_CHARS: usize = 60;

pub async fn read(file: File) -> Result<Rc<[u8]>, FileError> {
    let blob = Blob::from(file);
    if blob.size() > MAX_IMPORT_BYTES {
        return Err(FileError::TooLarge);
    }
    read_as_bytes(&blob).await.map(Rc::from).map_err(|_| FileError::Unreadable)
}

pub fn download(title: &str, extension: &str, contents: &str) {
    // Without a type, some phones add `.txt` to the name.
    let blob = Blob::new_with_options(contents, Some("application/octet-stream"));
    download_blob(title, extension, blob);
}

/// The title may hold a player's name, so only its letters and digits reach the file name.
pub fn download_blob(title: &str, extension: &str, contents: Blob) {
    let title: String = title.chars().take(MAX_NAME_CHARS).collect();
    let words = title.split(|symbol: char| !symbol.is_alphanumeric());
    let name = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join("-");
    _ = offer(&format!("{}.{extension}", if name.is_empty() { "game" } else { &name }), contents);
}

fn offer(name: &str, contents: Blob) -> Result<(), JsValue> {
    let url = ObjectUrl::from(contents);
    let link = gloo::utils::document().create_element("a")?;
    link.set_attribute("href", &url)?;
    link.set_attribute("download", name)?;
    link.unchecked_ref::<HtmlElement>().click();
    Timeout::new(URL_LIFE_MS, move || drop(url)).forget();
    Ok(())
}
