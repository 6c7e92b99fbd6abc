//! The form for a game's names, event, date and result.

use std::sync::Arc;

use yew::prelude::*;

use crate::game::{Game, GameId, GameResult, Plain};
use crate::page::Action;
use crate::page::study::{BadDate, DetailsForm};
use crate::page::table::TableAction;
use crate::record::pgn::result_token;
use crate::rules::Color;
use crate::text::say;
use crate::web::hooks::use_language;
use crate::web::player::NameField;
use crate::web::sheets::form_draft::{FormDraft, use_form};
use crate::web::sheets::form_parts::FormFooter;
use crate::web::widgets::{TextField, choices};

const RESULTS: [Option<GameResult>; 4] = [
    None,
    Some(GameResult::Win(Color::White)),
    Some(GameResult::Draw),
    Some(GameResult::Win(Color::Black)),
];

#[derive(PartialEq, Properties)]
pub struct Props {
    pub game: Arc<Game>,
    pub draft: FormDraft<(GameId, DetailsForm), DetailsForm>,
    pub on_action: Callback<Action>,
}

#[component]
pub fn DetailsSheet(Props { game, draft, on_action }: &Props) -> Html {
    let language = use_language();
    let opened = DetailsForm::clone(&use_memo((), |()| DetailsForm::of(game)));
    let form = use_form(draft, (game.details.id, opened.clone()), opened.clone());
    let was_refused = use_state(|| false);
    let is_wrong = *was_refused && form.revisions(&opened).is_err();
    let onsubmit = {
        let (form, on_action) = (form.clone(), on_action.clone());
        move |event: SubmitEvent| {
            event.prevent_default();
            match form.revisions(&opened) {
                Ok(revisions) => {
                    let actions = revisions.into_iter().map(TableAction::Revise).map(Action::Table);
                    actions.chain([Action::CloseSheet]).for_each(|action| on_action.emit(action));
                }
                Err(BadDate) => was_refused.set(true),
            }
        }
    };
    let result_name = |result: Option<GameResult>| match result {
        Some(_) => result_token(result).to_owned(),
        None => say!(language, "details-unfinished"),
    };
    let on_result = form.edit(|form, result| form.result = result);
    html! {
        <form class="stack" tabindex="-1" autofocus=true {onsubmit}>
            <div class="pairs">
                for color in Color::ALL {
                    <NameField label={say!(language, "sheet-side", side = color)} value={form.names[color].clone()}
                        on_input={form.edit(move |form, name| form.names[color] = name)}
                        opponent={Plain::new(&form.names[!color])}
                        on_swap={form.edit(|form, ()| form.names = form.names.clone().swapped())} />
                }
                <TextField label={say!(language, "details-event")} value={form.event.clone()}
                    on_input={form.edit(|form, event| form.event = event)} />
                <TextField label={say!(language, "details-date")} value={form.date.clone()} {is_wrong}
                    on_input={form.edit(|form, date| form.date = date)} />
            </div>
            { choices(say!(language, "details-result"), &RESULTS, form.result, result_name, on_result) }
            <FormFooter label={say!(language, "details-save")} fault={is_wrong.then(|| say!(language, "bad-date"))} />
        </form>
    }
}
