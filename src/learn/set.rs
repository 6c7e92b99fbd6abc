//! A set of exercises, and how it and its exercises are known again after a correction.

use std::collections::BTreeMap;
use std::fmt::{self, Display, Formatter};
use std::num::ParseIntError;
use std::str::FromStr;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::Exercise;
use super::digest::Digest;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ExerciseSet {
    /// `None` until a teacher keeps it. [`ExerciseSet::id`] gives every set one.
    pub given_id: Option<SetId>,
    pub edition: Edition,
    pub title: String,
    pub exercises: Vec<Exercise>,
}

macro_rules! written_in_hex {
    ($(#[$about:meta])* $name:ident($number:ty)) => {
        $(#[$about])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(Serialize, Deserialize)]
        pub struct $name(pub $number);

        impl Display for $name {
            fn fmt(&self, out: &mut Formatter) -> fmt::Result {
                write!(out, "{:x}", self.0)
            }
        }

        impl FromStr for $name {
            type Err = ParseIntError;
            fn from_str(text: &str) -> Result<$name, ParseIntError> {
                <$number>::from_str_radix(text, 16).map($name)
            }
        }
    };
}

written_in_hex! {
    /// All editions of a set have the same.
    SetId(u64)
}
written_in_hex! {
    /// Of two copies of a set, the later has the greater. It is the time of the last change, in
    /// milliseconds since 1970, or 0 if that is unknown.
    Edition(u64)
}
written_in_hex! {
    /// Names an exercise within its set. A new order, caption or solution leaves it as it is.
    ExerciseKey(u32)
}
written_in_hex! {
    /// Follows from an exercise's start and solutions, whatever its caption.
    Fingerprint(u32)
}

impl SetId {
    /// Ten hex digits keep a link short.
    pub fn drawn_by(random: u64) -> SetId {
        SetId(Digest::EMPTY.number(random).0 >> 24)
    }
}

impl Edition {
    /// Later than this one, even if the clock is behind.
    pub fn next(self, now: Duration) -> Edition {
        Edition(self.0.saturating_add(1).max(now.as_millis() as u64))
    }
}

impl ExerciseSet {
    pub fn new(title: String, exercises: Vec<Exercise>) -> ExerciseSet {
        ExerciseSet { title, exercises, ..ExerciseSet::default() }
    }

    pub fn id(&self) -> SetId {
        self.given_id.unwrap_or_else(|| self.content_id())
    }

    /// Follows from the title, and from the exercises' starts and solutions.
    pub fn content_id(&self) -> SetId {
        let add = |digest: Digest, one: &Exercise| digest.number(one.fingerprint().0.into());
        SetId::drawn_by(self.exercises.iter().fold(Digest::EMPTY.text(&self.title), add).0)
    }

    /// One for each exercise. Those with the same start are told apart by their order.
    pub fn keys(&self) -> Vec<ExerciseKey> {
        let mut counts = BTreeMap::new();
        let key = |exercise: &Exercise| {
            let start = exercise.start_digest();
            let count: &mut u64 = counts.entry(start.0).or_default();
            *count += 1;
            ExerciseKey(start.number(*count).short())
        };
        self.exercises.iter().map(key).collect()
    }

    /// Of what there is to solve. The title, the captions and the order do not count.
    pub fn fingerprint(&self) -> Fingerprint {
        let each = self.exercises.iter().map(|exercise| u64::from(exercise.fingerprint().0));
        Fingerprint(Digest::EMPTY.number(each.fold(0, u64::wrapping_add)).short())
    }
}

impl Exercise {
    /// The order of the further solutions does not count, since PGN has one of its own.
    pub fn fingerprint(&self) -> Fingerprint {
        let lines = self.solutions.iter().map(|line| Digest::EMPTY.line(line).0);
        Fingerprint(self.start_digest().number(lines.fold(0, u64::wrapping_add)).short())
    }

    /// What all versions of an exercise share.
    pub fn start_key(&self) -> ExerciseKey {
        ExerciseKey(self.start_digest().short())
    }

    /// Several lessons begin with the same man on the same square.
    fn start_digest(&self) -> Digest {
        let lesson = self.lesson.as_ref().map(|lesson| lesson.id.to_string());
        Digest::EMPTY.number(self.start.key()).text(&lesson.unwrap_or_default())
    }
}
