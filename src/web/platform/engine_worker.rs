//! The page's end of one of the engine's Web Workers. The other end is `static/engine_loader.js`.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::rc::Rc;

use gloo::events::EventListener;
use gloo::timers::callback::Interval;
use gloo::utils::document;
use js_sys::Uint8Array;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;
use web_sys::{Event, MessageEvent, Worker};
use yew::Callback;

use super::address;
use crate::coach::{EngineRequest, EngineResponse};
use crate::play::EngineFailure;

/// No request takes this long, so a worker that is silent for so long is stuck.
const PATIENCE_SECONDS: u32 = 20;

/// A response goes out with its request, so that one that comes too late can be known.
pub type OnResponse = Callback<(EngineRequest, Result<EngineResponse, EngineFailure>)>;

pub struct EngineWorker {
    /// `None` until the first request, and again after a failure.
    running: RefCell<Option<(Worker, [EventListener; 2])>>,
    /// The worker answers in order.
    unanswered: RefCell<VecDeque<EngineRequest>>,
    /// Runs while anything is unanswered, even if nobody wants the answer any more.
    watchdog: RefCell<Option<Interval>>,
    /// In seconds. It grows each time that it runs out, so that a slow download can finish.
    patience: Cell<u32>,
    on_response: OnResponse,
}

impl EngineWorker {
    pub fn new(on_response: OnResponse) -> Rc<EngineWorker> {
        Rc::new(EngineWorker {
            running: RefCell::default(),
            unanswered: RefCell::default(),
            watchdog: RefCell::default(),
            patience: Cell::new(PATIENCE_SECONDS),
            on_response,
        })
    }

    pub fn is_idle(&self) -> bool {
        self.unanswered.borrow().is_empty()
    }

    /// Whether it has still to answer this request.
    pub fn has(&self, request: &EngineRequest) -> bool {
        self.unanswered.borrow().contains(request)
    }

    pub fn send(self: &Rc<Self>, request: EngineRequest) {
        let bytes = postcard::to_allocvec(&request).ok();
        self.unanswered.borrow_mut().push_back(request);
        let sent =
            bytes.and_then(|bytes| self.worker()?.post_message(&Uint8Array::from(&*bytes)).ok());
        if sent.is_none() {
            // The caller is never answered in the middle of asking.
            let this = Rc::clone(self);
            spawn_local(async move { this.give_up() });
        } else if self.watchdog.borrow().is_none() {
            self.watch();
        }
    }

    /// Counts ticks in view rather than time, since a worker sleeps when its phone does.
    fn watch(self: &Rc<Self>) {
        let (this, mut silent_seconds) = (Rc::clone(self), 0);
        self.watchdog.replace(Some(Interval::new(1000, move || {
            silent_seconds += u32::from(!document().hidden());
            if silent_seconds >= this.patience.get() {
                this.patience.set(silent_seconds + PATIENCE_SECONDS);
                this.give_up();
            }
        })));
    }

    /// Ends the worker, and fails what it had still to answer. The next request starts another.
    fn give_up(&self) {
        self.watchdog.take();
        if let Some((worker, _listeners)) = self.running.take() {
            worker.terminate();
        }
        for request in self.unanswered.take() {
            self.on_response.emit((request, Err(EngineFailure)));
        }
    }

    fn worker(self: &Rc<Self>) -> Option<Worker> {
        let mut running = self.running.borrow_mut();
        if running.is_none() {
            let worker = Worker::new(&address::part("engine_loader.js")).ok()?;
            let listeners = ["message", "error"].map(|kind| {
                let this = Rc::clone(self);
                EventListener::new(&worker, kind, move |event| this.hear(event))
            });
            *running = Some((worker, listeners));
        }
        running.as_ref().map(|(worker, _)| worker.clone())
    }

    /// Anything but a response is a failure.
    fn hear(self: &Rc<Self>, event: &Event) {
        let data = event.dyn_ref::<MessageEvent>().map(MessageEvent::data);
        let bytes = data.and_then(|data| data.dyn_into::<Uint8Array>().ok());
        let Some(response) = bytes.and_then(|bytes| postcard::from_bytes(&bytes.to_vec()).ok())
        else {
            return self.give_up();
        };
        let request = self.unanswered.borrow_mut().pop_front();
        self.patience.set(PATIENCE_SECONDS);
        self.watchdog.take();
        if !self.unanswered.borrow().is_empty() {
            self.watch();
        }
        if let Some(request) = request {
            self.on_response.emit((request, Ok(response)));
        }
    }
}
