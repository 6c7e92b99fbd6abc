//! Whose homework it is, and while there is something left to solve, the button that leads there.

use std::rc::Rc;

use yew::prelude::*;

use crate::game::Plain;
use crate::learn::homework::Homework;
use crate::page::homework::HomeworkAction;
use crate::text::say;
use crate::web::hooks::use_language;
use crate::web::player::PlayerPicker;
use crate::web::senders::sends;
use crate::web::widgets::{Button, Checkbox, Icon, Weight};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub legend: String,
    pub homework: Rc<Homework>,
    pub names: Rc<[Plain]>,
    /// Whoever is at the screen has most likely given the answers so far.
    pub is_with_solver: bool,
    pub on_action: Callback<HomeworkAction>,
}

#[component]
pub fn WhoSolves(Props { legend, homework, names, is_with_solver, on_action }: &Props) -> Html {
    let (language, typed) = (use_language(), use_state(Plain::default));
    // Whoever picks a name beside these answers may have given them, or be a sibling.
    let (ticked, is_guest) = (use_state(|| None), homework.pupil.is_empty());
    use_effect_with(homework.pupil.clone(), {
        let ticked = ticked.setter();
        move |_| ticked.set(None)
    });
    let is_same_person = ticked.unwrap_or(is_guest && *is_with_solver);
    let offer = match is_guest {
        true => homework.has_begun().then(|| say!(language, "homework-take-over")),
        false => homework.is_done().then(|| say!(language, "homework-rename")),
    };
    let claims = offer.is_some() && is_same_person;
    let on_pick =
        on_action.reform(if claims { HomeworkAction::Claim } else { HomeworkAction::Choose });
    // A name that is typed counts, even if Add has not been pressed.
    let start = {
        let (typed, on_pick, on_action) = (typed.clone(), on_pick.clone(), on_action.clone());
        let set = homework.set.id();
        move |()| {
            if !typed.name_key().is_guests() {
                on_pick.emit(Plain::clone(&typed));
            }
            on_action.emit(HomeworkAction::GoOn(set, 0));
        }
    };
    let label = match homework.has_begun() {
        true => say!(language, "homework-go-on"),
        false => say!(language, "form-start"),
    };
    html! {
        <div class="stack">
            <PlayerPicker legend={legend.clone()} {names} chosen={homework.pupil.clone()} {on_pick}
                on_type={typed.setter().to_callback()} />
            if let Some(label) = offer {
                <Checkbox {label} is_checked={is_same_person}
                    on_toggle={sends(&ticked.setter().to_callback(), Some(!is_same_person))} />
            }
            if !homework.is_done() {
                <div class="start"><Button {label} icon={Icon::RESUME} weight={Weight::Primary} on_press={start} /></div>
                <p class="remark news">{ say!(language, "homework-stays") }</p>
            }
        </div>
    }
}
