//! Joins the page's runner to the browser: actions go in, and what is left to do is done here.

use std::cell::{Cell, Ref, RefCell};
use std::rc::{Rc, Weak};

use gloo::timers::callback::Timeout;
use wasm_bindgen_futures::spawn_local;
use yew::Callback;

use super::features::{self, Features};
use super::hooks::browser_preference;
use super::platform::engine::EngineClient;
use super::platform::storage::StorageArea;
use super::platform::{catalogues, dom, first_paint, history, persistence, time};
use crate::page::settings::LanguageAction;
use crate::page::{Action, BrowserEffect, Gesture, Page, Runner};
use crate::play::Event;
use crate::record::link;

pub struct Runtime {
    runner: RefCell<Runner<StorageArea>>,
    engine: Rc<EngineClient>,
    pub features: Cell<Option<Features>>,
    pub send: Callback<Action>,
    pub on_change: RefCell<Callback<()>>,
}

impl Runtime {
    /// Brings back what the player had, then whatever the address asks for, then an early move.
    pub async fn start() -> Rc<Runtime> {
        let runtime = Rc::new_cyclic(|this: &Weak<Runtime>| {
            let this = this.clone();
            let send = Callback::from(move |action| {
                if let Some(this) = this.upgrade() {
                    this.dispatch(action);
                }
            });
            Runtime {
                runner: Runner::new(
                    StorageArea::Local,
                    StorageArea::Session,
                    time::random(),
                    dom::hand(),
                )
                .into(),
                engine: EngineClient::new(
                    send.reform(|(request, response)| Action::Engine(request, response)),
                ),
                features: Cell::default(),
                on_change: RefCell::default(),
                send,
            }
        });
        let effects = runtime.runner.borrow_mut().start(take_link(), time::moment());
        runtime.perform(effects);
        let fetched = first_paint::catalogue().map(LanguageAction::Arrived);
        fetched
            .into_iter()
            .chain([browser_preference()])
            .for_each(|action| runtime.dispatch(Action::Language(action)));
        if runtime.runner.borrow().is_waiting() {
            // The first paint stays until the place that the player had can be shown.
            runtime.clone().fetch_features().await;
        } else {
            runtime.play_early_move();
        }
        runtime
    }

    pub fn page(&self) -> Ref<'_, Page> {
        Ref::map(self.runner.borrow(), |runner| &runner.page)
    }

    /// The browser has gone back, to where so many layers stood on the table.
    pub fn go_back_to(self: &Rc<Self>, depth: usize) {
        let layers = self.runner.borrow().depth();
        if layers == 0 {
            return history::leave();
        }
        (0..layers.saturating_sub(depth).max(1)).for_each(|_| self.dispatch(Action::Back));
    }

    pub async fn fetch_features(self: Rc<Self>) {
        let features = features::load().await;
        if self.features.get().is_none() {
            self.features.set(features);
            let effects = self
                .runner
                .borrow_mut()
                .receive_features(features.map(|it| (it.page)()), time::moment());
            self.perform(effects);
        }
    }

    fn dispatch(self: &Rc<Self>, action: Action) {
        let effects = self.runner.borrow_mut().dispatch(action, time::moment());
        self.perform(effects);
    }

    fn perform(self: &Rc<Self>, effects: Vec<BrowserEffect>) {
        for effect in effects {
            let send = self.send.clone();
            match effect {
                BrowserEffect::AskEngine(request) => self.engine.set_due(request),
                BrowserEffect::SetDepth(depth) => history::reach(depth),
                BrowserEffect::After(delay, action) => {
                    Timeout::new(delay.as_millis() as u32, move || send.emit(*action)).forget();
                }
                BrowserEffect::FetchFeatures => spawn_local(self.clone().fetch_features()),
                BrowserEffect::FetchLanguage(locale) => {
                    spawn_local(catalogues::fetch(locale, send.reform(Action::Language)));
                }
                BrowserEffect::AskToPersist => persistence::ask(),
                BrowserEffect::Transfer(transfer) => {
                    if let Some(features) = self.features.get() {
                        (features.transfer)(transfer, send);
                    }
                }
            }
        }
        self.on_change.borrow().emit(());
    }

    /// The first paint shows a new game, so a move made there belongs to no other. Nor may it hide
    /// why another did not open.
    fn play_early_move(self: &Rc<Self>) {
        let is_fresh =
            |page: &Page| page.table.game().is_blank() && page.message().event() != Event::Refused;
        if is_fresh(&self.page()) {
            first_paint::tapped_squares()
                .into_iter()
                .for_each(|square| self.dispatch(Gesture::Touch(square).into()));
        }
    }
}

impl PartialEq for Runtime {
    fn eq(&self, other: &Runtime) -> bool {
        std::ptr::eq(self, other)
    }
}

/// The link in the page's address, if there is one.
pub fn take_link() -> Option<Action> {
    Some(Action::Link(link::read(&history::take_fragment()?).into()))
}
