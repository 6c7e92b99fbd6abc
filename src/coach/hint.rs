//! What the side to move should look for, and what it should look out for.

use super::forecast::Forecast;
use super::proof::SHORT_PLIES;
use super::{Idea, Tactic};
use crate::engine::{Engine, Limits, Score, Situation};
use crate::rules::Move;

const HINT_NODES: u64 = 150_000;
/// In centipawns. A free move is worth something in any position, and a threat more than this.
const THREAT: i32 = 90;

/// The best move and its idea, and what the opponent would do if the side to move passed. One
/// look gives both, so a hint speaks of a threat exactly when there is one to name.
pub struct Prospects {
    pub hint: Option<(Move, Idea)>,
    pub threat: Option<Tactic>,
}

impl Prospects {
    pub fn of(engine: &mut Engine, now: &Situation) -> Prospects {
        let best = forecast(engine, now);
        let threat = threat(engine, now, best.score);
        let idea = match best.tactic(&now.position, &now.position) {
            _ if (-best.score).is_mating() => Idea::Resist,
            _ if (-best.second_opinion).is_mating() => Idea::Shelter,
            // A gain that is far off is no advice to a player who is in danger now.
            Some(win) if threat.is_none() || is_plain(&best, &win) => Idea::Win(win),
            _ if threat.is_some() => Idea::Defend,
            _ => Idea::Improve,
        };
        Prospects { hint: best.line.first().map(|&legal| (legal, idea)), threat }
    }
}

/// `defended` is the score of the side to move, if it does not pass.
fn threat(engine: &mut Engine, now: &Situation, defended: Score) -> Option<Tactic> {
    let passed = now.position.after_passing()?;
    let attack = forecast(engine, &Situation::new(passed));
    let tactic = attack.tactic(&passed, &passed).filter(|tactic| is_plain(&attack, tactic))?;
    // What cannot be stopped is a threat too, if it is more than a pawn.
    (attack.score.0 + defended.0 >= THREAT
        || attack.score.is_mating()
        || attack.wins_piece(&passed))
    .then_some(tactic)
}

fn is_plain(forecast: &Forecast, tactic: &Tactic) -> bool {
    forecast.score.is_mating() || tactic.line.len() <= SHORT_PLIES
}

fn forecast(engine: &mut Engine, situation: &Situation) -> Forecast {
    let analysis = engine.search(situation, Limits::nodes(HINT_NODES));
    Forecast::new(engine, situation, &analysis)
}
