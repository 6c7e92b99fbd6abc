//! What a pupil sees of a set: Start, and at the end the result card.

use std::rc::Rc;

use stylist::css;
use yew::prelude::*;

use super::card::card;
use super::sending::Sending;
use super::who_solves::WhoSolves;
use crate::game::Plain;

use crate::learn::homework::Homework;
use crate::page::Action;
use crate::page::homework::{HomeworkAction, HomeworkNews, HomeworkSheet};
use crate::page::sets::{SetSheet, SetsAction};
use crate::record::homework::link;
use crate::text::{Language, say};
use crate::web::hooks::{use_focus_rescue, use_language};
use crate::web::platform::address;
use crate::web::player::called;
use crate::web::senders::sends;
use crate::web::widgets::{Button, Icon, Weight};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub sheet: HomeworkSheet,
    /// `None` if it has been put away.
    pub homework: Option<Rc<Homework>>,
    pub names: Rc<[Plain]>,
    pub is_with_solver: bool,
    pub on_action: Callback<Action>,
}

#[component]
pub fn PupilsSheet(Props { sheet, homework, names, is_with_solver, on_action }: &Props) -> Html {
    let (language, node) = (use_language(), use_node_ref());
    let style = css!(
        ".start, .sending { --target: 3.25rem; display: flex; gap: var(--space-2); font-size: var(--text-3); }
        .start .primary, .sending .primary { flex: 1; white-space: normal; line-height: 1.1; }
        .start svg { fill: currentColor; }
        .more { display: flex; flex-wrap: wrap; justify-content: center; font-size: var(--text-1); }
        .more button { padding-inline: var(--space-2); }
        .news { text-align: center; }
        summary { padding-block: var(--space-2); color: var(--accent); font-weight: 600; cursor: pointer; overflow-wrap: anywhere; }
        .start { position: sticky; bottom: 0; }

        @media (min-width: 640px) and (max-height: 519px) {
            &.stack { grid-template-columns: repeat(2, minmax(0, 1fr)); gap: var(--space-2) var(--space-4); align-items: flex-start; }
            .summary { grid-row: span 3; }
        }"
    );
    use_focus_rescue(&node);
    let send = on_action.reform(Action::Homework);
    let body = match (homework, sheet.news) {
        (Some(homework), _) => html! {
            <>
                { card(&language, homework) }
                <p class="news" role="status">{ sheet.news.and_then(|news| news_text(&language, news)) }</p>
                if homework.is_done() && homework.has_skips() {
                    <Button label={say!(language, "homework-try-skipped")} icon={Icon::REPEAT}
                        on_press={sends(&send, HomeworkAction::GoOn(sheet.set, 0))} />
                }
                { next_step(&language, homework, names, *is_with_solver, &send) }
                { more(&language, homework, on_action) }
            </>
        },
        (None, Some(HomeworkNews::PutAway(_))) => html! {
            <>
                <p role="status">{ language.sentences([say!(language, "homework-is-put-away"), say!(language, "bin-hint")]) }</p>
                <Button label={say!(language, "games-undo")} on_press={sends(&send, HomeworkAction::UndoPutAway)} />
            </>
        },
        (None, _) => html! { <p role="status">{ say!(language, "homework-gone") }</p> },
    };
    html! { <div class={classes!("stack", style)} ref={node} tabindex="-1" autofocus=true>{ body }</div> }
}

fn news_text(language: &Language, news: HomeworkNews) -> Option<String> {
    match news {
        HomeworkNews::Corrected => Some(say!(language, "homework-corrected")),
        HomeworkNews::Outdated => Some(say!(language, "homework-outdated")),
        HomeworkNews::New | HomeworkNews::Reopened | HomeworkNews::PutAway(_) => None,
    }
}

fn next_step(
    language: &Language,
    homework: &Rc<Homework>,
    names: &Rc<[Plain]>,
    is_with_solver: bool,
    send: &Callback<HomeworkAction>,
) -> Html {
    let who = |legend: String| html! { <WhoSolves {legend} {homework} {names} {is_with_solver} on_action={send} /> };
    match homework.submission() {
        None => who(say!(language, "homework-who")),
        Some(_) if homework.pupil.is_empty() && is_with_solver => {
            who(say!(language, "homework-whose"))
        }
        Some(_) if homework.pupil.is_empty() => who(say!(language, "homework-who")),
        Some(submission) => {
            let link = format!("{}#{}", address::base(), link::write(&submission));
            html! {
                <div class="stack">
                    <Sending key={link.clone()} link={Rc::<str>::from(link.as_str())} on_sent={sends(send, HomeworkAction::Sent)} />
                    <details>
                        <summary>{ say!(language, "homework-not-you", name = called(language, &homework.pupil)) }</summary>
                        { who(say!(language, "homework-who")) }
                    </details>
                </div>
            }
        }
    }
}

fn more(language: &Language, homework: &Homework, on_action: &Callback<Action>) -> Html {
    let set = homework.set.clone();
    let again = Action::Sets(SetsAction::Solve(set.clone()));
    let items = [
        homework.is_done().then(|| (say!(language, "homework-again"), again)),
        Some((
            say!(language, "homework-for-teachers"),
            Action::Sets(SetsAction::Show(SetSheet::of(set))),
        )),
        Some((say!(language, "homework-put-away"), Action::Homework(HomeworkAction::PutAway))),
    ];
    html! {
        <div class="more">
            for (label, action) in items.into_iter().flatten() {
                <Button {label} weight={Weight::Quiet} on_press={sends(on_action, action)} />
            }
        </div>
    }
}
