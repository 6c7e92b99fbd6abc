//! Opens a pasted text or a file.

mod sheet;

pub use sheet::import_sheet;
