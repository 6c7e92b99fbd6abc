//! The language of each end of the table, and the letters for the pieces.

use stylist::css;
use yew::prelude::*;

use crate::page::settings::{LanguageAction, LanguageChoice, Seating, Settings};
use crate::page::table::End;
use crate::page::{Action, Page};
use crate::text::{Language, Letters, Locale, say};
use crate::web::hooks::use_language;
use crate::web::widgets::{Select, SelectOption, choices};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub settings: Settings,
    /// With the languages that are still on their way.
    pub chosen: Settings,
    pub has_failed: bool,
    pub on_choose: Callback<LanguageChoice>,
    pub on_change: Callback<Settings>,
}

#[component]
pub fn LanguageSettings(
    &Props { settings, chosen, has_failed, ref on_choose, ref on_change }: &Props,
) -> Html {
    let language = use_language();
    let (on_near, on_far) =
        (on_choose.reform(LanguageChoice::Near), on_choose.reform(LanguageChoice::Far));
    html! {
        <>
            { locale_choice(say!(language, "settings-language"), say!(language, "settings-as-browser"), chosen.language, on_near) }
            if settings.seating == Seating::FaceToFace {
                { locale_choice(say!(language, "settings-far-language"), say!(language, "settings-same-language"), chosen.far_language, on_far) }
            }
            if has_failed {
                <p class="fault" role="alert">{ say!(language, "language-not-fetched") }</p>
            }
            { letters_choice(&language, on_change.reform(move |letters| Settings { letters, ..settings })) }
        </>
    }
}

/// The far player's own choice, for their bar. It shows the language that they have now.
pub fn far_language(page: &Page, on_action: &Callback<Action>) -> Html {
    let style = css!(
        "grid-area: endings;
        justify-self: end;
        label { gap: 0; }
        label > span { display: none; }
        label > select { width: auto; padding: 0 var(--space-1); border: 0; background: none; color: var(--faint); }
        @media (max-width: 599px), (orientation: landscape) { .timed & { display: none; } }"
    );
    let (near, label) =
        (page.language().locale(), say!(page.language_at(End::Far), "settings-far-language"));
    let far = page.languages.as_chosen(page.settings).far_language.unwrap_or(near);
    let chosen = Locale::ALL.into_iter().position(|locale| locale == far).unwrap_or_default();
    let on_choose = on_action.reform(move |index: usize| {
        let locale = Locale::ALL.get(index).copied().filter(|&locale| locale != near);
        Action::Language(LanguageAction::Choose(LanguageChoice::Far(locale)))
    });
    html! { <div class={style}><Select {label} options={Vec::from(named_locales())} {chosen} {on_choose} /></div> }
}

fn named_locales() -> [SelectOption; Locale::ALL.len()] {
    Locale::ALL.map(|locale| SelectOption { name: locale.name.into(), lang: Some(locale.code) })
}

fn locale_choice(
    label: String,
    unchosen: String,
    chosen: Option<Locale>,
    on_choose: Callback<Option<Locale>>,
) -> Html {
    let options = Vec::from_iter(
        [SelectOption { name: unchosen.into(), lang: None }].into_iter().chain(named_locales()),
    );
    let place = Locale::ALL.into_iter().position(|locale| Some(locale) == chosen);
    let on_choose =
        on_choose.reform(|index: usize| Locale::ALL.get(index.checked_sub(1)?).copied());
    html! { <Select {label} {options} chosen={place.map_or(0, |place| place + 1)} {on_choose} /> }
}

/// A language that writes the English letters has one choice fewer.
fn letters_choice(language: &Language, on_choose: Callback<Letters>) -> Html {
    let (values, chosen): (&[Letters], _) = match (language.locale().alphabet, language.letters) {
        (None, Letters::English) => (&[Letters::Own, Letters::Figurines], Letters::Own),
        (None, letters) => (&[Letters::Own, Letters::Figurines], letters),
        (Some(_), letters) => (&Settings::LETTERS, letters),
    };
    let face = |letters| {
        let name = match letters {
            Letters::Figurines => say!(language, "settings-figurines"),
            Letters::English => say!(language, "settings-english-letters"),
            _ => say!(language, "settings-own-letters"),
        };
        html! { <><b>{ language.with_letters(letters).sample() }</b><small>{ name }</small></> }
    };
    choices(say!(language, "settings-letters"), values, chosen, face, on_choose)
}
