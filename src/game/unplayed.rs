//! The rest of a scoresheet, from its first move that cannot be played.
//!
//! Those moves wait as text in the comment on the last position, so that every format keeps them.
//! Each correction tries them again.

use super::{Game, History, LeftBehind, Note, Objection, Ply};
use crate::notation::{MoveError, Written, san, typed};
use crate::rules::{Move, Position};

impl Game {
    pub fn unplayed(&self) -> Vec<String> {
        if self.is_scoresheet() { self.comment(&self.live()).unplayed() } else { Vec::new() }
    }

    /// The first move that waits, and why it cannot be played.
    pub fn first_unplayed(&self) -> Option<(String, Option<MoveError>)> {
        let word = self.unplayed().into_iter().next()?;
        let error = read(self.position(), &word).err().map(|error| match error {
            MoveError::Illegal(refusal) => MoveError::Illegal(self.history.with_hindsight(refusal)),
            other => other,
        });
        Some((word, error))
    }

    pub fn set_unplayed(&mut self, moves: &[String]) -> Result<(), Objection> {
        let change = |note: &mut Note| note.comment = note.comment.with_unplayed(moves);
        self.annotate(&self.live(), change)
    }

    /// Puts a legal move in place of one of the main line. The later moves that can no longer be
    /// played wait for the next correction, and those that waited follow if they now can.
    pub fn replace(&mut self, index: usize, legal: Move) -> Result<LeftBehind, Objection> {
        if !self.is_scoresheet() {
            return self.substitute(index, legal);
        }
        let mut game = self.without_unplayed()?;
        let left = game.substitute(index, legal)?;
        let dropped = self.history.steps().skip(game.history.plies().len());
        let mut rest = Vec::from_iter(dropped.map(|(before, ply)| san::write(before, ply.played)));
        rest.append(&mut self.unplayed());
        *self = game.continued(game.history.clone(), &rest)?;
        Ok(left)
    }

    /// Plays legal moves in place of the first that wait, and lets the others follow. If the first
    /// can follow too, the scoresheet has left out these pairs of moves.
    pub fn correct_unplayed(&mut self, moves: &[Move]) -> Result<(), Objection> {
        let (game, all) = (self.without_unplayed()?, self.unplayed());
        let mut history = game.history.clone();
        moves.iter().for_each(|&legal| _ = history.push(legal));
        let later = all.get(moves.len()..).unwrap_or_default();
        let reach = |words| playable(history.last_position(), words).len();
        let is_gap = moves.len().is_multiple_of(2) && reach(&all) >= reach(later) + moves.len();
        *self = game.continued(history, if is_gap { &all } else { later })?;
        Ok(())
    }

    /// Against a clock, the computer or a friend, moves are made and never copied out.
    fn is_scoresheet(&self) -> bool {
        self.clock.is_none() && self.own_side().is_none()
    }

    fn without_unplayed(&self) -> Result<Game, Objection> {
        let mut game = self.clone();
        game.set_unplayed(&[]).map(|()| game)
    }

    /// With this main line, and then as many of the written moves as can be played.
    fn continued(&self, mut history: History, words: &[String]) -> Result<Game, Objection> {
        let (mut game, plies) = (self.clone(), playable(history.last_position(), words));
        let rest = &words[plies.len()..];
        history.plies.extend(plies);
        if history != game.history {
            game.rewrite(history)?;
        }
        game.set_unplayed(rest).map(|()| game)
    }
}

fn playable(start: &Position, words: &[String]) -> Vec<Ply> {
    let step = |position: &mut Position, word: &String| {
        let ply = Ply::new(position, read(position, word).ok()?);
        *position = ply.after;
        Some(ply)
    };
    words.iter().scan(*start, step).collect()
}

/// As in a file: where the exact case gives a move, no other is tried.
fn read(position: &Position, word: &str) -> Result<Move, MoveError> {
    match Written::parse(word) {
        Ok(written) => written.resolve(position),
        Err(error) if word == san::NULL_MOVE => position.null_move().ok_or(error),
        Err(_) => typed::read(position, word),
    }
}
