//! What happened before the app arrived, while `index.html` had painted a board.

use gloo::utils::document;

use super::catalogues;
use crate::rules::Square;
use crate::text::{Catalogue, Locale};

/// A piece's square, and then where it should go, as `boot.js` has noted them.
pub fn tapped_squares() -> Vec<Square> {
    let noted =
        document().get_element_by_id("app").and_then(|app| app.get_attribute("data-tapped"));
    noted.unwrap_or_default().split(' ').filter_map(Square::parse).collect()
}

/// The catalogue that `boot.js` has fetched beside the app, so that no English shows in between.
pub fn catalogue() -> Option<Catalogue> {
    let block = document().get_element_by_id("catalogue")?;
    let locale = Locale::of_tag(&block.get_attribute("lang")?)?;
    catalogues::read(locale, &block.text_content()?)
}
