//! The engine's workers. A review or a search for puzzles is shared among all cores but one.
//! Everything else has a worker of its own, and so never waits behind those.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use gloo::utils::window;
use wasm_bindgen_futures::spawn_local;
use yew::Callback;

use super::engine_worker::{EngineWorker, OnResponse};
use crate::coach::{Batch, EngineRequest, EngineResponse};
use crate::play::EngineFailure;

/// Each holds an engine and its tables, and few games have work for more.
const MAX_BATCH_WORKERS: usize = 12;

pub struct EnginePool {
    table_worker: Rc<EngineWorker>,
    batch_workers: Vec<Rc<EngineWorker>>,
    /// The latest. It outlasts a failure, or a hint in between, so that no job is done twice.
    batch: RefCell<Option<Batch>>,
    /// The request that waits for the batch. While there is none, no job is begun.
    waiting: RefCell<Option<EngineRequest>>,
    on_response: OnResponse,
}

impl EnginePool {
    /// No worker starts before it has a job.
    pub fn new(on_response: OnResponse) -> Rc<EnginePool> {
        Rc::new_cyclic(|pool: &Weak<EnginePool>| {
            let pool = pool.clone();
            let on_answer = Callback::from(move |(job, answer)| {
                pool.upgrade().inspect(|pool| pool.hear(&job, answer));
            });
            let cores = window().navigator().hardware_concurrency() as usize;
            let count = cores.saturating_sub(1).clamp(1, MAX_BATCH_WORKERS);
            EnginePool {
                table_worker: EngineWorker::new(on_response.clone()),
                batch_workers: (0..count).map(|_| EngineWorker::new(on_answer.clone())).collect(),
                batch: RefCell::default(),
                waiting: RefCell::default(),
                on_response,
            }
        })
    }

    /// Begins no more jobs for the request before this one.
    pub fn work_on(self: &Rc<Self>, request: Option<EngineRequest>) {
        self.waiting.take();
        let Some(request) = request else { return };
        if !self.batch.borrow().as_ref().is_some_and(|batch| batch.serves(&request)) {
            let Some(batch) = Batch::of(&request) else { return self.table_worker.send(request) };
            self.batch.replace(Some(batch));
        }
        self.waiting.replace(Some(request));
        // The batch may have a response already, which must not come in the middle of asking.
        let pool = Rc::clone(self);
        spawn_local(async move { pool.advance() });
    }

    fn hear(&self, job: &EngineRequest, answer: Result<EngineResponse, EngineFailure>) {
        let Ok(answer) = answer else { return self.respond(answer) };
        if let Some(batch) = &mut *self.batch.borrow_mut() {
            batch.keep(job, answer);
        }
        self.advance();
    }

    fn advance(&self) {
        let response = match (&*self.batch.borrow(), &*self.waiting.borrow()) {
            (Some(batch), Some(request)) => {
                self.hand_out(batch);
                batch.response(request)
            }
            _ => None,
        };
        if let Some(response) = response {
            self.respond(Ok(response));
        }
    }

    fn hand_out(&self, batch: &Batch) {
        let workers = &self.batch_workers;
        let jobs = batch.unanswered().filter(|job| !workers.iter().any(|worker| worker.has(job)));
        for (worker, job) in workers.iter().filter(|worker| worker.is_idle()).zip(jobs) {
            worker.send(job);
        }
    }

    fn respond(&self, response: Result<EngineResponse, EngineFailure>) {
        if let Some(request) = self.waiting.take() {
            self.on_response.emit((request, response));
        }
    }
}
