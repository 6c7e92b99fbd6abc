//! What the computer knows of those who play it: their size, and whether they can mate.

use std::sync::Arc;

use super::{Estimate, Learner};
use crate::engine::Rating;
use crate::game::{Game, GameId, HalfPoints, Plain};
use crate::rules::{Color, StartNumber};

/// For a player with no result yet, who is not a beginner on the course.
const FIRST_GUESS: i32 = 700;
/// The last lessons of the stages that teach how to finish a won game.
const MATING_LESSONS: [&str; 2] = ["two-rooks-7", "queen-mate-6"];

/// Of every known player: one who has a name, or has begun.
#[derive(Clone, Debug, Default)]
pub struct Standings(Arc<[Standing]>);

#[derive(Debug)]
struct Standing {
    name: Plain,
    /// A pointer, so that the table can ask without loading the tables of letters that it needs.
    is_same_name: fn(&Plain, &Plain) -> bool,
    rating: Rating,
    is_learning_to_mate: bool,
}

/// A finished game against the computer, as it counts for its player.
#[derive(Clone, Copy, Debug)]
pub struct Bout {
    game: GameId,
    opponent: Rating,
    score: HalfPoints,
}

impl Standings {
    pub fn of(learners: impl Iterator<Item = Learner>) -> Standings {
        let known = learners.filter(|learner| learner.has_begun() || !learner.name.is_empty());
        let standing = |learner: Learner| Standing {
            rating: Rating::new(learner.points()),
            is_learning_to_mate: learner.is_learning_to_mate(),
            name: learner.name,
            is_same_name: Plain::is_same_name,
        };
        Standings(known.map(standing).collect())
    }

    pub fn knows(&self, name: &Plain) -> bool {
        !name.is_empty() || self.find(name).is_some()
    }

    /// The opponent of this player's own size.
    pub fn match_for(&self, name: &Plain) -> Rating {
        self.find(name).map_or(Rating::new(FIRST_GUESS), |standing| standing.rating)
    }

    pub fn is_learning_to_mate(&self, name: &Plain) -> bool {
        self.find(name).is_some_and(|standing| standing.is_learning_to_mate)
    }

    fn find(&self, name: &Plain) -> Option<&Standing> {
        self.0.iter().find(|standing| (standing.is_same_name)(&standing.name, name))
    }
}

impl PartialEq for Standings {
    fn eq(&self, other: &Standings) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl Bout {
    /// With the player's name. Only a game of chess from an even array tells of their strength,
    /// and only once both sides have moved.
    pub fn of(game: &Game) -> Option<(Plain, Bout)> {
        let (side, strength) = game.against_computer()?;
        let start = game.history().start().board();
        let is_even = game.details.fair.is_none()
            && StartNumber::behind(start).is_some()
            && start.material(Color::White) == start.material(Color::Black);
        let bout = Bout {
            game: game.details.family(),
            opponent: strength.rating(),
            score: game.score(side),
        };
        (game.outcome().is_some() && is_even && game.history().plies().len() >= 2)
            .then(|| (game.details.names[side].clone(), bout))
    }
}

impl Learner {
    /// A game's first result stands, however often it is taken back or heard of.
    pub(super) fn count(&mut self, Bout { game, opponent, score }: Bout) {
        if !self.counted.insert(game) {
            return;
        }
        // Whoever first holds a stronger opponent, or loses to a weaker, starts from there.
        let (guess, opponent) = (self.points(), opponent.points());
        let first = if score == HalfPoints(0) { guess.min(opponent) } else { guess.max(opponent) };
        self.opponent =
            Some(self.opponent.unwrap_or(Estimate::new(first)).after(opponent, score.0));
    }

    fn points(&self) -> i32 {
        match self.opponent {
            Some(estimate) => estimate.points,
            None if self.is_learning_to_mate() => Rating::LOWEST.points(),
            None => FIRST_GUESS,
        }
    }

    /// Whoever has never touched the course is judged by the opponent that they choose.
    fn is_learning_to_mate(&self) -> bool {
        let is_solved = |id: &str| id.parse().is_ok_and(|id| self.stars_in(&id) > 0);
        !self.stars.is_empty() && !MATING_LESSONS.into_iter().all(is_solved)
    }
}

#[cfg(test)]
mod tests {
    use super::MATING_LESSONS;
    use crate::learn::Course;

    #[test]
    fn the_mating_lessons_end_their_stages() {
        let course = Course::read(include_str!("../../static/course/lessons.txt")).unwrap();
        let ids = Vec::from_iter(course.lessons().map(|lesson| lesson.id.to_string()));
        for id in MATING_LESSONS {
            let (stage, _) = id.rsplit_once('-').unwrap();
            assert_eq!(ids.iter().rfind(|it| it.starts_with(stage)).unwrap(), id);
        }
    }
}
