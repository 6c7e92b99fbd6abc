//! Why a move was bad, and hints, in words for a child.

use super::deeds::deed;
use super::words::{count, list, man, numbered, role};
use crate::coach::{Finding, Idea, Judgement, Motif, Tactic, Theme};
use crate::game::History;
use crate::notation::san;
use crate::rules::{Color, Move, Position, Role};

pub const IN_CHECK: &str = "Your king is in check: that comes first.";
const STALEMATE: &str = "a player who cannot move, and is not in check, has a draw.";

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

/// "23. Qd2 lets the knight on f6 go to e4 and fork your king and rook. You lose a rook."
pub fn finding(before: &Position, finding: &Finding) -> String {
    let (played, us, tactic) = (numbered(before, finding.played), before.turn(), &finding.tactic);
    let start = if finding.is_allowed { before.after(finding.played) } else { *before };
    let Some(motif) = tactic.motifs.first() else {
        return format!("{played} is a mistake.");
    };
    let cause = match (motif.theme, finding.is_allowed) {
        (Theme::Stalemate, _) => format!("{played} leads to stalemate: {STALEMATE}"),
        (_, true) if motif.index == 0 => {
            format!("{played} lets {}.", deed(&start, tactic, motif, us, ""))
        }
        (_, true) => format!("{played} allows {}.", story(&start, tactic, motif, us, "can ")),
        (_, false) => format!("{played} misses {}.", story(&start, tactic, motif, us, "could ")),
    };
    match motif.theme {
        Theme::Mate | Theme::BackRank | Theme::Stalemate | Theme::Perpetual => cause,
        _ => cause + &spoils(before, finding),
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
    match tactic.and_then(|tactic| Some((tactic, tactic.motifs.first()?))) {
        Some((tactic, motif)) => {
            format!("The threat is {}.", story(passed, tactic, motif, !passed.turn(), "could "))
        }
        None => "No threat to win material or to mate was found.".to_owned(),
    }
}

/// The first step of a hint.
pub fn idea(position: &Position, idea: &Idea) -> String {
    let idea = match idea {
        Idea::Win(tactic) => {
            clue(tactic.motifs.first().map_or(Theme::Capture, |motif| motif.theme))
        }
        Idea::Defend => "Your opponent has a threat. Find it, and stop it.",
        Idea::Improve if position.is_check() => "Find the safest way out of check.",
        Idea::Improve => "No quick win was found. See that your pieces are safe, and improve one.",
    };
    format!("{idea} Ask again for the piece.")
}

fn clue(theme: Theme) -> &'static str {
    match theme {
        Theme::Mate | Theme::BackRank => "You can force mate.",
        Theme::Stalemate | Theme::Perpetual => "You can force a draw.",
        Theme::Hanging => "Something has no guard, and can be taken.",
        Theme::Exchange => "Count the attackers and the guards: a capture wins material.",
        Theme::Fork => "Look for a fork: one piece that attacks two.",
        Theme::Skewer => "Look for a skewer: attack a piece that has another behind it.",
        Theme::DiscoveredAttack => {
            "One of your pieces stands in the way of another. Moving it uncovers an attack."
        }
        Theme::Pin => "Look for a pin: a piece that cannot move without exposing a better one.",
        Theme::Trapped => "A piece is short of squares, and can be trapped.",
        Theme::Promotion => "A pawn can get through.",
        Theme::GuardTaken | Theme::Deflection => {
            "Something has only one guard. Get rid of the guard."
        }
        Theme::MateThreat => "Threaten mate: it will cost something to stop.",
        Theme::Capture => "You can win material.",
    }
}

/// On a move that is tried in place of a mistake. It does not give the better one away.
pub fn retried(before: &Position, judgement: &Judgement) -> String {
    let fault = match judgement {
        Judgement::Sound => return "Well done: that is a good move.".to_owned(),
        Judgement::Fault(found) if found.is_allowed => finding(before, found),
        Judgement::Fault(_) | Judgement::Doubtful => "There is a better move.".to_owned(),
    };
    format!("{fault} Step back and try another.")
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

/// The moves that lead to a motif, and its deed. A long way there is left to the variation.
fn story(start: &Position, tactic: &Tactic, motif: &Motif, listener: Color, can: &str) -> String {
    let (moves, deed) = (
        |plies| san::line(start, tactic.line.iter().copied().take(plies)),
        deed(start, tactic, motif, listener, can),
    );
    match motif.index {
        _ if is_mate(motif) => format!("{}: {deed}", moves(1)),
        ..=4 => format!("{}: {deed}", moves(motif.index + 1)),
        later => format!("{}, and {} later {deed}", moves(1), count(later / 2, "move")),
    }
}

/// " You lose a rook for a knight." Men that are traded like for like are left out.
fn spoils(before: &Position, finding: &Finding) -> String {
    let (us, proof) = (before.turn(), finding.proof());
    let (winner, verb) = if finding.is_allowed { (!us, "You lose") } else { (us, "You would win") };
    let end = proof.iter().fold(*before, |position, &legal| position.after(legal));
    let growth = |kind: Role, side: Color| {
        let number = |position: &Position| position.board().pieces(kind.of(side)).len() as i32;
        number(&end) - number(before)
    };
    let has_new_piece = |side| Role::PROMOTIONS.into_iter().any(|kind| growth(kind, side) > 0);
    let mut net = Role::BY_WORTH.map(|kind| growth(kind, winner) - growth(kind, !winner));
    // A knight for a bishop is like for like too.
    let [_, knights, bishops, ..] = &mut net;
    while *knights * *bishops < 0 {
        (*knights, *bishops) = (*knights - knights.signum(), *bishops - bishops.signum());
    }
    let men = |sign: i32| {
        let named = Role::ALL.into_iter().filter_map(|kind| match net[kind as usize] * sign {
            ..=0 => None,
            1 => Some(format!("a {}", role(kind))),
            several => Some(format!("{several} {}s", role(kind))),
        });
        list(named, "and")
    };
    let is_about_promotion =
        finding.tactic.motifs.first().is_some_and(|motif| motif.theme == Theme::Promotion);
    match (men(1), men(-1)) {
        _ if is_about_promotion && has_new_piece(winner) => String::new(),
        _ if Color::ALL.into_iter().any(has_new_piece) => format!(" {verb} material."),
        (won, given) if given.is_empty() => format!(" {verb} {won}."),
        (won, given) => format!(" {verb} {won} for {given}."),
    }
}
