//! "My games": everything saved in this browser, the latest first.

use yew::prelude::*;

use super::game_row::{PAGE, game_button, list};
use crate::record::{RecordError, pgn};
use crate::text::page;
use crate::web::action::{Action, Dispatch};
use crate::web::components::markup::{element, words};
use crate::web::components::widgets::{State, button, icon, picture_button, sends, status};
use crate::web::platform::{dom, files};
use crate::web::shelf::{self, Key};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub dispatch: Dispatch,
}

#[derive(Clone, Copy)]
pub enum Message {
    Delete(usize),
    Undo,
    /// Offers an unreadable record as it is, so that nothing in it need be lost.
    Rescue(usize),
    ExportAll,
    ShowMore,
}

struct Entry {
    key: Key,
    written_at: u64,
    summary: Result<(String, String), RecordError>,
}

pub struct Games {
    entries: Vec<Entry>,
    /// The records that Undo can still put back.
    deleted: Vec<(Key, String)>,
    shown: usize,
    news: &'static str,
}

impl Component for Games {
    type Message = Message;
    type Properties = Props;

    fn create(_: &Context<Games>) -> Games {
        let mut games = Games { entries: Vec::new(), deleted: Vec::new(), shown: PAGE, news: "" };
        shelf::keys().for_each(|key| games.insert(key));
        games
    }

    fn update(&mut self, context: &Context<Games>, message: Message) -> bool {
        self.news = "";
        match message {
            Message::Delete(index) if index < self.entries.len() => {
                let key = self.entries.remove(index).key;
                self.deleted.extend(key.text().map(|text| (key.clone(), text)));
                key.remove();
                self.news = page::DELETED;
                context.props().dispatch.emit(Action::Deleted(key));
            }
            Message::Delete(_) => {}
            Message::Undo => match self.deleted.pop_if(|(key, text)| key.write(text).is_ok()) {
                Some((key, _)) => self.insert(key),
                None => self.news = page::NOT_SAVING,
            },
            Message::Rescue(index) => {
                let text = self.entries.get(index).and_then(|entry| entry.key.text());
                files::download("arbiter record", "txt", &text.unwrap_or_default());
            }
            Message::ExportAll => {
                let games = self.entries.iter().rev().filter_map(|entry| entry.key.read()?.ok());
                files::download(
                    "arbiter games",
                    "pgn",
                    &games.map(|saved| pgn::write(&saved.game)).collect::<String>(),
                );
            }
            Message::ShowMore => self.shown += PAGE,
        }
        true
    }

    fn view(&self, context: &Context<Games>) -> Html {
        let on = |message| context.link().callback(move |_: MouseEvent| message);
        let mut rows = self.entries.iter().enumerate().map(|(index, entry)| {
            let (mut row, name) = match &entry.summary {
                Ok(summary) => {
                    let open =
                        sends(&context.props().dispatch, Action::OpenSaved(entry.key.clone()));
                    (vec![game_button(summary, open)], summary.0.as_str())
                }
                Err(error) => {
                    let rescue = button("", "Download", on(Message::Rescue(index)));
                    (
                        vec![words("p", "fault", page::unreadable_record(*error)), rescue],
                        "unreadable game",
                    )
                }
            };
            row.push(picture_button(
                &format!("Delete {name}"),
                icon("erase"),
                State::Ready,
                on(Message::Delete(index)),
            ));
            row
        });
        let optional = |is_wanted: bool, label, message| {
            if is_wanted { button("", label, on(message)) } else { Html::default() }
        };
        let buttons = vec![
            optional(!self.deleted.is_empty(), "Undo", Message::Undo),
            optional(
                self.entries.iter().any(|entry| entry.summary.is_ok()),
                "Export all as PGN",
                Message::ExportAll,
            ),
        ];
        let news = if self.entries.is_empty() && self.news.is_empty() {
            page::NO_SAVED_GAMES
        } else {
            self.news
        };
        element(
            "div",
            "stack",
            vec![
                list(&mut rows, self.shown, on(Message::ShowMore)),
                status(news),
                element("div", "buttons", buttons),
            ],
        )
    }

    /// After a deletion the focus goes to Undo, not to the next game's Delete.
    fn rendered(&mut self, _: &Context<Games>, _: bool) {
        if self.news == page::DELETED {
            dom::focus(dom::find("dialog .buttons button"));
        }
        dom::rescue_focus("dialog button");
    }
}

impl Games {
    fn insert(&mut self, key: Key) {
        let Some(saved) = key.read() else { return };
        let written_at = saved.as_ref().map_or(0, |saved| saved.written_at);
        let place = self.entries.partition_point(|entry| entry.written_at > written_at);
        self.entries.insert(
            place,
            Entry { key, written_at, summary: saved.map(|saved| page::summary(&saved.game)) },
        );
    }
}
