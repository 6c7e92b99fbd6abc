//! `--help`, `--version`, and arguments that are refused.

use crate::arbiter;

#[test]
fn help_and_version_exit_cleanly() {
    assert!(arbiter(&["--help"], "").out.contains("--chess960"));
    assert_eq!(arbiter(&["--version"], "").out, format!("arbiter {}\n", env!("CARGO_PKG_VERSION")));
}

#[test]
fn bad_arguments_are_refused_in_one_line() {
    for (args, words) in [
        (&["--fen", "8/8"][..], "eight ranks"),
        (&["--clock", "soon"], "not a clock setting"),
        (&["--chess960", "960"], "0 to 959"),
        (&["check", "no-such-file.pgn"], "Cannot read"),
    ] {
        let run = arbiter(args, "");
        assert_eq!((run.code, run.err.lines().count()), (Some(2), 1));
        assert!(run.err.contains(words), "{}", run.err);
    }
}
