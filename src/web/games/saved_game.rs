//! One row of "My games".

use yew::prelude::*;

use crate::page::games::{GamesAction, RowDeletion};
use crate::page::library::ListedGame;
use crate::record::RecordError;
use crate::text::{self, Language, say};
use crate::web::hooks::use_language;
use crate::web::platform::time;
use crate::web::senders::sends;
use crate::web::sheets::game_list::GameButton;
use crate::web::widgets::{Button, Icon, Weight};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub index: usize,
    pub entry: ListedGame,
    pub deletion: Option<RowDeletion>,
    pub is_open: bool,
    pub on_action: Callback<GamesAction>,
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
                weight={if is_saved { Weight::Quiet } else { Weight::Plain }} on_press={sends(&props.on_action, GamesAction::DeleteOrUndo(props.index))} />
        </>
    }
}

fn saved(language: &Language, Props { entry, is_open, on_action, .. }: &Props) -> Html {
    let ListedGame { key, written_at, summary, contrast } = entry.clone();
    match summary {
        Ok(summary) => {
            let remark = contrast.map(|contrast| text::contrast(language, &contrast));
            let on_open = sends(on_action, GamesAction::Open(key));
            html! { <GameButton {summary} {remark} when={time::local(written_at, language.locale())} {is_open} {on_open} /> }
        }
        // An unreadable record is offered as it is, so that nothing in it need be lost.
        Err(error) => {
            let reason = match error {
                RecordError::Damaged | RecordError::TooLarge => say!(language, "games-damaged"),
                RecordError::NewerVersion => say!(language, "games-newer"),
            };
            let on_press = sends(
                on_action,
                GamesAction::DownloadRecord(key, say!(language, "games-record-file")),
            );
            html! {
                <>
                    <p class="fault">{ reason }</p>
                    <Button label={say!(language, "games-download")} {on_press} />
                </>
            }
        }
    }
}
