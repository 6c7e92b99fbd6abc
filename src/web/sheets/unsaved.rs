//! Asks before a game that could not be saved is left.

use yew::prelude::*;

use crate::page::{Choice, Export};
use crate::text::labels::sheets as label;
use crate::web::components::widgets::{Button, Weight};
use crate::web::senders::sends;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub on_choice: Callback<Choice>,
}

#[component]
pub fn Unsaved(Props { on_choice }: &Props) -> Html {
    html! {
        <div class="stack">
            <p role="alert">{ label::UNSAVED_WARNING }</p>
            <Button label={label::STAY} weight={Weight::Primary} on_press={sends(on_choice, Choice::Close)} />
            <div class="pairs">
                <Button label={label::DOWNLOAD_PGN} on_press={sends(on_choice, Choice::Export(Export::DownloadPgn))} />
                <Button label={label::LEAVE} on_press={sends(on_choice, Choice::LeaveUnsaved)} />
            </div>
        </div>
    }
}
