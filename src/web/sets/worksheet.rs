//! A set on paper: six diagrams to a page, and then the answers on a page of their own.

use stylist::{StyleSource, css};
use yew::prelude::*;

use super::figure;
use crate::learn::Exercise;
use crate::notation::Named;
use crate::page::Action;
use crate::page::sets::{AT_FIRST, SetSheet, SetsAction};
use crate::text::{self, Language, say};
use crate::web::hooks::use_language;
use crate::web::widgets::{Button, TextField, Weight};

const PER_PAGE: usize = 6;
/// Captions of more characters are set in smaller type, and then smaller still, to fit their box.
const LONG_CAPTION: usize = 160;
const LONGEST_CAPTION: usize = 380;

type Numbered<'a> = (usize, &'a Exercise);

#[derive(PartialEq, Properties)]
pub struct Props {
    pub sheet: SetSheet,
    pub on_action: Callback<Action>,
}

#[component]
pub fn Worksheet(Props { sheet, on_action }: &Props) -> Html {
    let (language, set) = (use_language(), &sheet.set);
    let count = set.exercises.len();
    let (first, last) =
        (use_state(|| 1.to_string()), use_state(|| count.min(AT_FIRST).to_string()));
    let number =
        |typed: &str| typed.trim().parse().ok().filter(|number| (1..=count).contains(number));
    let range = number(&first).zip(number(&last)).filter(|(first, last)| first <= last);
    let indices = range.map_or(0..0, |(first, last)| first - 1..last);
    use_effect_with((indices.clone(), on_action.clone()), |(indices, on_action)| {
        on_action.emit(Action::Sets(SetsAction::Check(indices.clone())));
    });
    let chosen: Vec<Numbered> =
        sheet.exercises(indices).map(|(index, exercise)| (index + 1, exercise)).collect();
    let unchecked = chosen.iter().filter(|(_, exercise)| !exercise.is_checked()).count();
    let title = text::set_title(&language, set);
    let is_ready = range.is_some() && unchecked == 0;
    let on_print = move |()| _ = is_ready.then(|| gloo::utils::window().print());
    html! {
        <div class={style()}>
            <div class="controls stack">
                if count > PER_PAGE {
                    <div class="pairs">
                        <TextField label={say!(language, "worksheet-first")} value={first.to_string()} is_number=true
                            is_wrong={range.is_none()} on_input={first.setter().to_callback()} />
                        <TextField label={say!(language, "worksheet-last")} value={last.to_string()} is_number=true
                            is_wrong={range.is_none()} on_input={last.setter().to_callback()} />
                    </div>
                }
                if range.is_none() {
                    <p class="fault" role="alert">{ say!(language, "worksheet-bad-range", count = count) }</p>
                }
                <Button label={say!(language, "book-print")} weight={Weight::Primary} is_idle={!is_ready} on_press={on_print} />
                if unchecked > 0 {
                    <p class="remark">{ say!(language, "worksheet-checking", count = unchecked) }</p>
                }
            </div>
            for page in chosen.chunks(PER_PAGE) {
                <section class="page">
                    <header>
                        <h3>{ &title }</h3>
                        <p class="blank">{ say!(language, "worksheet-name") }</p>
                    </header>
                    <div class="exercises">{ for page.iter().map(|&exercise| printed_exercise(&language, exercise)) }</div>
                </section>
            }
            if !chosen.is_empty() {
                <section class="answers">
                    <header><h3>{ say!(language, "worksheet-answers", title = title) }</h3></header>
                    <dl>{ for chosen.iter().map(|&exercise| answer(&language, exercise)) }</dl>
                </section>
            }
        </div>
    }
}

fn printed_exercise(language: &Language, (number, exercise): Numbered) -> Html {
    let (board, side, stars) = (*exercise.start.board(), exercise.start.turn(), exercise.stars());
    let caption = figure::caption(language, exercise);
    let size = match caption.chars().count() {
        ..LONG_CAPTION => None,
        LONG_CAPTION..LONGEST_CAPTION => Some("long"),
        _ => Some("longest"),
    };
    html! {
        <div class="exercise">
            <h4>
                <b>{ number }</b>
                <i data-side={side.symbol().to_string()} />
                { say!(language, "worksheet-to-move", side = side) }
            </h4>
            { figure::diagram(language, board, stars, Vec::new()) }
            <p class={classes!("caption", size)}>{ caption }</p>
            <p class="blank">{ say!(language, "worksheet-answer") }</p>
            <p class="blank" />
        </div>
    }
}

fn answer(language: &Language, (number, exercise): Numbered) -> Html {
    html! {
        <div>
            <dt>{ number }</dt>
            for line in &exercise.solutions {
                <dd>{ text::solution(language, exercise, line) }</dd>
            }
        </div>
    }
}

/// In print, a page takes 175 by 235 mm, which A4 and Letter both hold with any usual margins.
fn style() -> StyleSource {
    css!(
        r#"
        section {
            --ink: #000;
            --faint: #000;
            --light-square: #fff;
            --dark-square: #c7c7c7;
            --star: #fff;
            margin-top: var(--space-3);
            padding: var(--space-3);
            border: 1px solid var(--edge);
            background: #fff;
            color: #000;
            font-size: var(--text-1);
            overflow-wrap: anywhere;
        }
        header { display: flex; gap: 1.5em; align-items: end; margin-bottom: 1em; }
        header h3 { flex: 3; font-family: var(--serif); font-size: 1.4em; line-height: 1.15; }
        header .blank { flex: 2; }
        .exercises { display: grid; grid-template-columns: repeat(auto-fill, 8.25rem); gap: 1em 0; justify-content: space-between; }
        .exercise { display: flex; flex-direction: column; break-inside: avoid; }
        .exercise figure { --square: 0.9rem; --text-1: 0.625rem; justify-content: start; grid-template-columns: auto auto 0; }
        .exercise .pictured { outline: 1px solid #000; }
        h4 { display: flex; gap: 0.4em; align-items: center; margin-bottom: 0.3em; font-weight: 400; }
        h4 b { margin-right: auto; font-size: 1.25em; }
        h4 i { width: 0.9em; height: 0.9em; border: 1px solid #000; border-radius: 50%; }
        h4 i[data-side="b"] { background: #000; -webkit-print-color-adjust: exact; print-color-adjust: exact; }
        .caption { line-height: 1.2; }
        .long { font-size: 0.8em; }
        .longest { font-size: 0.65em; }
        .blank { display: flex; align-items: end; min-height: 2.2em; border-bottom: 1px solid #000; }
        dl > div { display: grid; grid-template-columns: 3em 1fr; padding-block: 0.4em; break-inside: avoid; }
        dt { font-weight: 700; }
        dd { grid-column: 2; }

        @media print {
            .controls.stack { display: none; }
            section { width: 175mm; margin: 0 auto; padding: 0; border: 0; font-size: 10pt; }
            .page { break-after: page; }
            .exercises { grid-template-columns: repeat(3, 55.5mm); row-gap: 4mm; }
            .exercise { min-height: 104mm; }
            .exercise figure { --square: 6.4mm; --text-1: 8pt; --space-1: 1mm; }
            .answers { font-size: 11pt; }
        }
        "#
    )
}
