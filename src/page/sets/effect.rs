//! What the teacher's sheets need of the library.

use std::rc::Rc;

use super::{SetSheet, SetsAction, TeachingNews};
use crate::learn::{ExerciseSet, OwnSet, SetChange, SetChanged, SetId};
use crate::page::draft::DraftAction;
use crate::page::library::{BinKey, Library, Loss, Store};
use crate::page::{Action, Context, Effect, FeatureEffect, SheetName};
use crate::play::PageNotice;
use crate::record::RecordError;

#[derive(Debug)]
pub enum SetsEffect {
    Load,
    Keep(OwnSet),
    Create(ExerciseSet),
    EditCopy(ExerciseSet),
    Change(SetId, SetChange),
    /// To the set with the same identity, or else as a new one.
    AddDrafted(ExerciseSet),
    /// With the index of the exercise that it was to correct.
    DropDrafted(ExerciseSet, Option<usize>),
    Remove(SetId),
    BringBack(BinKey),
    DiscardDamaged,
}

#[derive(Clone, Debug)]
pub struct StoredSets {
    pub sets: Rc<[OwnSet]>,
    pub fault: Option<RecordError>,
    pub spare_id: SetId,
}

impl SetsEffect {
    pub(in crate::page) fn perform<S: Store>(self, library: &mut Library<S>, cx: &mut Context) {
        let now = cx.now;
        match self {
            SetsEffect::Load => {}
            SetsEffect::Keep(set) => library.keep_set(set, now),
            SetsEffect::Create(set) => {
                return cx
                    .send(SetsAction::Show(SetSheet::of(library.create_set(set, now).set)).into());
            }
            SetsEffect::EditCopy(set) => {
                return cx
                    .send(Action::Show(SheetName::EditSet(library.create_set(set, now).id())));
            }
            SetsEffect::Change(id, change) => change_set(library, id, change, cx),
            SetsEffect::AddDrafted(drafted) => add_drafted(library, drafted, cx),
            SetsEffect::DropDrafted(drafted, corrects) => {
                let (place, loss) =
                    corrects.map_or((usize::MAX, Loss::Removed), |index| (index, Loss::Superseded));
                let lost = drafted.exercises.iter().map(|one| (place, one.clone()));
                library.bin_exercises(&drafted, lost.collect(), loss, now);
            }
            SetsEffect::Remove(id) => {
                tell(library.remove_set(id, now).map(TeachingNews::SetRemoved), cx)
            }
            SetsEffect::BringBack(key) => _ = library.bring_back(key, cx),
            SetsEffect::DiscardDamaged => library.discard_damaged_sets(now),
        }
        let (sets, spare_id) = (library.own_sets(now).into(), library.draw_set_id());
        let causes = library.unreadable_sets().into_iter().map(|(_, cause)| cause);
        let fault = causes.min_by_key(|&cause| cause == RecordError::NewerVersion);
        cx.send(SetsAction::Loaded(StoredSets { sets, fault, spare_id }).into());
    }
}

fn change_set<S: Store>(library: &mut Library<S>, id: SetId, change: SetChange, cx: &mut Context) {
    let news: fn(BinKey) -> Option<TeachingNews> = match change {
        SetChange::Remove(_) => |key| Some(TeachingNews::ExerciseRemoved(key)),
        SetChange::Correct(_) => |_| Some(TeachingNews::Corrected),
        _ => |_| None,
    };
    match (library.change_set(id, change.clone(), cx.now), change) {
        (Some((.., key)), _) => tell(key.and_then(news), cx),
        // Another tab has removed the set while the solution was being played.
        (None, SetChange::Correct(pair)) => {
            cx.send(SetsAction::DropCorrection(id, pair).into());
            tell(Some(TeachingNews::CorrectionDropped), cx);
        }
        (None, _) => {}
    }
}

fn add_drafted<S: Store>(library: &mut Library<S>, drafted: ExerciseSet, cx: &mut Context) {
    let addition = SetChange::Add(drafted.exercises.clone());
    let (own, outcome) =
        match drafted.given_id.and_then(|id| library.change_set(id, addition, cx.now)) {
            Some((own, outcome, _)) => (own, outcome),
            None => (
                library.create_set(drafted, cx.now),
                SetChanged { added: 1, ..SetChanged::default() },
            ),
        };
    cx.send(SetsAction::Aim(Some(own.id())).into());
    cx.send(Action::Draft(DraftAction::Added(match outcome {
        SetChanged { added: 0, recaptioned: 0, .. } => PageNotice::ExerciseWasThere,
        SetChanged { added: 0, .. } => PageNotice::ExerciseRecaptioned,
        _ => PageNotice::ExerciseAdded { total: own.set.exercises.len() },
    })));
}

fn tell(news: Option<TeachingNews>, cx: &mut Context) {
    news.into_iter().for_each(|news| cx.send(SetsAction::Tell(news).into()));
}

impl From<SetsEffect> for Effect {
    fn from(effect: SetsEffect) -> Effect {
        FeatureEffect::Sets(effect).into()
    }
}
