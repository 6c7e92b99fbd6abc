//! The field for typed moves and commands. Its text stays here until Enter.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::widgets::{State, button, icon, picture_button, sends};
use crate::web::action::{Action, Dialog, Dispatch};

#[derive(PartialEq, Properties)]
pub struct Props {
    /// How many entries have been accepted. A refused one stays in the field, selected.
    pub accepted: u32,
    pub dispatch: Dispatch,
}

pub struct MoveEntry {
    field: NodeRef,
}

impl Component for MoveEntry {
    type Message = ();
    type Properties = Props;

    fn create(_: &Context<MoveEntry>) -> MoveEntry {
        MoveEntry { field: NodeRef::default() }
    }

    fn changed(&mut self, _: &Context<MoveEntry>, _: &Props) -> bool {
        self.field.cast::<HtmlInputElement>().into_iter().for_each(|field| field.set_value(""));
        false
    }

    fn view(&self, context: &Context<MoveEntry>) -> Html {
        let dispatch = &context.props().dispatch;
        let (field, send) = (self.field.clone(), dispatch.clone());
        let onsubmit = move |event: SubmitEvent| {
            event.prevent_default();
            if let Some(field) =
                field.cast::<HtmlInputElement>().filter(|field| !field.value().trim().is_empty())
            {
                field.select();
                send.emit(Action::Typed(field.value()));
            }
        };
        html! {
            <form class="entry" {onsubmit}>
                <input ref={self.field.clone()} type="text" aria-label="Move" placeholder="Move, or help"
                    autocomplete="off" autocapitalize="off" autocorrect="off" spellcheck="false" enterkeyhint="go" />
                { button("", "New game", sends(dispatch, Dialog::NewGame.into())) }
                { picture_button("Menu".to_owned(), icon("menu"), State::Ready, sends(dispatch, Dialog::Menu.into())) }
            </form>
        }
    }
}
