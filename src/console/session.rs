//! A game at the terminal: read a line, hand it to the table, show the reply.

use std::io::{self, Write};
use std::process::ExitCode;
use std::time::Instant;

use super::args::GameArgs;
use super::files::Files;
use super::input::{Input, Line};
use super::{Failure, board, complain};
use crate::game::Date;
use crate::play::{Command, Reply, Request, Table, Tone};
use crate::record::link;
use crate::text;

struct Session {
    table: Table,
    started: Instant,
}

pub(super) fn play(args: &GameArgs) -> Result<ExitCode, Failure> {
    let mut session = Session { table: Table::seeded(fastrand::u64(..)), started: Instant::now() };
    let (mut input, mut files) = (Input::open(), Files::default());
    session.table.today = Some(today());
    let opening =
        session.table.apply(Command::NewGame(args.read()?.into()), session.started.elapsed());
    session.show(&opening.and(text::console::WELCOME))?;

    while let Some(line) = input.line(&session.prompt())? {
        let now = session.started.elapsed();
        let mut reply = match line {
            // An empty line is a way to ask whether a flag has fallen.
            Line::Text(line) if line.trim().is_empty() => match session.table.tick(now) {
                Some(flag_fall) => flag_fall,
                None => continue,
            },
            Line::Text(line) => session.table.enter(&line, now),
            Line::TooLong => Reply::refusal(text::console::LINE_TOO_LONG.to_owned()),
        };
        if let Some(flag_fall) = &reply.flag_fall {
            session.show(flag_fall)?;
        }
        let reply = match reply.request.take() {
            None => reply,
            Some(Request::Save { file, replace }) => files.save(&session.table, &file, replace),
            Some(Request::Load { file }) => files.load(&mut session.table, &file),
            Some(Request::Link) => {
                Reply::note(format!("#{}", link::write(session.table.game(), now)))
            }
            Some(Request::Quit) => break,
        };
        session.show(&reply)?;
    }
    Ok(ExitCode::SUCCESS)
}

impl Session {
    fn show(&self, reply: &Reply) -> io::Result<()> {
        if reply.is_refusal() {
            complain(&reply.text);
            return Ok(());
        }
        let mut out = anstream::stdout().lock();
        if reply.tone != Tone::Note {
            board::draw(&mut out, &self.table)?;
            if let Some(clock) = self.table.game().clock() {
                writeln!(out, "{}", text::clocks(clock, self.started.elapsed()))?;
            }
        }
        writeln!(out, "{}", reply.text)
    }

    fn prompt(&self) -> String {
        let game = self.table.game();
        let mover =
            game.outcome().is_none().then(|| text::player(&game.details, game.position().turn()));
        format!("{}> ", mover.unwrap_or_default())
    }
}

fn today() -> Date {
    let date = jiff::Zoned::now().date();
    Date {
        year: date.year().unsigned_abs().into(),
        month: date.month().unsigned_abs().into(),
        day: date.day().unsigned_abs().into(),
    }
}
