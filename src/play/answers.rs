//! A typed answer to the arbiter's question, in any language.

use super::vocabulary::{self, Answer, Token, Word};
use super::{Command, Declared, Question};

/// What a yes or a no would be about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Asked {
    Promotion,
    Question(Question),
    DrawOffer,
    Claim,
}

/// `None` if the line is no answer, does not fit the question, or contradicts itself.
pub fn read(line: &str, asked: Option<Asked>) -> Option<Command> {
    let (mut answers, mut names_draw) = (Vec::new(), false);
    for clause in line.split([',', '，']) {
        let mut is_negated = false;
        for token in vocabulary::read(clause) {
            match token.word? {
                // "No, decline" is an answer, and "no decline" may be its opposite.
                Word::Answer(answer) if !is_negated => {
                    is_negated = answer == Answer::No;
                    answers.push(answer);
                }
                Word::Draw => names_draw = true,
                Word::Filler => {}
                _ => return None,
            }
        }
    }
    let is_draw_open = matches!(asked, Some(Asked::DrawOffer | Asked::Claim));
    if names_draw && is_draw_open && answers.is_empty() {
        answers.push(Answer::Yes);
    }
    // Whoever speaks of a draw does not mean a resignation or a take-back.
    let asked = if names_draw && !is_draw_open { Some(Asked::DrawOffer) } else { asked };
    let mut commands = answers.into_iter().map(|answer| meaning(answer, asked));
    let first = commands.next()??;
    commands.all(|other| other.as_ref() == Some(&first)).then_some(first)
}

fn meaning(answer: Answer, asked: Option<Asked>) -> Option<Command> {
    use Answer::{Accept, ChooseAgain, Decline, Keep, No, PlayOn, Resign, TakeBack, Yes};
    let Some(Asked::Question(question)) = asked else {
        return match (asked, answer) {
            (Some(Asked::DrawOffer), Yes) | (_, Accept) => Some(Command::AcceptDraw),
            (Some(Asked::Claim), Yes) => Some(Command::Claim(Declared::Whatever)),
            (Some(Asked::Claim), Decline | PlayOn) => Some(Command::Cancel),
            (Some(Asked::DrawOffer), No | PlayOn) | (_, Decline) => Some(Command::DeclineDraw),
            (_, Yes) => Some(Command::Confirm),
            (_, No) => Some(Command::Cancel),
            _ => None,
        };
    };
    match (question, answer) {
        (_, Yes)
        | (Question::Resignation(_), Resign)
        | (Question::TakeBack { .. }, Accept | TakeBack)
        | (Question::Blunder(_), ChooseAgain | TakeBack) => Some(Command::Confirm),
        (_, No | PlayOn) | (Question::TakeBack { .. }, Decline) | (Question::Blunder(_), Keep) => {
            Some(Command::Cancel)
        }
        _ => None,
    }
}

/// A claim of a draw, with or without a move: "réclamer la nulle", "Remis mit Sf3".
pub fn claim(line: &str) -> Option<Command> {
    let (claiming, rest): (Vec<Token>, Vec<Token>) = vocabulary::read(line)
        .into_iter()
        .partition(|token| matches!(token.word, Some(Word::Claim | Word::Draw)));
    let has_verb = claiming.iter().any(|token| token.word == Some(Word::Claim));
    let has_square = rest.iter().any(Token::has_digit);
    if !has_verb && (claiming.is_empty() || !has_square) {
        return None;
    }
    let has_move = rest.iter().any(|token| token.word != Some(Word::Filler));
    let declared = Vec::from_iter(rest.into_iter().map(|token| token.text)).join(" ");
    Some(Command::Claim(if has_move { Declared::Typed(declared) } else { Declared::Nothing }))
}
