//! Reads the board's pointer, mouse and key events.

use gloo::events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use web_sys::{Element, Node};
use yew::html::Scope;
use yew::prelude::*;

use super::press::Press;
use super::{Board, Props};
use crate::rules::{Color, Square};
use crate::web::action::{Action, Gesture};
use crate::web::platform::dom;

/// A click event this soon after a pointer's release is only its echo.
const ECHO_MS: f64 = 400.0;

const EVENTS: [&str; 10] = [
    "focusin",
    "pointerdown",
    "pointermove",
    "pointerup",
    "pointercancel",
    "mousedown",
    "click",
    "contextmenu",
    "touchend",
    "keydown",
];

/// Listens on the element itself: Yew's own listeners walk the tree at every pointer movement.
pub fn listen(board: &Node, link: &Scope<Board>) -> Vec<EventListener> {
    let listener = |&name: &&'static str| {
        let link = link.clone();
        let options = EventListenerOptions::enable_prevent_default();
        EventListener::new_with_options(board, name, options, move |event| {
            // A mouse press would take the focus. A tap's click could land on a dialog that
            // the tap itself has just opened.
            let is_arrow = name == "keydown" && move_focus(event.unchecked_ref()).is_some();
            if is_arrow || matches!(name, "mousedown" | "touchend" | "contextmenu") {
                event.prevent_default();
            }
            if !matches!(name, "mousedown" | "touchend") {
                link.send_message(event.clone());
            }
        })
    };
    EVENTS.iter().map(listener).collect()
}

impl Board {
    pub(super) fn handle(&mut self, event: &Event, props: &Props) {
        match event.type_().as_str() {
            "pointerdown" => _ = self.press_down(event.unchecked_ref(), props),
            "pointermove" => _ = self.pointer_moved(event.unchecked_ref(), props),
            "pointerup" => _ = self.release(event.unchecked_ref(), props),
            "keydown" => self.released_at = f64::MIN,
            "focusin" => self.tab_stop = square_under(event).unwrap_or(self.tab_stop),
            "click" => self.click(event, props),
            // A finger that rests on a piece asks for a menu too, and means nothing by it.
            "contextmenu" if self.press.as_ref().is_some_and(|press| !press.is_mouse) => {}
            _ => {
                self.press = None;
                emit(props, Some(Gesture::Cancel));
            }
        }
    }

    fn pointer_moved(&mut self, event: &PointerEvent, props: &Props) -> Option<()> {
        let mut press = self.press.take_if(|press| press.id == event.pointer_id())?;
        press.note_movement(event);
        emit(props, press.lift(self.locate(event, props.bottom)));
        self.press = Some(press);
        self.place_piece_in_hand();
        Some(())
    }

    fn release(&mut self, event: &PointerEvent, props: &Props) -> Option<()> {
        self.released_at = event.time_stamp();
        let press = self.press.take_if(|press| press.id == event.pointer_id())?;
        // Measuring the board forces a layout, which a steady click can do without.
        let target =
            if press.has_strayed { self.locate(event, props.bottom) } else { Some(press.square) };
        let gesture = press.release(target, &props.view);
        self.dropped_from = matches!(gesture, Some(Gesture::Drop(_))).then_some(press.square);
        emit(props, gesture);
        Some(())
    }

    fn press_down(&mut self, event: &PointerEvent, props: &Props) -> Option<()> {
        let square = square_under(event).filter(|_| event.is_primary() && event.button() == 0)?;
        // Pointing takes no focus, so the arrow keys go on stepping through the game. Taking it
        // from the move field also puts a phone's keyboard away.
        _ = dom::focused().map(|focused| focused.blur());
        if props.view.movable.contains(square) {
            _ = self.element.cast::<Element>()?.set_pointer_capture(event.pointer_id());
        }
        let (press, gesture) = Press::begin(event, square, &props.view);
        self.press = Some(press);
        emit(props, gesture);
        Some(())
    }

    /// Keys and screen readers click without a pointer.
    fn click(&mut self, event: &Event, props: &Props) {
        if event.time_stamp() - self.released_at > ECHO_MS
            && let Some(square) = square_under(event)
        {
            emit(props, Some(Gesture::Touch(square)));
        }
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
        if let Some(piece) = self.dragged().and_then(|_| dom::find(".in-hand")) {
            _ = piece
                .set_attribute("style", &format!("translate:{}px {}px", self.hand.0, self.hand.1));
        }
    }
}

fn emit(props: &Props, gesture: Option<Gesture>) {
    gesture.into_iter().for_each(|gesture| props.dispatch.emit(Action::Gesture(gesture)));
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

/// Follows an arrow key at once, or a quick Enter would still reach the square before.
fn move_focus(event: &KeyboardEvent) -> Option<()> {
    let (right, down) = arrow(event)?;
    let bottom = dom::target(event, "[data-bottom=black]").map_or(Color::White, |_| Color::Black);
    let (column, row) = square_under(event)?.seen_by(bottom);
    square_at(i32::from(column + right), i32::from(row + down), bottom).into_iter().for_each(focus);
    Some(())
}

pub fn focus(square: Square) {
    dom::focus(dom::find(&format!("[data-square={square}]")));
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
