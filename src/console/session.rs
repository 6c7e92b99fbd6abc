//! A game at the terminal: read a line, hand it to the table, show what comes of it.

use std::io::{self, Write};
use std::process::ExitCode;
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::args::GameArgs;
use super::files::Files;
use super::input::{Input, InputLine, pipe_speaks_first};
use super::printout::Printout;
use super::progress::ProgressReport;
use super::{ConsoleError, board, complain, uci, wrap};
use crate::api::Table;
use crate::game::{Date, Game};
use crate::play::{Event, Feedback, QueryAnswer, Request};
use crate::record::link::Audience;
use crate::text::{self, Language, say};

struct Session<'a> {
    language: &'a Language,
    table: Table,
    started: Instant,
    input: Input,
    files: Files,
}

pub(super) fn play(language: &Language, args: &GameArgs) -> Result<ExitCode, ConsoleError> {
    let mut table = Table::seeded(fastrand::u64(..));
    table.arbiter.today = Some(today());
    table.arbiter.alphabet = language.alphabet();
    let opening = Printout::of(language, &table.arbiter.start(args.read(language)?));
    let (started, input, files) = (Instant::now(), Input::open(), Files::default());
    let mut session = Session { language, table, started, input, files };
    let opening = opening.and(language, say!(language, "console-welcome"));

    // Many chess programs start an engine with no arguments, and expect no board before `uciok`.
    let holds_opening = pipe_speaks_first();
    if !holds_opening {
        session.show(&opening)?;
    }
    let mut next = session.read_line()?;
    if next.as_ref().is_some_and(|first| first.is("uci")) {
        uci::identify();
        return uci::run();
    }
    if holds_opening {
        session.show(&opening)?;
    }

    while let Some(line) = next {
        let before = session.input.is_terminal().then(|| session.unsaved()).flatten();
        let Some(printouts) = session.answer(line) else { break };
        if let Some(left) =
            before.filter(|before| before.details.family() != session.game().details.family())
        {
            session.say_how_to_resume(&left)?;
        }
        printouts.iter().try_for_each(|printout| session.show(printout))?;
        next = session.read_line()?;
    }
    if let Some(left) = session.unsaved().filter(|_| session.input.is_terminal()) {
        session.say_how_to_resume(&left)?;
    }
    Ok(ExitCode::SUCCESS)
}

impl Session<'_> {
    fn game(&self) -> &Arc<Game> {
        self.table.arbiter.game()
    }

    fn read_line(&mut self) -> io::Result<Option<InputLine>> {
        self.input.line(&self.prompt())
    }

    /// `None` when the player leaves.
    fn answer(&mut self, line: InputLine) -> Option<Vec<Printout>> {
        let (language, now) = (self.language, self.started.elapsed());
        let worded = |feedback: &Feedback| Printout::of(language, feedback);
        let feedback = match line {
            // An empty line is a way to ask whether a flag has fallen.
            InputLine::Text(line) if line.trim().is_empty() => {
                return Some(self.table.arbiter.tick(now).iter().map(worded).collect());
            }
            InputLine::Text(line) => self.enter(&line, now),
            InputLine::TooLong => {
                return Some(vec![Printout::refusal(say!(language, "console-line-too-long"))]);
            }
        };
        let arbiter = &mut self.table.arbiter;
        let printout = match &feedback.request {
            None | Some(Request::Help | Request::Pgn | Request::Review | Request::Later(_)) => {
                worded(&feedback)
            }
            Some(Request::Save { file, replace }) => {
                self.files.save(language, arbiter.game(), file, *replace)
            }
            Some(Request::Load { file }) => self.files.load(language, arbiter, file),
            Some(Request::Link) => {
                arbiter.mark_sent();
                let link = self.files.links.write(arbiter.game(), Audience::Opponent, now);
                Printout::link(language, link)
            }
            Some(Request::Share) => Printout::link(
                language,
                self.files.links.write(arbiter.game(), Audience::Anybody, now),
            ),
            Some(Request::Quit) => return None,
        };
        Some(feedback.flag_fall.as_deref().map(worded).into_iter().chain([printout]).collect())
    }

    fn enter(&mut self, line: &str, now: Duration) -> Feedback {
        let (language, progress) = (self.language, ProgressReport::start());
        let (total, mut done) = (self.game().history().plies().len(), 0_usize);
        self.table.respond(language, line, now, || {
            done += 1;
            progress.show(|| say!(language, "progress-moves", done = done, total = total));
        })
    }

    /// The game, if it has moves that leaving it would lose.
    fn unsaved(&self) -> Option<Arc<Game>> {
        let game = self.game();
        (!game.history().plies().is_empty() && self.files.safe.as_ref() != Some(game))
            .then(|| game.clone())
    }

    fn say_how_to_resume(&mut self, game: &Arc<Game>) -> io::Result<()> {
        let Ok(link) = self.files.links.write(game, Audience::Oneself, self.started.elapsed())
        else {
            return Ok(());
        };
        writeln!(io::stdout(), "{}\nload #{link}", say!(self.language, "console-how-to-resume"))
    }

    fn show(&self, Printout { event, text, is_verbatim }: &Printout) -> io::Result<()> {
        if event.is_refusal() {
            complain(text);
            return Ok(());
        }
        let mut out = anstream::stdout().lock();
        if !matches!(event, Event::Answered | Event::Handled | Event::ClockStarted) {
            board::draw(&mut out, self.language, &self.table.arbiter)?;
            if let Some(clocks) = QueryAnswer::clocks(self.game(), self.started.elapsed()) {
                writeln!(out, "{}", text::message(self.language, &clocks.into()))?;
            }
        }
        let wrapped = |text: &str| wrap::for_stream(&io::stdout(), text);
        writeln!(out, "{}", if *is_verbatim { text.clone() } else { wrapped(text) })?;
        if matches!(event, Event::Looked | Event::Annotated) {
            let comment = self.game().comment(&self.table.arbiter.path()).prose();
            if !comment.is_empty() {
                writeln!(out, "{}", wrapped(&format!("{{{comment}}}")))?;
            }
        }
        Ok(())
    }

    fn prompt(&self) -> String {
        let game = self.game();
        let mover = text::player(self.language, &game.details, game.position().turn());
        format!("{}> ", if game.outcome().is_none() { &mover } else { "" })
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
