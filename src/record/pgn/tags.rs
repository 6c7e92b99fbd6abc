//! The tags that mean something to the reader.

use super::written::WrittenGame;
use super::{PgnError, PgnFault};
use crate::game::{Details, Plain};
use crate::notation::fen;
use crate::record::handicap_code;
use crate::rules::{ByColor, Color, MiniGame, Position, Variant};

/// How the names of the tags begin in which a backup has a game's saved form.
pub const RECORD_TAG: &str = "ArbiterRecord";

pub const HANDICAP_TAG: &str = "Handicap";

/// Variant names, in lower case and without spaces or dashes.
const STANDARD_NAMES: [&str; 9] = [
    "",
    "oddschess",
    "standard",
    "chess",
    "normal",
    "classical",
    "fromposition",
    "orthodox",
    "standardchess",
];
const CHESS960_NAMES: [&str; 12] = [
    "chess960",
    "960",
    "fischerandom",
    "fischerrandom",
    "fischerrandomchess",
    "fischer",
    "frc",
    "freestyle",
    "freestylechess",
    "chess9lx",
    "wild/fr",
    "dfrc",
];

/// The position that the `Variant` and `FEN` tags describe.
pub fn start(game: &WrittenGame) -> Result<Position, PgnError> {
    let value = |name| game.tag(name).map(|tag| &*tag.value);
    let error = |name, fault| PgnError { line: game.tag(name).map_or(1, |tag| tag.line), fault };
    let stated = value("Variant").unwrap_or("");
    let is_kept = |symbol: &char| !matches!(symbol, ' ' | '-' | '_' | '?');
    let name: String =
        stated.chars().filter(is_kept).map(|symbol| symbol.to_ascii_lowercase()).collect();
    let variant = match name.as_str() {
        "minigame" => Variant::Mini,
        name if CHESS960_NAMES.contains(&name) => Variant::Chess960,
        name if STANDARD_NAMES.contains(&name) => Variant::Standard,
        _ => return Err(error("Variant", PgnFault::OtherVariant(Plain::excerpt(stated, 40)))),
    };
    match (value("FEN").filter(|text| !text.is_empty()), variant) {
        (None, Variant::Standard) => Ok(Position::standard()),
        (None, Variant::Mini) => Ok(MiniGame::Pawns.start()),
        (None, _) => fen::read(&fen::write(&Position::standard()), variant),
        (Some(text), Variant::Standard) => fen::read_any(text),
        (Some(text), _) => fen::read(text, variant),
    }
    .map_err(|cause| error("FEN", PgnFault::BadFen(cause)))
}

/// Takes out the tags that a game holds in another form, and the placeholders that say nothing.
pub fn move_into_place(details: &mut Details) {
    details.names = ByColor::from_fn(|color: Color| {
        Plain::new(
            details.tag(color.pick("White", "Black")).filter(|&name| name != "?").unwrap_or(""),
        )
    });
    details.tags.retain(|(name, value)| {
        !matches!(&**name, "White" | "Black" | "FEN" | "SetUp")
            // A backup's record would be stale as soon as the game changed.
            && !name.starts_with(RECORD_TAG)
            && !matches!(
                (&**name, &**value),
                ("Event" | "Site" | "Round", "?") | ("Date", "????.??.??")
            )
    });
}

/// A tag that does not fit the start is some other program's, and stays a tag.
pub fn take_handicap(details: &mut Details, start: &Position) {
    let stated = details.tag(HANDICAP_TAG).and_then(handicap_code::read);
    if let Some(handicap) = stated.filter(|handicap| handicap.array_behind(start).is_some()) {
        details.set_tag(HANDICAP_TAG, Plain::default());
        details.give(handicap);
    }
}

/// The tags that change how a game is read count in any case. Gives the usual spelling.
pub fn well_known(name: &str) -> Option<&'static str> {
    let known = ["Event", "White", "Black", "Result", "FEN", "SetUp", "Variant"];
    known.into_iter().find(|known| known.eq_ignore_ascii_case(name))
}
