//! Effects: hooks that watch the page's state, or listen to the window and send actions.

mod clock;
mod event;
mod focus;
mod keys;
mod language;
mod persistence;
mod sound;
mod speech;
mod tap_guard;
mod wake_lock;
mod window;

pub use clock::{Reading, use_reading};
pub use event::on_window;
pub use focus::{use_answer_focus, use_focus_rescue, use_focus_return};
pub use keys::use_keys;
pub use language::{browser_preference, use_browser_language, use_language};
pub use persistence::use_is_at_risk;
pub use sound::use_sound;
pub use speech::{use_has_voice, use_speech};
pub use tap_guard::use_tap_guard;
pub use wake_lock::use_wake_lock;
pub use window::{use_dropped_files, use_navigation, use_ticking, use_ticks};
