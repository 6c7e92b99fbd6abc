//! How a player's games ended, and how accurately they were played.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::{CardGame, Opponent};
use crate::engine::Rating;
use crate::game::{Date, GameResult, NameKey};

/// The line of the plot is the mean of so many games.
const SMOOTHING: usize = 10;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    pub won: usize,
    pub drawn: usize,
    pub lost: usize,
}

/// The accuracy of each reviewed game in percent, the earliest first. There is at least one.
#[derive(Clone, Debug, PartialEq)]
pub struct AccuracyTrend {
    pub games: Vec<f64>,
    /// Of the first and the last game that has a date.
    pub dates: Option<[Date; 2]>,
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum OpponentKey {
    /// The number tells a level from the step of the same strength.
    Computer(Rating, i32),
    Person(NameKey),
}

impl Score {
    pub fn of<'a>(games: impl IntoIterator<Item = &'a CardGame>) -> Score {
        games.into_iter().fold(Score::default(), Score::with)
    }

    /// The computer's steps from the weakest up, and then the people, those met most often first.
    pub fn by_opponent(games: &[CardGame]) -> Vec<(Opponent, Score)> {
        let mut scores = BTreeMap::<OpponentKey, (Opponent, Score)>::new();
        for game in games.iter().rev().filter(|game| game.result.is_some()) {
            let key = match &game.opponent {
                Opponent::Computer(strength) => {
                    OpponentKey::Computer(strength.rating(), strength.number())
                }
                Opponent::Person(name) => OpponentKey::Person(name.name_key()),
            };
            let (_, score) = scores.entry(key).or_insert((game.opponent.clone(), Score::default()));
            *score = score.with(game);
        }
        let mut scores = Vec::from_iter(scores.into_values());
        scores.sort_by_key(|(opponent, Score { won, drawn, lost })| {
            matches!(opponent, Opponent::Person(_)).then_some(Reverse(won + drawn + lost))
        });
        scores
    }

    fn with(mut self, game: &CardGame) -> Score {
        match game.result {
            Some(GameResult::Win(winner)) if winner == game.side => self.won += 1,
            Some(GameResult::Win(_)) => self.lost += 1,
            Some(GameResult::Draw) => self.drawn += 1,
            None => {}
        }
        self
    }
}

impl AccuracyTrend {
    pub fn of(games: &[CardGame]) -> Option<AccuracyTrend> {
        let percent = |game: &CardGame| Some(game.performance.as_ref()?.accuracy.percent());
        let reviewed =
            games.iter().filter(|game| game.performance.is_some() && !game.is_at_piece_odds);
        let dates = reviewed.clone().filter_map(|game| game.date);
        let dates = dates.clone().min().zip(dates.max()).map(Into::into);
        let games = Vec::from_iter(reviewed.filter_map(percent));
        (!games.is_empty()).then_some(AccuracyTrend { games, dates })
    }

    pub fn mean(&self) -> f64 {
        mean(&self.games)
    }

    /// The means of the earlier and the later half. `None` for a single game.
    pub fn halves(&self) -> Option<[f64; 2]> {
        let (earlier, later) = self.games.split_at(self.games.len() / 2);
        (!earlier.is_empty()).then(|| [earlier, later].map(mean))
    }

    /// For each game, the mean of it and of the few before.
    pub fn smoothed(&self) -> impl Iterator<Item = f64> {
        (1..=self.games.len()).map(|end| mean(&self.games[end.saturating_sub(SMOOTHING)..end]))
    }
}

fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len() as f64
}
