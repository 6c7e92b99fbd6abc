//! Sets of exercises: the sheet that any set has, and the sets that a teacher keeps.

mod checking;
mod effect;
mod making;
mod sheet;
#[cfg(test)]
mod tests;

use std::ops::Range;
use std::rc::Rc;

pub use checking::{AT_FIRST, Checking};
pub use effect::{SetsEffect, StoredSets};
pub use making::SetSource;
pub use sheet::{SetDetour, SetSheet};

use super::homework::gradebook;
use super::learn::LearnAction;
use super::library::BinKey;
use super::solving::{SolvingScreen, Subject};
use super::{Action, Context, Page, Screen, Sheet, SheetName};
use crate::coach::EngineResponse;
use crate::learn::{Exercise, ExerciseSet, OwnSet, SetChange, SetId};
use crate::record::RecordError;

/// My exercises. It is read from storage whenever something shows it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Teaching {
    /// The latest first.
    pub sets: Rc<[OwnSet]>,
    /// Why a stored set cannot be read, if one cannot.
    pub fault: Option<RecordError>,
    pub news: Option<TeachingNews>,
    destination: Destination,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TeachingNews {
    SetRemoved(BinKey),
    ExerciseRemoved(BinKey),
    Corrected,
    CorrectionDropped,
}

/// Where the next exercise that is drafted goes.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Destination {
    #[default]
    LatestSet,
    NewSet,
    Set(SetId),
}

#[derive(Clone, Debug)]
pub enum SetsAction {
    Show(SetSheet),
    Solve(Rc<ExerciseSet>),
    /// Solves it on nobody's record.
    Try(Rc<ExerciseSet>),
    /// The exercises with these indices are needed, in the set on show.
    Check(Range<usize>),
    Answered(EngineResponse),
    Detour(SetDetour),
    /// To the sheet that lies under the open one.
    StepBack,
    /// Adds the set on show to My exercises.
    Keep,
    /// Opens the set on show for changes, or a copy of it if it is somebody else's.
    Edit,
    Make(SetSource),
    /// Keeps it as a new set, and shows that.
    Create(ExerciseSet),
    Change(SetId, SetChange),
    Remove(SetId),
    UndoRemoval,
    DiscardDamaged,
    /// Which set is to take what is drafted. `None` is a new one.
    Aim(Option<SetId>),
    /// Opens that set for changes, or New set if there is none yet.
    ShowDestination,
    AddDrafted(Exercise),
    /// A draft that is left unsaved goes to the bin.
    DropDrafted(Exercise),
    /// So does the second of these, which was to take the place of the first.
    DropCorrection(SetId, Box<[Exercise; 2]>),
    Loaded(StoredSets),
    Tell(TeachingNews),
}

impl Teaching {
    pub fn set(&self, id: SetId) -> Option<&OwnSet> {
        self.sets.iter().find(|own| own.id() == id)
    }

    pub fn changeable(&self) -> impl Iterator<Item = &OwnSet> {
        self.sets.iter().filter(|own| own.can_change())
    }

    /// `None` is a new set.
    pub fn destination(&self) -> Option<SetId> {
        let mut ids = self.changeable().map(OwnSet::id);
        match self.destination {
            Destination::LatestSet => ids.next(),
            Destination::NewSet => None,
            Destination::Set(wanted) => ids.find(|&id| id == wanted),
        }
    }

    /// After a reload, for an exercise that is being made for this set.
    pub(super) fn resume(set: Option<SetId>, cx: &mut Context) {
        cx.send(SetsAction::Aim(set).into());
        cx.ask(SetsEffect::Load);
    }

    /// For one of the teacher's sheets, as it comes on show.
    pub(super) fn open(&mut self, name: SheetName, cx: &mut Context) {
        self.news = None;
        match name {
            SheetName::NewSet => {
                self.destination = Destination::NewSet;
                // It offers the course's stages and the players.
                cx.send(Action::Learn(LearnAction::Show));
            }
            SheetName::EditSet(id) => self.destination = Destination::Set(id),
            _ => {}
        }
        cx.ask(SetsEffect::Load);
    }
}

pub(super) fn refresh(page: &Page, cx: &mut Context) {
    use SheetName::{EditSet, NewSet, OwnSets};
    let is_in_sheet =
        matches!(page.sheet, Some(Sheet::Set(_) | Sheet::Plain(OwnSets | NewSet | EditSet(_))));
    if is_in_sheet || matches!(page.screen, Screen::Draft(_)) {
        cx.ask(SetsEffect::Load);
    }
}

pub(super) fn update(page: &mut Page, action: SetsAction, cx: &mut Context) {
    let teaching = &mut page.teaching;
    match (action, &mut page.sheet) {
        (SetsAction::Show(set), sheet) => {
            *sheet = Some(Sheet::Set(set));
            cx.ask(SetsEffect::Load);
        }
        (SetsAction::Solve(set), _) => {
            let screen = SolvingScreen::new(Subject::Set(set, 0));
            screen.into_iter().for_each(|screen| cx.enter(Screen::Solving(screen)));
        }
        (SetsAction::Try(set), _) => {
            let screen = SolvingScreen::new(Subject::Set(set, 0)).map(SolvingScreen::on_trial);
            screen.into_iter().for_each(|screen| cx.enter(Screen::Solving(screen)));
        }
        (SetsAction::Check(wanted), Some(Sheet::Set(shown))) => shown.checking.wanted = wanted,
        (SetsAction::Answered(response), Some(Sheet::Set(shown))) => shown.receive(&response),
        (SetsAction::Detour(detour), Some(Sheet::Set(shown))) => shown.detour = Some(detour),
        (SetsAction::StepBack, Some(Sheet::Set(shown))) if shown.detour.is_some() => {
            shown.detour = None
        }
        (SetsAction::StepBack, Some(Sheet::Plain(SheetName::EditSet(id))))
            if let Some(own) = teaching.set(*id) =>
        {
            cx.send(SetsAction::Show(SetSheet::of(own.set.clone())).into());
        }
        (SetsAction::StepBack, Some(Sheet::Puzzles(_))) => cx.send(Action::Show(SheetName::NewSet)),
        (SetsAction::StepBack, _) => cx.send(Action::Show(SheetName::OwnSets)),
        (SetsAction::Keep, Some(Sheet::Set(shown))) => shown.keep(cx),
        (SetsAction::Edit, Some(Sheet::Set(shown))) => shown.edit(cx),

        (SetsAction::Make(source), _) => source.make(page, cx),
        (SetsAction::Create(set), _) => {
            let title = teaching.unused_title(&set.title);
            cx.ask(SetsEffect::Create(ExerciseSet { title, ..set }));
        }
        (SetsAction::Change(id, change), _) => cx.ask(SetsEffect::Change(id, change)),
        (SetsAction::Remove(id), _) => {
            cx.send(Action::Show(SheetName::OwnSets));
            cx.ask(SetsEffect::Remove(id));
        }
        (SetsAction::UndoRemoval, _) => {
            if let Some(TeachingNews::SetRemoved(key) | TeachingNews::ExerciseRemoved(key)) =
                teaching.news.take()
            {
                cx.ask(SetsEffect::BringBack(key));
            }
        }
        (SetsAction::DiscardDamaged, _) => cx.ask(SetsEffect::DiscardDamaged),

        (SetsAction::Aim(id), _) => {
            teaching.destination = id.map_or(Destination::NewSet, Destination::Set)
        }
        (SetsAction::ShowDestination, _) => {
            cx.send(Action::Show(
                teaching.destination().map_or(SheetName::NewSet, SheetName::EditSet),
            ));
        }
        (SetsAction::AddDrafted(exercise), _) => {
            cx.ask(SetsEffect::AddDrafted(teaching.bound_for(
                teaching.destination(),
                exercise,
                cx,
            )));
        }
        (SetsAction::DropDrafted(exercise), _) => {
            let drafted = teaching.bound_for(teaching.destination(), exercise, cx);
            cx.ask(SetsEffect::DropDrafted(drafted, None));
        }
        (SetsAction::DropCorrection(id, pair), _) => {
            let [original, corrected] = *pair;
            let is_original = |one: &Exercise| one.fingerprint() == original.fingerprint();
            let index =
                teaching.set(id).and_then(|own| own.set.exercises.iter().position(is_original));
            cx.ask(SetsEffect::DropDrafted(teaching.bound_for(Some(id), corrected, cx), index));
        }

        (SetsAction::Loaded(stored), sheet) => {
            match sheet {
                Some(Sheet::Set(shown)) => shown.follow(&stored, cx.now),
                // Another tab has removed it.
                Some(Sheet::Plain(SheetName::EditSet(id)))
                    if !stored.sets.iter().any(|own| own.id() == *id) =>
                {
                    *sheet = Some(Sheet::Plain(SheetName::OwnSets));
                }
                _ => {}
            }
            gradebook::refresh(sheet, cx);
            (teaching.sets, teaching.fault) = (stored.sets, stored.fault);
        }
        (SetsAction::Tell(news), _) => teaching.news = Some(news),
        _ => {}
    }
}

impl From<SetsAction> for Action {
    fn from(action: SetsAction) -> Action {
        Action::Sets(action)
    }
}
