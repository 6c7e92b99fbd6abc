//! Games as books, bulletins and other languages write them, through `arbiter export`.

use crate::arbiter;

/// The moves as exported, on one line, and what was said on standard error.
fn exported(pgn: &str) -> (String, String) {
    let run = arbiter(&["export"], pgn);
    let moves: Vec<&str> =
        run.out.lines().filter(|line| !line.starts_with('[') || line.starts_with("[%")).collect();
    assert_eq!(run.code, Some(run.out.is_empty().into()), "{pgn}");
    (moves.join(" ").split_whitespace().collect::<Vec<_>>().join(" "), run.err)
}

#[track_caller]
pub fn reads(pgn: &str, moves: &str, said: &str) {
    let (out, err) = exported(pgn);
    assert_eq!(out, moves, "{pgn}: {err}");
    assert!(err.contains(said) && err.is_empty() == said.is_empty(), "{pgn}: {err}");
}

#[test]
fn variations_keep_their_comments_glyphs_and_drawings() {
    let moves = "{Start} 1. e4 $1 ( {Or} 1. d4 {[%cal Gd4d5]} 1... d5 ( 1... f5 $6 ) 2. c4 ) ( 1. c4 ) 1... e5 *";
    reads(moves, moves, "");
    reads("1. e4 (1. d4 (1. c4)) *", "1. e4 ( 1. d4 ) ( 1. c4 ) *", "");
    reads(
        "1. e4 e5 (1... c5 2. Ke3 d6 (2... a6)) 2. Nf3 *",
        "1. e4 e5 ( 1... c5 ) 2. Nf3 *",
        "cut there",
    );
}

#[test]
fn signs_become_glyphs() {
    reads(
        "1. e4!?± e5 -+ 2. Nf3N Nc6 += 3. Bb5 ∞ a6+- *",
        "1. e4 $5 $16 e5 $19 2. Nf3 $146 Nc6 $14 3. Bb5 $13 a6 $18 *",
        "",
    );
}

#[test]
fn a_game_is_read_in_one_alphabet() {
    let english = "1. e4 e5 2. Nf3 Nc6 3. Bb5 Qe7 4. Ke2 Rb8 *";
    for (letters, language) in [
        (["S", "L", "D", "K", "T"], "German"),
        (["C", "F", "D", "R", "T"], "French"),
        (["C", "A", "D", "R", "T"], "Spanish"),
        (["P", "L", "D", "K", "T"], "Dutch"),
        (["S", "G", "H", "K", "W"], "Polish"),
        (["R", "O", "L", "K", "V"], "Estonian"),
        (["К", "С", "Ф", "Кр", "Л"], "Russian"),
    ] {
        let translate = |symbol: char| {
            "NBQKR".find(symbol).map_or(symbol.to_string(), |at| letters[at].to_owned())
        };
        reads(&english.chars().map(translate).collect::<String>(), english, language);
    }
    reads("[FEN \"8/P6k/8/8/8/8/8/K7 w\"] 1. a8=D *", "1. a8=Q *", "German");
    reads("1. e4 d5 2. c3 Qd6 3. Sf3 *", "", "mixed");
    reads("1. e4 e5 2. Кe2 *", "", "one game in English and another in Russian");
    reads("1. e4 e5 2. Pf3 *", "", "another in Dutch");
    reads("1. e4 e5 2. N f3 *", "", "\"N\" is not a move");
    reads("1. d4 c5 2. Nf3 Cxd4 *", "", "letters are English");
}

#[test]
fn a_move_or_two_in_english_letters_are_no_evidence_for_another_alphabet() {
    let knight = "[FEN \"6k1/5ppp/8/8/8/2N5/3P4/3R2K1 w - - 0 1\"]";
    for moves in ["1. Rd5 *", "1. Rd5 Kf8 2. Rf4 *", "1. Rd5 Kf8 2. Ka8 *"] {
        reads(&format!("{knight} {moves}"), "", "1. Rd5");
    }
    reads(&format!("{knight} 1. Rd5 *"), "", "pawn on d2");
    reads(&format!("{knight} 1. Rd5 h6 2. Te1 *"), "1. Nd5 h6 2. Re1 *", "Finnish");
    // A French king, a Romanian bishop and an Icelandic knight.
    reads("1. e4 e5 2. Re2 *", "", "2. Re2");
    reads("1. e4 e5 2. Nc4 Nc5 *", "", "2. Nc4");
    reads("1. e4 e5 2. Bc4 Rf6 *", "", "2... Rf6");
    reads("1. e4 e5 2. Re2 Re7 3. Re3 *", "1. e4 e5 2. Ke2 Ke7 3. Ke3 *", "French");
}

#[test]
fn results_are_found_in_any_spelling() {
    for (ending, result) in [
        ("1 - 0", "1-0"),
        ("0 – 1", "0-1"),
        ("½ - ½", "1/2-1/2"),
        ("Resigns", "1-0"),
        ("(Resigns)", "1-0"),
        ("(0-1)", "0-1"),
        ("[0-1]", "0-1"),
        ("White resigns.", "0-1"),
        ("Draw agreed", "1/2-1/2"),
    ] {
        reads(&format!("1. e4 e5 2. Nf3 {ending}\n"), &format!("1. e4 e5 2. Nf3 {result}"), "");
    }
    reads(
        "[Result \"0-0\"]\n1. Nf3 Nf6 2. g3 g6 3. Bg2 Bg7 0-0",
        "1. Nf3 Nf6 2. g3 g6 3. Bg2 Bg7 *",
        "",
    );
    reads("[Result \"0-1\"]\n1. e4 1-0", "1. e4 1-0", "record says 0-1");
    reads("1. f3 e5 2. g4 Qh4# 1-0", "1. f3 e5 2. g4 Qh4# 0-1", "record says 1-0");
}

#[test]
fn a_nested_comment_is_never_played() {
    reads(
        "1. e4 {a {b} e5 {c {d}} Nf3 1-0} c5 *",
        "1. e4 {a (b) e5 (c (d)) Nf3 1-0} 1... c5 *",
        "",
    );
    reads("1. e4 {a { b} e5 {c} *", "1. e4 {a ( b} 1... e5 {c} *", "");
}

#[test]
fn book_forms_are_read() {
    reads(
        "1) e4 d5 2) ed (=) Q:d5 3) Nc3 Qe5 ch 4) Ве2 *",
        "1. e4 d5 2. exd5 {(=)} 2... Qxd5 3. Nc3 Qe5+ 4. Be2 *",
        "",
    );
    reads("1. e4 (1. d4 d5 5. c4) *", "1. e4 ( 1. d4 d5 2. c4 ) *", "move 5 stands");
    reads(
        "1. e4 e5 4. Nf3 Nc6 5. d4 *",
        "1. e4 e5 2. Nf3 Nc6 3. d4 *",
        "move 4 stands where move 2 should",
    );
}

#[test]
fn a_position_comes_as_epd_or_inside_an_address() {
    for text in [
        "4k3/8/8/8/8/8/8/R3K3 b Q - hmvc 3; fmvn 9; id \"x\";",
        "https://lichess.org/analysis/standard/4k3/8/8/8/8/8/8/R3K3_b_Q_-_3_9?color=black",
        "https://www.chess.com/analysis?fen=4k3%2F8%2F8%2F8%2F8%2F8%2F8%2FR3K3+b+Q+-+3+9&flip=true",
    ] {
        let run = arbiter(&[], format!("load {text}\nfen\n"));
        assert!(run.out.ends_with("4k3/8/8/8/8/8/8/R3K3 b Q - 3 9\n"), "{text}: {}", run.err);
    }
}
