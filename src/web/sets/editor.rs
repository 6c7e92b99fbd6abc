//! One of the teacher's sets, open for changes: its title, captions, solutions and order.

use std::rc::Rc;

use stylist::{StyleSource, css};
use yew::prelude::*;

use super::new_set::own_positions;
use super::news::News;
use super::saved_field::SavedField;
use super::{thumbnail, way_back};
use crate::learn::{Exercise, ExerciseSet, SetChange, SetId};
use crate::page::Action;
use crate::page::draft::DraftAction;
use crate::page::sets::{SetsAction, Teaching};
use crate::text::{self, Language, say};
use crate::web::hooks::use_language;
use crate::web::platform::dom;
use crate::web::senders::sends;
use crate::web::sheets::game_list::GameList;
use crate::web::sheets::menu;
use crate::web::widgets::{Button, Icon, Weight};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub id: SetId,
    pub teaching: Teaching,
    pub on_action: Callback<Action>,
}

/// An exercise, its new index, and which of the row's buttons was pressed.
type Placing = (Exercise, usize, &'static str);

#[component]
pub fn SetEditor(Props { id, teaching, on_action }: &Props) -> Html {
    let (language, node) = (use_language(), use_node_ref());
    let Some(set) = teaching.set(*id).map(|own| own.set.clone()) else { return Html::default() };
    let id = *id;
    let on_change = on_action.reform(move |change| SetsAction::Change(id, change).into());
    // Rows stay where they are and swap their contents, so the focus has to follow the exercise.
    let on_place = Callback::from({
        let (on_change, node) = (on_change.clone(), node.clone());
        move |(exercise, to, button): Placing| {
            on_change.emit(SetChange::Place(exercise, to));
            dom::focus(dom::within(&node, &format!("li:nth-child({}) .order :{button}", to + 1)));
        }
    });
    let row = Callback::from({
        let (set, language, on_action) = (set.clone(), language.clone(), on_action.clone());
        move |index| row(&language, &set, index, &on_action, &on_place)
    });
    let others = teaching
        .sets
        .iter()
        .filter(|own| own.id() != id)
        .map(|own| (text::set_title(&language, &own.set), Icon::NEW, own.set.clone()));
    let others = Vec::from_iter(others);
    let on_other =
        on_change.reform(|other: Rc<ExerciseSet>| SetChange::Add(other.exercises.clone()));
    html! {
        <div class={classes!("stack", style())} ref={node} tabindex="-1" autofocus=true>
            { way_back(say!(language, "set-back"), sends(on_action, SetsAction::StepBack.into())) }
            <SavedField label={say!(language, "own-set-title")} value={set.title.clone()}
                on_input={on_change.reform(SetChange::Title)} />
            if !set.exercises.is_empty() {
                <GameList length={set.exercises.len()} {row} />
            }
            { menu::list(own_positions(&language), on_action) }
            if !others.is_empty() {
                <details>
                    <summary>{ say!(language, "own-set-from-set") }</summary>
                    { menu::list(others, &on_other) }
                </details>
            }
            <News news={teaching.news} {on_action} />
        </div>
    }
}

fn row(
    language: &Language,
    set: &ExerciseSet,
    index: usize,
    on_action: &Callback<Action>,
    on_place: &Callback<Placing>,
) -> Html {
    let (id, exercise) = (set.id(), &set.exercises[index]);
    let (number, last) = (index + 1, set.exercises.len() - 1);
    let tool = |label: String, icon: Icon, is_idle: bool, on_press: Callback<()>| {
        html! { <Button {label} picture={icon.draw()} weight={Weight::Quiet} {is_idle} {on_press} /> }
    };
    let place = |label, icon, to, button| {
        tool(label, icon, to == index, sends(on_place, (exercise.clone(), to, button)))
    };
    let on_input = on_action.reform({
        let exercise = exercise.clone();
        move |caption| SetsAction::Change(id, SetChange::Caption(exercise.clone(), caption)).into()
    });
    let correct = Action::Draft(DraftAction::Correct(id, exercise.clone().into()));
    let remove = SetsAction::Change(id, SetChange::Remove(exercise.clone())).into();
    let about = match &exercise.lesson {
        Some(lesson) => language.lesson(&lesson.id),
        None => text::solutions(language, exercise),
    };
    html! {
        <div class="exercise">
            { thumbnail(exercise) }
            <SavedField label={say!(language, "own-set-caption", number = number)} value={exercise.caption.clone()} {on_input} />
            <small>{ about }</small>
            <div class="order">
                { place(say!(language, "own-set-earlier", number = number), Icon::UP, index.saturating_sub(1), "nth-child(1)") }
                { place(say!(language, "own-set-later", number = number), Icon::DOWN, last.min(index + 1), "nth-child(2)") }
                // A lesson has a goal, and no solution to edit.
                if exercise.lesson.is_none() {
                    { tool(say!(language, "own-set-correct", number = number), Icon::PEN, false, sends(on_action, correct)) }
                }
                { tool(say!(language, "own-set-remove", number = number), Icon::ERASE, false, sends(on_action, remove)) }
            </div>
        </div>
    }
}

fn style() -> StyleSource {
    css!(
        r#"
        .exercise {
            --square: 0.875rem;
            display: grid;
            grid-template-columns: auto minmax(0, 1fr);
            column-gap: var(--space-3);
            align-items: center;
            padding-top: var(--space-1);
        }
        .exercise > span { grid-row: span 3; }
        .exercise small { padding-top: var(--space-1); color: var(--faint); overflow-wrap: anywhere; }
        .order { display: flex; justify-content: flex-end; }
        summary { padding-block: var(--space-2); color: var(--accent); font-weight: 600; cursor: pointer; }
        details { overflow-wrap: anywhere; }
        "#
    )
}
