//! The editor takes the place of the whole table, on a board of its own.

use stylist::css;
use yew::prelude::*;

use super::panel::EditorPanel;
use crate::page::draft::DraftAction;
use crate::page::editor::{EditorAction, EditorScreen};
use crate::page::settings::Scheme;
use crate::page::{Action, Announcement};
use crate::rules::Color;
use crate::text::{Language, say};
use crate::web::board::{Chessboard, MessagePanel};
use crate::web::hooks::use_language;
use crate::web::senders::{Senders, sends};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub screen: EditorScreen,
    pub bottom: Color,
    pub scheme: Scheme,
    pub send: Senders,
}

#[component]
pub fn PositionEditor(Props { screen, bottom, scheme, send }: &Props) -> Html {
    let (EditorScreen { editor, message, purpose }, on_action) =
        (screen, send.action.reform(Action::Editor));
    let board = html! {
        <Chessboard view={editor.board_view()} bottom={*bottom} marks={message.marks().to_vec()} on_gesture={&send.gesture} />
    };
    let tools = html! {
        <EditorPanel editor={*editor} purpose={*purpose} on_edit={on_action.reform(EditorAction::Edit)}
            on_play={sends(&on_action, EditorAction::Play)} on_cancel={sends(&on_action, EditorAction::Cancel)}
            on_compose={sends(&send.action, Action::Draft(DraftAction::Open))} />
    };
    workbench(&use_language(), *scheme, board, message, tools)
}

/// A board with tools in place of the players and their moves.
pub fn workbench(
    language: &Language,
    scheme: Scheme,
    board: Html,
    message: &Announcement,
    tools: Html,
) -> Html {
    // A message that outgrew its row would cover the tools, so it is set in smaller type.
    let style = css!(
        "#message { font-size: var(--text-1); line-height: 1.15; }

        @media (min-width: 600px) and (min-height: 600px) {
            #message { font-size: 1rem; }
        }"
    );
    html! {
        <div class="room">
            <main class={classes!("table", "editing", style)} data-scheme={scheme.code()}>
                <h1 class="unseen">{ say!(language, "sheet-editor") }</h1>
                { board }
                <MessagePanel message={message.clone()} />
                { tools }
            </main>
        </div>
    }
}
