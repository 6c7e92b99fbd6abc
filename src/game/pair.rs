//! Two players, and all their games against each other. Their step and their record follow from
//! those, so nothing is counted twice and any result can be corrected.

use std::collections::BTreeMap;
use std::time::Duration;

use super::{GameId, GameResult, Handicap, Plain, Step};
use crate::rules::{ByColor, Color};

/// Its colours are only places: all of it is told as if the same player always had White.
#[derive(Clone, Debug, PartialEq)]
pub struct Pair {
    pub names: ByColor<Plain>,
    pub entries: BTreeMap<Occasion, PairEntry>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Occasion {
    /// By the game's family.
    Game(GameId),
    /// The last time that the step was set by hand.
    ByHand,
}

/// One that has neither a handicap nor a result was withdrawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PairEntry {
    /// In seconds since 1970. A correction leaves it as it is.
    pub happened_at: u64,
    pub written_at: u64,
    pub handicap: Option<Handicap>,
    pub result: Option<GameResult>,
}

/// Each player's wins, and their draws.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct HeadToHead {
    pub wins: ByColor<usize>,
    pub draws: usize,
}

impl Pair {
    pub fn new(names: ByColor<Plain>) -> Pair {
        Pair { names: Pair::known_by(names), entries: BTreeMap::new() }
    }

    /// Two who give the same name count as two without names.
    fn known_by(names: ByColor<Plain>) -> ByColor<Plain> {
        if names[Color::White].is_same_name(&names[Color::Black]) {
            ByColor::default()
        } else {
            names
        }
    }

    /// Without a name, nobody can be followed from one colour to the other.
    pub fn are_told_apart(&self) -> bool {
        !self.names[Color::White].is_same_name(&self.names[Color::Black])
    }

    /// With the colours that these names have. `None` if they are other people's.
    pub fn seated_as(&self, names: &ByColor<Plain>) -> Option<Pair> {
        let names = Pair::known_by(names.clone());
        let sit_so = |own: &ByColor<Plain>| {
            Color::ALL.iter().all(|&color| own[color].is_same_name(&names[color]))
        };
        if sit_so(&self.names) {
            return Some(self.clone());
        }
        sit_so(&self.names.clone().swapped()).then(|| self.clone().swapped())
    }

    /// The same for both orders of colours.
    pub fn sorted(self) -> Pair {
        let [white, black] = Color::ALL.map(|color| self.names[color].name_key());
        if white <= black { self } else { self.swapped() }
    }

    fn swapped(mut self) -> Pair {
        for entry in self.entries.values_mut() {
            entry.handicap = entry.handicap.map(Handicap::swapped);
            if let Some(GameResult::Win(winner)) = &mut entry.result {
                *winner = !*winner;
            }
        }
        Pair { names: self.names.swapped(), ..self }
    }

    /// A new entry comes after all others, even if the device's clock has been set back.
    pub fn enter(
        &mut self,
        occasion: Occasion,
        handicap: Option<Handicap>,
        result: Option<GameResult>,
        now: Duration,
    ) {
        let known = self.entries.get(&occasion).filter(|_| occasion != Occasion::ByHand);
        if known.is_some_and(|known| (known.handicap, known.result) == (handicap, result)) {
            return;
        }
        let after_all = self.entries.values().map(|entry| entry.written_at.saturating_add(1));
        let written_at = after_all.fold(now.as_secs(), u64::max);
        let happened_at = known.map_or(written_at, |known| known.happened_at);
        self.entries.insert(occasion, PairEntry { happened_at, written_at, handicap, result });
    }

    /// Of two versions of an entry the later stands. Both pairs must be seated alike.
    pub fn merge(&mut self, other: Pair) {
        for color in Color::ALL {
            self.names[color] = Plain::clone((&self.names[color]).min(&other.names[color]));
        }
        for (occasion, theirs) in other.entries {
            let ours = self.entries.entry(occasion).or_insert(theirs);
            *ours = std::cmp::max_by_key(*ours, theirs, PairEntry::precedence);
        }
    }

    /// For their next fair game. `None` if they have had none.
    pub fn handicap(&self) -> Option<Handicap> {
        let fair = self.entries.values().filter(|entry| entry.handicap.is_some());
        let latest = fair.max_by_key(|entry| entry.happened_at)?;
        latest.handicap.map(|handicap| latest.result.map_or(handicap, |it| handicap.after(it)))
    }

    /// For the rematch of any finished game of theirs. Without names, another game may have been
    /// other people's or in the other colours, so only a step set by hand since then holds.
    pub fn rematch_handicap(&self) -> Option<Handicap> {
        let latest = self.entries.iter().max_by_key(|(_, entry)| entry.happened_at);
        let is_by_hand = matches!(latest, Some((Occasion::ByHand, _)));
        self.handicap().filter(|_| self.are_told_apart() || is_by_hand)
    }

    /// Nothing for players who cannot be told apart.
    pub fn head_to_head(&self) -> Option<HeadToHead> {
        let count = |result| self.entries.values().filter(|it| it.result == Some(result)).count();
        let wins = ByColor::from_fn(|color| count(GameResult::Win(color)));
        let record = HeadToHead { wins, draws: count(GameResult::Draw) };
        (self.are_told_apart() && record != HeadToHead::default()).then_some(record)
    }

    /// The steps at which they have played. With a `receiver`, not those that the other received.
    pub fn steps_played(&self, receiver: Option<Color>) -> Vec<Step> {
        let other = receiver.filter(|_| self.are_told_apart()).map(|receiver| !receiver);
        let finished = self.entries.values().filter(|entry| entry.result.is_some());
        let played = finished.filter_map(|entry| entry.handicap);
        let played = played.filter(|handicap| other.is_none() || handicap.receiver() != other);
        Step::ALL.into_iter().filter(|&step| played.clone().any(|it| it.step() == step)).collect()
    }
}

impl PairEntry {
    /// The time decides. The rest only lets two devices agree about a tie.
    fn precedence(&self) -> impl Ord + use<> {
        let is_white = |color| color == Color::White;
        let handicap = self.handicap.map(|it| (it.step().code(), it.giver().map(is_white)));
        let result = self.result.map(|result| match result {
            GameResult::Win(winner) => Some(is_white(winner)),
            GameResult::Draw => None,
        });
        (self.written_at, self.happened_at, handicap, result)
    }
}
