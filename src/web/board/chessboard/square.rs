//! One square of the board. Its props are small and `Copy`, so only squares that change redraw.

use fluent_bundle::FluentValue;
use stylist::{StyleSource, css};
use yew::html::ChildrenProps;
use yew::prelude::*;

use crate::notation::Named;
use crate::rules::{Piece, Square};
use crate::text::{Argument, Language, say};
use crate::web::hooks::use_language;
use crate::web::widgets::{Icon, flag};

#[derive(Clone, Copy, PartialEq, Properties)]
pub struct Look {
    pub square: Square,
    pub piece: Option<Piece>,
    pub is_selected: bool,
    pub is_legal: bool,
    pub is_last_move: bool,
    pub is_check: bool,
    pub has_star: bool,
    pub is_dragged: bool,
    pub is_tab_stop: bool,
    /// Where the piece has come from: so many squares to the right and down, on the screen.
    pub slide: Option<(i8, i8)>,
    /// A piece that has just left the board from here.
    pub fading: Option<Piece>,
}

/// What a screen reader adds to the name of a square.
enum SquareState {
    Plain,
    Selected,
    Legal,
    Check,
    SelectedInCheck,
}

impl Argument for SquareState {
    fn to_fluent(&self) -> FluentValue<'_> {
        FluentValue::from(match self {
            SquareState::Plain => "plain",
            SquareState::Selected => "selected",
            SquareState::Legal => "legal",
            SquareState::Check => "check",
            SquareState::SelectedInCheck => "selected-in-check",
        })
    }
}

impl Look {
    /// "e4, white pawn, selected" or "e4, empty"
    fn name(&self, language: &Language) -> String {
        let state = match self {
            Look { is_selected: true, is_check: true, .. } => SquareState::SelectedInCheck,
            Look { is_selected: true, .. } => SquareState::Selected,
            Look { is_check: true, .. } => SquareState::Check,
            Look { is_legal: true, .. } => SquareState::Legal,
            _ => SquareState::Plain,
        };
        let name = match self.piece {
            None => say!(language, "board-empty-square", square = self.square, state = state),
            Some(Piece { color, role }) => say!(
                language,
                "board-occupied-square",
                square = self.square,
                color = color,
                piece = role,
                state = state
            ),
        };
        if self.has_star { say!(language, "board-star", name = name) } else { name }
    }
}

/// Holds the rows of squares, and names them for a screen reader.
#[component]
pub fn Grid(ChildrenProps { children }: &ChildrenProps) -> Html {
    let language = use_language();
    html! { <div role="grid" aria-label={say!(language, "board-name")}>{ children.clone() }</div> }
}

#[component]
pub fn SquareButton(look: &Look) -> Html {
    let language = use_language();
    let class = classes!(
        look.is_selected.then_some("selected"),
        look.is_check.then_some("check"),
        look.is_last_move.then_some("last-move"),
        look.is_dragged.then_some("ghost"),
        look.piece.map(|_| "occupied"),
    );
    let slide = look.slide.map(|(right, down)| format!("--from:{right}00% {down}00%"));
    html! {
        <div role="gridcell">
            <button {class} data-square={look.square.to_string()} data-legal={flag(look.is_legal)}
                aria-label={look.name(&language)}
                tabindex={if look.is_tab_stop { "0" } else { "-1" }}>
                if look.has_star {
                    { Icon::STAR.draw() }
                }
                if let Some(piece) = look.fading {
                    <i class="fading" data-piece={piece.symbol().to_string()} />
                }
                if let Some(piece) = look.piece {
                    // The key makes a new element for another piece, so that it slides afresh.
                    <i key={piece.symbol()} class={look.slide.map(|_| "sliding")} style={slide}
                        data-piece={piece.symbol().to_string()} />
                }
            </button>
        </div>
    }
}

/// The board wears this once, for all its squares. They are not positioned: 64 layers would slow
/// every paint and every hit test.
pub fn style() -> StyleSource {
    css!(
        r#"
        button {
            display: grid;
            width: calc(var(--board) / 8);
            height: calc(var(--board) / 8);
            border-radius: 0;
            touch-action: none;
        }
        button i { grid-area: 1 / 1; width: calc(var(--board) / 8); height: calc(var(--board) / 8); }
        button svg {
            grid-area: 1 / 1;
            place-self: center;
            width: 72%;
            height: 72%;
            fill: #ffd23c;
            stroke: #6b4a00;
            stroke-width: 1.2;
        }
        [data-legal] svg { stroke: var(--guide); stroke-width: 2.4; }
        button:focus-visible {
            outline: 3px solid #111;
            outline-offset: -3px;
            box-shadow: inset 0 0 0 5px #fff;
        }
        .occupied, [data-legal] { cursor: pointer; }
        .last-move { background-color: var(--last-move); box-shadow: inset 0 0 0 1px #5c5210b0; }
        .selected { background-color: var(--picked); box-shadow: inset 0 0 0 3px var(--guide); }
        [data-legal] { background-image: radial-gradient(closest-side, var(--guide) 27%, #0000 30%); }
        .occupied[data-legal] {
            background-image: radial-gradient(closest-side, #0000 108%, var(--guide) 111%);
        }
        .check {
            background-image:
                radial-gradient(closest-side, #f23a2a 30%, #e0302080 88%, #8f130c 90% 98%, #0000);
        }
        .ghost i { opacity: 0.3; }
        .fading { opacity: 0; }

        @media (prefers-reduced-motion: no-preference) {
            .sliding { z-index: 1; animation: slide 180ms ease-out; }
            .fading { animation: fade 180ms ease-in; }
        }
        @keyframes slide { from { translate: var(--from); } }
        @keyframes fade { from { opacity: 1; } }
        "#
    )
}
