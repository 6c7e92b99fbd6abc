//! "My games": everything saved in this browser, the latest first.

use std::collections::{BTreeSet, HashMap};
use std::rc::Rc;

use yew::prelude::*;

use super::file_button::{FileButton, FileContents};
use super::game_list::{GameList, use_search, without_accents};
use super::removed::RemovedList;
use super::saved_game::{RowDeletion, SavedGameRow};

use crate::page::{
    Action, BinKey, BroughtBack, FileError, ListedGame, PuzzleAction, RecordKey, RemovedEntry,
    Restored, TeachNotice,
};
use crate::text::{Language, say};
use crate::web::components::widgets::{Button, Icon, TextField};
use crate::web::hooks::use_language;
use crate::web::keeping::KeepingGuide;
use crate::web::platform::{files, time};
use crate::web::senders::sends;
use crate::web::shared_autosave::{SharedAutosave, storage_state, with_autosave};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub autosave: SharedAutosave,
    pub open_key: Option<RecordKey>,
    /// A backup to restore at once.
    pub backup: Option<Rc<[u8]>>,
    pub on_action: Callback<Action>,
}

/// The deletions are kept here and not in the rows, which come and go as the player searches.
#[derive(Clone, PartialEq)]
struct GameRows {
    entries: Rc<Vec<ListedGame>>,
    deletions: HashMap<usize, RowDeletion>,
    removed: Vec<RemovedEntry>,
    brought_back: Option<Option<BroughtBack>>,
}

#[component]
pub fn GamesSheet(Props { autosave, open_key, backup, on_action }: &Props) -> Html {
    let language = use_language();
    let rows = use_state(GameRows::read);
    let search = use_search(&rows.entries, |entry| entry.summary.as_ref().ok());
    let restoring = use_state(|| None);
    let restore = use_callback((autosave.clone(), on_action.clone()), {
        let (rows, restoring) = (rows.setter(), restoring.setter());
        move |contents: FileContents, (autosave, on_action)| {
            restoring.set(Some(contents.map(|bytes| {
                let (restored, update) = autosave.borrow_mut().restore(&bytes, time::now());
                update
                    .into_iter()
                    .chain([storage_state()])
                    .for_each(|action| on_action.emit(action));
                restored
            })));
            rows.set(GameRows::read());
        }
    });
    use_effect_with((backup.clone(), restore.clone()), |(backup, restore)| {
        backup.iter().for_each(|bytes| restore.emit(Ok(bytes.clone())));
    });

    let on_open = on_action.filter_reform({
        let autosave = autosave.clone();
        move |key: RecordKey| autosave.borrow_mut().open(&key)
    });
    let on_delete_or_undo = Callback::from({
        let (rows, autosave, on_action) = (rows.clone(), autosave.clone(), on_action.clone());
        move |index| rows.set(GameRows::clone(&rows).delete_or_undo(index, &autosave, &on_action))
    });
    let on_bring_back = Callback::from({
        let (rows, on_action) = (rows.setter(), on_action.clone());
        move |key| {
            let brought_back = Some(bring_back(key, &on_action));
            rows.set(GameRows { brought_back, ..GameRows::read() });
        }
    });
    // An Undo stays in view, whatever is searched for.
    let found: BTreeSet<usize> =
        search.found.iter().chain(rows.deletions.keys()).copied().collect();
    let length = found.len();
    let row = {
        let (rows, found, open_key) =
            (GameRows::clone(&rows), Vec::from_iter(found), open_key.clone());
        Callback::from(move |row: usize| {
            let (index, on_open) = (found[row], on_open.clone());
            let entry = rows.entries[index].clone();
            let (key, is_open) = (entry.key.clone(), open_key.as_ref() == Some(&entry.key));
            html! {
                <SavedGameRow {entry} deletion={rows.deletions.get(&index).cloned()} {is_open}
                    on_open={move |()| _ = on_open.emit(key.clone())} on_delete_or_undo={sends(&on_delete_or_undo, index)} />
            }
        })
    };
    let has_nothing = rows.entries.is_empty()
        && with_autosave(|autosave| {
            autosave.own_set().record().is_none() && autosave.learners().records().next().is_none()
        });
    let back_up = {
        let (file_name, autosave) = (say!(language, "games-backup-file"), autosave.clone());
        move |()| files::download(&file_name, "pgn", &autosave.borrow_mut().backup(time::now()))
    };
    let practise = on_action.reform(|()| {
        Action::Puzzles(PuzzleAction::Open(with_autosave(|autosave| {
            autosave.saved_games.puzzle_sources(without_accents)
        })))
    });
    html! {
        <div class="stack" tabindex="-1" autofocus=true>
            <div class="pairs">
                <Button label={say!(language, "games-back-up")} is_idle={has_nothing} on_press={back_up} />
                <FileButton label={say!(language, "games-restore")} on_contents={restore} />
            </div>
            <p role="status">{ restoring.as_ref().map(|outcome| report(&language, outcome)) }</p>
            <KeepingGuide has_records={!has_nothing} />
            if rows.entries.is_empty() {
                <p class="remark">{ say!(language, "games-none") }</p>
            } else {
                <Button label={say!(language, "puzzles-title")} icon={Icon::BULB} on_press={practise} />
                <TextField label={say!(language, "game-list-find")} value={search.text} on_input={search.on_input} />
                <GameList {length} {row} />
            }
            <RemovedList entries={rows.removed.clone()} news={rows.brought_back.clone()} {on_bring_back} />
        </div>
    }
}

impl GameRows {
    fn read() -> GameRows {
        with_autosave(|autosave| GameRows {
            entries: autosave.saved_games.entries().into(),
            deletions: HashMap::new(),
            removed: autosave.removed(),
            brought_back: None,
        })
    }

    fn delete_or_undo(
        mut self,
        index: usize,
        autosave: &SharedAutosave,
        on_action: &Callback<Action>,
    ) -> GameRows {
        if let Some(RowDeletion { key, .. }) = self.deletions.remove(&index) {
            match bring_back(key, on_action) {
                Some(BroughtBack::Game(key) | BroughtBack::GameBeside(key)) => {
                    Rc::make_mut(&mut self.entries)[index].key = key
                }
                _ => _ = self.deletions.insert(index, RowDeletion { key, is_gone: true }),
            }
        } else {
            let (key, closing) =
                autosave.borrow_mut().delete(&self.entries[index].key, time::now());
            closing.into_iter().for_each(|action| on_action.emit(action));
            self.deletions.insert(index, RowDeletion { key, is_gone: false });
        }
        GameRows { removed: autosave.borrow_mut().removed(), ..self }
    }
}

fn bring_back(key: BinKey, on_action: &Callback<Action>) -> Option<BroughtBack> {
    let (outcome, update) = with_autosave(|autosave| autosave.bring_back(key, time::now()));
    update.into_iter().chain([storage_state()]).for_each(|action| on_action.emit(action));
    outcome
}

fn report(language: &Language, outcome: &Result<Restored, FileError>) -> String {
    let &Restored { written, salvaged, already_here, unreadable, without_room, own_set, learners } =
        match outcome {
            Ok(restored) if *restored == Restored::default() => {
                return say!(language, "games-none-in-file");
            }
            Ok(restored) => restored,
            Err(error) => return error.text(language),
        };
    let sentences = [
        Some(say!(language, "games-restored", games = written)),
        own_set.map(|outcome| match outcome {
            Ok(()) => say!(language, "own-set-restored"),
            Err(cause) => TeachNotice::NotSaved(cause).text(language),
        }),
        (learners > 0).then(|| say!(language, "learners-restored", count = learners)),
        (salvaged > 0).then(|| say!(language, "games-salvaged", games = salvaged)),
        (already_here > 0).then(|| say!(language, "games-already-here", games = already_here)),
        (unreadable > 0).then(|| say!(language, "games-unreadable", games = unreadable)),
        (without_room > 0).then(|| say!(language, "games-without-room", games = without_room)),
    ];
    language.sentences(sentences.into_iter().flatten())
}
