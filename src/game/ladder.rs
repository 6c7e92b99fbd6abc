//! The one ladder of handicaps, and where two players stand on it.

use super::GameResult;
use crate::rules::{Color, Odds, Position, Role, StartNumber, Variant};

/// From the lightest to the heaviest, as `docs/fair.md` measures them. Each keeps the help and the
/// time of those below it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Step {
    #[default]
    None,
    Help,
    Time,
    Pawn,
    Knight,
    Rook,
    Queen,
    QueenAndRook,
    QueenAndRooks,
}

impl Step {
    pub const ALL: [Step; 9] = [
        Step::None,
        Step::Help,
        Step::Time,
        Step::Pawn,
        Step::Knight,
        Step::Rook,
        Step::Queen,
        Step::QueenAndRook,
        Step::QueenAndRooks,
    ];

    /// As it is typed and stored.
    pub fn code(self) -> &'static str {
        match self {
            Step::None => "none",
            Step::Help => "help",
            Step::Time => "time",
            Step::Pawn => "pawn",
            Step::Knight => "knight",
            Step::Rook => "rook",
            Step::Queen => "queen",
            Step::QueenAndRook => "queen-rook",
            Step::QueenAndRooks => "queen-rooks",
        }
    }

    pub fn from_code(code: &str) -> Option<Step> {
        Step::ALL.into_iter().find(|step| step.code() == code)
    }

    /// Those that the giver starts without.
    pub fn men(self) -> &'static [Role] {
        match self {
            Step::None | Step::Help | Step::Time => &[],
            Step::Pawn => &[Role::Pawn],
            Step::Knight => &[Role::Knight],
            Step::Rook => &[Role::Rook],
            Step::Queen => &[Role::Queen],
            Step::QueenAndRook => &[Role::Queen, Role::Rook],
            Step::QueenAndRooks => &[Role::Queen, Role::Rook, Role::Rook],
        }
    }

    pub fn gives_time(self) -> bool {
        self >= Step::Time
    }

    fn above(self) -> Step {
        Step::ALL.into_iter().find(|&step| step > self).unwrap_or(self)
    }

    fn below(self) -> Step {
        Step::ALL.into_iter().rfind(|&step| step < self).unwrap_or(self)
    }
}

/// A step, and who gives it. Nobody gives [`Step::None`], which is the default.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Handicap {
    giver: Option<Color>,
    step: Step,
}

impl Handicap {
    pub const NONE: Handicap = Handicap { giver: None, step: Step::None };

    pub fn new(giver: Color, step: Step) -> Handicap {
        Handicap { giver: (step != Step::None).then_some(giver), step }
    }

    pub fn step(self) -> Step {
        self.step
    }

    pub fn giver(self) -> Option<Color> {
        self.giver
    }

    pub fn receiver(self) -> Option<Color> {
        self.giver.map(|giver| !giver)
    }

    /// One step towards the loser, in the colours of the game just played. A giver who loses
    /// comes down to none before they receive anything.
    pub fn after(self, result: GameResult) -> Handicap {
        match result {
            GameResult::Draw => self,
            GameResult::Win(winner) if self.receiver() == Some(winner) => {
                Handicap::new(!winner, self.step.below())
            }
            GameResult::Win(winner) => Handicap::new(winner, self.step.above()),
        }
    }

    /// For the same two people, once they have changed colours.
    pub fn swapped(self) -> Handicap {
        Handicap { giver: self.receiver(), ..self }
    }

    /// A starting array without the men that are given.
    pub fn start_from(self, array: Position) -> Position {
        let Some(giver) = self.giver else { return array };
        self.step.men().iter().fold(array, |start, &role| start.with_odds(Odds { giver, role }))
    }

    /// The whole array, if a game at this handicap can have begun in this position.
    pub fn array_behind(self, start: &Position) -> Option<Position> {
        let array = match start.variant() {
            Variant::Chess960 => Position::chess960(StartNumber::behind(start.board())?),
            _ => Position::standard(),
        };
        (self.start_from(array) == *start).then_some(array)
    }
}
