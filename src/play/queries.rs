//! Answers questions about the position on show.

use std::time::Duration;

use super::cursor::Cursor;
use super::feedback::Refusable;
use super::{Feedback, Message, Notice, PlayedMove, Query, marks};
use crate::coach::PlayedLine;
use crate::game::{Game, History, Objection};
use crate::rules::{Board, ByColor, Color, Position, Refusal, Role, Square, SquareSet};

#[derive(Clone, Debug, PartialEq)]
pub enum QueryAnswer {
    /// Where a piece that is able to move may go.
    Destinations(Position, Square),
    /// The same, of a piece that has been picked up. A voice leaves the squares to the board.
    InHand(Position, Square),
    AllMoves(Position),
    /// Where one side's pieces stand: those of one kind, or all.
    Whereabouts(Board, Color, Option<Role>),
    MenOn(Board, SquareSet),
    NoMovesYet,
    History(PlayedLine),
    Clocks {
        /// `None` for a side that is not on the clock.
        left: ByColor<Option<Duration>>,
        is_running: bool,
    },
    Fen(Position),
    Pgn(String),
}

impl QueryAnswer {
    /// `None` if the game has no clock.
    pub fn clocks(game: &Game, now: Duration) -> Option<QueryAnswer> {
        let clock = game.clock()?;
        let left =
            ByColor::from_fn(|color| clock.control.times(color).then(|| clock.left(color, now)));
        Some(QueryAnswer::Clocks { left, is_running: clock.is_running() })
    }
}

/// The game itself knows its clock, and the moves that lie ahead.
pub fn answer(game: &Game, cursor: &Cursor, query: Query, now: Duration) -> Refusable {
    let stops_here = cursor.is_in_variation() || cursor.hides_future();
    let has_moves = !game.history().plies().is_empty();
    let answer: Message = match query {
        Query::Clock if let Some(clocks) = QueryAnswer::clocks(game, now) => clocks.into(),
        Query::LastMove if has_moves => Message::Viewing(PlayedMove::last_of(cursor.line(game))),
        Query::History if has_moves => {
            let line = if stops_here { cursor.line(game) } else { game.history() };
            QueryAnswer::History(PlayedLine::of(line)).into()
        }
        _ => return about_line(cursor.line(game), SquareSet::EMPTY, query),
    };
    Ok(Feedback { topic: Some(query), ..Feedback::note(answer) })
}

/// `stars` are those of a lesson that are yet to be collected.
pub fn about_line(line: &History, stars: SquareSet, query: Query) -> Refusable {
    let position = *line.last_position();
    let whereabouts = |color, role| QueryAnswer::Whereabouts(*position.board(), color, role);
    let both_sides =
        |role| Feedback::note(whereabouts(Color::White, role)).and(whereabouts(Color::Black, role));
    let feedback = match query {
        Query::MovesOf(square) => return moves_of(&position, square, QueryAnswer::Destinations),
        Query::AllMoves => Feedback::note(QueryAnswer::AllMoves(position)),
        Query::Where(Some(color), role) => Feedback::note(whereabouts(color, role)),
        Query::Where(None, role) => both_sides(role),
        Query::MenOn(squares) => Feedback::note(QueryAnswer::MenOn(*position.board(), squares)),
        Query::Position => both_sides(None)
            .and_all((!stars.is_empty()).then_some(Notice::StarsOn(stars)))
            .and(Notice::ToMove { side: position.turn(), is_check: position.is_check() }),
        Query::LastMove | Query::History if line.plies().is_empty() => {
            Feedback::note(QueryAnswer::NoMovesYet)
        }
        Query::LastMove => Feedback::note(Message::Viewing(PlayedMove::last_of(line))),
        Query::History => Feedback::note(QueryAnswer::History(PlayedLine::of(line))),
        Query::Clock => {
            return Err(Feedback::refusal(Message::Objection(position, Objection::NoClock)));
        }
        Query::Fen => Feedback::note(QueryAnswer::Fen(position)),
    };
    Ok(Feedback { topic: Some(query), ..feedback })
}

/// Where the piece on a square can go, or why it can go nowhere.
pub fn moves_of(
    position: &Position,
    square: Square,
    answer: fn(Position, Square) -> QueryAnswer,
) -> Refusable {
    if let Err(reason) = position.own_role(square) {
        return Err(Feedback::illegal(position, Refusal { from: square, to: square, reason }));
    }
    let Some(stuck) = position.stuck(square) else {
        return Ok(Feedback::note(answer(*position, square)));
    };
    let marks = marks::of_stuck(position, square, &stuck);
    Ok(Feedback::note(Message::Stuck(*position, square, stuck)).marked(marks))
}
