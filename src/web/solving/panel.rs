//! Under the message: the instruction, the rest of the stage or set, and the three buttons.

use stylist::css;
use yew::prelude::*;

use super::stops::Stops;
use crate::page::Action;
use crate::page::solving::{Onward, SolvingAction, SolvingView};
use crate::play::{Command, Message, Notice};
use crate::text::{self, say};
use crate::web::hooks::use_language;
use crate::web::senders::sends;
use crate::web::widgets::{Button, Icon, Weight};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub view: SolvingView,
    /// The message states the instruction just now, so it need not be repeated here.
    pub is_instruction_said: bool,
    pub on_action: Callback<Action>,
}

#[component]
pub fn SolvingPanel(Props { view, is_instruction_said, on_action }: &Props) -> Html {
    let language = use_language();
    let record = css!(
        "grid-area: record;
        display: grid;
        grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
        contain: size;
        margin-inline: var(--inset);
        padding: 0.125rem var(--space-2) var(--space-1);
        border-radius: 0 0 var(--round) var(--round);
        background: var(--card);

        p { overflow-y: auto; padding-inline: var(--space-1); color: var(--faint); line-height: 1.15; overflow-wrap: anywhere; }
        @media (max-height: 699px) { p { font-size: var(--text-1); } }
        @media (min-width: 600px) and (min-height: 600px) {
            padding: var(--space-3);
        }"
    );
    let buttons = css!(
        "grid-area: prompt;
        display: flex;
        gap: 0.375rem;
        align-items: flex-end;
        margin-inline: var(--inset);
        padding-top: 0.375rem;
        button { flex: auto; padding: 0 var(--space-1); }"
    );
    let goal = view.goal.as_ref().filter(|_| !is_instruction_said).map(|id| language.lesson(id));
    let caption = Some(view.caption.clone()).filter(|caption| !caption.is_empty());
    let instruction = language.sentences(goal.into_iter().chain(caption));
    let stars = Message::from(Notice::StarsOn(view.board.stars));
    let next = match view.onward {
        Onward::Next => say!(language, "practice-next"),
        Onward::ToGame => say!(language, "training-play"),
        Onward::Skip => say!(language, "homework-skip"),
        Onward::ToResult => say!(language, "homework-finish"),
    };
    let weight = |is_next_step| if is_next_step { Weight::Primary } else { Weight::Plain };
    let command = |command| sends(on_action, Action::from(command));
    html! {
        <>
            <div class={record}>
                <p tabindex={(!instruction.is_empty()).then_some("0")}>
                    { instruction }
                    if !view.board.stars.is_empty() {
                        <span class="unseen">{ text::message(&language, &stars) }</span>
                    }
                </p>
                <Stops stops={view.stops.clone()} current={Some(view.current)} is_homework={view.is_homework} {on_action} />
            </div>
            <div class={buttons}>
                <Button label={say!(language, "tool-hint")} icon={Icon::BULB} is_idle={view.is_solved}
                    on_press={command(Command::Hint)} />
                <Button label={say!(language, "practice-again")} icon={Icon::UNDO} weight={weight(view.has_wrong_try)}
                    value={view.has_wrong_try.to_string()} on_press={command(Command::TakeBack)} />
                <Button label={next} icon={Icon::NEXT} weight={weight(view.is_solved || view.onward == Onward::ToResult)}
                    value={view.current.to_string()} on_press={sends(on_action, Action::Solving(SolvingAction::Next))} />
            </div>
        </>
    }
}
