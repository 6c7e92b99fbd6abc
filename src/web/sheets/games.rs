//! "My games": everything saved in this browser, the latest first.

use yew::prelude::*;

use super::game_list::{GameButton, GameList};
use crate::page::{Choice, Entry, Shelf};
use crate::text::labels::{sheets as label, table};
use crate::text::page;
use crate::web::components::widgets::{Button, Icon, Weight};
use crate::web::platform::files;
use crate::web::platform::storage::Area;
use crate::web::senders::sends;

const SHELF: Shelf<Area> = Shelf(Area::Lasting);

#[derive(PartialEq, Properties)]
pub struct Props {
    pub on_choice: Callback<Choice>,
}

#[component]
pub fn Games(Props { on_choice }: &Props) -> Html {
    let entries = use_memo((), |()| SHELF.entries());
    let row = {
        let (entries, on_choice) = (entries.clone(), on_choice.clone());
        Callback::from(
            move |index: usize| html! { <Row entry={entries[index].clone()} on_choice={&on_choice} /> },
        )
    };
    let export_all =
        Callback::from(|()| files::download(label::ALL_GAMES_FILE, "pgn", &SHELF.pgn()));
    html! {
        <div class="stack">
            if entries.is_empty() {
                <p class="remark">{ label::NO_SAVED_GAMES }</p>
            } else {
                <GameList length={entries.len()} {row} />
                <Button label={label::EXPORT_ALL} icon={Icon::IMPORT} on_press={export_all} />
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct RowProps {
    entry: Entry,
    on_choice: Callback<Choice>,
}

#[derive(Clone, PartialEq)]
enum Standing {
    Kept,
    /// With the record that Undo puts back.
    Deleted(String),
    NoRoom(String),
}

/// A deleted game keeps its row, so nothing moves up under the finger and each has its own Undo.
#[component]
fn Row(RowProps { entry, on_choice }: &RowProps) -> Html {
    let standing = use_state(|| Standing::Kept);
    let delete_or_undo = {
        let (standing, key, on_choice) = (standing.clone(), entry.key.clone(), on_choice.clone());
        Callback::from(move |()| match &*standing {
            Standing::Kept => {
                standing.set(Standing::Deleted(SHELF.text(&key).unwrap_or_default()));
                SHELF.remove(&key);
                on_choice.emit(Choice::Deleted(key.clone()));
            }
            Standing::Deleted(text) | Standing::NoRoom(text) => {
                standing.set(
                    SHELF
                        .write(&key, text)
                        .map_or(Standing::NoRoom(text.clone()), |()| Standing::Kept),
                );
            }
        })
    };
    // An unreadable record is offered as it is, so that nothing in it need be lost.
    let key = entry.key.clone();
    let rescue = Callback::from(move |()| {
        files::download(label::RECORD_FILE, "txt", &SHELF.text(&key).unwrap_or_default())
    });

    let contents = match (&*standing, &entry.summary) {
        (Standing::Deleted(_), _) => {
            html! { <p class="remark" role="status">{ label::DELETED }</p> }
        }
        (Standing::NoRoom(_), _) => {
            html! { <p class="fault" role="status">{ table::NOT_SAVING }</p> }
        }
        (Standing::Kept, Ok(summary)) => html! {
            <GameButton summary={summary.clone()} on_open={sends(on_choice, Choice::OpenSaved(entry.key.clone()))} />
        },
        (Standing::Kept, Err(error)) => html! {
            <>
                <p class="fault">{ page::unreadable_record(*error) }</p>
                <Button label={label::DOWNLOAD} on_press={rescue} />
            </>
        },
    };
    let name = entry.summary.as_ref().map_or(label::UNREADABLE_GAME, |summary| &summary.players);
    let is_kept = *standing == Standing::Kept;
    html! {
        <>
            { contents }
            // One button for both, so that it keeps the focus.
            <Button label={if is_kept { label::delete(name) } else { label::UNDO.to_owned() }}
                picture={is_kept.then(|| Icon::ERASE.draw())}
                weight={if is_kept { Weight::Quiet } else { Weight::Plain }}
                on_press={delete_or_undo} />
        </>
    }
}
