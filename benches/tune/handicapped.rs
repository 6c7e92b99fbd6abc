//! A game between two rated players at a handicap.

use arbiter::unstable::{
    Color, Engine, Handicap, History, Limits, Move, PlayedLine, Position, Rating, Role, Situation,
    warning,
};

use crate::games::{Start, play};

/// Time is not simulated. Whoever gives it is taken to play so many points below their rating.
const HURRY: i32 = 100;
/// After so many warnings in one turn, the next choice stands.
const SECOND_THOUGHTS: usize = 3;
/// For each of the guard's searches. With its own budgets, a game would take seconds.
const GUARD_NODES: u64 = 150;

#[derive(Clone, Copy)]
pub struct Pair {
    pub weaker: i32,
    pub stronger: i32,
}

/// The points of the weaker player, who has the colour `weaker`.
pub fn weakers_points(pair: Pair, weaker: Color, handicap: Handicap, seed: u64) -> f32 {
    let start = Start::From(handicap.start_from(Position::standard()));
    let (engine, mut guard) = (Engine::with_table_bits(1), quick_guard());
    let white = play(seed, start, |history, situation| {
        let side = situation.position.turn();
        let is_hurried = handicap.giver() == Some(side) && handicap.step().gives_time();
        let points = if side == weaker { pair.weaker } else { pair.stronger };
        let rating = Rating::new(points - if is_hurried { HURRY } else { 0 });
        let choose = |root_moves: &[Move]| {
            let limits = Limits { root_moves, ..Limits::nodes(u64::MAX) };
            engine.search_rated(situation, limits, rating, seed).best_move()
        };
        match handicap.receiver() == Some(side) {
            _ if is_lost(&situation.position) => None,
            true => with_guard(&mut guard, history, situation, choose),
            false => choose(&[]),
        }
    });
    weaker.pick(white, 1.0 - white)
}

pub fn quick_guard() -> Engine {
    let mut engine = Engine::with_table_bits(14);
    engine.max_nodes = GUARD_NODES;
    engine
}

pub fn is_warned_of(guard: &mut Engine, history: &History, chosen: Move) -> bool {
    let mut line = PlayedLine::of(history);
    line.moves.push(chosen);
    warning(guard, &line).is_some()
}

/// A move that the guard questions is taken back, and the player chooses among the others.
fn with_guard(
    guard: &mut Engine,
    history: &History,
    situation: &Situation,
    choose: impl Fn(&[Move]) -> Option<Move>,
) -> Option<Move> {
    let mut moves = situation.position.legal_moves();
    for _ in 0..SECOND_THOUGHTS {
        let chosen = choose(&moves)?;
        if moves.len() == 1 || !is_warned_of(guard, history, chosen) {
            return Some(chosen);
        }
        moves.retain(|&legal| legal != chosen);
    }
    choose(&moves)
}

/// Every rating mates a bare king with a queen or a rook, and takes long to search for it.
fn is_lost(position: &Position) -> bool {
    let (board, side) = (position.board(), position.turn());
    let has = |role: Role| !board.pieces(role.of(!side)).is_empty();
    !board.side(side).has_several()
        && (has(Role::Queen) || has(Role::Rook))
        && position.legal_moves().iter().all(|legal| board.piece_at(legal.to).is_none())
}
