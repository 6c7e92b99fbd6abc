//! The switch for hints and the guard.

use yew::prelude::*;

use crate::learn::Standings;
use crate::page::new_game::{NewGameForm, Opponent};
use crate::rules::{ByColor, Color};
use crate::text::{Language, say};
use crate::web::sheets::form_draft::FormHandle;
use crate::web::sheets::form_parts::FollowUp;
use crate::web::widgets::{Checkbox, choices};

const BOTH: ByColor<bool> = ByColor::new(true, true);
const HELPED: [ByColor<bool>; 3] = [BOTH, ByColor::new(true, false), ByColor::new(false, true)];

/// Two people who switch it on are asked whom it is for.
pub fn help(language: &Language, form: &FormHandle<NewGameForm>, standings: &Standings) -> Html {
    let is_on = form.helped(standings) != ByColor::default();
    let on_toggle = form.edit(move |form, ()| match form.opponent {
        Opponent::Computer => form.computer.help = Some(!is_on),
        Opponent::Here | Opponent::Friend | Opponent::WoodenBoard => {
            form.guarded = ByColor::new(!is_on, !is_on)
        }
    });
    let name = |guarded: ByColor<bool>| match Color::ALL.into_iter().find(|&side| !guarded[!side]) {
        Some(side) => say!(language, "form-help-one", side = side),
        None => say!(language, "form-help-both"),
    };
    let on_choose = form.edit(|form, guarded| form.guarded = guarded);
    html! {
        <>
            <Checkbox label={say!(language, "form-help")} is_checked={is_on} {on_toggle} />
            if is_on && form.opponent != Opponent::Computer {
                <FollowUp>
                    { choices(say!(language, "form-help-for"), &HELPED, form.guarded, name, on_choose) }
                </FollowUp>
            }
        </>
    }
}
