//! The moves so far, in SAN.
//!
//! They are drawn in blocks, and only a block that has changed is drawn again. A very long game
//! shows just the blocks around the move on the board.

use std::sync::Arc;

use stylist::{StyleSource, css};
use web_sys::HtmlElement;
use yew::prelude::*;

use super::movetext::{Movetext, comment};
use crate::game::{Details, Game, Ply, TreePath};
use crate::play::Command;
use crate::rules::Position;
use crate::text::{Language, say};
use crate::web::hooks::{on_window, use_language};
use crate::web::platform::dom;

const BLOCK_PLIES: usize = 8;
/// How many blocks are shown on each side of the current one.
const REACH: usize = 50;
const MAX_TAGS: usize = 100;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub game: Arc<Game>,
    pub path: TreePath,
    pub hides_future: bool,
    pub is_studying: bool,
    pub has_more_room: bool,
    pub on_command: Callback<Command>,
}

#[component]
pub fn MoveList(
    Props { game, path, hides_future, is_studying, has_more_room, on_command }: &Props,
) -> Html {
    let language = use_language();
    let history = game.history();
    let shown = path.main_line_plies();
    let on_view =
        use_callback(on_command.clone(), |path, on_command| on_command.emit(Command::View(path)));
    let total = history.plies().len();
    // If Black moves first, the first block is one short, so that no row is split.
    let shift = history.start().turn().pick(0, 1);
    let start_of = |block: usize| (block * BLOCK_PLIES).saturating_sub(shift).min(total);
    let current = (shown + shift).saturating_sub(1) / BLOCK_PLIES;
    let ahead = if *hides_future { 0 } else { REACH };
    let blocks = current.saturating_sub(REACH)
        ..(current + ahead + 1).min((total + shift).div_ceil(BLOCK_PLIES));
    let (first, end) = (start_of(blocks.start), start_of(blocks.end));

    let list = use_node_ref();
    let glyphs: Vec<_> = game.review_glyphs().collect();
    // A result, a message or a review takes room from the list, and glyphs and piece letters take room in it.
    let room = (game.outcome(), *has_more_room, *is_studying, glyphs.len(), language.clone());
    use_effect_with((game.details.id, path.clone(), room), {
        let list = list.clone();
        move |_| {
            scroll_to_current(&list);
            let listener = on_window("resize", move |_: &Event| _ = scroll_to_current(&list));
            move || drop(listener)
        }
    });
    let block = |index: usize| {
        let (first, end) = (start_of(index), start_of(index + 1));
        let mut plies = history.plies()[first..end].to_vec();
        for &(index, glyph) in glyphs.iter().filter(|(index, _)| (first..end).contains(index)) {
            plies[index - first].annotate(|note| note.add_verdict(glyph));
        }
        let current = (index == current).then(|| path.clone());
        html! { <Block key={index} {first} before={*history.position(first)} {plies} hides_future={*hides_future} {current} on_view={&on_view} /> }
    };
    let jump = |words: String, plies| {
        html! { <button class="aside" onclick={on_view.reform(move |_| TreePath::main(plies))}>{ words }</button> }
    };
    html! {
        <section class={classes!("moves", style())} ref={list} aria-label={say!(language, "scoresheet-name")} tabindex="0">
            { heading(&language, &game.details) }
            if game.is_result_only() {
                <p class="aside">{ say!(language, "scoresheet-result-only") }</p>
            } else if total == 0 {
                <p class="aside">{ say!(language, "scoresheet-empty") }</p>
            }
            { (first > 0).then(|| jump(say!(language, "scoresheet-earlier"), first)) }
            { for blocks.map(block) }
            { (end < total && !hides_future).then(|| jump(say!(language, "scoresheet-later"), end + 1)) }
        </section>
    }
}

/// The tags and opening comment of an imported game.
fn heading(language: &Language, details: &Details) -> Html {
    html! {
        <>
            if !details.tags.is_empty() {
                <details>
                    <summary>{ say!(language, "scoresheet-details") }</summary>
                    for (name, value) in details.tags.iter().take(MAX_TAGS) {
                        <p translate="no"><b>{ &**name }</b>{ " " }{ &**value }</p>
                    }
                </details>
            }
            { comment(&details.preface) }
        </>
    }
}

#[derive(PartialEq, Properties)]
struct BlockProps {
    /// How many plies come before this block, and the position after them.
    first: usize,
    before: Position,
    plies: Vec<Ply>,
    /// The place on show, if it is in this block or in one of its variations.
    current: Option<TreePath>,
    hides_future: bool,
    on_view: Callback<TreePath>,
}

#[component]
fn Block(BlockProps { first, before, plies, current, hides_future, on_view }: &BlockProps) -> Html {
    let language = use_language();
    let movetext = Movetext {
        language: &language,
        current: current.as_ref(),
        hides_future: *hides_future,
        on_view,
    };
    html! {
        <div class="block">
            { for movetext.line(&TreePath::main(*first), before, plies) }
        </div>
    }
}

/// Scrolls the list alone. `scrollIntoView` would move the page too, and the board with it.
fn scroll_to_current(node: &NodeRef) -> Option<()> {
    let list: HtmlElement = node.cast()?;
    let (left, top) = dom::within(node, "[aria-current]").map_or((0, 0), |current| {
        let left = current.offset_left() + (current.offset_width() - list.client_width()) / 2;
        (left, current.offset_top() + (current.offset_height() - list.client_height()) / 2)
    });
    list.scroll_to_with_x_and_y(left.into(), top.into());
    Some(())
}

fn style() -> StyleSource {
    css!(
        r#"
        grid-area: moves;
        position: relative;
        contain: strict;
        overflow: auto;
        padding: var(--space-1) var(--space-2);
        font-size: 1rem;
        outline-offset: -3px;
        scrollbar-width: thin;

        .block { display: grid; grid-template-columns: 3em 1fr 1fr; align-items: center; }
        .number { grid-column: 1; padding-left: var(--space-2); color: var(--faint); font-size: var(--text-1); }
        button { padding: 0.25rem var(--space-2); border-radius: 0.375rem; text-align: left; cursor: pointer; }
        .second { grid-column: 3; }
        .commented::after {
            content: "";
            display: inline-block;
            width: 0.375rem;
            height: 0.375rem;
            margin-left: 0.2rem;
            border-radius: 50%;
            background: var(--accent);
            vertical-align: 0.5em;
            forced-color-adjust: none;
        }
        [aria-current] {
            background: var(--accent-wash);
            color: var(--accent);
            font-weight: 700;
            outline: 1px solid transparent;
        }
        .comment, .variation, .aside, details {
            grid-column: 1 / -1;
            padding: var(--space-1) var(--space-2);
            color: var(--faint);
            font-size: var(--text-2);
            overflow-wrap: anywhere;
        }

        .block > .variation { margin: 2px 0 2px var(--space-2); border-left: 2px solid var(--sunken); }
        .variation button { padding: 0.1rem 0.2rem; color: var(--ink); }
        .variation span { padding: 0 0.1rem; font-size: inherit; }
        .variation .variation::before { content: "("; }
        .variation .variation::after { content: ")"; }

        @media (orientation: portrait) and (min-aspect-ratio: 1 / 2), (max-height: 379px) {
            display: flex;
            align-items: center;
            padding: 0;
            white-space: nowrap;
            scrollbar-width: none;
            -webkit-mask: linear-gradient(to right, #0000, #000 1.5rem);
            & > :first-child { margin-left: var(--space-4); }
            .block { display: flex; }
            .number { padding-left: var(--space-1); }
            button { padding-inline: 0.3rem; }
            .comment, details, .variation:not(.open) > button ~ * { display: none; }
            .block > .variation { margin: 0; padding: 0; border: 0; }
            .variation::before { content: "("; }
            .variation::after { content: ")"; }
            .terse & { flex-wrap: wrap; align-content: flex-start; -webkit-mask: none; }
            .terse & .block { display: contents; }
        }
        "#
    )
}
