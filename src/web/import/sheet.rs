//! The form, the progress, and then the games to choose from.

use std::rc::Rc;

use yew::prelude::*;

use crate::game::GameId;
use crate::page::Action;
use crate::page::import::{
    FileContents, FileCursor, FileId, ImportAction, ImportSheet, ImportStage, ImportedGame,
    RefusedGame,
};
use crate::text::{self, Language, say};
use crate::web::hooks::{use_focus_rescue, use_language};
use crate::web::senders::sends;
use crate::web::sheets::file_button::FileButton;
use crate::web::sheets::form_draft::{FormDraft, use_form};
use crate::web::sheets::game_list::{GameButton, GameList, use_search};
use crate::web::widgets::{Button, TextArea, TextField, Weight};

pub fn import_sheet(
    language: &Language,
    ImportSheet { import, last_file, .. }: &ImportSheet,
    draft: &FormDraft<GameId, String>,
    open_game: GameId,
    on_action: &Callback<Action>,
) -> Html {
    let send = on_action.reform(Action::Import);
    let on_pick = send.reform(ImportAction::Pick);
    html! {
        <div class="stack">
            // Only hidden, so that its button has the focus again if the text is refused.
            <div hidden={import.is_reading() || !import.games.is_empty()}>
                <ImportForm draft={draft.clone()} {open_game} last_file={last_file.clone()} on_contents={send.reform(ImportAction::Read)}
                    on_paste={send.reform(ImportAction::Paste)} />
            </div>
            <ImportNews text={text::messages(language, &import.news())} is_fault={import.games.is_empty()} stage={std::mem::discriminant(&import.stage)} />
            if let Some((done, size)) = import.progress() {
                <progress aria-label={say!(language, "import-reading")} max={size.to_string()} value={done.to_string()} />
                <Button label={say!(language, "import-cancel")} on_press={sends(&send, ImportAction::Cancel)} />
            } else if import.has_list() {
                if let Some(count) = import.exercises() {
                    <Button label={say!(language, "import-as-set", count = count)}
                        weight={if import.is_mostly_games() { Weight::Plain } else { Weight::Primary }}
                        on_press={sends(&send, ImportAction::OpenAsSet)} />
                }
                if import.games.len() > 1 {
                    <Button label={say!(language, "import-keep-all")} on_press={sends(&send, ImportAction::KeepAll)} />
                }
                <ImportedList file={import.file} games={import.games.clone()} refusals={Rc::from(&import.refusals[..])} {on_pick} />
            } else if let [only] = &import.refusals[..] {
                { correction_button(language, only, &on_pick) }
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct NewsProps {
    text: AttrValue,
    is_fault: bool,
    /// With each stage a button goes, which may have had the focus.
    stage: std::mem::Discriminant<ImportStage>,
}

#[component]
fn ImportNews(NewsProps { text, is_fault, .. }: &NewsProps) -> Html {
    let node = use_node_ref();
    use_focus_rescue(&node);
    html! {
        <p ref={node} role="status" tabindex="-1" class={if *is_fault { "fault" } else { "remark" }}>
            { (!text.is_empty()).then(|| text.clone()) }
        </p>
    }
}

#[derive(PartialEq, Properties)]
struct FormProps {
    draft: FormDraft<GameId, String>,
    open_game: GameId,
    last_file: Option<Rc<[u8]>>,
    on_contents: Callback<FileContents>,
    on_paste: Callback<String>,
}

#[component]
fn ImportForm(
    FormProps { draft, open_game, last_file, on_contents, on_paste }: &FormProps,
) -> Html {
    let language = use_language();
    let text = use_form(draft, *open_game, String::new());
    let onsubmit = on_paste.reform({
        let text = text.clone();
        move |event: SubmitEvent| {
            event.prevent_default();
            text.to_string()
        }
    });
    html! {
        <form class="stack" {onsubmit}>
            <TextArea label={say!(language, "import-paste")} rows=6 is_code=true value={text.to_string()} on_input={text.setter()} />
            <div class="pairs">
                <FileButton label={say!(language, "import-choose-file")} {on_contents} />
                <Button label={say!(language, "import-open")} weight={Weight::Primary} />
            </div>
            if let Some(bytes) = last_file.clone() {
                <Button label={say!(language, "import-last-file")} on_press={sends(on_contents, Ok(bytes))} />
            }
            <p class="remark">{ say!(language, "import-drop-file") }</p>
        </form>
    }
}

#[derive(PartialEq, Properties)]
struct ImportedListProps {
    file: FileId,
    games: Rc<Vec<ImportedGame>>,
    refusals: Rc<[RefusedGame]>,
    on_pick: Callback<FileCursor>,
}

/// The refusals come first, where they cannot be overlooked.
#[component]
fn ImportedList(ImportedListProps { file, games, refusals, on_pick }: &ImportedListProps) -> Html {
    let language = use_language();
    let search = use_search(games, |game| Some(&game.summary));
    let refusals = if search.text.is_empty() { refusals.clone() } else { Rc::default() };
    let length = refusals.len() + search.found.len();
    let row = {
        let (games, on_pick, language) = (games.clone(), on_pick.clone(), language.clone());
        let file = *file;
        Callback::from(move |row: usize| match refusals.get(row) {
            Some(refusal) => html! {
                <div class="stack">
                    <p class="fault">{ text::message(&language, &refusal.message()) }</p>
                    { correction_button(&language, refusal, &on_pick) }
                </div>
            },
            None => {
                let index = search.found[row - refusals.len()];
                let on_open = sends(&on_pick, FileCursor { file, games: games.clone(), index });
                html! { <GameButton summary={games[index].summary.clone()} {on_open} /> }
            }
        })
    };
    html! {
        <>
            if !games.is_empty() {
                <TextField label={say!(language, "game-list-find")} value={search.text} on_input={search.on_input} />
            }
            <GameList {length} {row} />
        </>
    }
}

fn correction_button(
    language: &Language,
    refusal: &RefusedGame,
    on_pick: &Callback<FileCursor>,
) -> Html {
    html! {
        if let Some(part) = refusal.legal_part() {
            <Button label={say!(language, "import-legal-part")} on_press={sends(on_pick, part)} />
        }
    }
}
