//! One row of "My games".

use yew::prelude::*;

use super::game_list::GameButton;
use crate::page::{BinKey, ListedGame};
use crate::record::RecordError;
use crate::text::{Language, say};
use crate::web::components::widgets::{Button, Icon, Weight};
use crate::web::hooks::use_language;
use crate::web::platform::{files, time};
use crate::web::shared_autosave::with_autosave;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub entry: ListedGame,
    pub deletion: Option<RowDeletion>,
    pub is_open: bool,
    pub on_open: Callback<()>,
    pub on_delete_or_undo: Callback<()>,
}

#[derive(Clone, PartialEq)]
pub struct RowDeletion {
    pub key: BinKey,
    /// Undo has been tried, and the bin no longer had the game.
    pub is_gone: bool,
}

/// A deleted game keeps its row, so nothing moves up under the finger and each has its own Undo.
#[component]
pub fn SavedGameRow(props: &Props) -> Html {
    let (language, is_saved) = (use_language(), props.deletion.is_none());
    let label = match &props.entry.summary {
        _ if !is_saved => say!(language, "games-undo"),
        Ok(summary) => say!(language, "games-delete", players = summary.players(&language)),
        Err(_) => say!(language, "games-delete-unreadable"),
    };
    let contents = match &props.deletion {
        None => saved(&language, props),
        Some(RowDeletion { is_gone: false, .. }) => {
            html! { <p class="remark" role="status">{ say!(language, "games-deleted") }</p> }
        }
        Some(_) => html! { <p class="fault" role="status">{ say!(language, "bin-gone") }</p> },
    };
    html! {
        <>
            { contents }
            // One button for both, so that it keeps the focus.
            <Button {label} picture={is_saved.then(|| Icon::ERASE.draw())}
                weight={if is_saved { Weight::Quiet } else { Weight::Plain }} on_press={&props.on_delete_or_undo} />
        </>
    }
}

fn saved(language: &Language, Props { entry, is_open, on_open, .. }: &Props) -> Html {
    let ListedGame { key, written_at, summary, contrast } = entry.clone();
    match summary {
        Ok(summary) => {
            let remark = contrast.map(|contrast| contrast.text(language));
            html! { <GameButton {summary} {remark} when={time::local(written_at, language.locale())} {is_open} {on_open} /> }
        }
        // An unreadable record is offered as it is, so that nothing in it need be lost.
        Err(error) => {
            let reason = match error {
                RecordError::Damaged | RecordError::TooLarge => say!(language, "games-damaged"),
                RecordError::NewerVersion => say!(language, "games-newer"),
            };
            let file_name = say!(language, "games-record-file");
            let on_press = move |()| {
                let record = with_autosave(|autosave| autosave.saved_games.text(&key));
                files::download(&file_name, "txt", &record.unwrap_or_default());
            };
            html! {
                <>
                    <p class="fault">{ reason }</p>
                    <Button label={say!(language, "games-download")} {on_press} />
                </>
            }
        }
    }
}
