//! Sets of exercises: what can be done with any set, and how a teacher makes and keeps them.

mod any_set;
mod editor;
pub mod figure;
mod list;
mod new_set;
mod news;
mod overview;
mod saved_field;
mod worksheet;

use stylist::css;
use yew::prelude::*;

pub use any_set::AnySet;
pub use editor::SetEditor;
pub use list::SetList;
pub use new_set::NewSet;

use super::widgets::{Button, Icon, Weight, starred_diagram};
use crate::learn::Exercise;

fn thumbnail(exercise: &Exercise) -> Html {
    starred_diagram(exercise.start.board(), exercise.stars())
}

/// The first thing in a sheet that lies behind another.
pub fn way_back(label: String, on_press: Callback<()>) -> Html {
    let style = css!(
        "margin: calc(-1 * var(--space-2)) calc(-1 * var(--space-4));
        @media print { display: none; }"
    );
    html! {
        <div class={style}><Button {label} icon={Icon::PREVIOUS} weight={Weight::Quiet} {on_press} /></div>
    }
}
