//! Setting up a position. It takes the place of the whole table, on a board of its own.

use std::rc::Rc;

use yew::prelude::*;

use super::editor_panel::EditorPanel;
use crate::page::{Choice, Editing, Gesture, Settings};
use crate::play::Edit;
use crate::rules::Color;
use crate::text::labels::sheets as label;
use crate::web::components::{Board, MessagePanel};
use crate::web::hooks::on_window;
use crate::web::platform::dom;
use crate::web::senders::sends;

impl Reducible for Editing {
    type Action = Edit;

    fn reduce(self: Rc<Editing>, edit: Edit) -> Rc<Editing> {
        Rc::new(self.after(edit))
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub fen: Rc<str>,
    pub settings: Settings,
    pub on_choice: Callback<Choice>,
}

#[component]
pub fn EditorTable(Props { fen, settings, on_choice }: &Props) -> Html {
    let editing = use_reducer(|| Editing::new(fen, dom::hand()));
    let on_edit = use_memo((), |()| editing.dispatcher().to_callback());
    use_effect_with(on_edit.clone(), |on_edit| {
        let on_edit = on_edit.clone();
        let escape = on_window("keydown", move |event: &KeyboardEvent| {
            if event.key() == "Escape" {
                on_edit.emit(Edit::PutBack);
            }
        });
        move || drop(escape)
    });
    let on_play = match editing.choice() {
        Some(choice) => sends(on_choice, choice),
        // Any edit says again why the position cannot be played.
        None => sends(&on_edit, Edit::PutBack),
    };
    html! {
        <div class="room">
            <main class="table editing" data-scheme={settings.scheme.code()}>
                <h1 class="unseen">{ label::SET_UP }</h1>
                <Board view={editing.editor.board_view()} bottom={if settings.flipped { Color::Black } else { Color::White }}
                    on_gesture={on_edit.reform(Gesture::edit)} />
                <MessagePanel message={editing.message.clone()} />
                <EditorPanel editor={editing.editor} on_edit={&*on_edit} {on_play}
                    on_cancel={sends(on_choice, Choice::StopEditing)} />
            </main>
        </div>
    }
}
