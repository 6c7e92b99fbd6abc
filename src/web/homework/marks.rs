//! How an exercise went, as a small picture. Each mark has a shape as well as a colour.

use stylist::{StyleSource, css};
use yew::prelude::*;

use crate::learn::homework::ExerciseMark;
use crate::text::{self, Language};
use crate::web::widgets::Icon;

pub fn mark_icon(mark: ExerciseMark) -> Icon {
    match mark {
        ExerciseMark::FirstTry => Icon::TICK,
        ExerciseMark::LongWay => Icon::NEXT,
        ExerciseMark::AfterTries => Icon::REPEAT,
        ExerciseMark::WithHint => Icon::BULB,
        ExerciseMark::Shown => Icon::EYE,
        ExerciseMark::Skipped => Icon::CLOSE,
    }
}

/// The value of `data-mark`, which [`mark_colours`] reads.
pub fn mark_code(mark: Option<ExerciseMark>) -> &'static str {
    match mark {
        Some(ExerciseMark::FirstTry) => "first-try",
        Some(ExerciseMark::LongWay | ExerciseMark::AfterTries | ExerciseMark::WithHint) => "helped",
        Some(ExerciseMark::Shown | ExerciseMark::Skipped) => "unsolved",
        None => "open",
    }
}

/// For whatever holds marks.
pub fn mark_colours() -> StyleSource {
    css!(
        r#"
        [data-mark] { -webkit-print-color-adjust: exact; print-color-adjust: exact; }
        [data-mark] svg { stroke-width: 2.4; }
        [data-mark="open"] { background: var(--hover); color: var(--faint); }
        [data-mark="first-try"] { background: var(--accent-wash); color: var(--accent); }
        [data-mark="helped"] { background: #e6bd5533; color: var(--gold); }
        [data-mark="unsolved"] { background: var(--alarm-wash); color: var(--alarm); }
        "#
    )
}

/// Of the marks that occur. A screen reader has each mark's words where it stands.
pub fn legend(language: &Language, occurs: impl Fn(ExerciseMark) -> bool) -> Html {
    let style = css!(
        "display: flex;
        flex-wrap: wrap;
        gap: var(--space-1) var(--space-3);
        color: var(--faint);
        font-size: var(--text-1);
        span { display: flex; gap: var(--space-1); align-items: center; }
        i { display: flex; padding: 0.125rem; border-radius: 0.25rem; }
        i svg { width: 0.875rem; height: 0.875rem; }"
    );
    html! {
        <div class={classes!("legend", style, mark_colours())} aria-hidden="true">
            for mark in ExerciseMark::ALL.into_iter().filter(|&mark| occurs(mark)) {
                <span>
                    <i data-mark={mark_code(Some(mark))}>{ mark_icon(mark).draw() }</i>
                    { text::exercise_mark(language, Some(mark)) }
                </span>
            }
        </div>
    }
}
