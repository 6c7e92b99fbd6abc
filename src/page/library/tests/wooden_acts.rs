//! What the players of the model of copies do at a wooden board.

use fastrand::Rng;

use super::facts::{Facts, facts_of};
use crate::game::GameResult;
use crate::page::test_tab::*;
use crate::page::wooden_clock::{ClockControl, WoodenAction};

/// Begins a game or goes back to any clock, perhaps another tab's, and leaves it again. Gives each
/// result that the screen has shown as saved.
pub fn play_on_wood(tab: &mut Tab, dice: &mut Rng) -> Facts {
    match dice.choice(tab.library.wooden_clocks(tab.now)) {
        Some(left) if dice.bool() => tab.send(WoodenAction::Open(left.wooden.game.details.id)),
        _ => tab.start_on_wood(["", ""], "3+2"),
    };
    let mut made = Facts::new();
    for _ in 0..dice.u8(1..5) {
        let results = [GameResult::Win(Color::White), GameResult::Draw];
        let record = ClockControl::Record(dice.choice(results).unwrap());
        let before = tab.wooden_screen().unwrap().wooden().game.clone();
        let copies = |tab: &Tab| tab.library.saved_games.copies_of(before.details.id).len();
        let copies_before = copies(tab);
        tab.send_all([ClockControl::Start, ClockControl::Pause]);
        match dice.u8(..6) {
            0..4 => tab.send(record).send(record),
            4 => tab.send(ClockControl::Undo),
            _ => tab.send(WoodenAction::Rematch),
        };
        assert!(copies(tab) <= copies_before.max(1), "a result counts twice");
        made.extend(&facts_of(&tab.wooden_screen().unwrap().wooden().game) - &facts_of(&before));
    }
    tab.send(Action::Back);
    made
}
