//! The whole screen as two clocks to slap, with the controls between or under them.

mod controls;
mod face;
mod keys;

use stylist::{StyleSource, css};
use yew::prelude::*;

use super::board::{MessagePanel, StorageWarning};
use super::hooks::{use_language, use_ticking, use_wake_lock};
use super::senders::{Senders, sends};
use crate::game::ClockPhase;
use crate::page::Action;
use crate::page::wooden_clock::{ClockControl, WoodenAction, WoodenScreen};
use crate::text::say;
use controls::controls;
use face::Face;
pub use keys::END_KEYS;
use keys::use_clock_keys;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub screen: WoodenScreen,
    /// Some other record has found no room.
    pub has_unsaved: bool,
    pub send: Senders,
    pub on_low: Callback<()>,
    pub message_ref: NodeRef,
}

#[component]
pub fn WoodenClockScreen(Props { screen, has_unsaved, send, on_low, message_ref }: &Props) -> Html {
    let (language, wooden) = (use_language(), screen.wooden());
    let (phase, ends) = (wooden.phase(), [wooden.first_end, !wooden.first_end]);
    let is_running = phase == ClockPhase::Running;
    let on_tick = sends(&send.action, Action::from(WoodenAction::Tick));
    let on_use: Callback<ClockControl> = send.action.reform(Action::from);
    use_ticking(is_running || screen.is_unsaved, &on_tick);
    use_wake_lock(is_running);
    use_clock_keys(ends, is_running, &send.action);

    let is_stopped = matches!(phase, ClockPhase::Paused | ClockPhase::Flagged(_));
    let class = classes!(style(), is_running.then_some("running"), is_stopped.then_some("stopped"));
    let face = |end: usize| {
        html! {
            <Face wooden={wooden.clone()} side={ends[end]} is_first={end == 0} hotkey={END_KEYS[end]}
                on_use={&on_use} on_zero={&on_tick} {on_low} />
        }
    };
    html! {
        <main {class} oncontextmenu={|event: MouseEvent| event.prevent_default()}>
            <h1 class="unseen">{ say!(language, "wooden-name") }</h1>
            { face(0) }
            <div class="controls">
                <div class={classes!("status", is_running.then_some("unseen"))}>
                    <MessagePanel message={screen.message.clone()} node_ref={message_ref} />
                </div>
                if screen.is_unsaved || *has_unsaved {
                    <StorageWarning />
                }
                { controls(&language, wooden, &send.action) }
            </div>
            { face(1) }
        </main>
    }
}

/// A control that appears when the clock stops may have a hand on its way down to it, so for a
/// moment it takes no taps.
fn style() -> StyleSource {
    css!(
        r#"
        --inset: 0px;
        --target: 2.75rem;
        --face-width: 100vw;
        --tallest-digits: 19svh;
        position: fixed;
        inset: 0;
        display: grid;
        grid-template: "first" minmax(0, 1fr) "controls" auto "second" minmax(0, 1fr) / minmax(0, 1fr);
        gap: var(--space-2);
        padding: var(--space-2);
        touch-action: none;
        -webkit-user-select: none;
        user-select: none;
        -webkit-touch-callout: none;

        button { touch-action: none; }
        .controls {
            grid-area: controls;
            display: grid;
            grid-template: "message" auto "results" auto "tools" auto / minmax(0, 32rem);
            justify-content: center;
        }
        .status { grid-area: message; }
        #message { min-height: 2.5rem; padding-block: 0; background: none; box-shadow: none; text-align: center; }
        .results, .tools { display: flex; gap: var(--space-2); justify-content: center; }
        .results { grid-area: results; margin-block: var(--space-1) var(--space-2); }
        .tools { grid-area: tools; }
        .results button { flex: 1 1 0; padding-inline: var(--space-1); line-height: 1.1; white-space: normal; overflow-wrap: anywhere; }
        .tools .main { display: grid; flex: 1; }
        .main button { padding-inline: var(--space-1); line-height: 1.1; white-space: normal; }

        &.running { --tallest-digits: 27svh; }
        &.running .tools .main { flex: 0 1 9rem; }
        &.stopped :is(.results, .adjust, .aside) { animation: wooden-arrive 0.7s step-end; }
        @keyframes wooden-arrive {
            from { opacity: 0.45; pointer-events: none; }
            to { opacity: 1; pointer-events: auto; }
        }

        @media (orientation: landscape) {
            --face-width: 50vw;
            --tallest-digits: 32svh;
            grid-template: "first second" minmax(0, 1fr) "controls controls" auto / minmax(0, 1fr) minmax(0, 1fr);
            &.running { --tallest-digits: 48svh; }
        }
        @media (orientation: landscape) and (max-height: 499px) {
            .controls { grid-template: "message message" auto "tools results" auto / minmax(0, 1fr) auto; }
            #message { min-height: 1.75rem; }
            .results { width: calc(50vw - 1.5rem); margin: 0 0 0 var(--space-4); }
            .tools .main { max-width: 14rem; }
        }
        "#
    )
}
