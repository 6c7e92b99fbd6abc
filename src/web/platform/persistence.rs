//! The browser's promise never to clear the storage of its own accord.

use std::cell::Cell;

use js_sys::Promise;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};

use crate::page::is_worth_keeping;

thread_local! {
    static HAS_ASKED: Cell<bool> = const { Cell::new(false) };
}

// A missing `navigator.storage` throws, which `catch` turns into an error.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = ["navigator", "storage"])]
    fn persist() -> Result<Promise, JsValue>;

    #[wasm_bindgen(catch, js_namespace = ["navigator", "storage"])]
    fn persisted() -> Result<Promise, JsValue>;
}

/// Asks once a visit, with the first record that is worth it.
pub fn ask_for(record: &str) {
    if !HAS_ASKED.get() && is_worth_keeping(record) {
        HAS_ASKED.set(true);
        let request = persist();
        spawn_local(async move { _ = says_yes(request).await });
    }
}

pub async fn is_granted() -> bool {
    says_yes(persisted()).await
}

async fn says_yes(request: Result<Promise, JsValue>) -> bool {
    let Ok(promise) = request else { return false };
    JsFuture::from(promise).await.is_ok_and(|answer| answer.is_truthy())
}
