//! The console program, run as a user runs it.
#![cfg(not(target_arch = "wasm32"))]

mod annotated_pgn;
mod arguments;
mod book_pgn;
mod can_mate;
mod check;
mod exercises;
mod fair;
mod findings;
mod languages;
mod openings;
mod perft;
mod play;
mod puzzles;
mod review;
mod themes;
mod uci;

use std::io::Write;
use std::process::{Command, Stdio};

struct Run {
    code: Option<i32>,
    out: String,
    err: String,
}

fn arbiter(args: &[&str], input: impl AsRef<[u8]>) -> Run {
    let mut child = Command::new(env!("CARGO_BIN_EXE_arbiter"))
        .args(args)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref().to_vec());
    // The program may leave before it has read everything.
    let writer = std::thread::spawn(move || _ = stdin.write_all(&input));
    let output = child.wait_with_output().unwrap();
    writer.join().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run { code: output.status.code(), out: text(output.stdout), err: text(output.stderr) }
}
