use crate::game::HalfPoints;
use crate::notation::san;
use crate::page::table::PlayerQuestion;
use crate::page::test_tab::*;
use crate::play::{Declared, NewGame};
use crate::rules::{ByColor, Odds, Role};

#[test]
fn a_rematch_keeps_each_person_at_their_edge_with_their_time_odds_and_points() {
    let storage = MemoryStore::default();
    let mut tab = Tab::on(&storage, 1);
    tab.say("new 5v3").start(|form| {
        form.names = ByColor::new("Ann".into(), "Ben".into());
    });
    let rook = Odds { giver: Color::White, role: Role::Rook };
    let settings = NewGame { odds: Some(rook), ..NewGame::for_players_of(tab.game()) };
    tab.send(Command::NewGame(settings.into()));
    assert_eq!(tab.fen(), "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/1NBQKBNR w Kkq - 0 1");
    tab.say("resign black, yes, rematch").hears("Ben 0, Ann 1");
    assert_eq!(tab.fen(), "1nbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQk - 0 1");
    let near = tab.page.table.player(tab.page.table.bottom());
    assert_eq!((&*near.details.names[near.color], near.color), ("Ann", Color::Black));
    tab.say("clock").hears("White 3:00, Black 5:00").say("e4, e5, draw, accept");
    let points = |color| Tab::on(&storage, 2).page.table.player(color).points.unwrap();
    assert_eq!(Color::ALL.map(points), [HalfPoints(1), HalfPoints(3)]);
}

#[test]
fn against_the_clock_a_take_back_is_asked_for() {
    let ask = |tab: &mut Tab, by| _ = tab.send(Command::AskTakeBack(by));
    let mut tab = Tab::new();
    ask(tab.say("new 5, e4, e5"), None);
    assert_eq!(tab.page.table.player(Color::White).question, Some(PlayerQuestion::TakeBack));
    assert_eq!(tab.say("no").hears("White does not allow").moves(), "1. e4 e5");
    ask(tab.say("Nf3"), Some(Color::Black));
    assert_eq!(tab.say("yes").moves(), "1. e4");
    ask(tab.say("new untimed, d4"), None);
    assert_eq!(tab.moves(), "");
}

#[test]
fn the_bar_offers_a_claim_with_the_move_that_makes_it() {
    let mut tab = Tab::new();
    tab.say("Nf3, Nf6, Ng1, Ng8, Nf3, Nf6, Ng1");
    let claim = tab.page.table.player(Color::Black).claim.unwrap();
    assert_eq!(san::write(&claim.position, claim.declared.unwrap()), "Ng8");
    tab.send(Command::Claim(Declared::Whatever)).hears("Draw claimed");
}

fn points(tab: &Tab) -> [u32; 2] {
    Color::ALL.map(|color| tab.page.table.player(color).points.unwrap().0)
}

#[test]
fn the_score_follows_a_result_that_is_corrected_in_any_game_of_the_match() {
    let mut tab = Tab::new();
    let first = tab.say("set white Ann, set black Ben, e4, set result 1-0").key();
    // The rematch that is not played only changes the colours back.
    tab.say("rematch, rematch, d4, set result 1-0, rematch, c4");
    let (third, mut other) = (tab.key(), Tab::on(&tab.storage, 2));
    assert_eq!(points(&tab), [0, 4]);

    tab.open_saved(&first).say("set result 1/2-1/2").open_saved(&third);
    assert_eq!(points(&tab), [1, 3]);
    assert_eq!(points(other.catch_up()), [1, 3]);
    assert_eq!(tab.saved_games(), 3);

    tab.delete(&first);
    let mut tab = tab.reloaded();
    tab.say("set result 0-1, set result 1-0, rematch").hears("Ann 1½, Ben 1½");
}

#[test]
fn without_names_the_score_says_who_has_which_colour_now() {
    let mut tab = Tab::new();
    tab.say("e4, resign black, yes, rematch");
    tab.hears("Whoever now has Black leads the match 1 to 0.");
    assert_eq!(tab.page.table.player(Color::Black).points, None);
    assert_eq!(points(tab.say("e4")), [0, 2]);
    tab.say("resign black, yes, rematch").hears("level at 1 each");
    tab.say("set white Ann, e4, resign black, yes, rematch").hears("Ann leads the match 2 to 1.");
}
