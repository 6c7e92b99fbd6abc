//! Learn: the path as large as the window, and under it the way on and the other ways to practise.

use std::rc::Rc;

use stylist::css;
use yew::prelude::*;

use super::celebration::Celebration;
use super::course_map::CourseMap;
use super::medal::Medal;
use super::ways::Ways;
use crate::learn::{Course, Learner, StageId, Station};
use crate::page::learn::{CourseSupply, Learning, PathAction};
use crate::page::library::StorageState;
use crate::page::settings::Scheme;
use crate::page::{Action, Announcement, SheetName};
use crate::play::{Message, PageNotice, PathNotice};
use crate::text::{Language, say};
use crate::web::board::{MessagePanel, StorageWarning};
use crate::web::games::KeepingGuide;
use crate::web::homework::waiting_homework;
use crate::web::hooks::use_language;
use crate::web::player::called;
use crate::web::senders::{Senders, sends};
use crate::web::solving::Speaker;
use crate::web::widgets::{Button, Icon, Weight};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub learning: Learning,
    pub notice: PathNotice,
    pub message: Announcement,
    pub storage: StorageState,
    pub scheme: Scheme,
    pub send: Senders,
    pub message_ref: NodeRef,
}

#[component]
pub fn LearnScreen(
    Props { learning, notice, message, storage, scheme, send, message_ref }: &Props,
) -> Html {
    let language = use_language();
    let style = css!(
        r#"
        --board: min(100vw, 56svh);
        --inset: 0px;
        display: grid;
        grid-template: "top" auto "keeping" auto "board" minmax(0, 1fr) "message" auto "ways" auto / minmax(0, 1fr);
        height: 100svh;

        & > header { grid-area: top; display: flex; gap: var(--space-2); align-items: center; padding: var(--space-1) var(--space-2) var(--space-1) var(--space-4); background: var(--card); }
        h1 { margin-right: auto; font-family: var(--serif); font-size: var(--text-4); white-space: nowrap; }
        h1 + button { flex: 0 1 auto; white-space: normal; line-height: 1.05; overflow-wrap: anywhere; }
        .keeping { grid-area: keeping; max-height: 50svh; overflow-y: auto; padding-inline: var(--space-4); background: var(--card); }
        .map { grid-area: board; min-height: 0; }
        #message { min-height: 2.25rem; border-radius: 0; box-shadow: none; text-align: center; }

        @media (orientation: landscape) and (max-height: 499px) {
            grid-template: "board top" auto "board keeping" auto "board message" minmax(0, 1fr) "board ways" auto / minmax(0, 1fr) 18.5rem;
            #message { min-height: 100%; }
        }
        "#
    );
    let Learning { course, learner, .. } = learning;
    let (badge, next) = match notice.clone() {
        PathNotice::WayOn { badge, next, .. } => (badge, next),
        PathNotice::Fetching | PathNotice::NotFetched => (None, None),
    };
    let is_first = |course: &Course| course.path().first() == next.as_ref();
    let is_at_start = learner.stars.is_empty()
        && matches!(course, CourseSupply::Here(course) if is_first(course));
    let name = called(&language, &learner.name);
    html! {
        <main class={style} data-scheme={scheme.code()}>
            <header>
                <h1>{ say!(language, "sheet-learn") }</h1>
                <Button label={say!(language, "learner-current", name = name)} icon={Icon::PERSON}
                    on_press={sends(&send.sheet, SheetName::Players)} />
                <Speaker task={vec![Message::from(PageNotice::Path(notice.clone()))]} />
                <Button label={say!(language, "practice-leave")} picture={Icon::CLOSE.draw()} weight={Weight::Quiet}
                    on_press={sends(&send.action, Action::Leave(None))} />
            </header>
            <div class="keeping">
                { waiting_homework(&language, &learning.homework, &send.sheet) }
                <KeepingGuide is_empty={storage.is_empty} has_records={learner.has_begun()}
                    on_my_games={sends(&send.sheet, SheetName::Games)} />
            </div>
            <MessagePanel message={message.clone()} node_ref={message_ref} />
            <Ways notice={notice.clone()} {is_at_start} on_action={&send.action} />
            if let CourseSupply::Here(course) = course {
                <div class="map">
                    <CourseMap {course} {learner} {next}
                        on_enter={send.action.reform(|station| Action::Path(PathAction::Enter(station)))} />
                </div>
                { badge.map(|stage| award(&language, course, learner, stage)) }
            }
            if storage.has_unsaved {
                <StorageWarning />
            }
        </main>
    }
}

fn award(language: &Language, course: &Rc<Course>, learner: &Learner, stage: StageId) -> Html {
    let (title, station) = (language.stage(&stage), Station::Stage(stage));
    let headway = learner.headway(course, &station);
    html! { <Celebration><Medal {course} {station} {headway} />{ title }</Celebration> }
}
