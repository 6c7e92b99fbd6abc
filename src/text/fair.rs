//! A handicap in words: what it is, who gets it, and which way it has moved.

use super::{Language, clock_face, say};
use crate::game::{Game, Handicap, Plain, Step, TimeControl};
use crate::play::FairRefusal;
use crate::rules::Color;

/// As a label: "A knight".
pub fn step_name(language: &Language, step: Step) -> String {
    let phrase = step_phrase(language, step);
    let mut letters = phrase.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// For a step that has not gone up: "The odds are down to a knight."
pub fn odds_moved(language: &Language, from: Step, to: Step) -> String {
    let step = step_phrase(language, to);
    match (to, to < from) {
        (Step::None, _) => say!(language, "fair-odds-level"),
        (Step::Help, true) => say!(language, "fair-down-to-help"),
        (Step::Help, false) => say!(language, "fair-same-help"),
        (Step::Time, true) => say!(language, "fair-down-to-time"),
        (Step::Time, false) => say!(language, "fair-same-time"),
        (_, true) => say!(language, "fair-odds-down", step = step),
        (_, false) => say!(language, "fair-odds-stay", step = step),
    }
}

/// Only what the game really has: no clock runs by link, and help can be turned off.
pub fn handicap(language: &Language, game: &Game, handicap: Handicap) -> String {
    let Some(side) = handicap.receiver() else { return say!(language, "fair-start-level") };
    let step = handicap.step();
    let control = game.clock().map(|clock| clock.control).filter(|_| game.friend().is_none());
    let aids = [
        (!step.men().is_empty()).then_some(step),
        (step.gives_time() && control.is_some()).then_some(Step::Time),
        game.details.guarded[side].then_some(Step::Help),
    ];
    let aids = Vec::from_iter(aids.into_iter().flatten().map(|aid| step_phrase(language, aid)));
    if aids.is_empty() {
        return say!(language, "fair-odds-level");
    }
    let name = &game.details.names[side];
    let (named, aids) = (!name.is_empty(), language.and(aids));
    let start = say!(language, "fair-start", name = name, named = named, side = side, aids = aids);
    let remark = match step {
        Step::Help => Some(say!(language, "fair-help-explained")),
        _ => time_given(language, handicap, control),
    };
    language.sentences([start].into_iter().chain(remark))
}

/// What the extra time comes to, on the clock that the game is played with.
pub fn time_given(
    language: &Language,
    handicap: Handicap,
    control: Option<TimeControl>,
) -> Option<String> {
    let (receiver, control) =
        handicap.receiver().zip(control).filter(|_| handicap.step().gives_time())?;
    if control.times(receiver) {
        return Some(say!(language, "fair-half-time", side = !receiver));
    }
    let (time, seconds) =
        (clock_face(control.start[!receiver]), control.increment.as_secs().to_string());
    Some(say!(language, "fair-one-clock", side = !receiver, time = time, seconds = seconds))
}

/// Where two players stood, and what to type to go on from there.
pub fn left_behind(language: &Language, step: Step, side: Color, name: &Plain) -> String {
    let receiver = if side == Color::White { "white" } else { "black" };
    let command = format!("fair {} for {receiver}", step.code());
    let (named, step) = (!name.is_empty(), step_phrase(language, step));
    let stood = say!(language, "fair-stood", name = name, named = named, side = side, step = step);
    language.sentences([stood, say!(language, "fair-go-on", command = command)])
}

pub fn refusal(language: &Language, refusal: FairRefusal) -> String {
    match refusal {
        FairRefusal::Unreadable => {
            say!(language, "fair-usage", steps = language.or(Step::ALL.map(Step::code)))
        }
        FairRefusal::NotBothHere => say!(language, "fair-not-both-here"),
        FairRefusal::NoComputer => say!(language, "fair-no-computer"),
        FairRefusal::NoArray => say!(language, "fair-no-array"),
        FairRefusal::UnderWay => say!(language, "fair-under-way"),
    }
}

/// Inside a sentence: "a knight".
pub fn step_phrase(language: &Language, step: Step) -> String {
    match step {
        Step::None => say!(language, "fair-step-none"),
        Step::Help => say!(language, "fair-step-help"),
        Step::Time => say!(language, "fair-step-time"),
        Step::Pawn => say!(language, "fair-step-pawn"),
        Step::Knight => say!(language, "fair-step-knight"),
        Step::Rook => say!(language, "fair-step-rook"),
        Step::Queen => say!(language, "fair-step-queen"),
        Step::QueenAndRook => say!(language, "fair-step-queen-rook"),
        Step::QueenAndRooks => say!(language, "fair-step-queen-rooks"),
    }
}

#[cfg(test)]
mod tests {
    use super::{Language, Step, odds_moved};

    #[test]
    fn only_men_are_called_odds() {
        for to in Step::ALL {
            for from in [to, Step::QueenAndRooks] {
                let news = odds_moved(Language::english(), from, to);
                assert_eq!(news.starts_with("The odds"), !to.men().is_empty(), "{news}");
            }
        }
    }
}
