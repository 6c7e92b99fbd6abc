//! Follows one pointer over the board, and tells a click from a drag.

use web_sys::PointerEvent;

use crate::play::BoardView;
use crate::rules::Square;
use crate::web::action::Gesture;

/// How far a pointer may stray, in pixels, and still click.
const DRAG_THRESHOLD: i32 = 3;

/// A pointer that is down.
pub struct Press {
    pub id: i32,
    pub square: Square,
    origin: (i32, i32),
    is_draggable: bool,
    /// The press itself selected the piece, so its release has nothing to add.
    has_selected: bool,
    pub has_strayed: bool,
    pub is_mouse: bool,
}

impl Press {
    /// A piece is selected on the way down, for a quick feel. A move waits for the release.
    pub fn begin(
        event: &PointerEvent,
        square: Square,
        view: &BoardView,
    ) -> (Press, Option<Gesture>) {
        let is_draggable = view.movable.contains(square);
        let has_selected =
            is_draggable && view.selected != Some(square) && !view.landings.contains(square);
        let origin = (event.client_x(), event.client_y());
        let press = Press {
            id: event.pointer_id(),
            square,
            origin,
            is_draggable,
            has_selected,
            has_strayed: false,
            is_mouse: event.pointer_type() == "mouse",
        };
        (press, has_selected.then_some(Gesture::Touch(square)))
    }

    pub fn note_movement(&mut self, event: &PointerEvent) {
        let strayed =
            (event.client_x() - self.origin.0).abs().max((event.client_y() - self.origin.1).abs());
        self.has_strayed |= strayed > DRAG_THRESHOLD;
    }

    pub fn is_dragging(&self) -> bool {
        self.is_draggable && self.has_strayed
    }

    /// Picks the piece up once it has left its square, if the press did not already.
    pub fn lift(&mut self, target: Option<Square>) -> Option<Gesture> {
        let lifts = self.is_dragging() && !self.has_selected && target != Some(self.square);
        self.has_selected |= lifts;
        lifts.then_some(Gesture::Lift(self.square))
    }

    /// A drag that ends where it began was an unsteady click.
    pub fn release(&self, target: Option<Square>, view: &BoardView) -> Option<Gesture> {
        if target == Some(self.square) {
            (!self.has_selected).then_some(Gesture::Touch(self.square))
        } else if self.is_dragging() {
            Some(Gesture::Drop(target))
        } else {
            // Pulling at a piece that will not come deserves the reason. But with another piece
            // selected, sliding off the square calls the move off.
            view.selected.is_none().then_some(Gesture::Touch(self.square))
        }
    }
}
