//! The one place where effects are carried out: at once, in order, and before anything is drawn.

use std::mem::take;

use super::library::{Library, LibraryEffect, LibraryEvent, Preferences, Store};
use super::new_game::NewGameForm;
use super::pair::PairAction;
use super::settings::{LanguageAction, Settings};
use super::table::TableAction;
use super::{
    Action, Announcement, BrowserEffect, Context, Effect, FeatureEffect, Features, Moment, Page,
    Place,
};
use crate::coach::EngineRequest;
use crate::play::{PageNotice, PointerKind};

pub struct Runner<S> {
    pub page: Page,
    pub library: Library<S>,
    /// `None` until the second part of the app has arrived.
    features: Option<Features<S>>,
    /// The actions that need that part.
    waiting: Vec<Action>,
    // What storage and the browser were last told.
    place: Place,
    depth: usize,
    request: Option<EngineRequest>,
}

impl<S: Store> Runner<S> {
    /// `lasting` is the store that all tabs share, and `tab` this tab's own.
    pub fn new(lasting: S, tab: S, seed: u64, hand: PointerKind) -> Runner<S> {
        let page = Page::new(seed, Settings::load(&lasting), NewGameForm::load(&lasting), hand);
        let library = Library::new(lasting, tab, seed);
        let place = library.place();
        Runner {
            page,
            library,
            features: None,
            waiting: Vec::new(),
            place,
            depth: 0,
            request: None,
        }
    }

    /// Brings back the game that the player had open, and then the place. A link comes instead of
    /// the place.
    pub fn start(&mut self, link: Option<Action>, moment: Moment) -> Vec<BrowserEffect> {
        let place = self.place.clone();
        let view = Action::Table(TableAction::Resume(place.game, place.viewpoint.clone()));
        let rest = (!place.is_at_table()).then(|| Action::Resume(place.into()));
        let actions = [view].into_iter().chain(link.or(rest)).map(Effect::Send);
        self.run([LibraryEffect::Resume.into()].into_iter().chain(actions).collect(), moment)
    }

    /// Gives what is left for the browser to do.
    pub fn dispatch(&mut self, action: Action, moment: Moment) -> Vec<BrowserEffect> {
        self.run(vec![Effect::Send(action)], moment)
    }

    /// How many layers stand on the bare table.
    pub fn depth(&self) -> usize {
        self.depth
    }

    pub fn is_waiting(&self) -> bool {
        !self.waiting.is_empty()
    }

    /// `None` if they could not be fetched, which matters only if something waits for them.
    pub fn receive_features(
        &mut self,
        features: Option<Features<S>>,
        moment: Moment,
    ) -> Vec<BrowserEffect> {
        let waiting = take(&mut self.waiting);
        let actions = match features {
            Some(features) => {
                let english = LanguageAction::MoreEnglish((features.english)());
                self.features = Some(features);
                [Action::Language(english), Action::Refresh].into_iter().chain(waiting).collect()
            }
            None if waiting.is_empty() => Vec::new(),
            None => {
                // The stored place stays as it is, for the next try.
                self.waiting
                    .extend(waiting.into_iter().filter(|it| matches!(it, Action::Resume(_))));
                vec![Action::Say(Announcement::refusal(PageNotice::FeaturesNotFetched))]
            }
        };
        self.run(actions.into_iter().map(Effect::Send).collect(), moment)
    }

    fn run(&mut self, mut effects: Vec<Effect>, moment: Moment) -> Vec<BrowserEffect> {
        let mut for_browser = Vec::new();
        if self.page.storage.has_unsaved {
            effects.push(FeatureEffect::Retry.into());
        }
        // What an effect leads to is done before the next, so they are kept as a stack.
        effects.reverse();
        while let Some(effect) = effects.pop() {
            let mut cx = self.context(moment);
            match effect {
                Effect::Send(action) => self.update(action, &mut cx),
                Effect::SendAsOf(action, then) => {
                    cx.now = then;
                    self.update(action, &mut cx);
                }
                Effect::Library(effect) => self.library.perform(effect, &mut cx),
                Effect::Feature(effect) => {
                    if let Some(features) = &self.features {
                        (features.perform)(&mut self.library, effect, &mut cx);
                    }
                }
                Effect::Browser(effect) => for_browser.push(effect),
            }
            if effects.is_empty() && cx.effects.is_empty() {
                self.report_changes(&mut cx);
            }
            effects.extend(cx.effects.into_iter().rev());
        }
        for_browser
    }

    /// Whatever an update does to the game is saved before any of its other effects.
    fn update(&mut self, action: Action, cx: &mut Context) {
        // Whoever plays on no longer wants anything in front of the table.
        if matches!(action, Action::Input(_)) {
            self.waiting.retain(|it| !matches!(it, Action::Show(_) | Action::Resume(_)));
        }
        let before = self.page.open_game();
        match (self.page.update(action, cx), &self.features) {
            (None, _) => {}
            (Some(action), Some(features)) => (features.update)(&mut self.page, action, cx),
            (Some(action), None) => {
                self.waiting.push(action);
                cx.ask(BrowserEffect::FetchFeatures);
            }
        }
        let after = self.page.open_game();
        if !after.is(&before) {
            let news = PairAction::of_change(&before.game, &after.game).map(Action::Pair);
            cx.effects.splice(..0, news.map(Effect::Send));
            if let Some(choices) = self.page.last_choices.renamed(&before.game, &after.game) {
                cx.send(Action::RememberChoices(choices.into()));
            }
            cx.effects.insert(0, LibraryEffect::Save(after).into());
        }
    }

    /// Once the page has come to rest, each of its surroundings hears of what concerns it.
    fn report_changes(&mut self, cx: &mut Context) {
        let (place, depth, request) =
            (self.page.place(), self.page.depth(), self.page.engine_request());
        if place != self.place && !self.is_waiting() {
            self.library.keep_place(&place, &self.place);
            self.place = place;
        }
        if depth != self.depth {
            self.depth = depth;
            cx.ask(BrowserEffect::SetDepth(depth));
        }
        if request != self.request {
            self.request.clone_from(&request);
            cx.ask(BrowserEffect::AskEngine(request));
        }
        let storage = self.library.storage_state();
        if storage != self.page.storage {
            cx.send(Action::Library(LibraryEvent::State(storage)));
        }
    }

    pub(super) fn context(&self, Moment { now, today }: Moment) -> Context {
        let Page { settings, hand, .. } = self.page;
        Context {
            now,
            today,
            settings,
            language: self.page.language().clone(),
            far_language: self.page.languages.far.clone(),
            hand,
            player: self.page.learning.learner.name.clone(),
            effects: Vec::new(),
        }
    }
}
