//! Two players' record against each other, and the way to forget it.

use stylist::css;
use yew::prelude::*;

use crate::game::{HeadToHead, Plain};
use crate::page::Action;
use crate::page::pair::{PairAction, Pairs};
use crate::rules::{ByColor, Color};
use crate::text::{Language, say};
use crate::web::hooks::use_language;
use crate::web::senders::sends;
use crate::web::widgets::{Button, Weight};

/// A name and a step share two lines on a phone.
const MOST_LETTERS_OF_A_NAME: usize = 24;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub names: ByColor<Plain>,
    pub pairs: Pairs,
    pub on_action: Callback<Action>,
}

/// Nothing, for two who are not remembered.
#[component]
pub fn PairRecord(Props { names, pairs, on_action }: &Props) -> Html {
    let language = use_language();
    let style = css!(
        "display: flex;
        gap: var(--space-2);
        align-items: center;
        justify-content: space-between;
        font-size: var(--text-1);
        p { min-width: 0; overflow-wrap: anywhere; }"
    );
    if !names[Color::White].is_empty() && names[Color::White].is_same_name(&names[Color::Black]) {
        return html! { <div class={style}><p role="status">{ say!(language, "pair-same-names") }</p></div> };
    }
    let (words, label, action) = match (pairs.of(names), pairs.in_bin(names)) {
        (Some(pair), _) => (
            match pair.head_to_head() {
                Some(record) => record_in_words(&language, names, record),
                None => say!(language, "pair-step-remembered"),
            },
            say!(language, "pair-forget"),
            PairAction::Forget(names.clone()),
        ),
        (None, Some(key)) => (
            language.sentences([say!(language, "pair-forgotten"), say!(language, "bin-hint")]),
            say!(language, "bin-bring-back"),
            PairAction::BringBack(key),
        ),
        (None, None) => return Html::default(),
    };
    html! {
        <div class={style}>
            <p role="status">{ words }</p>
            <Button value={label.clone()} {label} weight={Weight::Quiet} on_press={sends(on_action, Action::Pair(action))} />
        </div>
    }
}

/// "Wins in all their games: Ann 3, Ben 2. Draws: 1." The names keep their order from one game to the next.
pub fn record_in_words(language: &Language, names: &ByColor<Plain>, record: HeadToHead) -> String {
    let mut order = Color::ALL;
    order.sort_by_key(|&color| names[color].name_key());
    // The wins were made with both colours.
    let [one, other] = order.map(|color| match names[color].is_empty() {
        true => say!(language, "pair-nameless"),
        false => short_name(language, names, color),
    });
    let [first, second] = order.map(|color| record.wins[color]);
    let wins =
        say!(language, "pair-wins", one = one, first = first, other = other, second = second);
    let draws = (record.draws > 0).then(|| say!(language, "pair-draws", count = record.draws));
    language.sentences([wins].into_iter().chain(draws))
}

/// Or else the player's colour.
pub fn short_name(language: &Language, names: &ByColor<Plain>, color: Color) -> String {
    match names[color].is_empty() {
        true => say!(language, "player-unnamed", side = color),
        false => Plain::excerpt(&names[color], MOST_LETTERS_OF_A_NAME).to_string(),
    }
}
