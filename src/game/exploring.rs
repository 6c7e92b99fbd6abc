//! Trying other moves, which touches no clock, offer or result, and writing notes.

use std::mem::take;

use super::{Fork, Game, MAX_DEPTH, MAX_PLIES, Note, Objection, Plain, Ply, TreePath};
use crate::rules::Move;

impl Game {
    /// The end of the main line.
    pub fn live(&self) -> TreePath {
        TreePath::main(self.history.plies().len())
    }

    /// Plays a legal move from a path, without changing the game. Gives where it leads.
    pub fn explore(&mut self, from: &TreePath, legal: Move) -> Result<TreePath, Objection> {
        self.ensure_past_is_open()?;
        let known =
            self.history.continuations(from).into_iter().find(|&(played, _)| played == legal);
        if let Some((_, path)) = known {
            return Ok(path);
        }
        if let Some(past_end) = self.history.past_end(from) {
            return self.explore(&past_end, legal);
        }
        if self.history.size().0 + 2 > MAX_PLIES || from.forks.len() >= MAX_DEPTH {
            return Err(Objection::TreeFull);
        }
        let before = self.history.ply(from).map_or(*self.history.start(), |ply| ply.after);
        let line = self.history.line_mut(&from.forks).ok_or(Objection::NoMoveHere)?;
        let (length, new) = (line.len(), Ply::new(&before, legal));
        if from.plies == length && !from.forks.is_empty() {
            line.push(new);
            return Ok(from.at(length + 1));
        }
        let ply = from.plies.min(length.checked_sub(1).ok_or(Objection::NoMoveHere)?);
        let repeated = (ply < from.plies).then(|| Ply { time_left: None, note: None, ..line[ply] });
        let moves: Vec<Ply> = repeated.into_iter().chain([new]).collect();
        let path =
            from.entering(Fork { ply, variation: line[ply].variations().len() }).at(moves.len());
        line[ply].add_variation(moves);
        Ok(path)
    }

    /// Plays legal moves one after another, as [`Game::explore`] does. Gives where each leads.
    pub fn explore_line(
        &mut self,
        from: &TreePath,
        moves: &[Move],
    ) -> Result<Vec<TreePath>, Objection> {
        let mut path = from.clone();
        let step = |&legal: &Move| {
            path = self.explore(&path, legal)?;
            Ok(path.clone())
        };
        moves.iter().map(step).collect()
    }

    /// Removes a variation's move and those after it. A line that could have been played instead
    /// takes their place. Gives the path before.
    pub fn cut(&mut self, path: &TreePath) -> Result<TreePath, Objection> {
        self.ensure_past_is_open()?;
        let (outside, fork) =
            path.outside().zip(path.forks.last()).ok_or(Objection::NoVariation)?;
        if path.plies > 1 {
            let line = self.history.line_mut(&path.forks).ok_or(Objection::NoVariation)?;
            let removed = line.split_off(line.len().min(path.plies - 1)).into_iter().next();
            let mut others =
                removed.and_then(|ply| ply.note).unwrap_or_default().variations.into_iter();
            let mut heir = others.next().unwrap_or_default();
            if let Some(first) = heir.first_mut() {
                first.annotate(|note| {
                    // Only a variation has words before and after it.
                    let (intro, outro) = (take(&mut note.intro), take(&mut note.outro));
                    note.comment = Plain::new(&format!("{intro} {} {outro}", note.comment));
                    note.variations = others.collect();
                });
            }
            line.append(&mut heir);
        } else {
            self.history
                .ply_mut(&outside)
                .ok_or(Objection::NoVariation)?
                .annotate(|note| note.remove_variation(fork.variation));
        }
        Ok(path.previous())
    }

    /// The comment on the position at a path.
    pub fn comment(&self, path: &TreePath) -> Plain {
        match self.history.ply(path) {
            Some(ply) => ply.note.as_ref().map(|note| note.comment.clone()).unwrap_or_default(),
            None => self.details.preface.clone(),
        }
    }

    pub fn annotate(
        &mut self,
        path: &TreePath,
        change: impl FnOnce(&mut Note),
    ) -> Result<(), Objection> {
        if *path != self.live() {
            self.ensure_past_is_open()?;
        }
        match self.history.ply_mut(path) {
            Some(ply) => ply.annotate(change),
            None => {
                let mut note = Note { comment: self.details.preface.clone(), ..Note::default() };
                change(&mut note);
                note.glyphs.is_empty().then_some(()).ok_or(Objection::NoMoveHere)?;
                self.details.preface = note.comment;
            }
        }
        Ok(())
    }

    /// Whether the game ended with moves still to try: by a resignation, a flag fall, or a draw
    /// that the players chose.
    pub fn invites_exploring(&self) -> bool {
        self.declared.is_some() && !self.history.plies().is_empty()
    }

    pub fn ensure_past_is_open(&self) -> Result<(), Objection> {
        if self.is_clock_running() { Err(Objection::PastIsClosed) } else { Ok(()) }
    }
}
