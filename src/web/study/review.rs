//! The review: its progress, and then the way from moment to moment. The message has the words.

use std::sync::Arc;

use stylist::css;
use yew::prelude::*;

use super::graph::Graph;
use super::stop_list::StopList;
use crate::game::{Game, TreePath};
use crate::page::Action;
use crate::page::puzzles::PuzzleAction;
use crate::page::study::{ReviewStage, StudyAction};
use crate::play::{Command, Study};
use crate::text::say;
use crate::web::hooks::use_language;
use crate::web::senders::sends;
use crate::web::widgets::{Button, Icon, Weight};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub game: Arc<Game>,
    pub stage: ReviewStage,
    pub is_exercising: bool,
    pub path: TreePath,
    pub on_action: Callback<Action>,
}

#[component]
pub fn ReviewPanel(Props { game, stage, is_exercising, path, on_action }: &Props) -> Html {
    let language = use_language();
    let style = css!(
        ".ways { display: flex; gap: var(--space-1); }
        .ways button { flex: auto; padding: 0 var(--space-1); }
        footer { display: flex; gap: var(--space-1); }
        footer .graph { flex: 1; }
        footer button { align-self: center; }
        & > p { padding: 0 var(--space-2); color: var(--alarm); }"
    );
    let send = |action| sends(on_action, Action::Study(action));
    let picture = |label: String, icon: Icon, is_idle: bool, on_press: Callback<()>| {
        html! { <Button {label} picture={icon.draw()} weight={Weight::Quiet} {is_idle} {on_press} /> }
    };
    let close =
        picture(say!(language, "review-close"), Icon::CLOSE, false, send(StudyAction::Close));
    let contents = match stage {
        ReviewStage::Underway { done, total, has_failed } => html! {
            <>
                <header>
                    <progress aria-label={say!(language, "review-progress")} max={total.to_string()} value={done.to_string()} />
                    { close }
                </header>
                if *has_failed {
                    <p role="alert">{ say!(language, "review-failed") }</p>
                }
            </>
        },
        ReviewStage::Ready { stops, current } => {
            let (previous, next) = (current.saturating_sub(1), current + 1);
            let has_fault = stops.get(*current).is_some_and(|stop| stop.fault_index().is_some());
            let way = |label: String, study| {
                html! { <Button {label} is_idle={!has_fault} on_press={send(StudyAction::Work(study))} /> }
            };
            html! {
                <>
                    <header>
                        if stops.is_empty() {
                            <p>{ say!(language, "review-nothing") }</p>
                        } else {
                            { picture(say!(language, "review-previous"), Icon::PREVIOUS, *current == 0, send(StudyAction::GoTo(previous))) }
                            <StopList {game} {stops} {current} {on_action} />
                            <Button label={say!(language, "review-next")} picture={Icon::NEXT.draw()} weight={Weight::Primary}
                                is_idle={next == stops.len()} on_press={send(StudyAction::GoTo(next))} />
                        }
                        { close }
                    </header>
                    <div class="ways">
                        { match is_exercising {
                            true => html! { <Button label={say!(language, "tool-hint")} icon={Icon::BULB} on_press={sends(on_action, Action::from(Command::Hint))} /> },
                            false => way(say!(language, "review-try-again"), Study::TryAgain),
                        } }
                        { way(say!(language, "review-play-through"), Study::FollowProof) }
                        { way(say!(language, "review-better"), Study::ShowBetterMove) }
                        { picture(say!(language, "analysis-name"), Icon::GAUGE, false, sends(on_action, Action::Study(StudyAction::Analyse))) }
                    </div>
                    <footer>
                        <Graph {game} {stops} shown={path.main_line_plies()} {on_action} />
                        if game.history().start().variant().is_chess() {
                            <Button label={say!(language, "puzzles-of-game")} on_press={sends(on_action, Action::Puzzles(PuzzleAction::OpenForGame))} />
                        }
                    </footer>
                </>
            }
        }
    };
    html! { <section class={style} aria-label={say!(language, "sheet-review")}>{ contents }</section> }
}
