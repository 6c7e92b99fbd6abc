//! Writes a finding into a game as an annotator would, for PGN and for print.

use super::{Mark, marks};
use crate::coach::{Finding, MistakeKind};
use crate::game::{Brush, Game, Note, Shape, TreePath};
use crate::rules::Position;

/// Marks the move at an index of the main line, and adds the explanation as a comment, and the
/// better move and the proof as variations. Doing it again changes nothing.
pub fn write_finding(game: &mut Game, index: usize, finding: &Finding, explanation: &str) {
    let before = *game.history().position(index);
    let annotate = |note: &mut Note| annotate(note, &before, finding, explanation);
    if game.annotate(&TreePath::main(index + 1), annotate).is_ok() {
        // A tree that is full goes without the variations.
        _ = game.explore_line(&TreePath::main(index), &[finding.better]);
        _ = game.explore_line(&TreePath::main(index), &finding.proof());
    }
}

fn annotate(note: &mut Note, before: &Position, finding: &Finding, explanation: &str) {
    let Finding { better, .. } = *finding;
    let better =
        Shape { from: better.from, to: before.facts(better).lands_on, brush: Brush::Green };
    // An earlier review may have put it in other words.
    let was_reviewed = note.has_verdict() && note.comment.shapes().contains(&better);
    note.add_severity(finding.severity);
    if was_reviewed || note.comment.contains(explanation) {
        return;
    }
    if !note.comment.prose().is_empty() {
        note.comment.append("—");
    }
    note.comment.append(explanation);
    let attacks = marks::of_tactic(&finding.tactic).into_iter().filter_map(|mark| match mark {
        Mark::Arrow(from, to) if finding.kind == MistakeKind::Allows => {
            Some(Shape { from, to, brush: Brush::Red })
        }
        _ => None,
    });
    for shape in attacks.chain([better]) {
        if !note.comment.shapes().contains(&shape) {
            note.comment = note.comment.with_toggled(shape);
        }
    }
}
