//! Which saved games are a player's, and what the card needs to know of each.

use std::collections::HashSet;
use std::sync::Arc;

use crate::coach::{Performance, PlayedLine, ReviewedMove};
use crate::engine::{Rating, Strength};
use crate::game::{Date, Game, GameId, GameResult, NameKey, Outcome, Plain};
use crate::opening::Family;
use crate::play::read_date;
use crate::rules::Color;

#[derive(Clone, Debug, PartialEq)]
pub struct CardGame {
    pub(super) id: GameId,
    pub(super) side: Color,
    pub(super) opponent: Opponent,
    /// `None` while it is unfinished.
    pub(super) result: Option<GameResult>,
    pub(super) date: Option<Date>,
    pub(super) opening: Option<Family>,
    pub(super) performance: Option<Performance>,
    pub(super) is_at_piece_odds: bool,
    /// Its moves, for as long as they wait for a review.
    pub(super) unreviewed: Option<PlayedLine>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Opponent {
    /// A level, or one of the named steps.
    Computer(Strength),
    /// The name is empty if none was given.
    Person(Plain),
}

impl CardGame {
    /// In the order in which they were played. `saved` has the one that was written last first.
    pub(super) fn all_of(player: &Plain, saved: &[Arc<Game>]) -> Vec<CardGame> {
        let player = player.name_key();
        let played = saved.iter().rev().filter_map(|game| Some((game, side_of(&player, game)?)));
        let mut played = Vec::from_iter(played);
        // The games of one file are saved in the same second, and a site's tag tells them apart.
        played.sort_by_cached_key(|(game, _)| (written_date(game), game.details.tag("UTCTime")));
        played.into_iter().map(|(game, side)| CardGame::of(game, side)).collect()
    }

    fn of(game: &Game, side: Color) -> CardGame {
        let (history, is_reviewed) = (game.history(), game.is_reviewed());
        let performance = || Performance::of(history.start(), game.reviewed_moves(), side);
        CardGame {
            id: game.details.id,
            side,
            is_at_piece_odds: game.is_at_piece_odds(),
            opponent: match game.computer(!side) {
                Some(level @ Strength::Level(_)) => Opponent::Computer(level),
                Some(rated) => Opponent::Computer(Strength::Rated(Rating::STEPS[rated.step()])),
                None => Opponent::Person(game.details.names[!side].clone()),
            },
            result: game.outcome().map(Outcome::result),
            date: written_date(game).and_then(|date| read_date(&date)?.0),
            opening: history.opening().map(|opening| opening.family),
            performance: is_reviewed.then(performance).flatten(),
            unreviewed: (!is_reviewed).then(|| PlayedLine::of(history)),
        }
    }

    /// Says whether the game was waiting for this review.
    pub(super) fn take_review(&mut self, line: &PlayedLine, review: &[ReviewedMove]) -> bool {
        let is_awaited = self.unreviewed.take_if(|own| own == line).is_some();
        if is_awaited {
            self.performance = Performance::of(&line.start, review, self.side);
        }
        is_awaited
    }
}

/// The games that count, in the same order. One that goes on counts only once its player has had
/// it reviewed, since a review gives moves away. Of a game's copies the original counts.
pub(super) fn one_of_each(mut saved: Vec<Arc<Game>>) -> Vec<Arc<Game>> {
    saved.retain(|game| {
        game.history().start().variant().is_chess()
            && !game.history().plies().is_empty()
            && (game.outcome().is_some() || game.is_reviewed())
    });
    let ids: HashSet<GameId> = saved.iter().map(|game| game.details.id).collect();
    let mut families = HashSet::new();
    saved.retain(|game| {
        let has_original = game.details.branched_from.is_some_and(|id| ids.contains(&id));
        !has_original && families.insert(game.details.family())
    });
    saved
}

/// Of the `known` names, the one that stands in most games, and in how many. It is no `stored`
/// player, nor somebody who has only been the opponent of one.
pub(super) fn busiest(
    saved: &[Arc<Game>],
    known: Vec<Plain>,
    stored: &[NameKey],
) -> Option<(Plain, usize)> {
    let is_unclaimed = |game: &&Arc<Game>| {
        stored.iter().all(|player| player.is_guests() || side_of(player, game).is_none())
    };
    let with_games = known.into_iter().filter_map(|name| {
        let key = Some(name.name_key()).filter(|key| !key.is_guests())?;
        let games = Vec::from_iter(saved.iter().filter(|game| side_of(&key, game).is_some()));
        games.iter().any(is_unclaimed).then_some((name, games.len()))
    });
    with_games.max_by_key(|&(_, games)| games)
}

/// The guest has the games in which one person played here, without a name.
fn side_of(player: &NameKey, game: &Game) -> Option<Color> {
    Color::ALL.into_iter().find(|&side| {
        let is_a_person = match player.is_guests() {
            true => game.own_side() == Some(side),
            false => game.computer(side).is_none(),
        };
        is_a_person && game.details.names[side].name_key() == *player
    })
}

/// Such as `2029.03.??`. As text, these sort in the order of time.
fn written_date(game: &Game) -> Option<String> {
    game.details.written_date().or_else(|| game.details.tag("UTCDate").map(str::to_owned))
}
