//! The screen on which a teacher plays an exercise's solution.

mod panel;

use yew::prelude::*;

use panel::SolutionPanel;

use super::board::{Chessboard, PromotionPicker};
use super::editor::workbench;
use super::hooks::use_language;
use super::senders::Senders;
use crate::page::draft::DraftScreen;
use crate::page::sets::Teaching;
use crate::page::settings::Scheme;
use crate::rules::Color;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub screen: DraftScreen,
    pub teaching: Teaching,
    pub bottom: Color,
    pub scheme: Scheme,
    pub send: Senders,
}

#[component]
pub fn SolutionScreen(Props { screen, teaching, bottom, scheme, send }: &Props) -> Html {
    let DraftScreen { draft, message, .. } = screen;
    let board = html! {
        <Chessboard view={draft.board_view()} bottom={*bottom} marks={message.marks().to_vec()} on_gesture={&send.gesture} />
    };
    let tools = html! {
        <>
            if let Some(color) = draft.promoting() {
                <PromotionPicker {color} is_turned=false on_command={&send.command} />
            }
            <SolutionPanel screen={screen.clone()} teaching={teaching.clone()} on_line={&send.line} on_action={&send.action} />
        </>
    };
    workbench(&use_language(), *scheme, board, message, tools)
}
