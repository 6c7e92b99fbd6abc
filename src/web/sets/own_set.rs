//! "My exercises": the teacher's own set, with its title, captions and order.

use stylist::{StyleSource, css};
use yew::prelude::*;

use crate::learn::{Exercise, ExerciseSet};
use crate::page::draft::DraftAction;
use crate::page::editor::EditorAction;
use crate::page::import::ImportPurpose;
use crate::page::library::SetChange;
use crate::page::sets::{OwnSetSheet, SetSheet, SetsAction};
use crate::page::{Action, SheetName};
use crate::play::PageNotice;
use crate::text::{self, Language, say};
use crate::web::games::KeepingGuide;
use crate::web::hooks::{use_focus_rescue, use_language};
use crate::web::platform::dom;
use crate::web::senders::sends;
use crate::web::sheets::game_list::GameList;
use crate::web::sheets::menu;
use crate::web::widgets::diagram;
use crate::web::widgets::{Button, Icon, Weight, field_style};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub sheet: OwnSetSheet,
    /// This browser has no record of any kind.
    pub is_empty: bool,
    pub on_action: Callback<Action>,
}

#[component]
pub fn MyExercises(Props { sheet, is_empty, on_action }: &Props) -> Html {
    let (language, node, news) = (use_language(), use_node_ref(), use_node_ref());
    use_focus_rescue(&news);
    let send = on_action.reform(Action::Sets);
    let on_change = use_callback(on_action.clone(), |change, on_action| {
        on_action.emit(Action::Sets(SetsAction::Change(change)))
    });
    // Rows stay where they are and swap their contents, so the focus has to follow the exercise.
    let on_place =
        use_callback((on_change.clone(), node.clone()), |(exercise, to, button), needs| {
            needs.0.emit(SetChange::Place(exercise, to));
            dom::focus(dom::within(
                &needs.1,
                &format!("li:nth-child({}) .order :{button}", to + 1),
            ));
        });
    let set = sheet.set.clone();
    let row = {
        let (set, language, on_change) = (set.clone(), language.clone(), on_change.clone());
        Callback::from(move |index| row(&language, &set, index, &on_change, &on_place))
    };
    let sources = vec![
        (say!(language, "own-set-from-board"), Icon::NEW, Action::Draft(DraftAction::Open)),
        (say!(language, "sheet-editor"), Icon::BOARD, Action::Editor(EditorAction::Open)),
        (
            say!(language, "own-set-from-file"),
            Icon::IMPORT,
            Action::Show(SheetName::Import(ImportPurpose::Set)),
        ),
    ];
    html! {
        <div class={classes!("stack", style())} ref={node} tabindex="-1" autofocus=true>
            { menu::list(sources, on_action) }
            <KeepingGuide is_empty={*is_empty} has_records={!set.exercises.is_empty()}
                on_my_games={sends(on_action, Action::Show(SheetName::Games))} />
            if set.exercises.is_empty() {
                <p class="remark">{ say!(language, "own-set-empty") }</p>
            } else {
                <Button label={say!(language, "own-set-use")} weight={Weight::Primary}
                    on_press={sends(on_action, Action::Sets(SetsAction::Show(SetSheet::of(set.clone()))))} />
                <SavedField label={say!(language, "own-set-title")} value={set.title.clone()}
                    on_input={on_change.reform(SetChange::Title)} />
                <GameList length={set.exercises.len()} {row} />
                <Button label={say!(language, "own-set-remove-all")} weight={Weight::Quiet}
                    on_press={on_change.reform(move |()| SetChange::Remove(ExerciseSet::clone(&set)))} />
            }
            <div class="news" role="status" ref={news} tabindex="-1">
                if let Some(fault) = sheet.fault {
                    <p class="fault">{ text::message(&language, &PageNotice::OwnSetUnreadable(fault).into()) }</p>
                    <Button label={say!(language, "own-set-remove-all")} on_press={sends(&send, SetsAction::Discard)} />
                } else if let Some((_, count)) = sheet.removed {
                    <p>{ language.sentences([say!(language, "own-set-removed", count = count), say!(language, "bin-hint")]) }</p>
                    <Button label={say!(language, "card-undo")} on_press={sends(&send, SetsAction::UndoRemoval)} />
                }
            </div>
        </div>
    }
}

/// `on_place` takes the exercise, its new index, and which of the row's buttons was pressed.
fn row(
    language: &Language,
    set: &ExerciseSet,
    index: usize,
    on_change: &Callback<SetChange>,
    on_place: &Callback<(Exercise, usize, &'static str)>,
) -> Html {
    let (exercise, number, last) = (&set.exercises[index], index + 1, set.exercises.len() - 1);
    let place = |label: String, icon: Icon, to: usize, button| {
        html! {
            <Button {label} picture={icon.draw()} weight={Weight::Quiet} is_idle={to == index}
                on_press={sends(on_place, (exercise.clone(), to, button))} />
        }
    };
    let alone = ExerciseSet { exercises: vec![exercise.clone()], ..ExerciseSet::default() };
    let on_input = on_change.reform({
        let exercise = exercise.clone();
        move |caption| SetChange::Caption(exercise.clone(), caption)
    });
    let main_line = exercise.solutions.first().map(|line| language.line(&exercise.start, line));
    html! {
        <div class="exercise">
            { diagram(exercise.start.board()) }
            <SavedField label={say!(language, "own-set-caption", number = number)} value={exercise.caption.clone()} {on_input} />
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
        .exercise {
            --square: 0.75rem;
            display: grid;
            grid-template-columns: auto minmax(0, 1fr) auto;
            column-gap: var(--space-3);
            align-items: center;
            padding-block: var(--space-1);
        }
        .exercise > span { grid-row: span 2; }
        .exercise > label { grid-column: span 2; }
        .exercise small { overflow: hidden; color: var(--faint); text-overflow: ellipsis; white-space: nowrap; }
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
