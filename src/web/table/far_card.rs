//! The result, or the way back from a variation, for the player across the table.

use stylist::css;
use yew::prelude::*;

use super::remark::remark;
use super::result_caption::{match_score, result_in_words};
use crate::page::study::StudyAction;
use crate::page::table::Prompt;
use crate::page::{Action, Announcement};
use crate::play::{Command, Navigation};
use crate::rules::Color;
use crate::text::say;
use crate::web::hooks::use_language;
use crate::web::senders::sends;
use crate::web::widgets::{Button, Weight};

/// What a fair game means for the next.
#[derive(Clone, PartialEq)]
pub struct FairNews {
    pub praise: String,
    pub next: String,
    /// The ladder in small.
    pub way: Html,
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub prompt: Prompt,
    /// It stands under the headline, in place of the rest.
    pub remark: Option<Announcement>,
    pub fair_news: Option<FairNews>,
    pub player: Color,
    pub class: Classes,
    pub on_action: Callback<Action>,
}

/// It stands where that player's messages do. Its Review is of their own moves.
#[component]
pub fn FarCard(props: &Props) -> Html {
    let language = use_language();
    let style = css!(
        r#"
        --target: 1.875rem;
        --sunken: var(--button-on-wash);
        grid-area: far;
        z-index: 1;
        rotate: 180deg;
        display: grid;
        grid-template-columns: minmax(0, 1fr) auto;
        gap: var(--space-2);
        align-items: center;
        margin-inline: var(--inset);
        padding: 0 1px 0 var(--space-2);
        border-radius: var(--round);
        background: var(--gold-wash);
        box-shadow: inset 0 1px var(--gold-leaf);
        font-size: var(--text-1);

        p { max-height: var(--message); overflow-y: auto; font-size: 0.75rem; line-height: 1.05; overflow-wrap: anywhere; }
        strong { color: var(--gold); font-family: var(--serif); font-size: var(--text-2); }
        div { display: grid; gap: 2px; }
        div button { padding-inline: var(--space-2); }
        .praise, & > button.way { display: none; }

        @media (min-width: 600px) and (min-height: 600px) {
            --target: 2.5rem;
            padding-inline: var(--space-3);
            font-size: var(--text-2);
            p { font-size: var(--text-1); line-height: 1.15; }
            strong { font-size: var(--text-3); }
            div { grid-auto-flow: column; gap: 0.375rem; }
            &.fair { grid-template-columns: minmax(0, 1fr) 20% auto; }
            &.fair p { font-size: 0.75rem; line-height: 1.05; }
            &.fair strong { font-size: var(--text-2); }
            .praise { display: inline; }
            & > button.way { display: flex; }
        }
        @media (orientation: portrait) and (min-width: 600px) and (max-width: 739px) {
            &.fair { padding-right: 2px; }
            &.fair div { --target: 1.75rem; grid-auto-flow: row; gap: 0; font-size: var(--text-1); }
        }
        @media (orientation: landscape) and (min-width: 600px) and (min-height: 600px) {
            grid-template-columns: minmax(0, 1fr);
            align-content: space-evenly;
            gap: 0 var(--space-2);
            text-align: center;
            p { grid-column: 1 / -1; max-height: calc(var(--message) - var(--target)); }
            &.fair { --target: 2.125rem; grid-template-columns: minmax(0, 1fr) auto; }
        }
        "#
    );
    let button = |label: String, weight, action| {
        html! { <Button {label} {weight} on_press={sends(&props.on_action, action)} /> }
    };
    let fair = props.fair_news.as_ref().filter(|_| matches!(props.prompt, Prompt::Result { .. }));
    let (words, buttons) = match props.prompt {
        Prompt::Result { ref details, outcome, score, can_review, .. } => {
            let mut facts = vec![result_in_words(&language, details, outcome)];
            facts.extend(
                score.filter(|_| fair.is_none()).map(|it| match_score(&language, it, outcome)),
            );
            let review = Action::Study(StudyAction::ReviewFor(props.player));
            let buttons = html! {
                <>
                    { can_review.then(|| button(say!(language, "sheet-review"), Weight::Plain, review)) }
                    { button(say!(language, "card-rematch"), Weight::Primary, Command::Rematch.into()) }
                </>
            };
            (facts.join(" · "), buttons)
        }
        _ => (
            say!(language, "card-variation"),
            button(
                say!(language, "card-back-to-the-game"),
                Weight::Primary,
                Command::Navigate(Navigation::Last).into(),
            ),
        ),
    };
    let (headline, rest) = words.split_once('\n').unwrap_or((&words, ""));
    html! {
        <div class={classes!("far", style, fair.map(|_| "fair"), props.class.clone())} lang={language.locale().code}>
            <p>
                <strong>{ headline }</strong>{ " " }
                if let Some(message) = &props.remark {
                    { remark(&language, message) }
                } else {
                    { rest }
                    if let Some(FairNews { praise, next, .. }) = fair {
                        { " · " }<span class="praise">{ praise }{ " " }</span><b>{ next }</b>
                    }
                }
            </p>
            { fair.map(|fair| fair.way.clone()) }
            <div>{ buttons }</div>
        </div>
    }
}
