//! The table: the board, and all that stands round it during a game.

mod bar_styles;
mod captures;
mod clock;
mod endings;
mod entry_row;
mod far_card;
mod heading;
mod help_buttons;
mod move_list;
pub mod movetext;
mod player_bar;
mod prompt_card;
mod question_row;
pub mod remark;
pub mod result_caption;
mod scoresheet;
mod tool_row;
mod welcome;

use yew::prelude::*;

use entry_row::EntryRow;
pub use far_card::FairNews;
use far_card::FarCard;
use heading::Heading;
use player_bar::{Edge, PlayerBar};
use prompt_card::{PathResult, PromptCard};
use scoresheet::Scoresheet;
use tool_row::ToolRow;
use welcome::Welcome;

use super::board::{Chessboard, MessagePanel, PromotionPicker, StorageWarning};
use super::features::Features;
use super::platform::browser;
use super::senders::{Senders, sends};
use crate::page::settings::{Seating, Settings};
use crate::page::table::{End, Prompt};
use crate::page::{Action, Page};
use crate::play::Navigation;
use crate::rules::Color;
use crate::text::Language;

pub fn screen(
    page: &Page,
    features: Option<Features>,
    send: &Senders,
    message_ref: &NodeRef,
    on_low: &Callback<()>,
) -> Html {
    let table = &page.table;
    let study = table.study_panel().zip(features);
    let shows_summary = study.as_ref().is_some_and(|(panel, _)| panel.is_summary());
    let study = study.map(|(panel, features)| (features.study)(panel, table, &send.action));
    // Asked before the first move too, so that no click waits while the list of openings is read.
    let opening = features.and_then(|features| (features.opening)(page));
    let is_on_path = features.is_some_and(|features| (features.is_on_path)(page));
    let fair_news = features.and_then(|features| (features.fair_news)(page, &send.action));
    let fair_card = features.and_then(|features| (features.fair_card)(page, &send.action));
    // Such a card takes the message's room, and says what is new in it.
    let is_covered = shows_summary || (fair_card.is_some() && study.is_none());
    let facing = table.facing();
    let class = classes!(
        "table",
        table.clock().map(|_| "timed"),
        table.gives_moves_more_room().then_some("terse"),
        table.is_face_to_face().then_some("face-to-face"),
        (facing == End::Far).then_some("facing-far"),
        study.as_ref().map(|_| "studying"),
        (fair_news.is_some() && study.is_none()).then_some("after-fair-game"),
        shows_summary.then_some("summing-up")
    );
    // The page may turn to the far player, but the board stays as it lies between the two.
    let reader = if facing == End::Far { !table.bottom() } else { table.bottom() };
    let bar = |color, edge| {
        let end = table.end_of(color);
        let language_choice = features
            .filter(|_| end == End::Far && table.is_face_to_face())
            .map(|features| (features.far_language)(page, &send.action));
        speaking(
            page.language_at(end),
            html! {
                <PlayerBar player={table.player(color)} {edge} is_end={table.is_face_to_face()} is_turned={end != facing}
                is_timed={table.clock().is_some()} {language_choice} on_command={&send.command} on_tick={&send.tick} {on_low} />
            },
        )
    };
    let movers_end = table.movers_end();
    let is_far_move = movers_end == End::Far && table.game().outcome().is_none();
    let language = page.language_at(facing);
    speaking(
        language,
        html! {
            <div class="room">
                <main {class} lang={language.locale().code} data-scheme={page.settings.scheme.code()}>
                    <Heading />
                    <Chessboard view={table.board()} bottom={table.bottom()} marks={table.marks()}
                        is_turned={facing == End::Far || (is_far_move && page.settings.spin)} is_past={table.is_looking_back()}
                        shapes={table.shapes()} is_drawing={table.pen.is_some()} on_gesture={&send.gesture} />
                    { features.map(|features| (features.victory)(page)).unwrap_or_default() }
                    if let Some(color) = table.promoting() {
                        { speaking(page.language_at(table.end_of(color)), html! {
                            <PromotionPicker {color} is_turned={table.end_of(color) != facing} on_command={&send.command} />
                        }) }
                    }
                    <MessagePanel message={table.message.clone()} comment={table.comment()} class={beside_help(page, reader)}
                        is_confined={study.is_none()} is_unseen={is_covered || !table.shows_message_at(facing)} node_ref={message_ref} />
                    if table.is_face_to_face() {
                        { speaking(page.language_at(End::Far), far_panel(page, fair_news, send)) }
                    }
                    { game_panel(page, study, fair_card, opening, is_on_path, send) }
                    { bar(!reader, Edge::Top) }
                    { bar(reader, Edge::Bottom) }
                    if page.storage.has_unsaved {
                        <StorageWarning />
                    }
                </main>
            </div>
        },
    )
}

/// What the player across the table reads: the result, the way back from a variation, or else
/// the message.
fn far_panel(page: &Page, fair_news: Option<FairNews>, send: &Senders) -> Html {
    let (table, player) = (&page.table, !page.table.bottom());
    let (class, is_shown) = (beside_help(page, player), table.shows_message_at(End::Far));
    let (prompt, remark) = match table.prompt(false) {
        Some(prompt @ Prompt::Result { .. }) => (prompt, table.remark_at(End::Far)),
        Some(prompt @ Prompt::LookingBack { is_variation: true, .. }) => {
            (prompt, is_shown.then_some(&table.message))
        }
        _ => {
            return html! {
                <MessagePanel message={table.message.clone()} is_far=true {class} is_confined=true is_unseen={!is_shown} />
            };
        }
    };
    html! { <FarCard {prompt} remark={remark.cloned()} {fair_news} {player} {class} on_action={&send.action} /> }
}

fn beside_help(page: &Page, player: Color) -> Classes {
    classes!(page.table.player(player).has_hint_buttons.then_some("beside-help"))
}

/// For a part that is not in the page's own language.
fn speaking(language: &Language, part: Html) -> Html {
    html! { <ContextProvider<Language> context={language.clone()}>{ part }</ContextProvider<Language>> }
}

/// What stands beside the board.
fn game_panel(
    page: &Page,
    study: Option<Html>,
    fair_card: Option<Html>,
    opening: Option<String>,
    is_on_path: bool,
    send: &Senders,
) -> Html {
    let table = &page.table;
    let learner = &page.learning.learner;
    let has_next_game = page.imported.after(table.game()).is_some();
    let seating = if table.is_face_to_face() { Seating::Fixed } else { Seating::FaceToFace };
    let on_reseat = sends(&send.action, Action::Configure(Settings { seating, ..page.settings }));
    html! {
        <>
            <EntryRow refusal={table.message.of_refused_line()} can_take_back={table.can_take_back()}
                on_line={&send.line} on_command={&send.command} on_show={&send.sheet} />
            if table.game().is_blank() && table.pen.is_none() && study.is_none() {
                <Welcome is_face_to_face={table.is_face_to_face()} on_show={&send.sheet}
                    on_reseat={table.game().own_side().is_none().then_some(on_reseat)}
                    returning={learner.has_learnt().then(|| learner.name.clone())}
                    offers_restore={page.storage.is_empty && browser::is_apple_app()} />
            } else {
                <Scoresheet game={table.game().clone()} path={table.path()} hides_future={table.hides_future()}
                    has_earlier={table.can_step(Navigation::Previous)} has_later={table.is_looking_back()} is_studying={study.is_some()} has_more_room={table.gives_moves_more_room()}
                    {opening} on_command={&send.command} />
                if let Some(card) = study.or(fair_card) {
                    { card }
                } else if let Some(prompt) = table.prompt(has_next_game) {
                    <PromptCard {prompt} path={page.leads_to_path().then(|| PathResult::of(table.game(), is_on_path))} on_action={&send.action} />
                } else {
                    <ToolRow tools={table.tools()} {on_reseat} on_command={&send.command} on_show={&send.sheet} />
                }
            }
        </>
    }
}
