//! Names what happens in a line. A pattern counts only if the line goes on to cash it in.

mod attacks;
mod blow;
mod guards;
mod lines;

use super::proof::{balance, draws, positions};
use super::{Motif, Tactic, Theme};
use crate::rules::{Move, Position, Square, SquareSet};
use blow::Blow;

impl Tactic {
    pub(super) fn new(start: &Position, line: Vec<Move>) -> Tactic {
        let all = positions(start, &line);
        let ending = ending(&all, &line);
        let motifs = if ending.is_empty() { patterns(&all, &line) } else { ending };
        Tactic { line, motifs }
    }
}

/// Where a line ends the game, that is all its lesson.
fn ending(all: &[Position], line: &[Move]) -> Vec<Motif> {
    let end = &all[line.len()];
    let king = end.king(end.turn());
    let index = line.len().saturating_sub(1);
    let at_end = |theme, actor| Motif { theme, index, actor, targets: vec![king] };
    match (end.count_legal_moves(), end.checkers().first()) {
        (0, Some(actor)) if is_back_rank_mate(end, actor) => {
            vec![at_end(Theme::BackRank, actor), at_end(Theme::Mate, actor)]
        }
        (0, Some(actor)) => vec![at_end(Theme::Mate, actor)],
        (0, None) => vec![at_end(Theme::Stalemate, king)],
        _ if draws(&all[0], line).is_some() => {
            vec![Motif {
                theme: Theme::Perpetual,
                index: 0,
                actor: line[0].to,
                targets: Vec::new(),
            }]
        }
        _ => Vec::new(),
    }
}

/// Those that bring in most of the gain come first, in the order of play.
fn patterns(all: &[Position], line: &[Move]) -> Vec<Motif> {
    let blows: Vec<Blow> =
        (0..line.len()).step_by(2).map(|index| Blow::new(all, line, index)).collect();
    let winner = all[0].turn();
    let total = balance(&all[line.len()], winner) - balance(&all[0], winner);
    let mut found: Vec<(Motif, i32)> = Vec::new();
    for blow in &blows {
        let cashed = [blow.fork(), blow.discovery(), blow.skewer(), blow.pin(), blow.trap()];
        found.extend(cashed.into_iter().flatten().map(|motif| (motif, blow.gain(2))));
        let immediate = [blow.promotion(), blow.plain_capture()];
        found.extend(immediate.into_iter().flatten().map(|motif| (motif, blow.gain(1))));
    }
    let is_minor = |gain: i32| 2 * gain < total;
    if found.iter().all(|&(_, gain)| is_minor(gain)) {
        // No famous pattern does it, so say what forces it, or at least what is taken.
        let telling = blows.iter().filter(|blow| !is_minor(blow.gain(2)));
        let plain = telling.filter_map(|blow| blow.lost_guard().or(blow.mate_threat())).next();
        let plain = plain.or_else(|| richest_exchange(all, line, &blows)?.capture());
        found.extend(plain.map(|motif| (motif, total)));
    }
    // A fork or a skewer that picks up a crumb on the way is no part of the lesson.
    found.retain(|(motif, gain)| {
        !is_minor(*gain) || !matches!(motif.theme, Theme::Fork | Theme::Skewer)
    });
    found.sort_by_key(|&(_, gain)| is_minor(gain));
    found.into_iter().map(|(motif, _)| motif).collect()
}

/// The winner's first capture in the run of moves onto one square that gains it most.
fn richest_exchange<'a>(
    all: &[Position],
    line: &[Move],
    blows: &'a [Blow],
) -> Option<&'a Blow<'a>> {
    let gain = |blow: &&Blow| {
        let run =
            line[..blow.index].iter().rev().take_while(|earlier| earlier.to == blow.played.to);
        let (start, winner) = (&all[blow.index - run.count()], !blow.victim());
        blow.gain(1) + balance(blow.before(), winner) - balance(start, winner)
    };
    blows.iter().filter(|blow| blow.capture().is_some()).rev().max_by_key(gain)
}

/// A rook or queen mates along the back rank, where nothing but the king's own men bars the way out.
fn is_back_rank_mate(end: &Position, checker: Square) -> bool {
    let (loser, board) = (end.turn(), end.board());
    let king = SquareSet::of(end.king(loser));
    let exits = (king | king.sideways()).forward(loser);
    let is_walled = exits
        .into_iter()
        .all(|exit| board.side(loser).contains(exit) && !board.square_attacked(exit, !loser));
    let home = SquareSet::rank(loser.back_rank());
    home.meets(king) && home.contains(checker) && is_walled
}
