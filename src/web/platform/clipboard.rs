//! Copying text.

use wasm_bindgen_futures::JsFuture;

/// Says whether the text was copied. Plain HTTP has no clipboard, and a browser may refuse.
pub async fn copy(text: &str) -> bool {
    let clipboard = gloo::utils::window().navigator().clipboard();
    !clipboard.is_undefined() && JsFuture::from(clipboard.write_text(text)).await.is_ok()
}
