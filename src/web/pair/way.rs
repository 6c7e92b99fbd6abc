//! The ladder in small: gold where the two have been, and the next step's picture beside it.

use stylist::{StyleSource, css};
use yew::prelude::*;

use super::ladder::picture;
use crate::game::{Handicap, Step};
use crate::page::table::End;
use crate::page::{Action, Page, SheetName};
use crate::text::say;

/// A button, which opens the whole ladder for the player at this end.
pub fn way(
    page: &Page,
    end: End,
    last: Handicap,
    next: Handicap,
    on_action: &Callback<Action>,
) -> Html {
    let played = steps_played(page, last, next);
    let label = say!(page.language_at(end), "fair-card-change");
    let sheet = if end == End::Far { SheetName::FarStep } else { SheetName::Step };
    html! {
        <button type="button" class={classes!("way", style())} aria-label={label.clone()} title={label}
            onclick={on_action.reform(move |_| Action::Show(sheet))}>
            <span class="gift">{ picture(next.step()) }</span>
            for (height, step) in Step::ALL.into_iter().enumerate() {
                <span class={classes!("stair", played.contains(&step).then_some("played"), (step == next.step()).then_some("next"))}
                    style={format!("--height:{height}")} />
            }
        </button>
    }
}

/// From the lightest up, by whoever has the head start.
pub fn steps_played(page: &Page, last: Handicap, next: Handicap) -> Vec<Step> {
    let pair = page.pairs.of(&page.table.game().details.names);
    let played = pair.map(|pair| pair.steps_played(next.receiver().or(last.receiver())));
    played.unwrap_or_else(|| vec![last.step()])
}

fn style() -> StyleSource {
    css!(
        r#"
        display: flex;
        gap: 2px;
        align-items: flex-end;
        min-width: 4.5rem;
        height: var(--target);
        padding: 0;
        border: 0;
        background: none;
        cursor: pointer;

        .gift { display: flex; align-self: center; color: var(--accent); }
        .gift i { width: calc(0.8 * var(--target)); height: calc(0.8 * var(--target)); }
        .gift i + i { margin-left: calc(-0.5 * var(--target)); }
        .stair {
            flex: 1;
            height: calc(20% + var(--height) * 8%);
            border-radius: 0.25rem 0.25rem 0 0;
            background: var(--hover);
            forced-color-adjust: none;
        }
        .played { background: var(--gold-leaf); }
        .next { background: var(--accent); }
        "#
    )
}
