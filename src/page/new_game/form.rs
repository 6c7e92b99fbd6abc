//! The choices for a new game, as they stand in the form, and what they come to.

use super::{ClockChoice, ClockField, ClockForm, ComputerForm, Dial, FairForm, Naming};
use crate::engine::Strength;
use crate::game::{Game, Handicap, Plain, Seat};
use crate::learn::Standings;
use crate::page::settings::Seating;
use crate::play::{NewGame, Start};
use crate::rules::{ByColor, Color, MiniGame, Odds, Position, Role, Setup, StartNumber, Variant};

#[derive(Clone, Debug, PartialEq)]
pub struct NewGameForm {
    pub opponent: Opponent,
    pub computer: ComputerForm,
    pub clock: ClockForm,
    pub names: ByColor<String>,
    pub naming: Naming,
    /// The side that is played here, if the opponent is not.
    pub own_side: Color,
    pub variant: Variant,
    /// Empty for a random Chess960 array.
    pub number: String,
    pub mini_game: MiniGame,
    pub fair: FairForm,
    /// Against the computer or by link. Two people here have the ladder instead.
    pub odds: Option<Role>,
    pub odds_giver: Color,
    /// In a game between people.
    pub guarded: ByColor<bool>,
    pub touch_move: bool,
    /// For a position that was set up. `None` leaves it as the editor has it.
    pub set_up_variant: Option<Variant>,
    /// `None` leaves it as the settings have it.
    pub seating: Option<Seating>,
    /// Who gave odds before the computer was chosen, for when a person is chosen again.
    pub giver_between_people: Option<Color>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opponent {
    Here,
    Friend,
    Computer,
    /// Somebody across a wooden board. The screen is only their clock.
    WoodenBoard,
}

/// What the player asked for on the way to the form.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum WayIn {
    Computer,
    Clock,
    Friend,
    MiniGame(MiniGame),
    Fair,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FormError {
    Clock(ClockField),
    StartNumber,
}

impl Opponent {
    pub const ALL: [Opponent; 4] =
        [Opponent::Here, Opponent::WoodenBoard, Opponent::Friend, Opponent::Computer];
}

impl Default for NewGameForm {
    fn default() -> NewGameForm {
        NewGameForm {
            opponent: Opponent::Here,
            computer: ComputerForm::default(),
            clock: ClockForm::of(None),
            names: ByColor::default(),
            naming: Naming::default(),
            own_side: Color::White,
            variant: Variant::Standard,
            number: String::new(),
            mini_game: MiniGame::Pawns,
            fair: FairForm::default(),
            odds: None,
            odds_giver: Color::White,
            guarded: ByColor::default(),
            touch_move: false,
            set_up_variant: None,
            seating: None,
            giver_between_people: None,
        }
    }
}

impl NewGameForm {
    pub const ODDS: [Option<Role>; 5] =
        [None, Some(Role::Pawn), Some(Role::Knight), Some(Role::Rook), Some(Role::Queen)];

    /// The choices of a game that was begun without the form.
    pub(in crate::page) fn of(game: &Game, player: &Plain) -> NewGameForm {
        let strength = game.against_computer().map(|(_, strength)| strength);
        let opponent = match (game.friend(), strength) {
            (Some(_), _) => Opponent::Friend,
            (None, Some(_)) => Opponent::Computer,
            (None, None) => Opponent::Here,
        };
        let mut form = NewGameForm {
            clock: ClockForm::of(game.chosen_control()),
            names: ByColor::from_fn(|color| game.details.names[color].to_string()),
            variant: game.position().variant(),
            guarded: game.chosen_guard(),
            touch_move: game.details.touch_move,
            fair: FairForm { is_on: game.details.fair.is_some(), by_hand: None },
            own_side: game.own_side().unwrap_or(Color::White),
            ..NewGameForm::default()
        };
        form.computer = ComputerForm {
            dial: Dial::left_by(form.own_name(), strength),
            help: game.details.guarded[form.own_side].then_some(true),
        };
        form.seat(opponent, form.own_side);
        let is_lent = opponent == Opponent::Computer && form.own_name().is_same_name(player);
        form.naming =
            Naming { given_under: Some(player.clone()), covered: is_lent.then(String::new) };
        form.remembered()
    }

    /// The form for the next game, without what was meant for this one alone. A mini-game is
    /// played again by a rematch, so that a new game is chess.
    pub(super) fn remembered(self) -> NewGameForm {
        let variant = if self.variant.is_chess() { self.variant } else { Variant::Standard };
        let (player, is_computer) = (self.own_name(), self.opponent == Opponent::Computer);
        let strength = self.computer.dial.set_for(&player);
        NewGameForm {
            variant,
            computer: ComputerForm {
                dial: Dial::left_by(player, strength),
                help: self.computer.help.filter(|_| is_computer),
            },
            guarded: if is_computer { ByColor::default() } else { self.guarded },
            number: String::new(),
            fair: FairForm { by_hand: None, ..self.fair },
            set_up_variant: None,
            seating: None,
            giver_between_people: None,
            ..self
        }
    }

    pub fn preselect(&mut self, way: WayIn) {
        let opponent = match way {
            WayIn::Computer => Opponent::Computer,
            WayIn::Clock if self.opponent == Opponent::WoodenBoard => self.opponent,
            WayIn::Clock | WayIn::Fair => Opponent::Here,
            WayIn::Friend => Opponent::Friend,
            WayIn::MiniGame(game) => {
                (self.variant, self.mini_game) = (Variant::Mini, game);
                return self.come_to_screen();
            }
        };
        if self.variant == Variant::Mini {
            self.variant = Variant::Standard;
        }
        self.seat(opponent, self.own_side);
        self.fair.is_on |= way == WayIn::Fair;
        if way == WayIn::Clock {
            self.choose_a_clock();
        }
    }

    /// For a start that only the screen's own board can have.
    pub fn come_to_screen(&mut self) {
        if self.opponent == Opponent::WoodenBoard {
            self.opponent = Opponent::Here;
        }
    }

    fn choose_a_clock(&mut self) {
        if self.clock.choice == ClockChoice::Untimed {
            self.clock.choice = ClockChoice::RAPID;
        }
    }

    /// The computer gives any odds.
    pub fn seat(&mut self, opponent: Opponent, own_side: Color) {
        if own_side != self.own_side {
            self.change_sides();
        }
        if opponent == Opponent::WoodenBoard {
            self.choose_a_clock();
        }
        let was_computer = std::mem::replace(&mut self.opponent, opponent) == Opponent::Computer;
        match (was_computer, opponent == Opponent::Computer) {
            (false, true) => {
                self.giver_between_people = self.odds.map(|_| self.odds_giver);
                self.odds_giver = !own_side;
            }
            // What the player has chosen since then stands.
            (true, false) => {
                let before =
                    self.giver_between_people.take().filter(|_| self.odds_giver != own_side);
                self.odds_giver = before.unwrap_or(self.odds_giver);
                self.uncover_name();
            }
            _ => {}
        }
    }

    /// Each player takes along their name, their odds and their help.
    fn change_sides(&mut self) {
        (self.own_side, self.odds_giver) = (!self.own_side, !self.odds_giver);
        (self.names, self.guarded) = (self.names.clone().swapped(), self.guarded.swapped());
        self.giver_between_people = self.giver_between_people.map(|giver| !giver);
        self.fair.by_hand = self.fair.by_hand.map(Handicap::swapped);
    }

    pub(super) fn own_name(&self) -> Plain {
        Plain::new(&self.names[self.own_side])
    }

    /// That of the computer, should it be the opponent.
    pub fn strength(&self, standings: &Standings) -> Strength {
        self.computer.strength(&self.own_name(), standings)
    }

    pub fn helped(&self, standings: &Standings) -> ByColor<bool> {
        if self.opponent != Opponent::Computer {
            return self.guarded;
        }
        let is_helped = self.computer.helps_against(self.strength(standings));
        ByColor::from_fn(|color| is_helped && color == self.own_side)
    }

    /// Whether a person plays this side, who can have a name and help.
    pub fn is_person(&self, color: Color) -> bool {
        self.opponent != Opponent::Computer || color == self.own_side
    }

    pub fn variant_of(&self, set_up: Option<Position>) -> Variant {
        let Some(position) = set_up else { return self.variant };
        self.set_up_variant.filter(|_| !position.is_mini_game()).unwrap_or(position.variant())
    }

    /// Odds are given from a starting array of chess.
    pub fn takes_odds(&self, set_up: Option<Position>) -> bool {
        self.opponent != Opponent::Here && set_up.is_none() && self.variant.is_chess()
    }

    /// A position that was set up stands in for the array, and gives what odds it gives.
    pub fn read(
        &self,
        set_up: Option<Position>,
        standings: &Standings,
    ) -> Result<NewGame, FormError> {
        let control = match self.opponent {
            Opponent::Friend => None,
            Opponent::Here | Opponent::Computer => self.clock.read().map_err(FormError::Clock)?,
            // The screen sees no moves there, so it has no use for the other choices.
            Opponent::WoodenBoard => {
                let control = self.clock.read().map_err(FormError::Clock)?;
                let names = ByColor::from_fn(|color| Plain::new(&self.names[color]));
                return Ok(NewGame { names, control, ..NewGame::default() });
            }
        };
        let start = match set_up {
            Some(position) => Start::From(self.in_chosen_variant(position)),
            None => self.array()?,
        };
        let mut seats = ByColor::default();
        seats[!self.own_side] = match self.opponent {
            Opponent::Here | Opponent::WoodenBoard => Seat::Here,
            Opponent::Friend => Seat::Friend,
            Opponent::Computer => Seat::Computer(self.strength(standings)),
        };
        let names = ByColor::from_fn(|color| match self.is_person(color) {
            true => Plain::new(&self.names[color]),
            false => Plain::default(),
        });
        let odds = self.odds.filter(|_| self.takes_odds(set_up));
        let odds = odds.map(|role| Odds { giver: self.odds_giver, role });
        Ok(NewGame {
            start,
            names,
            control,
            odds,
            fair: self.is_fair(set_up).then(|| self.fair.by_hand.unwrap_or_default()),
            seats,
            guarded: self.helped(standings),
            touch_move: self.touch_move,
        })
    }

    fn array(&self) -> Result<Start, FormError> {
        Ok(match (self.variant, self.number.trim()) {
            (Variant::Standard | Variant::Drill, _) => Start::Standard,
            (Variant::Mini, _) => Start::From(self.mini_game.start()),
            (Variant::Chess960, "") => Start::Chess960(None),
            (Variant::Chess960, number) => {
                let number = number.parse().ok().and_then(StartNumber::new);
                Start::Chess960(Some(number.ok_or(FormError::StartNumber)?))
            }
        })
    }

    fn in_chosen_variant(&self, position: Position) -> Position {
        let variant = self.variant_of(Some(position));
        Setup { variant, ..*position.setup() }.validate().unwrap_or(position)
    }
}
