//! Sends each action to its feature. All that only this file reaches is the app's second part,
//! which loads once the table is playable.

use super::draft::{DraftAction, DraftScreen};
use super::editor::{EditorAction, EditorPurpose, EditorScreen};
use super::games::{GamesEffect, GamesSheet};
use super::homework::gradebook::{self, GradebookEffect, GradebookSheet};
use super::homework::{self, HomeworkAction, HomeworkEffect, HomeworkSheet};
use super::import::{ImportPurpose, ImportSheet};
use super::learn::{LearnAction, PathScreen};
use super::library::{Library, Store};
use super::pair::PairAction;
use super::player::PlayerEffect;
use super::progress::{self, ProgressAction, ProgressCard, ProgressEffect};
use super::puzzles::{PuzzleAction, PuzzlesEffect};
use super::route::Asker;
use super::sets::{SetSheet, SetsEffect, Teaching};
use super::share::{ShareAction, ShareEffect};
use super::solving::SolvingScreen;
use super::study::StudyAction;
use super::wooden_clock::{self, WoodenEffect};
use super::{Action, Announcement, Context, Page, Place, Screen, ScreenPlace, Sheet, SheetName};
use super::{import, new_game, puzzles, sets, share, training};
use crate::play::PageNotice;
use crate::text::Catalogue;

/// The way into the second part.
pub struct Features<S> {
    pub(super) english: fn() -> Catalogue,
    pub(super) update: fn(&mut Page, Action, &mut Context),
    pub(super) perform: fn(&mut Library<S>, FeatureEffect, &mut Context),
}

/// What a feature needs of the library.
#[derive(Debug)]
pub enum FeatureEffect {
    /// Tries again to write every record that has found no room.
    Retry,
    Games(GamesEffect),
    Gradebook(GradebookEffect),
    Homework(HomeworkEffect),
    Pair(PairAction),
    Player(PlayerEffect),
    Progress(ProgressEffect),
    Puzzles(PuzzlesEffect),
    Sets(SetsEffect),
    Share(ShareEffect),
    WoodenClock(Box<WoodenEffect>),
}

impl<S: Store> Features<S> {
    pub fn all() -> Features<S> {
        Features { english: Catalogue::english, update, perform }
    }
}

fn perform<S: Store>(library: &mut Library<S>, effect: FeatureEffect, cx: &mut Context) {
    match effect {
        FeatureEffect::Retry => library.retry(cx),
        FeatureEffect::Games(effect) => effect.perform(library, cx),
        FeatureEffect::Gradebook(effect) => effect.perform(library, cx),
        FeatureEffect::Homework(effect) => effect.perform(library, cx),
        FeatureEffect::Pair(action) => action.perform(library, cx),
        FeatureEffect::Player(effect) => effect.perform(library, cx),
        FeatureEffect::Progress(effect) => effect.perform(library, cx),
        FeatureEffect::Puzzles(effect) => effect.perform(library, cx),
        FeatureEffect::Sets(effect) => effect.perform(library, cx),
        FeatureEffect::Share(effect) => effect.perform(library, cx),
        FeatureEffect::WoodenClock(effect) => effect.perform(library, cx),
    }
}

/// An action for a screen or a sheet that has gone meanwhile is dropped.
fn update(page: &mut Page, action: Action, cx: &mut Context) {
    let asker = matches!(action, Action::Engine(..)).then(|| page.engine_asker()).flatten();
    if let (Action::Back | Action::Leave(_), Screen::Solving(screen)) = (&action, &mut page.screen)
    {
        screen.forgo_verdict(cx);
    }
    match (action, &mut page.screen) {
        (Action::Editor(EditorAction::Open), _) => {
            let purpose = match page.sheet {
                Some(Sheet::Plain(SheetName::NewSet | SheetName::EditSet(_))) => EditorPurpose::Set,
                _ => EditorPurpose::Game,
            };
            let position = page.table.arbiter.shown_position();
            cx.enter(Screen::Editor(EditorScreen::new(position, purpose, cx)));
        }
        (Action::Input(input), Screen::Editor(screen)) => screen.take(input),
        (Action::Editor(action), Screen::Editor(screen)) => screen.update(action, cx),
        (Action::Back, Screen::Editor(screen)) => screen.update(EditorAction::Cancel, cx),

        (Action::Draft(DraftAction::Open), Screen::Editor(screen)) => {
            DraftScreen::open_from_editor(screen, cx)
        }
        (Action::Draft(DraftAction::Correct(set, exercise)), _) => {
            DraftScreen::open_to_correct(set, *exercise, cx)
        }
        (Action::Draft(DraftAction::Open), _) => {
            DraftScreen::open_from_game(&page.table.arbiter, cx)
        }
        (Action::Input(input), Screen::Draft(screen)) => screen.take(input, cx),
        (Action::Draft(action), Screen::Draft(screen)) => screen.update(action, cx),
        (Action::Back, Screen::Draft(screen)) => screen.update(DraftAction::Cancel, cx),

        (Action::WoodenClock(action), _) => wooden_clock::update(page, action, cx),
        (Action::Back, Screen::WoodenClock(screen)) => screen.leave(cx),

        (Action::Path(action), _) => action.perform(page, cx),
        (Action::Back, Screen::Path(_)) => leave(page, None),
        (Action::Back, Screen::Solving(screen))
            if screen.lesson().is_some()
                || screen.round().is_some()
                || screen.homework().is_some() =>
        {
            PathScreen::open(page, cx)
        }

        (Action::Input(input), Screen::Solving(screen)) => screen.take(input, cx),
        (Action::Solving(action), Screen::Solving(screen)) => screen.update(action, cx),

        (Action::Back, Screen::Solving(_)) => leave_for_set(page, cx),
        (Action::Leave(_), Screen::Solving(screen)) if screen.is_trial() => leave_for_set(page, cx),

        (Action::Back, Screen::Table) => page.table.update_study(StudyAction::Back, cx),
        (Action::Study(action), Screen::Table) => {
            page.sheet = None;
            page.table.update_study(action, cx);
        }
        (Action::Engine(_, response), screen) => match (asker, screen) {
            (Some((Asker::Solving, _)), Screen::Solving(screen)) => screen.receive(response, cx),
            (Some((Asker::Study, _)), _) => page.table.receive_for_study(response, cx),
            (Some((Asker::Progress, _)), _) => {
                cx.send(Action::Progress(ProgressAction::Answered(response)))
            }
            // After a failure the request stays due.
            (Some((Asker::Set, _)), _) => {
                response.into_iter().for_each(|response| {
                    cx.send(Action::Sets(sets::SetsAction::Answered(response)))
                });
            }
            _ => cx.send(Action::Puzzles(PuzzleAction::Answered(response))),
        },

        (Action::StartGame(form), _) => new_game::start(page, *form, cx),
        (Action::Challenge(challenge), _) => new_game::challenge(page, challenge, cx),
        (Action::Pair(action), _) => action.update(page, cx),
        (Action::Share(action), _) => share::update(&mut page.table, &mut page.sheet, action, cx),
        (Action::Games(action), _) => GamesSheet::update(&mut page.sheet, action, cx),
        (Action::Import(action), _) => import::update(page, action, cx),
        (Action::Sets(action), _) => sets::update(page, action, cx),
        (Action::Homework(action), _) => homework::update(page, action, cx),
        (Action::Gradebook(action), _) => gradebook::update(page, action, cx),
        (Action::Learn(action), screen) => {
            page.learning.update(action, cx);
            // Nobody inherits the hints and mistakes of the player before.
            if let Screen::Solving(screen) = screen
                && !page.learning.learner.name.is_same_name(&cx.player)
            {
                screen.begin_afresh();
            }
            progress::follow_player(page, cx);
        }
        (Action::Progress(action), _) => progress::update(page, action, cx),
        (Action::Puzzles(action), _) => puzzles::update(page, action, cx),
        (Action::Training(action), _) => training::update(page, action, cx),
        (Action::Refresh, _) => {
            gradebook::refresh(&page.sheet, cx);
            PairAction::Refresh.update(page, cx);
            page.learning.update(LearnAction::Refresh, cx);
            sets::refresh(page, cx);
        }

        (Action::Show(name), _) => show(page, name, cx),
        (Action::ShowHandover(handover), _) => page.sheet = Some(Sheet::Handover(handover)),
        (Action::ShowAnswer(topic, messages), _) => {
            page.sheet = Some(Sheet::Answer(topic, messages))
        }
        (Action::Enter(screen), _) => {
            // The game is out of sight for now.
            page.table.pause(cx);
            (page.screen, page.sheet) = (*screen, None);
        }
        (Action::Leave(notice), _) => leave(page, notice),
        (Action::Resume(place), _) => resume(page, *place, cx),
        _ => {}
    }
    if let Screen::Path(screen) = &mut page.screen {
        screen.follow(&page.learning);
    }
}

fn show(page: &mut Page, name: SheetName, cx: &mut Context) {
    // These offer the names of the games that have been played meanwhile.
    if matches!(name, SheetName::NewGame(_) | SheetName::Details) {
        page.learning.update(LearnAction::Refresh, cx);
    }
    if matches!(name, SheetName::NewGame(_)) {
        cx.ask(WoodenEffect::List);
    }
    page.sheet = Some(match name {
        SheetName::Games => Sheet::Games(GamesSheet::open(cx)),
        SheetName::Import(purpose) => Sheet::Import(ImportSheet::open(purpose, cx)),
        // With no game here, there is one to be pasted.
        SheetName::Review if page.table.game().is_blank() => {
            Sheet::Import(ImportSheet::open(ImportPurpose::Review, cx))
        }
        SheetName::OwnSets | SheetName::NewSet | SheetName::EditSet(_) => {
            page.teaching.open(name, cx);
            Sheet::Plain(name)
        }
        SheetName::Progress => Sheet::Progress(ProgressCard::open(&page.learning.learner.name, cx)),
        SheetName::Homework(set) => Sheet::Homework(HomeworkSheet::of(set)),
        SheetName::Results(set) => Sheet::Gradebook(GradebookSheet::open(set, cx)),
        SheetName::Learn => return PathScreen::open(page, cx),
        SheetName::QrCode => return cx.send(Action::Share(ShareAction::ShowCode)),
        name => Sheet::Plain(name),
    });
}

fn leave(page: &mut Page, notice: Option<PageNotice>) {
    let reminder = matches!(page.screen, Screen::Path(_) | Screen::Solving(_))
        .then(|| page.table.arbiter.reminder());
    page.show_table();
    match (reminder, notice) {
        (Some(reminder), notice) => {
            page.table.message = Announcement::from(reminder).led_by(notice)
        }
        (None, Some(notice)) => page.table.message = Announcement::note(notice),
        (None, None) => {}
    }
}

/// From an exercise to its set's sheet, or the pupil's card. A set that came by link is nowhere else.
fn leave_for_set(page: &mut Page, cx: &mut Context) {
    let Screen::Solving(screen) = &page.screen else { return };
    if let Some(set) = screen.set() {
        let is_homework = !screen.is_trial() && page.learning.homework_for(set.id()).is_some();
        cx.send(match is_homework {
            true => Action::Show(SheetName::Homework(set.id())),
            false => sets::SetsAction::Show(SetSheet::of(set)).into(),
        });
    }
    leave(page, None);
}

fn resume(page: &mut Page, place: Place, cx: &mut Context) {
    if let Some(study) = place.study.filter(|_| place.game == page.table.game().details.id) {
        page.table.update_study(StudyAction::Resume(study), cx);
    }
    if let Some(bookmark) = place.bookmark {
        page.imported.resume(bookmark, page.table.game(), cx);
    }
    let screen = match place.screen {
        Some(ScreenPlace::Editor(setup)) => {
            Some(Screen::Editor(EditorScreen::resume(setup, EditorPurpose::Game, cx)))
        }
        Some(ScreenPlace::EditorForSet { editor, set }) => {
            Teaching::resume(set, cx);
            Some(Screen::Editor(EditorScreen::resume(editor, EditorPurpose::Set, cx)))
        }
        Some(ScreenPlace::DraftForSet { start, editor, caption, set }) => {
            Teaching::resume(set, cx);
            let editor = Some((editor, EditorPurpose::Set));
            DraftScreen::resume(start, editor, caption, place.screen_set).map(Screen::Draft)
        }
        Some(ScreenPlace::Draft { start, editor, caption }) => {
            cx.ask(SetsEffect::Load);
            let editor = editor.map(|setup| (setup, EditorPurpose::Game));
            DraftScreen::resume(start, editor, caption, place.screen_set).map(Screen::Draft)
        }
        Some(ScreenPlace::Set { index, first_tries }) => place
            .screen_set
            .and_then(|set| SolvingScreen::resume(set, index, first_tries))
            .map(Screen::Solving),
        Some(ScreenPlace::Trial { index, first_tries }) => place
            .screen_set
            .and_then(|set| SolvingScreen::resume(set, index, first_tries))
            .map(|screen| Screen::Solving(screen.on_trial())),
        Some(ScreenPlace::Training { index, first_tries, round }) => place
            .screen_set
            .and_then(|set| SolvingScreen::resume(set, index, first_tries))
            .map(|screen| Screen::Solving(screen.in_round(round))),
        Some(ScreenPlace::WoodenClock { id, .. }) => {
            cx.ask(WoodenEffect::Open(id));
            None
        }
        Some(ScreenPlace::Homework { set, index }) => page
            .learning
            .homework_for(set)
            .and_then(|homework| SolvingScreen::resume_homework(homework, index))
            .map(Screen::Solving),
        Some(ScreenPlace::Path) => {
            cx.send(Action::Learn(LearnAction::Show));
            Some(Screen::Path(PathScreen::resume(cx)))
        }
        Some(ScreenPlace::Lesson(id)) => {
            cx.send(Action::Learn(LearnAction::Resume(id, place.sheet)));
            None
        }
        None => None,
    };
    page.screen = screen.unwrap_or(Screen::Table);
    match (place.sheet, place.sheet_set) {
        (Some(SheetName::Homework(_)), Some(set)) => {
            cx.send(Action::Homework(HomeworkAction::Receive(set)))
        }
        (Some(name), _) => show(page, name, cx),
        (None, Some(set)) => sets::update(page, sets::SetsAction::Show(SetSheet::of(set)), cx),
        (None, None) => {}
    }
}
