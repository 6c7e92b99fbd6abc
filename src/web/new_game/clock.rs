//! The clock of a new game.

use yew::prelude::*;

use crate::page::new_game::{ClockChoice, ClockField, ClockForm, FormError};
use crate::record::time_control;
use crate::text::{Language, say};
use crate::web::hooks::use_language;
use crate::web::sheets::form_parts::FollowUp;
use crate::web::widgets::{TextField, choices};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub clock: ClockForm,
    pub fault: Option<FormError>,
    /// The game cannot do without one.
    pub is_needed: bool,
    pub on_change: Callback<ClockForm>,
}

#[component]
pub fn ClockFields(Props { clock, fault, is_needed, on_change }: &Props) -> Html {
    let language = use_language();
    let name = |choice| match choice {
        ClockChoice::Untimed => say!(language, "form-no-clock"),
        ClockChoice::Preset(control) => time_control::write(control),
        ClockChoice::Custom => say!(language, "form-custom-clock"),
    };
    let on_choose = on_change.reform({
        let clock = clock.clone();
        move |choice| clock.clone().with_choice(choice)
    });
    let mut offered = ClockChoice::ALL.to_vec();
    offered.retain(|&choice| !(*is_needed && choice == ClockChoice::Untimed));
    let on_input = |field| {
        let clock = clock.clone();
        on_change.reform(move |text| clock.clone().with_field(field, text))
    };
    html! {
        <>
            { choices(say!(language, "form-clock"), &offered, clock.choice, name, on_choose) }
            if clock.choice == ClockChoice::Custom {
                <FollowUp>
                    <div class="pairs">
                        for field in ClockField::ALL {
                            <TextField label={label(&language, field)} value={clock.field(field).to_owned()} is_number=true
                                is_wrong={*fault == Some(FormError::Clock(field))} on_input={on_input(field)} />
                        }
                    </div>
                </FollowUp>
            }
        </>
    }
}

fn label(language: &Language, field: ClockField) -> String {
    match field {
        ClockField::WhiteTime => say!(language, "form-white-minutes"),
        ClockField::BlackTime => say!(language, "form-black-minutes"),
        ClockField::Increment => say!(language, "form-increment"),
        ClockField::Delay => say!(language, "form-delay"),
        ClockField::PeriodMoves => say!(language, "form-period-moves"),
        ClockField::PeriodTime => say!(language, "form-period-minutes"),
    }
}

pub fn complaint(language: &Language, field: ClockField) -> String {
    let label = label(language, field);
    match field {
        ClockField::WhiteTime | ClockField::BlackTime | ClockField::PeriodTime => {
            say!(language, "form-needs-minutes", field = label)
        }
        ClockField::Increment | ClockField::Delay => {
            say!(language, "form-needs-seconds", field = label)
        }
        ClockField::PeriodMoves => say!(language, "form-needs-moves", field = label),
    }
}
