//! A table of counts. A long one shows its first rows until more are asked for, and prints those.

use stylist::css;
use yew::prelude::*;

use super::show_all;
use crate::web::hooks::use_language;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// The first is that of the rows' names.
    pub headings: Vec<String>,
    pub rows: Vec<Row>,
    #[prop_or(usize::MAX)]
    pub at_first: usize,
}

#[derive(PartialEq)]
pub struct Row {
    pub name: String,
    pub cells: Vec<String>,
}

#[component]
pub fn CountTable(Props { headings, rows, at_first }: &Props) -> Html {
    let (language, is_whole) = (use_language(), use_state(|| false));
    let style = css!(
        "width: 100%;
        border-collapse: collapse;
        font-size: 0.92em;
        font-variant-numeric: tabular-nums;

        th, td { padding: 0.25em 0 0.25em 0.7em; font-weight: 400; text-align: right; }
        th:first-child { padding-left: 0; text-align: left; }
        thead th { color: var(--faint); font-size: 0.88em; overflow-wrap: normal; vertical-align: bottom; }
        td { white-space: nowrap; }
        tbody tr { border-top: 1px solid var(--sunken); }"
    );
    let shown = if *is_whole { rows.len() } else { *at_first };
    html! {
        <>
            <table class={style}>
                <thead><tr>
                    for heading in headings {
                        <th scope="col">{ heading }</th>
                    }
                </tr></thead>
                <tbody>
                    for row in rows.iter().take(shown) {
                        <tr>
                            <th scope="row">{ &row.name }</th>
                            for cell in &row.cells {
                                <td>{ cell }</td>
                            }
                        </tr>
                    }
                </tbody>
            </table>
            if rows.len() > *at_first {
                { show_all(&language, rows.len(), &is_whole) }
            }
        </>
    }
}
