//! Opens a pasted text or a file.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use gloo::timers::callback::Timeout;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::draft::{FormDraft, use_form};
use super::file_button::{FileButton, FileContents};
use super::game_list::{GameButton, GameList, use_search};
use crate::game::GameId;
use crate::page::{Action, FileCursor, FileId, Import, ImportStage, ImportedGame, RefusedGame};
use crate::text::{Language, say};
use crate::web::components::widgets::{Button, TextArea, TextField, Weight};
use crate::web::hooks::{use_focus_rescue, use_language};
use crate::web::platform::{last_file, time};
use crate::web::senders::sends;
use crate::web::shared_autosave::SharedAutosave;

/// How long to read before the browser gets a turn.
const SLICE: Duration = Duration::from_millis(25);

#[derive(PartialEq, Properties)]
pub struct Props {
    /// A file or text to read at once.
    pub contents: Option<FileContents>,
    /// Whatever is read opens as a set of problems.
    #[prop_or_default]
    pub wants_set: bool,
    pub draft: FormDraft<GameId, String>,
    pub open_game: GameId,
    pub autosave: SharedAutosave,
    pub on_action: Callback<Action>,
}

#[component]
pub fn ImportSheet(props: &Props) -> Html {
    let &Props { ref contents, wants_set, ref draft, open_game, ref autosave, ref on_action } =
        props;
    let language = use_language();
    let import = use_mut_ref(Import::default);
    let redraw = use_force_update();
    let replace = use_callback((), {
        let (import, redraw) = (import.clone(), redraw.clone());
        move |next: Import, ()| {
            import.replace(next);
            redraw.force_update();
        }
    });
    let unkept = use_mut_ref(|| None);
    let begin = replace.reform({
        let unkept = unkept.clone();
        move |contents: FileContents| {
            unkept.replace(contents.clone().ok());
            Import::begin(contents)
        }
    });
    use_effect_with(contents.clone(), {
        let begin = begin.clone();
        move |contents| contents.iter().for_each(|contents| begin.emit(contents.clone()))
    });
    use_effect({
        let (import, autosave, on_action) = (import.clone(), autosave.clone(), on_action.clone());
        move || {
            let timer = advance(&import, wants_set, &autosave, &on_action)
                .then(|| Timeout::new(0, move || redraw.force_update()));
            // Before its list is drawn, since choosing from that closes the sheet.
            let is_worth_keeping = import.borrow().has_list() && import.borrow().games.len() > 1;
            if let Some(bytes) = unkept.borrow_mut().take_if(|_| is_worth_keeping) {
                spawn_local(last_file::keep(bytes));
            }
            move || drop(timer)
        }
    });
    let news = use_node_ref();
    use_focus_rescue(&news);

    let on_open_as_set = Callback::from({
        let (import, on_action) = (import.clone(), on_action.clone());
        move |()| {
            let opening = import.borrow().open_as_set();
            opening.into_iter().for_each(|action| on_action.emit(action));
        }
    });

    let import = import.borrow();
    let is_busy = import.is_reading() || !import.games.is_empty();
    html! {
        <div class="stack">
            // Only hidden, so that its button has the focus again if the text is refused.
            <div hidden={is_busy}>
                <ImportForm draft={draft.clone()} {open_game} on_contents={begin} />
            </div>
            <p ref={news} role="status" tabindex="-1" class={if import.games.is_empty() { "fault" } else { "remark" }}>
                { import.news(&language) }
            </p>
            if let ImportStage::Reading { reader, size } = &import.stage {
                <progress aria-label={say!(language, "import-reading")} max={size.to_string()}
                    value={reader.bytes_read().to_string()} />
                <Button label={say!(language, "import-cancel")} on_press={replace.reform(|()| Import::cancelled())} />
            } else if import.has_list() {
                if let Some(count) = import.problems() {
                    <Button label={say!(language, "import-as-set", count = count)} weight={Weight::Primary} on_press={on_open_as_set} />
                }
                <ImportedList file={import.file()} games={import.games.clone()} refusals={Rc::from(&import.refusals[..])}
                    on_pick={on_action.reform(Action::OpenImported)} />
            } else if let [only] = &import.refusals[..] {
                { mend_button(&language, only, &on_action.reform(Action::OpenImported)) }
            }
        </div>
    }
}

/// Reads a slice, and opens what needs no choosing. Says whether there is something new to show.
fn advance(
    import: &RefCell<Import>,
    wants_set: bool,
    autosave: &SharedAutosave,
    on_action: &Callback<Action>,
) -> bool {
    let mut import = import.borrow_mut();
    let (was_reading, started) = (import.is_reading(), time::now());
    import.read_until(|| time::now().abs_diff(started) > SLICE);
    let as_set = wants_set.then(|| import.open_as_set()).flatten();
    let Some(opening) =
        as_set.or_else(|| import.obvious_action(&mut autosave.borrow_mut(), time::now()))
    else {
        return was_reading;
    };
    *import = Import::default();
    on_action.emit(opening);
    false
}

#[derive(PartialEq, Properties)]
struct FormProps {
    draft: FormDraft<GameId, String>,
    open_game: GameId,
    on_contents: Callback<FileContents>,
}

#[component]
fn ImportForm(FormProps { draft, open_game, on_contents }: &FormProps) -> Html {
    let language = use_language();
    let text = use_form(draft, *open_game, String::new());
    let onsubmit = on_contents.reform({
        let text = text.clone();
        move |event: SubmitEvent| {
            event.prevent_default();
            Ok(text.as_bytes().into())
        }
    });
    html! {
        <form class="stack" {onsubmit}>
            <TextArea label={say!(language, "import-paste")} rows=6 is_code=true value={text.to_string()} on_input={text.setter()} />
            <div class="pairs">
                <FileButton label={say!(language, "import-choose-file")} {on_contents} />
                <Button label={say!(language, "import-open")} weight={Weight::Primary} />
            </div>
            <LastFileButton {on_contents} />
            <p class="remark">{ say!(language, "import-drop-file") }</p>
        </form>
    }
}

#[derive(PartialEq, Properties)]
struct LastFileProps {
    on_contents: Callback<FileContents>,
}

/// It is there only if a file has been kept.
#[component]
fn LastFileButton(LastFileProps { on_contents }: &LastFileProps) -> Html {
    let language = use_language();
    let kept = use_state(|| None);
    use_effect_with((), {
        let kept = kept.clone();
        move |()| spawn_local(async move { kept.set(last_file::read().await) })
    });
    html! {
        if let Some(bytes) = Option::clone(&kept) {
            <Button label={say!(language, "import-last-file")} on_press={sends(on_contents, Ok(bytes))} />
        }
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
                    <p class="fault">{ refusal.text(&language) }</p>
                    { mend_button(&language, refusal, &on_pick) }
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

fn mend_button(language: &Language, refusal: &RefusedGame, on_pick: &Callback<FileCursor>) -> Html {
    html! {
        if let Some(part) = refusal.legal_part() {
            <Button label={say!(language, "import-legal-part")} on_press={sends(on_pick, part)} />
        }
    }
}
