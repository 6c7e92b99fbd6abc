//! Turns the board's pointer, mouse and key events into gestures.

use web_sys::Element;
use yew::prelude::*;

use super::{Chessboard, Props};
use crate::game::{Brush, Shape};
use crate::page::Gesture;
use crate::page::board::{Pointer, Press};
use crate::rules::{Color, Square};
use crate::web::platform::dom;

/// A click event this soon after a pointer's release is only its echo.
const ECHO_MS: f64 = 400.0;
const RIGHT_BUTTON: i16 = 2;

pub enum BoardEvent {
    Down(PointerEvent),
    Move(PointerEvent),
    Up(PointerEvent),
    /// The browser has taken a pointer for itself.
    Lost(PointerEvent),
    Click(MouseEvent),
    Focus(FocusEvent),
    Menu,
    Key,
}

impl BoardEvent {
    pub fn menu(event: MouseEvent) -> BoardEvent {
        event.prevent_default();
        BoardEvent::Menu
    }

    /// Follows an arrow key at once, or a quick Enter would still reach the square before.
    pub fn key(event: &KeyboardEvent, board: &NodeRef, bottom: Color) -> BoardEvent {
        if let (Some((right, down)), Some(square)) = (arrow(event), square_under(event)) {
            event.prevent_default();
            let (column, row) = square.seen_by(bottom);
            if let Some(next) = square_at((column + right).into(), (row + down).into(), bottom) {
                focus(board, next);
            }
        }
        BoardEvent::Key
    }
}

impl Chessboard {
    pub(super) fn handle(&mut self, input: BoardEvent, props: &Props) -> Option<Gesture> {
        match input {
            BoardEvent::Move(event) if self.stroke.is_some() => {
                self.stroke.as_mut()?.to = self.locate(&event, props.bottom)?
            }
            BoardEvent::Up(event) if self.stroke.is_some() => return self.finish_stroke(&event),
            BoardEvent::Lost(_) if self.stroke.is_some() => self.stroke = None,
            BoardEvent::Menu if self.stroke.is_some() => {}
            BoardEvent::Down(event) => return self.press_down(&event, props),
            BoardEvent::Move(event) => return self.follow(&event, props.bottom),
            BoardEvent::Up(event) => return self.release(&event, props),
            BoardEvent::Lost(event) => return self.take_press(&event).map(|_| Gesture::Cancel),
            // Keys and screen readers click without a pointer.
            BoardEvent::Click(event) => {
                let is_echo = self.released_at.is_some_and(|at| event.time_stamp() - at < ECHO_MS);
                return square_under(&event).filter(|_| !is_echo).map(Gesture::Touch);
            }
            // A finger that rests on a piece asks for a menu too, and means nothing by it.
            BoardEvent::Menu if self.press.as_ref().is_some_and(|press| !press.origin.is_mouse) => {
            }
            BoardEvent::Menu => {
                self.press = None;
                return Some(Gesture::Cancel);
            }
            BoardEvent::Focus(event) => self.tab_stop = square_under(&event)?,
            BoardEvent::Key => self.released_at = None,
        }
        None
    }

    fn press_down(&mut self, event: &PointerEvent, props: &Props) -> Option<Gesture> {
        let is_right_drag = event.button() == RIGHT_BUTTON && props.view.selected.is_none();
        if is_right_drag || (props.is_drawing && event.button() == 0) {
            let from = square_under(event)?;
            self.stroke =
                Some(Shape { from, to: from, brush: held_brush(event).unwrap_or(Brush::Green) });
            _ = self.element.cast::<Element>()?.set_pointer_capture(event.pointer_id());
            return None;
        }
        let is_free = self.press.as_ref().is_none_or(|press| press.gives_way_to(pointer(event)));
        let square = square_under(event).filter(|_| is_free && event.button() == 0)?;
        // Pointing takes no focus, so the arrow keys go on stepping through the game. Taking it
        // from the move field also puts a phone's keyboard away.
        _ = dom::focused().map(|focused| focused.blur());
        if props.view.movable.contains(square) {
            _ = self.element.cast::<Element>()?.set_pointer_capture(event.pointer_id());
        }
        let (press, gesture) = Press::begin(pointer(event), square, &props.view);
        self.press = Some(press);
        gesture
    }

    fn follow(&mut self, event: &PointerEvent, bottom: Color) -> Option<Gesture> {
        let mut press = self.take_press(event)?;
        let gesture = press.move_to(pointer(event), self.locate(event, bottom));
        self.press = Some(press);
        self.place_piece_in_hand();
        gesture
    }

    fn release(&mut self, event: &PointerEvent, props: &Props) -> Option<Gesture> {
        self.released_at = Some(event.time_stamp());
        let press = self.take_press(event)?;
        // Measuring the board forces a layout, which a steady click can do without.
        let under =
            if press.has_strayed { self.locate(event, props.bottom) } else { Some(press.square) };
        let gesture = press.release(under, &props.view);
        self.dropped_from = matches!(gesture, Some(Gesture::Drop(_))).then_some(press.square);
        gesture
    }

    /// With a pen, a tap is only one end of an arrow.
    fn finish_stroke(&mut self, event: &PointerEvent) -> Option<Gesture> {
        self.released_at = Some(event.time_stamp());
        let Shape { from, to, .. } = self.stroke.take()?;
        let is_tap = from == to && event.button() != RIGHT_BUTTON;
        Some(if is_tap {
            Gesture::Touch(from)
        } else {
            Gesture::Stroke(from, to, held_brush(event))
        })
    }

    /// The press, if the event comes from its pointer.
    fn take_press(&mut self, event: &PointerEvent) -> Option<Press> {
        self.press.take_if(|press| press.origin.id == event.pointer_id())
    }

    /// Notes where on the board the pointer is, and gives the square there.
    fn locate(&mut self, event: &PointerEvent, bottom: Color) -> Option<Square> {
        let frame = self.element.cast::<Element>()?.get_bounding_client_rect();
        let (x, y) =
            (event.client_x() - frame.left() as i32, event.client_y() - frame.top() as i32);
        self.hand = (x, y);
        let eighths = |pixels: i32| (pixels * 8).checked_div_euclid(frame.width() as i32);
        square_at(eighths(x)?, eighths(y)?, bottom)
    }

    /// A drag moves one element, outside Yew, so that no frame of it redraws the board.
    pub(super) fn place_piece_in_hand(&self) {
        if let Some(piece) = self.in_hand.cast::<Element>() {
            let (x, y) = self.hand;
            _ = piece.set_attribute("style", &format!("transform:translate({x}px,{y}px)"));
        }
    }
}

pub fn focus(board: &NodeRef, square: Square) {
    dom::focus(dom::within(board, &format!("[data-square={square}]")));
}

/// The keys that choose a colour, as players know them from lichess.
fn held_brush(event: &PointerEvent) -> Option<Brush> {
    match (event.shift_key() || event.ctrl_key(), event.alt_key() || event.meta_key()) {
        (false, false) => None,
        (true, false) => Some(Brush::Red),
        (false, true) => Some(Brush::Blue),
        (true, true) => Some(Brush::Yellow),
    }
}

fn pointer(event: &PointerEvent) -> Pointer {
    let is_mouse = event.pointer_type() == "mouse";
    Pointer { id: event.pointer_id(), x: event.client_x(), y: event.client_y(), is_mouse }
}

fn square_under(event: &Event) -> Option<Square> {
    Square::parse(&dom::target(event, "[data-square]")?.get_attribute("data-square")?)
}

fn square_at(column: i32, row: i32, bottom: Color) -> Option<Square> {
    Square::rows(bottom)
        .get(usize::try_from(row).ok()?)?
        .get(usize::try_from(column).ok()?)
        .copied()
}

/// So many squares to the right and down.
fn arrow(event: &KeyboardEvent) -> Option<(i8, i8)> {
    match event.key().as_str() {
        _ if event.alt_key() || event.meta_key() => None,
        "ArrowLeft" => Some((-1, 0)),
        "ArrowRight" => Some((1, 0)),
        "ArrowUp" => Some((0, -1)),
        "ArrowDown" => Some((0, 1)),
        _ => None,
    }
}
