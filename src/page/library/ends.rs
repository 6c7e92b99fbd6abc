//! Who sat at which end, face to face. A name keeps its end, and so its language.

use super::{Library, LibraryEvent, Preferences, Store};
use crate::game::Plain;
use crate::page::Context;
use crate::page::table::End;
use crate::rules::{ByColor, Color};

/// Enough for a class.
const MOST_NAMES: usize = 40;

/// Two people who face each other.
#[derive(Clone, Debug, PartialEq)]
pub struct Sitting {
    pub names: ByColor<Plain>,
    pub near: Color,
}

/// The keys of names, the latest first.
#[derive(Clone)]
struct KnownEnds(Vec<(End, String)>);

impl Sitting {
    /// Those who can be known again by their names.
    fn keys(&self) -> impl Iterator<Item = (Color, String)> {
        let keys = ByColor::from_fn(|color| self.names[color].name_key());
        let is_known = |color: Color| !keys[color].is_guests() && keys[color] != keys[!color];
        [self.near, !self.near]
            .map(|color| is_known(color).then(|| (color, keys[color].to_string())))
            .into_iter()
            .flatten()
    }
}

impl KnownEnds {
    /// Of two who had the same end, the one who sat there last keeps it.
    fn near(&self, sitting: &Sitting) -> Option<Color> {
        let keys = Vec::from_iter(sitting.keys());
        self.0.iter().find_map(|(end, known)| {
            let &(color, _) = keys.iter().find(|(_, key)| key == known)?;
            Some(if *end == End::Near { color } else { !color })
        })
    }

    fn note(&mut self, sitting: &Sitting) {
        for (color, key) in sitting.keys() {
            self.0.retain(|(_, known)| *known != key);
            self.0.insert(0, (if color == sitting.near { End::Near } else { End::Far }, key));
        }
        self.0.truncate(MOST_NAMES);
    }
}

impl Preferences for KnownEnds {
    const PREFIX: &str = "arbiter:table:";

    fn from_entries(get: impl Fn(&str) -> String) -> KnownEnds {
        let read = |word: &str| match word.split_once(':')? {
            ("near", key) => Some((End::Near, key.to_owned())),
            ("far", key) => Some((End::Far, key.to_owned())),
            _ => None,
        };
        // A name's key has no space.
        KnownEnds(get("ends").split(' ').filter_map(read).collect())
    }

    fn entries(&self) -> Vec<(&'static str, String)> {
        let write = |(end, key): &(End, String)| match end {
            End::Near => format!("near:{key}"),
            End::Far => format!("far:{key}"),
        };
        vec![("ends", Vec::from_iter(self.0.iter().map(write)).join(" "))]
    }
}

impl<S: Store> Library<S> {
    /// Storage is read each time, as they may last have sat down in another tab.
    pub(super) fn take_ends(&self, sitting: Sitting, cx: &mut Context) {
        match self.known_ends().near(&sitting) {
            Some(near) if near != sitting.near => cx.tell(LibraryEvent::EndsKnown { near }),
            _ => self.keep_ends(&sitting, cx),
        }
    }

    pub(super) fn keep_ends(&self, sitting: &Sitting, cx: &mut Context) {
        let before = self.known_ends();
        let mut ends = before.clone();
        ends.note(sitting);
        cx.ask(ends.saving(&before));
    }

    fn known_ends(&self) -> KnownEnds {
        KnownEnds::from_keys(|key| self.saved_games.0.get(key))
    }
}
