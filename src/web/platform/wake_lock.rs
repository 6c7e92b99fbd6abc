//! Keeps the screen awake.

use js_sys::Promise;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};

// web-sys still counts this interface as unstable.
#[wasm_bindgen]
extern "C" {
    type Sentinel;

    #[wasm_bindgen(catch, js_namespace = ["navigator", "wakeLock"])]
    fn request(kind: &str) -> Result<Promise, JsValue>;

    #[wasm_bindgen(method)]
    fn release(this: &Sentinel);
}

/// The screen stays on until this is dropped, or the tab is hidden.
pub struct WakeLock(Option<Promise>);

impl WakeLock {
    pub fn request() -> WakeLock {
        let promise = request("screen").ok();
        // Awaited at once, so that a refusal is not reported as an unhandled error.
        when_granted(promise.clone(), |_| {});
        WakeLock(promise)
    }
}

impl Drop for WakeLock {
    fn drop(&mut self) {
        when_granted(self.0.take(), Sentinel::release);
    }
}

fn when_granted(promise: Option<Promise>, action: fn(&Sentinel)) {
    let Some(promise) = promise else { return };
    spawn_local(async move {
        if let Ok(sentinel) = JsFuture::from(promise).await {
            action(sentinel.unchecked_ref());
        }
    });
}
