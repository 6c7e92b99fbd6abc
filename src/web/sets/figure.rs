//! An exercise where nobody can move in it: on a worksheet, and under a teacher's table.

use yew::prelude::*;

use crate::game::Shape;
use crate::learn::Exercise;
use crate::play::{Message, Notice, QueryAnswer};
use crate::rules::{Board, Color, SquareSet};
use crate::text::{self, Language, say};
use crate::web::widgets::Diagram;

/// A screen reader is told of the men and the stars.
pub fn diagram(language: &Language, board: Board, stars: SquareSet, shapes: Vec<Shape>) -> Html {
    let sides = Color::ALL.into_iter().filter(|&color| !board.side(color).is_empty());
    let mut seen = Vec::from_iter(
        sides.map(|color| Message::Answer(QueryAnswer::Whereabouts(board, color, None))),
    );
    seen.extend((!stars.is_empty()).then(|| Notice::StarsOn(stars).into()));
    html! { <div role="img" aria-label={text::messages(language, &seen)}><Diagram {board} {stars} {shapes} /></div> }
}

/// No diagram shows the move that allows a capture en passant, or that a lesson speaks of.
pub fn caption(language: &Language, exercise: &Exercise) -> String {
    let caption = text::exercise_caption(language, exercise);
    let is_needed = exercise.lesson.is_some() || exercise.start.setup().en_passant.is_some();
    let Some(lead_in) = exercise.lead_in.as_ref().filter(|_| is_needed) else { return caption };
    let line = language.line(&lead_in.before, &[lead_in.played]);
    language.sentences([say!(language, "worksheet-last-move", line = line), caption])
}
