//! Says what this is and offers the ways in, in the room that the move list will take.

use stylist::{StyleSource, css};
use yew::prelude::*;

use crate::game::Plain;
use crate::page::SheetName;
use crate::page::new_game::WayIn;
use crate::text::say;
use crate::web::hooks::use_language;
use crate::web::senders::sends;
use crate::web::widgets::{Button, Icon, Weight};

/// The ways in share one row on a phone.
const MOST_LETTERS_OF_A_NAME: usize = 10;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// The end of the player across the table then takes some of the room.
    pub is_face_to_face: bool,
    /// Seats the players face to face, or side by side again. `None` if only one of them is here.
    pub on_reseat: Option<Callback<()>>,
    /// The player's things may still be in the browser from which this app was added.
    pub offers_restore: bool,
    /// The player whose turn it is, if they have begun to learn.
    pub returning: Option<Plain>,
    pub on_show: Callback<SheetName>,
}

#[component]
pub fn Welcome(
    Props { is_face_to_face, on_reseat, offers_restore, returning, on_show }: &Props,
) -> Html {
    let language = use_language();
    let new_game = |way| sends(on_show, SheetName::NewGame(Some(way)));
    let my_games = match offers_restore {
        true => say!(language, "keeping-restore"),
        false => say!(language, "welcome-my-games"),
    };
    let learn = match returning.as_ref().map(|name| Plain::excerpt(name, MOST_LETTERS_OF_A_NAME)) {
        None => say!(language, "welcome-learn"),
        Some(name) if name.is_empty() => say!(language, "welcome-go-on"),
        Some(name) => say!(language, "welcome-go-on-named", name = name.to_string()),
    };
    let learn_hint = match returning {
        None => say!(language, "welcome-learn-hint"),
        Some(_) => say!(language, "welcome-go-on-hint"),
    };
    html! {
        <div class={classes!("welcome", style(), (!is_face_to_face).then_some("roomy"))}>
            <header>
                <h2>{ say!(language, "app-name") }</h2>
                <p>{ say!(language, "welcome-tagline") }</p>
                <Button label={my_games} weight={Weight::Quiet}
                    on_press={sends(on_show, SheetName::Games)} />
            </header>
            <p class="pitch">{ say!(language, "welcome-pitch") }</p>
            <div class="ways">
                if let Some(on_press) = on_reseat {
                    <WayInButton class="across" icon={Icon::FACE_TO_FACE} name={say!(language, "settings-face-to-face")}
                        hint={say!(language, "welcome-face-to-face-hint")} is_pressed={*is_face_to_face} {on_press} />
                }
                <WayInButton icon={Icon::STAIRS} name={say!(language, "fair-name")}
                    hint={say!(language, "welcome-fair-hint")} on_press={new_game(WayIn::Fair)} />
                <WayInButton class="alone" icon={Icon::COMPUTER} name={say!(language, "welcome-computer")}
                    hint={say!(language, "welcome-computer-hint")} on_press={new_game(WayIn::Computer)} />
                <WayInButton icon={Icon::CLOCK} name={say!(language, "welcome-clock")}
                    hint={say!(language, "welcome-clock-hint")} on_press={new_game(WayIn::Clock)} />
                <WayInButton class="alone" icon={Icon::LINK} name={say!(language, "welcome-friend")}
                    hint={say!(language, "welcome-friend-hint")} on_press={new_game(WayIn::Friend)} />
                <WayInButton icon={Icon::STAR} name={learn} class={classes!(returning.is_some().then_some("go-on"))}
                    hint={learn_hint} on_press={sends(on_show, SheetName::Learn)} />
                <WayInButton class="review" icon={Icon::BULB} name={say!(language, "sheet-review")}
                    hint={say!(language, "welcome-review-hint")} on_press={sends(on_show, SheetName::Review)} />
            </div>
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct WayInProps {
    icon: Icon,
    name: AttrValue,
    hint: AttrValue,
    #[prop_or_default]
    class: Classes,
    #[prop_or_default]
    is_pressed: Option<bool>,
    on_press: Callback<()>,
}

#[component]
fn WayInButton(WayInProps { icon, name, hint, class, is_pressed, on_press }: &WayInProps) -> Html {
    html! {
        <button type="button" class={class.clone()} aria-pressed={is_pressed.map(|is_pressed| is_pressed.to_string())}
            onclick={on_press.reform(|_| ())}>
            { icon.draw() }
            <b>{ name }</b>
            <small>{ hint }</small>
        </button>
    }
}

/// The ways in are one row where height is short, then two, then cards with a hint each.
/// Each form takes as many as there are. Face to face is for a screen that can lie between two
/// people. Review, which the menu has too, is the first to give way.
fn style() -> StyleSource {
    css!(
        r#"
        grid-area: record / record / prompt;
        display: grid;
        align-content: center;
        min-height: 0;
        margin: 0 var(--inset);
        padding: 0 var(--space-1) var(--space-1);
        border-radius: 0 0 var(--round) var(--round);
        background: var(--card);

        header {
            --target: 1.75rem;
            display: grid;
            grid-template: "name tagline games" / auto 1fr auto;
            column-gap: 0.375rem;
            align-items: center;
            padding-left: var(--space-2);
            font-size: 0.75rem;
        }
        h2 { grid-area: name; font-family: var(--serif); font-size: var(--text-3); line-height: 1.1; }
        header p { grid-area: tagline; color: var(--faint); line-height: 1.1; }
        header button.quiet { grid-area: games; padding-inline: var(--space-2); color: var(--accent); }
        .pitch, small { display: none; }
        .ways { display: flex; gap: var(--space-1); }
        .ways button {
            flex: auto;
            display: grid;
            place-items: center;
            align-content: center;
            gap: 0.125rem;
            min-height: 2.875rem;
            padding: 0 0.125rem;
            border: 1px solid transparent;
            border-radius: 0.5rem;
            background: var(--accent-wash);
            font-size: 0.75rem;
            line-height: 1.1;
            cursor: pointer;
        }
        .ways b { font-weight: 600; }
        .ways svg { margin-inline: 0.125rem; color: var(--accent); }
        .ways button:is(.go-on, [aria-pressed="true"]) { background: var(--accent); }
        .ways button:is(.go-on, [aria-pressed="true"]) > :is(svg, b, small) { color: var(--on-accent); }
        @media (max-width: 379px) {
            .ways { gap: 2px; }
            .ways button { gap: 0; font-size: 0.6875rem; line-height: 1; }
        }
        @media (max-width: 599px), (max-height: 599px) {
            .ways [aria-pressed="false"], .ways .review, .ways [aria-pressed="true"] ~ .alone { display: none; }
        }
        @media (pointer: coarse), (max-height: 699px) {
            .ways .across ~ .review { display: none; }
        }
        @media (orientation: landscape) and (min-width: 600px) and (min-height: 600px) {
            &:not(.roomy) .ways { flex-wrap: wrap; }
            &:not(.roomy) .ways button { flex-basis: 40%; }
        }
        @media (hover: hover) {
            .ways button:hover { box-shadow: inset 0 0 0 5rem var(--hover); }
        }

        @media (orientation: landscape) and (max-height: 379px) {
            .ways button { min-height: 2.75rem; font-size: 0.6875rem; }
            .ways { gap: 2px; }
            .ways .review { display: none; }
            &:not(.roomy) .ways svg { display: none; }
        }
        @media (orientation: portrait) and (max-aspect-ratio: 1 / 2) and (min-height: 760px) {
            &.roomy { padding-inline: var(--space-2); }
            &.roomy .ways { flex-wrap: wrap; }
            &.roomy .ways button { flex-basis: 30%; min-height: 3.25rem; font-size: var(--text-1); }
        }
        @media (orientation: portrait) and (max-aspect-ratio: 1 / 2) and (min-height: 840px),
            (orientation: landscape) and (min-width: 520px) and (min-height: 560px) {
            &.roomy {
                gap: var(--space-2);
                padding: 0 var(--space-3);
            }
            &.roomy header {
                --target: 2.5rem;
                grid-template: "name games" "tagline games" / 1fr auto;
                padding-left: var(--space-1);
                font-size: var(--text-1);
            }
            &.roomy h2 { font-size: var(--text-4); }
            &.roomy .ways { flex-wrap: wrap; gap: 0.375rem; }
            &.roomy .ways button {
                flex-basis: 40%;
                min-height: 2.875rem;
                grid-template-columns: auto 1fr;
                justify-items: flex-start;
                column-gap: var(--space-2);
                padding-inline: var(--space-2);
                font-size: var(--text-2);
                text-align: left;
            }
        }
        @media (orientation: landscape) and (min-width: 520px) and (min-height: 790px) {
            &:not(.roomy) { gap: var(--space-2); padding-inline: var(--space-3); }
            &:not(.roomy) .ways button { min-height: 3.75rem; font-size: var(--text-1); }
            &.roomy { gap: var(--space-3); }
            &.roomy header { font-size: var(--text-2); }
            &.roomy h2 { font-size: var(--text-5); }
            &.roomy .pitch { display: block; padding-inline: var(--space-1); color: var(--faint); }
            &.roomy .ways button { align-content: flex-start; padding-block: var(--space-3); }
            &.roomy small {
                grid-column: 2;
                display: block;
                color: var(--faint);
                font-size: var(--text-1);
                line-height: 1.2;
            }
        }
        "#
    )
}
