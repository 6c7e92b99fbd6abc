//! Text that is too long for the message panel.

use stylist::css;
use yew::prelude::*;

use crate::page::Action;
use crate::page::share::ShareAction;
use crate::play::Export;
use crate::text::say;
use crate::web::hooks::use_language;
use crate::web::senders::sends;
use crate::web::widgets::{Button, Icon, field_style};

#[derive(PartialEq, Properties)]
pub struct AnswerProps {
    pub is_pgn: bool,
    pub text: AttrValue,
    pub on_action: Callback<Action>,
}

#[component]
pub fn AnswerSheet(AnswerProps { is_pgn, text, on_action }: &AnswerProps) -> Html {
    let language = use_language();
    let style = css!(
        "font-size: 1rem;
        line-height: 1.5;
        white-space: pre-wrap;
        overflow-wrap: anywhere;
        &:focus-visible { outline: none; }
        &.code {
            padding: var(--space-3);
            border-radius: var(--round);
            background: var(--hover);
            font-family: ui-monospace, monospace;
            font-size: var(--text-1);
        }"
    );

    html! {
        <div class="stack">
            // It takes the focus, so that a screen reader reads it and the keys scroll it.
            <p class={classes!(style, is_pgn.then_some("code"))} translate={is_pgn.then_some("no")} tabindex="0">{ text }</p>
            if *is_pgn {
                <Button label={say!(language, "share-copy-pgn")} icon={Icon::COPY}
                    on_press={sends(on_action, Action::Share(ShareAction::Export(Export::CopyPgn)))} />
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct CopyProps {
    pub text: AttrValue,
}

#[component]
pub fn CopySheet(CopyProps { text }: &CopyProps) -> Html {
    let language = use_language();
    html! {
        <label class={field_style()}>
            <span>{ say!(language, "share-copy-by-hand") }</span>
            <textarea readonly=true rows="6" value={text} />
        </label>
    }
}
