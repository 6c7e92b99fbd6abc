//! Whatever is said for a move can be typed.

use std::collections::BTreeSet;

use fastrand::Rng;

use super::{Typist, language, languages, spellings};
use crate::notation::{fen, san};
use crate::play::{Message, PlayedMove};
use crate::rules::{Move, Position};
use crate::tests::random_positions;
use crate::text::{self, Language, Letters, say};

/// What random play seldom reaches.
const RARE: [&str; 6] = [
    // Two pawns take onto the last rank, and some promotions mate.
    "3r2k1/2P1Pppp/8/8/8/8/8/4K3 w - - 0 1",
    // Two pawns take en passant, one with a discovered check.
    "2k5/8/8/2PpP3/8/8/8/2R1K3 w - d6 0 1",
    "4k3/8/8/8/3pP3/8/8/4K3 b - e3 0 1",
    // Castling gives check.
    "r3k2r/8/8/8/8/8/8/3K4 b kq - 0 1",
    // Double check, and three queens for one square.
    "4k3/8/8/4N3/8/1Q5Q/4R3/K6Q w - - 0 1",
    // In Chess960 the king can step to where castling would leave it.
    "k7/8/8/8/8/8/8/1R3K1R w HB - 0 1",
];

/// The voice's clause, and the first sentence of the announcement in writing and aloud.
fn said_for(language: &Language, position: &Position, legal: Move) -> BTreeSet<String> {
    let voice = language.with_letters(Letters::Spoken);
    let announced = |language| {
        let whole = text::message(
            language,
            &Message::Moved(PlayedMove { before: *position, played: legal }),
        );
        whole.split_inclusive(['.', '。']).next().unwrap().to_owned()
    };
    [voice.san(position, legal), announced(language), announced(&voice)].into()
}

#[test]
fn each_move_as_it_is_said_plays_that_move() {
    let mut dice = Rng::with_seed(29);
    let rare = RARE.map(|text| fen::read_any(text).unwrap());
    let positions = Vec::from_iter(rare.into_iter().chain(random_positions(4).step_by(53)));
    let languages = languages();
    for (language, position) in
        languages.iter().flat_map(|one| positions.iter().map(move |at| (one, at)))
    {
        // Face to face, the letters on show may be any other language's.
        let typist = Typist::at(dice.choice(&languages).unwrap(), &fen::write(position));
        let position = typist.table.arbiter.game().position();
        for legal in position.legal_moves() {
            for said in said_for(language, position, legal) {
                for typed in [dice.choice(spellings(&said)).unwrap(), said] {
                    let mut typist = typist.clone();
                    let feedback = typist.enter(&typed);
                    let played =
                        typist.table.arbiter.game().history().plies().last().map(|ply| ply.played);
                    assert_eq!(
                        played,
                        Some(legal),
                        "{typed} in {}: {feedback:?}",
                        fen::write(position)
                    );
                }
            }
        }
    }
}

#[test]
fn an_illegal_move_in_words_is_explained_as_its_notation_is() {
    let positions = Vec::from_iter(random_positions(1).step_by(50));
    for language in languages() {
        for pair in positions.windows(2).filter(|pair| pair[0].turn() == pair[1].turn()) {
            let typist = Typist::at(Language::english(), &fen::write(&pair[1]));
            // What was legal in the one position is mostly not in the other.
            for legal in pair[0]
                .legal_moves()
                .into_iter()
                .filter(|&legal| san::rivals(&pair[0], legal).is_empty())
            {
                let [english, own] = [Language::english(), &language].map(|language| {
                    typist.effect_of(&language.with_letters(Letters::Spoken).san(&pair[0], legal))
                });
                assert_eq!(own, english);
            }
        }
    }
    let typist = Typist::after(&language("fr"), "e4, e5");
    for (words, notation) in
        [("cavalier en f4", "Cf4"), ("petit roque", "O-O"), ("2. fou en e3", "Fe3")]
    {
        assert_eq!(typist.effect_of(words), typist.effect_of(notation));
    }
}

const OPEN_GAME: &str = "r3k2r/1P6/8/4p3/3P4/5N2/8/R3K2R w KQkq - 0 1";

#[test]
fn near_forms_play_too() {
    for (code, notation, forms) in [
        (
            "en",
            "f3e5",
            "knight takes pawn on e5; knight captures e5; N takes e5; f3 takes e5; 1. knight x e5",
        ),
        ("en", "a1d1", "rook a d1; rook a to d1; rook on a1 to d1; move the rook to d1"),
        ("en", "b7b8q", "b8 queen; b8=queen; pawn to b8 promoting to a queen"),
        ("de", "f3g5", "Springer g5; Springer nach g5; springer auf g5; S nach g5; Springer to g5"),
        ("de", "e1c1", "lange Rochade; große Rochade; Rochade lang"),
        (
            "es",
            "f3e5",
            "caballo por e5; caballo come en e5; C por e5; caballo captura el peón de e5",
        ),
        ("es", "h1h5", "torre a h5; torre h5; torre h a h5"),
        ("es", "a1d1", "torre a a d1; torre de a1 a d1"),
        ("es", "e1g1", "enroque corto; enroque; ¡Enroque corto!"),
        ("fr", "f3g5", "cavalier g5; cavalier à g5; cavalier a g5; le cavalier en g5"),
        ("fr", "e1c1", "grand roque; roque côté dame"),
        ("fr", "b7a8n", "pion prend a8 cavalier; bxa8 cavalier; pion prend en a8 promu C"),
        ("pt", "e1g1", "roque pequeno; roque curto; O-O xeque"),
        ("pt", "h1h5", "torre h5; A torre para h5; torre em h5; torre na h5"),
        (
            "ru",
            "f3e5",
            "конь бьёт е5; конь берет пешку на e5; конём на e5; К на e5; конь с f3 на e5",
        ),
        ("ru", "b7b8r", "b8 ладья; пешка на b8 в ладью"),
        ("zh", "f3e5", "马e5; 马吃e5; 马到ｅ５; 马跳e5; 马跳到e5; 马 f3 到 e5; 白马吃e5的兵"),
        ("zh", "e1c1", "长易位; 后翼易位; 王车长易位"),
    ] {
        let typist = Typist::at(&language(code), OPEN_GAME);
        for form in forms.split("; ") {
            assert_eq!(typist.effect_of(form), typist.effect_of(notation), "{form}");
        }
    }
}

#[test]
fn words_never_play_a_move_that_they_do_not_name() {
    for (code, forms) in [
        (
            "en",
            "Black rook to h5; takes knight on e5; pawn d5 pawn d6; castle to g1; queen castles; long; knight",
        ),
        ("de", "Schwarz rochiert kurz; Springer nicht nach g5; Läufer nach d5"),
        ("es", "A d5 jaque; A a d5; A captura e5"),
        (
            "fr",
            "Les Noirs jouent la tour en h5.; prend le cavalier en e5; cavalier en g5, puis tour en h5",
        ),
        ("ru", "С d5 шах; С на d5; берут коня на e5"),
        ("zh", "黑车走到h5; 后到d5"),
    ] {
        let typist = Typist::at(&language(code), OPEN_GAME);
        for form in forms.split("; ") {
            assert_eq!(typist.effect_of(form).1, OPEN_GAME, "{form}");
        }
    }
    let (reply, ..) = Typist::at(Language::english(), OPEN_GAME).effect_of("Black rook to h5");
    assert!(reply.contains("White is to move"), "{reply}");
}

#[test]
fn a_promotion_is_answered_in_the_words_of_its_question() {
    for language in languages() {
        let mut typist = Typist::at(&language, OPEN_GAME);
        typist.enter("b8");
        let question = say!(language, "promotion-needed", to = "b8").replace("还是", "、");
        let choices = question.rsplit([':', '：']).next().unwrap().split([' ', '、']);
        let answers = choices.map(|word| typist.effect_of(word).1).filter(|fen| fen != OPEN_GAME);
        assert_eq!(
            String::from_iter(answers.map(|fen| fen[1..2].to_owned())),
            "QRBN",
            "{question}"
        );
    }
}
