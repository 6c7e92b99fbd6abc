//! The player's preferences. Each takes effect at once.

use stylist::css;
use yew::prelude::*;

use super::language::LanguageSettings;
use crate::page::Action;
use crate::page::settings::{LanguageAction, Scheme, Seating, Settings};
use crate::play::Command;
use crate::text::{Language, say};
use crate::web::hooks::use_language;
use crate::web::senders::sends;
use crate::web::settings::AloudSwitch;
use crate::web::widgets::{Button, Checkbox, Icon, choices};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub settings: Settings,
    /// With the languages that are still on their way.
    pub chosen: Settings,
    pub lacks_language: bool,
    pub on_action: Callback<Action>,
}

#[component]
pub fn SettingsSheet(&Props { settings, chosen, lacks_language, ref on_action }: &Props) -> Html {
    let language = use_language();
    let on_change = &on_action.reform(Action::Configure);
    let on_scheme = on_change.reform(move |scheme| Settings { scheme, ..settings });
    let on_seating = on_change.reform(move |seating| Settings { seating, ..settings });
    let swatch = |scheme| swatch(&language, scheme);
    html! {
        <div class="stack">
            { choices(say!(language, "settings-board"), &Scheme::ALL, settings.scheme, swatch, on_scheme) }
            <Button label={say!(language, "menu-flip")} icon={Icon::FLIP} on_press={sends(on_action, Command::Flip.into())} />
            { seating_choice(&language, settings.seating, on_seating) }
            if settings.seating == Seating::FaceToFace {
                <Checkbox label={say!(language, "settings-spin")} is_checked={settings.spin}
                    on_toggle={sends(on_change, Settings { spin: !settings.spin, ..settings })} />
            }
            <LanguageSettings {settings} {chosen} has_failed={lacks_language} {on_change}
                on_choose={on_action.reform(|choice| Action::Language(LanguageAction::Choose(choice)))} />
            <AloudSwitch {settings} {on_change} />
            <Checkbox label={say!(language, "settings-sound")} is_checked={settings.sound}
                on_toggle={sends(on_change, Settings { sound: !settings.sound, ..settings })} />
        </div>
    }
}

pub fn seating_choice(language: &Language, chosen: Seating, on_choose: Callback<Seating>) -> Html {
    let name = |seating| seating_name(language, seating);
    choices(say!(language, "settings-seating"), &Seating::ALL, chosen, name, on_choose)
}

pub fn seating_name(language: &Language, seating: Seating) -> String {
    match seating {
        Seating::Fixed => say!(language, "settings-side-by-side"),
        Seating::TurnBoard => say!(language, "settings-turn-board"),
        Seating::FaceToFace => say!(language, "settings-face-to-face"),
    }
}

fn swatch(language: &Language, scheme: Scheme) -> Html {
    let style = css!(
        "width: 3rem;
        height: 3rem;
        border-radius: 0.375rem;
        background:
            repeating-conic-gradient(var(--dark-square) 0 25%, var(--light-square) 0 50%) 0 0 / 50% 50%;
        forced-color-adjust: none;
        & + small { font-size: var(--text-1); }"
    );
    let name = match scheme {
        Scheme::Wood => say!(language, "settings-wood"),
        Scheme::Club => say!(language, "settings-club"),
        Scheme::Slate => say!(language, "settings-slate"),
        Scheme::ColorBlind => say!(language, "settings-colour-blind"),
    };
    html! { <><span class={style} data-scheme={scheme.code()} /><small>{ name }</small></> }
}
