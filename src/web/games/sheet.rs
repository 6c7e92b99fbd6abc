//! "My games": everything saved in this browser, the latest first, and the ways in and out.

use std::collections::BTreeSet;

use yew::prelude::*;

use super::KeepingGuide;
use super::removed::RemovedList;
use super::saved_game::SavedGameRow;
use crate::page::games::{GamesAction, GamesNews, GamesSheet};
use crate::page::import::{ImportAction, ImportPurpose};
use crate::page::library::Restored;
use crate::page::puzzles::PuzzleAction;
use crate::page::{Action, SheetName};
use crate::text::{Language, say};
use crate::web::hooks::use_language;
use crate::web::senders::sends;
use crate::web::sheets::file_button::FileButton;
use crate::web::sheets::game_list::{GameList, use_search};
use crate::web::sheets::menu::list;
use crate::web::widgets::{Button, Icon, TextField};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub sheet: GamesSheet,
    pub on_action: Callback<Action>,
}

#[component]
pub fn MyGames(Props { sheet, on_action }: &Props) -> Html {
    let (language, send) = (use_language(), on_action.reform(Action::Games));
    let search = use_search(&sheet.entries, |entry| entry.summary.as_ref().ok());
    // An Undo stays in view, whatever is searched for.
    let found: BTreeSet<usize> =
        search.found.iter().chain(sheet.deletions.keys()).copied().collect();
    let length = found.len();
    let row = Callback::from({
        let (sheet, found, on_action) = (sheet.clone(), Vec::from_iter(found), send.clone());
        move |row: usize| {
            let (index, entry) = (found[row], sheet.entries[found[row]].clone());
            let (deletion, is_open) =
                (sheet.deletions.get(&index).copied(), sheet.open_key.as_ref() == Some(&entry.key));
            html! { <SavedGameRow {index} {entry} {deletion} {is_open} on_action={&on_action} /> }
        }
    });
    let (restored, brought_back) = match sheet.news.clone() {
        Some(GamesNews::Restored(restored)) => {
            let lead = say!(language, "games-restored", games = restored.written);
            (Some(report(&language, lead, restored)), None)
        }
        Some(GamesNews::Kept(kept)) => {
            let lead = say!(language, "games-kept", games = kept.written);
            (Some(report(&language, lead, kept)), None)
        }
        Some(GamesNews::BroughtBack(outcome)) => (None, Some(outcome)),
        None => (None, None),
    };
    let paste = Action::Show(SheetName::Import(ImportPurpose::Open));
    let mut ways_on = vec![(say!(language, "import-paste"), Icon::COPY, paste)];
    if !sheet.entries.is_empty() {
        let practise = Action::Puzzles(PuzzleAction::OpenForAll);
        ways_on.push((say!(language, "puzzles-title"), Icon::BULB, practise));
    }
    html! {
        <div class="stack" tabindex="-1" autofocus=true>
            <div class="pairs">
                <Button label={say!(language, "games-back-up")} is_idle={sheet.has_nothing}
                    on_press={sends(&send, GamesAction::BackUp(say!(language, "games-backup-file")))} />
                <FileButton label={say!(language, "sheet-import")}
                    on_contents={on_action.reform(|contents| Action::Import(ImportAction::Read(contents)))} />
            </div>
            { list(ways_on, on_action) }
            <p role="status">{ restored }</p>
            <KeepingGuide has_records={!sheet.has_nothing} is_empty={sheet.has_nothing} />
            if sheet.entries.is_empty() {
                <p class="remark">{ say!(language, "games-none") }</p>
            } else {
                <TextField label={say!(language, "game-list-find")} value={search.text} on_input={search.on_input} />
                <GameList {length} {row} />
            }
            <RemovedList entries={sheet.removed.clone()} news={brought_back} on_bring_back={send.reform(GamesAction::BringBack)} />
        </div>
    }
}

fn report(language: &Language, lead: String, restored: Restored) -> String {
    if restored == Restored::default() {
        return say!(language, "games-none-in-file");
    }
    let Restored { salvaged, already_here, unreadable, without_room, sets, learners, .. } =
        restored;
    let sentences = [
        (restored.written + already_here + unreadable > 0).then_some(lead),
        (salvaged > 0).then(|| say!(language, "games-salvaged", games = salvaged)),
        (already_here > 0).then(|| say!(language, "games-already-here", games = already_here)),
        (unreadable > 0).then(|| say!(language, "games-unreadable", games = unreadable)),
        (without_room > 0).then(|| say!(language, "games-without-room", games = without_room)),
        (sets > 0).then(|| say!(language, "own-set-restored")),
        (learners > 0).then(|| say!(language, "learners-restored", count = learners)),
        restored.has_homework.then(|| say!(language, "homework-restored")),
        (restored.pairs > 0).then(|| say!(language, "pairs-restored", count = restored.pairs)),
    ];
    language.sentences(sentences.into_iter().flatten())
}
