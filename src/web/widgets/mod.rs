//! The plain controls that the other components are built from.

mod book_diagram;
mod button;
mod choices;
mod diagram;
mod icon;
mod select;
mod text_area;
mod text_field;

pub use book_diagram::{BookDiagram, Diagram};
pub use button::{Button, Weight};
pub use choices::{Checkbox, choices};
pub use diagram::{diagram, starred_diagram};
pub use icon::Icon;
pub use select::{Select, SelectOption};
pub use text_area::TextArea;
pub use text_field::{TextField, field_style};

use yew::prelude::*;

use crate::notation::Named;
use crate::rules::Piece;

/// A picture of a piece, from `pieces.css`. Whatever holds it gives it its size and its name.
pub fn piece(piece: Piece) -> Html {
    html! { <i data-piece={piece.symbol().to_string()} /> }
}

/// The value of an attribute that is either there or not.
pub fn flag(is_set: bool) -> Option<&'static str> {
    is_set.then_some("")
}
