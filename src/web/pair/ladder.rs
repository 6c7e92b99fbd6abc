//! The ladder as a flight of stairs, with a picture on each step.

use stylist::{StyleSource, css};
use yew::prelude::*;

use super::record::short_name;
use crate::game::{Handicap, Pair, Plain, Step};
use crate::rules::{ByColor, Color};
use crate::text::{self, say};
use crate::web::hooks::use_language;
use crate::web::widgets::{Icon, choices, piece};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub handicap: Handicap,
    pub names: ByColor<Plain>,
    /// In the colours of the names.
    pub pair: Option<Pair>,
    /// What the step does to the clock, in words.
    pub time_given: Option<String>,
    pub on_change: Callback<Handicap>,
}

/// Sets the step, and who gets it.
#[component]
pub fn LadderChoice(Props { handicap, names, pair, time_given, on_change }: &Props) -> Html {
    let language = use_language();
    let (step, receiver) = (handicap.step(), handicap.receiver());
    // Who gets it outlasts a visit to the lowest step.
    let last_receiver = use_mut_ref(|| Color::Black);
    receiver.inspect(|&receiver| *last_receiver.borrow_mut() = receiver);
    let giver = !*last_receiver.borrow();
    let played = pair.as_ref().map(|pair| pair.steps_played(receiver)).unwrap_or_default();
    let name = |step| text::step_name(&language, step);
    let stair = |(height, rung): (usize, Step)| {
        let was_played = played.contains(&rung);
        let label = match was_played {
            true => say!(language, "ladder-step-played", step = name(rung)),
            false => name(rung),
        };
        html! {
            <label title={name(rung)}>
                <input type="radio" name="step" aria-label={label} checked={rung == step}
                    onchange={on_change.reform(move |_| Handicap::new(giver, rung))} />
                <span class={was_played.then_some("played")} style={format!("--height:{height}")}>{ picture(rung) }</span>
            </label>
        }
    };
    let player = |color| short_name(&language, names, color);
    let on_receiver = on_change.reform(move |receiver: Color| Handicap::new(!receiver, step));
    html! {
        <>
            <fieldset class={style()} aria-label={say!(language, "ladder-name")}>
                // The chosen button says the same to a screen reader.
                <p aria-hidden="true">
                    <strong>{ name(step) }</strong>
                    if let Some(receiver) = receiver {
                        { say!(language, "ladder-for", name = player(receiver)) }
                    }
                </p>
                { for Step::ALL.into_iter().enumerate().map(stair) }
            </fieldset>
            if let Some(receiver) = receiver {
                { choices(say!(language, "ladder-receiver"), &Color::ALL, receiver, player, on_receiver) }
            }
            if let Some(time_given) = time_given {
                <p class="remark">{ time_given.clone() }</p>
            }
        </>
    }
}

/// The men that are given, or else a sign for the step.
pub fn picture(step: Step) -> Html {
    match step {
        Step::None => Icon::EQUAL.draw(),
        Step::Help => Icon::BULB.draw(),
        Step::Time => Icon::CLOCK.draw(),
        _ => step.men().iter().map(|role| piece(role.of(Color::White))).collect(),
    }
}

/// Each button is as high as the whole flight, so the low steps are no harder to hit.
fn style() -> StyleSource {
    css!(
        r#"
        position: relative;
        display: flex;
        gap: 2px;
        min-width: 0;
        padding: var(--space-2) 0 0;
        border: 0;

        p { position: absolute; top: 0; left: 0; width: 58%; color: var(--faint); font-size: var(--text-1); line-height: 1.15; }
        strong { display: block; color: var(--accent); font-family: var(--serif); font-size: var(--text-3); line-height: 1.05; }
        label { position: relative; display: grid; flex: 1; align-items: flex-end; min-width: 0; }
        input { position: absolute; width: 100%; height: 100%; margin: 0; opacity: 0; cursor: pointer; }
        span {
            display: flex;
            flex-direction: column;
            align-items: center;
            height: calc(2.25rem + var(--height) * 0.5rem);
            padding-top: var(--space-1);
            border-radius: 0.5rem 0.5rem 0.125rem 0.125rem;
            background: var(--sunken);
            color: var(--faint);
        }
        i { flex: none; width: 100%; max-width: 2rem; aspect-ratio: 1; }
        i + i { margin-top: -0.25rem; }
        .played { background: var(--gold-leaf); color: #29241d; }
        input:checked + span { background: var(--accent); color: var(--on-accent); outline: 2px solid transparent; }
        input:focus-visible + span { outline: 3px solid var(--accent); outline-offset: 1px; }
        "#
    )
}
