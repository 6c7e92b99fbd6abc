//! Which move to try first. The sooner the best one comes, the more of the rest is cut off.

use super::Node;
use super::memory::Memory;
use crate::engine::exchange;
use crate::rules::{Move, Pawn, Position, Role, SquareSet};

/// Why a move is tried when it is, from last to first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Promise {
    BadCapture,
    Quiet,
    Check,
    Killer,
    GoodCapture,
    Remembered,
}

#[derive(Clone, Copy)]
pub struct Candidate {
    pub legal: Move,
    pub promise: Promise,
    /// Orders the moves of one promise.
    pub merit: i32,
}

/// Hands out a position's moves, the most promising first. They lie in a list that all plies
/// share, and the quiet ones are not even listed until the captures have failed.
pub struct Picker {
    pub start: usize,
    pub next: usize,
    remembered: Option<Move>,
    /// The squares whose moves are yet to be listed.
    unlisted: SquareSet,
}

pub fn is_quiet(position: &Position, legal: Move) -> bool {
    let (board, us) = (position.board(), position.turn());
    let is_en_passant = position.setup().en_passant == Some(legal.to)
        && board.role(Role::Pawn).contains(legal.from);
    legal.promotion.is_none() && !board.side(!us).contains(legal.to) && !is_en_passant
}

impl Picker {
    pub fn new(
        node: &Node,
        remembered: Option<Move>,
        memory: &Memory,
        list: &mut Vec<Candidate>,
    ) -> Picker {
        let (board, us) = (node.position.board(), node.position.turn());
        let promoting = board.pieces(Role::Pawn.of(us)).forward(us) & SquareSet::END_RANKS;
        let named =
            remembered.map(|legal| legal.to).into_iter().chain(node.position.setup().en_passant);
        let first = board.side(!us) | promoting | named.collect();
        let mut picker =
            Picker { start: list.len(), next: list.len(), remembered, unlisted: SquareSet::ALL };
        picker.list(node, first, memory, list);
        picker
    }

    /// The next move, unless it has less than the `least` promise.
    pub fn pick(
        &mut self,
        node: &Node,
        least: Promise,
        memory: &Memory,
        list: &mut Vec<Candidate>,
    ) -> Option<Candidate> {
        let mut best = bring_forward(&mut list[self.next..]);
        let wants_quiet_moves = least < Promise::GoodCapture
            && best.is_none_or(|best| best.promise < Promise::GoodCapture);
        if wants_quiet_moves && !self.unlisted.is_empty() {
            self.list(node, self.unlisted, memory, list);
            best = bring_forward(&mut list[self.next..]);
        }
        best.filter(|best| best.promise >= least).inspect(|_| self.next += 1)
    }

    fn list(&mut self, node: &Node, onto: SquareSet, memory: &Memory, list: &mut Vec<Candidate>) {
        let (position, killers) = (node.position, memory.killers(node.ply));
        let (board, them) = (position.board(), !position.turn());
        let guarded = Pawn::attacks(board.pieces(Role::Pawn.of(them)), them);
        let mut checks = None;
        self.unlisted -= onto;
        position.each_move_onto(onto, |role, legal| {
            let (promise, merit) = if Some(legal) == self.remembered {
                (Promise::Remembered, 0)
            } else if !is_quiet(position, legal) {
                rate_capture(position, role, legal)
            } else if let Some(age) = killers.iter().position(|&killer| killer == Some(legal)) {
                (Promise::Killer, -(age as i32))
            } else {
                let checks = checks.get_or_insert_with(|| checking_squares(position));
                let is_check = checks[role as usize].contains(legal.to);
                // Out of a pawn's reach is good for a piece, and into it is bad.
                let escape =
                    i32::from(guarded.contains(legal.from)) - i32::from(guarded.contains(legal.to));
                let merit =
                    memory.merit(node, role, legal) + 1500 * escape * (role.value() - 1).max(0);
                (if is_check { Promise::Check } else { Promise::Quiet }, merit)
            };
            list.push(Candidate { legal, promise, merit });
        });
    }
}

/// The greatest prize first, and for that the least stake.
fn rate_capture(position: &Position, role: Role, legal: Move) -> (Promise, i32) {
    let prize = position.board().role_at(legal.to).map_or(0, Role::value);
    let is_good = match legal.promotion {
        None => prize >= role.value() || exchange(position, legal) >= 0,
        Some(new) => new == Role::Queen && exchange(position, legal) >= 0,
    };
    let merit = 16 * (prize + legal.promotion.map_or(0, Role::value)) - role.value();
    (if is_good { Promise::GoodCapture } else { Promise::BadCapture }, merit)
}

/// By role, where a man would attack the enemy king.
fn checking_squares(position: &Position) -> [SquareSet; 6] {
    let (them, occupied) = (!position.turn(), position.board().occupied());
    let from_king = |role: Role| role.of(them).reach(position.king(them), occupied);
    let (diagonal, straight) = (from_king(Role::Bishop), from_king(Role::Rook));
    let by_pawn = Pawn::attacks(SquareSet::of(position.king(them)), them);
    [by_pawn, from_king(Role::Knight), diagonal, straight, diagonal | straight, SquareSet::EMPTY]
}

/// Most lists are cut short, so none is sorted.
fn bring_forward(list: &mut [Candidate]) -> Option<Candidate> {
    // One number for all three is quicker to compare.
    let rank = |(index, candidate): (usize, &Candidate)| {
        (((candidate.promise as i32) << 17) + candidate.merit + (1 << 16)) << 10 | index as i32
    };
    let best = list.iter().enumerate().map(rank).max()?;
    list.swap(0, best as usize % (1 << 10));
    list.first().copied()
}
