//! The exercises that the class found hard, each with the wrong move that most pupils tried.

use std::rc::Rc;

use stylist::css;
use yew::prelude::*;

use crate::game::{Brush, Shape};
use crate::learn::homework::{Gradebook, GradebookColumn};
use crate::rules::SquareSet;
use crate::text::{self, Language, say};
use crate::web::hooks::use_language;
use crate::web::progress::show_all;
use crate::web::sets::figure;

/// So many are shown and printed until more are asked for.
const AT_FIRST: usize = 3;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub gradebook: Rc<Gradebook>,
}

#[component]
pub fn HardExercises(Props { gradebook }: &Props) -> Html {
    let (language, is_whole) = (use_language(), use_state(|| false));
    let style = css!(
        "ul { display: grid; grid-template-columns: repeat(auto-fill, minmax(14rem, 1fr)); gap: var(--space-3); padding: 0; list-style: none; }
        li { display: grid; gap: var(--space-1); align-content: flex-start; padding: var(--space-3); border-radius: var(--round); box-shadow: inset 0 0 0 1px var(--sunken); overflow-wrap: anywhere; break-inside: avoid; }
        li figure { --square: 1.375rem; }
        b { color: var(--alarm); }
        @media print {
            &.stack { display: block; break-inside: avoid; }
            h3 { margin-bottom: 3mm; }
            --light-square: #fff;
            ul { grid-template-columns: repeat(3, 1fr); }
            li { padding: 0; box-shadow: none; }
            li figure { --square: 5.5mm; }
        }"
    );
    let hardest = gradebook.hardest();
    let shown = if *is_whole { hardest.len() } else { AT_FIRST };
    html! {
        if !hardest.is_empty() {
            <section class={classes!("stack", style)}>
                <h3>{ say!(language, "results-hard") }</h3>
                if !gradebook.has_set {
                    <p class="remark">{ say!(language, "results-without-set") }</p>
                }
                <ul>{ for hardest.iter().take(shown).map(|&index| hard_exercise(&language, index + 1, &gradebook.columns[index])) }</ul>
                if hardest.len() > AT_FIRST {
                    { show_all(&language, hardest.len(), &is_whole) }
                }
            </section>
        }
    }
}

fn hard_exercise(language: &Language, number: usize, column: &GradebookColumn) -> Html {
    let GradebookColumn { exercise, tally, commonest_wrong } = column;
    let wrong = commonest_wrong.as_ref().map(|(line, count)| {
        let [right, wrong] = text::wrong_line(language, column, line);
        html! { <p>{ say!(language, "results-wrong-move") }<br />{ right }{ " " }<b>{ wrong }</b>{ format!(" ({count}×)") }</p> }
    });
    let solutions = exercise.as_ref().map(|it| match text::solutions(language, it) {
        sample if it.lesson.is_some() => sample,
        moves => say!(language, "results-solution", moves = moves),
    });
    let caption = exercise.as_ref().map(|it| figure::caption(language, it));
    html! {
        <li>
            <h4>{ say!(language, "results-exercise", number = number) }</h4>
            <p class="remark">{ say!(language, "results-missed-by", count = tally.missed(), total = tally.total) }</p>
            { diagram(language, column) }
            if let Some(exercise) = exercise {
                <p>{ say!(language, "worksheet-to-move", side = exercise.start.turn()) }</p>
            }
            if let Some(caption) = caption.filter(|caption| !caption.is_empty()) {
                <p>{ caption }</p>
            }
            { wrong }
            if let Some(solutions) = solutions {
                <p class="remark">{ solutions }</p>
            }
        </li>
    }
}

/// Where the wrong move was tried, with its arrow. Without one, the exercise's start.
fn diagram(language: &Language, column: &GradebookColumn) -> Option<Html> {
    let exercise = column.exercise.as_ref()?;
    let wrong = column.commonest_wrong.as_ref().and_then(|(line, _)| column.split_try(line));
    let Some((history, tried)) = wrong else {
        return Some(figure::diagram(language, *exercise.start.board(), exercise.stars(), vec![]));
    };
    let before = history.last_position();
    let stars = exercise.lesson.as_ref().map_or(SquareSet::EMPTY, |it| it.stars_left(&history));
    let arrow = Shape { from: tried.from, to: before.facts(tried).lands_on, brush: Brush::Red };
    Some(figure::diagram(language, *before.board(), stars, vec![arrow]))
}
