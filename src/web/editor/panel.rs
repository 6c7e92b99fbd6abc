//! The tools for setting up a position. They take the place of the move list.

use stylist::css;
use yew::prelude::*;

use crate::page::editor::EditorPurpose;
use crate::play::{Edit, Editor, Tool};
use crate::rules::{Color, Role, Wing};
use crate::text::say;
use crate::web::hooks::use_language;
use crate::web::platform::dom;
use crate::web::senders::sends;
use crate::web::widgets::{Button, Checkbox, Icon, Weight, choices, piece};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub editor: Editor,
    pub purpose: EditorPurpose,
    pub on_edit: Callback<Edit>,
    pub on_play: Callback<()>,
    pub on_compose: Callback<()>,
    pub on_cancel: Callback<()>,
}

#[component]
pub fn EditorPanel(
    Props { editor, purpose, on_edit, on_play, on_compose, on_cancel }: &Props,
) -> Html {
    let language = use_language();
    let style = css!(
        r#"
        --target: 2.25rem;
        grid-area: record / record / entry;
        display: grid;
        gap: var(--space-2);
        align-content: flex-start;
        margin-inline: var(--inset);
        padding: var(--space-1) var(--space-2) var(--space-2);
        border-radius: 0 0 var(--round) var(--round);
        background: var(--card);

        .palette { display: grid; grid-template-columns: repeat(7, 1fr); gap: 2px; }
        .palette button { min-width: 0; background: var(--light-square); color: #29241d; }
        .palette button[aria-pressed="true"] { background: var(--accent); color: var(--on-accent); }
        .palette i { width: 2rem; height: 2rem; }
        .buttons { display: flex; gap: 0.375rem; }
        .buttons button { flex: auto; padding: 0; }
        .turn { display: grid; grid-template-columns: 1fr auto; gap: var(--space-3); align-items: end; }
        .turn > label { min-height: var(--target); }
        & > button { --target: 1.625rem; grid-area: 4 / 1; place-self: start end; font-size: var(--text-1); }
        .rights { grid-area: 4 / 1; display: grid; grid-template-columns: 1fr 1fr; padding: 0; border: 0; }
        .rights legend { padding: var(--space-2) 0 0; color: var(--faint); font-size: var(--text-1); }
        .rights label { min-height: 1.75rem; }

        @media (orientation: landscape) and (min-width: 520px) {
            grid-area: record / record / bottom;
            overflow-y: auto;
        }
        "#
    );
    let node = use_node_ref();
    use_effect_with(node.clone(), |node| dom::focus_in_place(dom::within(node, "button")));

    let tool = |label: String, picture: Html, tool| {
        html! {
            <Button {label} {picture} is_pressed={editor.tool == tool}
                on_press={sends(on_edit, Edit::Choose(tool))} />
        }
    };
    let side = |side: Color| say!(language, "sheet-side", side = side);
    let pieces = |color: Color| {
        Role::ALL.map(|role| {
            let label = say!(language, "palette-place", color = color, piece = role);
            tool(label, piece(role.of(color)), Tool::Place(role.of(color)))
        })
    };
    let rights = Color::ALL.into_iter().flat_map(|color| Wing::ALL.map(|wing| (color, wing)));
    html! {
        <div class={style} ref={node}>
            <div class="palette">
                { tool(say!(language, "palette-move"), Icon::MOVE.draw(), Tool::Move) }
                { for pieces(Color::White) }
                { tool(say!(language, "palette-remove"), Icon::ERASE.draw(), Tool::Erase) }
                { for pieces(Color::Black) }
            </div>
            <div class="buttons">
                <Button label={say!(language, "set-up-reset")} on_press={sends(on_edit, Edit::Reset)} />
                <Button label={say!(language, "set-up-clear")} on_press={sends(on_edit, Edit::Clear)} />
                if *purpose == EditorPurpose::Set {
                    <Button label={say!(language, "set-up-to-set")} on_press={on_cancel} />
                    <Button label={say!(language, "compose-solution")} weight={Weight::Primary} on_press={on_compose} />
                } else {
                    <Button label={say!(language, "set-up-cancel")} on_press={on_cancel} />
                    <Button label={say!(language, "set-up-play")} weight={Weight::Primary} on_press={on_play} />
                }
            </div>
            <div class="turn">
                { choices(say!(language, "set-up-turn"), &Color::ALL, editor.turn(), side, on_edit.reform(Edit::Turn)) }
                <Checkbox label={say!(language, "form-mini-game")} is_checked={editor.is_mini_game()}
                    on_toggle={sends(on_edit, Edit::ToggleMiniGame)} />
            </div>
            <fieldset class="rights">
                <legend>{ say!(language, "set-up-castling") }</legend>
                for (color, wing) in rights {
                    <Checkbox label={say!(language, "set-up-castling-right", side = color, wing = wing)}
                        is_checked={editor.castling(color, wing)}
                        on_toggle={sends(on_edit, Edit::ToggleCastling(color, wing))} />
                }
            </fieldset>
            if *purpose == EditorPurpose::Game {
                <Button label={say!(language, "own-set-add")} icon={Icon::NEW} on_press={on_compose} />
            }
        </div>
    }
}
