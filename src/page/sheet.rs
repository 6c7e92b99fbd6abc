//! What can stand in front of a screen.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::games::GamesSheet;
use super::homework::HomeworkSheet;
use super::homework::gradebook::GradebookSheet;
use super::import::{ImportPurpose, ImportSheet};
use super::new_game::WayIn;
use super::player::Handover;
use super::progress::ProgressCard;
use super::puzzles::PuzzleSearch;
use super::sets::SetSheet;
use super::training::StockWait;
use crate::learn::SetId;
use crate::play::Message;
use crate::record::link::TooLarge;

/// A sheet that can be asked for, and that a reload comes back to.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum SheetName {
    Menu,
    NewGame(Option<WayIn>),
    Games,
    Import(ImportPurpose),
    /// The way to the path, which is a screen.
    Learn,
    /// My exercises.
    OwnSets,
    /// The ways to go over a game.
    Review,
    Annotate,
    Details,
    /// The whole game as a book prints it.
    Book,
    Share,
    /// The game as a QR code, for another device of the same player.
    QrCode,
    Pgn,
    Settings,
    Help,
    /// The card of the player who is chosen.
    Progress,
    /// Who is learning.
    Players,
    /// What Learn has besides its path.
    MoreToLearn,
    /// A pupil's: its start, or its result card.
    Homework(SetId),
    /// The teacher's table.
    Results(SetId),
    /// What a set can be made of.
    NewSet,
    EditSet(SetId),
    /// The ladder, between two games of a fair match.
    Step,
    /// The same, for the player across the table.
    FarStep,
}

/// The sheet that is open, with whatever lasts only for as long as it is.
pub enum Sheet {
    /// All that it shows is elsewhere in the page.
    Plain(SheetName),
    Games(GamesSheet),
    Import(Box<ImportSheet>),
    Set(SetSheet),
    Homework(HomeworkSheet),
    Gradebook(GradebookSheet),
    Puzzles(PuzzleSearch),
    Progress(ProgressCard),
    Stock(StockWait),
    /// With the link's fragment.
    QrCode(Result<Rc<str>, TooLarge>),
    /// An answer too long for the message panel.
    Answer(Topic, Rc<[Message]>),
    CopyByHand(Rc<str>),
    Handover(Handover),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Moves,
    Position,
}

impl Sheet {
    /// How many steps back close it. Most of a teacher's sheets lie on My exercises.
    pub(super) fn depth(&self) -> usize {
        match self {
            Sheet::Set(sheet) => {
                1 + usize::from(sheet.is_kept()) + usize::from(sheet.detour.is_some())
            }
            Sheet::Plain(SheetName::EditSet(_)) => 3,
            Sheet::Puzzles(search) if search.is_for_set() => 3,
            Sheet::Plain(SheetName::NewSet) | Sheet::Gradebook(_) => 2,
            _ => 1,
        }
    }

    pub fn name(&self) -> Option<SheetName> {
        match self {
            Sheet::Plain(name) => Some(*name),
            Sheet::Games(_) => Some(SheetName::Games),
            Sheet::Import(sheet) => Some(SheetName::Import(sheet.purpose)),
            Sheet::Progress(_) => Some(SheetName::Progress),
            Sheet::Homework(sheet) => Some(SheetName::Homework(sheet.set)),
            Sheet::Gradebook(sheet) => Some(SheetName::Results(sheet.set)),
            Sheet::QrCode(_) => Some(SheetName::QrCode),
            Sheet::Set(_)
            | Sheet::Puzzles(_)
            | Sheet::Stock(_)
            | Sheet::Handover(_)
            | Sheet::Answer(..)
            | Sheet::CopyByHand(_) => None,
        }
    }
}
