//! Which position of a game is on show, and where each step from it leads.

use std::sync::Arc;

use super::Navigation;
use super::retry::Retry;
use crate::game::{Game, History, TreePath};
use crate::rules::{Move, Position};

/// It holds no game, so each method is given the one that it points into.
#[derive(Clone, Debug, Default)]
pub struct Cursor {
    /// `None` on the live position, which the cursor then follows.
    past: Option<Past>,
    pub(super) proof: Option<ProofPath>,
    /// It stands in for the position at the path, until the cursor moves.
    pub(super) retry: Option<Retry>,
    /// The review's better move is drawn on the position, until the cursor moves.
    pub(super) shows_better_move: bool,
    /// For a class, which is to guess the next move.
    pub(super) is_future_hidden: bool,
}

/// A position other than the live one.
#[derive(Clone, Debug)]
struct Past {
    path: TreePath,
    /// The moves that lead there.
    line: Arc<History>,
}

/// Steps forward lead to its end, though the game may have gone another way. A jump ends it.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct ProofPath {
    pub start: TreePath,
    pub end: TreePath,
    /// The index of the move whose fault it proves. A line of the analysis has none.
    pub fault: Option<usize>,
}

impl Cursor {
    pub fn path(&self, game: &Game) -> TreePath {
        self.past.as_ref().map_or_else(|| game.live(), |past| past.path.clone())
    }

    /// The moves from the start to the position on show.
    pub fn line<'a>(&'a self, game: &'a Game) -> &'a History {
        let line = self.past.as_ref().map_or(game.history(), |past| &past.line);
        self.retry.as_ref().map_or(line, |retry| &retry.line)
    }

    pub fn position<'a>(&'a self, game: &'a Game) -> &'a Position {
        self.line(game).last_position()
    }

    pub fn is_looking_back(&self) -> bool {
        self.past.is_some()
    }

    pub fn is_in_variation(&self) -> bool {
        self.past.as_ref().is_some_and(|past| !past.path.forks.is_empty())
    }

    /// Whether the coming moves are hidden: on request, or for Try again.
    pub fn hides_future(&self) -> bool {
        self.is_future_hidden || self.is_exercising()
    }

    /// Whether the result is among the things that are hidden on request.
    pub fn hides_result(&self) -> bool {
        self.is_future_hidden && self.is_looking_back()
    }

    pub fn is_exercising(&self) -> bool {
        self.retry.is_some()
    }

    /// `None`, and no change, if the game has no such position.
    pub(super) fn go_to(&mut self, game: &Game, path: TreePath) -> Option<()> {
        let line = game.history().line_to(&path)?.into();
        self.past = (path != game.live()).then_some(Past { path, line });
        (self.retry, self.shows_better_move) = (None, false);
        Some(())
    }

    pub(super) fn go_live(&mut self) {
        (self.past, self.retry, self.shows_better_move) = (None, None, false);
    }

    /// Where a step leads, if anywhere.
    pub fn target(&self, game: &Game, step: Navigation) -> Option<TreePath> {
        let (path, history) = (self.path(game), game.history());
        let continuation = |from: &TreePath, index| {
            history.continuations(from).into_iter().nth(index).map(|(_, to)| to)
        };
        let sibling = |offset| {
            let before = path.previous();
            let index = history.continuations(&before).iter().position(|(_, to)| *to == path)?;
            continuation(&before, index.checked_add_signed(offset)?)
        };
        match step {
            Navigation::First => Some(TreePath::default()),
            Navigation::Previous => Some(path.previous()),
            Navigation::Next => self.next_in_proof(game).or_else(|| {
                Some(path.at(path.plies + 1)).filter(|next| history.ply(next).is_some())
            }),
            Navigation::Last => Some(game.live()),
            Navigation::Into(number) => continuation(&path, number.checked_sub(1)?),
            // The move that a guess stands in for is the answer.
            Navigation::Out if self.is_future_hidden => {
                path.outside().map(|answer| answer.previous())
            }
            Navigation::Above | Navigation::Below if self.is_future_hidden => None,
            Navigation::Out => path.outside(),
            Navigation::Above => sibling(-1),
            Navigation::Below => sibling(1),
        }
        .filter(|target| *target != path)
    }

    /// The moves between which the player can choose here, if there are several to be seen.
    pub(super) fn choices(&self, game: &Game) -> Option<Vec<Move>> {
        let continuations = game.history().continuations(&self.path(game));
        let is_open = !self.hides_future() && self.next_in_proof(game).is_none();
        (is_open && continuations.len() > 1)
            .then(|| continuations.into_iter().map(|(played, _)| played).collect())
    }

    /// The next position on the way to the end of a proof, if the one on show is on that way.
    fn next_in_proof(&self, game: &Game) -> Option<TreePath> {
        let ProofPath { start, end, .. } = self.proof.as_ref()?;
        let (here, mut next) = (self.path(game), end.clone());
        while next != *start && next.plies > 0 {
            if next.previous() == here {
                return Some(next).filter(|next| game.history().ply(next).is_some());
            }
            next = next.previous();
        }
        None
    }
}
