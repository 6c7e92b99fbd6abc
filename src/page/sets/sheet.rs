//! The sheet of one set, wherever that came from, and how the set gets into My exercises.

use std::rc::Rc;
use std::time::Duration;

use super::{Checking, SetsEffect, StoredSets};
use crate::learn::{Edition, ExerciseSet, OwnSet, SetId, SetOrigin};
use crate::page::{Action, Context, SheetName};
use crate::record::exercises::BrokenEntry;

#[derive(Clone, Debug, PartialEq)]
pub struct SetSheet {
    pub set: Rc<ExerciseSet>,
    /// What was wrong in the file that it came from.
    pub broken: Rc<[BrokenEntry]>,
    /// `None` unless it is in My exercises.
    pub origin: Option<SetOrigin>,
    pub checking: Checking,
    pub detour: Option<SetDetour>,
    /// The identity that it came with. To be kept may give it another.
    pub opened_as: SetId,
    /// What it gets when it is kept, if it has no identity. That is settled beforehand, because a
    /// browser copies a link only in the very moment of the tap.
    spare_identity: (SetId, Edition),
}

/// What stands in place of the overview. It stays inside the one sheet,
/// since a set that came by link is nowhere else.
#[derive(Clone, Debug, PartialEq)]
pub enum SetDetour {
    Worksheet,
    Code(Rc<str>),
    CopyByHand(Rc<str>),
}

impl SetSheet {
    pub fn of(set: Rc<ExerciseSet>) -> SetSheet {
        let (broken, origin, checking, detour, spare_identity) = Default::default();
        SetSheet { opened_as: set.id(), set, broken, origin, checking, detour, spare_identity }
    }

    pub fn with_broken(self, broken: Rc<[BrokenEntry]>) -> SetSheet {
        SetSheet { broken, ..self }
    }

    pub fn is_kept(&self) -> bool {
        self.origin.is_some()
    }

    /// Whether it is another teacher's, as far as this browser knows.
    pub fn is_foreign(&self) -> bool {
        self.origin.map_or(self.set.given_id.is_some(), |origin| origin == SetOrigin::Received)
    }

    /// One edition is the same everywhere, so only a set without one takes the engine's checks along.
    pub fn to_download(&self) -> Rc<ExerciseSet> {
        if self.set.given_id.is_some() { self.set.clone() } else { self.checked_so_far() }
    }

    /// As it stands in My exercises once it is kept, which sending it does.
    pub fn to_send(&self) -> ExerciseSet {
        let (set, (id, edition)) = (Rc::unwrap_or_clone(self.to_download()), self.spare_identity);
        if set.given_id.is_some() {
            set
        } else {
            ExerciseSet { given_id: Some(id), edition, ..set }
        }
    }

    pub(super) fn keep(&self, cx: &mut Context) {
        let origin = if self.is_foreign() { SetOrigin::Received } else { SetOrigin::Made };
        if !self.is_kept() {
            cx.ask(SetsEffect::Keep(OwnSet::new(self.to_send(), origin)));
        }
    }

    pub(super) fn edit(&self, cx: &mut Context) {
        if self.is_foreign() {
            return cx.ask(SetsEffect::EditCopy(ExerciseSet::clone(&self.set)));
        }
        self.keep(cx);
        cx.send(Action::Show(SheetName::EditSet(self.to_send().id())));
    }

    /// A set that is in My exercises is shown as it stands there.
    pub(super) fn follow(&mut self, stored: &StoredSets, now: Duration) {
        let shown = self.to_download();
        let (id, has_identity) = (shown.id(), shown.given_id.is_some());
        let is_it = |own: &&OwnSet| match has_identity {
            true => own.id() == id && own.set.edition >= shown.edition,
            false => {
                own.can_change()
                    && own.set.title == shown.title
                    && own.set.exercises == shown.exercises
            }
        };
        let kept = stored.sets.iter().find(is_it);
        self.origin = kept.map(|own| own.origin);
        self.spare_identity = (stored.spare_id, Edition::default().next(now));
        if let Some(own) = kept.filter(|own| own.set != self.set) {
            self.set = own.set.clone();
            self.checking.begin_anew();
        }
    }
}
