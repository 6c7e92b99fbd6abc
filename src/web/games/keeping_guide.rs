//! Says that the browser may clear what is saved, and leads the way to keeping it.

use stylist::css;
use yew::prelude::*;

use crate::text::{Language, say};
use crate::web::hooks::{use_is_at_risk, use_language};
use crate::web::platform::browser::{self, AppPlace};
use crate::web::widgets::{Button, Icon};

#[derive(PartialEq, Properties)]
pub struct Props {
    /// Whether the sheet that it stands in shows anything to lose.
    pub has_records: bool,
    /// This browser has no record of any kind.
    pub is_empty: bool,
    /// Opens My games, which has Back up and Restore.
    #[prop_or_default]
    pub on_my_games: Option<Callback<()>>,
}

#[component]
pub fn KeepingGuide(Props { has_records, is_empty, on_my_games }: &Props) -> Html {
    let language = use_language();
    let is_at_risk = use_is_at_risk(*has_records);
    let style = css!(
        "font-size: var(--text-1);
        summary { padding-block: var(--space-1); color: var(--accent); cursor: pointer; }
        ol { margin: 0; padding-left: 1.5em; list-style: decimal; }
        p, li, button { margin-top: var(--space-2); }"
    );
    let my_games = on_my_games.clone().map(|on_press| {
        html! { <Button label={say!(language, "sheet-games")} icon={Icon::GAMES} {on_press} /> }
    });
    // An app that was just added cannot see what the player has in the browser.
    if *is_empty && !has_records && browser::is_apple_app() {
        return html! { <div class={style}><p>{ say!(language, "keeping-empty-app") }</p>{ my_games }</div> };
    }
    let place = browser::app_place().filter(|_| !browser::is_apple_app());
    let warning = match place {
        Some(_) if browser::is_safari() => say!(language, "keeping-safari"),
        _ => say!(language, "keeping-not-promised"),
    };
    html! {
        if is_at_risk {
            <details class={style}>
                <summary>{ warning }</summary>
                if let Some(place) = place {
                    { steps(&language, place) }
                } else {
                    <p>{ say!(language, "keeping-back-up") }</p>
                }
                { my_games }
            </details>
        }
    }
}

fn steps(language: &Language, place: AppPlace) -> Html {
    let adding = match place {
        AppPlace::HomeScreen => say!(language, "keeping-add-to-home-screen"),
        AppPlace::Dock => say!(language, "keeping-add-to-dock"),
    };
    html! {
        <>
            <p>{ say!(language, "keeping-as-app") }</p>
            <ol>
                <li>{ say!(language, "keeping-back-up") }</li>
                <li>{ adding }</li>
                <li>{ say!(language, "keeping-restore-there") }</li>
            </ol>
        </>
    }
}
