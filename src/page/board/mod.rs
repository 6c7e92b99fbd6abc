//! What every screen's board needs: its pointer, its animation and the shapes of its marks.

mod motion;
pub mod outline;
mod press;
#[cfg(test)]
pub(super) mod tests;

pub use motion::Motion;
pub use press::{Pointer, Press};
