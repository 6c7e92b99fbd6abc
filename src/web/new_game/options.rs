//! The choices for a new game that most games do without.

use stylist::{StyleSource, css};
use web_sys::Element;
use yew::prelude::*;

use super::{help, mini_games};
use crate::learn::Standings;
use crate::page::new_game::{FormError, NewGameForm, Opponent};
use crate::page::settings::Seating;
use crate::rules::{ByColor, Color, Position, Role, Variant};
use crate::text::{self, Language, say};
use crate::web::hooks::use_language;
use crate::web::platform::dom;
use crate::web::settings::{seating_choice, seating_name};
use crate::web::sheets::form_draft::FormHandle;
use crate::web::sheets::form_parts::FollowUp;
use crate::web::widgets::{Checkbox, Icon, TextField, choices};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub form: FormHandle<NewGameForm>,
    pub set_up: Option<Position>,
    /// As the settings have it.
    pub seating: Seating,
    pub fault: Option<FormError>,
    /// Whether the choice among the mini-games is made here.
    pub has_mini_games: bool,
    /// Their fields, unless those stand elsewhere in the form.
    pub names: Option<Html>,
}

#[component]
pub fn MoreOptions(props: &Props) -> Html {
    let (language, form) = (use_language(), &props.form);
    let side = |side: Color| say!(language, "sheet-side", side = side);
    let on_side = form.edit(|form, color| form.seat(form.opponent, color));
    let on_seating = form.edit(|form, seating| form.seating = Some(seating));
    html! {
        <details class={style()} ontoggle={bring_into_view}>
            <summary>
                <span>{ say!(language, "form-more") }</span>
                <small>{ chosen(&language, props) }</small>
                { Icon::NEXT.draw() }
            </summary>
            <div class="stack">
                if form.opponent != Opponent::Here {
                    { choices(say!(language, "form-own-side"), &Color::ALL, form.own_side, side, on_side) }
                } else {
                    { seating_choice(&language, form.seating.unwrap_or(props.seating), on_seating) }
                }
                { props.names.clone() }
                if props.set_up.is_none_or(|position| !position.is_mini_game()) {
                    { start(&language, props) }
                }
                if form.opponent != Opponent::Computer {
                    { help(&language, form, &Standings::default()) }
                }
                <Checkbox label={say!(language, "form-touch-move")} is_checked={form.touch_move}
                    on_toggle={form.edit(|form, ()| form.touch_move ^= true)} />
            </div>
        </details>
    }
}

/// On a phone the options open under the footer. A wrong field that has the focus stays in view.
fn bring_into_view(event: Event) {
    if !dom::is_typing() {
        event.target_unchecked_into::<Element>().scroll_into_view();
    }
}

/// What is unusual, so that no remembered choice is hidden.
fn chosen(language: &Language, Props { form, set_up, seating, .. }: &Props) -> String {
    let is_here = form.opponent == Opponent::Here;
    let people =
        Color::ALL.into_iter().filter(|&color| form.is_person(color) && !form.is_fair(*set_up));
    let names = people.map(|color| form.names[color].trim().to_owned());
    let (seating, giver) = (form.seating.unwrap_or(*seating), form.odds_giver);
    let others = [
        (!is_here).then(|| say!(language, "form-chosen-side", side = form.own_side)),
        match form.variant_of(*set_up) {
            Variant::Standard => None,
            Variant::Mini if set_up.is_none() => {
                Some(text::mini_game_name(language, form.mini_game))
            }
            variant => Some(variant_name(language, variant)),
        },
        (form.odds.filter(|_| form.takes_odds(*set_up)))
            .map(|piece| say!(language, "form-chosen-odds", side = giver, piece = piece)),
        match sides(form.guarded)[..] {
            _ if form.opponent == Opponent::Computer => None,
            [] => None,
            [side] => Some(say!(language, "form-chosen-help-one", side = side)),
            _ => Some(say!(language, "form-chosen-help-both")),
        },
        form.touch_move.then(|| say!(language, "form-chosen-touch-move")),
        (is_here && seating != Seating::Fixed).then(|| seating_name(language, seating)),
    ];
    let all: Vec<String> =
        names.filter(|name| !name.is_empty()).chain(others.into_iter().flatten()).collect();
    if all.is_empty() { say!(language, "form-more-unchosen") } else { all.join(" · ") }
}

/// A position that was set up has no array to choose, and gives what odds it gives.
fn start(language: &Language, Props { form, set_up, fault, has_mini_games, .. }: &Props) -> Html {
    let name = |variant| variant_name(language, variant);
    let variants: &[Variant] = match set_up {
        Some(_) => &[Variant::Standard, Variant::Chess960],
        None => &[Variant::Standard, Variant::Chess960, Variant::Mini],
    };
    let on_variant = match set_up {
        Some(_) => form.edit(|form, variant| form.set_up_variant = Some(variant)),
        None => form.edit(|form, variant| form.variant = variant),
    };
    html! {
        <>
            { choices(say!(language, "form-variant"), variants, form.variant_of(*set_up), name, on_variant) }
            if set_up.is_none() {
                if form.variant == Variant::Chess960 {
                    <FollowUp>
                        <TextField label={say!(language, "form-start-number")} value={form.number.clone()}
                            is_number=true is_wrong={*fault == Some(FormError::StartNumber)}
                            on_input={form.edit(|form, number| form.number = number)} />
                    </FollowUp>
                }
                if form.takes_odds(None) {
                    { odds(language, form) }
                } else if *has_mini_games && !form.variant.is_chess() {
                    <FollowUp>{ mini_games(language, form) }</FollowUp>
                }
            }
        </>
    }
}

fn variant_name(language: &Language, variant: Variant) -> String {
    match variant {
        Variant::Standard | Variant::Drill => say!(language, "form-standard"),
        Variant::Chess960 => say!(language, "form-chess960"),
        Variant::Mini => say!(language, "form-mini-game"),
    }
}

fn odds(language: &Language, form: &FormHandle<NewGameForm>) -> Html {
    let name = |odds: Option<Role>| match odds {
        Some(piece) => say!(language, "form-odds-piece", piece = piece),
        None => say!(language, "form-no-odds"),
    };
    let side = |side: Color| say!(language, "sheet-side", side = side);
    let on_odds = form.edit(|form, odds| form.odds = odds);
    let on_giver = form.edit(|form, color| form.odds_giver = color);
    html! {
        <>
            { choices(say!(language, "form-odds"), &NewGameForm::ODDS, form.odds, name, on_odds) }
            if form.odds.is_some() {
                <FollowUp>
                    { choices(say!(language, "form-odds-giver"), &Color::ALL, form.odds_giver, side, on_giver) }
                </FollowUp>
            }
        </>
    }
}

fn sides(guarded: ByColor<bool>) -> Vec<Color> {
    Color::ALL.into_iter().filter(|&color| guarded[color]).collect()
}

fn style() -> StyleSource {
    css!(
        r#"
        border-top: 1px solid var(--hover);
        /* What is folded away still applies, so its summary stays in sight above Start. */
        &:not([open]) { position: sticky; bottom: 2.5rem; background: var(--card); }
        summary {
            display: grid;
            grid-template: "title arrow" auto "chosen arrow" auto / minmax(0, 1fr) auto;
            align-items: center;
            min-height: var(--target);
            padding-top: var(--space-2);
            list-style: none;
            cursor: pointer;
        }
        summary::-webkit-details-marker { display: none; }
        summary span { font-weight: 600; }
        summary small { grid-area: chosen; color: var(--faint); font-size: var(--text-1); overflow-wrap: anywhere; }
        summary svg { grid-area: arrow; color: var(--accent); }
        &[open] summary svg { rotate: 90deg; }
        &[open] summary small { display: none; }
        "#
    )
}
