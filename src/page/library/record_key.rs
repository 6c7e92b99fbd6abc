//! The name under which a game is stored: `arbiter:game:ID-REPLICA`.

use fastrand::Rng;

use crate::game::{GameId, ReplicaId};

/// All of an owner's GitHub pages share one storage, so our keys carry our name.
const PREFIX: &str = "arbiter:game:";
const CLOCK_PREFIX: &str = "arbiter:clock:";

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct RecordKey(String);

impl RecordKey {
    /// Each new record draws a replica of its own, so that no count of changes is used twice.
    pub(super) fn fresh(id: GameId, dice: &mut Rng) -> RecordKey {
        RecordKey(format!("{PREFIX}{:x}-{:x}", id.0, dice.u32(1..)))
    }

    pub(super) fn parse(name: String) -> Option<RecordKey> {
        name.starts_with(PREFIX).then_some(RecordKey(name))
    }

    pub fn name(&self) -> &str {
        &self.0
    }

    pub(super) fn game(&self) -> Option<GameId> {
        self.number(0).map(GameId)
    }

    pub(super) fn replica(&self) -> ReplicaId {
        ReplicaId(self.number(1).unwrap_or(0) as u32)
    }

    /// Whether this name is that of the record, or of its clock.
    pub(super) fn owns(&self, name: &str) -> bool {
        name == self.0 || name == self.clock_name()
    }

    pub(super) fn clock_name(&self) -> String {
        self.0.replacen(PREFIX, CLOCK_PREFIX, 1)
    }

    fn number(&self, index: usize) -> Option<u64> {
        u64::from_str_radix(self.0.strip_prefix(PREFIX)?.split('-').nth(index)?, 16).ok()
    }
}
