//! The browser's promise never to clear the storage of its own accord.

use js_sys::Promise;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};

// A missing `navigator.storage` throws, which `catch` turns into an error.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = ["navigator", "storage"])]
    fn persist() -> Result<Promise, JsValue>;

    #[wasm_bindgen(catch, js_namespace = ["navigator", "storage"])]
    fn persisted() -> Result<Promise, JsValue>;
}

pub fn ask() {
    let request = persist();
    spawn_local(async move { _ = says_yes(request).await });
}

pub async fn is_granted() -> bool {
    says_yes(persisted()).await
}

async fn says_yes(request: Result<Promise, JsValue>) -> bool {
    let Ok(promise) = request else { return false };
    JsFuture::from(promise).await.is_ok_and(|answer| answer.is_truthy())
}
