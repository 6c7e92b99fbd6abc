//! What the stations of the path are called, and what is said on it.

use super::{Language, mini_game_name, say};
use crate::engine::{Rating, Strength};
use crate::learn::{PathGame, Station};
use crate::play::PathNotice;
use crate::rules::MiniGame;

pub fn station(language: &Language, station: &Station) -> String {
    match *station {
        Station::Stage(ref id) => language.stage(id),
        Station::Game(PathGame::Pawns) => mini_game_name(language, MiniGame::Pawns),
        Station::Game(PathGame::Opponent(Rating::LOWEST)) => say!(language, "path-first-game"),
        Station::Game(PathGame::Opponent(rating)) => {
            super::computer_name(language, Strength::Rated(rating))
        }
    }
}

pub(super) fn path_notice(language: &Language, notice: &PathNotice) -> String {
    match notice {
        PathNotice::Fetching => say!(language, "learn-loading"),
        PathNotice::NotFetched => say!(language, "learn-not-loaded"),
        PathNotice::WayOn { badge, next, has_homework } => {
            let badge =
                badge.iter().map(|id| say!(language, "path-badge", stage = language.stage(id)));
            let way_on = match next {
                _ if *has_homework => say!(language, "path-homework"),
                Some(Station::Stage(_)) => say!(language, "path-next-lesson"),
                Some(Station::Game(_)) => say!(language, "path-next-game"),
                None => say!(language, "learn-all-done"),
            };
            language.sentences(badge.chain([way_on]))
        }
    }
}
