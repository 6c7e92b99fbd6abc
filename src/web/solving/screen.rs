//! A lesson or an exercise. It takes the place of the whole table, with the same board and voice.

use stylist::css;
use yew::prelude::*;

use super::hand::Hand;
use super::panel::SolvingPanel;
use super::speaker::Speaker;
use crate::page::sets::{SetSheet, SetsAction};
use crate::page::settings::Scheme;
use crate::page::solving::SolvingView;
use crate::page::{Action, Announcement, SheetName};
use crate::play::{self, PointerKind};
use crate::text::{self, say};
use crate::web::board::{Chessboard, MessagePanel, MoveEntry, PromotionPicker, StorageWarning};
use crate::web::hooks::use_language;
use crate::web::learn::lesson_stars;
use crate::web::platform::dom;
use crate::web::player::whose_turn;
use crate::web::senders::{Senders, sends};
use crate::web::widgets::{Button, Icon, Weight};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub view: SolvingView,
    pub message: Announcement,
    pub scheme: Scheme,
    pub is_unsaved: bool,
    pub hand: PointerKind,
    pub send: Senders,
    pub message_ref: NodeRef,
}

#[component]
pub fn SolvingTable(
    Props { view, message, scheme, is_unsaved, hand, send, message_ref }: &Props,
) -> Html {
    let language = use_language();
    let style = css!(
        "& > header { grid-area: top; display: flex; gap: var(--space-1); align-items: center; min-width: 0; margin-inline: var(--inset); }
        & > header h1 { flex: 1; font-family: var(--serif); font-size: var(--text-3); line-height: 1.05; }
        & > header h1.caption { overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
        .entry {
            grid-area: entry;
            display: grid;
            grid-template-columns: minmax(0, 1fr) auto;
            gap: 0.375rem;
            align-items: center;
            margin-inline: var(--inset);
        }
        .entry > button.quiet { border-color: var(--sunken); }"
    );
    let title = match (&view.lesson, &view.set) {
        (Some((stage, _)), _) => language.stage(stage),
        (_, Some(set)) => text::set_title(&language, set),
        (None, None) => String::new(),
    };
    let more = match view.set.clone() {
        Some(set) if view.is_homework => html! {
            <Button label={say!(language, "homework-title")} icon={Icon::PEN} on_press={sends(&send.sheet, SheetName::Homework(set.id()))} />
        },
        Some(set) => html! {
            <Button label={say!(language, "practice-share")} icon={Icon::SHARE}
                on_press={sends(&send.action, Action::Sets(SetsAction::Show(SetSheet::of(set))))} />
        },
        None => {
            html! { <Button label={say!(language, "learn-map")} icon={Icon::MAP} on_press={sends(&send.sheet, SheetName::Learn)} /> }
        }
    };
    let leave =
        if view.is_trial { say!(language, "set-back") } else { say!(language, "practice-leave") };
    // On a touch screen, a field would only invite the keyboard to cover the board.
    let was_asked_for = use_state(|| false);
    let has_field = *hand == PointerKind::Mouse || *was_asked_for;
    let entry = use_node_ref();
    use_effect_with((entry.clone(), *was_asked_for), |(entry, is_asked)| {
        dom::focus(dom::within(entry, "input").filter(|_| *is_asked))
    });
    // Each exercise begins at the field, or with its task. On Next, a second Enter would skip it.
    use_effect_with((view.current, view.lesson.clone()), {
        let (entry, task, hand) = (entry.clone(), message_ref.clone(), *hand);
        move |_| match hand {
            PointerKind::Mouse => dom::focus_in_place(dom::within(&entry, "input")),
            PointerKind::Finger => dom::focus_in_place(task.cast().filter(|_| !dom::is_typing())),
        }
    });
    html! {
        <div class="room">
            <main class={classes!("table", "practising", style)} data-scheme={scheme.code()}>
                <header>
                    <h1 class={view.set.as_ref().map(|_| "caption")}>{ title }</h1>
                    if !view.is_trial {
                        { whose_turn(&language, &view.player) }
                    }
                    <Speaker task={view.task.clone()} />
                    <Button label={leave} picture={Icon::CLOSE.draw()} weight={Weight::Quiet}
                        on_press={sends(&send.action, Action::Leave(None))} />
                </header>
                <Chessboard view={view.board} bottom={view.bottom} marks={message.marks().to_vec()}
                    on_gesture={&send.gesture} />
                { lesson_stars(view.stars) }
                if let Some(shown) = view.demonstration {
                    <Hand {shown} bottom={view.bottom} />
                }
                if let Some(color) = view.promoting {
                    <PromotionPicker {color} is_turned=false on_command={&send.command} />
                }
                <MessagePanel message={message.clone()} node_ref={message_ref} />
                <SolvingPanel view={view.clone()} is_instruction_said={message.event() == play::Event::Looked} on_action={&send.action} />
                <div class="entry" ref={entry}>
                    if has_field {
                        <MoveEntry refusal={message.of_refused_line()} on_line={&send.line} />
                    } else {
                        <Button label={say!(language, "practice-type-move")} icon={Icon::KEYS} weight={Weight::Quiet}
                            on_press={sends(&was_asked_for.setter().to_callback(), true)} />
                    }
                    { more }
                </div>
                if *is_unsaved {
                    <StorageWarning />
                }
            </main>
        </div>
    }
}
