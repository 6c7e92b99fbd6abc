//! The opening's name, the moves so far, and the four arrows that look through them.

use std::sync::Arc;

use stylist::css;
use yew::prelude::*;

use super::move_list::MoveList;
use crate::game::{Game, TreePath};
use crate::play::{Command, Navigation};
use crate::rules::Variant;
use crate::text::say;
use crate::web::hooks::use_language;
use crate::web::senders::sends;
use crate::web::widgets::{Button, Icon, Weight};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub game: Arc<Game>,
    pub path: TreePath,
    pub hides_future: bool,
    pub is_studying: bool,
    pub has_more_room: bool,
    pub has_earlier: bool,
    pub has_later: bool,
    pub opening: Option<String>,
    pub on_command: Callback<Command>,
}

#[component]
pub fn Scoresheet(props: &Props) -> Html {
    let language = use_language();
    // Where height is short, the moves are one line between the arrows.
    let style = css!(
        r#"
        --target: 2.25rem;
        grid-area: record;
        display: grid;
        grid-template: "array array" auto "moves moves" minmax(0, 1fr) "earlier later" auto / 1fr 1fr;
        min-height: 0;
        margin-inline: var(--inset);
        background: var(--card);
        & > p { grid-area: array; padding: var(--space-1) var(--space-4) 0; color: var(--faint); font-size: var(--text-1); }
        & > .opening { height: 1.5rem; overflow: hidden; white-space: nowrap; text-overflow: ellipsis; }

        @media (orientation: portrait) and (min-aspect-ratio: 1 / 2), (max-height: 379px) {
            --target: 2.125rem;
            grid-template: "array earlier moves later" 100% / auto auto minmax(0, 1fr) auto;
            & > p { align-self: center; width: min-content; min-width: 5.2em; padding: 0 0 0 var(--space-2); font-size: 0.6875rem; line-height: 1.1; }
            &.named { grid-template: "earlier array later" minmax(0.75rem, 1fr) "earlier moves later" minmax(0, 2fr) / auto minmax(0, 1fr) auto; }
            &.named .moves button { padding-block: 0; line-height: 1.5rem; }
            & > .opening { align-self: end; width: auto; height: 0.75rem; padding: 0; text-align: center; }
            .terse &.named { grid-template-rows: 1.125rem minmax(0, 1fr); }
            .terse & > :is(.earlier, .later) { align-self: end; }
        }
        "#
    );
    let Props { game, path, hides_future, on_command, .. } = props;
    let number = use_memo(game.details.id, |_| game.start_number());
    // The name keeps its room while there is none, so that the moves do not shift when it comes.
    let may_be_named = game.position().variant() == Variant::Standard;
    html! {
        <div class={classes!("record", may_be_named.then_some("named"), style)}>
            if let Some(number) = *number {
                <p>{ say!(language, "scoresheet-chess960", number = number.get()) }</p>
            } else if may_be_named {
                <p class="opening" title={props.opening.clone()}>{ props.opening.clone() }</p>
            }
            <MoveList game={game.clone()} path={path.clone()} {hides_future} is_studying={props.is_studying}
                has_more_room={props.has_more_room} {on_command} />
            <Arrows way={Way::Earlier} is_open={props.has_earlier} {on_command} />
            <Arrows way={Way::Later} is_open={props.has_later} {on_command} />
        </div>
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Way {
    Earlier,
    Later,
}

#[derive(PartialEq, Properties)]
struct ArrowsProps {
    way: Way,
    is_open: bool,
    on_command: Callback<Command>,
}

#[component]
fn Arrows(ArrowsProps { way, is_open, on_command }: &ArrowsProps) -> Html {
    let language = use_language();
    let style = css!(
        "display: grid;
        grid-template-columns: 1fr 1fr;
        &.earlier { grid-area: earlier; }
        &.later { grid-area: later; }"
    );
    let (area, arrows) = match way {
        Way::Earlier => (
            "earlier",
            [
                (say!(language, "scoresheet-first"), Icon::FIRST, Navigation::First),
                (say!(language, "scoresheet-previous"), Icon::PREVIOUS, Navigation::Previous),
            ],
        ),
        Way::Later => (
            "later",
            [
                (say!(language, "scoresheet-next"), Icon::NEXT, Navigation::Next),
                (say!(language, "scoresheet-last"), Icon::LAST, Navigation::Last),
            ],
        ),
    };
    html! {
        <div class={classes!(style, area)}>
            for (label, icon, step) in arrows {
                <Button {label} picture={icon.draw()} weight={Weight::Quiet} is_idle={!is_open}
                    on_press={sends(on_command, Command::Navigate(step))} />
            }
        </div>
    }
}
