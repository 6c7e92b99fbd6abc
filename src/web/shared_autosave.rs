//! The one autosave of this tab, shared by the hooks and sheets that need it.

use std::cell::{RefCell, RefMut};
use std::rc::Rc;

use super::platform::storage::StorageArea;
use super::platform::time;
use crate::page::{Action, Autosave, Storage};

thread_local! {
    static AUTOSAVE: SharedAutosave = SharedAutosave(Rc::new(RefCell::new(Autosave::new(
        Storage::new(StorageArea::Local),
        StorageArea::Session,
        time::random(),
    ))));
}

#[derive(Clone)]
pub struct SharedAutosave(Rc<RefCell<Autosave<StorageArea>>>);

pub fn with_autosave<T>(work: impl FnOnce(&mut Autosave<StorageArea>) -> T) -> T {
    AUTOSAVE.with(|shared| work(&mut shared.borrow_mut()))
}

/// For the page, after anything has been written.
pub fn storage_state() -> Action {
    Action::Unsaved(with_autosave(|autosave| autosave.saved_games.0.has_unsaved()))
}

impl SharedAutosave {
    pub fn open() -> SharedAutosave {
        AUTOSAVE.with(SharedAutosave::clone)
    }

    pub fn borrow_mut(&self) -> RefMut<'_, Autosave<StorageArea>> {
        self.0.borrow_mut()
    }
}

impl PartialEq for SharedAutosave {
    fn eq(&self, other: &SharedAutosave) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}
