//! What two people who play each other do at random, in the model of copies.

use fastrand::Rng;

use super::facts::{Facts, PLAYERS, pair_facts};
use crate::game::{Handicap, Occasion, Outcome, Pair, Step};
use crate::page::new_game::Opponent;
use crate::page::pair::PairAction;
use crate::page::test_tab::*;
use crate::rules::ByColor;

/// Gives what they have made. A result that is entered must then stand in their record, once.
pub fn meet(tab: &mut Tab, dice: &mut Rng) -> Facts {
    let spelling =
        |dice: &mut Rng, player: usize| dice.choice(PLAYERS[player]).unwrap().to_string();
    let names = ByColor::new(spelling(dice, 1), spelling(dice, 2));
    let names = if dice.bool() { names.swapped() } else { names };
    let by_hand = dice.bool().then(|| Handicap::new(Color::White, dice.choice(Step::ALL).unwrap()));
    let is_fair = dice.bool();
    tab.wait(1).start(|form| {
        form.seat(Opponent::Here, Color::White);
        (form.names, form.fair.is_on, form.fair.by_hand) = (names, is_fair, by_hand);
    });
    let names = tab.game().details.names.clone();
    let stored = |tab: &Tab| tab.library.shelf::<Pair>().all().pop()?.seated_as(&names);
    let games = |pair: &Pair| {
        pair.head_to_head().map_or(0, |it| it.draws + it.wins[Color::White] + it.wins[Color::Black])
    };
    let before = stored(tab).as_ref().map_or(0, games);
    for _ in 0..dice.u8(1..3) {
        tab.say(dice.choice(["set result 1-0", "set result 0-1", "set result 1/2-1/2"]).unwrap());
    }
    let (pair, game) = (stored(tab).unwrap(), tab.game().clone());
    let entry = pair.entries[&Occasion::Game(game.details.id)];
    assert_eq!(
        (games(&pair), entry.result),
        (before + 1, game.outcome().map(Outcome::result)),
        "{pair:?}"
    );
    if is_fair {
        assert_eq!(pair.handicap(), game.next_handicap());
    }
    if dice.u8(..4) == 0 {
        tab.send(Action::Pair(PairAction::Forget(names)));
    }
    pair_facts(&pair)
}
