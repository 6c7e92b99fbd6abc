//! Turns a typed line into a command. Commands are English in every language. Answers and moves
//! may be in any, and have their words in `vocabulary`.

use super::answers::{self, Asked};
use super::fair::read_handicap;
use super::feedback::Refusable;
use super::{
    Command, Declared, FairRefusal, Feedback, Navigation, NewGame, Notice, Query, Request,
    Revision, Start, Study, Usage, vocabulary,
};
use crate::engine::Strength;
use crate::game::{Brush, Game, Glyph, Handicap, Shape};
use crate::notation::{Alphabet, Named, plain};
use crate::record::pgn::read_result;
use crate::record::time_control;
use crate::rules::{ByColor, Color, File, MiniGame, Rank, Role, Square, SquareSet, StartNumber};

/// `game` is the one whose players a new game is for. An exercise has none.
pub fn command(
    line: &str,
    game: Option<&Game>,
    asked: Option<Asked>,
    alphabet: Option<Alphabet>,
) -> Refusable<Command> {
    let line = line.trim();
    // A file's name and a declared move keep their case.
    let rest = line.split_once(char::is_whitespace).map_or("", |(_, rest)| rest.trim());
    let lower: String = line.chars().map(|symbol| plain(symbol).to_ascii_lowercase()).collect();
    let words: Vec<&str> = lower.split_whitespace().collect();

    if asked == Some(Asked::Promotion)
        && let Some(role) = promotion(line, alphabet)
    {
        return Ok(Command::Promote(role));
    }
    if let Some(answer) = answers::read(line, asked) {
        return Ok(answer);
    }
    if let Some(query) = query(&words) {
        return Ok(Command::Ask(query?));
    }
    let file = || rest.trim_matches('"').to_owned();
    Ok(match words[..] {
        ["undo" | "takeback" | "back"] | ["take", "back"] => Command::TakeBack,
        ["redo"] => Command::Redo,
        ["flip"] => Command::Flip,
        ["first"] => Command::Navigate(Navigation::First),
        ["prev" | "previous"] => Command::Navigate(Navigation::Previous),
        ["next"] => Command::Navigate(Navigation::Next),
        ["latest" | "game"] => Command::Navigate(Navigation::Last),
        ["out"] => Command::Navigate(Navigation::Out),
        ["line", ref number @ ..] => Command::Navigate(Navigation::Into(
            only(number, |word| word.parse().ok()).ok_or(Usage::Line)?,
        )),
        ["hide" | "show"] => Command::HideOrShowFuture,
        ["arrow" | "circle", ref what @ ..] => Command::Draw(shape(what).ok_or(Usage::Shape)?),
        _ if let Some(revision) = revision(&words, rest) => Command::Revise(revision?),
        ["cancel"] => Command::Cancel,
        ["resign", ref who @ ..] => Command::Resign(player(who, Usage::Resign)?),
        ["offer", "draw", ref who @ ..] | ["draw" | "offer", ref who @ ..] => {
            Command::OfferDraw(player(who, Usage::Draw)?)
        }
        ["accept"] | ["accept", "draw"] => Command::AcceptDraw,
        ["decline"] | ["decline", "draw"] => Command::DeclineDraw,
        ["claim"] | ["claim", "draw"] => Command::Claim(Declared::Nothing),

        ["pause"] => Command::Pause,
        ["resume" | "start"] => Command::Resume,
        ["new", "game", ref options @ ..] | ["new", ref options @ ..] => {
            return new_game(options, game.ok_or(Notice::OnlyAnExercise)?);
        }
        ["rematch"] => Command::Rematch,
        ["fair", ref words @ ..] => match read_handicap(words) {
            Some((handicap, [])) => Command::SetHandicap(handicap),
            _ => return Err(FairRefusal::Unreadable.into()),
        },
        ["both"] | ["computer", "off"] => Command::SeatComputer(None),
        ["computer", ref options @ ..] => {
            Command::SeatComputer(Some(computer(options).ok_or(Usage::Computer)?))
        }
        ["guard", "off"] => Command::Guard(ByColor::default()),
        ["guard", "both"] => Command::Guard(ByColor::new(true, true)),
        ["guard", ref who @ ..] => {
            let guarded = only(who, color).ok_or(Usage::Guard)?;
            Command::Guard(ByColor::from_fn(|color| color == guarded))
        }
        ["hint"] => Command::Hint,
        ["threat" | "threats"] => Command::Threat,
        ["retry"] | ["try", "again"] => Command::Study(Study::TryAgain),
        ["review"] => Command::Request(Request::Review),
        [verb @ ("save" | "save!"), ..] => {
            Command::Request(Request::Save { file: file(), replace: verb == "save!" })
        }
        ["load", ..] => Command::Request(Request::Load { file: file() }),
        ["help" | "?"] => Command::Request(Request::Help),
        ["pgn"] => Command::Request(Request::Pgn),
        ["link"] => Command::Request(Request::Link),
        ["share"] => Command::Request(Request::Share),
        ["quit" | "exit"] => Command::Request(Request::Quit),
        _ if vocabulary::asks_for_help(line) => Command::Request(Request::Help),
        _ => answers::claim(line).unwrap_or_else(|| Command::Move(line.to_owned())),
    })
}

/// The answer to which piece a pawn becomes: a name, or a letter.
fn promotion(line: &str, alphabet: Option<Alphabet>) -> Option<Role> {
    let letter = line.trim_start_matches(['=', '＝']);
    vocabulary::piece(line).or_else(|| Alphabet::promotion(alphabet, letter))
}

/// `Some(Err)` is a query whose first word is right and the rest is not.
fn query(words: &[&str]) -> Option<Result<Query, Usage>> {
    Some(Ok(match *words {
        ["moves"] => Query::AllMoves,
        ["position" | "board"] => Query::Position,
        ["last"] | ["last", "move"] => Query::LastMove,
        ["history"] => Query::History,
        ["clock" | "time"] => Query::Clock,
        ["fen"] => Query::Fen,

        ["moves", ref rest @ ..] => {
            return Some(only(rest, Square::parse).map(Query::MovesOf).ok_or(Usage::Moves));
        }
        ["at", ref rest @ ..] => {
            return Some(
                only(rest, Square::parse).map(SquareSet::of).map(Query::MenOn).ok_or(Usage::At),
            );
        }
        ["rank", ref rest @ ..] => {
            return Some(
                only(rest, symbol::<Rank>)
                    .map(SquareSet::rank)
                    .map(Query::MenOn)
                    .ok_or(Usage::Rank),
            );
        }
        ["file", ref rest @ ..] => {
            return Some(
                only(rest, symbol::<File>)
                    .map(SquareSet::file)
                    .map(Query::MenOn)
                    .ok_or(Usage::File),
            );
        }
        ["where", ref rest @ ..] => {
            return Some(whereabouts(rest).ok_or(Usage::Where));
        }
        _ => return None,
    }))
}

/// Like [`query`]. `rest` is the line after its first word, as it was typed.
fn revision(words: &[&str], rest: &str) -> Option<Result<Revision, Usage>> {
    let value = || rest.split_once(char::is_whitespace).map_or("", |(_, value)| value).to_owned();
    Some(Ok(match *words {
        ["delete"] => Revision::Delete,
        ["mainline"] | ["main", "line"] => Revision::MakeMainLine,
        ["replace", _, ..] => Revision::Replace(rest.to_owned()),
        ["comment", ..] => Revision::Comment(rest.to_owned()),
        ["mark", ..] => {
            return Some(Glyph::from_sign(rest).map(Revision::Glyph).ok_or(Usage::Mark));
        }
        ["set", "event", ..] => Revision::Event(value()),
        ["set", "date", ..] => Revision::Date(value()),
        ["*"] | ["set", "result", "*"] => Revision::Result(None),
        ["set", "result", ..] if let Some(result) = read_result(&value()) => {
            Revision::Result(Some(result))
        }
        ["set", side, ..] if let Some(color) = color(side) => Revision::Name(color, value()),
        ["set", ..] => {
            return Some(Err(Usage::Set));
        }
        _ => Revision::Result(Some(read_result(&words.concat())?)),
    }))
}

/// Black at the second level, unless the words say otherwise.
fn computer(words: &[&str]) -> Option<(Color, Strength)> {
    words.iter().try_fold((Color::Black, Strength::from_number(2)?), |(side, strength), word| {
        match color(word) {
            Some(side) => Some((side, strength)),
            None => Some((side, Strength::from_number(word.parse().ok()?)?)),
        }
    })
}

fn shape(words: &[&str]) -> Option<Shape> {
    let brush = words.last().copied().and_then(brush);
    let squares = words[..words.len() - usize::from(brush.is_some())].concat();
    let from = Square::parse(squares.get(..2)?)?;
    let to = if squares.len() == 2 { from } else { Square::parse(&squares[2..])? };
    Some(Shape { from, to, brush: brush.unwrap_or(Brush::Green) })
}

fn whereabouts(words: &[&str]) -> Option<Query> {
    let (mut owner, mut kind) = (None, None);
    for &word in words.iter().filter(|word| !matches!(**word, "is" | "are" | "the")) {
        match color(word) {
            Some(color) => owner = Some(color),
            None => kind = Some(role(word.strip_suffix('s').unwrap_or(word))?),
        }
    }
    Some(Query::Where(owner, kind))
}

fn new_game<'a>(mut options: &'a [&'a str], last: &Game) -> Refusable<Command> {
    let mut settings = NewGame::for_players_of(last);
    while let [option, ref rest @ ..] = *options {
        options = rest;
        let is_number = option.bytes().all(|byte| byte.is_ascii_digit());
        match (option, settings.start) {
            (_, Start::Chess960(None)) if is_number => {
                let number =
                    option.parse().ok().and_then(StartNumber::new).ok_or(Notice::BadStartNumber)?;
                settings.start = Start::Chess960(Some(number));
            }
            ("960" | "chess960", _) => settings.start = Start::Chess960(None),
            _ if let Some(game) = MiniGame::ALL.into_iter().find(|game| game.code() == option) => {
                settings.start = Start::From(game.start());
            }
            ("fair", _) => {
                let (handicap, rest) = read_handicap(rest).unwrap_or((Handicap::NONE, rest));
                (settings.fair, options) = (Some(handicap), rest);
            }
            ("touch-move", _) => settings.touch_move = true,
            ("no-touch-move", _) => settings.touch_move = false,
            ("untimed", _) => settings.control = None,
            _ if option.starts_with(char::is_alphabetic) && settings.fair.is_some() => {
                return Err(FairRefusal::Unreadable.into());
            }
            _ if option.starts_with(char::is_alphabetic) => {
                return Err(Feedback::refusal(Notice::BadClock).and(Notice::Usage(Usage::New)));
            }
            _ => settings.control = Some(time_control::read(option).ok_or(Notice::BadClock)?),
        }
    }
    match settings.fair.and(settings.unfair()) {
        Some(refusal) => Err(refusal.into()),
        None => Ok(Command::NewGame(settings.into())),
    }
}

/// `None` when nobody is named.
fn player(words: &[&str], usage: Usage) -> Result<Option<Color>, Usage> {
    if words.is_empty() { Ok(None) } else { only(words, color).map(Some).ok_or(usage) }
}

fn only<T>(words: &[&str], read: fn(&str) -> Option<T>) -> Option<T> {
    if let [word] = words { read(word) } else { None }
}

fn symbol<T: Named>(word: &str) -> Option<T> {
    T::from_symbol(word.parse().ok()?)
}

fn color(word: &str) -> Option<Color> {
    match word {
        "white" => Some(Color::White),
        "black" => Some(Color::Black),
        _ => None,
    }
}

fn brush(word: &str) -> Option<Brush> {
    match word {
        "green" => Some(Brush::Green),
        "red" => Some(Brush::Red),
        "blue" => Some(Brush::Blue),
        "yellow" => Some(Brush::Yellow),
        _ => None,
    }
}

/// By its name or its letter.
fn role(word: &str) -> Option<Role> {
    vocabulary::piece(word).or_else(|| symbol(&word.to_ascii_uppercase()))
}
