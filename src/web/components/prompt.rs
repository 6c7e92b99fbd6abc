//! The strip above the move list: the result, an offer, a claim, or the way back to the game.

use yew::prelude::*;

use super::markup::{element, spoken, words};
use super::widgets::{button, sends};
use crate::notation::san;
use crate::play::{Command, Table};
use crate::text::page;
use crate::web::action::{Action, Dispatch, Step};

pub fn prompt(table: &Table, is_not_saving: bool, dispatch: &Dispatch) -> Html {
    let warning = is_not_saving.then(|| spoken("alert", "warning", page::NOT_SAVING));
    element(
        "div",
        "prompts",
        vec![warning.unwrap_or_default(), strip(table, dispatch).unwrap_or_default()],
    )
}

fn strip(table: &Table, dispatch: &Dispatch) -> Option<Html> {
    let game = table.game();
    let choice = |class, label: &str, action: Action| button(class, label, sends(dispatch, action));
    let (headline, detail, mut buttons) = if table.is_looking_back() {
        (
            page::LOOKING_BACK.to_owned(),
            "",
            vec![choice("primary", "Back to the game", Action::Step(Step::Last))],
        )
    } else if let Some(outcome) = game.outcome() {
        let (who, how) = page::result_headline(game, outcome);
        (who, how, vec![choice("primary", "Rematch", Command::Rematch.into())])
    } else if let Some(by) = game.offer() {
        let accept = choice("primary", "Accept", Command::AcceptDraw.into());
        let decline = choice("", "Decline", Command::DeclineDraw.into());
        (page::offer_headline(by), "", vec![accept, decline])
    } else {
        let declared =
            game.available_claim()?.declared.map(|legal| san::write(game.position(), legal));
        let label =
            declared.as_ref().map_or("Claim draw".to_owned(), |san| format!("Claim with {san}"));
        let claim = choice("primary", &label, Command::Claim(declared).into());
        (page::CLAIM_OPEN.to_owned(), "", vec![claim])
    };
    buttons.insert(
        0,
        element("p", "", vec![words("strong", "", &headline), format!(" {detail}").into()]),
    );
    Some(element("div", "prompt", buttons))
}
