//! Pupils by exercises. The names and the numbers stay in view while the marks scroll.

use std::ops::Range;
use std::rc::Rc;

use stylist::{StyleSource, css};
use yew::prelude::*;

use super::marks::{legend, mark_code, mark_colours, mark_icon};
use crate::learn::homework::{Gradebook, GradebookRow};
use crate::page::homework::gradebook::GradebookAction;
use crate::text::{self, Language, say};
use crate::web::hooks::use_language;
use crate::web::senders::sends;
use crate::web::widgets::{Button, Icon, Weight};

/// So many exercises fit across a page. A longer set goes on in a further table.
const ACROSS: usize = 30;
/// Words beside a name would make its row tall on a phone.
const FOOTNOTE: &str = "*";

#[derive(PartialEq, Properties)]
pub struct Props {
    pub gradebook: Rc<Gradebook>,
    pub on_action: Callback<GradebookAction>,
}

#[component]
pub fn Grid(Props { gradebook, on_action }: &Props) -> Html {
    let (language, count) = (use_language(), gradebook.columns.len());
    let cells = || gradebook.rows.iter().flat_map(|row| row.cells.iter().flatten());
    html! {
        <div class={classes!("stack", style(), mark_colours())}>
            for first in (0..count).step_by(ACROSS) {
                { table(&language, gradebook, first..count.min(first + ACROSS), on_action) }
            }
            { legend(&language, |mark| cells().any(|cell| cell.mark == mark)) }
            if gradebook.rows.iter().any(|row| row.is_of_earlier_edition) {
                <small aria-hidden="true">{ format!("{FOOTNOTE} {}", say!(language, "results-earlier")) }</small>
            }
        </div>
    }
}

fn table(
    language: &Language,
    gradebook: &Gradebook,
    shown: Range<usize>,
    on_action: &Callback<GradebookAction>,
) -> Html {
    let name = format!("{} {}–{}", say!(language, "sheet-set"), shown.start + 1, shown.end);
    html! {
        <div class="scroller" role="region" aria-label={name} tabindex="0">
            <table>
                <thead><tr>
                    <th scope="col" class="name">{ say!(language, "results-name") }</th>
                    <th scope="col" class="total">{ say!(language, "results-solved") }</th>
                    <th scope="col" class="total">{ say!(language, "mark-first-try") }</th>
                    for number in shown.start + 1..=shown.end {
                        <th scope="col" aria-label={say!(language, "results-exercise", number = number)}>{ number }</th>
                    }
                    <td class="remove" />
                </tr></thead>
                <tbody>
                    { for gradebook.rows.iter().map(|row| pupils_row(language, gradebook, row, shown.clone(), on_action)) }
                </tbody>
                <tfoot><tr>
                    <th scope="row" class="name">{ say!(language, "mark-first-try") }</th>
                    <td /><td />
                    for column in &gradebook.columns[shown] {
                        <td>{ column.tally.first_try }</td>
                    }
                    <td class="remove" />
                </tr></tfoot>
            </table>
        </div>
    }
}

fn pupils_row(
    language: &Language,
    gradebook: &Gradebook,
    row: &GradebookRow,
    shown: Range<usize>,
    on_action: &Callback<GradebookAction>,
) -> Html {
    let (name, tally) = (text::pupil(language, row), row.tally());
    let cell = |index: usize| {
        let cell = row.cells[index].as_ref();
        let (mark, words) =
            (cell.map(|cell| cell.mark), text::cell(language, &gradebook.columns[index], cell));
        html! {
            <td data-mark={mark_code(mark)} title={words.clone()}>
                { mark.map(|mark| mark_icon(mark).draw()) }
                <span class="unseen">{ words }</span>
            </td>
        }
    };
    html! {
        <tr>
            <th scope="row" class="name">
                <bdi>{ &name }</bdi>
                if row.is_of_earlier_edition {
                    <span aria-hidden="true">{ FOOTNOTE }</span>
                    <span class="unseen">{ format!(" ({})", say!(language, "results-earlier")) }</span>
                }
            </th>
            <td class="total">{ format!("{}/{}", tally.solved, tally.total) }</td>
            <td class="total">{ tally.first_try }</td>
            { for shown.map(cell) }
            <td class="remove">
                <Button label={say!(language, "results-remove", name = name)} picture={Icon::ERASE.draw()} weight={Weight::Quiet}
                    value={name.clone()} on_press={sends(on_action, GradebookAction::Remove(vec![row.submission.clone()]))} />
            </td>
        </tr>
    }
}

fn style() -> StyleSource {
    css!(
        r#"
        --target: 2rem;
        .scroller { position: relative; max-height: 62svh; overflow: auto; scroll-padding: 2.5rem 0 2rem 7rem; }
        table { border-spacing: 0; font-variant-numeric: tabular-nums; }
        th, td { min-width: 1.75rem; padding: 0; border: solid var(--card); border-width: 0 2px 2px 0; font-weight: 400; text-align: center; }
        [data-mark] { border-radius: 0.375rem; }
        [data-mark] svg { display: block; width: 1rem; height: 1rem; margin: auto; }
        .total { padding-inline: var(--space-1); }
        .name { position: sticky; left: 0; z-index: 1; min-width: 5.5rem; max-width: min(12rem, 30vw); padding-right: var(--space-2); background: var(--card); font-weight: 600; line-height: 1.1; text-align: left; overflow-wrap: break-word; }
        thead tr > *, tfoot tr > * { position: sticky; z-index: 2; padding-block: var(--space-1); background: var(--card); color: var(--faint); font-size: var(--text-1); line-height: 1.1; }
        thead tr > * { top: 0; vertical-align: bottom; }
        tfoot tr > * { bottom: 0; }
        thead .name, tfoot .name { z-index: 3; font-weight: 400; }

        @media print {
            &.stack { display: block; }
            --text-1: 7pt;
            font-size: 8.5pt;
            .scroller { max-height: none; margin-bottom: 3mm; overflow: visible; }
            tr { break-inside: avoid; }
            tfoot { display: table-row-group; }
            th, td { width: 7mm; min-width: 0; height: 5mm; border-width: 0 1px 1px 0; }
            [data-mark] { border-radius: 0; }
            [data-mark] svg { width: 3.2mm; height: 3.2mm; }
            .name { position: static; width: 35mm; min-width: 22mm; max-width: 35mm; }
            thead tr > *, tfoot tr > * { position: static; }
            .remove { display: none; }
        }
        "#
    )
}
