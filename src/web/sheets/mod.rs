//! What stands in front of the table: the menu, and all that it leads to.

mod annotate;
mod answer;
mod book;
mod book_diagram;
mod details;
mod draft;
mod editor;
mod editor_panel;
mod file_button;
mod form_parts;
mod game_list;
mod games;
mod help;
mod import;
mod language_settings;
mod menu;
mod modal;
mod new_game;
mod puzzles;
mod qr_code;
mod removed;
mod saved_game;
mod sets;
mod settings;

use std::sync::Arc;

use yew::prelude::*;

use annotate::AnnotateSheet;
use answer::{AnswerSheet, CopySheet};
use book::BookSheet;
use details::DetailsSheet;
pub use draft::FormDrafts;
pub use editor::PositionEditor;
use games::GamesSheet;
use help::HelpSheet;
use import::ImportSheet;
use menu::{MainMenu, ShareMenu, StudyMenu};
use modal::Modal;
use new_game::NewGameSheet;
use puzzles::PuzzlesSheet;
use qr_code::QrSheet;
use sets::{OwnSetSheet, SetSheet};
use settings::SettingsSheet;

use super::learn::LearnSheet;
use super::senders::sends;
use super::shared_autosave::SharedAutosave;
use crate::page::{Action, NewGameForm, Page, Sheet, Topic};
use crate::text::{self, Language, say};

/// The sheet that is open, if one is, in the frame that they all share.
pub fn open_sheet(
    page: &Page,
    autosave: &SharedAutosave,
    drafts: &FormDrafts,
    on_action: &Callback<Action>,
) -> Html {
    let Some(sheet) = page.sheet.clone() else { return Html::default() };
    let (title, kind) = (title(&page.language, &sheet), std::mem::discriminant(&sheet));
    let (game, path, settings) = (page.game().clone(), page.path(), page.settings);
    let (open_game, autosave) = (game.details.family(), autosave.clone());
    let body = match sheet {
        Sheet::Menu => html! {
            <MainMenu has_begun={!game.is_blank()} is_over={game.outcome().is_some()} {on_action} />
        },
        Sheet::NewGame(way_in) => html! {
            <NewGameSheet draft={drafts.new_game.clone()} {open_game} {way_in} set_up={page.set_up()}
                last_choices={NewGameForm::clone(&page.last_choices)} seating={settings.seating} {on_action} />
        },
        Sheet::Games(backup) => {
            let open_key = autosave.borrow_mut().open_key();
            html! { <GamesSheet {autosave} {open_key} {backup} {on_action} /> }
        }
        Sheet::Puzzles(search) => html! { <PuzzlesSheet {search} {on_action} /> },
        Sheet::Import(contents) => html! {
            <ImportSheet {contents} draft={drafts.import.clone()} {open_game} {autosave} {on_action} />
        },
        Sheet::ImportToReview => html! {
            <ImportSheet contents={None} draft={drafts.import.clone()} {open_game} {autosave} {on_action} />
        },
        Sheet::ImportSet => html! {
            <ImportSheet contents={None} wants_set=true draft={drafts.import.clone()} {open_game} {autosave} {on_action} />
        },
        Sheet::Set(set) => html! { <SetSheet {set} {on_action} /> },
        Sheet::ImportedSet(set, broken) => html! { <SetSheet {set} {broken} {on_action} /> },
        Sheet::OwnSet => html! { <OwnSetSheet {on_action} /> },
        Sheet::Learn => html! {
            <LearnSheet course={page.course.clone()} learner={page.learner.clone()} open_lesson={page.open_lesson()} {settings} {on_action} />
        },
        Sheet::Share => html! { <ShareMenu {on_action} /> },
        Sheet::Settings => html! {
            <SettingsSheet {settings} lacks_language={page.lacks_language()} on_change={on_action.reform(Action::Configure)} />
        },
        Sheet::Help => html! { <HelpSheet /> },
        Sheet::Pgn => {
            html! { <AnswerSheet text={text::annotated_pgn(&page.language, &game)} is_pgn=true {on_action} /> }
        }
        Sheet::Answer(_, messages) => html! {
            <AnswerSheet text={text::messages(&page.language, &messages)} is_pgn=false {on_action} />
        },
        Sheet::CopyByHand(text) => html! { <CopySheet {text} /> },
        Sheet::QrCode => html! { <QrSheet copy={autosave.borrow_mut().copy_of(&game)} /> },

        Sheet::Study => html! { <StudyMenu hides_future={page.hides_future()} {on_action} /> },
        Sheet::Annotate => html! {
            <AnnotateSheet {game} {path} draft={drafts.replacement.clone()} {on_action} />
        },
        Sheet::Details => {
            html! { <DetailsSheet {game} draft={drafts.details.clone()} {on_action} /> }
        }
        Sheet::Book => {
            html! { <BookSheet game={Arc::new(text::annotated(&page.language, &game))} {path}
            hides_future={page.hides_result()} {on_action} /> }
        }
    };
    html! { <Modal {title} {kind} on_close={sends(on_action, Action::CloseSheet)}>{ body }</Modal> }
}

fn title(language: &Language, sheet: &Sheet) -> String {
    match sheet {
        Sheet::Menu => say!(language, "sheet-menu"),
        Sheet::NewGame(_) => say!(language, "sheet-new-game"),
        Sheet::Games(_) => say!(language, "sheet-games"),
        Sheet::Puzzles(_) => say!(language, "puzzles-title"),
        Sheet::Import(_) => say!(language, "sheet-import"),
        Sheet::ImportToReview => say!(language, "welcome-review"),
        Sheet::Learn => say!(language, "sheet-learn"),
        Sheet::Share => say!(language, "sheet-share"),
        Sheet::Settings => say!(language, "sheet-settings"),
        Sheet::Help => say!(language, "sheet-help"),
        Sheet::Pgn => say!(language, "sheet-pgn"),
        Sheet::Answer(Topic::Moves, _) => say!(language, "sheet-moves"),
        Sheet::Answer(Topic::Position, _) => say!(language, "sheet-position"),
        Sheet::CopyByHand(_) => say!(language, "sheet-copy"),
        Sheet::QrCode => say!(language, "sheet-qr-code"),

        Sheet::Study => say!(language, "sheet-study"),
        Sheet::Annotate => say!(language, "sheet-annotate"),
        Sheet::Details => say!(language, "sheet-details"),
        Sheet::Book => say!(language, "sheet-book"),
        Sheet::Set(_) | Sheet::ImportedSet(..) => say!(language, "sheet-set"),
        Sheet::ImportSet => say!(language, "own-set-from-file"),
        Sheet::OwnSet => say!(language, "sheet-own-set"),
    }
}
