//! Typed messages between the page and its sheets, carried by events on the window.

use std::marker::PhantomData;

use gloo::events::EventListener;
use gloo::utils::window;
use js_sys::Uint8Array;
use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::JsCast;
use web_sys::{CustomEvent, CustomEventInit};

use crate::page::{Brief, Choice};

/// `None` closes the sheet. At the first of these, `boot.js` fetches the sheets.
pub const BRIEFS: Channel<Option<Brief>> = Channel("arbiter:brief", PhantomData);
pub const CHOICES: Channel<Choice> = Channel("arbiter:choice", PhantomData);
/// The sheets have started. `boot.js` sends `false` if they could not be fetched.
pub const READY: Channel<bool> = Channel("arbiter:ready", PhantomData);

pub struct Channel<T>(&'static str, PhantomData<T>);

impl<T: Serialize + DeserializeOwned> Channel<T> {
    pub fn send(&self, message: &T) {
        let Ok(bytes) = postcard::to_allocvec(message) else { return };
        let options = CustomEventInit::new();
        options.set_detail(&Uint8Array::from(&bytes[..]));
        _ = CustomEvent::new_with_event_init_dict(self.0, &options)
            .and_then(|event| window().dispatch_event(&event));
    }

    pub fn listen(&self, handler: impl Fn(T) + 'static) -> EventListener {
        EventListener::new(&window(), self.0, move |event| {
            let bytes: Uint8Array = event.unchecked_ref::<CustomEvent>().detail().unchecked_into();
            _ = postcard::from_bytes(&bytes.to_vec()).map(&handler);
        })
    }
}
