//! Opens a pasted text or a file. A long one is read in slices, so the page stays alive.

use std::rc::Rc;
use std::time::Duration;

use gloo::timers::callback::Timeout;
use web_sys::{File, HtmlInputElement};
use yew::prelude::*;

use super::game_row::{PAGE, game_button, list};
use crate::record::pgn::Reader;
use crate::record::{link, saved};
use crate::text::{self, page};
use crate::web::action::{Action, Dispatch};
use crate::web::components::markup::{element, words};
use crate::web::components::widgets::{button, labelled, sends, status};
use crate::web::platform::dom::{self, Form};
use crate::web::platform::{files, time};

const MAX_BYTES: usize = 20_000_000;
/// How long to read before the browser gets a turn.
const SLICE: Duration = Duration::from_millis(25);
/// Refusals beyond this many are counted but not kept.
const MAX_FAULTS: usize = 1000;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub file: Option<File>,
    pub dispatch: Dispatch,
}

pub enum Message {
    Chosen(Option<File>),
    /// `None` if the file could not be read.
    Arrived(Option<Vec<u8>>),
    Continue,
    Cancel,
    Filter(String),
    ShowMore,
}

/// A game is held in its saved form, which is a small part of its size in memory.
struct Found {
    summary: (String, String),
    record: Rc<str>,
    skipped_variations: bool,
}

struct Reading {
    reader: Reader<'static>,
    size: usize,
}

#[derive(Default)]
pub struct Import {
    reading: Option<Reading>,
    timer: Option<Timeout>,
    found: Vec<Found>,
    faults: Vec<String>,
    refused: usize,
    news: String,
    filter: String,
    pages: usize,
}

impl Component for Import {
    type Message = Message;
    type Properties = Props;

    fn create(context: &Context<Import>) -> Import {
        context.link().send_message(Message::Chosen(context.props().file.clone()));
        Import::default()
    }

    fn changed(&mut self, context: &Context<Import>, _: &Props) -> bool {
        context.link().send_message(Message::Chosen(context.props().file.clone()));
        false
    }

    fn update(&mut self, context: &Context<Import>, message: Message) -> bool {
        match message {
            Message::Chosen(None) => {}
            Message::Chosen(Some(file)) if file.size() > MAX_BYTES as f64 => {
                self.stop(page::FILE_TOO_LARGE)
            }
            Message::Chosen(Some(file)) => {
                context
                    .link()
                    .send_future(async move { Message::Arrived(files::read(&file).await) });
            }
            Message::Arrived(None) => self.stop(page::FILE_UNREADABLE),
            Message::Arrived(Some(bytes)) => self.begin(bytes, context),
            Message::Continue => self.read_slice(context),
            Message::Cancel => self.stop(page::IMPORT_CANCELLED),
            Message::Filter(text) => self.filter = text.to_ascii_lowercase(),
            Message::ShowMore => self.pages += 1,
        }
        true
    }

    fn view(&self, context: &Context<Import>) -> Html {
        let link = context.link();
        let (top, bottom) = match &self.reading {
            Some(Reading { reader, size }) => (
                html! { <progress aria-label="Reading" max={size.to_string()} value={reader.bytes_read().to_string()} /> },
                button("", "Cancel", link.callback(|_| Message::Cancel)),
            ),
            None if self.found.is_empty() => (Html::default(), self.results(context)),
            None => {
                let oninput = link.callback(|event: InputEvent| {
                    Message::Filter(event.target_unchecked_into::<HtmlInputElement>().value())
                });
                (
                    labelled("Find", html! { <input type="search" {oninput} /> }),
                    self.results(context),
                )
            }
        };
        // The form stays on the page while hidden, so that a refused text is not lost.
        let form = self.form(context, self.reading.is_some() || !self.found.is_empty());
        element("div", "stack", vec![form, top, status(&self.news), bottom])
    }

    fn rendered(&mut self, _: &Context<Import>, _: bool) {
        dom::rescue_focus(
            "dialog .body > div > button, dialog .game, dialog form:not([hidden]) textarea",
        );
    }
}

impl Import {
    fn stop(&mut self, news: &str) {
        *self = Import { news: news.to_owned(), ..Import::default() };
    }

    fn begin(&mut self, bytes: Vec<u8>, context: &Context<Import>) {
        self.stop("");
        let text = str::from_utf8(&bytes).unwrap_or("").trim_start_matches('\u{feff}').trim();
        if bytes.len() > MAX_BYTES {
            self.stop(page::FILE_TOO_LARGE);
        } else if let Some(link) = link::recognise(text) {
            match link::read(&link) {
                Ok(_) => context.props().dispatch.emit(Action::OpenLink(link)),
                Err(error) => self.stop(&text::link_error(error)),
            }
        } else {
            self.reading = Some(Reading { size: bytes.len(), reader: Reader::from_bytes(bytes) });
            self.read_slice(context);
        }
    }

    fn read_slice(&mut self, context: &Context<Import>) {
        let Some(Reading { reader, .. }) = &mut self.reading else { return };
        let started = time::now();
        for read in reader {
            match read {
                Ok(read) => self.found.push(Found {
                    summary: page::summary(&read.game),
                    record: saved::write(&read.game, 0, started).into(),
                    skipped_variations: read.skipped_variations,
                }),
                Err(error) => {
                    self.refused += 1;
                    let number = self.found.len() + self.refused;
                    self.faults.extend(
                        (self.refused <= MAX_FAULTS).then(|| text::pgn_error(number, &error)),
                    );
                }
            }
            if time::now().abs_diff(started) > SLICE {
                let link = context.link().clone();
                self.timer = Some(Timeout::new(0, move || link.send_message(Message::Continue)));
                return;
            }
        }
        self.reading = None;
        match (&self.found[..], self.refused) {
            ([], 0) => self.stop(page::NOTHING_PASTED),
            ([], 1) => self.news = self.faults.pop().unwrap_or_default(),
            ([only], 0) => context.props().dispatch.emit(only.opening()),
            (found, refused) => self.news = page::import_summary(found.len(), refused),
        }
    }

    fn form(&self, context: &Context<Import>, hidden: bool) -> Html {
        let onsubmit = context.link().callback(|event: SubmitEvent| {
            Message::Arrived(Some(Form::submitted(&event).get("text").into_bytes()))
        });
        let onchange = context.link().callback(|event: Event| {
            let input: HtmlInputElement = event.target_unchecked_into();
            let file = input.files().and_then(|files| files.get(0));
            // Emptied, so that choosing the same file again is a change too.
            input.set_value("");
            Message::Chosen(file)
        });
        html! {
            <form class="stack" {hidden} {onsubmit}>
                { labelled(page::PASTE_HERE, html! { <textarea name="text" rows="6" spellcheck="false" /> }) }
                <button class="primary">{ "Open" }</button>
                { labelled(page::CHOOSE_FILE, html! { <input type="file" {onchange} /> }) }
            </form>
        }
    }

    /// The refusals come first, where they cannot be overlooked.
    fn results(&self, context: &Context<Import>) -> Html {
        let is_wanted =
            |text: &str| self.filter.is_empty() || text.to_ascii_lowercase().contains(&self.filter);
        let faults = self
            .faults
            .iter()
            .filter(|fault| is_wanted(fault))
            .map(|fault| vec![words("p", "fault", fault)]);
        let games = self
            .found
            .iter()
            .filter(|found| is_wanted(&found.summary.0) || is_wanted(&found.summary.1));
        let games = games.map(|found| {
            vec![game_button(&found.summary, sends(&context.props().dispatch, found.opening()))]
        });
        list(
            &mut faults.chain(games),
            (self.pages + 1) * PAGE,
            context.link().callback(|_| Message::ShowMore),
        )
    }
}

impl Found {
    fn opening(&self) -> Action {
        Action::OpenImported {
            record: self.record.clone(),
            skipped_variations: self.skipped_variations,
        }
    }
}
