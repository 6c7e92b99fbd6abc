//! The choices for the last new game, between visits.

use super::{ClockForm, NewGameForm, Opponent};
use crate::engine::Level;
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
        NewGameForm {
            opponent: opponent.unwrap_or(default.opponent),
            level: get("level").parse().ok().and_then(Level::new).unwrap_or(default.level),
            clock: ClockForm::of(time_control::read(&get("clock"))),
            names: ByColor::new(get("white"), get("black")),
            own_side: side("side").unwrap_or(default.own_side),
            variant: if get("variant") == "960" { Variant::Chess960 } else { default.variant },
            odds: odds.filter(|_| NewGameForm::ODDS.contains(&odds)),
            odds_giver: side("odds-giver").unwrap_or(default.odds_giver),
            guarded: ByColor::from_fn(|color| get("help").contains(color.symbol())),
            touch_move: get("touch-move") == switch(true),
            ..default
        }
    }

    fn entries(&self) -> Vec<(&'static str, String)> {
        let clock = self.clock.read().ok().flatten().map(time_control::write);
        let guarded = Color::ALL.into_iter().filter(|&color| self.guarded[color]);
        vec![
            ("opponent", code(self.opponent).to_owned()),
            ("level", self.level.number().to_string()),
            ("clock", clock.unwrap_or_default()),
            ("white", self.names[Color::White].clone()),
            ("black", self.names[Color::Black].clone()),
            ("side", self.own_side.symbol().to_string()),
            ("variant", if self.variant == Variant::Chess960 { "960" } else { "" }.to_owned()),
            ("odds", self.odds.map(Role::symbol).into_iter().collect()),
            ("odds-giver", self.odds_giver.symbol().to_string()),
            ("help", guarded.map(Color::symbol).collect()),
            ("touch-move", switch(self.touch_move)),
        ]
    }
}

fn code(opponent: Opponent) -> &'static str {
    match opponent {
        Opponent::Here => "here",
        Opponent::Friend => "friend",
        Opponent::Computer => "computer",
    }
}
