//! The review: its progress, and then its summary or the work on a move, over the row of moments.
//! The message has the words.

use std::rc::Rc;
use std::sync::Arc;

use stylist::{StyleSource, css};
use yew::prelude::*;

use super::graph::Graph;
use super::stop_row::StopRow;
use super::summary::SummaryCard;
use crate::game::{Game, TreePath};
use crate::page::Action;
use crate::page::puzzles::PuzzleAction;
use crate::page::study::{ReviewStage, ReviewStop, ReviewView, StudyAction};
use crate::play::{Command, Study};
use crate::text::{Language, say};
use crate::web::hooks::use_language;
use crate::web::senders::sends;
use crate::web::widgets::{Button, Icon, Weight};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub game: Arc<Game>,
    pub view: ReviewView,
    pub path: TreePath,
    pub on_action: Callback<Action>,
}

#[component]
pub fn ReviewPanel(props: &Props) -> Html {
    let language = use_language();
    let Props { game, view, on_action, .. } = props;
    let send = |action| sends(on_action, Action::Study(action));
    let (body, way_on) = match &view.stage {
        &ReviewStage::Underway { done, total, has_failed } => {
            (progress(&language, done, total, has_failed), html! {})
        }
        ReviewStage::Ready { stops, current } => {
            let body = match &view.overview {
                Some(overview) => {
                    html! { <SummaryCard {game} overview={overview.clone()} reviewer={view.reviewer} {stops} {on_action} /> }
                }
                None => work(&language, props, stops),
            };
            let is_on_show = match stops[*current].index() {
                None => view.overview.is_some(),
                index => index == view.move_on_show,
            };
            let way_on = html! {
                <>
                    <StopRow {game} {stops} {current} {is_on_show} {on_action} />
                    <Button label={say!(language, "review-next")} picture={Icon::NEXT.draw()} weight={Weight::Primary}
                        is_idle={current + 1 == stops.len()} on_press={send(StudyAction::GoTo(current + 1))} />
                </>
            };
            (body, way_on)
        }
    };
    html! {
        <section class={style()} aria-label={say!(language, "sheet-review")}>
            { body }
            <footer>
                { way_on }
                <Button label={say!(language, "review-close")} picture={Icon::CLOSE.draw()} weight={Weight::Quiet}
                    on_press={send(StudyAction::Close)} />
            </footer>
        </section>
    }
}

fn progress(language: &Language, done: usize, total: usize, has_failed: bool) -> Html {
    html! {
        <div class="underway">
            if has_failed {
                <p role="alert">{ say!(language, "review-failed") }</p>
            } else {
                <p role="status">{ say!(language, "review-progress") }</p>
            }
            <progress aria-label={say!(language, "review-progress")} max={total.to_string()} value={done.to_string()} />
        </div>
    }
}

/// What can be done with the move on show, and the graph.
fn work(language: &Language, props: &Props, stops: &Rc<[ReviewStop]>) -> Html {
    let Props { game, view, path, on_action } = props;
    let way = |label: String, study| {
        let is_unproved = view.faulty.as_ref().is_some_and(|faulty| faulty.finding.is_none());
        let is_idle = view.faulty.is_none() || (study == Study::FollowProof && is_unproved);
        // With no proof, a press is told why there is nothing to play through.
        let on_press = match view.faulty {
            Some(_) => sends(on_action, Action::from(Command::Study(study))),
            None => Callback::noop(),
        };
        html! { <Button {label} {is_idle} {on_press} /> }
    };
    let button = |label: String, icon: Icon, action: Action| {
        html! { <Button {label} {icon} on_press={sends(on_action, action)} /> }
    };
    let (first_way, way_out) = match view.is_exercising {
        true => (
            button(say!(language, "tool-hint"), Icon::BULB, Command::Hint.into()),
            button(say!(language, "review-back"), Icon::PREVIOUS, Action::Study(StudyAction::Back)),
        ),
        false => (
            way(say!(language, "review-try-again"), Study::TryAgain),
            button(
                say!(language, "analysis-name"),
                Icon::GAUGE,
                Action::Study(StudyAction::Analyse),
            ),
        ),
    };
    html! {
        <div class="work">
            <div class="ways">
                { first_way }
                { way(say!(language, "review-play-through"), Study::FollowProof) }
                { way(say!(language, "review-better"), Study::ShowBetterMove) }
            </div>
            <div class="whole-game">
                <Graph {game} {stops} shown={path.main_line_plies()} {on_action} />
                { way_out }
                if game.history().start().variant().is_chess() {
                    { button(say!(language, "puzzles-of-game"), Icon::STAR, Action::Puzzles(PuzzleAction::OpenForGame)) }
                }
            </div>
        </div>
    }
}

fn style() -> StyleSource {
    css!(
        r#"
        grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);

        footer { display: flex; justify-content: end; }
        .work { display: grid; grid-template: auto minmax(0, 1fr) / minmax(0, 1fr); gap: inherit; }
        .ways, .whole-game { display: flex; gap: var(--space-1); }
        .ways button { flex: auto; padding: 0 var(--space-1); }
        .graph { flex: 1; }
        .whole-game button { flex-direction: column; gap: 0; padding: 0 var(--space-1); font-size: 0.85em; line-height: 1.1; }
        .underway { display: grid; align-content: end; gap: var(--space-2); padding: 0 var(--space-2); text-align: center; }
        [role=status] { font-weight: 600; }
        [role=alert] { color: var(--alarm); }
        progress { width: 100%; height: 0.625rem; overflow: hidden; border: 0; border-radius: 1rem; background: var(--sunken); appearance: none; }
        progress::-webkit-progress-bar { background: none; }
        progress::-webkit-progress-value { background: var(--accent); transition: width 0.3s; }
        progress::-moz-progress-bar { background: var(--accent); }

        /* The panel grows with the lines of marks, and with nothing else. */
        @media (orientation: landscape) and (min-width: 600px) and (min-height: 700px) {
            .work, .summary, .underway { contain: size; }
            .work { min-height: 7rem; }
            .summary { min-height: calc(7rem + var(--message)); }
            footer { align-items: end; }
        }
        "#
    )
}
