//! The browser's services. Each may be missing or refuse, and none of that stops play.

pub mod address;
pub mod browser;
pub mod catalogues;
pub mod clipboard;
pub mod dom;
pub mod engine;
mod engine_pool;
mod engine_worker;
pub mod files;
pub mod first_paint;
pub mod history;
pub mod last_file;
pub mod parts;
pub mod persistence;
pub mod picture;
pub mod share;
pub mod sound;
pub mod speech;
pub mod storage;
pub mod time;
mod voice;
pub mod wake_lock;
