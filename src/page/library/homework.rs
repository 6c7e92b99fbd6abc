//! Each pupil's homework, and each result that has come back to a teacher.

use std::time::Duration;

use super::{BinKey, Library, Shelved, Store};
use crate::game::Plain;
use crate::learn::homework::{DeviceId, Homework, Submission};
use crate::learn::{Learner, SetId};
use crate::record::exercises::link as set_link;
use crate::record::{RecordError, homework};

const DEVICE_KEY: &str = "arbiter:device";

impl Shelved for Homework {
    const PREFIX: &str = "arbiter:homework:";

    fn name(&self) -> String {
        homework_name(&self.pupil, self.set.id())
    }

    fn read(text: &str) -> Result<Homework, RecordError> {
        homework::read(text)
    }

    fn write(&self) -> String {
        homework::write(self)
    }

    /// The later edition stands. Between two of one edition, any fixed choice will do.
    fn merge(&mut self, other: Homework) {
        let rank = |one: &Homework| (one.set.edition, set_link::write(&one.set));
        if other.set != self.set && rank(&other) > rank(self) {
            self.set = other.set.clone();
        }
        self.merge_work(other);
    }
}

impl Shelved for Submission {
    const PREFIX: &str = "arbiter:result:";

    fn name(&self) -> String {
        format!("{}:{}:{}", self.set, homework::write_device(self.device), self.pupil.name_key())
    }

    fn read(text: &str) -> Result<Submission, RecordError> {
        homework::link::read(text)
    }

    fn write(&self) -> String {
        homework::link::write(self)
    }

    fn merge(&mut self, other: Submission) {
        Submission::merge(self, other);
    }
}

impl<S: Store> Library<S> {
    /// It is drawn when it is first needed.
    pub(in crate::page) fn device(&mut self) -> DeviceId {
        let storage = &self.saved_games.0;
        storage.get(DEVICE_KEY).and_then(|text| homework::read_device(&text)).unwrap_or_else(|| {
            let device = DeviceId(self.dice.u32(..));
            storage.set_if_room(DEVICE_KEY, &homework::write_device(device));
            device
        })
    }

    pub(in crate::page) fn homework(&self, pupil: &Plain, set: SetId) -> Option<Homework> {
        self.shelf().load(&homework_name(pupil, set))
    }

    /// The oldest first.
    pub(in crate::page) fn homework_of(&self, pupil: &Plain) -> Vec<Homework> {
        let mut all: Vec<Homework> = self.shelf().all_named(&format!("{}:", pupil.name_key()));
        all.retain(|homework| homework.pupil.is_same_name(pupil));
        all.sort_by_key(|homework| homework.received_at);
        all
    }

    pub(in crate::page) fn submissions_for(&self, set: SetId) -> Vec<Submission> {
        self.shelf().all_named(&format!("{set}:"))
    }

    /// Work that the pupil has begun under their own name is never mixed with another's.
    /// Says whether it has moved.
    pub(in crate::page) fn pass_homework(
        &self,
        homework: &Homework,
        to: &Plain,
        now: Duration,
    ) -> bool {
        self.take_up_homework(to, homework.set.id());
        let is_free = !self.homework(to, homework.set.id()).is_some_and(|own| own.has_begun());
        let is_passed = is_free && !to.is_same_name(&homework.pupil);
        if is_passed {
            let passed = self.shelf().save(Homework { pupil: to.clone(), ..homework.clone() });
            match homework.pupil.is_empty() {
                true => self.shelf::<Homework>().forget_for(&homework.name(), &passed.name()),
                // The name may have been right after all, and the taker a sibling.
                false => _ = self.shelf::<Homework>().remove(&homework.name(), now),
            }
        }
        is_passed
    }

    pub(in crate::page) fn remove_homework_of(&self, pupil: &Plain, now: Duration) {
        for homework in self.homework_of(pupil) {
            self.shelf::<Homework>().remove(&homework.name(), now);
        }
    }

    /// Its pupil can then be chosen again too.
    pub(super) fn put_back_homework(&self, homework: Homework) {
        self.learners().save(&Learner::named(homework.pupil.clone()));
        self.shelf().save(homework);
    }

    /// That which went to the bin together with its pupil, who was there.
    pub(super) fn bring_back_homework_of(&self, pupil: &Plain, with: BinKey) {
        self.shelf::<Homework>().bring_back(|key, homework| {
            key.removed_at == with.removed_at && homework.pupil.is_same_name(pupil)
        });
    }

    /// A fresh start would hide the misses in one that was put away.
    pub(in crate::page) fn take_up_homework(&self, pupil: &Plain, set: SetId) {
        self.shelf::<Homework>().bring_back(|_, homework| {
            homework.set.id() == set && homework.pupil.is_same_name(pupil)
        });
    }
}

fn homework_name(pupil: &Plain, set: SetId) -> String {
    format!("{}:{set}", pupil.name_key())
}
