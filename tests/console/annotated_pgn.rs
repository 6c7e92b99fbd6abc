//! Games as annotators write them: null moves, loose numbers, and remarks around variations.

use crate::arbiter;
use crate::book_pgn::reads;

const OPENING: &str = "1. e4 e5 2. Nf3 Nc6";
const THREAT: &str =
    "1. e4 e5 2. Bc4 Nc6 3. Qh5 -- ( 3... g6 4. -- ( {Or} 4. Qf3 ) {Then} 4... gxh5 ) 4. Qxf7# 1-0";

#[track_caller]
fn continues(written: &str, exported: &str, said: &str) {
    reads(&format!("{OPENING} {written} *"), &format!("{OPENING} {exported} *"), said);
}

/// What the console prints for these lines, once it has loaded the game.
fn after_loading(pgn: &str, lines: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("game.pgn");
    std::fs::write(&file, pgn).unwrap();
    let run = arbiter(&[], format!("load {}\n{lines}\n", file.display()));
    assert_eq!((run.code, run.err.as_str()), (Some(0), ""), "{}", run.out);
    run.out.split_whitespace().collect::<Vec<_>>().join(" ")
}

#[test]
fn a_null_move_is_kept_in_any_spelling() {
    for null in ["--", "Z0", "0000", "@@@@", "<>", "null", "pass", "Z0.", "--."] {
        continues(&format!("3. {null} Nd4"), "3. -- Nd4", "White's move 3 is a null move");
        continues(&format!("3. Bc4 h6 (3... {null} 4. Ng5)"), "3. Bc4 h6 ( 3... -- 4. Ng5 )", "");
    }
    for dashes in ["3.--- Nd4", "3.---Nd4", "3.--Nd4", "3. — Nd4", "3. - Nd4"] {
        continues(dashes, "3. -- Nd4", "null move");
    }
    continues("3. Bc4 h6 (3... --- 4. Ng5)", "3. Bc4 h6 ( 3... -- 4. Ng5 )", "left out");
    continues("3. Bb5 a6 (3... Z0!? {x})", "3. Bb5 a6 ( 3... -- $5 {x} )", "");
    reads("1. e4 f5 2. Qh5+ g6 (2... Z0) *", "1. e4 f5 2. Qh5+ g6 *", "Black is in check");
}

#[test]
fn a_number_that_names_the_other_side_is_heeded() {
    for written in ["3... Nd4", "3…Nd4", "3. ... Nd4", "3 . . . Nd4", "...Nd4", "--- Nd4"] {
        continues(written, "3. -- Nd4", "White's move 3 is left out");
    }
    continues("3. Bb5 4. O-O", "3. Bb5 -- 4. O-O", "Black's move 3 is left out");
    continues("3... Bb5", "3. Bb5", "marked as Black's, but was read as White's move 3");
    continues("3. Bb5 3. a6", "3. Bb5 a6", "marked as White's");
    reads("[FEN \"4k3/8/8/8/8/8/8/R3K3 w\"] 1... Kd7 *", "1. -- Kd7 *", "left out");
}

#[test]
fn a_dash_may_be_dots_or_punctuation() {
    for written in ["3. Bb5 3. — a6", "3. Bb5 3. -- a6", "3 - Bb5 - a6", "3. Bb5 a6\n-----\n"] {
        continues(written, "3. Bb5 a6", "");
    }
}

#[test]
fn a_null_move_survives_a_link() {
    let said = after_loading(THREAT, "link");
    let link = said.split(' ').find(|word| word.contains("#game=")).unwrap();
    let run = arbiter(&[], format!("load {link}\npgn\n"));
    assert!(
        run.out.split_whitespace().collect::<Vec<_>>().join(" ").contains(THREAT),
        "{}",
        run.out
    );
}

#[test]
fn a_null_move_is_stepped_through_and_never_judged() {
    assert!(after_loading(THREAT, "previous").contains("Black makes no move"));
    let review = arbiter(&["review", "--json"], THREAT);
    assert!(review.code == Some(0) && !review.out.contains("\"ply\":6"), "{}", review.out);
}

#[test]
fn a_null_move_outlives_a_replaced_move() {
    let said = after_loading("1. e4 -- 2. d4 e6 *", "first\nnext\nreplace e3\npgn");
    assert!(said.contains("1. e3 -- 2. d4 e6"), "{said}");
}

#[test]
fn null_moves_repeat_no_position() {
    let run = arbiter(&["check", "--json"], format!("1. e4 e5 {} *", "Nf3 -- Ng1 -- ".repeat(5)));
    assert!(run.out.contains("\"status\":\"ongoing\""), "{}", run.out);
}

#[test]
fn a_player_cannot_pass() {
    let run = arbiter(&[], "--\nZ0\n0000\na1a1\ne1e1\nfen\n");
    assert_eq!(run.err.lines().count(), 5);
    assert!(run.out.ends_with(" w KQkq - 0 1\n"));
}

#[test]
fn a_full_stop_ends_a_move() {
    continues(
        "3. Bb5. a6.4. Ba4!. (4. O-O. ±.) Nf6…",
        "3. Bb5 a6 4. Ba4 $1 ( 4. O-O $16 ) 4... Nf6",
        "",
    );
    for passant in ["exd6e.p.", "exd6 e.p.", "exd6ep.", "exd6 E.P."] {
        reads(&format!("1. e4 a6 2. e5 d5 3. {passant} *"), "1. e4 a6 2. e5 d5 3. exd6 *", "");
    }
}

#[test]
fn brackets_go_where_their_number_says() {
    continues("3. Nxe5 (3... Nxe5 4. d4)", "3. Nxe5 ( 3. Nxe5 Nxe5 4. d4 )", "");
    continues("3. Bb5 (3... Nf6) a6", "3. Bb5 a6 ( 3... Nf6 )", "");
    continues("3. Bb5 (Nf6) a6", "3. Bb5 a6 ( 3... Nf6 )", "read as following it");
    continues("3. Bb5 a6 (3. Bc4 Bc5)", "3. Bb5 ( 3. Bc4 Bc5 ) 3... a6", "");
    continues("3. Bb5 (∆4. Bxc6) a6", "3. Bb5 a6 ( 3... -- 4. Bxc6 $140 )", "left out");
    continues("3. Bb5 (3... Bc4) a6", "3. Bb5 ( 3. Bc4 ) 3... a6", "marked as Black's");
    reads("[Event \"?\"] (1. d4) 1. e4 *", "1. e4 ( 1. d4 ) *", "");
}

#[test]
fn a_glyph_may_come_before_its_move() {
    for better in ["$142 3. Bc4", "⌓3. Bc4", "3. ⌓Bc4", "3. $142 Bc4", ">= 3. Bc4"] {
        continues(&format!("3. Bb5 ({better})"), "3. Bb5 ( 3. Bc4 $142 )", "");
    }
    continues("3. Bb5 (!) (RR 3. d4)", "3. Bb5 $1 ( 3. d4 $145 )", "");
}

#[test]
fn a_comment_after_a_variation_stays_with_it() {
    let moves = "3. Bb5 {a} ( 3. Bc4 ) {b} ( 3. d4 ) {c} 3... a6 ( 3... f5 ) {d}";
    let exported = "3. Bb5 {a} ( 3. Bc4 ) ( 3. d4 ) {[%var 1] b} {c} 3... a6 ( 3... f5 ) {d}";
    continues(moves, exported, "");
    continues(exported, exported, "");
    continues("3. Bb5 (3. d4) {[%csl Gc6]}", "3. Bb5 {[%csl Gc6]} ( 3. d4 )", "");
}

#[test]
fn a_result_may_have_decimals() {
    for (written, result) in [
        ("0,5-0,5", "1/2-1/2"),
        ("0,5 : 0,5.", "1/2-1/2"),
        ("0.5 – 0.5", "1/2-1/2"),
        ("(0,5:0,5)", "1/2-1/2"),
        ("1,0-0,0", "1-0"),
        ("0.0-1.0", "0-1"),
    ] {
        reads(&format!("1. e4 {written}\n"), &format!("1. e4 {result}"), "");
    }
    reads("[Result \"0,5-0,5\"]\n1. e4", "1. e4 1/2-1/2", "");
    reads("[FEN \"4k3/8/8/8/8/8/8/4K2R w K\"] 1.0-0 *", "1. O-O *", "");
}

#[test]
fn a_file_that_is_not_utf8_is_warned_of_once() {
    let warnings = |task, file: &[u8]| {
        let run = arbiter(&[task], file);
        (run.out + &run.err).matches("saving it as UTF-8").count()
    };
    for task in ["check", "export"] {
        assert_eq!(warnings(task, &b"[White \"\xcf\xe5\xf2\xf0\"]\n1. e4 *\n".repeat(3)), 1);
        assert_eq!(warnings(task, b"1. e4 e5 2. \xcaf3 *\n"), 1);
        assert_eq!(warnings(task, "[White \"Пётр\"]\n1. e4 *\n".as_bytes()), 0);
    }
}
