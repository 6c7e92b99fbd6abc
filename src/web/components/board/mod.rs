//! The board: it draws a [`BoardView`], and reports what hands and keys do as gestures.

mod input;
mod overlay;
mod press;
mod square;

use gloo::events::EventListener;
use yew::prelude::*;

use overlay::overlay;
use press::Press;
use square::{Look, SquareButton};

use super::widgets;
use crate::play::{BoardView, Mark, Motion};
use crate::rules::{Color, Square};
use crate::text;
use crate::web::action::Dispatch;
use crate::web::platform::dom;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub view: BoardView,
    pub bottom: Color,
    pub marks: Vec<Mark>,
    pub dispatch: Dispatch,
}

pub struct Board {
    element: NodeRef,
    tab_stop: Square,
    press: Option<Press>,
    /// Where the pointer is, in pixels from the board's corner.
    hand: (i32, i32),
    released_at: f64,
    wants_focus: bool,
    motion: Motion,
    /// A dragged piece has arrived already, so it must not slide.
    dropped_from: Option<Square>,
    listeners: Vec<EventListener>,
}

impl Component for Board {
    type Message = Event;
    type Properties = Props;

    fn create(context: &Context<Board>) -> Board {
        Board {
            element: NodeRef::default(),
            tab_stop: Square::rows(context.props().bottom)[6][4],
            press: None,
            hand: (0, 0),
            released_at: f64::MIN,
            wants_focus: false,
            motion: Motion::default(),
            dropped_from: None,
            listeners: Vec::new(),
        }
    }

    fn update(&mut self, context: &Context<Board>, event: Event) -> bool {
        let (props, before) = (context.props(), (self.tab_stop, self.dragged()));
        self.handle(&event, props);
        before != (self.tab_stop, self.dragged())
    }

    fn changed(&mut self, context: &Context<Board>, old: &Props) -> bool {
        let new = context.props();
        let dropped_from = self.dropped_from.take();
        if new.view.board != old.view.board {
            self.motion = Motion::between(&old.view.board, &new.view.board);
            self.motion.slides.retain(|slide| Some(slide.from) != dropped_from);
        } else if new.bottom != old.bottom {
            self.motion = Motion::default();
        }
        self.wants_focus = new.bottom != old.bottom && dom::find(".square:focus").is_some();
        // Escape, a flag fall or another tab can take the piece out of the player's hand.
        if old.view.selected.is_some() && new.view.selected.is_none() {
            self.press.take_if(|press| old.view.selected == Some(press.square));
        }
        true
    }

    fn view(&self, context: &Context<Board>) -> Html {
        let props = context.props();
        let row = |squares: &[Square; 8]| {
            let cell = |&square: &Square| html! { <SquareButton key={square.index()} ..self.look(square, props) /> };
            html! { <div role="row" key={squares[0].rank().index()}>{ for squares.iter().map(cell) }</div> }
        };
        let in_hand = self.dragged().and_then(|square| props.view.board.piece_at(square));
        html! {
            <div class="board" data-bottom={text::color(props.bottom)} ref={self.element.clone()}>
                <div role="grid" aria-label="Board">{ for Square::rows(props.bottom).iter().map(row) }</div>
                { overlay(&props.marks, props.bottom) }
                { in_hand.map(|piece| widgets::styled_piece(piece, "in-hand", "")) }
            </div>
        }
    }

    fn rendered(&mut self, context: &Context<Board>, is_first: bool) {
        if is_first && let Some(element) = self.element.get() {
            self.listeners = input::listen(&element, context.link());
        }
        self.place_piece_in_hand();
        // Turning the board moves the squares in the document, which drops the focus.
        if std::mem::take(&mut self.wants_focus) {
            input::focus(self.tab_stop);
        }
    }
}

impl Board {
    fn dragged(&self) -> Option<Square> {
        self.press.as_ref().filter(|press| press.is_dragging()).map(|press| press.square)
    }

    fn look(&self, square: Square, props: &Props) -> Look {
        let view = &props.view;
        let slide = self.motion.slides.iter().find(|slide| slide.to == square).map(|slide| {
            let (from, to) = (slide.from.seen_by(props.bottom), square.seen_by(props.bottom));
            (from.0 - to.0, from.1 - to.1)
        });
        Look {
            square,
            piece: view.board.piece_at(square),
            is_selected: view.selected == Some(square),
            is_legal: view.legal.contains(square),
            is_last_move: view.last_move.contains(square),
            is_check: view.check == Some(square),
            is_dragged: self.dragged() == Some(square),
            is_tab_stop: self.tab_stop == square,
            slide,
            fading: self
                .motion
                .vanished
                .filter(|&(place, _)| place == square)
                .map(|(_, piece)| piece),
        }
    }
}
