//! One square of the board. Its props are small and `Copy`, so only squares that change redraw.

use yew::prelude::*;

use crate::rules::{Piece, Square};
use crate::text;
use crate::web::components::widgets;

#[derive(Clone, Copy, PartialEq, Properties)]
pub struct Look {
    pub square: Square,
    pub piece: Option<Piece>,
    pub is_selected: bool,
    pub is_legal: bool,
    pub is_last_move: bool,
    pub is_check: bool,
    pub is_dragged: bool,
    pub is_tab_stop: bool,
    /// Where the piece has come from: so many squares to the right and down, on the screen.
    pub slide: Option<(i8, i8)>,
    /// A piece that has just left the board from here.
    pub fading: Option<Piece>,
}

pub struct SquareButton;

impl Component for SquareButton {
    type Message = ();
    type Properties = Look;

    fn create(_: &Context<SquareButton>) -> SquareButton {
        SquareButton
    }

    fn view(&self, context: &Context<SquareButton>) -> Html {
        draw(context.props())
    }
}

fn draw(look: &Look) -> Html {
    let mut label = text::square_label(look.square, look.piece);
    let mut class = String::from("square");
    for (applies, name, remark) in [
        (look.is_selected, " selected", ", selected"),
        (look.is_legal, "", ", legal move"),
        (look.is_check, " check", ", in check"),
        (look.is_last_move, " last-move", ""),
        (look.is_dragged, " ghost", ""),
        (look.piece.is_some(), " occupied", ""),
    ] {
        if applies {
            class.push_str(name);
            label.push_str(remark);
        }
    }
    let piece = look.piece.map(|piece| match look.slide {
        Some((right, down)) => {
            widgets::styled_piece(piece, "sliding", &format!("--x:{right};--y:{down}"))
        }
        None => widgets::piece(piece),
    });
    html! {
        <div role="gridcell">
            <button ~className={class} data-square={look.square.to_string()} data-legal={look.is_legal.then_some("")}
                aria-label={label} tabindex={if look.is_tab_stop { "0" } else { "-1" }}>
                { look.fading.map(|piece| widgets::styled_piece(piece, "fading", "")) }
                { piece }
            </button>
        </div>
    }
}
