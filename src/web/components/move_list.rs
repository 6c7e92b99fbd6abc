//! The moves so far, in SAN.
//!
//! They are drawn in blocks, and only a block that has changed is drawn again. A very long game
//! shows just the blocks around the move on the board.

use web_sys::HtmlElement;
use yew::prelude::*;

use super::markup::{element, words};
use super::widgets::{button, sends};
use crate::game::{Details, Note, Ply};
use crate::notation::san;
use crate::play::{Command, Table};
use crate::record::pgn::VERDICTS;
use crate::rules::{Move, Position};
use crate::web::action::Dispatch;
use crate::web::platform::dom;

const BLOCK_PLIES: usize = 16;
/// How many blocks are shown on each side of the current one.
const REACH: usize = 25;

pub fn move_list(table: &Table, dispatch: &Dispatch) -> Html {
    let (history, shown) = (table.game().history(), table.shown_plies());
    let total = history.plies().len();
    // If Black moves first, the first block is one short, so that no row is split.
    let shift = history.start().turn().pick(0, 1);
    let start_of = |block: usize| (block * BLOCK_PLIES).saturating_sub(shift).min(total);
    let current = (shown + shift).saturating_sub(1) / BLOCK_PLIES;
    let range = current.saturating_sub(REACH)
        ..(current + REACH + 1).min((total + shift).div_ceil(BLOCK_PLIES));
    let (first, end) = (start_of(range.start), start_of(range.end));

    let block = |index: usize| {
        let (first, end) = (start_of(index), start_of(index + 1));
        let entry = |ply: &Ply| (ply.played, ply.note.clone());
        let plies: Vec<_> = history.plies()[first..end].iter().map(entry).collect();
        let current = (index == current).then_some(shown);
        html! { <Block key={index} {first} before={*history.position(first)} {plies} {current} dispatch={dispatch.clone()} /> }
    };
    let jump = |label, plies| button("", label, sends(dispatch, Command::View(plies).into()));
    html! {
        <section class="moves" aria-label="Game record" tabindex="0">
            { details(&table.game().details) }
            { (first > 0).then(|| jump("Earlier moves", first)) }
            <div>{ for range.map(block) }</div>
            { (end < total).then(|| jump("Later moves", end + 1)) }
        </section>
    }
}

/// The tags and opening comment of an imported game.
fn details(details: &Details) -> Html {
    let mut rows = Vec::new();
    for (name, value) in details.tags.iter().take(100) {
        rows.extend([words("dt", "", name), words("dd", "", value)]);
    }
    let tags = if rows.is_empty() {
        Html::default()
    } else {
        element("details", "", vec![words("summary", "", "Game details"), element("dl", "", rows)])
    };
    element("div", "", vec![tags, comment(&details.preface)])
}

#[derive(PartialEq, Properties)]
struct BlockProps {
    /// How many plies come before this block, and the position after them.
    first: usize,
    before: Position,
    plies: Vec<(Move, Option<Box<Note>>)>,
    current: Option<usize>,
    dispatch: Dispatch,
}

struct Block;

impl Component for Block {
    type Message = ();
    type Properties = BlockProps;

    fn create(_: &Context<Block>) -> Block {
        Block
    }

    fn view(&self, context: &Context<Block>) -> Html {
        let props = context.props();
        let (mut position, mut cells, mut needs_number) = (props.before, Vec::new(), true);
        for (plies, (played, note)) in (props.first + 1..).zip(&props.plies) {
            if let Some(number) = san::number_in_list(&position, !needs_number) {
                cells.push(words("span", "number", &number));
            }
            let mut label = san::write(&position, *played);
            let verdict = |&glyph: &u8| VERDICTS.get(usize::from(glyph).wrapping_sub(1));
            label.extend(
                note.as_ref().and_then(|note| note.glyphs.iter().find_map(verdict)).copied(),
            );
            // The step keys reach every move, so these buttons need not each be a tab stop.
            cells.push(html! {
                <button type="button" ~className={position.turn().pick("white", "black")} tabindex="-1"
                    aria-current={(props.current == Some(plies)).then_some("true")}
                    onclick={sends(&props.dispatch, Command::View(plies).into())}>{ label }</button>
            });
            let remark =
                note.as_ref().map(|note| without_commands(&note.comment)).unwrap_or_default();
            needs_number = !remark.is_empty();
            cells.extend(needs_number.then(|| comment(&remark)));
            position = position.after(*played);
        }
        element("div", "block", cells)
    }

    fn rendered(&mut self, context: &Context<Block>, _: bool) {
        if context.props().current.is_some() {
            scroll_to_current();
        }
    }
}

/// Scrolls the list alone. `scrollIntoView` would move the page too, and the board with it.
fn scroll_to_current() -> Option<()> {
    let list = dom::find(".moves")?;
    let middle = |element: &HtmlElement| {
        let frame = element.get_bounding_client_rect();
        (frame.top() + frame.bottom()) as i32 / 2
    };
    let current = dom::find(".moves [aria-current]");
    list.set_scroll_top(
        current.map_or(0, |current| list.scroll_top() + middle(&current) - middle(&list)),
    );
    Some(())
}

fn comment(text: &str) -> Html {
    if text.is_empty() { Html::default() } else { words("p", "comment", text) }
}

/// Leaves out what is meant for programs, such as `[%clk 0:04:59]`.
fn without_commands(comment: &str) -> String {
    let mut pieces = comment.split('[');
    let mut text = pieces.next().unwrap_or("").to_owned();
    for piece in pieces {
        match piece.split_once(']').filter(|_| piece.starts_with('%')) {
            Some((_, after)) => text.push_str(after),
            None => text.extend(["[", piece]),
        }
    }
    text.trim().to_owned()
}
