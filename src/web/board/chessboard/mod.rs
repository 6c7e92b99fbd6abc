//! The board: it draws a [`BoardView`], and reports what hands and keys do as gestures.
//!
//! It is a struct component because a drag has state that must not cause a redraw.

mod coordinates;
mod input;
mod square;

use coordinates::Coordinates;
use gloo::events::EventListener;
use input::BoardEvent;
use square::{Grid, Look, SquareButton};
use stylist::{StyleSource, css};
use yew::prelude::*;

use super::Overlay;
use crate::game::Shape;
use crate::page::Gesture;
use crate::page::board::{Motion, Press};
use crate::play::{BoardView, Mark};
use crate::rules::{Color, Square};
use crate::web::hooks::on_window;
use crate::web::platform::dom;
use crate::web::widgets::{flag, piece};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub view: BoardView,
    pub bottom: Color,
    #[prop_or_default]
    pub marks: Vec<Mark>,
    /// The pieces face the player at the far edge.
    #[prop_or_default]
    pub is_turned: bool,
    #[prop_or_default]
    pub is_past: bool,
    #[prop_or_default]
    pub shapes: Vec<Shape>,
    /// Any drag draws, as one with the right button always does.
    #[prop_or_default]
    pub is_drawing: bool,
    pub on_gesture: Callback<Gesture>,
}

pub struct Chessboard {
    element: NodeRef,
    in_hand: NodeRef,
    class: Classes,
    tab_stop: Square,
    press: Option<Press>,
    /// The shape that is being drawn.
    stroke: Option<Shape>,
    /// Listens only while a pointer is down: a passing mouse should cost nothing.
    follower: Option<EventListener>,
    /// Where the pointer is, in pixels from the board's corner.
    hand: (i32, i32),
    released_at: Option<f64>,
    wants_focus: bool,
    motion: Motion,
    /// A dragged piece has arrived already, so it must not slide.
    dropped_from: Option<Square>,
}

impl Component for Chessboard {
    type Message = BoardEvent;
    type Properties = Props;

    fn create(context: &Context<Chessboard>) -> Chessboard {
        Chessboard {
            element: NodeRef::default(),
            in_hand: NodeRef::default(),
            class: classes!("board", style(), square::style()),
            tab_stop: Square::rows(context.props().bottom)[6][4],
            press: None,
            stroke: None,
            follower: None,
            hand: (0, 0),
            released_at: None,
            wants_focus: false,
            motion: Motion::default(),
            dropped_from: None,
        }
    }

    fn update(&mut self, context: &Context<Chessboard>, input: BoardEvent) -> bool {
        let before = (self.tab_stop, self.dragged(), self.stroke);
        if let Some(gesture) = self.handle(input, context.props()) {
            context.props().on_gesture.emit(gesture);
        }
        let is_down = self.press.is_some() || self.stroke.is_some();
        if is_down != self.follower.is_some() {
            let on_move = context.link().callback(BoardEvent::Move);
            let follow = || {
                on_window("pointermove", move |event: &PointerEvent| on_move.emit(event.clone()))
            };
            self.follower = is_down.then(follow);
        }
        before != (self.tab_stop, self.dragged(), self.stroke)
    }

    fn changed(&mut self, context: &Context<Chessboard>, old: &Props) -> bool {
        let new = context.props();
        let dropped_from = self.dropped_from.take();
        if new.view.board != old.view.board {
            self.motion = Motion::between(&old.view.board, &new.view.board);
            self.motion.slides.retain(|slide| Some(slide.from) != dropped_from);
        } else if new.bottom != old.bottom {
            self.motion = Motion::default();
        }
        self.wants_focus =
            new.bottom != old.bottom && dom::within(&self.element, ":focus").is_some();
        // Escape, a flag fall or another tab can take the piece out of the player's hand.
        if old.view.selected.is_some() && new.view.selected.is_none() {
            self.press.take_if(|press| old.view.selected == Some(press.square));
        }
        true
    }

    fn view(&self, context: &Context<Chessboard>) -> Html {
        let (props, link) = (context.props(), context.link());
        let in_hand = self.dragged().and_then(|square| props.view.board.piece_at(square));
        let shapes: Vec<Shape> = props.shapes.iter().copied().chain(self.stroke).collect();
        let (element, bottom) = (self.element.clone(), props.bottom);
        html! {
            <div class={self.class.clone()} ref={&self.element}
                data-turned={flag(props.is_turned)} data-past={flag(props.is_past)}
                onpointerdown={link.callback(BoardEvent::Down)}
                onpointerup={link.callback(BoardEvent::Up)}
                onpointercancel={link.callback(BoardEvent::Lost)}
                onclick={link.callback(BoardEvent::Click)}
                onfocusin={link.callback(BoardEvent::Focus)}
                oncontextmenu={link.callback(BoardEvent::menu)}
                onkeydown={link.callback(move |event| BoardEvent::key(&event, &element, bottom))}
                // A mouse press would take the focus. A tap's click could land on whatever the
                // tap itself has just opened.
                onmousedown={|event: MouseEvent| event.prevent_default()}
                ontouchend={|event: TouchEvent| event.prevent_default()}>
                <Grid>
                    for row in Square::rows(bottom) {
                        <div role="row" key={row[0].rank().index()}>
                            for square in row {
                                <SquareButton key={square.index()} ..self.look(square, props) />
                            }
                        </div>
                    }
                </Grid>
                <Coordinates {bottom} is_turned={props.is_turned} />
                if !(props.marks.is_empty() && shapes.is_empty()) {
                    <Overlay marks={props.marks.clone()} {shapes} {bottom} />
                }
                if let Some(held) = in_hand {
                    <div class="in-hand" ref={&self.in_hand}>{ piece(held) }</div>
                }
            </div>
        }
    }

    fn rendered(&mut self, _: &Context<Chessboard>, _: bool) {
        self.place_piece_in_hand();
        // Turning the board moves the squares in the document, which drops the focus.
        if std::mem::take(&mut self.wants_focus) {
            input::focus(&self.element, self.tab_stop);
        }
    }
}

impl Chessboard {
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
            has_star: view.stars.contains(square),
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

fn style() -> StyleSource {
    css!(
        r#"
        touch-action: none;
        -webkit-user-select: none;
        user-select: none;
        -webkit-touch-callout: none;

        &[data-past] { outline: 0.25rem solid var(--gold); }
        &[data-turned] i { rotate: 180deg; }
        [role="row"] { display: flex; }
        .in-hand {
            position: absolute;
            top: -6.25%;
            left: -6.25%;
            z-index: 3;
            width: 12.5%;
            height: 12.5%;
            pointer-events: none;
            will-change: transform;
        }
        .in-hand i { height: 100%; transform: scale(1.15); }
        "#
    )
}
