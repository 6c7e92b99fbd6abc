//! Sends the engine the one request that is due, and tries again what fails.

use std::cell::{Cell, RefCell};
use std::rc::{Rc, Weak};

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use gloo::utils::{document, window};

use super::engine_pool::EnginePool;
use super::engine_worker::OnResponse;
use crate::coach::{EngineRequest, EngineResponse, EngineTask};
use crate::play::EngineFailure;

const FIRST_PAUSE_MS: u32 = 1000;
const LONGEST_PAUSE_MS: u32 = 30_000;

pub struct EngineClient {
    pool: Rc<EnginePool>,
    due: RefCell<Option<EngineRequest>>,
    /// What is due, once it has gone to the pool.
    sent: RefCell<Option<EngineRequest>>,
    /// The request that failed, until the pause is over. Any other is sent at once.
    held: RefCell<Option<(EngineRequest, Timeout)>>,
    /// It doubles with each failure.
    pause_ms: Cell<u32>,
    on_response: OnResponse,
    _listeners: [EventListener; 2],
}

impl EngineClient {
    pub fn new(on_response: OnResponse) -> Rc<EngineClient> {
        Rc::new_cyclic(|client: &Weak<EngineClient>| {
            let listeners = ["online", "visibilitychange"].map(|name| {
                let client = client.clone();
                EventListener::new(&window(), name, move |_| {
                    client.upgrade().inspect(|client| client.notice_change());
                })
            });
            let client = client.clone();
            let hear = move |(request, response)| {
                client.upgrade().inspect(|client| client.hear(request, response));
            };
            EngineClient {
                pool: EnginePool::new(hear.into()),
                due: RefCell::default(),
                sent: RefCell::default(),
                held: RefCell::default(),
                pause_ms: Cell::default(),
                on_response,
                _listeners: listeners,
            }
        })
    }

    /// This is the one request that is due now. The response never comes during this call, and
    /// may come when another request is due.
    pub fn set_due(self: &Rc<Self>, request: Option<EngineRequest>) {
        self.due.replace(request);
        self.send_due();
    }

    fn send_due(&self) {
        let ready = self.due.borrow().clone().filter(|request| !self.must_wait(request));
        if self.sent.replace(ready.clone()) != ready {
            self.pool.work_on(ready);
        }
    }

    /// An analysis rests while nobody can see it.
    fn must_wait(&self, request: &EngineRequest) -> bool {
        self.held.borrow().as_ref().is_some_and(|(held, _)| held == request)
            || (matches!(request.task, EngineTask::Analyse { .. }) && document().hidden())
    }

    fn hear(
        self: &Rc<Self>,
        request: EngineRequest,
        response: Result<EngineResponse, EngineFailure>,
    ) {
        if response.is_ok() {
            self.pause_ms.set(0);
            self.held.take();
        } else {
            self.hold(request.clone());
        }
        self.on_response.emit((request, response));
        self.send_due();
    }

    fn hold(self: &Rc<Self>, request: EngineRequest) {
        self.pause_ms.update(|pause_ms| (2 * pause_ms).clamp(FIRST_PAUSE_MS, LONGEST_PAUSE_MS));
        let client = Rc::clone(self);
        let pause = Timeout::new(self.pause_ms.get(), move || {
            client.held.take();
            client.send_due();
        });
        self.held.replace(Some((request, pause)));
    }

    /// The network is back, or the page has come into view or left it.
    fn notice_change(&self) {
        if !document().hidden() {
            self.held.take();
        }
        self.send_due();
    }
}
