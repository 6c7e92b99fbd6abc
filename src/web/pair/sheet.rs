//! Between two games of a fair match: the whole ladder, to look at or to set by hand.

use yew::prelude::*;

use super::{LadderChoice, PairRecord};
use crate::game::{Handicap, Plain, TimeControl};
use crate::page::pair::{PairAction, Pairs};
use crate::page::{Action, Page};
use crate::play::Command;
use crate::rules::ByColor;
use crate::text::{self, say};
use crate::web::hooks::use_language;
use crate::web::sheets::form_parts::FormFooter;

pub fn step_sheet(page: &Page, on_action: &Callback<Action>) -> Html {
    let game = page.table.game();
    html! {
        <StepForm handicap={page.rematch_handicap().unwrap_or_default()} names={game.details.names.clone()}
            chosen_control={game.chosen_control()} pairs={page.pairs.clone()} {on_action} />
    }
}

#[derive(PartialEq, Properties)]
struct Props {
    handicap: Handicap,
    names: ByColor<Plain>,
    chosen_control: Option<TimeControl>,
    pairs: Pairs,
    on_action: Callback<Action>,
}

#[component]
fn StepForm(Props { handicap, names, chosen_control, pairs, on_action }: &Props) -> Html {
    let language = use_language();
    let time_given = text::time_given(&language, *handicap, handicap.control(*chosen_control));
    let players = names.clone();
    let on_change = on_action
        .reform(move |handicap| Action::Pair(PairAction::SetStep(players.clone(), handicap)));
    let onsubmit = on_action.reform(|event: SubmitEvent| {
        event.prevent_default();
        Action::from(Command::Rematch)
    });
    html! {
        <form class="stack" tabindex="-1" autofocus=true {onsubmit}>
            <p class="remark">{ say!(language, "ladder-explained") }</p>
            <LadderChoice handicap={*handicap} names={names.clone()} pair={pairs.of(names)} {time_given} {on_change} />
            <PairRecord names={names.clone()} pairs={pairs.clone()} {on_action} />
            <FormFooter label={say!(language, "card-rematch")} fault={None::<String>} />
        </form>
    }
}
