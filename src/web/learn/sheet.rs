//! The way into Learn: where to go on, the mini-games, one's own puzzles, and the map.

use std::rc::Rc;

use stylist::css;
use yew::prelude::*;

use super::course_map::CourseMap;
use super::learner_choice::LearnerChoice;
use crate::learn::{Course, Learner, LessonId, ProblemSet};
use crate::page::{Action, CourseSupply, LearnAction, PracticePlace, Settings, Sheet, WayIn};
use crate::rules::MiniGame;
use crate::text::{self, Language, say};
use crate::web::components::AloudSwitch;
use crate::web::components::widgets::{Button, Icon, Weight};
use crate::web::hooks::use_language;
use crate::web::keeping::KeepingGuide;
use crate::web::platform::time;
use crate::web::senders::sends;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub course: CourseSupply,
    pub learner: Rc<Learner>,
    /// The lesson on the board behind the sheet.
    pub open_lesson: Option<LessonId>,
    pub settings: Settings,
    pub on_action: Callback<Action>,
}

#[component]
pub fn LearnSheet(Props { course, learner, open_lesson, settings, on_action }: &Props) -> Html {
    let language = use_language();
    let style = css!(
        "h3 { margin-top: var(--space-2); font-family: var(--serif); font-size: var(--text-3); }
        & > button { white-space: normal; }
        .games { display: flex; flex-wrap: wrap; gap: 0.375rem; }
        .games button { flex: auto; padding-inline: var(--space-2); font-size: var(--text-1); }"
    );
    let on_learn = on_action.reform(Action::Learn);
    let here = |course: &Course| {
        open_lesson.clone().or_else(|| Some(learner.next_lesson(course)?.id.clone()))
    };
    html! {
        <div class={classes!("stack", style)} tabindex="-1" autofocus={open_lesson.is_none()}>
            { match course {
                CourseSupply::Absent(_) => html! { <p role="status">{ say!(language, "learn-loading") }</p> },
                CourseSupply::Failed => html! {
                    <>
                        <p class="fault" role="alert">{ say!(language, "learn-not-loaded") }</p>
                        <Button label={say!(language, "practice-again")} on_press={sends(&on_learn, LearnAction::FetchCourseAgain)} />
                    </>
                },
                CourseSupply::Here(course, _) => way_on(&language, course, learner, &on_learn),
            } }
            <AloudSwitch settings={*settings} on_change={on_action.reform(Action::Configure)} />
            <LearnerChoice {learner} on_choose={on_learn.reform(LearnAction::Choose)} />
            <KeepingGuide has_records={learner.has_begun()}
                on_my_games={sends(on_action, Action::Show(Sheet::Games(None)))} />
            <Button label={say!(language, "learn-own-puzzles")} icon={Icon::GAMES}
                on_press={sends(on_action, Action::Show(Sheet::Games(None)))} />
            { missed_puzzles(&language, learner, &on_learn) }
            <h3>{ say!(language, "learn-mini-games") }</h3>
            <div class="games">
                for game in MiniGame::ALL {
                    <Button label={text::mini_game_name(&language, game)}
                        on_press={sends(on_action, Action::Show(Sheet::NewGame(Some(WayIn::MiniGame(game)))))} />
                }
            </div>
            if let CourseSupply::Here(course, _) = course {
                <h3>{ say!(language, "learn-course") }</h3>
                <CourseMap {course} {learner} here={here(course)} starts_here={open_lesson.is_some()} {on_action} />
            }
        </div>
    }
}

fn way_on(
    language: &Language,
    course: &Course,
    learner: &Learner,
    on_learn: &Callback<LearnAction>,
) -> Html {
    let Some(lesson) = learner.next_lesson(course) else {
        return html! { <p>{ say!(language, "learn-all-done") }</p> };
    };
    let stage =
        course.stage_of(&lesson.id).map(|stage| language.stage(&stage.id)).unwrap_or_default();
    let label = match learner.stars.is_empty() {
        true => say!(language, "learn-begin"),
        false => say!(language, "learn-go-on", stage = stage),
    };
    let go = LearnAction::GoTo(PracticePlace::Lesson(lesson.id.clone()));
    html! { <Button {label} icon={Icon::RESUME} weight={Weight::Primary} on_press={sends(on_learn, go)} /> }
}

/// They wait for another day, and come back only when this button asks for them.
fn missed_puzzles(
    language: &Language,
    learner: &Learner,
    on_learn: &Callback<LearnAction>,
) -> Html {
    let problems = learner.due_puzzles(time::moment().today);
    let (due, waiting) = (problems.len(), learner.missed().count() - problems.len());
    let set = Rc::new(ProblemSet { title: String::new(), problems });
    html! {
        <>
            if due > 0 {
                <Button label={say!(language, "learn-missed", count = due)} icon={Icon::UNDO}
                    on_press={sends(on_learn, LearnAction::Practise(set))} />
            }
            if waiting > 0 {
                <p class="remark">{ say!(language, "learn-missed-waiting", count = waiting) }</p>
            }
        </>
    }
}
