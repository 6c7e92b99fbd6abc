//! What to do where the browser may clear all that is saved.

mod guide;

pub use guide::KeepingGuide;
