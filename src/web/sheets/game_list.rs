//! What the lists of saved and of imported games have in common.

use stylist::css;
use yew::prelude::*;

use crate::page::Summary;
use crate::text::labels::sheets as label;
use crate::web::components::widgets::{Button, Weight};
use crate::web::hooks::use_focus_rescue;

/// A list grows by this many rows at a time.
const PAGE: usize = 50;

#[derive(PartialEq, Properties)]
pub struct ListProps {
    pub length: usize,
    /// Draws the row at an index. Only rows in view are asked for.
    pub row: Callback<usize, Html>,
}

#[component]
pub fn GameList(ListProps { length, row }: &ListProps) -> Html {
    let style = css!(
        "padding: 0;
        list-style: none;
        li {
            display: flex;
            gap: var(--space-2);
            align-items: center;
            min-height: 4rem;
            padding-block: var(--space-1);
            border-bottom: 1px solid var(--hover);
        }
        li > :first-child { flex: 1; min-width: 0; }"
    );
    let (shown, list) = (use_state(|| PAGE), use_node_ref());
    use_focus_rescue(&list);
    let on_press = {
        let shown = shown.clone();
        Callback::from(move |()| shown.set(*shown + PAGE))
    };
    html! {
        <>
            <ul class={style} ref={list} tabindex="-1">
                for index in 0..*length.min(&shown) {
                    <li>{ row.emit(index) }</li>
                }
            </ul>
            // A new button each time: the browser would scroll past the new rows to keep this one in view.
            if *length > *shown {
                <Button key={*shown} label={label::SHOW_MORE} weight={Weight::Quiet} {on_press} />
            }
        </>
    }
}

#[derive(PartialEq, Properties)]
pub struct ButtonProps {
    pub summary: Summary,
    pub on_open: Callback<()>,
}

#[component]
pub fn GameButton(ButtonProps { summary, on_open }: &ButtonProps) -> Html {
    let style = css!(
        "display: grid;
        min-height: 3.5rem;
        align-content: center;
        text-align: left;
        overflow-wrap: anywhere;
        cursor: pointer;
        span { color: var(--faint); font-size: var(--text-1); }"
    );
    html! {
        <button class={style} onclick={on_open.reform(|_| ())}>
            <strong>{ &summary.players }</strong>
            <span>{ &summary.facts }</span>
        </button>
    }
}
