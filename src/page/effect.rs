//! What an update wants done, as values. The runner carries them out in order.

use std::rc::Rc;
use std::time::Duration;

use super::library::LibraryEffect;
use super::settings::Settings;
use super::{Action, Announcement, FeatureEffect, Screen};
use crate::coach::EngineRequest;
use crate::game::{Date, Plain};
use crate::play::{Export, PointerKind};
use crate::text::{Language, Locale};

#[derive(Debug)]
pub enum Effect {
    Send(Action),
    /// An action that had to wait, with the time at which the player did it.
    SendAsOf(Action, Duration),
    Library(LibraryEffect),
    Feature(FeatureEffect),
    Browser(BrowserEffect),
}

/// What only the browser can do. What comes of it is sent back as an action.
#[derive(Debug)]
pub enum BrowserEffect {
    /// This is now the one request that is due.
    AskEngine(Option<EngineRequest>),
    /// So many times must the browser's Back stay within the page.
    SetDepth(usize),
    After(Duration, Box<Action>),
    FetchFeatures,
    FetchLanguage(Locale),
    AskToPersist,
    Transfer(Transfer),
}

/// Something on its way out of the page, or into it.
#[derive(Debug)]
pub enum Transfer {
    /// A link's contents are its fragment, and a picture's are SVG.
    Export {
        export: Export,
        contents: String,
        title: String,
    },
    Download {
        title: String,
        extension: &'static str,
        contents: String,
    },
    FetchCourse,
    FetchStock,
    KeepLastFile(Rc<[u8]>),
    ReadLastFile,
}

/// What an update may know of the rest of the page, and where it leaves its effects.
pub struct Context {
    pub now: Duration,
    pub today: Date,
    pub settings: Settings,
    pub language: Language,
    /// That of the player across the table, if there is one.
    pub far_language: Language,
    pub hand: PointerKind,
    /// Whose turn at learning it is in this tab. Empty for the guest.
    pub player: Plain,
    pub(super) effects: Vec<Effect>,
}

impl Context {
    pub fn send(&mut self, action: Action) {
        self.effects.push(Effect::Send(action));
    }

    /// On whichever screen is on show by then.
    pub fn say(&mut self, announcement: Announcement) {
        self.send(Action::Say(announcement));
    }

    pub fn enter(&mut self, screen: Screen) {
        self.send(Action::Enter(screen.into()));
    }

    pub fn after(&mut self, delay: Duration, action: Action) {
        self.ask(BrowserEffect::After(delay, action.into()));
    }

    pub fn ask(&mut self, effect: impl Into<Effect>) {
        self.effects.push(effect.into());
    }
}

impl From<LibraryEffect> for Effect {
    fn from(effect: LibraryEffect) -> Effect {
        Effect::Library(effect)
    }
}

impl From<FeatureEffect> for Effect {
    fn from(effect: FeatureEffect) -> Effect {
        Effect::Feature(effect)
    }
}

impl From<BrowserEffect> for Effect {
    fn from(effect: BrowserEffect) -> Effect {
        Effect::Browser(effect)
    }
}

impl From<Transfer> for Effect {
    fn from(transfer: Transfer) -> Effect {
        Effect::Browser(BrowserEffect::Transfer(transfer))
    }
}
