//! Between two games of a fair match: the whole ladder, to look at or to set by hand.

use yew::prelude::*;

use super::{LadderChoice, PairRecord};
use crate::game::{Handicap, Plain};
use crate::page::pair::{PairAction, Pairs};
use crate::page::{Action, Page};
use crate::rules::ByColor;
use crate::text::say;
use crate::web::hooks::use_language;
use crate::web::sheets::form_parts::FormFooter;

pub fn step_sheet(page: &Page, on_action: &Callback<Action>) -> Html {
    let game = page.table.game();
    html! {
        <StepForm next={page.rematch_handicap().unwrap_or_default()} names={game.details.names.clone()}
            pairs={page.pairs.clone()} {on_action} />
    }
}

#[derive(PartialEq, Properties)]
struct Props {
    next: Handicap,
    names: ByColor<Plain>,
    pairs: Pairs,
    on_action: Callback<Action>,
}

#[component]
fn StepForm(Props { next, names, pairs, on_action }: &Props) -> Html {
    let language = use_language();
    let by_hand = use_state(|| None);
    let handicap = by_hand.unwrap_or(*next);
    let onsubmit = on_action.reform(move |event: SubmitEvent| {
        event.prevent_default();
        Action::Pair(PairAction::RematchAt(handicap))
    });
    html! {
        <form class="stack" tabindex="-1" autofocus=true {onsubmit}>
            <p class="remark">{ say!(language, "ladder-explained") }</p>
            <LadderChoice {handicap} names={names.clone()} pair={pairs.of(names)}
                on_change={by_hand.setter().to_callback().reform(Some)} />
            <PairRecord names={names.clone()} pairs={pairs.clone()} {on_action} />
            <FormFooter label={say!(language, "card-rematch")} fault={None::<String>} />
        </form>
    }
}
