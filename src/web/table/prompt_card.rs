//! The next thing to do: after a result, while looking back, or in a game by link.

use stylist::css;
use yew::prelude::*;

use super::result_caption::{match_score, result_in_words};
use crate::game::{Brush, Game};
use crate::page::import::ImportAction;
use crate::page::share::ShareAction;
use crate::page::study::StudyAction;
use crate::page::table::{LinkStatus, Prompt, TableAction};
use crate::page::{Action, SheetName};
use crate::play::{Command, Export, Navigation, Rewrite};
use crate::text::say;
use crate::web::hooks::use_language;
use crate::web::senders::sends;
use crate::web::widgets::{Button, Icon, Weight};

/// A headline of more characters wraps, in smaller type.
const LONG_HEADLINE: usize = 18;
/// So does that of a caption with more characters in all.
const LONG_CAPTION: usize = 42;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub prompt: Prompt,
    /// For a learner's game against the computer, whose card leads to the path in Learn.
    pub path: Option<PathResult>,
    pub on_action: Callback<Action>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum PathResult {
    /// A game of the path is won, and needs no rematch.
    Won,
    Other,
}

impl PathResult {
    pub fn of(game: &Game, is_on_path: bool) -> PathResult {
        if is_on_path && game.is_computer_beaten() { PathResult::Won } else { PathResult::Other }
    }
}

#[component]
pub fn PromptCard(Props { prompt, path, on_action }: &Props) -> Html {
    let language = use_language();
    let style = css!(
        r#"
        --target: 2.125rem;
        --sunken: var(--button-on-wash);
        grid-area: prompt;
        display: flex;
        gap: 0.375rem;
        align-items: center;
        min-height: var(--prompt);
        margin-inline: var(--inset);
        padding: 0 var(--space-1) 0 var(--space-3);
        border-radius: 0 0 var(--round) var(--round);
        background: var(--gold-wash);
        box-shadow: inset 0 1px var(--gold-leaf);

        &.send { padding: 0; }
        &.send button { flex: 1; align-self: stretch; border-radius: inherit; font-size: var(--text-3); }
        &.yours, &.waiting { background: var(--accent-wash); box-shadow: none; }
        &.waiting button { padding-inline: var(--space-2); font-size: var(--text-1); }
        &.past { gap: 0; }
        &.result button { padding-inline: var(--space-2); }
        &.past strong { overflow: visible; white-space: normal; line-height: 1; }
        i { width: 1.1rem; height: 1.1rem; border: 2px solid #fff; border-radius: 50%; background: var(--brush); }
        p { flex: 1; min-width: 0; font-size: var(--text-1); line-height: 1.15; }
        strong {
            display: block;
            overflow: hidden;
            font-size: var(--text-2);
            text-overflow: ellipsis;
            white-space: nowrap;
        }
        &.result strong { color: var(--gold); font-family: var(--serif); font-size: var(--text-3); }
        &.result .long {
            display: -webkit-box;
            -webkit-box-orient: vertical;
            -webkit-line-clamp: 3;
            overflow: hidden;
            padding-block: 1px;
            line-height: 1;
            overflow-wrap: anywhere;
        }
        &.result .long strong { display: inline; font-size: 0.875rem; line-height: 0.9; white-space: normal; }

        @media (orientation: landscape) and (max-height: 379px) {
            padding-left: var(--space-2);
            font-size: var(--text-1);
            p { font-size: 0.75rem; line-height: 1; }
            &.past strong { font-size: 0.75rem; }
            &.past button.primary { padding-inline: var(--space-2); }
            &.result strong, &.result .long strong { display: inline; font-size: var(--text-1); white-space: normal; }
        }
        @media (max-width: 379px) {
            strong { line-height: 1; white-space: normal; }
            &.result strong { font-size: var(--text-2); }
            &.drawing { gap: var(--space-1); }
            &.drawing strong { font-size: var(--text-1); }
        }
        @media (max-width: 379px), (max-height: 379px) {
            &.result .long { font-size: 0.6875rem; line-height: 1.05; }
            &.result .long strong { font-size: 0.75rem; }
            &.result .long ~ button { padding-inline: var(--space-1); font-size: 0.75rem; }
        }
        @media (orientation: landscape) and (min-width: 520px) and (min-height: 600px) {
            &.result {
                --target: 2.5rem;
                flex-wrap: wrap;
                row-gap: var(--space-3);
                padding: var(--space-4) var(--space-3) var(--space-3);
                text-align: center;
            }
            &.result p, &.result .long { flex-basis: 100%; font-size: var(--text-2); line-height: 1.3; }
            &.result strong { font-size: var(--text-4); line-height: 1.15; white-space: normal; }
            &.result .long strong { display: block; font-size: var(--text-3); line-height: 1.15; }
            &.result button { flex: 1; }
        }
        "#
    );
    let button = |label: String, weight, action| html! { <Button {label} {weight} on_press={sends(on_action, action)} /> };
    let command = |label, weight, command| button(label, weight, Action::from(command));
    let picture = |label: String, icon: Icon, action| {
        html! { <Button {label} picture={icon.draw()} weight={Weight::Quiet} on_press={sends(on_action, action)} /> }
    };
    let send =
        |label, weight| button(label, weight, Action::Share(ShareAction::Export(Export::SendLink)));
    let (class, words, buttons) = match prompt {
        Prompt::LookingBack { is_variation, has_next_game } => (
            "past",
            caption(&match is_variation {
                true => say!(language, "card-variation"),
                false => say!(language, "card-looking-back"),
            }),
            vec![
                picture(
                    say!(language, "sheet-review"),
                    Icon::BULB,
                    Action::Show(SheetName::Review),
                ),
                picture(
                    say!(language, "card-annotate"),
                    Icon::PEN,
                    Action::Show(SheetName::Annotate),
                ),
                has_next_game
                    .then(|| {
                        picture(
                            say!(language, "card-next-game"),
                            Icon::SKIP,
                            Action::Import(ImportAction::Next),
                        )
                    })
                    .unwrap_or_default(),
                command(
                    say!(language, "card-back-to-the-game"),
                    Weight::Primary,
                    Command::Navigate(Navigation::Last),
                ),
            ],
        ),
        Prompt::Rewritten(rewrite) => (
            "rewritten",
            caption(&match rewrite {
                Rewrite::Deletion => say!(language, "card-variation-deleted"),
                Rewrite::MainLine => say!(language, "card-main-line-changed"),
                Rewrite::Replacement => say!(language, "card-move-replaced"),
                Rewrite::Result => say!(language, "card-result-changed"),
            }),
            vec![
                command(say!(language, "card-undo"), Weight::Plain, Command::TakeBack),
                command(say!(language, "card-keep"), Weight::Primary, Command::Cancel),
            ],
        ),
        Prompt::Drawing(chosen) => {
            let swatch = |brush: Brush| {
                html! {
                    <Button label={say!(language, "card-brush", brush = brush)} picture={html! { <i data-brush={brush.letter().to_string()} /> }}
                        is_pressed={brush == *chosen} on_press={sends(on_action, Action::Table(TableAction::Pen(Some(brush))))} />
                }
            };
            let done = button(
                say!(language, "card-done"),
                Weight::Primary,
                Action::Table(TableAction::Pen(None)),
            );
            (
                "drawing",
                caption(&say!(language, "card-drawing")),
                Brush::ALL.map(swatch).into_iter().chain([done]).collect(),
            )
        }
        Prompt::Result {
            details,
            outcome,
            score,
            has_news,
            has_next_game,
            can_undo,
            can_review,
            is_result_only,
        } => {
            let correct = Action::Show(SheetName::Details);
            let undo = Action::from(Command::TakeBack);
            let review = Action::Study(StudyAction::Review);
            let mut facts = vec![result_in_words(&language, details, *outcome)];
            facts.extend(score.map(|score| match_score(&language, score, *outcome)));
            let to_path = Action::Show(SheetName::Learn);
            let weight = if path.is_some() { Weight::Plain } else { Weight::Primary };
            let next = match has_news {
                true => send(say!(language, "card-send-result"), Weight::Primary),
                false if *path == Some(PathResult::Won) => html! {
                    <Button label={say!(language, "card-go-on")} icon={Icon::NEXT} weight={Weight::Primary}
                        on_press={sends(on_action, to_path.clone())} />
                },
                false if *has_next_game => button(
                    say!(language, "card-next-game"),
                    weight,
                    Action::Import(ImportAction::Next),
                ),
                false => command(say!(language, "card-rematch"), weight, Command::Rematch),
            };
            (
                "result",
                caption(&facts.join(" · ")),
                vec![
                    can_undo
                        .then(|| picture(say!(language, "card-undo"), Icon::UNDO, undo))
                        .unwrap_or_default(),
                    can_review
                        .then(|| button(say!(language, "sheet-review"), Weight::Plain, review))
                        .unwrap_or_default(),
                    is_result_only
                        .then(|| picture(say!(language, "sheet-details"), Icon::PEN, correct))
                        .unwrap_or_default(),
                    next,
                    if *path == Some(PathResult::Other) {
                        html! {
                            <Button label={say!(language, "welcome-learn")} picture={Icon::NEXT.draw()} weight={Weight::Primary}
                                on_press={sends(on_action, to_path)} />
                        }
                    } else {
                        Html::default()
                    },
                ],
            )
        }
        Prompt::ByLink(LinkStatus::Ready) => {
            ("send", Html::default(), vec![send(say!(language, "card-send"), Weight::Primary)])
        }
        Prompt::ByLink(LinkStatus::YourMove { has_news }) => (
            "yours",
            caption(&say!(language, "card-your-move")),
            Vec::from_iter(
                has_news.then(|| send(say!(language, "card-send-answer"), Weight::Plain)),
            ),
        ),
        Prompt::ByLink(LinkStatus::Offered { has_news }) => (
            "yours",
            caption(&say!(language, "card-offered")),
            Vec::from_iter(has_news.then(|| send(say!(language, "card-send"), Weight::Plain))),
        ),
        Prompt::ByLink(LinkStatus::Waiting) => (
            "waiting",
            html! { <p>{ say!(language, "card-waiting") }</p> },
            vec![
                command(
                    say!(language, "card-play-both"),
                    Weight::Quiet,
                    Command::SeatComputer(None),
                ),
                send(say!(language, "card-send-again"), Weight::Plain),
            ],
        ),
    };
    // With a key, one card's button never turns into another's under the focus.
    html! { <div key={class} class={classes!("prompt", class, style)}>{ words }{ for buttons }</div> }
}

/// The first line is the headline.
fn caption(words: &str) -> Html {
    let (headline, details) = words.split_once('\n').unwrap_or((words, ""));
    let is_long = headline.chars().count() > LONG_HEADLINE || words.chars().count() > LONG_CAPTION;
    html! { <p class={is_long.then_some("long")}><strong>{ headline }</strong>{ " " }{ details }</p> }
}
