//! A lesson or a problem. It takes the place of the whole table, with the same board and voice.

use stylist::css;
use yew::prelude::*;

use super::practice_panel::PracticePanel;
use crate::page::{Action, Announcement, LearnAction, PracticeView, Scheme, Sheet, Subject};
use crate::play::Event;
use crate::text::say;
use crate::web::components::widgets::{Button, Icon, Weight};
use crate::web::components::{
    Chessboard, MessagePanel, MoveEntry, PromotionPicker, StorageWarning,
};
use crate::web::hooks::use_language;
use crate::web::senders::{Senders, sends};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub view: PracticeView,
    pub message: Announcement,
    pub scheme: Scheme,
    pub is_unsaved: bool,
    pub send: Senders,
    pub message_ref: NodeRef,
}

#[component]
pub fn PracticeTable(
    Props { view, message, scheme, is_unsaved, send, message_ref }: &Props,
) -> Html {
    let language = use_language();
    let style = css!(
        "& > header { grid-area: top; display: flex; align-items: center; min-width: 0; margin-inline: var(--inset); }
        & > header h1 { flex: 1; font-family: var(--serif); font-size: var(--text-3); line-height: 1.05; }
        & > header h1.caption { overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
        .entry {
            grid-area: entry;
            display: grid;
            grid-template-columns: minmax(0, 1fr) auto;
            gap: 0.375rem;
            align-items: center;
            margin-inline: var(--inset);
        }"
    );
    let (title, more) = match &view.subject {
        Subject::Lesson(stage, _) => (
            language.stage(stage),
            html! {
                <Button label={say!(language, "learn-map")} icon={Icon::MAP} on_press={sends(&send.sheet, Sheet::Learn)} />
            },
        ),
        Subject::Set(set) => {
            let title = Some(set.title.clone()).filter(|title| !title.is_empty());
            (
                title.unwrap_or_else(|| say!(language, "practice-untitled")),
                html! {
                    <Button label={say!(language, "practice-share")} icon={Icon::SHARE}
                        on_press={sends(&send.sheet, Sheet::Set(set.clone()))} />
                },
            )
        }
    };
    let is_caption = matches!(view.subject, Subject::Set(_));
    let refusal = Some(message.clone()).filter(|message| message.refused_line.is_some());
    html! {
        <div class="room">
            <main class={classes!("table", "practising", style)} data-scheme={scheme.code()}>
                <header>
                    <h1 class={is_caption.then_some("caption")}>{ title }</h1>
                    <Button label={say!(language, "practice-leave")} picture={Icon::CLOSE.draw()} weight={Weight::Quiet}
                        on_press={sends(&send.action, Action::Learn(LearnAction::Leave))} />
                </header>
                <Chessboard view={view.board} bottom={view.bottom} marks={message.marks().to_vec()}
                    on_gesture={&send.gesture} />
                if let Some(color) = view.promoting {
                    <PromotionPicker {color} is_turned=false on_command={&send.command} />
                }
                <MessagePanel message={message.clone()} node_ref={message_ref} />
                <PracticePanel view={view.clone()} is_task_said={message.event() == Event::Looked} on_action={&send.action} />
                <div class="entry">
                    <MoveEntry {refusal} on_line={&send.line} />
                    { more }
                </div>
                if *is_unsaved {
                    <StorageWarning />
                }
            </main>
        </div>
    }
}
