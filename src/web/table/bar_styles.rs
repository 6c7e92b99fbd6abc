//! How a player's bar looks: its parts, and the two ways in which they are laid out.
//!
//! Stylist splits a selector at every comma, even within `:is()`, so no `&` may follow such a list.

use stylist::{StyleSource, css};

pub fn parts() -> StyleSource {
    css!(
        r#"
        position: relative;
        display: grid;
        column-gap: var(--space-1);
        align-items: center;

        &[data-turned] { rotate: 180deg; }
        .side { grid-area: side; position: relative; display: flex; align-items: center; padding: 0.15rem; border-radius: 1rem; background: #d9cfba; }
        .side span { position: absolute; top: -0.2rem; left: -0.35rem; display: flex; border-radius: 50%; background: var(--gold-leaf); color: #29241d; }
        .side svg { width: 0.95rem; height: 0.95rem; padding: 1px; stroke-width: 2.4; }
        .side b { padding-right: 0.25em; color: #29241d; font-size: var(--text-2); line-height: 1; }
        .side i { width: 1.4rem; height: 1.4rem; }
        &.to-move .side { outline: 2px solid var(--accent); outline-offset: 1px; }
        &.winner .side { background: var(--gold-leaf); }
        .name {
            grid-area: name;
            display: -webkit-box;
            -webkit-box-orient: vertical;
            -webkit-line-clamp: 2;
            overflow: hidden;
            padding-left: 2px;
            font-weight: 600;
            line-height: 1.2;
            text-align: left;
            overflow-wrap: anywhere;
        }
        .name.long { font-size: 0.6875rem; line-height: 1.05; }
        &.winner .name { color: var(--gold); }
        .thinking { grid-area: endings; justify-self: end; color: var(--faint); font-size: var(--text-1); }
        .turn {
            grid-area: clock;
            justify-self: end;
            padding: 0.2rem 0.55rem;
            border-radius: 1rem;
            background: var(--accent);
            color: var(--on-accent);
            font-size: var(--text-1);
            font-weight: 600;
            white-space: nowrap;
        }

        @media (min-width: 600px) and (min-height: 600px) {
            column-gap: var(--space-2);
            .name { font-size: var(--text-3); }
            .name.long { font-size: var(--text-2); }
            .side b { font-size: var(--text-3); }
            .side i { width: 1.7rem; height: 1.7rem; }
        }
        "#
    )
}

/// The clock's column keeps a least width, so that the buttons stay put when the turn passes.
pub fn row() -> StyleSource {
    css!(
        r#"
        --target: 2rem;
        --digits: 1.75rem;
        grid-template:
            "side name endings clock" 1fr
            "side captures endings clock" auto / auto minmax(0, 1fr) auto minmax(4.25rem, auto);
        align-content: center;
        padding: 1px var(--inset) 2px;

        &.top { grid-area: top; }
        &.bottom { grid-area: bottom; }

        @media (orientation: portrait) and (max-aspect-ratio: 1 / 2) { --digits: 2rem; }
        @media (min-width: 600px) and (min-height: 600px) {
            --target: 2.25rem;
            --digits: 2.625rem;
        }
        @media (orientation: landscape) and (min-width: 520px) {
            padding-block: 0;
            &.timed {
                grid-template:
                    "side name name endings" var(--target)
                    "captures captures clock clock" minmax(0, 1fr) / auto minmax(0, 1fr) auto max-content;
            }
            &.timed.top { padding-bottom: 2px; }
            [role="timer"] { justify-self: end; }
            &.timed .question { grid-area: side / side / side / endings; }
            &.timed .question ~ .captures { display: flex; }
        }
        @media (orientation: landscape) and (min-width: 520px) and (max-height: 599px) {
            --digits: 2.375rem;
            &.timed {
                grid-template:
                    "side name name clock" minmax(0, 1fr)
                    "captures captures endings clock" var(--target) / auto minmax(0, 1fr) auto max-content;
            }
            &.timed .question { grid-area: 2 / 1 / 3 / -1; }
            .question ~ .captures { grid-area: side / side / side / name; }
            .question ~ [role="timer"] { --digits: 1.25rem; grid-row: 1; }
        }
        @media (orientation: landscape) and (min-width: 520px) and (min-height: 600px) {
            --digits: calc(0.85 * (var(--bar) - 3.5rem));
            border-radius: var(--round);
            background: var(--card);
            &, &.timed.top { padding: 0.375rem var(--space-2) 0.375rem var(--space-3); }
            &.to-move { box-shadow: inset 0.25rem 0 var(--accent); }
            &.top { margin-bottom: var(--space-2); }
            .question ~ .captures { display: flex; }
        }
        "#
    )
}

/// The buttons are at the table's edge, and a message lies over the room before them. With a clock
/// that room has the name, the captures and the clock, which steps down to the buttons if a
/// message needs the whole width.
pub fn end() -> StyleSource {
    css!(
        r#"
        --target: calc(var(--bar) - 2px);
        --digits: calc(var(--clock) / 3.4);
        grid-template:
            "room room room" var(--message)
            "side name endings" 1fr
            "side captures endings" auto / auto minmax(0, 1fr) auto;
        margin-inline: var(--inset);
        padding: 0 0 1px var(--space-2);
        border-radius: var(--round);
        background: var(--card);

        &.top { grid-area: top / top / far / far; }
        &.bottom { grid-area: message / message / bottom / bottom; }
        &.to-move:not(.timed) { background: var(--accent-wash); }
        .turn { position: absolute; overflow: hidden; width: 1px; height: 1px; padding: 0; clip-path: inset(50%); }
        .help { --target: min(2.25rem, var(--message) / 2); grid-area: room; justify-self: end; display: grid; }
        .question { padding-right: 1px; }

        &.timed {
            grid-template:
                "name name name clock" 1fr
                "captures captures captures clock" 1fr
                "side help endings small" var(--bar) / auto auto auto minmax(0, 1fr);
            padding-bottom: 0;
        }
        &.timed .name { align-self: end; }
        &.timed .name.long { font-size: var(--text-1); }
        &.timed .captures { align-self: start; }
        &.timed .name, &.timed .captures { grid-column: 1 / -1; margin-right: var(--clock); }
        &.timed:not(.playing) .name { grid-area: side / endings / side / small; align-self: center; margin-right: 4.75rem; }
        &.timed:not(.playing) .name.long { font-size: 0.6875rem; }
        &.timed .help { --target: inherit; grid-area: help; display: flex; }
        &.timed .question { grid-column: 1 / -1; }
        [role="timer"] { grid-area: 1 / 1 / 3 / -1; place-self: stretch end; display: grid; place-content: center; width: calc(var(--clock) - 3px); min-width: 0; margin: 3px 3px 2px 0; padding: 0; }

        #message:not(.silent) ~ &.bottom.timed :is(.captures, .name),
        .far:not(.silent) ~ &.top.timed :is(.captures, .name) { opacity: var(--under-message, 0); }
        &:not(.playing) .name { --under-message: 1; }

        @media (max-width: 599px), (orientation: landscape) {
            #message:not(.silent):not(.brief) ~ &.bottom.timed,
            .far:not(.silent):not(.brief) ~ &.top.timed { --digits: 1.25rem; --clock: 4.75rem; --clock-rows: 3 / 4; --beside-question: 5rem; }
            [role="timer"] { grid-row: var(--clock-rows, 1 / 3); }
            &.timed .question { margin-right: var(--beside-question, 0); }
        }
        @media (orientation: landscape) and (min-width: 600px) and (min-height: 600px) {
            &.timed .name.long, &.timed:not(.playing) .name.long { font-size: var(--text-1); }
        }
        @media (orientation: portrait) and (min-width: 600px) {
            &.timed {
                grid-template:
                    "captures captures captures captures clock" var(--message)
                    "side name help endings clock" var(--bar) / auto minmax(0, 1fr) auto auto var(--clock);
            }
            &.timed .name, &.timed:not(.playing) .name { --under-message: 1; grid-area: name; align-self: center; margin: 0; }
            &.timed .name.long, &.timed:not(.playing) .name.long { font-size: var(--text-2); }
            &.timed .captures { grid-area: captures; align-self: center; margin: 0; font-size: var(--text-4); }
            &.timed .question { grid-column: side / endings; }
            #message.longest ~ &.bottom [role="timer"],
            .far.longest ~ &.top [role="timer"],
            .far:not([role]) ~ &.top [role="timer"] { --digits: 1.75rem; grid-row: 2 / 3; }
        }
        "#
    )
}
