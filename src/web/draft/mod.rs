//! The screen on which a teacher plays an exercise's solution.

mod panel;

use yew::prelude::*;

use panel::SolutionPanel;

use super::board::{Chessboard, PromotionPicker};
use super::editor::workbench;
use super::hooks::use_language;
use super::senders::Senders;
use crate::page::Action;
use crate::page::draft::DraftScreen;
use crate::page::settings::Scheme;
use crate::play::SolutionDraft;
use crate::rules::Color;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub screen: DraftScreen,
    pub bottom: Color,
    pub scheme: Scheme,
    pub send: Senders,
}

#[component]
pub fn SolutionScreen(Props { screen, bottom, scheme, send }: &Props) -> Html {
    let DraftScreen { draft, message, .. } = screen;
    let board = html! {
        <Chessboard view={draft.board_view()} bottom={*bottom} marks={message.marks().to_vec()} on_gesture={&send.gesture} />
    };
    let tools = html! {
        <>
            if let Some(color) = draft.promoting() {
                <PromotionPicker {color} is_turned=false on_command={&send.command} />
            }
            <SolutionPanel caption={screen.caption.clone()}  draft={SolutionDraft::clone(draft)} refusal={message.of_refused_line()}
                on_line={&send.line} on_action={send.action.reform(Action::Draft)} />
        </>
    };
    workbench(&use_language(), *scheme, board, message, tools)
}
