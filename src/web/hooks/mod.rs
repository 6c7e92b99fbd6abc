//! Effects: hooks that watch the page's state, or listen to the window and send actions.

mod bookmark;
mod engine;
mod event;
mod export;
mod focus;
mod keys;
mod language;
mod learning;
mod opening;
mod persistence;
mod saving;
mod sound;
mod speech;
mod tap_guard;
mod wake_lock;

pub use bookmark::use_bookmark;
pub use engine::use_engine;
pub use event::on_window;
pub use export::use_export;
pub use focus::{use_answer_focus, use_focus_rescue, use_focus_return};
pub use keys::use_keys;
pub use language::{browser_preference, use_catalogues, use_language};
pub use learning::use_learning;
pub use opening::{use_dropped_files, use_links};
pub use persistence::use_is_at_risk;
pub use saving::{use_saving, use_storage_state, use_stored_choices};
pub use sound::use_sound;
pub use speech::{use_has_voice, use_speech};
pub use tap_guard::use_tap_guard;
pub use wake_lock::use_wake_lock;
