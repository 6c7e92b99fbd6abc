//! "My exercises": the teacher's own set, with its title, captions and order.

use std::rc::Rc;

use stylist::{StyleSource, css};
use yew::prelude::*;

use super::{change_own_set, own_set};
use crate::learn::{Problem, ProblemSet};
use crate::page::{Action, BinKey, SetChange, Sheet, TeachAction, TeachNotice};
use crate::record::RecordError;
use crate::text::{Language, say};
use crate::web::components::widgets::{Button, Icon, Weight, field_style};
use crate::web::hooks::{on_window, use_focus_rescue, use_language};
use crate::web::keeping::KeepingGuide;
use crate::web::platform::dom;
use crate::web::platform::time;
use crate::web::senders::sends;
use crate::web::shared_autosave::with_autosave;
use crate::web::sheets::game_list::{GameList, diagram};
use crate::web::sheets::menu;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub on_action: Callback<Action>,
}

#[derive(Default)]
struct OwnSetState {
    set: Rc<ProblemSet>,
    fault: Option<RecordError>,
    /// Where the last removal is in the bin, and how many exercises it took.
    removed: Option<(BinKey, usize)>,
}

impl OwnSetState {
    fn load(removed: Option<(BinKey, usize)>) -> OwnSetState {
        let stored = own_set();
        let fault = stored.as_ref().err().copied();
        OwnSetState { set: stored.unwrap_or_default().into(), fault, removed }
    }
}

#[component]
pub fn OwnSetSheet(Props { on_action }: &Props) -> Html {
    let language = use_language();
    let (state, node, news) =
        (use_state(|| OwnSetState::load(None)), use_node_ref(), use_node_ref());
    use_focus_rescue(&news);
    use_effect_with((state.setter(), state.removed), |(state, removed)| {
        let (state, removed) = (state.clone(), *removed);
        let other_tabs =
            on_window("storage", move |_: &Event| state.set(OwnSetState::load(removed)));
        move || drop(other_tabs)
    });
    let needs = (state.setter(), state.removed, on_action.clone());
    let on_change = use_callback(needs, |change: SetChange, (state, last, on_action)| {
        let count = if let SetChange::Remove(gone) = &change { gone.problems.len() } else { 0 };
        let removed = change_own_set(change, on_action).ok().and_then(|changed| changed.removed);
        state.set(OwnSetState::load(removed.map(|key| (key, count)).or(*last)));
    });
    let on_undo = use_callback(state.setter(), |key, state| {
        with_autosave(|autosave| autosave.bring_back(key, time::now()));
        state.set(OwnSetState::load(None));
    });
    // Rows stay where they are and swap their contents, so the focus has to follow the problem.
    let on_place =
        use_callback((on_change.clone(), node.clone()), |(problem, to, button), needs| {
            needs.0.emit(SetChange::Place(problem, to));
            dom::focus(dom::within(
                &needs.1,
                &format!("li:nth-child({}) .order :{button}", to + 1),
            ));
        });
    let on_discard = use_callback(state.setter(), |(), state| {
        with_autosave(|autosave| autosave.own_set().discard(time::now()));
        state.set(OwnSetState::load(None));
    });

    let set = state.set.clone();
    let row = {
        let (set, language, on_change) = (set.clone(), language.clone(), on_change.clone());
        Callback::from(move |index| row(&language, &set, index, &on_change, &on_place))
    };
    let sources = vec![
        (say!(language, "own-set-from-board"), Icon::NEW, Action::Teach(TeachAction::Compose)),
        (say!(language, "sheet-editor"), Icon::BOARD, Action::StartEditing),
        (say!(language, "own-set-from-file"), Icon::IMPORT, Action::Show(Sheet::ImportSet)),
    ];
    html! {
        <div class={classes!("stack", style())} ref={node} tabindex="-1" autofocus=true>
            { menu::list(sources, on_action) }
            <KeepingGuide has_records={!set.problems.is_empty()}
                on_my_games={sends(on_action, Action::Show(Sheet::Games(None)))} />
            if set.problems.is_empty() {
                <p class="remark">{ say!(language, "own-set-empty") }</p>
            } else {
                <Button label={say!(language, "own-set-use")} weight={Weight::Primary}
                    on_press={sends(on_action, Action::Show(Sheet::Set(set.clone())))} />
                <SavedField label={say!(language, "own-set-title")} value={set.title.clone()}
                    on_input={on_change.reform(SetChange::Title)} />
                <GameList length={set.problems.len()} {row} />
                <Button label={say!(language, "own-set-remove-all")} weight={Weight::Quiet}
                    on_press={on_change.reform(move |()| SetChange::Remove(ProblemSet::clone(&set)))} />
            }
            <div class="news" role="status" ref={news} tabindex="-1">
                if let Some(fault) = state.fault {
                    <p class="fault">{ TeachNotice::NotSaved(fault).text(&language) }</p>
                    <Button label={say!(language, "own-set-remove-all")} on_press={on_discard} />
                } else if let Some((key, count)) = state.removed {
                    <p>{ language.sentences([say!(language, "own-set-removed", count = count), say!(language, "bin-hint")]) }</p>
                    <Button label={say!(language, "card-undo")} on_press={sends(&on_undo, key)} />
                }
            </div>
        </div>
    }
}

/// `on_place` takes the problem, its new index, and which of the row's buttons was pressed.
fn row(
    language: &Language,
    set: &ProblemSet,
    index: usize,
    on_change: &Callback<SetChange>,
    on_place: &Callback<(Problem, usize, &'static str)>,
) -> Html {
    let (problem, number, last) = (&set.problems[index], index + 1, set.problems.len() - 1);
    let place = |label: String, icon: Icon, to: usize, button| {
        html! {
            <Button {label} picture={icon.draw()} weight={Weight::Quiet} is_idle={to == index}
                on_press={sends(on_place, (problem.clone(), to, button))} />
        }
    };
    let alone = ProblemSet { problems: vec![problem.clone()], ..ProblemSet::default() };
    let on_input = on_change.reform({
        let problem = problem.clone();
        move |caption| SetChange::Caption(problem.clone(), caption)
    });
    let main_line = problem.solutions.first().map(|line| language.line(&problem.start, line));
    html! {
        <div class="problem">
            { diagram(problem.start.board()) }
            <SavedField label={say!(language, "own-set-caption", number = number)} value={problem.caption.clone()} {on_input} />
            <small>{ main_line }</small>
            <div class="order">
                { place(say!(language, "own-set-earlier", number = number), Icon::UP, index.saturating_sub(1), "nth-child(1)") }
                { place(say!(language, "own-set-later", number = number), Icon::DOWN, last.min(index + 1), "nth-child(2)") }
                <Button label={say!(language, "own-set-remove", number = number)} picture={Icon::ERASE.draw()}
                    weight={Weight::Quiet} on_press={sends(on_change, SetChange::Remove(alone))} />
            </div>
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct FieldProps {
    label: AttrValue,
    value: AttrValue,
    on_input: Callback<String>,
}

/// A field that is saved at each key. What is saved has no spare spaces, so the field shows what
/// was typed for as long as that means the same.
#[component]
fn SavedField(FieldProps { label, value, on_input }: &FieldProps) -> Html {
    let typed = use_state(String::new);
    let oninput = on_input.reform({
        let typed = typed.setter();
        move |event: InputEvent| {
            let text = event.target_unchecked_into::<web_sys::HtmlInputElement>().value();
            typed.set(text.clone());
            text
        }
    });
    let is_as_typed = typed.split_whitespace().eq(value.split_whitespace());
    html! {
        <label class={field_style()}>
            <span>{ label }</span>
            <input value={if is_as_typed { typed.to_string() } else { value.to_string() }} {oninput} autocomplete="off" />
        </label>
    }
}

fn style() -> StyleSource {
    css!(
        r#"
        .problem {
            --square: 0.75rem;
            display: grid;
            grid-template-columns: auto minmax(0, 1fr) auto;
            column-gap: var(--space-3);
            align-items: center;
            padding-block: var(--space-1);
        }
        .problem > span { grid-row: span 2; }
        .problem > label { grid-column: span 2; }
        .problem small { overflow: hidden; color: var(--faint); text-overflow: ellipsis; white-space: nowrap; }
        .order { display: flex; }
        .news {
            position: sticky;
            bottom: -1.25rem;
            display: flex;
            gap: var(--space-3);
            align-items: center;
            justify-content: space-between;
            margin-bottom: -1.25rem;
            padding-block: var(--space-2);
            background: var(--card);
        }
        .news:empty { position: static; padding: 0; }
        "#
    )
}
