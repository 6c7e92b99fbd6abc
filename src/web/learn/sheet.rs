//! What Learn has besides its path: one's own puzzles and exercises, and the mini-games.

use std::rc::Rc;

use stylist::css;
use yew::prelude::*;

use crate::learn::homework::Homework;
use crate::learn::{ExerciseSet, Learner};
use crate::page::new_game::WayIn;
use crate::page::sets::SetsAction;
use crate::page::settings::Settings;
use crate::page::{Action, SheetName};
use crate::rules::MiniGame;
use crate::text::{self, Language, say};
use crate::web::homework::finished_homework;
use crate::web::hooks::use_language;
use crate::web::platform::time;
use crate::web::senders::sends;
use crate::web::settings::AloudSwitch;
use crate::web::sheets::menu::list;
use crate::web::widgets::{Button, Icon};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub learner: Rc<Learner>,
    pub homework: Rc<[Rc<Homework>]>,
    pub settings: Settings,
    pub on_action: Callback<Action>,
}

#[component]
pub fn MoreToLearn(Props { learner, homework, settings, on_action }: &Props) -> Html {
    let language = use_language();
    let style = css!(
        "h3 { font-family: var(--serif); font-size: var(--text-3); }
        & > button { white-space: normal; }
        .games { display: flex; flex-wrap: wrap; gap: 0.375rem; }
        .games button { flex: auto; padding-inline: var(--space-2); font-size: var(--text-1); }"
    );
    let own_material =
        vec![(say!(language, "learn-own-puzzles"), Icon::GAMES, Action::Show(SheetName::Games))];
    html! {
        <div class={classes!("stack", style)} tabindex="-1" autofocus=true>
            <AloudSwitch settings={*settings} on_change={on_action.reform(Action::Configure)} />
            { missed_puzzles(&language, learner, on_action) }
            { list(own_material, on_action) }
            <h3>{ say!(language, "learn-mini-games") }</h3>
            <div class="games">
                for game in MiniGame::ALL {
                    <Button label={text::mini_game_name(&language, game)}
                        on_press={sends(on_action, Action::Show(SheetName::NewGame(Some(WayIn::MiniGame(game)))))} />
                }
            </div>
            { finished_homework(&language, homework, on_action) }
        </div>
    }
}

/// They wait for another day, and come back only when this button asks for them.
fn missed_puzzles(language: &Language, learner: &Learner, on_action: &Callback<Action>) -> Html {
    let exercises = learner.due_puzzles(time::moment().today);
    let (due, waiting) = (exercises.len(), learner.missed().count() - exercises.len());
    let set = Rc::new(ExerciseSet::new(say!(language, "puzzles-title"), exercises));
    html! {
        <>
            if due > 0 {
                <Button label={say!(language, "learn-missed", count = due)} icon={Icon::UNDO}
                    on_press={sends(on_action, Action::Sets(SetsAction::Solve(set)))} />
            }
            if waiting > 0 {
                <p class="remark">{ say!(language, "learn-missed-waiting", count = waiting) }</p>
            }
        </>
    }
}
