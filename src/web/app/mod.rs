//! The root component. It holds all shared state, and is the one place where actions take effect.

mod effects;
mod input;
mod layout;
mod listeners;
mod sharing;

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use yew::prelude::*;

use super::action::{Action, Dialog, Dispatch};
use super::keeper::Keeper;
use super::platform::sound::{Sound, Speaker};
use super::platform::wake_lock::WakeLock;
use super::platform::{address, time};
use super::settings::Settings;
use crate::play::{Command, Editor, Reply, Table};
use crate::text::page;

/// Long enough for the first frame, and shorter than anyone takes to reach for a piece.
const SETTLE_MS: u32 = 50;

pub struct App {
    table: Table,
    /// While a position is being set up, the board shows it instead of the game.
    editor: Option<Editor>,
    reply: Reply,
    /// Counts the replies, so that one which repeats is announced again.
    replies: u32,
    dialog: Option<Dialog>,
    settings: Settings,
    dispatch: Dispatch,

    keeper: Keeper,
    /// The table's count of changes when its game was last saved or loaded.
    saved_changes: u32,
    speaker: Speaker,
    wake_lock: Option<WakeLock>,
    _listeners: Vec<EventListener>,
}

impl Component for App {
    type Message = Action;
    type Properties = ();

    fn create(context: &Context<App>) -> App {
        let dispatch = context.link().callback(|action: Action| action);
        let mut app = App {
            table: Table::seeded(time::random()),
            editor: None,
            reply: Reply::default(),
            replies: 0,
            dialog: None,
            settings: Settings::load(),
            keeper: Keeper::default(),
            saved_changes: 0,
            speaker: Speaker::default(),
            wake_lock: None,
            _listeners: listeners::attach(&dispatch),
            dispatch,
        };
        app.restore();
        let dispatch = app.dispatch.clone();
        Timeout::new(SETTLE_MS, move || dispatch.emit(Action::Settled)).forget();
        app
    }

    fn update(&mut self, _: &Context<App>, action: Action) -> bool {
        let is_tick = matches!(action, Action::Tick);
        let is_quiet = is_tick
            || matches!(action, Action::StorageChanged(_) | Action::LowOnTime | Action::Settled);
        let before = (self.replies, self.keeper.is_failing);
        self.table.today = Some(time::today());
        // A move that comes after the flag has fallen does not count.
        let reply = match self.table.tick(time::now()) {
            Some(flag_fall) => Some(flag_fall),
            None => self.act(action),
        };
        if let Some(reply) = reply {
            self.sound_for(reply.tone);
            self.say(reply);
        }
        self.save(is_tick && self.clock_is_running());
        self.keep_awake();
        !is_quiet || before != (self.replies, self.keeper.is_failing)
    }

    fn view(&self, _: &Context<App>) -> Html {
        self.layout()
    }
}

impl App {
    /// Brings back what the player had, then whatever the address asks for.
    fn restore(&mut self) {
        if self.settings.flipped {
            self.table.apply(Command::Flip, time::now());
        }
        self.saved_changes = self.table.changes;
        let restored = Keeper::current().and_then(|key| self.open_saved(key));
        let linked = address::take_fragment().map(|fragment| self.open_link(&fragment));
        self.say(linked.or(restored).unwrap_or_else(|| Reply::note(page::WELCOME.to_owned())));
        self.save(false);
    }

    fn act(&mut self, action: Action) -> Option<Reply> {
        match action {
            Action::Command(command) => return Some(self.command(command)),
            Action::Typed(line) if line.trim().is_empty() => {}
            Action::Typed(line) => return self.enter(&line),
            Action::Gesture(gesture) => return self.gesture(gesture),
            Action::Step(step) => return self.step(step),
            Action::Show(dialog) => self.dialog = dialog,
            Action::Configure(settings) => {
                self.settings = settings;
                settings.store();
            }
            Action::StartEditing => return Some(self.start_editing()),
            Action::Edit(edit) => return Some(self.editor.as_mut()?.apply(edit)),
            Action::StopEditing { play } => return self.stop_editing(play),
            Action::Export(export) => self.export(export),
            Action::Copied(text) => return Some(Reply::note(text.to_owned())),
            Action::OpenLink(link) => return Some(self.open_link(&link)),
            Action::OpenSaved(key) => return self.open_saved(key),
            Action::OpenImported { record, skipped_variations } => {
                return self.open_imported(&record, skipped_variations);
            }
            Action::Deleted(key) => return self.forget(&key),
            Action::StorageChanged(name) => return self.follow_other_tab(name),
            Action::Settled if self.settings.sound => self.speaker.prepare(),
            Action::Settled | Action::Tick => {}
            Action::LowOnTime => self.play(Sound::LowTime),
        }
        None
    }

    fn say(&mut self, reply: Reply) {
        self.reply = reply;
        self.replies = self.replies.wrapping_add(1);
    }
}
