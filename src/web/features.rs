//! The seam between the table, which loads first, and the rest of the app.

use wasm_split_helpers::{SplitLoaderError, wasm_split};
use yew::prelude::*;

use super::draft::SolutionScreen;
use super::editor::PositionEditor;
use super::learn::LearnScreen;
use super::platform::storage::StorageArea;
use super::platform::{files, last_file};
use super::senders::Senders;
use super::solving::SolvingTable;
use super::table::FairNews;
use super::wooden_clock::WoodenClockScreen;
use super::{learn, pair, settings, share, sheets, study, training};
use crate::page::import::ImportAction;
use crate::page::learn::LearnAction;
use crate::page::study::StudyPanel;
use crate::page::table::Table;
use crate::page::{self, Action, Page, Screen, Transfer};
use crate::text;

/// All that only these pointers reach belongs to the second part.
#[derive(Clone, Copy)]
pub struct Features {
    pub page: fn() -> page::Features<StorageArea>,
    pub screen: fn(&Page, &Senders, &NodeRef, &Callback<()>) -> Html,
    pub sheet: fn(&Page, &Callback<Action>) -> Html,
    pub study: fn(StudyPanel, &Table, &Callback<Action>) -> Html,
    pub opening: fn(&Page) -> Option<String>,
    pub victory: fn(&Page) -> Html,
    pub fair_card: fn(&Page, &Callback<Action>) -> Option<Html>,
    pub fair_news: fn(&Page, &Callback<Action>) -> Option<FairNews>,
    pub far_language: fn(&Page, &Callback<Action>) -> Html,
    pub is_on_path: fn(&Page) -> bool,
    pub transfer: fn(Transfer, Callback<Action>),
}

/// `None` if it could not be fetched.
pub async fn load() -> Option<Features> {
    features().await.ok()
}

/// The attribute makes this `async`: it first fetches the second part.
#[wasm_split(features, fallible)]
fn features() -> Result<Features, SplitLoaderError> {
    Ok(Features {
        page: page::Features::all,
        screen,
        sheet: sheets::open_sheet,
        study: study::card,
        opening,
        victory: learn::victory,
        fair_card: pair::card,
        fair_news: pair::far_news,
        far_language: settings::far_language,
        is_on_path: |page| page.path_game().is_some(),
        transfer,
    })
}

/// Any but the table.
fn screen(page: &Page, send: &Senders, message_ref: &NodeRef, on_low: &Callback<()>) -> Html {
    let (bottom, scheme, send) = (page.table.bottom(), page.settings.scheme, send.clone());
    match &page.screen {
        Screen::Table => Html::default(),
        Screen::Editor(screen) => {
            html! { <PositionEditor screen={screen.clone()} {bottom} {scheme} {send} /> }
        }
        Screen::Draft(screen) => {
            html! { <SolutionScreen screen={screen.clone()} teaching={page.teaching.clone()} {bottom} {scheme} {send} /> }
        }
        Screen::Path(screen) => html! {
            <LearnScreen learning={page.learning.clone()} notice={screen.notice.clone()} message={screen.message.clone()}
                storage={page.storage} {scheme} {send} {message_ref} />
        },
        Screen::WoodenClock(screen) => html! {
            <WoodenClockScreen screen={*screen.clone()} has_unsaved={page.storage.has_unsaved} {send} {on_low} {message_ref} />
        },
        Screen::Solving(screen) => html! {
            <SolvingTable view={screen.view(&page.learning.learner)} message={screen.message.clone()}
                is_unsaved={page.storage.has_unsaved} hand={page.hand} {scheme} {send} {message_ref} />
        },
    }
}

fn opening(page: &Page) -> Option<String> {
    page.table
        .opening()
        .map(|opening| text::opening(page.language_at(page.table.facing()), opening))
}

fn transfer(transfer: Transfer, send: Callback<Action>) {
    wasm_bindgen_futures::spawn_local(async move {
        let reply = match transfer {
            Transfer::Export { export, contents, title } => {
                share::deliver(export, contents, &title).await.map(Action::Share)
            }
            Transfer::Download { title, extension, contents } => {
                return files::download(&title, extension, &contents);
            }
            Transfer::FetchCourse => {
                Some(Action::Learn(LearnAction::CourseArrived(learn::fetch_course().await)))
            }
            Transfer::FetchStock => Some(Action::Training(training::fetch_stock().await)),
            Transfer::KeepLastFile(bytes) => return last_file::keep(bytes).await,
            Transfer::ReadLastFile => {
                Some(Action::Import(ImportAction::LastFileRead(last_file::read().await)))
            }
        };
        reply.into_iter().for_each(|action| send.emit(action));
    });
}
