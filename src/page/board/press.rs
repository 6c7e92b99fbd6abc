//! Follows one pointer over the board, and tells a click from a drag.

use crate::page::Gesture;
use crate::play::BoardView;
use crate::rules::Square;

/// How far a pointer may stray, in pixels, and still click.
const DRAG_THRESHOLD: i32 = 3;

/// A mouse, a pen or one finger, and where on the screen it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pointer {
    pub id: i32,
    pub x: i32,
    pub y: i32,
    pub is_mouse: bool,
}

/// A pointer that is down.
#[derive(Debug)]
pub struct Press {
    pub origin: Pointer,
    pub square: Square,
    is_draggable: bool,
    /// The press itself selected the piece, so its release has nothing to add.
    has_selected: bool,
    pub has_strayed: bool,
    has_left_square: bool,
}

impl Press {
    /// A piece is selected on the way down, for a quick feel. A move waits for the release.
    pub fn begin(origin: Pointer, square: Square, view: &BoardView) -> (Press, Option<Gesture>) {
        let is_draggable = view.movable.contains(square);
        let has_selected =
            is_draggable && view.selected != Some(square) && !view.landings.contains(square);
        let press = Press {
            origin,
            square,
            is_draggable,
            has_selected,
            has_strayed: false,
            has_left_square: false,
        };
        (press, has_selected.then_some(Gesture::Touch(square)))
    }

    pub fn is_dragging(&self) -> bool {
        self.is_draggable && self.has_strayed
    }

    /// A finger that merely rests on the board gives way to the next one. A drag does not.
    pub fn gives_way_to(&self, other: Pointer) -> bool {
        other.id == self.origin.id || !(self.is_draggable && self.has_left_square)
    }

    /// Picks the piece up once it has left its square, if the press did not already.
    pub fn move_to(&mut self, pointer: Pointer, under: Option<Square>) -> Option<Gesture> {
        let distance = (pointer.x - self.origin.x).abs().max((pointer.y - self.origin.y).abs());
        self.has_strayed |= distance > DRAG_THRESHOLD;
        self.has_left_square |= self.has_strayed && under != Some(self.square);
        let lifts = self.is_draggable && self.has_left_square && !self.has_selected;
        self.has_selected |= lifts;
        lifts.then_some(Gesture::Lift(self.square))
    }

    /// A drag that ends where it began was an unsteady click.
    pub fn release(&self, under: Option<Square>, view: &BoardView) -> Option<Gesture> {
        if under == Some(self.square) {
            (!self.has_selected).then_some(Gesture::Touch(self.square))
        } else if self.is_dragging() {
            Some(Gesture::Drop(under))
        } else if self.is_on_own_piece(view) {
            // Touch-move holds it. A touch could castle with it, and a lift only asks why.
            Some(Gesture::Lift(self.square))
        } else {
            // Pulling at a piece that will not come deserves the reason. But with another piece
            // selected, sliding off the square calls the move off.
            view.selected.is_none().then_some(Gesture::Touch(self.square))
        }
    }

    /// Whether it began on a piece of the selected one's side.
    fn is_on_own_piece(&self, view: &BoardView) -> bool {
        let selected = view.selected.and_then(|square| view.board.piece_at(square));
        selected.is_some_and(|piece| view.board.side(piece.color).contains(self.square))
    }
}
