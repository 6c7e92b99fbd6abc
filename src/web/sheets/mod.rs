//! The frame that all sheets share, the parts of their forms and lists, and which of them is open.

pub mod answer;
pub mod file_button;
pub mod form_draft;
pub mod form_parts;
pub mod game_list;
mod help;
pub mod menu;
mod modal;

use yew::prelude::*;

use answer::{AnswerSheet, CopySheet};
use form_draft::FormDrafts;
use help::HelpSheet;
use modal::Modal;

use super::games::MyGames;
use super::homework::{PupilsSheet, ResultCounts, ResultsSheet};
use super::import::import_sheet;
use super::learn::{LearnerChoice, MoreToLearn};
use super::new_game::NewGameSheet;
use super::pair::step_sheet;
use super::player::{HandoverSheet, KnownNames};
use super::progress::ProgressSheet;
use super::puzzles::PuzzlesSheet;
use super::senders::sends;
use super::sets::{AnySet, NewSet, SetEditor, SetList};
use super::settings::SettingsSheet;
use super::share::{game_code, share_menu};
use super::study::{AnnotateSheet, BookSheet, DetailsSheet, review_sheet, review_tools};
use super::training::stock_sheet;
use crate::page::import::ImportPurpose;
use crate::page::new_game::NewGameForm;
use crate::page::table::End;
use crate::page::{Action, Page, Sheet, SheetName, Topic};
use crate::text::{self, Language, say};

thread_local! {
    static DRAFTS: FormDrafts = FormDrafts::default();
}

/// The sheet that is open, if one is.
pub fn open_sheet(page: &Page, on_action: &Callback<Action>) -> Html {
    let Some(sheet) = &page.sheet else { return Html::default() };
    let language = page.language_at(page.sheet_end());
    let body = DRAFTS.with(|drafts| match sheet {
        Sheet::Plain(name) => plain_sheet(page, *name, drafts, on_action),
        Sheet::Games(sheet) => html! { <MyGames sheet={sheet.clone()} {on_action} /> },
        Sheet::Import(sheet) => html! {
            <div class="stack">
                { import_sheet(language, sheet, &drafts.import, page.table.game().details.family(), on_action) }
                if sheet.purpose == ImportPurpose::Review && sheet.import.games.is_empty() {
                    { review_tools(language, page.table.hides_future(), on_action) }
                }
            </div>
        },
        Sheet::Set(sheet) => html! { <AnySet sheet={sheet.clone()} {on_action} /> },
        Sheet::Homework(sheet) => html! {
            <PupilsSheet sheet={sheet.clone()} homework={page.learning.homework_for(sheet.set)} names={&page.learning.names}
                is_with_solver={page.is_with_homeworks_solver()} {on_action} />
        },
        Sheet::Gradebook(sheet) => html! { <ResultsSheet sheet={sheet.clone()} {on_action} /> },

Sheet::Puzzles(search) => html! { <PuzzlesSheet search={search.clone()} {on_action} /> },
        Sheet::Progress(card) => html! {
            <ProgressSheet card={card.clone()} learning={page.learning.clone()} is_unsaved={page.storage.has_unsaved} {on_action} />
        },
        Sheet::Stock(wait) => stock_sheet(language, wait, on_action),
        Sheet::QrCode(fragment) => game_code(language, fragment.as_deref().ok()),
        Sheet::Answer(_, messages) => html! { <AnswerSheet text={text::messages(language, messages)} is_pgn=false {on_action} /> },
        Sheet::Handover(handover) => html! { <HandoverSheet handover={handover.clone()} {on_action} /> },
        Sheet::CopyByHand(text) => html! { <CopySheet text={text.clone()} /> },
    });
    let names = KnownNames(page.learning.names.clone());
    let body = html! { <ContextProvider<KnownNames> context={names}>{ body }</ContextProvider<KnownNames>> };
    let counts = ResultCounts(page.result_counts.clone());
    let body = html! { <ContextProvider<ResultCounts> context={counts}>{ body }</ContextProvider<ResultCounts>> };
    let kind = (std::mem::discriminant(sheet), sheet.name());
    html! {
        <ContextProvider<Language> context={language.clone()}>
            <Modal title={title(language, sheet)} {kind} is_turned={page.sheet_end() == End::Far}
                on_close={sends(on_action, Action::CloseSheet)}>{ body }</Modal>
        </ContextProvider<Language>>
    }
}

fn plain_sheet(
    page: &Page,
    name: SheetName,
    drafts: &FormDrafts,
    on_action: &Callback<Action>,
) -> Html {
    let (language, table, settings) =
        (page.language_at(page.sheet_end()), &page.table, page.settings);
    let (game, path, hides_future) = (table.game().clone(), table.path(), table.hides_future());
    match name {
        SheetName::Menu => menu::main_menu(language, on_action),
        SheetName::NewGame(way_in) => html! {
            <NewGameSheet draft={drafts.new_game.clone()} open_game={game.details.family()} {way_in} set_up={page.set_up()}
                last_choices={NewGameForm::clone(&page.last_choices)} standings={page.standings()} pairs={page.pairs.clone()}
                player={page.learning.learner.name.clone()} seating={settings.seating}
                waiting_clocks={&page.waiting_clocks} {on_action} />
        },
        SheetName::Players => {
            html! { <LearnerChoice learning={page.learning.clone()} on_action={on_action.reform(Action::Learn)} /> }
        }
        SheetName::MoreToLearn => {
            html! { <MoreToLearn learner={&page.learning.learner} homework={&page.learning.homework} {settings} {on_action} /> }
        }
        SheetName::Review => review_sheet(language, hides_future, on_action),
        SheetName::Annotate => {
            html! { <AnnotateSheet {game} {path} draft={drafts.replacement.clone()} {on_action} /> }
        }
        SheetName::Details => {
            html! { <DetailsSheet {game} draft={drafts.details.clone()} {on_action} /> }
        }
        SheetName::Book => html! { <BookSheet {game} {path} {hides_future} {on_action} /> },
        SheetName::Share => share_menu(language, on_action),
        SheetName::Pgn => {
            html! { <AnswerSheet text={text::annotated_pgn(language, &game)} is_pgn=true {on_action} /> }
        }
        SheetName::Settings => {
            let chosen = page.languages.as_chosen(settings);
            html! { <SettingsSheet {settings} {chosen} lacks_language={page.languages.has_failed()} {on_action} /> }
        }
        SheetName::Step | SheetName::FarStep => step_sheet(page, on_action),
        SheetName::Help => html! { <HelpSheet /> },
        SheetName::OwnSets => {
            html! { <SetList teaching={page.teaching.clone()} storage={page.storage} {on_action} /> }
        }
        SheetName::NewSet => html! { <NewSet learning={page.learning.clone()} {on_action} /> },
        SheetName::EditSet(id) => {
            html! { <SetEditor {id} teaching={page.teaching.clone()} {on_action} /> }
        }
        // These have a state of their own.
        SheetName::Games
        | SheetName::Import(_)
        | SheetName::Progress
        | SheetName::Homework(_)
        | SheetName::Results(_)
        | SheetName::Learn
        | SheetName::QrCode => Html::default(),
    }
}

fn title(language: &Language, sheet: &Sheet) -> String {
    match (sheet.name(), sheet) {
        (Some(name), _) => name_of(language, name),
        (_, Sheet::Puzzles(search)) if search.is_for_set() => say!(language, "new-set-mistakes"),
        (_, Sheet::Puzzles(_)) => say!(language, "puzzles-title"),
        (_, Sheet::Stock(_)) => say!(language, "training-title"),
        (_, Sheet::Answer(Topic::Moves, _)) => say!(language, "sheet-moves"),
        (_, Sheet::Answer(Topic::Position, _)) => say!(language, "sheet-position"),
        (_, Sheet::Handover(_)) => say!(language, "player-handover"),
        (_, Sheet::CopyByHand(_)) => say!(language, "sheet-copy"),
        _ => say!(language, "sheet-set"),
    }
}

/// A sheet's title, which is also the name of the way to it.
pub fn name_of(language: &Language, name: SheetName) -> String {
    match name {
        SheetName::Menu => say!(language, "sheet-menu"),
        SheetName::NewGame(_) => say!(language, "sheet-new-game"),
        SheetName::Games => say!(language, "sheet-games"),
        SheetName::Import(ImportPurpose::Open) => say!(language, "sheet-import"),
        SheetName::Import(ImportPurpose::Set) => say!(language, "own-set-from-file"),
        SheetName::Import(ImportPurpose::Review) | SheetName::Review => {
            say!(language, "sheet-review")
        }
        SheetName::Learn => say!(language, "sheet-learn"),
        SheetName::Players => say!(language, "path-players"),
        SheetName::MoreToLearn => say!(language, "path-more"),
        SheetName::OwnSets => say!(language, "sheet-own-set"),
        SheetName::NewSet => say!(language, "new-set"),
        SheetName::EditSet(_) => say!(language, "set-edit"),
        SheetName::Annotate => say!(language, "sheet-annotate"),
        SheetName::Details => say!(language, "sheet-details"),
        SheetName::Book => say!(language, "sheet-book"),
        SheetName::Homework(_) => say!(language, "homework-title"),
        SheetName::Results(_) => say!(language, "results-title"),
        SheetName::Progress => say!(language, "card-title"),
        SheetName::Share => say!(language, "sheet-share"),
        SheetName::QrCode => say!(language, "sheet-qr-code"),
        SheetName::Pgn => say!(language, "sheet-pgn"),
        SheetName::Settings => say!(language, "sheet-settings"),
        SheetName::Step | SheetName::FarStep => say!(language, "fair-name"),
        SheetName::Help => say!(language, "sheet-help"),
    }
}
