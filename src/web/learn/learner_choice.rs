//! Who is learning: one of the names that this browser knows, or a new one.

use yew::prelude::*;

use crate::page::learn::{LearnAction, Learning};
use crate::text::say;
use crate::web::hooks::use_language;
use crate::web::player::PlayerPicker;
use crate::web::senders::sends;
use crate::web::widgets::{Button, Checkbox, Icon, Weight};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub learning: Learning,
    pub on_action: Callback<LearnAction>,
}

#[component]
pub fn LearnerChoice(Props { learning, on_action }: &Props) -> Html {
    let Learning { learner, homework, names, removed, .. } = learning;
    let language = use_language();
    let has_nameless_stars =
        learner.name.is_empty() && (learner.has_begun() || !homework.is_empty());
    let takes_stars = use_state(|| false);
    let on_pick = on_action.reform({
        let (takes_stars, names_guest) = (takes_stars.clone(), has_nameless_stars && *takes_stars);
        move |name| {
            takes_stars.set(false);
            if names_guest { LearnAction::NameGuest(name) } else { LearnAction::Choose(name) }
        }
    });
    html! {
        <div class="stack" tabindex="-1" autofocus=true>
            if has_nameless_stars {
                <Checkbox label={say!(language, "player-name-guest")} is_checked={*takes_stars}
                    on_toggle={sends(&takes_stars.setter().to_callback(), !*takes_stars)} />
            }
            <PlayerPicker legend={say!(language, "learner-who")} {names} chosen={learner.name.clone()} {on_pick} />
            if learner.has_begun() {
                <Button label={say!(language, "player-hand-over")} icon={Icon::CODE} on_press={sends(on_action, LearnAction::HandOver)} />
            }
            if removed.is_some() {
                <p class="remark" role="status">{ language.sentences([say!(language, "learner-removed"), say!(language, "bin-hint")]) }</p>
                <Button label={say!(language, "learner-bring-back")} on_press={sends(on_action, LearnAction::UndoRemoval)} />
            }
            if learner.has_begun() || !learner.name.is_empty() {
                <Button label={say!(language, "learner-forget")} weight={Weight::Quiet} on_press={sends(on_action, LearnAction::Remove)} />
            }
        </div>
    }
}
