//! The root component. It holds the page's state, and hands each part its share.

use std::rc::Rc;

use yew::prelude::*;

use super::components::{
    Chessboard, Edge, EntryRow, Heading, MessagePanel, PlayerBar, PromotionPicker, PromptCard,
    Scoresheet, StorageWarning, StudyCard, ToolRow, Welcome,
};
use super::hooks::{
    browser_preference, use_bookmark, use_catalogues, use_dropped_files, use_engine, use_export,
    use_focus_rescue, use_focus_return, use_keys, use_learning, use_links, use_saving, use_sound,
    use_speech, use_storage_state, use_stored_choices, use_tap_guard, use_wake_lock,
};
use super::keeping::is_empty_app;
use super::learn::PracticeTable;
use super::platform::storage::StorageArea;
use super::platform::{address, dom, first_paint, time};
use super::senders::Senders;
use super::shared_autosave::SharedAutosave;
use super::sheets::{FormDrafts, PositionEditor, open_sheet};
use crate::page::{
    Action, Gesture, HiddenAfter, KeptPractice, LanguageAction, LearnAction, Moment, NewGameForm,
    Page, Settings, load_edited_setup,
};
use crate::play::{Step, Tone};
use crate::record::link;
use crate::text::Language;

impl Reducible for Page {
    type Action = (Action, Moment);

    fn reduce(self: Rc<Page>, (action, moment): (Action, Moment)) -> Rc<Page> {
        self.after(action, moment).map_or(self, Rc::new)
    }
}

/// Brings back what the player had, then whatever the address asks for, then an early move.
fn first_page(autosave: &SharedAutosave) -> Page {
    let (settings, choices) =
        (Settings::load(&StorageArea::Local), NewGameForm::load(&StorageArea::Local));
    let page = Page::new(time::random(), settings, choices, dom::hand());
    let edited = load_edited_setup(&StorageArea::Session).map(Action::ResumeEditing);
    let learner = LearnAction::Choose(autosave.borrow_mut().learners().load_last().into());
    let practised = KeptPractice::load(&StorageArea::Session).map(LearnAction::Resume);
    let learning = [learner].into_iter().chain(practised).map(Action::Learn);
    let restored = autosave.borrow_mut().resume(time::now());
    let linked = address::take_fragment()
        .map(|text| autosave.borrow_mut().receive(link::read(&text), time::now()));
    let after = |page: Page, action| page.after(action, time::moment()).unwrap_or(page);
    let fetched = first_paint::catalogue().map(LanguageAction::Arrived);
    let language = [browser_preference()].into_iter().chain(fetched).map(Action::Language);
    let page = language.chain(restored).fold(page, after);
    let hidden = [StorageArea::Session, StorageArea::Local].iter().find_map(HiddenAfter::load);
    let hiding = hidden.map(|place| place.resume(&page)).unwrap_or_default();
    let page = hiding.into_iter().chain(edited).chain(learning).chain(linked).fold(page, after);
    // The first paint shows a new game, so a move made there belongs to no other. Nor may it
    // hide why another did not open.
    let is_elsewhere = !page.shows_game() || page.wants_course();
    if !page.game().is_blank() || is_elsewhere || page.message.tone() == Tone::Refusal {
        return page;
    }
    let touches = first_paint::tapped_squares().into_iter().map(Gesture::Touch);
    touches.map(Action::Gesture).fold(page, after)
}

#[component]
pub fn App() -> Html {
    let autosave = use_memo((), |()| SharedAutosave::open());
    let page = use_reducer(|| first_page(&autosave));
    let dispatcher = page.dispatcher();
    let send = use_memo((), |()| {
        Senders::new(Callback::from(move |action| dispatcher.dispatch((action, time::moment()))))
    });
    let drafts = use_memo((), |()| FormDrafts::default());
    let message_ref = use_node_ref();

    use_saving(&page, &autosave, &send.action);
    use_stored_choices(&page);
    use_bookmark(&page, &send.action);
    use_catalogues(&page, &send.action);
    use_speech(&page);
    use_learning(&page, &send.action);
    use_storage_state(&page, &send.action);
    use_links(&autosave, &send.action);
    use_engine(page.engine_request(), &send.action);
    use_export(&page, &autosave, &send.action);
    use_wake_lock(page.tools().is_clock_running == Some(true));
    use_keys(&send.action);
    use_dropped_files(&send.sheet);
    use_tap_guard();
    use_focus_return(page.sheet.is_some());
    use_focus_rescue(&message_ref);
    let on_low = use_sound(&page.message, page.settings.sound);

    html! {
        <ContextProvider<Language> context={page.language.clone()}>
            if let Some(editing) = page.editing.clone() {
                <PositionEditor {editing} bottom={page.bottom()} scheme={page.settings.scheme} send={Senders::clone(&send)} />
            } else if let Some(view) = page.practice_view() {
                <PracticeTable {view} is_unsaved={page.is_unsaved} message={page.message.clone()} scheme={page.settings.scheme}
                    send={Senders::clone(&send)} message_ref={&message_ref} />
            } else {
                { table(&page, &send, &message_ref, &on_low) }
            }
            { open_sheet(&page, &autosave, &drafts, &send.action) }
        </ContextProvider<Language>>
    }
}

/// The board, and all that stands round it.
fn table(page: &Page, send: &Senders, message_ref: &NodeRef, on_low: &Callback<()>) -> Html {
    let class = classes!(
        "table",
        page.clock().map(|_| "timed"),
        page.is_face_to_face().then_some("face-to-face"),
        page.study_panel().map(|_| "studying")
    );
    let bar = |color, edge| {
        html! {
            <PlayerBar player={page.player(color)} {edge}
                is_turned={edge == Edge::Top && page.is_far_end_turned()}
                on_command={&send.command} on_tick={&send.tick} {on_low} />
        }
    };
    html! {
        <div class="room">
            <main {class} data-scheme={page.settings.scheme.code()}>
                <Heading />
                <Chessboard view={page.board()} bottom={page.bottom()} marks={page.marks()}
                    is_turned={page.is_far_turn() && page.settings.spin} is_past={page.is_looking_back()}
                    shapes={page.shapes()} is_drawing={page.pen.is_some()} on_gesture={&send.gesture} />
                if let Some(color) = page.promoting() {
                    { speaking(page.movers_language(), html! {
                        <PromotionPicker {color} is_turned={page.is_far_turn()} on_command={&send.command} />
                    }) }
                }
                <MessagePanel message={page.message.clone()} comment={page.comment()}
                    node_ref={message_ref} />
                if page.has_far_message() {
                    { speaking(&page.far_language, html! { <MessagePanel message={page.message.clone()} is_far=true /> }) }
                }
                { game_panel(page, send) }
                { speaking(&page.far_language, bar(!page.bottom(), Edge::Top)) }
                { bar(page.bottom(), Edge::Bottom) }
                if page.is_unsaved {
                    <StorageWarning />
                }
                </main>
        </div>
    }
}

/// For a part that is not in the page's own language.
fn speaking(language: &Language, part: Html) -> Html {
    html! { <ContextProvider<Language> context={language.clone()}>{ part }</ContextProvider<Language>> }
}

/// What stands beside the board during a game.
fn game_panel(page: &Page, send: &Senders) -> Html {
    let refusal = Some(page.message.clone()).filter(|message| message.refused_line.is_some());
    let panel = page.study_panel();
    html! {
        <>
            <EntryRow {refusal} can_take_back={page.can_take_back()}
                on_line={&send.line} on_command={&send.command} on_show={&send.sheet} />
            if page.game().is_blank() && page.pen.is_none() && panel.is_none() {
                <Welcome is_cramped={page.is_face_to_face()} offers_restore={is_empty_app()} on_show={&send.sheet} />
            } else {
                <Scoresheet game={page.game().clone()} path={page.path()} hides_future={page.hides_future()}
                    has_earlier={page.can_step(Step::Previous)} has_later={page.is_looking_back()}
                    on_command={&send.command} />
                if let Some(panel) = panel {
                    <StudyCard {panel} game={page.game()} path={page.path()} on_action={&send.action} />
                } else if let Some(prompt) = page.prompt() {
                    <PromptCard {prompt} on_action={&send.action} />
                } else {
                    <ToolRow tools={page.tools()} on_command={&send.command} on_show={&send.sheet} />
                }
            }
        </>
    }
}
