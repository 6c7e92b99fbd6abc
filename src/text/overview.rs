//! A whole review in words: its summary, and then its faults.

use super::evaluation::unproved;
use super::findings::{explain_finding, tally};
use super::habits::habit;
use super::{Language, opening, player, say};
use crate::coach::{Grade, PlayerReport};
use crate::game::{FaultyMove, Game};
use crate::play::{Overview, PlayedMove};
use crate::rules::Color;

/// A line for the opening, and one for each player.
pub fn summary(language: &Language, overview: &Overview) -> Vec<String> {
    let named = |found| say!(language, "report-opening", name = opening(language, found));
    let players = Color::ALL.into_iter().filter_map(|color| of_player(language, overview, color));
    let caveat = overview.game.is_at_piece_odds().then(|| say!(language, "fair-accuracy"));
    overview.opening.map(named).into_iter().chain(players).chain(caveat).collect()
}

/// What a line proves comes first.
pub fn review(language: &Language, overview: &Overview) -> String {
    let (proved, others): (Vec<_>, Vec<_>) =
        overview.game.faulty_moves().partition(|faulty| faulty.finding.is_some());
    let explain = |faulty| explain_fault(language, &overview.game, faulty);
    let mut lines = summary(language, overview);
    lines.push(tally(language, proved.len()));
    lines.extend(proved.iter().chain(&others).map(explain));
    lines.join("\n")
}

pub fn explain_fault(language: &Language, game: &Game, faulty: &FaultyMove) -> String {
    let before = game.history().position(faulty.index);
    match &faulty.finding {
        Some(finding) => explain_finding(language, before, finding),
        None => unproved(language, before, faulty),
    }
}

/// "87%"
pub fn accuracy(language: &Language, report: PlayerReport) -> String {
    say!(language, "report-percent", percent = report.accuracy.percent().round() as u32)
}

/// Each bad grade, how many moves have it, and that in words: "2 mistakes".
pub fn error_counts(language: &Language, report: PlayerReport) -> [(Grade, usize, String); 3] {
    let PlayerReport { inaccuracies, mistakes, blunders, .. } = report;
    [
        (
            Grade::Inaccuracy,
            inaccuracies,
            say!(language, "report-inaccuracies", count = inaccuracies),
        ),
        (Grade::Mistake, mistakes, say!(language, "report-mistakes", count = mistakes)),
        (Grade::Blunder, blunders, say!(language, "report-blunders", count = blunders)),
    ]
}

fn of_player(language: &Language, overview: &Overview, color: Color) -> Option<String> {
    let Overview { game, summary, .. } = overview;
    let numbered = |index| {
        let PlayedMove { before, played } = overview.move_at(index);
        language.numbered(&before, played)
    };
    let report = summary.reports[color]?;
    let mut sentences = vec![say!(
        language,
        "report-player",
        name = player(language, &game.details, color),
        accuracy = accuracy(language, report),
        errors = language.and(error_counts(language, report).map(|(.., words)| words)),
    )];
    if let Some(index) = summary.good_moves[color] {
        sentences.push(say!(language, "good-move", move = numbered(index)));
    }
    if let Some(found) = &summary.habits[color] {
        let moves = language.and(found.moves.iter().copied().map(numbered));
        sentences.extend([habit(language, found), say!(language, "habit-see", moves = moves)]);
    }
    Some(language.sentences(sentences))
}
