//! Which language the page speaks, while catalogues come late or not at all.

use super::{LanguageAction, LanguageChoice, Scheme, Seating, Settings};
use crate::page::table::End;
use crate::page::test_tab::*;
use crate::text::{Catalogue, Letters, Locale};

fn locale(code: &str) -> Locale {
    Locale::of_tag(code).unwrap()
}

impl Tab {
    pub fn fetch_languages(&mut self) -> &mut Tab {
        while let Some(wanted) = self.wanted_locales.pop() {
            self.send(Action::Language(LanguageAction::Arrived(Catalogue::embedded(wanted))));
        }
        self
    }

    pub fn change(&mut self, change: impl Fn(&mut Settings)) -> &mut Tab {
        let mut settings = self.page.settings;
        change(&mut settings);
        self.send(Action::Configure(settings))
    }

    fn speak(&mut self, code: &str) -> &mut Tab {
        self.choose_language(LanguageChoice::Near(Some(locale(code)))).fetch_languages()
    }

    fn choose_language(&mut self, choice: LanguageChoice) -> &mut Tab {
        self.send(Action::Language(LanguageAction::Choose(choice)))
    }

    fn fail_to_fetch(&mut self) -> &mut Tab {
        let wanted = self.wanted_locales.pop().unwrap();
        self.send(Action::Language(LanguageAction::NotFetched(wanted)))
    }
}

#[test]
fn the_browsers_language_holds_until_one_is_chosen() {
    let mut tab = Tab::new();
    let browser = Locale::preferred(["it-IT", "fr-CA", "de"].map(String::from));
    tab.send(Action::Language(LanguageAction::BrowserPrefers(browser))).fetch_languages();
    tab.say("a1a3").hears("Ta tour").speak("de").hears("Dein Turm").speak("en").hears("Your rook");
    tab.change(|settings| settings.language = None).hears("Ta tour");
}

#[test]
fn a_language_that_cannot_be_fetched_leaves_the_last_one_and_is_not_stored() {
    let mut tab = Tab::new();
    tab.speak("de").say("a1a3").choose_language(LanguageChoice::Near(Some(locale("fr"))));
    assert_eq!(tab.reloaded().page.settings.language, Some(locale("de")));
    tab.fail_to_fetch().hears("Dein Turm").hears("ließ sich nicht laden");
    assert!(tab.page.languages.has_failed() && tab.wanted_locales.is_empty());
    assert_eq!(tab.page.languages.as_chosen(tab.page.settings).language, Some(locale("de")));
    assert_eq!(tab.reloaded().page.settings.language, Some(locale("de")));

    tab.speak("fr");
    assert_eq!(tab.message(), Tab::new().speak("fr").say("a1a3").message());
    assert_eq!(tab.reloaded().page.settings.language, Some(locale("fr")));
}

#[test]
fn the_far_end_keeps_its_language_too() {
    let mut tab = Tab::new();
    tab.change(|settings| settings.seating = Seating::FaceToFace);
    tab.choose_language(LanguageChoice::Far(Some(locale("ru")))).fetch_languages();
    tab.choose_language(LanguageChoice::Far(Some(locale("zh"))))
        .fail_to_fetch()
        .hears("could not be fetched");
    assert_eq!(tab.page.languages.far.locale(), locale("ru"));
    assert_eq!(tab.reloaded().page.settings.far_language, Some(locale("ru")));
}

#[test]
fn of_two_choices_the_later_holds_whichever_arrives_first() {
    let mut tab = Tab::new();
    tab.choose_language(LanguageChoice::Near(Some(locale("fr"))));
    tab.change(|settings| settings.sound = false).speak("de").say("a1a3").hears("Dein Turm");
    assert!(!tab.page.settings.sound);
}

#[test]
fn a_stored_language_that_comes_late_is_taken_up() {
    let storage = MemoryStore::default();
    storage.set("arbiter:setting:language", "fr").ok();
    let mut tab = Tab::on(&storage, 1);
    tab.send(Action::Language(LanguageAction::BrowserPrefers(Locale::ENGLISH))).say("a1a3");
    tab.fail_to_fetch().hears("Your rook").hears("could not be fetched");
    tab.send(Action::Language(LanguageAction::Arrived(Catalogue::embedded(locale("fr")))));
    assert_eq!(tab.message(), Tab::new().speak("fr").say("a1a3").message());
}

#[test]
fn a_missing_or_broken_message_shows_in_english() {
    let partial = "illegal-no-piece = Leer: { $from }\nillegal-own-piece = { $unknown }\nmoved = {";
    let mut tab = Tab::new();
    tab.change(|settings| settings.language = Some(locale("de")));
    tab.send(Action::Language(LanguageAction::Arrived(Catalogue::new(locale("de"), [partial]))));
    tab.say("e4e5").hears("Leer: e4").say("a1a2").hears("your own pawn");
    tab.say("e4").hears("White pawn to e4");
}

#[test]
fn typed_letters_follow_those_on_show() {
    let mut tab = Tab::new();
    tab.speak("fr").say("h4, h5, Rh3").hears("roi");
    tab.change(|settings| settings.letters = Letters::English).say("Rh3, undo").hears("Rh3");
    tab.change(|settings| settings.letters = Letters::Figurines).hears("♖h3");
    tab.change(|settings| settings.letters = Letters::Own).hears("Th3");
    assert_eq!(tab.moves(), "1. h4 h5");
}

#[test]
fn face_to_face_each_end_has_its_language() {
    let mut tab = Tab::new();
    tab.change(|settings| settings.far_language = Some(locale("ru")));
    assert_eq!(tab.wanted_locales, []);
    tab.change(|settings| settings.seating = Seating::FaceToFace).speak("de").say("e4");
    let codes = [End::Near, End::Far].map(|end| tab.page.language_at(end).locale().code);
    assert_eq!(codes, ["de", "ru"]);
}

#[test]
fn a_voice_says_moves_in_words() {
    let mut tab = Tab::new();
    tab.say("e4, e5, Nf3, undo");
    let spoken = tab.page.message().text(&tab.page.language().with_letters(Letters::Spoken));
    assert!(spoken.contains("This move is taken back: knight to f3."), "{spoken}");
}

#[test]
fn the_choices_are_stored() {
    let storage = MemoryStore::default();
    for (name, value) in
        [("language", "pt"), ("far-language", "zh"), ("letters", "figurines"), ("aloud", "on")]
    {
        storage.set(&format!("arbiter:setting:{name}"), value).ok();
    }
    let Settings { language, far_language, letters, aloud, .. } =
        Tab::on(&storage, 1).page.settings;
    assert_eq!((language, far_language), (Some(locale("pt")), Some(locale("zh"))));
    assert_eq!((letters, aloud), (Letters::Figurines, true));
}

#[test]
fn settings_come_back() {
    let mut tab = Tab::new();
    tab.change(|settings| (settings.scheme, settings.sound) = (Scheme::ColorBlind, false));
    assert_eq!(tab.reloaded().page.settings, tab.page.settings);
    assert_ne!(tab.page.settings, Tab::new().page.settings);
}
