//! Every stage with its lessons. Nothing is locked, and a ring shows where the learner is.

use std::rc::Rc;

use stylist::css;
use yew::prelude::*;

use crate::learn::{Course, Learner, LessonId};
use crate::page::Action;
use crate::page::solving::Stop;
use crate::rules::Color;
use crate::web::hooks::use_language;
use crate::web::solving::Stops;
use crate::web::widgets::piece;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub course: Rc<Course>,
    pub learner: Rc<Learner>,
    pub here: Option<LessonId>,
    /// The learner has come from that lesson, and the map opens there.
    pub starts_here: bool,
    pub on_action: Callback<Action>,
}

#[component]
pub fn CourseMap(Props { course, learner, here, starts_here, on_action }: &Props) -> Html {
    let language = use_language();
    let style = css!(
        "display: grid;
        gap: var(--space-3);
        padding: 0;
        list-style: none;

        li { display: grid; grid-template-columns: auto minmax(0, 1fr); gap: var(--space-1) var(--space-2); align-items: center; }
        li > i { width: 1.75rem; height: 1.75rem; border-radius: 50%; background-color: var(--light-square); }
        li > div { grid-column: span 2; }
        h4 { font-size: var(--text-2); }"
    );
    html! {
        <ol class={style}>
            for stage in &course.stages {
                <li>
                    { piece(stage.emblem.of(Color::White)) }
                    <h4>{ language.stage(&stage.id) }</h4>
                    <Stops stops={Stop::of_stage(stage, learner)} focuses_current={*starts_here} {on_action}
                        current={stage.lessons.iter().position(|lesson| Some(&lesson.id) == here.as_ref())} />
                </li>
            }
        </ol>
    }
}
