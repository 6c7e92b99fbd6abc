//! Why a move was bad, and hints, in words for a child.

use super::words::{count, list, man, numbered, role, role_on};
use crate::coach::{Finding, Motif, Tactic, Theme};
use crate::game::History;
use crate::notation::san;
use crate::rules::{Color, Move, Position, Role};

pub const IN_CHECK: &str = "Your king is in check: that comes first.";

/// A whole review, a finding to a line.
pub fn summary(history: &History, found: &[(usize, Finding)]) -> String {
    let line = |(index, found): &(usize, Finding)| {
        format!("\n{}", lesson(history.position(*index), found))
    };
    tally(found.len()) + &found.iter().map(line).collect::<String>()
}

pub fn tally(findings: usize) -> String {
    match findings {
        0 => "No move was found that clearly loses or misses material or a mate.".to_owned(),
        _ => format!("{} to learn from.", count(findings, "moment")),
    }
}

/// "23. Qd2 lets the knight on e4 fork your king and rook. You lose the rook."
pub fn finding(before: &Position, finding: &Finding) -> String {
    let (played, us, tactic) = (numbered(before, finding.played), before.turn(), &finding.tactic);
    let start = if finding.is_allowed { before.after(finding.played) } else { *before };
    let cause = match (tactic.motifs.first(), finding.is_allowed) {
        (Some(Motif { theme: Theme::Stalemate, .. }), _) => {
            return format!(
                "{played} leads to stalemate: a player who cannot move, and is not in check, has a draw."
            );
        }
        (Some(motif), true) if motif.index == 0 || is_mate(motif) => {
            format!("{played} lets {}.", deed(&start, tactic, motif, us, ""))
        }
        (Some(motif), true) => format!(
            "{played} allows {}: {}.",
            opening(&start, tactic, motif.index + 1),
            deed(&start, tactic, motif, us, "can ")
        ),
        (Some(motif), false) => format!(
            "{played} misses {}: {}.",
            opening(&start, tactic, if is_mate(motif) { 1 } else { motif.index + 1 }),
            deed(&start, tactic, motif, us, "could ")
        ),
        (None, true) => format!("{played} allows {}.", opening(&start, tactic, tactic.line.len())),
        (None, false) => format!("{played} misses {}.", opening(&start, tactic, tactic.line.len())),
    };
    match (tactic.motifs.first().is_some_and(is_mate), finding.is_allowed) {
        (true, _) => cause,
        (false, true) => format!("{cause} {}", spoils(before, &finding.proof(), !us, "You lose")),
        (false, false) => {
            format!("{cause} {}", spoils(before, &finding.proof(), us, "You would win"))
        }
    }
}

/// The finding, and the better move unless its sentence names that already.
pub fn lesson(before: &Position, found: &Finding) -> String {
    let fault = finding(before, found);
    if found.is_allowed {
        format!("{fault} Better was {}.", numbered(before, found.better))
    } else {
        fault
    }
}

/// `passed` is the position with the opponent to move.
pub fn threat(passed: &Position, tactic: Option<&Tactic>) -> String {
    let Some(tactic) = tactic else {
        return "No threat to win material or to mate was found.".to_owned();
    };
    match tactic.motifs.first() {
        Some(motif) => {
            let moves = opening(passed, tactic, if is_mate(motif) { 1 } else { motif.index + 1 });
            format!(
                "The threat is {moves}: {}.",
                deed(passed, tactic, motif, !passed.turn(), "could ")
            )
        }
        None => format!(
            "The threat is {}, which wins material.",
            opening(passed, tactic, tactic.line.len())
        ),
    }
}

/// The first step of a hint.
pub fn idea(position: &Position, tactic: Option<&Tactic>) -> String {
    let idea = match tactic.map(|tactic| tactic.motifs.first().map(|motif| motif.theme)) {
        Some(Some(Theme::Mate | Theme::BackRank)) => "You can force mate.",
        Some(Some(Theme::Hanging)) => "Something has no guard, and can be taken.",
        Some(Some(Theme::Exchange)) => {
            "Count the attackers and the guards: a capture wins material."
        }
        Some(Some(Theme::Fork)) => "Look for a fork: one piece that attacks two.",
        Some(Some(Theme::Skewer)) => {
            "Look for a skewer: attack a piece that has another behind it."
        }
        Some(Some(Theme::DiscoveredAttack)) => {
            "One of your pieces stands in the way of another. Moving it uncovers an attack."
        }
        Some(Some(Theme::Pin)) => {
            "Look for a pin: a piece that cannot move without exposing a better one."
        }
        Some(Some(Theme::Trapped)) => "A piece is short of squares, and can be trapped.",
        Some(Some(Theme::Promotion)) => "A pawn can get through.",
        Some(_) => "You can win material.",
        None if position.is_check() => "Find the safest way out of check.",
        None => "No quick win was found. See that your pieces are safe, and improve one.",
    };
    format!("{idea} Ask again for the piece.")
}

pub fn hinted_piece(position: &Position, legal: Move) -> String {
    format!("Move your {}. Ask again for the move.", man(position, legal.from))
}

pub fn hinted_move(position: &Position, legal: Move) -> String {
    format!(
        "Play {}: your {} goes to {}.",
        san::write(position, legal),
        man(position, legal.from),
        position.facts(legal).lands_on
    )
}

fn is_mate(motif: &Motif) -> bool {
    matches!(motif.theme, Theme::Mate | Theme::BackRank)
}

fn opening(start: &Position, tactic: &Tactic, plies: usize) -> String {
    san::line(start, tactic.line.iter().copied().take(plies))
}

/// "the knight on e4 can fork your king and rook", as said to `listener`.
fn deed(start: &Position, tactic: &Tactic, motif: &Motif, listener: Color, can: &str) -> String {
    let reached = |plies| {
        tactic
            .line
            .iter()
            .take(plies)
            .fold(*start, |position: Position, &legal| position.after(legal))
    };
    let (before, after) = (reached(motif.index), reached(motif.index + 1));
    let (doer, victim) = if start.turn() == listener { ("your", "the") } else { ("the", "your") };
    let Some(&blow) = tactic.line.get(motif.index) else { return String::new() };
    let (actor, mover) = (man(&after, motif.actor), man(&before, blow.from));
    let kind =
        |index: usize| motif.targets.get(index).map_or("piece", |&target| role_on(&after, target));
    let taken = before
        .facts(blow)
        .captured
        .map_or(String::new(), |(kind, square)| format!("{} on {square}", role(kind)));
    let soon = match tactic.line.len().div_ceil(2) {
        1 => String::new(),
        moves => format!(" in {moves} moves"),
    };
    match motif.theme {
        Theme::Mate | Theme::Stalemate => format!(
            "{doer} {} {can}give mate on {}{soon}",
            role_on(&after, motif.actor),
            motif.actor
        ),
        Theme::BackRank => format!(
            "{doer} {} {can}mate on the back rank{soon}, where {victim} king is shut in by its own men",
            role_on(&after, motif.actor)
        ),
        Theme::Hanging => format!("{doer} {mover} {can}take {victim} {taken}, which has no guard"),
        Theme::Exchange => {
            format!("{doer} {mover} {can}take {victim} {taken}, and come out ahead in the exchange")
        }
        Theme::Fork => {
            let kinds: Vec<&str> = (0..motif.targets.len()).map(kind).collect();
            let name =
                |same: &[&str]| format!("{}{}", same[0], if same.len() > 1 { "s" } else { "" });
            let named = list(kinds.chunk_by(|one, other| one == other).map(name), "and");
            format!("{doer} {actor} {can}fork {victim} {named}")
        }
        Theme::Skewer => {
            format!("{doer} {actor} {can}skewer {victim} {} and the {} behind it", kind(0), kind(1))
        }
        Theme::DiscoveredAttack => format!(
            "{doer} {mover} {can}move and uncover an attack by the {actor} on {victim} {}",
            kind(0)
        ),
        Theme::Pin if motif.actor == blow.to => {
            format!("{doer} {actor} {can}pin {victim} {} to the {}", kind(0), kind(1))
        }
        Theme::Pin if !taken.is_empty() => format!(
            "{doer} {mover} {can}take {victim} {taken}, while {victim} {} is pinned to the {}",
            kind(0),
            kind(1)
        ),
        Theme::Pin => format!(
            "{doer} {mover} {can}go to {}, while {victim} {} is pinned to the {}",
            blow.to,
            kind(0),
            kind(1)
        ),
        Theme::Trapped => {
            format!("{doer} {actor} {can}trap {victim} {}, which has no safe square", kind(0))
        }
        Theme::Promotion => {
            format!("{doer} pawn {can}reach {} and become a {}", blow.to, role_on(&after, blow.to))
        }
    }
}

/// "You lose a rook for a knight." Men that are traded like for like are left out.
fn spoils(start: &Position, line: &[Move], winner: Color, verb: &str) -> String {
    let (mut position, mut net) = (*start, [0_i32; 6]);
    for &legal in line {
        if let Some((kind, _)) = position.facts(legal).captured {
            net[kind as usize] += if position.turn() == winner { 1 } else { -1 };
        }
        position = position.after(legal);
    }
    let men = |sign: i32| {
        let named = Role::ALL.into_iter().filter_map(|kind| match net[kind as usize] * sign {
            ..=0 => None,
            1 => Some(format!("a {}", role(kind))),
            several => Some(format!("{several} {}s", role(kind))),
        });
        list(named, "and")
    };
    match (men(1), men(-1)) {
        (won, _) if won.is_empty() || line.iter().any(|legal| legal.promotion.is_some()) => {
            format!("{verb} material.")
        }
        (won, given) if given.is_empty() => format!("{verb} {won}."),
        (won, given) => format!("{verb} {won} for {given}."),
    }
}
