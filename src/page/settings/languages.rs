//! Which language each end of the table has, and the catalogues that have been fetched for them.

use std::mem::discriminant;

use super::Settings;
use crate::page::{Action, Announcement, BrowserEffect, Context};
use crate::play::PageNotice;
use crate::text::{Catalogue, Language, Locale};

pub struct Languages {
    pub(in crate::page) near: Language,
    pub(in crate::page) far: Language,
    browser: Locale,
    /// With the sentences that have come after the first part of the app.
    english: Language,
    fetched: Vec<Catalogue>,
    fetching: Vec<Locale>,
    /// They are asked for again once a setting changes.
    failed: Vec<Locale>,
    /// A choice becomes a setting only once its catalogue is here.
    pending: Vec<LanguageChoice>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LanguageChoice {
    /// `None` follows the browser.
    Near(Option<Locale>),
    /// `None` follows the near end.
    Far(Option<Locale>),
}

impl LanguageChoice {
    fn applied_to(self, settings: Settings) -> Settings {
        match self {
            LanguageChoice::Near(language) => Settings { language, ..settings },
            LanguageChoice::Far(far_language) => Settings { far_language, ..settings },
        }
    }

    /// The language that has to be here first.
    fn needs(self, browser: Locale) -> Option<Locale> {
        match self {
            LanguageChoice::Near(language) => language.or(Some(browser)),
            LanguageChoice::Far(language) => language,
        }
    }
}

#[derive(Clone, Debug)]
pub enum LanguageAction {
    /// The first of the browser's languages that Arbiter has.
    BrowserPrefers(Locale),
    Choose(LanguageChoice),
    Arrived(Catalogue),
    MoreEnglish(Catalogue),
    NotFetched(Locale),
    /// The device is online again, or a setting has changed.
    FetchAgain,
}

impl Languages {
    pub(in crate::page) fn new(settings: Settings) -> Languages {
        let english = Language::table_english().with_letters(settings.letters);
        Languages {
            near: english.clone(),
            far: english.clone(),
            browser: Locale::ENGLISH,
            english,
            fetched: Vec::new(),
            fetching: Vec::new(),
            failed: Vec::new(),
            pending: Vec::new(),
        }
    }

    /// Whether a language that was chosen could not be fetched.
    pub fn has_failed(&self) -> bool {
        !self.failed.is_empty()
    }

    /// The settings as they will be once the chosen languages have arrived.
    pub fn as_chosen(&self, settings: Settings) -> Settings {
        self.pending.iter().fold(settings, |settings, choice| choice.applied_to(settings))
    }

    pub(in crate::page) fn update(
        &mut self,
        action: LanguageAction,
        message: &mut Announcement,
        cx: &mut Context,
    ) {
        let browser = self.browser;
        match action {
            LanguageAction::BrowserPrefers(locale) => self.browser = locale,
            LanguageAction::Choose(choice) => {
                self.pending.retain(|other| discriminant(other) != discriminant(&choice));
                self.pending.push(choice);
                self.forget_failures(message);
            }
            LanguageAction::Arrived(catalogue) => {
                // It had been given up on, and is still wanted.
                if self.failed == [catalogue.locale]
                    && self.in_settings(cx).contains(&catalogue.locale)
                {
                    self.forget_failures(message);
                }
                self.fetched.push(catalogue);
            }
            LanguageAction::MoreEnglish(catalogue) => {
                self.english = self.english.backed_by(&catalogue)
            }
            LanguageAction::NotFetched(locale) => {
                self.fetching.retain(|&other| other != locale);
                if self.missing(cx).contains(&locale) && !self.failed.contains(&locale) {
                    self.pending.retain(|choice| choice.needs(browser) != Some(locale));
                    self.failed.push(locale);
                    message.withdraw(PageNotice::LanguageNotFetched);
                    message.push(PageNotice::LanguageNotFetched);
                }
            }
            LanguageAction::FetchAgain => self.forget_failures(message),
        }
        self.settle_choices(cx);
        self.speak(cx);
        self.fetch_missing(cx);
    }

    fn forget_failures(&mut self, message: &mut Announcement) {
        self.failed.clear();
        message.withdraw(PageNotice::LanguageNotFetched);
    }

    fn settle_choices(&mut self, cx: &mut Context) {
        let is_ready =
            |choice: &LanguageChoice| choice.needs(self.browser).is_none_or(|it| self.has(it));
        let (ready, pending): (Vec<_>, _) = self.pending.iter().copied().partition(is_ready);
        self.pending = pending;
        let settings = ready.iter().fold(cx.settings, |settings, it| it.applied_to(settings));
        if settings != cx.settings {
            cx.send(Action::Configure(settings));
        }
    }

    /// Until a catalogue has arrived, the page goes on in the language that it had.
    fn speak(&mut self, cx: &Context) {
        let english = self.english.with_letters(cx.settings.letters);
        let speaking = |locale| match self.catalogue(locale) {
            Some(catalogue) => english.translated(catalogue),
            None => english.clone(),
        };
        let [near, far] = self.in_settings(cx);
        let near = speaking(if self.has(near) { near } else { self.near.locale() });
        let is_apart = self.has(far) && far != near.locale();
        (self.far, self.near) = (if is_apart { speaking(far) } else { near.clone() }, near);
    }

    fn fetch_missing(&mut self, cx: &mut Context) {
        for locale in self.missing(cx) {
            if !self.fetching.contains(&locale) && !self.failed.contains(&locale) {
                self.fetching.push(locale);
                cx.ask(BrowserEffect::FetchLanguage(locale));
            }
        }
    }

    /// That of the near end, and that of the far one.
    fn in_settings(&self, cx: &Context) -> [Locale; 2] {
        let near = cx.settings.language.unwrap_or(self.browser);
        [near, cx.settings.far_locale().unwrap_or(near)]
    }

    fn missing(&self, cx: &Context) -> Vec<Locale> {
        let chosen = self.pending.iter().filter_map(|choice| choice.needs(self.browser));
        chosen.chain(self.in_settings(cx)).filter(|&locale| !self.has(locale)).collect()
    }

    fn has(&self, locale: Locale) -> bool {
        locale == Locale::ENGLISH || self.catalogue(locale).is_some()
    }

    fn catalogue(&self, locale: Locale) -> Option<&Catalogue> {
        self.fetched.iter().find(|catalogue| catalogue.locale == locale)
    }
}
