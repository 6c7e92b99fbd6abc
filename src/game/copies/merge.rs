//! What comes of a copy that arrives. There is one rule for each kind of writer.

use std::cmp::Ordering;
use std::collections::BTreeSet;
use std::sync::Arc;

use super::{GameCopy, Part, ReplicaId};
use crate::game::{Game, Outcome};
use crate::rules::Color;

pub struct Merge {
    pub copy: GameCopy,
    pub relation: Relation,
}

/// How a copy that arrives stands to the one that is kept, from the closest to the furthest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Relation {
    Same,
    Older,
    Newer,
    /// Each had changes that the other had not seen.
    Concurrent,
}

impl Relation {
    fn of(has_news: bool, lags: bool) -> Relation {
        match (has_news, lags) {
            (false, false) => Relation::Same,
            (false, true) => Relation::Older,
            (true, false) => Relation::Newer,
            (true, true) => Relation::Concurrent,
        }
    }

    pub fn brings_news(self) -> bool {
        matches!(self, Relation::Newer | Relation::Concurrent)
    }
}

impl GameCopy {
    /// Takes in a copy of one's own, or of a game that is shown. `None` if they stay side by side.
    pub fn merge(&self, arriving: &GameCopy) -> Option<Merge> {
        match (self.game.details.is_shown, arriving.game.details.is_shown) {
            (false, false) => self.merge_own(arriving),
            (true, true) => Some(self.replace_shown(arriving)),
            // Its author looks at it. Nothing that is shown ever writes to a game of one's own.
            (false, true) => (!self.game.differs_in_record_from(&arriving.game))
                .then(|| Merge { copy: self.clone(), relation: Relation::Same }),
            (true, false) => None,
        }
    }

    /// Adds the news in the opponent's link, as a change `by` this record.
    pub fn hear_from_opponent(&self, link: &GameCopy, by: ReplicaId) -> Option<Merge> {
        let (ours, theirs) = (&*self.game, &*link.game);
        let opponent = theirs.friend().filter(|_| !ours.details.is_shown)?;
        let mut game = ours.with_play_from(theirs)?;
        let offer = match self.order(link, Part::Offer) {
            _ if game.friend() == Some(!opponent) => ours.offer,
            Some(Ordering::Greater) => ours.offer,
            Some(Ordering::Less) => theirs.offer,
            _ => standing_offer(ours, theirs),
        };
        let is_rightful = offer != Some(!opponent) || offer == ours.offer;
        game.offer = offer.filter(|_| is_rightful && game.outcome().is_none());
        let has_news = game != *ours;
        if has_news {
            game.seat_friend_at(opponent);
            game.join_sent([ours, theirs]);
        }
        if has_news || theirs.outcome().is_some() {
            game.fill_in_from(theirs);
        }
        let lags = game.history.plies.len() > theirs.history.plies.len()
            || (game.outcome(), game.offer) != (theirs.outcome(), theirs.offer);

        // The offer keeps the count of the player who changed it.
        let mut offers = self.vector(Part::Offer).clone();
        offers.join(link.vector(Part::Offer));
        let mut copy = self.changed_to(&game.into(), by);
        copy.versions.remove(&Part::Offer);
        copy.versions.extend(offers.counts().next().map(|_| (Part::Offer, offers.clone())));
        Some(Merge { copy, relation: Relation::of(has_news, lags) })
    }

    /// Each part comes whole from the copy that has seen all of the other's changes to it. Where
    /// both changed one part, a few fixed rules give the same game either way round.
    fn merge_own(&self, arriving: &GameCopy) -> Option<Merge> {
        let (ours, theirs) = (&*self.game, &*arriving.game);
        if ours.history.start() != theirs.history.start() {
            return None;
        }
        let mut game = match self.order(arriving, Part::Moves) {
            Some(Ordering::Greater) => ours.clone(),
            Some(Ordering::Less) => theirs.clone(),
            _ => join_moves(ours, theirs)?,
        };
        for part in Part::of(ours).chain(Part::of(theirs)).collect::<BTreeSet<_>>() {
            match self.order(arriving, part) {
                Some(Ordering::Greater) => part.copy(ours, &mut game)?,
                Some(Ordering::Less) => part.copy(theirs, &mut game)?,
                _ => join_part(part, ours, theirs, &mut game)?,
            }
        }
        if !(keeps_faith(&game, ours, theirs) && keeps_faith(&game, theirs, ours)) {
            return None;
        }
        game.join_sent([ours, theirs]);
        keep_time_spent(&mut game, [ours, theirs]);

        let mut versions = self.versions.clone();
        for (&part, vector) in &arriving.versions {
            versions.entry(part).or_default().join(vector);
        }
        let has_news = versions != self.versions
            || game.sent != ours.sent
            || Part::differing(ours, &game).next().is_some();
        let relation = Relation::of(has_news, versions != arriving.versions);
        Some(Merge { copy: GameCopy { game: game.into(), versions }, relation })
    }

    /// Only its author changes it, so any link but an older one is taken whole. A review is the
    /// reader's to make.
    fn replace_shown(&self, arriving: &GameCopy) -> Merge {
        let parts = self.versions.keys().chain(arriving.versions.keys());
        let orders: Vec<_> = parts
            .filter(|&&part| part != Part::Review)
            .map(|&part| self.order(arriving, part))
            .collect();
        let is_older = orders.contains(&Some(Ordering::Greater))
            && orders.iter().all(|order| order.is_some_and(Ordering::is_ge));
        let has_news = !is_older && self.game.differs_in_record_from(&arriving.game);
        let mut copy = if is_older { self.clone() } else { arriving.clone() };
        if copy.game.review.is_empty() && copy.game.history.start() == self.game.history.start() {
            Arc::make_mut(&mut copy.game).review.clone_from(&self.game.review);
        }
        Merge { copy, relation: Relation::of(has_news, is_older) }
    }

    fn order(&self, other: &GameCopy, part: Part) -> Option<Ordering> {
        self.vector(part).partial_cmp(other.vector(part))
    }
}

/// Whether a merged game by link still has all that `one` copy has sent, and no move that the
/// `other` made for the friend before it knew of one.
fn keeps_faith(merged: &Game, one: &Game, other: &Game) -> bool {
    let (Some(friend), Some(_)) = (one.friend(), merged.friend()) else { return true };
    let pairs = merged.history.plies.iter().zip(&one.history.plies);
    let shared = pairs.take_while(|(kept, ours)| kept.played == ours.played).count();
    match other.friend() {
        Some(side) if side != friend => false,
        Some(_) => one.sent.is_none_or(|sent| {
            shared >= sent.plies && (merged.outcome().is_some() || !sent.is_over)
        }),
        None => Part::Moves.content(merged) == Part::Moves.content(one),
    }
}

/// A line that goes on from the other wins.
fn join_moves(ours: &Game, theirs: &Game) -> Option<Game> {
    let progress = |game: &Game| (game.history.plies.len(), game.declared.is_some());
    let (long, short) =
        if progress(theirs) > progress(ours) { (theirs, ours) } else { (ours, theirs) };
    let is_level = long.history.plies.len() == short.history.plies.len();
    let goes_on = match short.declared {
        // The tab that saw the move knew better whether it came in time.
        Some(Outcome::FlagFell { .. }) if !is_level => true,
        ending => ending.is_none() || ending == long.declared,
    };
    (goes_on && short.history.leads_to(&long.history)).then(|| long.clone())
}

/// For a part in which neither copy is ahead. Something wins over nothing.
fn join_part(part: Part, ours: &Game, theirs: &Game, game: &mut Game) -> Option<()> {
    let winner = match (part, part.content(ours), part.content(theirs)) {
        (Part::Offer, ..) if standing_offer(ours, theirs) != ours.offer => theirs,
        (_, None, _) => theirs,
        // A review can be made again.
        (Part::Moves | Part::Offer | Part::Seats | Part::Review, ..) | (_, _, None) => ours,
        (_, one, other) => (one == other).then_some(ours)?,
    };
    part.copy(winner, game)
}

/// If both offered at once, either offer can be accepted, so White's stands.
fn standing_offer(ours: &Game, theirs: &Game) -> Option<Color> {
    Color::ALL.into_iter().find(|&by| [ours.offer, theirs.offer].contains(&Some(by)))
}

/// No copy of the same turn gives time back.
fn keep_time_spent(merged: &mut Game, copies: [&Game; 2]) {
    let moves = Part::Moves.content(merged);
    let same_turn = copies.into_iter().filter(|copy| Part::Moves.content(copy) == moves);
    let spent = same_turn.filter_map(|copy| Some(copy.clock?.spent)).max();
    if let (Some(clock), Some(spent)) = (&mut merged.clock, spent) {
        clock.spent = spent;
    }
}
