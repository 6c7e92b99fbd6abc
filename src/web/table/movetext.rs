//! A stretch of moves with their notes, as a book prints them.

use yew::prelude::*;

use crate::game::{Fork, Plain, Ply, TreePath, outro};
use crate::notation::san;
use crate::rules::{Color, Position};
use crate::text::Language;

pub struct Movetext<'a> {
    pub language: &'a Language,
    /// The place on show.
    pub current: Option<&'a TreePath>,
    /// Leaves out what comes after the place on show, and the move that a guess stands in for.
    pub hides_future: bool,
    pub on_view: &'a Callback<TreePath>,
}

impl Movetext<'_> {
    /// `plies` come after `start`, where the position is `before`.
    pub fn line(&self, start: &TreePath, before: &Position, plies: &[Ply]) -> Vec<Html> {
        let (mut parts, mut before, mut follows_a_move) = (Vec::new(), before, false);
        // Where the way to the place on show ends in this line, or leaves it.
        let way = self.current.filter(|to| self.hides_future && to.forks.starts_with(&start.forks));
        let exit = way.and_then(|to| to.forks.get(start.forks.len()));
        let end = way.filter(|_| exit.is_none()).map(|to| to.plies);
        for (index, ply) in (start.plies..end.unwrap_or(usize::MAX)).zip(plies) {
            if let Some(&fork) = exit.filter(|fork| fork.ply == index) {
                let guess = ply.variations().get(fork.variation);
                parts.extend(guess.map(|moves| self.variation(start, fork, before, moves)));
                break;
            }
            parts.extend(ply.note.as_ref().and_then(|note| comment(&note.intro)));
            if let Some(number) = san::number_in_list(before, follows_a_move) {
                parts.push(html! { <span class="number">{ number }</span> });
            }
            parts.push(self.button(start.at(index + 1), before, ply));
            let length = parts.len();
            parts.extend(ply.note.as_ref().and_then(|note| comment(&note.comment)));
            if end == Some(index + 1) {
                break;
            }
            for (variation, moves) in ply.variations().iter().enumerate() {
                parts.push(self.variation(start, Fork { ply: index, variation }, before, moves));
                parts.extend(outro(moves).and_then(comment));
            }
            (before, follows_a_move) = (&ply.after, parts.len() == length);
        }
        parts
    }

    fn variation(&self, outside: &TreePath, fork: Fork, before: &Position, moves: &[Ply]) -> Html {
        let inside = outside.entering(fork).at(0);
        let holds_current =
            self.current.is_some_and(|current| current.forks.starts_with(&inside.forks));
        html! {
            <span class={if holds_current { "variation open" } else { "variation" }}>{ for self.line(&inside, before, moves) }</span>
        }
    }

    /// The step keys reach every move, so these buttons need not each be a tab stop.
    fn button(&self, path: TreePath, before: &Position, ply: &Ply) -> Html {
        let mut words = self.language.san(before, ply.played);
        for glyph in ply.note.iter().flat_map(|note| &note.glyphs) {
            let gap = if glyph.is_verdict() { "" } else { " " };
            words += &format!("{gap}{glyph}");
        }
        let has_comment = ply.note.as_ref().is_some_and(|note| !note.comment.is_silent());
        let class = classes!(
            (before.turn() == Color::Black).then_some("second"),
            has_comment.then_some("commented")
        );
        let is_current = self.current == Some(&path);
        html! {
            <button {class} tabindex="-1"
                aria-current={is_current.then_some("true")}
                onclick={self.on_view.reform(move |_| path.clone())}>{ words }</button>
        }
    }
}

pub fn comment(comment: &Plain) -> Option<Html> {
    let (prose, unplayed) = (comment.prose(), comment.unplayed().join(" "));
    (!prose.is_empty() || !unplayed.is_empty()).then(|| {
        html! {
            <span class="comment">
                { prose }
                if !unplayed.is_empty() {
                    { " " }<s translate="no">{ unplayed }</s>
                }
            </span>
        }
    })
}
