//! Which language each end of the table has, and the catalogues that have been fetched for them.

use super::Settings;
use crate::page::{Announcement, BrowserEffect, Context};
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
}

#[derive(Clone, Debug)]
pub enum LanguageAction {
    /// The first of the browser's languages that Arbiter has.
    BrowserPrefers(Locale),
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
        }
    }

    /// Whether a language that was chosen could not be fetched.
    pub fn has_failed(&self) -> bool {
        !self.failed.is_empty()
    }

    pub(in crate::page) fn update(
        &mut self,
        action: LanguageAction,
        message: &mut Announcement,
        cx: &mut Context,
    ) {
        match action {
            LanguageAction::BrowserPrefers(locale) => self.browser = locale,
            LanguageAction::Arrived(catalogue) => self.fetched.push(catalogue),
            LanguageAction::MoreEnglish(catalogue) => {
                self.english = self.english.backed_by(&catalogue)
            }
            LanguageAction::NotFetched(locale) => {
                self.fetching.retain(|&other| other != locale);
                self.failed.push(locale);
                message.push(PageNotice::LanguageNotFetched);
            }
            LanguageAction::FetchAgain => {
                self.failed.clear();
                message.withdraw(PageNotice::LanguageNotFetched);
            }
        }
        self.choose(cx);
    }

    /// Until a catalogue has arrived, the page goes on in the language that it had.
    fn choose(&mut self, cx: &mut Context) {
        let near = cx.settings.language.unwrap_or(self.browser);
        let far = cx.settings.far_locale().unwrap_or(near);
        let speaking = |locale| {
            let english = self.english.with_letters(cx.settings.letters);
            match self.fetched.iter().find(|catalogue| catalogue.locale == locale) {
                Some(catalogue) => Some(english.translated(catalogue)),
                None => (locale == Locale::ENGLISH).then_some(english),
            }
        };
        let missing: Vec<Locale> =
            [near, far].into_iter().filter(|&locale| speaking(locale).is_none()).collect();
        let near = speaking(near)
            .or_else(|| speaking(self.near.locale()))
            .unwrap_or_else(|| self.near.clone());
        (self.far, self.near) = (speaking(far).unwrap_or_else(|| near.clone()), near);
        for locale in missing {
            if !self.fetching.contains(&locale) && !self.failed.contains(&locale) {
                self.fetching.push(locale);
                cx.ask(BrowserEffect::FetchLanguage(locale));
            }
        }
    }
}
