//! A native modal dialog. It is open for as long as it is on the page.

use web_sys::{HtmlDialogElement, HtmlElement};
use yew::prelude::*;

use crate::web::action::{Action, Dispatch};
use crate::web::components::widgets::{State, icon, picture_button, sends};
use crate::web::platform::dom;

#[derive(Properties)]
pub struct Props {
    pub title: &'static str,
    pub body: Html,
    /// A question to the player to move stands over the board, and faces that player.
    pub is_question: bool,
    pub on_close: Action,
    pub dispatch: Dispatch,
}

/// Comparing two trees of markup costs more, in time and in code, than drawing the new one.
impl PartialEq for Props {
    fn eq(&self, _: &Props) -> bool {
        false
    }
}

pub struct Modal {
    dialog: NodeRef,
    opener: Option<HtmlElement>,
    title_shown: &'static str,
}

impl Component for Modal {
    type Message = ();
    type Properties = Props;

    fn create(_: &Context<Modal>) -> Modal {
        Modal { dialog: NodeRef::default(), opener: dom::focused(), title_shown: "" }
    }

    fn view(&self, context: &Context<Modal>) -> Html {
        let Props { title, body, is_question, on_close, dispatch } = context.props();
        let close = sends(dispatch, on_close.clone());
        let oncancel = {
            let action = on_close.clone();
            dispatch.reform(move |_: Event| action.clone())
        };
        // A press on the backdrop reaches the dialog element itself.
        let onmousedown = {
            let close = close.clone();
            move |event: MouseEvent| {
                if dom::target(&event, ".sheet").is_none() {
                    event.prevent_default();
                    close.emit(event);
                }
            }
        };
        html! {
            <dialog ref={self.dialog.clone()} ~className={if *is_question { "question" } else { "" }}
                aria-labelledby="dialog-title" {oncancel} {onmousedown}>
                <div class="sheet">
                    <h2 id="dialog-title">{ *title }</h2>
                    <div key={*title} class="body">{ body.clone() }</div>
                    { picture_button(if *is_question { "Cancel" } else { "Close" }, icon("close"), State::Ready, close) }
                </div>
            </dialog>
        }
    }

    fn rendered(&mut self, context: &Context<Modal>, _: bool) {
        // Opening it anew for new contents makes the browser focus their first control.
        let title = context.props().title;
        if let Some(dialog) = self.dialog.cast::<HtmlDialogElement>()
            && std::mem::replace(&mut self.title_shown, title) != title
        {
            dialog.close();
            _ = dialog.show_modal();
        }
    }

    fn destroy(&mut self, _: &Context<Modal>) {
        self.dialog.cast::<HtmlDialogElement>().into_iter().for_each(|dialog| dialog.close());
        dom::focus(self.opener.take());
    }
}
