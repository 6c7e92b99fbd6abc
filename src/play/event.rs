//! What has happened, for logic to read, and the tone that follows from it.

use super::PlayedMove;
use crate::game::History;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Event {
    /// Nothing on the board has changed.
    #[default]
    Answered,
    Refused,
    EngineFailed,
    /// A game is new, has been opened, or is come back to.
    GameOpened,
    /// The players have changed colours.
    RematchBegun,
    Flipped,
    Reseated,
    /// Another position is on show, or an exercise invites a try.
    Looked,
    /// A piece has been picked up, or put back.
    Handled,
    /// A comment has been set.
    Annotated,
    /// The main line has grown, and the game goes on.
    Moved(MoveKind),
    /// A move in a variation, an exercise or a draft.
    Tried(MoveKind),
    /// A move or the result of the game.
    TookBack,
    /// Moves have been deleted or taken back in a variation, or that has been undone.
    VariationChanged,
    /// The main line has been replaced or promoted, or that has been undone.
    Rewritten,
    ResultRecorded,
    /// By a move, or in any other way.
    Ended,
    ClockStarted,
    /// The game has gone on elsewhere.
    Followed,
    Solved,
    /// A try in an exercise was legal, and wrong.
    Missed,
    /// The move waits for the guard, in [`Request::Later`](super::Request::Later).
    Deferred,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveKind {
    Quiet,
    Capture,
    Check,
}

/// For sound and colour alone.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tone {
    #[default]
    Note,
    Move,
    Capture,
    Check,
    End,
    Solved,
    Wrong,
    Refusal,
}

impl Event {
    pub fn is_refusal(self) -> bool {
        matches!(self, Event::Refused | Event::EngineFailed)
    }

    pub fn tone(self) -> Tone {
        match self {
            Event::Moved(kind) | Event::Tried(kind) => match kind {
                MoveKind::Quiet => Tone::Move,
                MoveKind::Capture => Tone::Capture,
                MoveKind::Check => Tone::Check,
            },
            Event::TookBack | Event::VariationChanged | Event::Rewritten => Tone::Move,
            Event::Ended => Tone::End,
            Event::Solved => Tone::Solved,
            Event::Missed => Tone::Wrong,
            Event::Refused | Event::EngineFailed => Tone::Refusal,
            Event::Answered
            | Event::GameOpened
            | Event::RematchBegun
            | Event::Flipped
            | Event::Reseated
            | Event::Looked
            | Event::Handled
            | Event::Annotated
            | Event::ResultRecorded
            | Event::ClockStarted
            | Event::Followed
            | Event::Deferred => Tone::Note,
        }
    }
}

impl MoveKind {
    pub(super) fn of_last(line: &History) -> MoveKind {
        let last = PlayedMove::last_of(line);
        if line.last_position().is_check() {
            MoveKind::Check
        } else if last.is_some_and(|last| last.before.facts(last.played).captured.is_some()) {
            MoveKind::Capture
        } else {
            MoveKind::Quiet
        }
    }
}
