//! Make it fair: whether it is on, and at which step the game begins.

use super::{NewGameForm, Opponent};
use crate::game::{Handicap, Plain, Step};
use crate::page::pair::Pairs;
use crate::rules::{ByColor, Color, Position};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct FairForm {
    pub is_on: bool,
    /// `None` leaves it to what is remembered of the two players.
    pub by_hand: Option<Handicap>,
}

impl NewGameForm {
    /// It is for two people at this screen, with a whole array.
    pub fn offers_fair(&self, set_up: Option<Position>) -> bool {
        self.opponent == Opponent::Here && set_up.is_none() && self.variant.is_chess()
    }

    pub fn is_fair(&self, set_up: Option<Position>) -> bool {
        self.fair.is_on && self.offers_fair(set_up)
    }

    pub fn players(&self) -> ByColor<Plain> {
        ByColor::from_fn(|color| Plain::new(&self.names[color]))
    }

    pub fn handicap(&self, pairs: &Pairs) -> Handicap {
        self.fair.by_hand.or_else(|| self.remembered_handicap(pairs)).unwrap_or_default()
    }

    /// Players who are known bring their own step. Those who had no names keep theirs.
    pub fn rename_in_pair(&mut self, color: Color, name: String, pairs: &Pairs) {
        if self.fair.is_on && self.players() == ByColor::default() {
            self.fair.by_hand = Some(self.handicap(pairs));
        }
        self.rename(color, name);
        if self.remembered_handicap(pairs).is_some() {
            self.fair.by_hand = None;
        }
    }

    /// The two change colours, and each takes along their head start and their help.
    pub fn swap_players(&mut self) {
        let names = self.names.clone().swapped();
        Color::ALL.into_iter().for_each(|color| self.rename(color, names[color].clone()));
        (self.guarded, self.odds_giver) = (self.guarded.swapped(), !self.odds_giver);
        self.fair.by_hand = self.fair.by_hand.map(Handicap::swapped);
    }

    /// Stored choices may have plain odds between two people here. Those are a step of the ladder.
    pub fn put_odds_on_ladder(&mut self) {
        if let Some(role) = self.odds.take_if(|_| self.opponent == Opponent::Here) {
            let step = Step::ALL.into_iter().find(|step| step.men() == [role]);
            let by_hand = step.map(|step| Handicap::new(self.odds_giver, step));
            self.fair = FairForm { is_on: true, by_hand };
        }
    }

    pub(super) fn remembered_handicap(&self, pairs: &Pairs) -> Option<Handicap> {
        pairs.of(&self.players())?.handicap()
    }
}
