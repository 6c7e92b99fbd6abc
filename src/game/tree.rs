//! The game as a tree: a main line, whose moves may have variations, whose moves may too.
//!
//! A line is a flat list however long it is. Only variations nest, and only so deep, so nothing
//! that walks the tree can run out of stack. The clock and the result read the main line alone.

use super::{History, Note, Plain, Ply};
use crate::rules::Move;

/// For the whole tree.
pub const MAX_PLIES: usize = 20_000;
pub const MAX_DEPTH: usize = 256;

/// A position in the tree.
#[derive(Clone, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct TreePath {
    /// The way from the main line into a variation. Empty on the main line.
    pub forks: Vec<Fork>,
    /// How many moves of that line have been played. In a variation, at least one.
    pub plies: usize,
}

/// Which variation of which move of a line, both counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Fork {
    pub ply: usize,
    pub variation: usize,
}

impl TreePath {
    pub fn main(plies: usize) -> TreePath {
        TreePath { forks: Vec::new(), plies }
    }

    /// Elsewhere on the same line.
    pub fn at(&self, plies: usize) -> TreePath {
        TreePath { forks: self.forks.clone(), plies }
    }

    /// After the first move of a variation of this line.
    pub fn entering(&self, fork: Fork) -> TreePath {
        TreePath { forks: [&self.forks[..], &[fork]].concat(), plies: 1 }
    }

    /// After the move that this variation stands in for.
    pub fn outside(&self) -> Option<TreePath> {
        let (fork, forks) = self.forks.split_last()?;
        Some(TreePath { forks: forks.to_vec(), plies: fork.ply + 1 })
    }

    /// How far it gets along the main line, with the move that a variation stands in for.
    pub fn main_line_plies(&self) -> usize {
        self.forks.first().map_or(self.plies, |fork| fork.ply + 1)
    }

    /// How many moves of the main line are on the way here.
    pub fn plies_before_fork(&self) -> usize {
        self.forks.first().map_or(self.plies, |fork| fork.ply)
    }

    pub fn previous(&self) -> TreePath {
        let line = self.outside().filter(|_| self.plies == 1).unwrap_or_else(|| self.clone());
        line.at(line.plies.saturating_sub(1))
    }
}

impl Ply {
    pub fn variations(&self) -> &[Vec<Ply>] {
        self.note.as_ref().map_or(&[], |note| &note.variations)
    }

    /// Changes the note, and keeps none if it then says nothing.
    pub fn annotate<T>(&mut self, change: impl FnOnce(&mut Note) -> T) -> T {
        let answer = change(self.note.get_or_insert_default());
        self.note.take_if(|note| **note == Note::default());
        answer
    }

    /// Adds a line that could have been played instead, and any that could replace that line.
    pub fn add_variation(&mut self, mut line: Vec<Ply>) {
        if let Some(first) = line.first_mut() {
            let siblings = first.annotate(|note| std::mem::take(&mut note.variations));
            self.annotate(|note| note.variations.extend([line].into_iter().chain(siblings)));
        }
    }
}

/// The words that follow a variation.
pub fn outro(variation: &[Ply]) -> Option<&Plain> {
    Some(&variation.first()?.note.as_ref()?.outro)
}

impl Note {
    /// Takes out a variation. The words after it are about this line, so they stay.
    pub fn remove_variation(&mut self, index: usize) -> Vec<Ply> {
        let mut line = self.variations.remove(index);
        if let Some(first) = line.first_mut() {
            self.comment.append(&first.annotate(|note| std::mem::take(&mut note.outro)));
        }
        line
    }
}

impl History {
    pub fn line(&self, forks: &[Fork]) -> Option<&[Ply]> {
        forks.iter().try_fold(self.plies(), |line, fork| {
            Some(&line.get(fork.ply)?.variations().get(fork.variation)?[..])
        })
    }

    pub(super) fn line_mut(&mut self, forks: &[Fork]) -> Option<&mut Vec<Ply>> {
        forks.iter().try_fold(&mut self.plies, |line, fork| {
            line.get_mut(fork.ply)?.note.as_mut()?.variations.get_mut(fork.variation)
        })
    }

    /// The move that led to a path.
    pub fn ply(&self, path: &TreePath) -> Option<&Ply> {
        self.line(&path.forks)?.get(path.plies.checked_sub(1)?)
    }

    pub fn ply_mut(&mut self, path: &TreePath) -> Option<&mut Ply> {
        self.line_mut(&path.forks)?.get_mut(path.plies.checked_sub(1)?)
    }

    /// The bare moves from the start to a path: what repetition and hindsight read.
    pub fn line_to(&self, path: &TreePath) -> Option<History> {
        let (mut history, mut line) = (History::new(*self.start()), self.plies());
        let bare = |ply: &Ply| Ply { note: None, ..*ply };
        for fork in &path.forks {
            history.plies.extend(line.get(..fork.ply)?.iter().map(bare));
            line = line.get(fork.ply)?.variations().get(fork.variation)?;
        }
        history.plies.extend(line.get(..path.plies)?.iter().map(bare));
        Some(history)
    }

    /// Each move that the tree has from a path, and where it leads. The line's own comes first.
    pub fn continuations(&self, path: &TreePath) -> Vec<(Move, TreePath)> {
        let Some(next) = self.ply(&path.at(path.plies + 1)) else {
            return self
                .past_end(path)
                .map(|past_end| self.continuations(&past_end))
                .unwrap_or_default();
        };
        let others = next.variations().iter().enumerate().filter_map(|(variation, moves)| {
            Some((moves.first()?.played, path.entering(Fork { ply: path.plies, variation })))
        });
        [(next.played, path.at(path.plies + 1))].into_iter().chain(others).collect()
    }

    /// Play past the end of the game is a variation that repeats its last move. If the path is
    /// that end, this is the same position in such a variation.
    pub(super) fn past_end(&self, path: &TreePath) -> Option<TreePath> {
        let last = self.plies().last().filter(|_| *path == TreePath::main(self.plies().len()))?;
        let repeats =
            |moves: &Vec<Ply>| moves.first().is_some_and(|first| first.played == last.played);
        Some(path.entering(Fork {
            ply: path.plies - 1,
            variation: last.variations().iter().position(repeats)?,
        }))
    }

    /// The number of moves in the whole tree, and how deep its variations nest.
    pub fn size(&self) -> (usize, usize) {
        fn of(line: &[Ply]) -> (usize, usize) {
            let inner = line.iter().flat_map(Ply::variations).map(|variation| of(variation));
            inner.fold((line.len(), 0), |(plies, depth), (more, deeper)| {
                (plies + more, depth.max(deeper + 1))
            })
        }
        of(self.plies())
    }
}
