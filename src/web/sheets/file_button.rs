//! A button that lets the player choose a file, and reads it.

use wasm_bindgen_futures::spawn_local;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::page::import::FileContents;
use crate::web::platform::files;
use crate::web::widgets::Button;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub label: AttrValue,
    pub on_contents: Callback<FileContents>,
}

#[component]
pub fn FileButton(Props { label, on_contents }: &Props) -> Html {
    let picker = use_node_ref();
    let on_press = use_callback(picker.clone(), |(), picker| {
        picker.cast::<HtmlInputElement>().inspect(|picker| picker.click());
    });
    let onchange = use_callback(on_contents.clone(), |event: Event, on_contents| {
        let (input, on_contents) =
            (event.target_unchecked_into::<HtmlInputElement>(), on_contents.clone());
        let Some(file) = input.files().and_then(|files| files.get(0)) else { return };
        // Emptied, so that choosing the same file again is a change too.
        input.set_value("");
        spawn_local(async move { on_contents.emit(files::read(file).await) });
    });
    html! {
        <>
            <Button {label} {on_press} />
            <input ref={picker} type="file" hidden=true {onchange} />
        </>
    }
}
