//! A version vector: for each record that has changed something, how often it has.

use std::cmp::Ordering;
use std::collections::BTreeMap;

/// Drawn at random for each stored record. It says nothing of the device.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct ReplicaId(pub u32);

/// One is greater than another if it has seen all of its changes. Two that were changed apart
/// have no order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct VersionVector(BTreeMap<ReplicaId, u32>);

impl VersionVector {
    pub const fn new() -> VersionVector {
        VersionVector(BTreeMap::new())
    }

    pub fn of(replica: ReplicaId, count: u32) -> VersionVector {
        VersionVector(BTreeMap::from_iter((count > 0).then_some((replica, count))))
    }

    pub fn counts(&self) -> impl Iterator<Item = (ReplicaId, u32)> {
        self.0.iter().map(|(&replica, &count)| (replica, count))
    }

    pub fn increment(&mut self, replica: ReplicaId) {
        let count = self.0.entry(replica).or_default();
        *count = count.saturating_add(1);
    }

    /// Takes in the changes that another has seen.
    pub fn join(&mut self, other: &VersionVector) {
        for (replica, theirs) in other.counts() {
            let ours = self.0.entry(replica).or_default();
            *ours = theirs.max(*ours);
        }
    }

    fn has_seen(&self, other: &VersionVector) -> bool {
        other.counts().all(|(replica, count)| self.0.get(&replica) >= Some(&count))
    }
}

impl PartialOrd for VersionVector {
    fn partial_cmp(&self, other: &VersionVector) -> Option<Ordering> {
        match (self.has_seen(other), other.has_seen(self)) {
            (true, true) => Some(Ordering::Equal),
            (true, false) => Some(Ordering::Greater),
            (false, true) => Some(Ordering::Less),
            (false, false) => None,
        }
    }
}
