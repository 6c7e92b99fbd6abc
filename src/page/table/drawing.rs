//! What a gesture on the table's board means: a move, or with a pen in hand an arrow or a circle.

use super::Table;
use crate::game::{Brush, Shape};
use crate::page::{Action, Announcement, Context, Gesture};
use crate::play::{Command, PageNotice, Question};
use crate::rules::Square;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pen {
    pub brush: Brush,
    /// The square that was touched first, where the shape will start.
    pub from: Option<Square>,
}

impl Table {
    /// The pen or the promotion picker, which the browser's Back puts away.
    pub(in crate::page) fn has_tool_in_hand(&self) -> bool {
        self.pen.is_some() || self.promoting().is_some()
    }

    pub(super) fn take_pen(&mut self, brush: Option<Brush>, cx: &mut Context) {
        if self.pen.is_none() {
            self.message = Announcement::note(PageNotice::PenHelp);
        }
        self.pen = brush.map(|brush| Pen { brush, from: None });
        cx.send(Action::CloseSheet);
    }

    pub(super) fn point(&mut self, gesture: Gesture, cx: &mut Context) {
        let brush = self.pen.map_or(Brush::Green, |pen| pen.brush);
        // The guard takes only a real answer.
        let can_cancel = self.arbiter.has_piece_in_hand()
            || !matches!(self.arbiter.question(), None | Some(Question::Blunder(_)));
        let command = match (gesture, &mut self.pen) {
            (Gesture::Stroke(from, to, chosen), _) => {
                Command::Draw(Shape { from, to, brush: chosen.unwrap_or(brush) })
            }
            (Gesture::Touch(to), Some(pen)) => match pen.from.take() {
                Some(from) => Command::Draw(Shape { from, to, brush }),
                None => {
                    pen.from = Some(to);
                    self.message = Announcement::note(PageNotice::PenDown(to));
                    return;
                }
            },
            (Gesture::Cancel, Some(_)) => return self.pen = None,
            (Gesture::Cancel, None) if !can_cancel => return,
            _ => gesture.command(),
        };
        self.apply(command, cx);
    }
}
