//! Playing at the console.

use std::fs;
use std::io::Write;
use std::process::{Command, Stdio};

use crate::arbiter;

#[test]
fn a_game_is_drawn_in_plain_letters_when_piped() {
    let run = arbiter(&[], "f3\ne5\ng4\nQh4\nfen\n");
    assert_eq!((run.code, run.err.as_str()), (Some(0), ""));
    assert!(run.out.contains(" 4  .  .  .  .  .  .  P  q \n"));
    assert!(run.out.contains("    a  b  c  d  e  f  g  h\n"));
    assert!(run.out.ends_with("\nrnb1kbnr/pppp1ppp/8/4p3/6Pq/5P2/PPPPP2P/RNBQKBNR w KQkq - 1 3\n"));
    assert!(!run.out.contains('\u{1b}'));
}

#[test]
fn flip_turns_the_drawing() {
    assert!(arbiter(&[], "flip\n").out.contains(" 8  r  n  b  k  q  b  n  r \n    h  g  f"));
}

#[test]
fn each_refusal_is_one_line_on_standard_error() {
    let mut input = b"e2e5\n\xff\xfe\n\n".to_vec();
    input.extend(vec![b'x'; 5_000_000]);
    input.extend(b"\ne4\r\nfen");
    let run = arbiter(&[], input);
    assert_eq!((run.code, run.err.lines().count()), (Some(0), 3));
    assert!(run.out.contains("/4P3/"));
}

#[test]
fn a_closed_pipe_is_no_error() {
    let mut command = Command::new(env!("CARGO_BIN_EXE_arbiter"));
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    drop(child.stdout.take());
    _ = child.stdin.take().unwrap().write_all(b"e4\ne5\n");
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}

#[test]
fn flags_set_up_the_game() {
    let run = arbiter(
        &["--chess960", "0", "--clock", "5+3", "--white", "Ann\u{1b}[31m \"A\""],
        "e4\npgn\n",
    );
    for expected in [
        "White 5:03",
        "[White \"Ann [31m \\\"A\\\"\"]",
        "[Variant \"Chess960\"]",
        "[TimeControl \"300+3\"]",
    ] {
        assert!(run.out.contains(expected), "{expected}: {}", run.out);
    }
    let run = arbiter(&["--fen", "4k3/8/8/8/8/8/8/RK6 w Q - 0 1", "--chess960"], "O-O-O\nfen\n");
    assert!(run.out.contains("/2KR4 b"));
}

#[test]
fn a_game_is_saved_and_loaded() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("club night.pgn").display().to_string();
    assert_eq!(arbiter(&[], format!("e4\nsave {file}\nc5\nsave {file}\n")).err, "");
    assert!(
        arbiter(&[], format!("load {file}\nNf3\nhistory\n")).out.ends_with("1. e4 c5 2. Nf3\n")
    );

    assert!(arbiter(&[], format!("d4\nsave {file}\n")).err.contains("exists already"));
    assert!(fs::read_to_string(&file).unwrap().contains("1. e4 c5"));
    arbiter(&[], format!("d4\nsave! {file}\n"));
    assert!(fs::read_to_string(&file).unwrap().contains("1. d4"));
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn a_failed_load_or_save_keeps_the_game() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("two.pgn").display().to_string();
    fs::write(&file, "1. e5 *\n\n1. c4 (1. d5) *").unwrap();
    let run = arbiter(
        &[],
        format!("g3\nload {file}\nload {file} 3\nsave {file}/x\nhistory\nload {file} 2\n"),
    );
    assert_eq!(run.err.lines().count(), 3);
    assert!(run.err.contains("only 2 games"));
    assert!(run.out.contains("\n1. g3\n") && run.out.contains("The variation is cut there"));
}

#[test]
fn a_file_error_names_its_cause() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path().display();
    for (line, cause) in [
        (format!("load {folder}/none.pgn"), "no such file"),
        (format!("load {folder}"), "it is a folder"),
        (format!("save! {folder}"), "it is a folder"),
        (format!("save {folder}/none/game.pgn"), "no such folder"),
        (format!("save {folder}/{}", "x".repeat(300)), "no file can have that name"),
        #[cfg(unix)]
        ("load /dev/zero".to_owned(), "a device"),
        #[cfg(unix)]
        ("save! /dev/null".to_owned(), "a device"),
    ] {
        let said = arbiter(&[], line).err;
        assert!(said.contains(cause), "{said}");
    }
}

#[test]
#[cfg(unix)]
fn a_tilde_is_the_home_folder() {
    let home = tempfile::tempdir().unwrap();
    let typed = home.path().join("typed");
    fs::write(&typed, "e4\nsave ~/game.pgn\nnew\nload ~/game.pgn 1\nhistory\n").unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_arbiter"));
    let run =
        command.env("HOME", home.path()).stdin(fs::File::open(typed).unwrap()).output().unwrap();
    assert!(run.stdout.ends_with(b"\n1. e4\n") && home.path().join("game.pgn").exists());
}

#[test]
fn a_long_link_is_loaded_through_a_pipe() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("long.pgn");
    fs::write(&file, format!("1. e4 {{{}}} e5 *", "so ".repeat(100_000))).unwrap();
    let first = arbiter(&[], format!("load {}\nshare\n", file.display())).out;
    let link = first.lines().last().unwrap();
    let second = arbiter(&[], format!("load {link}\nhistory\n"));
    assert!(link.len() > 100_000 && second.out.ends_with("1. e4 e5\n"), "{}", second.err);
}

#[test]
fn a_link_is_loaded_again() {
    let first = arbiter(&[], "e4\ne5\ndraw\nlink\n").out;
    let link = first.lines().last().unwrap();
    assert!(arbiter(&[], format!("load {link}\naccept\n")).out.contains("agreed to a draw"));
}

#[test]
fn no_link_is_printed_that_would_not_load() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("wordy.pgn");
    fs::write(&file, format!("1. e4 {{{}}} e5 *", "шах ".repeat(300_000))).unwrap();
    let run = arbiter(&[], format!("load {}\nshare\n", file.display()));
    assert!(run.err.contains("too large for a link") && !run.out.contains("#game"), "{}", run.err);
}

#[test]
fn a_link_to_the_opponent_leaves_the_notes_out_and_goes_back_to_its_sender() {
    let link =
        |lines: String| arbiter(&[], lines + "link\n").out.lines().last().unwrap().to_owned();
    let first = link("f3\ne5\ng4\ncomment Secret\n".into());
    assert!(first.contains("friend=w") && !first.contains("Secret"), "{first}");
    assert!(link(format!("load {first}\nQh4\n")).contains("friend=b"));
}
