//! The arbiter's voice.

use stylist::css;
use yew::prelude::*;

use crate::page::Announcement;
use crate::play::Tone;
use crate::web::hooks::use_language;
use crate::web::widgets::flag;

/// A message of fewer characters fits beside a large clock.
const BRIEF: usize = 56;
/// From this many characters on, a message is set in smaller type.
const LONG: usize = 105;
/// And from this many in the smallest, if it has to keep to its room.
const LONGEST: usize = 170;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub message: Announcement,
    /// An annotator's words on the move, which are shown in place of the arbiter's.
    #[prop_or_default]
    pub comment: Option<String>,
    /// A copy for the player across the table. A screen reader needs only the one.
    #[prop_or_default]
    pub is_far: bool,
    /// It is only read out, and leaves its room to what lies under it.
    #[prop_or_default]
    pub is_unseen: bool,
    #[prop_or_default]
    pub class: Classes,
    /// During a game it must not grow over the buttons.
    #[prop_or_default]
    pub is_confined: bool,
    #[prop_or_default]
    pub node_ref: NodeRef,
}

/// A message that needs more room grows over what is below it: nothing is cut off, and nothing
/// shifts. (In a review, and face to face, it keeps to its room.)
/// A comment, which may be of any length, scrolls, and shows whole lines. A shade
/// at its foot says that there is more, until the comment's own end covers it.
#[component]
pub fn MessagePanel(props: &Props) -> Html {
    let style = css!(
        r#"
        --lines: 3;
        grid-area: message;
        z-index: 1;
        align-self: start;
        display: grid;
        align-items: center;
        min-height: 100%;
        margin-inline: var(--inset);
        padding: var(--space-1) var(--space-3);
        border-radius: var(--round) var(--round) 0 0;
        background: var(--card);
        box-shadow: inset 0 -1px var(--hover);
        font-size: 1rem;
        line-height: 1.25;
        outline-offset: -3px;
        overflow-wrap: anywhere;

        &.long { font-size: var(--text-1); line-height: 1.15; }
        &.longest { padding: 1px var(--space-2); font-size: 0.6875rem; line-height: 1.08; }
        &[data-refusal] { background: var(--alarm-wash); color: var(--alarm); }
        &[data-solved] { background: var(--accent-wash); color: var(--accent); font-weight: 600; }
        &.far { grid-area: far; rotate: 180deg; }
        &.silent { background: none; box-shadow: none; outline: none; pointer-events: none; }
        .face-to-face & { height: 100%; padding: 1px var(--space-2); border-radius: var(--round); box-shadow: none; }
        .face-to-face & p:not(.unseen) { max-height: calc(var(--message) - 2px); overflow-y: auto; }
        .face-to-face &.longest { font-size: 0.6875rem; }
        .face-to-face:not(.timed) &:not([data-refusal]) { background: none; }
        .face-to-face.timed &.brief { font-size: var(--text-2); line-height: 1.15; }
        .comment { max-height: calc(var(--lines) * 1.25em); overflow-y: auto; line-height: 1.25; }
        p::-webkit-scrollbar { width: 0.375rem; }
        p::-webkit-scrollbar-thumb { border-radius: 0.25rem; background: var(--edge); }
        .comment, .studying &:not([data-refusal]):not([data-solved]) p {
            background:
                linear-gradient(to top, var(--card) 0.6em, #0000 0.6em) local,
                linear-gradient(to top, var(--sunken), #0000 0.6em);
        }

        @media (orientation: portrait) and (max-aspect-ratio: 1 / 2) {
            font-size: var(--text-3);
            &.long { font-size: var(--text-2); }
            &.longest, .face-to-face &.longest { font-size: var(--text-1); }
        }
        @media (orientation: landscape) and (max-height: 449px) {
            padding-inline: var(--space-2);
            .face-to-face &, .face-to-face.timed &.brief { font-size: var(--text-1); line-height: 1.15; }
            .face-to-face &.long { font-size: 0.75rem; line-height: 1.05; }
            .face-to-face &.longest { font-size: 0.6875rem; }
        }
        @media (orientation: landscape) and (max-height: 339px) {
            .timed & { padding-block: 1px; font-size: var(--text-1); line-height: 1.1; }
        }
        @media (min-width: 600px) and (min-height: 600px) {
            --lines: 2;
            padding-inline: var(--space-4);
            font-size: var(--text-3);
            &.long { font-size: 1rem; line-height: 1.2; }
            &.longest { font-size: var(--text-1); line-height: 1.15; }
            .face-to-face & { padding-inline: var(--space-3); font-size: 1rem; line-height: 1.12; }
            .face-to-face &.brief, .face-to-face.timed &.brief { font-size: var(--text-3); }
            .face-to-face &.long { font-size: var(--text-1); line-height: 1.25; }
            .face-to-face &.longest { font-size: var(--text-1); line-height: 1.1; }
        }
        @media (orientation: landscape) and (min-width: 520px) and (min-height: 600px) {
            --lines: 4;
        }
        "#
    );
    let Props { message, comment, .. } = props;
    let language = use_language();
    let text = message.text(&language);
    let length = match text.chars().map(width).sum::<usize>() {
        _ if props.is_unseen => "silent",
        _ if comment.is_some() => "",
        ..BRIEF => "brief",
        BRIEF..LONG => "",
        LONGEST.. if props.is_confined => "long longest",
        LONG.. => "long",
    };
    let tone = Some(message.tone()).filter(|_| !props.is_unseen);
    html! {
        <div class={classes!(style, length, props.class.clone(), props.is_far.then_some("far"))}
            id={(!props.is_far).then_some("message")} aria-hidden={props.is_far.then_some("true")}
            lang={language.locale().code} role="status" aria-live="polite" tabindex="-1" ref={&props.node_ref}
            data-refusal={flag(matches!(tone, Some(Tone::Refusal | Tone::Wrong)))}
            data-solved={flag(tone == Some(Tone::Solved))}>
            // A new key makes a new paragraph, which is announced even if its words are the same.
            if let Some(comment) = comment.as_ref().filter(|_| !props.is_unseen) {
                <p key={message.identity()} class="comment" tabindex="0">
                    <span class="unseen">{ text }</span>
                    { comment }
                </p>
            } else {
                <p key={message.identity()} class={classes!(props.is_unseen.then_some("unseen"))}>{ text }</p>
            }
        </div>
    }
}

/// A Chinese character takes the room of two letters.
fn width(symbol: char) -> usize {
    if symbol >= '\u{2e80}' { 2 } else { 1 }
}
