//! The table, driven by the actions that its components send.

// Only a native build has every language's catalogue at hand.
#[cfg(not(target_arch = "wasm32"))]
mod ends;
mod fair;
mod guard_and_computer;
mod hidden_moves;
mod manners;
mod match_me;
mod matches;
mod mini_games;
mod openings;
mod playing;
mod rewriting;
mod touch_move;
