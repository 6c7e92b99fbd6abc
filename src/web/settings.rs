//! The player's preferences. Each has a key of its own, so no release can misread another's.

use super::platform::storage::Area;

const SEATING_KEY: &str = "arbiter:setting:seating";
const SOUND_KEY: &str = "arbiter:setting:sound";
const FLIPPED_KEY: &str = "arbiter:setting:flipped";

#[derive(Clone, Copy, PartialEq)]
pub struct Settings {
    pub seating: Seating,
    pub sound: bool,
    pub flipped: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Seating {
    Fixed,
    TurnBoard,
    FaceToFace,
}

impl Seating {
    pub const ALL: [Seating; 3] = [Seating::Fixed, Seating::TurnBoard, Seating::FaceToFace];

    pub fn code(self) -> &'static str {
        match self {
            Seating::Fixed => "fixed",
            Seating::TurnBoard => "turn",
            Seating::FaceToFace => "face",
        }
    }
}

impl Settings {
    pub fn load() -> Settings {
        let is = |key, value| Area::Lasting.get(key).as_deref() == Some(value);
        Settings {
            seating: Seating::ALL
                .into_iter()
                .find(|seating| is(SEATING_KEY, seating.code()))
                .unwrap_or(Seating::Fixed),
            sound: !is(SOUND_KEY, "off"),
            flipped: is(FLIPPED_KEY, "on"),
        }
    }

    /// Without storage the settings still hold until the tab closes.
    pub fn store(self) {
        let switch = |is_on| if is_on { "on" } else { "off" };
        for (key, value) in [
            (SEATING_KEY, self.seating.code()),
            (SOUND_KEY, switch(self.sound)),
            (FLIPPED_KEY, switch(self.flipped)),
        ] {
            _ = Area::Lasting.set(key, value);
        }
    }
}
