//! The search for puzzles: whose mistakes to practise, and then how far it has come.

use std::rc::Rc;

use stylist::css;
use yew::prelude::*;

use crate::page::Action;
use crate::page::puzzles::{PuzzleAction, PuzzlePlayer, PuzzleRun, PuzzleSearch, PuzzleSource};
use crate::text::{Language, say};
use crate::web::hooks::{use_focus_rescue, use_language};
use crate::web::senders::sends;
use crate::web::sets::way_back;
use crate::web::sheets::game_list::GameList;
use crate::web::widgets::{Button, Weight};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub search: PuzzleSearch,
    pub on_action: Callback<Action>,
}

#[component]
pub fn PuzzlesSheet(Props { search: PuzzleSearch { sources, run }, on_action }: &Props) -> Html {
    let (language, node) = (use_language(), use_node_ref());
    use_focus_rescue(&node);
    let send = on_action.reform(Action::Puzzles);
    let is_empty_handed = run
        .as_ref()
        .map_or(sources.is_empty(), |run| run.is_finished() && run.found.exercises.is_empty());
    let has_choice = sources.len() > 1 && run.as_ref().is_none_or(|run| !run.is_underway());
    let nothing = match run {
        Some(run) if run.is_for_set => say!(language, "new-set-no-mistakes"),
        _ => say!(language, "puzzles-none"),
    };
    let row = {
        let (language, sources, send) = (language.clone(), sources.clone(), send.clone());
        move |index: usize| player(&language, &sources[index], &send)
    };
    html! {
        <div class="stack" ref={node} tabindex="-1" autofocus=true>
            if let Some(run) = run {
                if run.is_for_set {
                    { way_back(say!(language, "new-set"), sends(on_action, Action::Back)) }
                    <strong>{ &run.found.title }</strong>
                } else {
                    <strong>{ name(&language, &run.source.player) }</strong>
                }
                if !is_empty_handed {
                    { progress(&language, run, &send) }
                }
            }
            <p role="status">{ is_empty_handed.then_some(nothing) }</p>
            if has_choice {
                <p class="remark">{ say!(language, "puzzles-whose") }</p>
                <GameList length={sources.len()} {row} />
            }
        </div>
    }
}

fn player(language: &Language, source: &Rc<PuzzleSource>, send: &Callback<PuzzleAction>) -> Html {
    let style = css!(
        "align-self: stretch;
        text-align: left;
        overflow-wrap: anywhere;
        cursor: pointer;
        small { display: block; color: var(--faint); font-size: var(--text-1); }"
    );
    let search = sends(send, PuzzleAction::Search(source.clone()));
    html! {
        <button class={style} onclick={search.reform(|_| ())}>
            <strong>{ name(language, &source.player) }</strong>
            <small>{ say!(language, "puzzles-games", count = source.games.len()) }</small>
        </button>
    }
}

fn progress(language: &Language, run: &PuzzleRun, send: &Callback<PuzzleAction>) -> Html {
    let (done, total, found) = (run.searched, run.source.games.len(), run.found.exercises.len());
    let (label, action) = match run.is_underway() {
        true => (say!(language, "puzzles-stop"), PuzzleAction::Stop),
        false => (say!(language, "puzzles-go-on"), PuzzleAction::Search(run.source.clone())),
    };
    let take = if run.is_for_set {
        say!(language, "new-set-make")
    } else {
        say!(language, "puzzles-practise")
    };
    // A bar without a value shows that work goes on, until a game is done.
    let value = (done > 0 || !run.is_underway()).then(|| done.to_string());
    html! {
        <>
            <progress aria-label={say!(language, "puzzles-searching")} max={total.to_string()} {value} />
            <p>{ say!(language, "puzzles-progress", done = done, total = total, found = found) }</p>
            if run.has_failed {
                <p class="fault" role="alert">{ say!(language, "puzzles-failed") }</p>
            }
            <div class="pairs">
                <Button {label} on_press={sends(send, action)} />
                <Button label={take} weight={Weight::Primary} is_idle={found == 0}
                    on_press={sends(send, PuzzleAction::Solve)} />
            </div>
        </>
    }
}

fn name(language: &Language, player: &PuzzlePlayer) -> String {
    match player {
        PuzzlePlayer::Named(name) => name.to_string(),
        PuzzlePlayer::Side(side) => say!(language, "sheet-side", side = *side),
        PuzzlePlayer::AgainstComputer => say!(language, "puzzles-against-computer"),
        PuzzlePlayer::Unnamed => say!(language, "puzzles-unnamed"),
    }
}
