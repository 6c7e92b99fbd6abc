//! The choice of a piece for a pawn that has reached the last rank.

use stylist::css;
use yew::prelude::*;

use super::widgets::{Button, Icon, Weight, flag, piece};
use crate::notation::Named;
use crate::play::Command;
use crate::rules::{Color, Role};
use crate::text::labels::table as label;
use crate::web::hooks::use_answer_focus;
use crate::web::platform::dom;
use crate::web::senders::sends;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub color: Color,
    pub is_turned: bool,
    pub on_command: Callback<Command>,
}

/// It covers the board alone, so the move field and the clocks stay in reach.
#[component]
pub fn PromotionPicker(Props { color, is_turned, on_command }: &Props) -> Html {
    let style = css!(
        r#"
        grid-area: board;
        z-index: 4;
        place-self: center;
        display: grid;
        place-items: center;
        width: var(--board);
        height: var(--board);
        background: #14110e66;

        [role="dialog"] {
            display: grid;
            grid-template-columns: repeat(4, auto);
            gap: var(--space-2);
            align-items: center;
            padding: var(--space-2) var(--space-3) var(--space-3);
            border-radius: 1rem;
            background: var(--card);
            box-shadow: var(--shadow);
        }
        [data-turned] { rotate: 180deg; }
        h2 { grid-area: 1 / 1 / 2 / 4; font-family: var(--serif); font-size: var(--text-3); }
        button { background: var(--light-square); }
        button:last-child { grid-area: 1 / 4; justify-self: end; }
        i { width: calc(var(--board) / 6); height: calc(var(--board) / 6); }
        "#
    );
    let node = use_node_ref();
    use_answer_focus(&node, true);
    let onclick = {
        let on_command = on_command.clone();
        move |event: MouseEvent| {
            if dom::target(&event, "[role=dialog]").is_none() {
                on_command.emit(Command::Cancel);
            }
        }
    };
    let onkeydown = {
        let on_command = on_command.clone();
        move |event: KeyboardEvent| {
            if let Some(role) = role_of_key(&event) {
                event.prevent_default();
                on_command.emit(Command::Promote(role));
            }
        }
    };
    html! {
        <div class={style} {onclick} {onkeydown}>
            <div ref={node} role="dialog" aria-label={label::PROMOTE_TO} data-turned={flag(*is_turned)}>
                <h2>{ label::PROMOTE_TO }</h2>
                for role in Role::PROMOTIONS {
                    <Button label={label::role(role)} picture={piece(role.of(*color))}
                        on_press={sends(on_command, Command::Promote(role))} />
                }
                <Button label={label::CANCEL} picture={Icon::CLOSE.draw()} weight={Weight::Quiet}
                    on_press={sends(on_command, Command::Cancel)} />
            </div>
        </div>
    }
}

fn role_of_key(event: &KeyboardEvent) -> Option<Role> {
    let letter: char =
        event.key().parse().ok().filter(|_| !event.ctrl_key() && !event.meta_key())?;
    Role::PROMOTIONS.into_iter().find(|role| role.symbol() == letter.to_ascii_uppercase())
}
