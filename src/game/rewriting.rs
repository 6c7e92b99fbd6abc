//! Rewriting the main line and the result.

use std::time::Duration;

use super::{
    Clock, Game, GameResult, History, MAX_DEPTH, MAX_PLIES, Objection, Outcome, Plain, Ply,
    TreePath,
};
use crate::rules::{Move, Position, Role};

/// What could not follow a replaced move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct LeftBehind {
    pub main_line_plies: usize,
    pub variation_plies: usize,
}

impl Game {
    /// Makes a variation the main line, and what was the main line a variation.
    pub fn promote(&mut self, path: &TreePath) -> Result<TreePath, Objection> {
        self.ensure_may_rewrite()?;
        path.outside().ok_or(Objection::NoVariation)?;
        let (mut history, mut path) = (self.history.clone(), path.clone());
        while let Some(fork) = path.forks.pop() {
            let line = history.line_mut(&path.forks).ok_or(Objection::NoVariation)?;
            let mut old = line.split_off(fork.ply);
            let mut new = old[0].annotate(|note| note.remove_variation(fork.variation));
            let others = old[0].annotate(|note| std::mem::take(&mut note.variations));
            let is_repeated =
                matches!(&old[..], [only] if only.played == new[0].played && only.note.is_none());
            new[0].annotate(|note| {
                // Only a variation has words before its first move.
                note.comment =
                    Plain::new(&format!("{} {}", std::mem::take(&mut note.intro), note.comment));
                note.variations = (!is_repeated).then_some(old).into_iter().chain(others).collect();
            });
            line.append(&mut new);
            path.plies += fork.ply;
        }
        self.rewrite(history).map(|()| path)
    }

    /// Puts a legal move in place of one of the main line. The later moves and their variations
    /// follow it for as long as they stay legal. If any cannot, the old line stays as a variation.
    pub(super) fn substitute(
        &mut self,
        index: usize,
        legal: Move,
    ) -> Result<LeftBehind, Objection> {
        self.ensure_may_rewrite()?;
        let mut history = self.history.clone();
        let mut old = history.plies.split_off(index.min(history.plies.len()));
        let (wrong, later) = old.split_first_mut().ok_or(Objection::NoMoveHere)?;
        if wrong.played == legal {
            return Ok(LeftBehind::default());
        }
        let mut new =
            Ply { time_left: wrong.time_left, ..Ply::new(history.last_position(), legal) };
        let mut variation_plies = 0;
        let kept = transplant(later, &wrong.after, &new.after, &mut variation_plies);
        let left = LeftBehind { main_line_plies: later.len() - kept.len(), variation_plies };

        let mut siblings = wrong.annotate(|note| std::mem::take(&mut note.variations));
        siblings.retain(
            |line| !matches!(&line[..], [only] if only.played == legal && only.note.is_none()),
        );
        if left == LeftBehind::default() {
            // Only what was written about the wrong move itself has no other place.
            let is_annotated = wrong.note.is_some();
            old.truncate(is_annotated.into());
        }
        [old].into_iter().chain(siblings).for_each(|line| new.add_variation(line));
        history.plies.extend([new].into_iter().chain(kept));
        self.rewrite(history).map(|()| left)
    }

    /// Enters the result from a scoresheet. `None` is a game that goes on.
    pub fn record_result(
        &mut self,
        result: Option<GameResult>,
        now: Duration,
    ) -> Result<(), Objection> {
        match self.ruled {
            _ if self.outcome().map(Outcome::result) == result => return Ok(()),
            _ if self.own_side().is_some() => return Err(Objection::NotOursToRewrite),
            Some(ruled) if result.is_none() || ruled.leaves_no_move() => {
                return Err(Objection::GameOver(ruled));
            }
            ruled => {
                self.declared = result
                    .filter(|&result| ruled.map(Outcome::result) != Some(result))
                    .map(Outcome::Recorded)
            }
        }
        self.settle(now);
        Ok(())
    }

    fn ensure_may_rewrite(&self) -> Result<(), Objection> {
        if self.friend().is_some() {
            Err(Objection::NotOursToRewrite)
        } else {
            self.ensure_past_is_open()
        }
    }

    /// The result stays, as a matter of record, unless the new moves settle it.
    pub(super) fn rewrite(&mut self, mut history: History) -> Result<(), Objection> {
        let (plies, depth) = history.size();
        if plies > MAX_PLIES || depth > MAX_DEPTH {
            return Err(Objection::TreeFull);
        }
        if let Some(clock) = &mut self.clock {
            let mut left = clock.control.start;
            for ply in &mut history.plies {
                let mover = !ply.after.turn();
                left[mover] = *ply.time_left.get_or_insert(left[mover]);
            }
            *clock = Clock::after(&history, clock.control);
        }
        let result = self.outcome().map(Outcome::result);
        (self.ruled, self.history, self.offer) = (history.ruling(), history, None);
        self.touched = None;
        self.declared = result.filter(|_| self.ruled.is_none()).map(Outcome::Recorded);
        self.restore_redoable(Vec::new(), None);
        Ok(())
    }
}

/// A line that began in one position, played from another for as long as it is legal. Moves
/// that its variations lose are counted in `cut`.
fn transplant(line: &[Ply], from: &Position, to: &Position, cut: &mut usize) -> Vec<Ply> {
    let (mut kept, mut from, mut to) = (Vec::new(), from, *to);
    for ply in line {
        let Some(same) = same_move(from, ply.played, &to) else { break };
        let mut new =
            Ply { time_left: ply.time_left, note: ply.note.clone(), ..Ply::new(&to, same) };
        for variation in new.annotate(|note| std::mem::take(&mut note.variations)) {
            let moved = transplant(&variation, from, &to, cut);
            *cut += variation.len() - moved.len();
            new.add_variation(moved);
        }
        (from, to) = (&ply.after, new.after);
        kept.push(new);
    }
    kept
}

/// The move that a scoresheet's entry means in another position: the same kind of piece goes to
/// the same square, from where it stood before or else as the only one that can. Whether it
/// captures does not matter, but a pawn is known by its file.
fn same_move(before: &Position, played: Move, now: &Position) -> Option<Move> {
    if played.is_null() {
        return now.null_move();
    }
    let entry = |position: &Position, legal: Move| {
        let facts = position.facts(legal);
        let file = (facts.piece.role == Role::Pawn).then(|| legal.from.file());
        (facts.piece, file, facts.castling.is_some(), legal.to, legal.promotion)
    };
    let fits = |legal: &Move| entry(now, *legal) == entry(before, played);
    let fitting: Vec<Move> = now.legal_moves().into_iter().filter(fits).collect();
    match fitting[..] {
        [only] => Some(only),
        _ => fitting.contains(&played).then_some(played),
    }
}
