//! A question is answered by the words of its message and of its buttons.

use super::{Typist, language, languages, spellings};
use crate::play::{Command, Question};
use crate::rules::Color;
use crate::text::{self, Language, say};

#[derive(Clone, Copy, Debug)]
enum Open {
    Offer,
    TakeBack,
    Resignation,
    Guard,
    Claim,
}

impl Open {
    const ALL: [Open; 5] =
        [Open::Offer, Open::TakeBack, Open::Resignation, Open::Guard, Open::Claim];

    /// A table at which it has just been asked.
    fn table(self, language: &Language) -> Typist {
        let mut typist = Typist::after(
            language,
            match self {
                Open::Offer => "e4, e5, draw",
                Open::TakeBack => "new 5+0, e4, e5",
                Open::Resignation => "e4, e5, resign",
                Open::Guard => "f3, e5, guard both, g4",
                Open::Claim => "g1f3, g8f6, f3g1, f6g8, g1f3, g8f6, f3g1",
            },
        );
        if matches!(self, Open::TakeBack) {
            typist.table.arbiter.apply(Command::AskTakeBack(None), Default::default());
        }
        typist
    }

    /// The labels of the buttons that say yes and no.
    fn buttons(self, language: &Language) -> [String; 2] {
        match self {
            Open::Offer => [say!(language, "bar-draw-yes"), say!(language, "bar-draw-no")],
            Open::TakeBack => {
                [say!(language, "bar-take-back-yes"), say!(language, "bar-take-back-no")]
            }
            Open::Resignation => {
                [say!(language, "bar-resign-yes"), say!(language, "bar-resign-no")]
            }
            Open::Guard => {
                [say!(language, "bar-blunder-retract"), say!(language, "bar-blunder-keep")]
            }
            Open::Claim => {
                let san = language.letter(crate::rules::Role::Knight) + "g8";
                [say!(language, "bar-claim-with", san = san), say!(language, "bar-resign-no")]
            }
        }
    }

    /// All the sentences that put it, in the page and at the console.
    fn messages(self, language: &Language) -> String {
        let (side, opponent) = (Color::White, Color::Black);
        match self {
            Open::Offer => {
                say!(language, "how-to-answer-offer", side = side) + &say!(language, "card-offered")
            }
            Open::TakeBack => say!(language, "take-back-asked", side = side, opponent = opponent),
            Open::Resignation => say!(language, "confirm-resignation", side = side),
            Open::Guard => say!(language, "guard-answer-first"),
            Open::Claim => say!(language, "claim-fifty", side = side),
        }
    }
}

fn assert_answers(typist: &Typist, words: &str, meaning: &str) {
    let expected = typist.effect_of(meaning);
    for typed in spellings(words) {
        assert_eq!(typist.effect_of(&typed), expected, "{typed}");
    }
}

#[test]
fn yes_does_what_is_asked_and_no_lets_the_game_go_on() {
    for open in Open::ALL {
        let typist = open.table(Language::english());
        let [(_, fen_if_yes, ends), (_, fen_if_no, ends_if_no)] =
            ["yes", "no"].map(|word| typist.effect_of(word));
        assert!(!typist.clone().enter("no").is_refusal() && !ends_if_no, "{open:?}");
        assert_eq!(fen_if_no, typist.table.fen());
        assert_eq!(ends, !matches!(open, Open::TakeBack | Open::Guard), "{open:?}");
        assert!(ends || fen_if_yes != fen_if_no, "{open:?}");
    }
    let offer = Open::Offer.table(Language::english());
    assert_answers(&offer, "yes", "accept draw");
    assert_answers(&offer, "no", "decline draw");
}

#[test]
fn yes_no_and_each_button_answer_whichever_language_is_on_show() {
    let languages = languages();
    for open in Open::ALL {
        let english = open.table(Language::english());
        for language in &languages {
            let mut own = Typist { language: language.clone(), ..english.clone() };
            own.table.arbiter.alphabet = language.alphabet();
            let (plain, _) = text::moves_and_answers(language).pop().unwrap();
            let (yes, no) = plain.split_once(", ").unwrap();
            let request = say!(language, "how-to-answer");
            assert!(request.contains(yes) && request.contains(no), "{request}");
            for typist in [&own, &english] {
                assert_answers(typist, yes, "yes");
                assert_answers(typist, no, "no");
            }
            for (label, meaning) in open.buttons(language).iter().zip(["yes", "no"]) {
                assert_answers(&own, label, meaning);
                if !matches!(open, Open::Claim) {
                    assert_answers(&english, label, meaning);
                }
            }
        }
    }
}

/// For each of [`Open::ALL`], its words for yes, a slash, and its words for no.
const IN_THE_MESSAGES: [(&str, [&str; 5]); 7] = [
    (
        "en",
        [
            "accept / decline, play on",
            "allow it, take back",
            "resign",
            "choose again / keep it",
            "claim a draw",
        ],
    ),
    (
        "de",
        [
            "annehmen, Nimm an / ablehnen, lehn ab, weiterspielen",
            "Erlaubt, den Zug zurücknehmen",
            "Gibt, auf",
            "den Zug ändern / so lassen",
            "Remis fordern",
        ],
    ),
    (
        "es",
        [
            "aceptarlas, Acepta, tablas / rechazarlas, rechaza, seguir jugando",
            "Lo permiten, deshacer la jugada",
            "se rinden",
            "cambiar la jugada / mantenerla",
            "reclamar tablas",
        ],
    ),
    (
        "fr",
        [
            "accepter, Accepte / refuser, refuse, continuer à jouer",
            "acceptent, reprendre",
            "abandonnent",
            "changer de coup / le garder",
            "réclamer la nulle",
        ],
    ),
    (
        "pt",
        [
            "aceitar, Aceite / recusar, recuse, continuar jogando",
            "permitem, desfazer o lance",
            "desistir",
            "mudar o lance / manter",
            "reivindicar empate",
        ],
    ),
    (
        "ru",
        [
            "принять ничью, Прими / отказаться, отклони, играть дальше",
            "разрешают, взять ход назад",
            "сдаются",
            "выбрать другой ход / оставить этот",
            "потребовать ничью",
        ],
    ),
    ("zh", ["接受 / 拒绝, 接着走棋", "同意, 悔棋", "认输", "重走 / 就这样走", "要求判和"]),
];

#[test]
fn the_words_of_each_message_answer_it() {
    for (index, open) in Open::ALL.into_iter().enumerate() {
        let mut typist = open.table(Language::english());
        if matches!(open, Open::Claim) {
            typist.enter("f6g8");
        }
        for (code, all) in IN_THE_MESSAGES {
            let (language, words) = (language(code), all[index]);
            for (words, meaning) in words.split(" / ").zip(["yes", "no"]) {
                // German parts its verb.
                let phrases = if words == "Gibt, auf" {
                    vec!["Gibt auf"]
                } else {
                    words.split(", ").collect()
                };
                phrases.into_iter().for_each(|phrase| assert_answers(&typist, phrase, meaning));
                let messages = open.messages(&language);
                assert!(
                    words.split(", ").all(|word| messages.contains(word)),
                    "{words}: {messages}"
                );
            }
            if matches!(open, Open::Claim) {
                assert_answers(&typist, &say!(language, "bar-claim"), "claim");
            }
        }
    }
}

#[test]
fn an_answer_may_be_a_short_sentence() {
    let offer = Open::Offer.table(Language::english());
    for yes in [
        "Oui, j’accepte",
        "¡Sí, acepto las tablas!",
        "ja bitte",
        "好的",
        "我同意",
        "accept the draw",
    ] {
        assert_answers(&offer, yes, "accept draw");
    }
    for no in ["non merci", "No acepto", "no, gracias", "не принимаю", "不同意", "não, recuso"]
    {
        assert_answers(&offer, no, "decline draw");
    }
}

#[test]
fn words_that_are_unclear_or_answer_something_else_leave_the_question_open() {
    for (open, lines) in [
        (
            Open::Offer,
            "oui non; no, acepto; não recuso; do not accept; changer; aufgeben; nicht ablehnen",
        ),
        (Open::Resignation, "accepter; garder; ja, Remis; nicht aufgeben"),
        (Open::Guard, "accepter; abandonner; 不就这样走"),
        (Open::TakeBack, "accepter la nulle; cambiar"),
    ] {
        let mut typist = open.table(Language::english());
        let agreed = typist.effect_of("yes");
        for line in lines.split("; ") {
            assert!(typist.enter(line).is_refusal(), "{line}");
            assert_eq!(typist.effect_of("yes"), agreed, "{line}");
        }
    }
}

#[test]
fn the_latest_question_is_answered_before_a_standing_offer() {
    let mut typist = Typist::after(&language("fr"), "e4, e5, draw, resign");
    assert!(matches!(typist.table.arbiter.question(), Some(Question::Resignation(_))));
    typist.enter("non");
    assert_eq!(typist.table.arbiter.game().offer(), Some(Color::White));
    assert_answers(&typist, "oui", "accept draw");
}

#[test]
fn a_comment_may_hold_any_of_the_words() {
    let typist = Typist::after(Language::english(), "e4, comment claim a draw with Nf3");
    assert!(typist.table.pgn().contains("claim a draw with Nf3"));
}

#[test]
fn a_take_back_is_allowed_in_everyday_words_too() {
    let asked = Open::TakeBack.table(Language::english());
    for yes in ["zulassen", "permettre", "deixar", "вернуть ход"] {
        assert_answers(&asked, yes, "yes");
    }
}
