//! The choices for the last new game, between visits.

use super::{ClockForm, ComputerForm, Dial, FairForm, Naming, NewGameForm, Opponent};
use crate::engine::Strength;
use crate::game::Plain;
use crate::notation::Named;
use crate::page::library::{Preferences, by_code, switch};
use crate::record::time_control;
use crate::rules::{ByColor, Color, Role, Variant};

impl Preferences for NewGameForm {
    const PREFIX: &str = "arbiter:new-game:";

    fn from_entries(get: impl Fn(&str) -> String) -> NewGameForm {
        let side = |name| get(name).parse().ok().and_then(Color::from_symbol);
        let default = NewGameForm::default();
        let opponent = by_code(Opponent::ALL, code, &get("opponent"));
        let odds = get("odds").parse().ok().and_then(Role::from_symbol);
        let (help, strength) =
            (get("help"), get("level").parse().ok().and_then(Strength::from_number));
        let form = NewGameForm {
            opponent: opponent.unwrap_or(default.opponent),
            computer: ComputerForm {
                dial: strength.map_or(Dial::Untouched, Dial::Set),
                help: (!help.is_empty()).then(|| help != switch(false)),
            },
            clock: ClockForm::of(time_control::read(&get("clock"))),
            names: ByColor::new(get("white"), get("black")),
            naming: Naming {
                given_under: Some(Plain::new(&get("player"))),
                covered: (get("lent") == switch(true)).then(|| get("covered")),
            },
            own_side: side("side").unwrap_or(default.own_side),
            variant: if get("variant") == "960" { Variant::Chess960 } else { default.variant },
            fair: FairForm { is_on: get("fair") == switch(true), by_hand: None },
            odds: odds.filter(|_| NewGameForm::ODDS.contains(&odds)),
            odds_giver: side("odds-giver").unwrap_or(default.odds_giver),
            guarded: ByColor::from_fn(|color| help.contains(color.symbol())),
            touch_move: get("touch-move") == switch(true),
            ..default
        };
        form.remembered()
    }

    fn entries(&self) -> Vec<(&'static str, String)> {
        let clock = self.clock.read().ok().flatten().map(time_control::write);
        let strength = self.computer.dial.set_for(&self.own_name());
        let help = match self.computer.help {
            Some(true) => self.own_side.symbol().to_string(),
            Some(false) => switch(false),
            None => Color::ALL
                .into_iter()
                .filter(|&color| self.guarded[color])
                .map(Color::symbol)
                .collect(),
        };
        vec![
            ("opponent", code(self.opponent).to_owned()),
            ("level", strength.map(|it| it.number().to_string()).unwrap_or_default()),
            ("clock", clock.unwrap_or_default()),
            ("white", self.names[Color::White].clone()),
            ("black", self.names[Color::Black].clone()),
            ("player", self.naming.given_under.clone().unwrap_or_default().to_string()),
            ("lent", switch(self.naming.covered.is_some())),
            ("covered", self.naming.covered.clone().unwrap_or_default()),
            ("side", self.own_side.symbol().to_string()),
            ("variant", if self.variant == Variant::Chess960 { "960" } else { "" }.to_owned()),
            ("fair", switch(self.fair.is_on)),
            ("odds", self.odds.map(Role::symbol).into_iter().collect()),
            ("odds-giver", self.odds_giver.symbol().to_string()),
            ("help", help),
            ("touch-move", switch(self.touch_move)),
        ]
    }
}

fn code(opponent: Opponent) -> &'static str {
    match opponent {
        Opponent::Here => "here",
        Opponent::Friend => "friend",
        Opponent::Computer => "computer",
        Opponent::WoodenBoard => "wooden",
    }
}
