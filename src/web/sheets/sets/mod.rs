//! Sets of exercises: what can be done with any set, and how a teacher puts one together.

mod any_set;
mod own_set;
mod solution_panel;
mod worksheet;

pub use any_set::SetSheet;
pub use own_set::OwnSetSheet;
pub use solution_panel::SolutionPanel;

use crate::learn::ProblemSet;

use crate::page::{Action, SetChange, SetChanged};
use crate::record::RecordError;
use crate::text::{Language, say};
use crate::web::platform::time;
use crate::web::shared_autosave::{storage_state, with_autosave};

fn own_set() -> Result<ProblemSet, RecordError> {
    with_autosave(|autosave| autosave.own_set().load())
}

fn change_own_set(
    change: SetChange,
    on_action: &yew::Callback<Action>,
) -> Result<SetChanged, RecordError> {
    let outcome = with_autosave(|autosave| autosave.own_set().change(change, time::now()));
    on_action.emit(storage_state());
    outcome
}

fn title(language: &Language, set: &ProblemSet) -> String {
    if set.title.is_empty() { say!(language, "sheet-set") } else { set.title.clone() }
}
