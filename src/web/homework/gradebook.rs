//! The teacher's sheet of results for one set, on screen and on paper.

use stylist::css;
use yew::prelude::*;

use super::grid::Grid;
use super::hard_exercises::HardExercises;
use crate::game::Plain;
use crate::page::homework::gradebook::{Arrivals, GradebookAction, GradebookNews, GradebookSheet};
use crate::page::{Action, SheetName};
use crate::record::homework::link;
use crate::text::{self, Language, say};
use crate::web::hooks::{use_focus_rescue, use_language};
use crate::web::player::called;
use crate::web::senders::sends;
use crate::web::sets::way_back;
use crate::web::widgets::{Button, Icon, TextArea, Weight};

/// Of the results that have just come or gone, so many are named.
const MOST_NAMES: usize = 5;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub sheet: GradebookSheet,
    pub on_action: Callback<Action>,
}

#[component]
pub fn ResultsSheet(Props { sheet, on_action }: &Props) -> Html {
    let GradebookSheet { gradebook, news, .. } = sheet;
    let (language, node, news_node) = (use_language(), use_node_ref(), use_node_ref());
    let style = css!(
        "header { overflow-wrap: anywhere; }
        h3 { font-family: var(--serif); font-size: var(--text-3); }
        .news { padding: var(--space-2) var(--space-3); border-radius: var(--round); background: var(--hover); overflow-wrap: anywhere; }
        .tools { display: flex; flex-wrap: wrap; gap: var(--space-2); }
        .tools button { flex: auto; }
        small { color: var(--faint); font-size: var(--text-1); }
        @media print {
            font-size: 10pt;
            --card: #fff;
            header h3 { font-size: 16pt; }
            .news, .tools, form.stack, button { display: none; }
        }"
    );
    use_focus_rescue(&node);
    use_effect_with((news.clone(), news_node.clone()), |(_, node)| {
        node.cast::<web_sys::Element>().inspect(|it| it.scroll_into_view_with_bool(false));
    });
    let send = use_callback(on_action.clone(), |action, on_action| {
        on_action.emit(Action::Gradebook(action))
    });
    let everybody = Vec::from_iter(gradebook.rows.iter().map(|row| row.submission.clone()));
    let news_text = news.as_ref().map(|news| match news {
        GradebookNews::Arrived(arrivals) => arrivals_text(&language, arrivals),
        GradebookNews::Removed { pupils, .. } => language.sentences([
            say!(language, "results-removed", names = listed(&language, pupils)),
            say!(language, "bin-hint"),
        ]),
    });
    html! {
        <div class={classes!("stack", style)} ref={node} tabindex="-1" autofocus=true>
            { way_back(say!(language, "sheet-own-set"), sends(on_action, Action::Show(SheetName::OwnSets))) }
            <header>
                <h3>{ text::gradebook_title(&language, &gradebook.title) }</h3>
                <p class="remark">{ say!(language, "results-count", count = everybody.len()) }</p>
            </header>
            <p class="news" role="status" ref={news_node}>{ news_text }</p>
            if let Some(GradebookNews::Removed { .. }) = news {
                <div class="tools">
                    <Button label={say!(language, "games-undo")} on_press={sends(&send, GradebookAction::UndoRemoval)} />
                </div>
            }
            if everybody.is_empty() {
                <p>{ say!(language, "results-empty") }</p>
            } else {
                <Grid {gradebook} on_action={&send} />
                <div class="tools">
                    <Button label={say!(language, "book-print")} icon={Icon::BOOK} on_press={|()| _ = gloo::utils::window().print()} />
                    <Button label={say!(language, "results-download")} icon={Icon::IMPORT} on_press={sends(&send, GradebookAction::Download)} />
                </div>
                <HardExercises {gradebook} />
                <small>{ say!(language, "results-own-word") }</small>
            }
            <PasteForm on_text={send.reform(GradebookAction::TakeIn)} />
            if everybody.len() > 1 {
                <div class="tools">
                    <Button label={say!(language, "results-remove-all")} weight={Weight::Quiet}
                        on_press={sends(&send, GradebookAction::Remove(everybody))} />
                </div>
            }
        </div>
    }
}

fn arrivals_text(language: &Language, arrivals: &Arrivals) -> String {
    let &Arrivals {
        ref added,
        ref updated,
        ref known,
        for_other_sets,
        damaged,
        ref damaged_from,
        newer,
    } = arrivals;
    if *arrivals == Arrivals::default() {
        return say!(language, "results-none-found");
    }
    let names = |names: &[Plain]| listed(language, names);
    let sentences = [
        (!added.is_empty()).then(|| say!(language, "results-added", names = names(added))),
        (!updated.is_empty()).then(|| say!(language, "results-updated", names = names(updated))),
        (!known.is_empty()).then(|| say!(language, "results-known", names = names(known))),
        (for_other_sets > 0).then(|| say!(language, "results-elsewhere", count = for_other_sets)),
        (damaged > 0).then(|| say!(language, "results-damaged", count = damaged)),
        (!damaged_from.is_empty())
            .then(|| say!(language, "results-damaged-from", names = names(damaged_from))),
        (newer > 0).then(|| say!(language, "results-newer", count = newer)),
    ];
    language.sentences(sentences.into_iter().flatten())
}

fn listed(language: &Language, names: &[Plain]) -> String {
    let first = language.and(names.iter().take(MOST_NAMES).map(|name| called(language, name)));
    if names.len() > MOST_NAMES {
        format!("{first} (+{})", names.len() - MOST_NAMES)
    } else {
        first
    }
}

#[derive(PartialEq, Properties)]
struct PasteProps {
    on_text: Callback<String>,
}

#[component]
fn PasteForm(PasteProps { on_text }: &PasteProps) -> Html {
    let (language, typed) = (use_language(), use_state(String::new));
    let onsubmit = on_text.reform({
        let typed = typed.clone();
        move |event: SubmitEvent| {
            event.prevent_default();
            let text = typed.to_string();
            // What could not be read stays, to be looked at.
            let links = link::all_in(&text);
            if !links.is_empty() && links.iter().all(Result::is_ok) {
                typed.set(String::new());
            }
            text
        }
    });
    html! {
        <form class="stack" {onsubmit}>
            <TextArea label={say!(language, "results-paste")} rows=2 is_code=true value={typed.to_string()}
                on_input={typed.setter().to_callback()} />
            <Button label={say!(language, "learner-add")} weight={Weight::Primary} />
        </form>
    }
}
