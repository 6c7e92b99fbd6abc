//! The card after a fair game: who won, where the two now stand on the ladder, and the rematch.

use stylist::{StyleSource, css};
use yew::prelude::*;

use super::record::{record_in_words, short_name};
use super::way::{steps_played, way};
use crate::game::Handicap;
use crate::page::study::StudyAction;
use crate::page::table::{End, Prompt};
use crate::page::{Action, Page};
use crate::play::Command;
use crate::text::{self, Language, say};
use crate::web::senders::sends;
use crate::web::table::FairNews;
use crate::web::table::remark::remark;
use crate::web::table::result_caption::{match_score, result_in_words};
use crate::web::widgets::{Button, Icon, Weight};

/// `None` unless the result of a fair game between two people here is on show.
pub fn card(page: &Page, on_action: &Callback<Action>) -> Option<Html> {
    let Prompt::Result { details, outcome, score, can_undo, .. } = page.table.prompt(false)? else {
        return None;
    };
    let language = page.language_at(page.table.facing());
    let (last, next) = handicaps(page)?;
    let pair = page.pairs.of(&details.names);
    let record = pair.as_ref().and_then(|pair| pair.head_to_head());
    let record = record.map(|record| record_in_words(language, &details.names, record));
    let mut facts = vec![result_in_words(language, &details, outcome)];
    facts.extend(score.filter(|_| record.is_none()).map(|it| match_score(language, it, outcome)));
    let facts = facts.join(" · ");
    let (headline, how) = facts.split_once('\n').unwrap_or((&facts, ""));
    let quiet = |label: String, icon: Icon, action| {
        html! { <Button {label} picture={icon.draw()} weight={Weight::Quiet} on_press={sends(on_action, action)} /> }
    };
    Some(html! {
        <div key="fair" class={classes!("prompt", "fair-card", style())}>
            <p class="result"><strong>{ headline }</strong>{ " " }{ how }{ " " }<span class="record">{ record }</span></p>
            <p class="news">
                if let Some(message) = page.table.remark_at(End::Near) {
                    { remark(language, message) }
                } else {
                    <span class="praise">{ say!(language, "fair-card-praise") }{ " " }</span>
                    <b>{ news(page, language) }</b>{ " " }{ once(page, language) }
                }
            </p>
            { way(page, End::Near, last, next, on_action) }
            if can_undo {
                { quiet(say!(language, "card-undo"), Icon::UNDO, Command::TakeBack.into()) }
            }
            <Button label={say!(language, "sheet-review")} on_press={sends(on_action, Action::Study(StudyAction::Review))} />
            <Button label={say!(language, "card-rematch")} weight={Weight::Primary}
                on_press={sends(on_action, Action::from(Command::Rematch))} />
        </div>
    })
}

/// For the card across the table. `None` unless a fair game between two people here has ended.
pub fn far_news(page: &Page, on_action: &Callback<Action>) -> Option<FairNews> {
    let language = page.language_at(End::Far);
    let (last, next) = handicaps(page)?;
    Some(FairNews {
        praise: say!(language, "fair-card-praise"),
        next: language.sentences([news(page, language)?].into_iter().chain(once(page, language))),
        way: way(page, End::Far, last, next, on_action),
    })
}

/// What a fair game means for the next. A step up is told as a gift, and never as a defeat.
fn news(page: &Page, language: &Language) -> Option<String> {
    let (last, next) = handicaps(page)?;
    let is_gift = next.step() > last.step() || next.receiver() != last.receiver();
    let Some(receiver) = next.receiver().filter(|_| is_gift) else {
        return Some(text::odds_moved(language, last.step(), next.step()));
    };
    let (names, step) =
        (&page.table.game().details.names, text::step_phrase(language, next.step()));
    // The colours are about to change, so a colour alone would name the wrong player.
    Some(match names[receiver].is_empty() {
        true => say!(language, "fair-card-next", side = receiver, step = step),
        false => {
            let name = short_name(language, names, receiver);
            say!(language, "fair-card-next-for", name = name, step = step)
        }
    })
}

/// The heaviest odds that the two have left behind. Even after a loss, that is how far they have come.
fn once(page: &Page, language: &Language) -> Option<String> {
    let (last, next) = handicaps(page)?;
    let heaviest = steps_played(page, last, next).pop()?;
    let is_behind = heaviest > last.step().max(next.step()) && !heaviest.men().is_empty();
    is_behind
        .then(|| say!(language, "fair-card-once", step = text::step_phrase(language, heaviest)))
}

/// Of a finished game and of the next.
fn handicaps(page: &Page) -> Option<(Handicap, Handicap)> {
    page.table.game().details.fair.zip(page.rematch_handicap())
}

fn style() -> StyleSource {
    css!(
        r#"
        --target: 2.125rem;
        --sunken: var(--button-on-wash);
        grid-area: prompt;
        display: flex;
        flex-wrap: wrap;
        gap: 0.125rem 0.375rem;
        align-content: space-evenly;
        align-items: center;
        min-width: 0;
        margin-inline: var(--inset);
        padding: 0.125rem var(--space-2);
        border-radius: 0 0 var(--round) var(--round);
        background: var(--gold-wash);
        box-shadow: inset 0 1px var(--gold-leaf);
        font-size: var(--text-1);

        p { flex-basis: 100%; min-width: 0; line-height: 1.1; }
        strong { color: var(--gold); font-family: var(--serif); font-size: var(--text-3); }
        .praise, .record { display: none; }
        .record { color: var(--faint); font-size: var(--text-1); overflow-wrap: anywhere; }
        b { color: var(--accent); }
        & > button:not(.way) { padding-inline: var(--space-2); }
        .way { flex: 1; }

        @media (max-width: 379px) {
            strong { font-size: var(--text-2); }
        }
        @media (orientation: landscape) and (max-height: 599px) {
            row-gap: 0;
            padding-block: 0;
            font-size: 0.75rem;
            p { line-height: 1; }
            strong { font-size: var(--text-1); }
        }
        @media (orientation: portrait) and (min-width: 600px) {
            --target: 2.5rem;
            padding-inline: var(--space-3);
            font-size: var(--text-2);
            .praise, .record { display: inline; }
            .way { margin-right: var(--space-5); }
        }
        @media (orientation: landscape) and (min-width: 520px) and (min-height: 720px) {
            --target: 2.5rem;
            row-gap: var(--space-2);
            padding: var(--space-3);
            text-align: center;
            strong { font-size: var(--text-4); }
            .praise { display: inline; }
            .record { display: block; }
            & > button { flex: 1; }
            .way { flex-basis: 100%; }
        }
        "#
    )
}
