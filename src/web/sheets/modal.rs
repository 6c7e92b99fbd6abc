//! A native modal dialog. It is open for as long as it is on the page.

use std::mem::Discriminant;

use gloo::utils::body;
use stylist::{StyleSource, css};
use web_sys::HtmlDialogElement;
use yew::prelude::*;

use crate::page::{Sheet, SheetName};
use crate::text::say;
use crate::web::hooks::use_language;
use crate::web::widgets::{Button, Icon, Weight, flag};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub title: AttrValue,
    /// Changes whenever another sheet takes the frame.
    pub kind: (Discriminant<Sheet>, Option<SheetName>),
    /// It is read from across the table.
    pub is_turned: bool,
    pub on_close: Callback<()>,
    pub children: Html,
}

#[component]
pub fn Modal(Props { title, kind, is_turned, on_close, children }: &Props) -> Html {
    let language = use_language();
    let node = use_node_ref();
    let width = match kind.1 {
        Some(SheetName::Menu) => Some("narrow"),
        Some(SheetName::Progress | SheetName::Results(_) | SheetName::NewSet) => Some("wide"),
        _ => None,
    };
    // Opening it anew for new contents makes the browser focus their first control.
    use_effect_with(*kind, {
        let node = node.clone();
        move |_| {
            let dialog = node.cast::<HtmlDialogElement>();
            _ = dialog.as_ref().map(HtmlDialogElement::show_modal);
            move || _ = dialog.inspect(HtmlDialogElement::close)
        }
    });
    // For the print styles, which cannot ask with `:has()` in Firefox before 121.
    use_effect_with((), |()| {
        _ = body().set_attribute("data-has-sheet", "");
        || _ = body().remove_attribute("data-has-sheet")
    });
    // The backdrop's clicks reach the dialog itself. A file picker's `cancel` bubbles up to it.
    let close_if_own = {
        let (node, on_close) = (node.clone(), on_close.clone());
        Callback::from(move |event: Event| {
            if event.target() == node.get().map(Into::into) {
                event.prevent_default();
                on_close.emit(());
            }
        })
    };
    html! {
        <dialog class={classes!(style(), width)} ref={node} aria-label={title} lang={language.locale().code}
            data-turned={flag(*is_turned)} oncancel={&close_if_own}
            onmousedown={close_if_own.reform(MouseEvent::into)}>
            <div class="sheet">
                <h2>{ title }</h2>
                <div class="body">{ children.clone() }</div>
                <Button label={say!(language, "sheet-close")} picture={Icon::CLOSE.draw()} weight={Weight::Quiet} on_press={on_close} />
            </div>
        </dialog>
    }
}

/// A card in the middle, or on a phone a sheet from the bottom. Its contents share a few layouts.
fn style() -> StyleSource {
    css!(
        r#"
        width: min(100vw, 28rem);
        max-width: none;
        max-height: none;
        margin: auto;
        padding: 0;
        border: 1px solid var(--hover);
        border-radius: 1rem;
        background: var(--card);
        color: inherit;
        box-shadow: 0 1rem 3rem #0005;

        &::backdrop { background: #14110e80; }
        .sheet {
            display: grid;
            grid-template: "title close" auto "body body" minmax(0, 1fr) / minmax(0, 1fr) auto;
            align-items: center;
            max-height: calc(100svh - 1.5rem);
            padding-top: var(--space-3);
        }
        .sheet > h2 { padding-left: 1.25rem; font-family: var(--serif); font-size: var(--text-4); }
        .sheet > button { grid-area: close; margin-right: var(--space-3); }
        .body { grid-area: body; align-self: stretch; overflow-y: auto; padding: var(--space-2) 1.25rem 1.25rem; }

        .stack { display: grid; grid-template-columns: minmax(0, 1fr); gap: var(--space-3); }
        .pairs { display: grid; grid-template-columns: 1fr 1fr; gap: var(--space-2); }
        .body > * { scroll-margin-top: var(--space-2); }
        form.stack * { scroll-margin-bottom: 4.5rem; }
        form.stack [aria-invalid] { scroll-margin-bottom: 7.5rem; }
        [tabindex="-1"]:focus { outline: none; }
        .pairs > button { align-self: end; padding-inline: var(--space-1); white-space: normal; line-height: 1.1; }
        progress { align-self: center; width: 100%; accent-color: var(--accent); }
        .row { display: flex; gap: var(--space-1); }
        .row > button { flex: 1; min-width: 0; }
        .remark { color: var(--faint); }
        .fault { color: var(--alarm); overflow-wrap: anywhere; }
        .stack > [hidden], .stack > p:empty { display: none; }

        @media (min-width: 520px) and (min-height: 520px) { &.narrow { width: 19rem; } }
        @media screen and (min-width: 800px) { &.wide { width: min(96vw, 52rem); } }
        @media screen { &[data-turned] { rotate: 180deg; } }
        @media print {
            position: absolute;
            inset: 0 0 auto;
            width: 100%;
            overflow: visible;
            border: 0;
            background: none;
            box-shadow: none;
            &::backdrop, .sheet > h2, .sheet > button { display: none; }
            .sheet { display: block; max-height: none; }
            .body { overflow: visible; }
        }
        @media screen and (max-width: 519px) {
            width: 100vw;
            margin-bottom: 0;
            border-radius: 1rem 1rem 0 0;
            &[data-turned] { margin-block: 0 auto; }
        }
        @media (min-width: 640px) and (max-height: 519px) {
            width: min(96vw, 48rem);
        }
        "#
    )
}
