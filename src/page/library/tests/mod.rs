//! The library, driven by the actions that its components send.

mod autosave;
mod bin;
mod copies;
mod copies_model;
mod facts;
mod homework_acts;
mod links;
mod ownership;
mod pair_acts;
mod teaching_acts;
mod wooden_acts;
