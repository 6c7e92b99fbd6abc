//! What was typed into a form outlasts its sheet, however that is closed.
//!
//! A draft has a subject, such as the game that it is about, and holds while that stays the same.
//! Sending a form changes its subject, so only what has not taken effect comes back.

use std::cell::RefCell;
use std::ops::Deref;
use std::rc::Rc;

use yew::prelude::*;

use crate::game::{GameId, TreePath};
use crate::page::new_game::NewGameForm;
use crate::page::study::DetailsForm;
use crate::rules::Move;

/// A draft for each form.
#[derive(Default)]
pub struct FormDrafts {
    pub new_game: FormDraft<GameId, NewGameForm>,
    pub import: FormDraft<GameId, String>,
    /// About the move that is to be replaced.
    pub replacement: FormDraft<(GameId, TreePath, Option<Move>), String>,
    /// About the details as the game has them.
    pub details: FormDraft<(GameId, DetailsForm), DetailsForm>,
}

#[derive(Clone, PartialEq)]
pub struct FormDraft<Subject, Fields>(Rc<RefCell<Option<(Subject, Fields)>>>);

impl<Subject, Fields> Default for FormDraft<Subject, Fields> {
    fn default() -> FormDraft<Subject, Fields> {
        FormDraft(Rc::default())
    }
}

/// The fields of a form that is open.
#[derive(Clone, PartialEq)]
pub struct FormHandle<Fields> {
    fields: UseStateHandle<Fields>,
    set: Callback<Fields>,
}

/// Opens a form with its draft, or else `blank`, and keeps the draft up to date.
#[hook]
pub fn use_form<Subject, Fields>(
    draft: &FormDraft<Subject, Fields>,
    subject: Subject,
    blank: Fields,
) -> FormHandle<Fields>
where
    Subject: Clone + PartialEq + 'static,
    Fields: Clone + PartialEq + 'static,
{
    let subject = use_memo((), |()| subject);
    let fields = use_state(|| match &*draft.0.borrow() {
        Some((about, fields)) if *about == *subject => fields.clone(),
        _ => blank,
    });
    let draft = draft.clone();
    // Not in an effect: on a busy page the sheet can close before that has run.
    let set = use_callback(fields.setter(), move |edited: Fields, setter| {
        draft.0.replace(Some((Subject::clone(&subject), edited.clone())));
        setter.set(edited);
    });
    FormHandle { fields, set }
}

impl<Fields: Clone + 'static> FormHandle<Fields> {
    /// A callback that makes one change to the form.
    pub fn edit<T>(&self, change: impl Fn(&mut Fields, T) + 'static) -> Callback<T> {
        let state = self.fields.clone();
        self.set.reform(move |value| {
            let mut fields = Fields::clone(&state);
            change(&mut fields, value);
            fields
        })
    }

    /// A callback that replaces all of it.
    pub fn setter(&self) -> Callback<Fields> {
        self.set.clone()
    }
}

impl<Fields> Deref for FormHandle<Fields> {
    type Target = Fields;

    fn deref(&self) -> &Fields {
        &self.fields
    }
}
