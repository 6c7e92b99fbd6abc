//! Says what this is, in the room that the move list will take.

use stylist::css;
use yew::prelude::*;

use super::widgets::{Button, Weight, piece};
use crate::page::Sheet;
use crate::rules::{Color, Role};
use crate::text::labels::{sheets, table as label};
use crate::web::senders::sends;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub on_show: Callback<Sheet>,
}

#[component]
pub fn Welcome(Props { on_show }: &Props) -> Html {
    let style = css!(
        r#"
        --target: 2.25rem;
        grid-area: record / record / prompt;
        display: grid;
        gap: var(--space-1);
        align-content: center;
        min-height: 0;
        margin: 0 var(--inset) var(--space-1);
        padding: 0 var(--space-3);
        border-radius: 0 0 var(--round) var(--round);
        background: var(--card);
        text-align: center;

        h2 { display: inline; padding-right: var(--space-2); font-family: var(--serif); font-size: var(--text-3); }
        header p { display: inline; color: var(--faint); }
        .pair, .pitch { display: none; }
        .ways { display: flex; gap: 0.375rem; justify-content: center; }
        button { flex: auto; max-width: 10rem; padding-inline: var(--space-2); }

        @media (orientation: portrait) and (max-aspect-ratio: 1 / 2), (orientation: landscape) and (min-height: 380px) {
            --target: 2.5rem;
            gap: var(--space-3);
            h2 { display: block; padding: 0; font-size: var(--text-5); line-height: 1.1; }
        }
        @media (orientation: landscape) and (min-width: 520px) and (min-height: 680px) {
            gap: var(--space-4);
            .pair { display: flex; justify-content: center; margin-bottom: var(--space-3); }
            .pair i { width: 3.5rem; height: 3.5rem; border-radius: 0 0.5rem 0.5rem 0; }
            .pair i:first-child { background-color: var(--dark-square); transform: scaleX(-1); }
            .pair i:last-child { background-color: var(--light-square); }
            header p { color: inherit; font-size: var(--text-3); }
            .pitch { display: block; padding-inline: var(--space-2); color: var(--faint); line-height: 1.4; }
        }
        "#
    );
    html! {
        <div class={style}>
            <header>
                <div class="pair">{ for Color::ALL.map(|color| piece(Role::Knight.of(color))) }</div>
                <h2>{ label::NAME }</h2>
                <p>{ label::TAGLINE }</p>
            </header>
            <p class="pitch">{ label::PITCH }</p>
            <div class="ways">
                <Button label={sheets::NEW_GAME} weight={Weight::Primary} on_press={sends(on_show, Sheet::NewGame(None))} />
                <Button label={sheets::MY_GAMES} on_press={sends(on_show, Sheet::Games(None))} />
                <Button label={sheets::IMPORT} on_press={sends(on_show, Sheet::Import(None))} />
            </div>
        </div>
    }
}
