//! "New set": everything that a set can be made of, each one tap from the finished set.

use stylist::{StyleSource, css};
use yew::prelude::*;

use super::way_back;
use crate::learn::{Difficulty, STOCK_THEMES};
use crate::page::draft::DraftAction;
use crate::page::editor::EditorAction;
use crate::page::import::ImportPurpose;
use crate::page::learn::{CourseSupply, LearnAction, Learning};
use crate::page::sets::{SetSource, SetsAction};
use crate::page::{Action, SheetName};
use crate::text::{self, Language, say};
use crate::web::hooks::use_language;
use crate::web::learn::stage_picture;
use crate::web::player::called;
use crate::web::senders::sends;
use crate::web::sheets::menu;
use crate::web::widgets::{Button, Icon, choices};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub learning: Learning,
    pub on_action: Callback<Action>,
}

#[derive(Clone, Copy, PartialEq)]
enum Material {
    Puzzles,
    Course,
    Mistakes,
    Positions,
}

#[component]
pub fn NewSet(Props { learning, on_action }: &Props) -> Html {
    let language = use_language();
    let (material, difficulty) = (use_state(|| Material::Puzzles), use_state(Difficulty::default));
    let make = on_action.reform(|source| SetsAction::Make(source).into());
    let face = |material| {
        let (icon, name) = match material {
            Material::Puzzles => (Icon::PUZZLE, say!(language, "training-title")),
            Material::Course => (Icon::MAP, say!(language, "new-set-course")),
            Material::Mistakes => (Icon::PERSON, say!(language, "new-set-mistakes")),
            Material::Positions => (Icon::BOARD, say!(language, "new-set-positions")),
        };
        html! { <>{ icon.draw() }{ name }</> }
    };
    let materials = [Material::Puzzles, Material::Course, Material::Mistakes, Material::Positions];
    let offers = match *material {
        Material::Puzzles => themes(&language, &difficulty, &make),
        Material::Course => stages(&language, &learning.course, &make, on_action),
        Material::Mistakes => pupils(&language, learning, &make),
        Material::Positions => {
            let mut ways = own_positions(&language);
            let from_file = Action::Show(SheetName::Import(ImportPurpose::Set));
            ways.push((say!(language, "own-set-from-file"), Icon::IMPORT, from_file));
            menu::list(ways, on_action)
        }
    };
    html! {
        <div class={classes!("stack", style())} tabindex="-1" autofocus=true>
            { way_back(say!(language, "sheet-own-set"), sends(on_action, Action::Show(SheetName::OwnSets))) }
            <div class="materials">
                { choices(say!(language, "new-set-from"), &materials, *material, face, material.setter().to_callback()) }
            </div>
            <div class="offers"><div class="stack">{ offers }</div></div>
        </div>
    }
}

pub(super) fn own_positions(language: &Language) -> Vec<(String, Icon, Action)> {
    vec![
        (say!(language, "own-set-from-board"), Icon::NEW, Action::Draft(DraftAction::Open)),
        (say!(language, "sheet-editor"), Icon::BOARD, Action::Editor(EditorAction::Open)),
    ]
}

fn themes(
    language: &Language,
    difficulty: &UseStateHandle<Difficulty>,
    make: &Callback<SetSource>,
) -> Html {
    let name = |difficulty| match difficulty {
        Difficulty::Easy => say!(language, "new-set-easy"),
        Difficulty::Medium => say!(language, "new-set-medium"),
        Difficulty::Hard => say!(language, "new-set-hard"),
    };
    html! {
        <>
            { choices(say!(language, "new-set-difficulty"), &Difficulty::ALL, **difficulty, name, difficulty.setter().to_callback()) }
            <p class="remark">{ say!(language, "new-set-pick-theme") }</p>
            <div class="tiles">
                for (theme, _) in STOCK_THEMES {
                    { tile(Html::default(), text::theme_name(language, theme), sends(make, SetSource::Theme(theme, **difficulty))) }
                }
            </div>
        </>
    }
}

fn stages(
    language: &Language,
    course: &CourseSupply,
    make: &Callback<SetSource>,
    on_action: &Callback<Action>,
) -> Html {
    match course {
        CourseSupply::Here(course) => html! {
            <>
                <p class="remark">{ say!(language, "new-set-pick-stage") }</p>
                <div class="tiles">
                    for stage in &course.stages {
                        { tile(html! { <span class="picture">{ stage_picture(stage) }</span> },
                            language.stage(&stage.id), sends(make, SetSource::Stage(stage.id.clone()))) }
                    }
                </div>
            </>
        },
        CourseSupply::Failed => html! {
            <>
                <p class="fault" role="alert">{ say!(language, "learn-not-loaded") }</p>
                <Button label={say!(language, "practice-again")} on_press={sends(on_action, Action::Learn(LearnAction::Show))} />
            </>
        },
        CourseSupply::Unwanted | CourseSupply::Fetching(_) => {
            html! { <p role="status">{ say!(language, "learn-loading") }</p> }
        }
    }
}

fn pupils(language: &Language, learning: &Learning, make: &Callback<SetSource>) -> Html {
    html! {
        <>
            <p class="remark">{ say!(language, "new-set-pick-pupil") }</p>
            <div class="tiles">
                for name in learning.names.iter() {
                    { tile(Icon::PERSON.draw(), called(language, name), sends(make, SetSource::Mistakes(name.clone()))) }
                }
            </div>
        </>
    }
}

fn tile(picture: Html, name: String, on_press: Callback<()>) -> Html {
    html! {
        <button class="tile" onclick={on_press.reform(|_| ())}>
            { picture }<span class="name">{ name }</span>{ Icon::NEXT.draw() }
        </button>
    }
}

/// The offers keep their height, so that nothing moves under a finger that has chosen the material.
fn style() -> StyleSource {
    css!(
        r#"
        .materials label { flex: 1; font-size: var(--text-1); }
        .offers { height: min(26rem, 100svh - 15rem); min-height: 12rem; margin: -3px; padding: 3px; overflow-y: auto; }
        .remark { font-size: var(--text-1); }
        .tiles { display: grid; grid-template-columns: repeat(auto-fill, minmax(9.25rem, 1fr)); gap: 0.375rem; }
        .tile {
            display: flex;
            gap: var(--space-2);
            align-items: center;
            min-height: 2.75rem;
            padding: var(--space-1) var(--space-1) var(--space-1) var(--space-2);
            border: 1px solid transparent;
            border-radius: var(--round);
            background: var(--accent-wash);
            font-weight: 600;
            line-height: 1.1;
            text-align: left;
            cursor: pointer;
        }
        .tile > svg { color: var(--accent); }
        .name { flex: 1; overflow-wrap: anywhere; }
        .picture { position: relative; flex: none; width: 2.5rem; height: 2.5rem; border-radius: 50%; background: var(--light-square); }
        .picture ~ svg { display: none; }

        @media (max-width: 519px) { .name + svg { display: none; } }
        @media (max-height: 519px) { .offers { height: auto; overflow: visible; } }
        @media (min-width: 800px) { .tiles { grid-template-columns: repeat(4, 1fr); } .tile { min-height: 3.5rem; } }
        @media (hover: hover) { .tile:hover { box-shadow: inset 0 0 0 5rem var(--hover); } }
        "#
    )
}
