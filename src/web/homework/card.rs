//! What a homework is, and how far it has come: at the end, with stars.

use stylist::css;
use yew::prelude::*;

use super::marks::{legend, mark_code, mark_colours, mark_icon};
use crate::learn::MOST_STARS;
use crate::learn::homework::{ExerciseMark, Homework, Tally};
use crate::text::{self, Language, say};
use crate::web::learn::stars;

/// The marks of a longer set are drawn smaller.
const LONG: usize = 14;

pub fn card(language: &Language, homework: &Homework) -> Html {
    let style = css!(
        r#"
        display: grid;
        grid-template-columns: minmax(0, 1fr);
        gap: var(--space-2);
        justify-items: center;
        padding: var(--space-4) var(--space-3);
        border-radius: 1rem;
        background: var(--accent-wash);
        text-align: center;
        overflow-wrap: anywhere;

        &.done { background: none; box-shadow: inset 0 0 0 0.1875rem var(--gold-leaf); }
        &.begun { background: none; box-shadow: inset 0 0 0 1px var(--sunken); }
        h3 { font-family: var(--serif); font-size: var(--text-4); line-height: 1.1; }
        &.done h3 { color: var(--gold); }
        .stars { width: min(9rem, 22svh); }
        ol { display: flex; flex-wrap: wrap; gap: var(--space-1); justify-content: center; padding: 0; }
        li { position: relative; display: grid; place-items: center; align-content: center; width: 2.125rem; height: 2.5rem; border-radius: 0.5rem; font-size: var(--text-1); font-weight: 600; }
        li svg { width: 1rem; height: 1rem; }
        ol.long li { width: 1.625rem; height: 2rem; line-height: 1; }
        .legend { justify-content: center; }

        @media (prefers-reduced-motion: no-preference) {
            .stars svg { animation: pop 0.4s 0.2s backwards; }
            .stars svg:nth-child(2) { animation-delay: 0.45s; }
            .stars svg:nth-child(3) { animation-delay: 0.7s; }
        }
        @keyframes pop { 0% { scale: 0; rotate: -60deg; } 70% { scale: 1.25; } }
        "#
    );
    let (title, marks) = (text::set_title(language, &homework.set), homework.marks());
    let tally = Tally::of(marks.iter().flatten().copied());
    let (is_done, has_begun) = (tally.total == marks.len(), tally.total > 0);
    let is_praised = is_done && tally.solved > 0 && !homework.has_skips();
    let state = if is_praised { Some("done") } else { has_begun.then_some("begun") };
    html! {
        <div class={classes!("summary", style, mark_colours(), state)}>
            if is_praised {
                { stars(stars_for(tally)) }
                <h3>{ praise(language, tally) }</h3>
                <p>
                    <b>{ title }</b><br />
                    { say!(language, "practice-set-done", solved = tally.first_try, total = tally.total) }
                </p>
            } else if is_done {
                <h3>{ title }</h3>
                <p>{ say!(language, "homework-solved", solved = tally.solved, total = tally.total) }</p>
            } else if has_begun {
                <h3>{ title }</h3>
                <p>{ say!(language, "homework-progress", done = tally.total, total = marks.len()) }</p>
            } else {
                <h3>{ title }</h3>
                <p>{ say!(language, "set-size", count = marks.len()) }</p>
            }
            if has_begun {
                <ol class={(marks.len() > LONG).then_some("long")}>{ for (1..).zip(&marks).map(|(number, &mark)| marked(language, number, mark)) }</ol>
                { legend(language, |mark| marks.contains(&Some(mark))) }
            }
        </div>
    }
}

fn marked(language: &Language, number: usize, mark: Option<ExerciseMark>) -> Html {
    let words = text::exercise_mark(language, mark);
    html! {
        <li data-mark={mark_code(mark)}>
            <span aria-hidden="true">{ number }</span>
            { mark.map(|mark| mark_icon(mark).draw()) }
            <span class="unseen">{ say!(language, "mark-of-exercise", number = number, mark = words) }</span>
        </li>
    }
}

/// As in the course, finishing earns one.
fn stars_for(Tally { first_try, solved, total }: Tally) -> u8 {
    if first_try == total { MOST_STARS } else { 1 + u8::from(2 * solved > total) }
}

fn praise(language: &Language, Tally { first_try, solved, total }: Tally) -> String {
    if first_try == total {
        say!(language, "homework-perfect")
    } else if solved == total {
        say!(language, "homework-all-solved")
    } else {
        say!(language, "homework-done")
    }
}
