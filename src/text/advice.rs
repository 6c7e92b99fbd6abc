//! Hints, threats and what is wrong with a move, in words for a child.

use super::findings::{better_move, finding, price};
use super::habits::habit_move;
use super::story::Story;
use super::{Language, evaluation, failure, good_move, mini_game, overview, say};
use crate::coach::{Finding, Idea, MistakeKind, Soundness, Spoils, Theme};
use crate::play::{Advice, PlayedMove};
use crate::rules::Position;

pub fn advice(language: &Language, advice: &Advice) -> String {
    match advice {
        Advice::HintIdea(position, idea) => {
            language.sentences([hint(language, position, idea), say!(language, "hint-ask-again")])
        }
        &Advice::HintPiece(PlayedMove { before, played }) => {
            let piece = before.facts(played).piece.role;
            say!(language, "hint-piece", piece = piece, from = played.from)
        }
        &Advice::HintMove(PlayedMove { before, played }) => say!(
            language,
            "hint-move",
            move = language.san(&before, played),
            piece = before.facts(played).piece.role,
            from = played.from,
            to = before.facts(played).lands_on,
        ),
        Advice::Threat(passed, Some(threat)) => {
            let spoils = Spoils::of(passed, &threat.line, passed.turn());
            let story = Story::of(language, passed, threat, MistakeKind::Allows, &spoils);
            let notation =
                say!(language, "threat-found", moves = language.line(passed, threat.lead_in()));
            language.sentences(story.sentences.into_iter().chain([notation]))
        }
        Advice::Threat(_, None) => say!(language, "threat-none"),
        &Advice::Danger(ref position, Some(found)) => mini_game::danger(language, position, found),
        Advice::Danger(_, None) => say!(language, "mini-danger-none"),
        Advice::InCheck => say!(language, "threat-in-check"),
        Advice::Blunder(_, found) if found.kind == MistakeKind::Misses => missed(language, found),
        Advice::Blunder(before, found) | Advice::Fault(before, found) => {
            finding(language, before, found)
        }
        Advice::GoodMove(before, tactic) => good_move(language, before, tactic),
        Advice::Habit(found, made, place) => habit_move(language, found, made, *place),
        Advice::Proved(before, found) => proved(language, before, found),
        Advice::Grade(grade) => evaluation::grade(language, *grade),
        Advice::Grading(made, grading) => evaluation::grading(language, made, *grading),
        Advice::Unproved(before, faulty) => evaluation::unproved(language, before, faulty),
        Advice::Summary(overview) => language.sentences(overview::summary(language, overview)),
        Advice::Trying(PlayedMove { before, played }) => {
            say!(language, "retry-trying", move = language.numbered(before, *played))
        }
        Advice::BetterMove(before, faulty) => match &faulty.finding {
            Some(found) => better_move(language, before, found),
            None => {
                say!(language, "finding-better", move = language.numbered(before, faulty.better))
            }
        },
        Advice::Fails(why) => failure(language, why),
        Advice::Retried(before, soundness) => retried(language, before, soundness),
        Advice::Review(overview) => overview::review(language, overview),
    }
}

fn hint(language: &Language, position: &Position, idea: &Idea) -> String {
    let theme = match idea {
        Idea::Win(tactic) => tactic.motifs.first().map_or(Theme::Capture, |motif| motif.theme),
        Idea::Seize(chance) if chance.is_decisive => return say!(language, "mini-hint-win"),
        Idea::Seize(_) => Theme::Capture,
        Idea::Defend => return say!(language, "hint-defend"),
        Idea::Resist => return say!(language, "hint-resist"),
        Idea::Shelter => return say!(language, "hint-shelter"),
        Idea::Improve if position.is_check() => return say!(language, "hint-escape"),
        Idea::Improve => return say!(language, "hint-improve"),
    };
    match theme {
        Theme::Mate | Theme::BackRank => say!(language, "hint-mate"),
        Theme::Stalemate | Theme::DeadPosition | Theme::Perpetual | Theme::Repetition => {
            say!(language, "hint-draw")
        }
        Theme::Hanging => say!(language, "hint-hanging"),
        Theme::Exchange => say!(language, "hint-exchange"),
        Theme::Fork => say!(language, "hint-fork"),
        Theme::Skewer => say!(language, "hint-skewer"),
        Theme::DiscoveredAttack => say!(language, "hint-discovered-attack"),
        Theme::Pin => say!(language, "hint-pin"),
        Theme::Trapped => say!(language, "hint-trapped"),
        Theme::Promotion => say!(language, "hint-promotion"),
        Theme::GuardTaken | Theme::Deflection => say!(language, "hint-guard"),
        Theme::MateThreat => say!(language, "hint-mate-threat"),
        Theme::DoubleThreat | Theme::Capture => say!(language, "hint-material"),
    }
}

/// That there was more to be had, without giving the move away.
fn missed(language: &Language, found: &Finding) -> String {
    match found.tactic.motifs.first().map(|motif| motif.theme) {
        Some(Theme::Mate | Theme::BackRank) => say!(language, "guard-missed-mate"),
        _ => say!(language, "guard-missed"),
    }
}

/// On a move that is tried in place of a mistake. It does not give the better one away.
fn retried(language: &Language, before: &Position, soundness: &Soundness) -> String {
    let fault = match soundness {
        Soundness::Sound => return say!(language, "retry-good"),
        Soundness::Fault(found) if found.kind == MistakeKind::Allows => {
            finding(language, before, found)
        }
        Soundness::Fault(_) | Soundness::Doubtful => say!(language, "retry-not-best"),
    };
    language.sentences([fault, say!(language, "retry-step-back")])
}

/// What the faulty move has cost, at the end of its proof.
fn proved(language: &Language, before: &Position, found: &Finding) -> String {
    let (kind, played) = (found.kind, language.numbered(before, found.played));
    let draws = [Theme::Stalemate, Theme::DeadPosition, Theme::Perpetual, Theme::Repetition];
    if found.tactic.has(Theme::Mate) {
        say!(language, "proof-end-mate", kind = kind, move = played)
    } else if draws.into_iter().any(|theme| found.tactic.has(theme)) {
        say!(language, "proof-end-draw", kind = kind, move = played)
    } else {
        let loss = price(language, before, found);

        language.sentences([say!(language, "proof-end", kind = kind, move = played), loss])
    }
}
