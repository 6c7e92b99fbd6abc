//! The players of this browser: whose turn at learning it is, and where their results go.
//!
//! Storage has the last word. A result is added to the stored record, and the page reads that back.

#[cfg(test)]
mod tests;

use std::rc::Rc;

use super::learn::LearnAction;
use super::library::{BinKey, BroughtBack, Library, Store};
use super::table::TableAction;
use super::{Action, Announcement, Context, homework};
use crate::game::Plain;
use crate::learn::{Gain, Learner, Standings};
use crate::play::PageNotice;
use crate::record::link::LinkError;
use crate::record::progress::link;

/// A player's progress on its way between two devices.
#[derive(Clone, Debug, PartialEq)]
pub enum Handover {
    /// The fragments of two links. They are the same if a QR code has room for everything.
    Leaving {
        name: Plain,
        whole: Rc<str>,
        for_code: Rc<str>,
    },
    Arrived(Plain),
}

#[derive(Debug)]
pub enum PlayerEffect {
    /// The page has just loaded.
    Resume,
    Refresh,
    Choose(Plain),
    LendTurn(Plain),
    NameGuest(Plain),
    Gain(Plain, Gain),
    Remove(Plain),
    BringBack(BinKey),
    TakeIn(String),
}

impl Handover {
    pub(super) fn of(learner: &Learner) -> Handover {
        Handover::Leaving {
            name: learner.name.clone(),
            whole: link::write(learner).into(),
            for_code: link::write_for_code(learner).into(),
        }
    }
}

impl PlayerEffect {
    pub(super) fn perform<S: Store>(self, library: &mut Library<S>, cx: &mut Context) {
        match self {
            PlayerEffect::Resume => give_turn(library.last_learner(), library, cx),
            PlayerEffect::Refresh => give_turn(cx.player.clone(), library, cx),
            PlayerEffect::Choose(name) => choose(name, library, cx),
            PlayerEffect::LendTurn(name) => give_turn(name, library, cx),
            PlayerEffect::NameGuest(name) => name_guest(name, library, cx),
            PlayerEffect::Gain(name, gain) => {
                let mut learner = library.learners().load(name);
                learner.gain(gain);
                save(&learner, library, cx);
                show(library.learners().load(cx.player.clone()), library, cx);
            }
            PlayerEffect::Remove(name) => {
                let key = library.learners().remove(&name, cx.now);
                library.remove_homework_of(&name, cx.now);
                choose(Plain::default(), library, cx);
                reply(LearnAction::Removed(key), cx);
            }
            PlayerEffect::BringBack(key) => {
                if let Some(BroughtBack::Learner(name)) = library.bring_back(key, cx) {
                    choose(name, library, cx);
                }
            }
            PlayerEffect::TakeIn(fragment) => match link::read(&fragment) {
                Ok(learner) => {
                    save(&learner, library, cx);
                    choose(learner.name.clone(), library, cx);
                    cx.send(Action::ShowHandover(Handover::Arrived(learner.name)));
                }
                Err(error) => {
                    cx.send(Action::CloseSheet);
                    cx.say(Announcement::refusal(PageNotice::BadLink(LinkError::Game(error))));
                }
            },
        }
    }
}

fn reply(action: LearnAction, cx: &mut Context) {
    cx.send(Action::Learn(action));
}

fn save<S: Store>(learner: &Learner, library: &Library<S>, cx: &mut Context) {
    if let Some(error) = library.learners().save(learner) {
        cx.send(Action::SayToo(PageNotice::ProgressUnreadable(error)));
    }
}

/// In this tab alone.
fn give_turn<S: Store>(name: Plain, library: &Library<S>, cx: &mut Context) {
    let learner = library.learners().load(name);
    library.remember_learner_in_tab(&learner.name);
    reply(LearnAction::Listed(library.player_names(&learner.name).into()), cx);
    let name = learner.name.clone();
    show(learner, library, cx);
    homework::list(&name, library, cx);
}

fn show<S: Store>(learner: Learner, library: &Library<S>, cx: &mut Context) {
    let learners = library.learners();
    let standings = Standings::of(learners.names().map(|name| learners.load(name)));
    cx.send(Action::Table(TableAction::Meet(standings)));
    reply(LearnAction::Loaded(learner.into()), cx);
}

/// A name is kept from the start, even without a star.
fn choose<S: Store>(name: Plain, library: &Library<S>, cx: &mut Context) {
    save(&Learner::named(name.clone()), library, cx);
    library.remember_learner_for_next_tab(&name);
    give_turn(name, library, cx);
}

fn name_guest<S: Store>(name: Plain, library: &Library<S>, cx: &mut Context) {
    let (learners, guest) = (library.learners(), Plain::default());
    if !name.is_same_name(&guest) {
        save(&Learner { name: name.clone(), ..learners.load(guest.clone()) }, library, cx);
        homework::name_guest(&name, library, cx.now);
        // The guest keeps the stars until they are safe under the name.
        if !learners.is_waiting(&name) {
            learners.remove(&guest, cx.now);
        }
    }
    choose(name, library, cx);
}
