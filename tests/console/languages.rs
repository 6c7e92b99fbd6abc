//! `--lang`: the sentences, and the piece letters that are shown and typed.

use std::process::Command;

use super::arbiter;

const CODES: [&str; 6] = ["de", "es", "fr", "pt", "ru", "zh"];
/// The king and a rook can both go to f1, and the pawn is about to promote.
const KING_OR_ROOK: &str = "k7/4P3/8/8/8/8/8/4K2R w - - 0 1";

/// The moves in the PGN after these lines have been typed.
fn played(code: &str, fen: Option<&str>, lines: &str) -> String {
    let start = fen.into_iter().flat_map(|fen| ["--fen", fen]);
    let args = Vec::from_iter(["--lang", code].into_iter().chain(start));
    let out = arbiter(&args, lines.replace(", ", "\n") + "\npgn\n").out;
    out.lines().rfind(|line| line.ends_with('*') || line.ends_with("-1")).unwrap().into()
}

#[test]
fn moves_are_typed_in_the_languages_letters_and_saved_in_the_standards() {
    for (code, moves) in [
        ("de", "e4, e5, Sf3, sc6, Lb5, De7, Tg1, Kd8"),
        ("es", "e4, e5, Cf3, cc6, Ab5, De7, Tg1, Rd8"),
        ("fr", "1. e4 e5 2. Cf3 Cc6 3. Fb5 De7 4. Tg1 Rd8"),
        ("pt", "e2e4, E7E5, Cg1-f3, Cc6, Bb5, De7, Tg1, rd8"),
        ("ru", "е2е4, e5, Кf3, кc6, Сb5, Фe7, Лg1, Крd8"),
        ("zh", "ｅ４, e5, Nf3, Nc6, Bb5, Qe7, Rg1, Kd8"),
        ("zh", "兵e4, e5, 马f3, 马 c6, 象b5, 后e7, 车g1, 王d8"),
        // English letters that the language has no use for.
        ("de", "e4, e5, Nf3, Nc6, Bb5, Qe7, Rg1, Kd8"),
        ("fr", "e4, e5, Nf3, ♞c6, Bb5, Qe7, ♖g1, Kd8"),
    ] {
        assert_eq!(played(code, None, moves), "1. e4 e5 2. Nf3 Nc6 3. Bb5 Qe7 4. Rg1 Kd8 *");
    }
}

#[test]
fn a_letter_on_show_never_moves_another_piece() {
    for (code, typed, moves) in [
        ("fr", "Rf1", "1. Kf1 *"),
        ("es", "rf1", "1. Kf1 *"),
        ("pt", "Tf1", "1. Rf1 *"),
        ("de", "Rf1", "1. Rf1 *"),
        ("fr", "Rh5", "*"),
        ("es", "Rh1h5", "*"),
        ("ru", "Кf1", "*"),
        ("ru", "Kf1", "*"),
        ("ru", "Крf1", "1. Kf1 *"),
    ] {
        assert_eq!(played(code, Some(KING_OR_ROOK), typed), moves, "{code} {typed}");
    }
}

#[test]
fn a_capital_piece_letter_never_moves_a_pawn() {
    let pawns = "4k3/8/8/pppppppp/PPPPPPPP/8/8/4K3 w - - 0 1";
    let last_rank = "r1r4k/1P1P4/8/8/8/8/8/4K3 w - - 0 1";
    for (code, fen, typed) in [
        ("fr", pawns, "Dxe5, Cxd5, Fxe5, DXE5, 1. Cxb5, Bxc5"),
        ("es", pawns, "Axb5, Cxd5, Dxe5"),
        ("pt", pawns, "Bxa5, Cxd5, Dxc5"),
        ("de", pawns, "Dxe5, Bxc5"),
        ("ru", pawns, "Сxd5, Cxd5"),
        ("zh", pawns, "Bxc5, 象xc5"),
        ("en", pawns, "Bxc5, BXC5, ♗xc5"),
        ("en", last_rank, "Bxa8=Q, Bxa8, queen"),
        ("fr", last_rank, "Dxc8=D, Dxc8, dame"),
    ] {
        assert_eq!(played(code, Some(fen), typed), "*", "{code} {typed}");
    }
    assert_eq!(played("fr", Some(pawns), "dxe5"), "1. dxe5 *");
    assert_eq!(played("fr", None, "C4, D5"), "1. c4 d5 *");
    assert_eq!(played("en", None, "B4, B7b5"), "1. b4 b5 *");
}

#[test]
fn squares_in_any_case_are_not_taken_for_a_piece() {
    for (code, typed, moves) in [
        ("de", "D2d4", "1. d4 *"),
        ("fr", "F2F4, c5", "1. f4 c5 *"),
        ("es", "a4, C7c5", "1. a4 c5 *"),
        ("fr", "c4, d5, cxd5, Dxd5", "1. c4 d5 2. cxd5 Qxd5 *"),
    ] {
        assert_eq!(played(code, None, typed), moves, "{code} {typed}");
    }
}

#[test]
fn a_pawn_is_promoted_by_letter_or_by_name() {
    for (code, typed, moves) in [
        ("de", "e8=D", "1. e8=Q+ *"),
        ("de", "e8, Springer", "1. e8=N *"),
        ("fr", "e8F", "1. e8=B *"),
        ("fr", "e7e8r", "1. e8=R+ *"),
        ("es", "e8, t", "1. e8=R+ *"),
        ("ru", "e8Ф", "1. e8=Q+ *"),
        ("ru", "e8, К", "1. e8=N *"),
        ("ru", "e7e8k", "*"),
        ("ru", "e8C", "1. e8=B *"),
        ("en", "e8, ｑｕｅｅｎ", "1. e8=Q+ *"),
        ("zh", "e8, 后", "1. e8=Q+ *"),
    ] {
        assert_eq!(played(code, Some(KING_OR_ROOK), typed), moves, "{code} {typed}");
    }
}

#[test]
fn a_question_takes_the_languages_yes_and_no_and_the_english_ones() {
    let answers = ["ja nein", "sí no", "oui non", "sim não", "Да Нет", "是 否"];
    for (code, own) in CODES.into_iter().zip(answers) {
        for (yes, no) in [own.split_once(' ').unwrap(), ("yes", "no")] {
            let lines = format!("resign, {no}, e4, e5, resign, {yes}");
            assert_eq!(played(code, None, &lines), "1. e4 e5 0-1", "{code} {yes}");
        }
    }
}

#[test]
fn a_game_is_played_and_drawn_in_the_languages_own_words() {
    for (code, lines) in CODES.into_iter().zip([
        "Springer nach f3, Bauer d5, draw, ablehnen, draw, Annehmen!",
        "caballo a f3, peón a d5, draw, no, draw, Sí",
        "cavalier en f3, pion en d5, draw, non, draw, accepter",
        "cavalo para f3, peão d5, draw, recusar, draw, aceite",
        "конь на f3, пешкой на d5, draw, нет, draw, принять ничью",
        "马到f3, 黑兵走到ｄ５。, draw, 拒绝, draw, 同意",
    ]) {
        let run = arbiter(&["--lang", code], lines.replace(", ", "\n") + "\npgn\n");
        assert!(run.err.is_empty() && run.out.contains("1. Nf3 d5 1/2-1/2"), "{}", run.err);
    }
}

#[test]
fn the_help_shows_the_piece_letters_and_a_promotion() {
    let help = arbiter(&["--lang", "ru"], "help").out;
    assert!(help.contains("Кр Ф Л С К: король, ферзь") && help.contains("e8=Ф"), "{help}");
}

#[test]
fn the_word_that_a_refusal_offers_brings_help() {
    let words = ["Hilfe", "ayuda", "aide", "ajuda", "помощь", "帮助"];
    for (code, word) in CODES.into_iter().zip(words) {
        assert!(arbiter(&["--lang", code], "xyzzy").err.contains(word));
        assert_eq!(arbiter(&["--lang", code], word).out, arbiter(&["--lang", code], "help").out);
    }
}

#[test]
fn a_refusal_inflects_each_piece() {
    for (code, rook, bishop) in [
        ("de", "Dein Turm", "Dein Läufer"),
        ("es", "Tu torre", "Tu alfil"),
        ("fr", "Ta tour", "Ton fou"),
        ("pt", "Sua torre", "Seu bispo"),
        ("ru", "Твоя ладья", "Твой слон"),
        ("zh", "车", "象"),
    ] {
        for (typed, piece) in [("a1a3", rook), ("c1e3", bishop)] {
            let refusal = arbiter(&["--lang", code], typed).err.to_lowercase();
            assert!(refusal.contains(&piece.to_lowercase()), "{refusal}");
        }
    }
}

#[test]
fn a_review_changes_only_its_sentences() {
    let finding = |code| {
        let game = "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7#";
        let out = arbiter(&["review", "--json", "--lang", code], game).out;
        let mut finding =
            serde_json::from_str::<serde_json::Value>(&out).unwrap()["findings"][0].take();
        (finding["text"].take().as_str().unwrap().to_owned(), finding)
    };
    let (english, data) = finding("en");
    for code in CODES {
        let (text, same_data) = finding(code);
        assert!(text != english && text.contains("f7"), "{text}");
        assert_eq!(same_data, data);
    }
}

#[test]
fn a_fault_in_a_file_names_the_standards_letters() {
    let run = arbiter(&["check", "--lang", "fr"], "1. d4 c5 2. Nf3 Cxd4 *");
    let said = run.out + &run.err;
    assert!(said.contains("K roi") && said.contains("N cavalier"), "{said}");
}

#[test]
fn a_pipe_gets_english_whatever_the_locale() {
    let mut program = Command::new(env!("CARGO_BIN_EXE_arbiter"));
    let run = program.args(["--fen", "8/8"]).env("LANGUAGE", "de").env("LC_ALL", "de_DE.UTF-8");
    assert!(String::from_utf8(run.output().unwrap().stderr).unwrap().contains("eight ranks"));
}

#[test]
fn an_unknown_language_is_refused_with_the_known_ones() {
    let run = arbiter(&["--lang", "tlh"], "");
    assert_eq!(run.code, Some(2));
    assert!(run.err.contains("de, es, fr, pt, ru or zh"), "{}", run.err);
}
