//! Short lists of things to do.

use stylist::css;
use yew::prelude::*;

use super::name_of;
use crate::page::{Action, SheetName};
use crate::text::Language;
use crate::web::senders::sends;
use crate::web::widgets::{Button, Icon, Weight};

pub fn main_menu(language: &Language, on_action: &Callback<Action>) -> Html {
    let items = [
        (SheetName::NewGame(None), Icon::NEW),
        (SheetName::Games, Icon::GAMES),
        (SheetName::Learn, Icon::STAR),
        (SheetName::Review, Icon::BULB),
        (SheetName::Share, Icon::SHARE),
        (SheetName::Settings, Icon::SETTINGS),
        (SheetName::Help, Icon::KEYS),
    ];
    list(
        items.map(|(name, icon)| (name_of(language, name), icon, Action::Show(name))).into(),
        on_action,
    )
}

pub fn list<T: Clone + 'static>(items: Vec<(String, Icon, T)>, on_action: &Callback<T>) -> Html {
    let style = css!(
        "--target: 2.75rem;
        display: grid;
        grid-template-columns: repeat(auto-fit, minmax(15rem, 1fr));
        margin-inline: calc(-1 * var(--space-3));
        font-size: 1rem;

        button.quiet { gap: var(--space-4); justify-content: start; color: inherit; font-weight: 400; text-align: left; white-space: normal; }
        svg { color: var(--accent); }"
    );
    html! {
        <div class={style}>
            for (label, icon, action) in items {
                <Button {label} {icon} weight={Weight::Quiet} on_press={sends(on_action, action)} />
            }
        </div>
    }
}
