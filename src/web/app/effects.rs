//! What follows an action outside the page itself: storage, sound and the screen.

use super::App;
use crate::play::Tone;
use crate::text::page;
use crate::web::keeper::Kept;
use crate::web::platform::sound::Sound;
use crate::web::platform::time;
use crate::web::platform::wake_lock::WakeLock;

impl App {
    pub(super) fn save(&mut self, even_if_unchanged: bool) {
        if self.table.changes != self.saved_changes || even_if_unchanged {
            self.saved_changes = self.table.changes;
            if self.keeper.save(self.table.game(), time::now()) == Kept::AsCopy {
                self.say(self.reply.clone().and(page::FORKED));
            }
        }
        let flipped = self.table.bottom().pick(false, true);
        if flipped != self.settings.flipped {
            self.settings.flipped = flipped;
            self.settings.store();
        }
    }

    pub(super) fn clock_is_running(&self) -> bool {
        self.table.game().clock().is_some_and(|clock| clock.is_running())
    }

    /// Hiding the tab ends a wake lock, so it is asked for again on return.
    pub(super) fn keep_awake(&mut self) {
        if self.clock_is_running() && !gloo::utils::document().hidden() {
            self.wake_lock.get_or_insert_with(WakeLock::request);
        } else {
            self.wake_lock = None;
        }
    }

    pub(super) fn sound_for(&mut self, tone: Tone) {
        match tone {
            Tone::Note | Tone::Rearranged => {}
            Tone::Move => self.play(Sound::Move),
            Tone::Capture => self.play(Sound::Capture),
            Tone::Check => self.play(Sound::Check),
            Tone::End => self.play(Sound::End),
            Tone::Refusal => self.play(Sound::Refusal),
        }
    }

    pub(super) fn play(&mut self, sound: Sound) {
        if self.settings.sound {
            self.speaker.play(sound);
        }
    }
}
