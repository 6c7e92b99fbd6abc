//! Two people who play each other: their step on the ladder, and their record.
//!
//! Storage has the last word. A game is entered in the stored pair, and the page reads that back.

#[cfg(test)]
mod tests;

use std::rc::Rc;

use super::library::{BinKey, Library, Store};
use super::{Action, Context, FeatureEffect, Page};
use crate::game::{Game, Handicap, Meeting, Occasion, Pair, Plain};
use crate::play::{Event, PageNotice};
use crate::rules::ByColor;

/// All that are stored.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Pairs {
    all: Rc<[Pair]>,
    /// The pair that has just been forgotten, and where it is in the bin.
    forgotten: Option<(Pair, BinKey)>,
}

#[derive(Clone, Debug)]
pub enum PairAction {
    /// A game has changed in a way that concerns its players.
    Count {
        before: Box<Meeting>,
        after: Box<Meeting>,
    },
    /// A game is entered before it has a result.
    Begin(Box<Meeting>),
    SetStep(ByColor<Plain>, Handicap),
    Forget(ByColor<Plain>),
    BringBack(BinKey),
    Refresh,
    Loaded(Pairs),
}

impl Pairs {
    /// In the colours of these names.
    pub fn of(&self, names: &ByColor<Plain>) -> Option<Pair> {
        self.all.iter().find_map(|pair| pair.seated_as(names))
    }

    /// Where these two are in the bin, if they have just been forgotten.
    pub fn in_bin(&self, names: &ByColor<Plain>) -> Option<BinKey> {
        let (pair, key) = self.forgotten.as_ref()?;
        pair.seated_as(names).map(|_| *key)
    }
}

impl Page {
    /// After a fair game between two people here, in its colours. They may have played on in
    /// another tab, or set their step by hand.
    pub fn rematch_handicap(&self) -> Option<Handicap> {
        let game = self.table.game();
        let has_ended_here = game.outcome().is_some() && game.own_side().is_none();
        let own = game.next_handicap().filter(|_| has_ended_here)?;
        let pair = self.pairs.of(&game.details.names);
        Some(pair.and_then(|pair| pair.rematch_handicap()).unwrap_or(own))
    }

    /// Without names the step is kept by colour, so it changes sides with a rematch.
    pub(super) fn carry_step_over(&self, cx: &mut Context) {
        let is_rematch = self.table.message.event() == Event::RematchBegun;
        if let Some(meeting) = Meeting::of(self.table.game()).filter(|_| is_rematch)
            && meeting.handicap.is_some()
            && !Pair::new(meeting.names.clone()).are_told_apart()
        {
            cx.send(Action::Pair(PairAction::Begin(meeting.into())));
        }
    }

    /// Typed, a fair match starts with no handicap, and its first result replaces the players' step.
    pub(super) fn recall_step(&mut self) {
        let details = &self.table.game().details;
        let is_afresh =
            details.fair == Some(Handicap::NONE) && self.table.message.event() == Event::GameOpened;
        let remembered = self.pairs.of(&details.names).and_then(|pair| pair.handicap());
        if let Some(handicap) = remembered.filter(|_| is_afresh)
            && let Some(receiver) = handicap.receiver()
        {
            let (step, name) = (handicap.step(), details.names[receiver].clone());
            self.table.message.push(PageNotice::StepLeftBehind { step, receiver, name });
        }
    }
}

impl PairAction {
    /// What a change to a game means for its players. To open a game means nothing, or
    /// a pair that was forgotten would come back with it.
    pub(super) fn of_change(before: &Game, after: &Game) -> Option<PairAction> {
        let (before, after) = (Meeting::of(before)?, Meeting::of(after)?);
        let has_result = before.result.or(after.result).is_some();
        (has_result && before.family == after.family && before != after)
            .then(|| PairAction::Count { before: before.into(), after: after.into() })
    }

    pub(super) fn update(self, page: &mut Page, cx: &mut Context) {
        match self {
            PairAction::Loaded(pairs) => page.pairs = pairs,
            action => cx.ask(FeatureEffect::Pair(action)),
        }
    }

    pub(super) fn perform<S: Store>(self, library: &mut Library<S>, cx: &mut Context) {
        let mut forgotten = None;
        match self {
            PairAction::Count { before, after } => {
                library.count_meeting(&after, &before.names, cx.now)
            }
            PairAction::Begin(meeting) => {
                let Meeting { family, names, handicap, .. } = *meeting;
                library.enter_step(&names, Occasion::Game(family), handicap, cx.now)
            }
            PairAction::SetStep(names, handicap) => {
                library.enter_step(&names, Occasion::ByHand, Some(handicap), cx.now)
            }
            PairAction::Forget(names) => {
                let key = library.forget_pair(names.clone(), cx.now);
                forgotten = key.map(|key| (Pair::new(names), key));
            }
            PairAction::BringBack(key) => _ = library.bring_back(key, cx),
            PairAction::Refresh | PairAction::Loaded(_) => {}
        }
        let pairs = Pairs { all: library.shelf().all().into(), forgotten };
        cx.send(Action::Pair(PairAction::Loaded(pairs)));
    }
}
