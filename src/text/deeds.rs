//! What a piece does in a tactic: "the knight on e5 can go to f3 and fork your king and rook".

use super::words::{list, man, role, role_on};
use crate::coach::{Motif, Tactic, Theme, positions};
use crate::rules::{Color, Position};

/// As said to `listener`. `can` comes before the verb: "", "can " or "could ".
pub fn deed(
    start: &Position,
    tactic: &Tactic,
    motif: &Motif,
    listener: Color,
    can: &str,
) -> String {
    let all = positions(start, &tactic.line);
    let (Some(&blow), Some([before, after, ..])) =
        (tactic.line.get(motif.index), all.get(motif.index..))
    else {
        return String::new();
    };
    let (doer, victim) = if start.turn() == listener { ("your", "the") } else { ("the", "your") };
    let kinds: Vec<&str> = motif.targets.iter().map(|&target| role_on(after, target)).collect();
    let [first, second] = [0, 1].map(|index| kinds.get(index).copied().unwrap_or("piece"));
    let last = motif.targets.last().map_or(String::new(), |&target| man(after, target));
    let (mover, actor) = (man(before, blow.from), man(after, motif.actor));
    let captured = before.facts(blow).captured;
    let arrival = format!("{} {}", if captured.is_some() { "take on" } else { "go to" }, blow.to);
    let move_made = match captured {
        Some((_, square)) if square != blow.to => {
            format!("take {victim} pawn on {square} en passant")
        }
        Some((kind, square)) => format!("take {victim} {} on {square}", role(kind)),
        None if after.is_check() => format!("give check on {}", blow.to),
        None => arrival.clone(),
    };
    let soon = match tactic.line.len().div_ceil(2) {
        1 => String::new(),
        moves => format!(" in {moves} moves"),
    };
    let piece = role_on(after, motif.actor).to_owned();
    let (subject, action) = match motif.theme {
        Theme::Mate => (piece, format!("give mate on {}{soon}", motif.actor)),
        Theme::BackRank => (
            piece,
            format!("mate on the back rank{soon}, where {victim} king is shut in by its own men"),
        ),
        Theme::Stalemate => (mover, format!("{move_made}, with stalemate")),
        Theme::Perpetual => {
            (mover, format!("{move_made}, and the checks never end. That is only a draw"))
        }
        Theme::Hanging => (mover, format!("{move_made}, which has no guard")),
        Theme::Exchange if tactic.line.len() > 2 => {
            (mover, format!("{move_made}, and come out ahead in the exchange"))
        }
        Theme::Exchange | Theme::Capture => (mover, move_made),
        Theme::MateThreat => {
            let square = motif.targets.first().unwrap_or(&blow.to);
            (mover, format!("{move_made} and threaten mate on {square}"))
        }
        Theme::Fork => (mover, format!("{arrival} and fork {victim} {}", together(&kinds))),
        Theme::Skewer => {
            (mover, format!("{arrival} and skewer {victim} {first} and the {second} behind it"))
        }
        Theme::DiscoveredAttack => {
            (mover, format!("{move_made} and uncover an attack by the {actor} on {victim} {first}"))
        }
        Theme::Pin if motif.actor == blow.to => {
            (mover, format!("{arrival} and pin {victim} {first} to the {second}"))
        }
        Theme::Pin => {
            (mover, format!("{move_made}, while {victim} {first} is pinned to the {second}"))
        }
        Theme::Trapped => {
            (mover, format!("{arrival} and trap {victim} {first}, which has no safe square"))
        }
        Theme::Promotion => ("pawn".to_owned(), format!("reach {} and become a {piece}", blow.to)),
        Theme::GuardTaken => (mover, format!("{move_made}, the only guard of {victim} {last}")),
        Theme::Deflection => (
            mover,
            format!("{move_made}, which draws {victim} {first} away from guarding the {last}"),
        ),
    };
    format!("{doer} {subject} {can}{action}")
}

/// "king and rooks"
fn together(kinds: &[&str]) -> String {
    let name = |same: &[&str]| format!("{}{}", same[0], if same.len() > 1 { "s" } else { "" });
    list(kinds.chunk_by(|one, other| one == other).map(name), "and")
}
