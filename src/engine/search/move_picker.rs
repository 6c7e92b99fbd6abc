//! Move ordering. The sooner the best move comes, the more of the rest is cut off.

use super::Node;
use super::heuristics::Heuristics;
use crate::engine::static_exchange_evaluation;
use crate::rules::{Move, Pawn, Position, Role, SquareSet};

/// Why a move is tried when it is, from last to first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum MoveClass {
    BadCapture,
    Quiet,
    Check,
    Killer,
    GoodCapture,
    HashMove,
}

#[derive(Clone, Copy)]
pub struct ScoredMove {
    pub legal: Move,
    pub class: MoveClass,
    /// Orders the moves of one class.
    pub score: i32,
}

/// Hands out a position's moves, the most promising first, from a list that all plies share.
/// Generation is staged: the quiet moves are not listed until the captures have failed.
pub struct MovePicker {
    pub start: usize,
    pub next: usize,
    hash_move: Option<Move>,
    /// The squares whose moves are yet to be listed.
    unlisted: SquareSet,
}

pub fn is_quiet(position: &Position, legal: Move) -> bool {
    let (board, us) = (position.board(), position.turn());
    let is_en_passant = position.setup().en_passant == Some(legal.to)
        && board.role(Role::Pawn).contains(legal.from);
    legal.promotion.is_none() && !board.side(!us).contains(legal.to) && !is_en_passant
}

impl MovePicker {
    pub fn new(
        node: &Node,
        hash_move: Option<Move>,
        heuristics: &Heuristics,
        list: &mut Vec<ScoredMove>,
    ) -> MovePicker {
        let (board, us) = (node.position.board(), node.position.turn());
        let promoting = board.pieces(Role::Pawn.of(us)).forward(us) & SquareSet::END_RANKS;
        let named =
            hash_move.map(|legal| legal.to).into_iter().chain(node.position.setup().en_passant);
        let first = board.side(!us) | promoting | named.collect();
        let mut picker =
            MovePicker { start: list.len(), next: list.len(), hash_move, unlisted: SquareSet::ALL };
        picker.list(node, first, heuristics, list);
        picker
    }

    /// The next move, unless its class is below the `least`.
    pub fn pick(
        &mut self,
        node: &Node,
        least: MoveClass,
        heuristics: &Heuristics,
        list: &mut Vec<ScoredMove>,
    ) -> Option<ScoredMove> {
        let mut best = select_best(&mut list[self.next..]);
        let wants_quiet_moves = least < MoveClass::GoodCapture
            && best.is_none_or(|best| best.class < MoveClass::GoodCapture);
        if wants_quiet_moves && !self.unlisted.is_empty() {
            self.list(node, self.unlisted, heuristics, list);
            best = select_best(&mut list[self.next..]);
        }
        best.filter(|best| best.class >= least).inspect(|_| self.next += 1)
    }

    fn list(
        &mut self,
        node: &Node,
        onto: SquareSet,
        heuristics: &Heuristics,
        list: &mut Vec<ScoredMove>,
    ) {
        let (position, killers) = (node.position, heuristics.killer_moves(node.ply));
        let (board, them) = (position.board(), !position.turn());
        let guarded = Pawn::attacks(board.pieces(Role::Pawn.of(them)), them);
        let mut checks = None;
        self.unlisted -= onto;
        position.each_move_onto(onto, |role, legal| {
            let (class, score) = if Some(legal) == self.hash_move {
                (MoveClass::HashMove, 0)
            } else if !is_quiet(position, legal) {
                classify_capture(position, role, legal)
            } else if let Some(age) = killers.iter().position(|&killer| killer == Some(legal)) {
                (MoveClass::Killer, -(age as i32))
            } else {
                let checks = checks.get_or_insert_with(|| checking_squares(position));
                let is_check = checks[role as usize].contains(legal.to);
                // Out of a pawn's reach is good for a piece, and into it is bad.
                let escape =
                    i32::from(guarded.contains(legal.from)) - i32::from(guarded.contains(legal.to));
                let score = heuristics.history_score(node, role, legal)
                    + 1500 * escape * (role.value() - 1).max(0);
                (if is_check { MoveClass::Check } else { MoveClass::Quiet }, score)
            };
            list.push(ScoredMove { legal, class, score });
        });
    }
}

/// A capture is good if it loses nothing by static exchange.
fn classify_capture(position: &Position, role: Role, legal: Move) -> (MoveClass, i32) {
    let prize = position.board().role_at(legal.to).map_or(0, Role::value);
    let is_good = match legal.promotion {
        None => prize >= role.value() || static_exchange_evaluation(position, legal) >= 0,
        Some(new) => new == Role::Queen && static_exchange_evaluation(position, legal) >= 0,
    };
    let score = mvv_lva(prize + legal.promotion.map_or(0, Role::value), role.value());
    (if is_good { MoveClass::GoodCapture } else { MoveClass::BadCapture }, score)
}

/// The most valuable victim first, and for that the least valuable attacker.
fn mvv_lva(victim: i32, attacker: i32) -> i32 {
    16 * victim - attacker
}

/// By role, where a man would attack the enemy king.
fn checking_squares(position: &Position) -> [SquareSet; 6] {
    let (them, occupied) = (!position.turn(), position.board().occupied());
    let Some(king) = position.king(them) else { return [SquareSet::EMPTY; 6] };
    let from_king = |role: Role| role.of(them).reach(king, occupied);
    let (diagonal, straight) = (from_king(Role::Bishop), from_king(Role::Rook));
    let by_pawn = Pawn::attacks(SquareSet::of(king), them);
    [by_pawn, from_king(Role::Knight), diagonal, straight, diagonal | straight, SquareSet::EMPTY]
}

/// Most lists are cut short, so none is sorted.
fn select_best(list: &mut [ScoredMove]) -> Option<ScoredMove> {
    // One number for all three is quicker to compare.
    let rank = |(index, candidate): (usize, &ScoredMove)| {
        (((candidate.class as i32) << 17) + candidate.score + (1 << 16)) << 10 | index as i32
    };
    let best = list.iter().enumerate().map(rank).max()?;
    list.swap(0, best as usize % (1 << 10));
    list.first().copied()
}
