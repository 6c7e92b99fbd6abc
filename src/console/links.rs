//! Links at the console, which keeps no record: it counts changes only while it runs.

use std::sync::Arc;
use std::time::Duration;

use crate::game::{Game, GameCopy, ReplicaId};
use crate::record::link::{self, Audience, TooLarge};

pub struct Links {
    /// The game as it last came or went by link.
    last: Option<GameCopy>,
    replica: ReplicaId,
}

impl Links {
    /// After a link has been loaded, if one has.
    pub fn after(last: Option<GameCopy>) -> Links {
        Links { last, replica: ReplicaId(fastrand::u32(1..)) }
    }

    pub fn write(
        &mut self,
        game: &Arc<Game>,
        audience: Audience,
        now: Duration,
    ) -> Result<String, TooLarge> {
        let copy = match self.last.take().filter(|last| last.game.details.id == game.details.id) {
            Some(last) => {
                // Both sides are played here, but the reply goes to whoever sent the game.
                let mut seated = Game::clone(game);
                last.game.friend().into_iter().for_each(|side| seated.seat_friend_at(side));
                last.changed_to(&seated.into(), self.replica)
            }
            None => GameCopy::first(game, self.replica),
        };
        link::write(self.last.insert(copy), audience, now)
    }
}

impl Default for Links {
    fn default() -> Links {
        Links::after(None)
    }
}
