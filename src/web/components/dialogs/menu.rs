//! Everything that has no button of its own on the page.

use yew::prelude::*;

use crate::game::Game;
use crate::play::Command;
use crate::rules::Color;
use crate::text;
use crate::web::action::{Action, Dialog, Dispatch, Export};
use crate::web::components::markup::element;
use crate::web::components::widgets::{button, choice, fieldset, sends};
use crate::web::settings::{Seating, Settings};

pub fn menu(game: &Game, settings: Settings, dispatch: &Dispatch) -> Html {
    let item = |label: &str, action: Action| button("", label, sends(dispatch, action));
    let mut endings = Vec::new();
    for color in Color::ALL {
        let side = text::side(color);
        endings
            .push(item(&format!("{side} offers a draw"), Command::OfferDraw(Some(color)).into()));
        endings.push(item(&format!("{side} resigns"), Command::Resign(Some(color)).into()));
    }
    endings.push(item("Claim a draw", Command::Claim(None).into()));
    let games = vec![
        item("My games", Dialog::Games.into()),
        item("Import", Dialog::Import(None).into()),
        item("Set up a position", Action::StartEditing),
        item("Keys and commands", Dialog::Keys.into()),
    ];
    let exports = vec![
        item("Copy link", Action::Export(Export::CopyLink)),
        item("Copy FEN", Action::Export(Export::CopyFen)),
        item("Copy PGN", Action::Export(Export::CopyPgn)),
        item("Download PGN", Action::Export(Export::DownloadPgn)),
    ];
    let configure = |settings| Some(sends(dispatch, Action::Configure(settings)));
    let seatings = Seating::ALL.iter().map(|&seating| {
        let label = match seating {
            Seating::Fixed => "Fixed",
            Seating::TurnBoard => "Turn the board",
            Seating::FaceToFace => "Face to face",
        };
        choice(
            "radio",
            "seating",
            label,
            seating == settings.seating,
            configure(Settings { seating, ..settings }),
        )
    });
    let sections = vec![
        element("div", "pairs", games),
        fieldset("Share", exports),
        if game.outcome().is_none() { fieldset("End the game", endings) } else { Html::default() },
        fieldset("Seating", seatings.collect()),
        choice(
            "checkbox",
            "sound",
            "Sound",
            settings.sound,
            configure(Settings { sound: !settings.sound, ..settings }),
        ),
    ];
    element("div", "stack menu", sections)
}
