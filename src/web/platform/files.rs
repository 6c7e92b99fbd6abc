//! Reading a chosen file, and offering one for download.

use gloo::timers::callback::Timeout;
use js_sys::{Array, Uint8Array};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, BlobPropertyBag, File, HtmlElement, Url};

/// Long enough for any browser to have started the download.
const URL_LIFE_MS: u32 = 60_000;

pub async fn read(file: &File) -> Option<Vec<u8>> {
    let buffer = JsFuture::from(file.array_buffer()).await.ok()?;
    Some(Uint8Array::new(&buffer).to_vec())
}

/// The title may hold a player's name, so only its harmless characters reach the file name.
pub fn download(title: &str, extension: &str, contents: &str) {
    let is_harmless = |symbol: char| {
        symbol.is_ascii_alphanumeric()
            || ('À'..='\u{1fff}').contains(&symbol)
            || ('぀'..='힣').contains(&symbol)
    };
    let mut name = String::new();
    for symbol in title.chars().take(60) {
        if is_harmless(symbol) {
            name.push(symbol);
        } else if !name.is_empty() && !name.ends_with('-') {
            name.push('-');
        }
    }
    let name = name.strip_suffix('-').unwrap_or(&name);
    _ = offer(&format!("{}.{extension}", if name.is_empty() { "game" } else { name }), contents);
}

fn offer(name: &str, contents: &str) -> Result<(), JsValue> {
    // Without a type, some phones add `.txt` to the name.
    let options = BlobPropertyBag::new();
    options.set_type("application/octet-stream");
    let blob = Blob::new_with_str_sequence_and_options(&Array::of1(&contents.into()), &options)?;
    let url = Url::create_object_url_with_blob(&blob)?;
    let link = gloo::utils::document().create_element("a")?;
    link.set_attribute("href", &url)?;
    link.set_attribute("download", name)?;
    link.unchecked_ref::<HtmlElement>().click();
    Timeout::new(URL_LIFE_MS, move || _ = Url::revoke_object_url(&url)).forget();
    Ok(())
}
