use crate::page::Runner;
use crate::page::settings::{Seating, Settings};
use crate::page::table::{PlayerQuestion, Prompt};
use crate::page::test_tab::*;
use crate::play::Navigation;
use crate::play::PointerKind;

fn seat(tab: &mut Tab, seating: Seating) {
    tab.send(Action::Configure(Settings { seating, ..tab.page.settings }));
}

#[test]
fn a_repeated_refusal_is_a_new_message_and_hands_the_line_back() {
    let mut tab = Tab::new();
    let first = tab.say("e2e5").page.message().clone();
    assert_ne!(*tab.say("e2e5").page.message(), first);
    assert_eq!(tab.page.message().refused_line.as_deref(), Some("e2e5"));
    assert_eq!(tab.say("e4").page.message().refused_line, None);
}

#[test]
fn typed_questions_are_answered_by_typing() {
    let mut tab = Tab::new();
    tab.say("e4, resign");
    assert_eq!(tab.page.table.player(Color::Black).question, Some(PlayerQuestion::Resignation));
    tab.say("yes").hears("Black resigned");
    tab.open("#fen=6n1/7P/8/8/8/8/8/K6k w").say("hxg8");
    assert_eq!(tab.page.table.promoting(), Some(Color::White));
    assert_eq!(tab.say("queen").moves(), "1. hxg8=Q");
}

#[test]
fn turning_the_board_always_brings_the_mover_to_the_bottom() {
    let mut tab = Tab::new();
    seat(tab.say("flip"), Seating::TurnBoard);
    assert_eq!(tab.page.table.bottom(), Color::White);
    assert_eq!(tab.say("flip").page.table.bottom(), Color::Black);
    assert_eq!(tab.say("e4").page.table.bottom(), Color::Black);
    assert_eq!(tab.say("e5").page.table.bottom(), Color::White);
}

#[test]
fn to_move_is_said_of_the_position_on_show() {
    let mut tab = Tab::new();
    tab.say("e4").send(Command::Navigate(Navigation::Previous));
    assert_eq!(Color::ALL.map(|color| tab.page.table.player(color).is_to_move), [true, false]);
    assert_eq!(
        tab.prompt(),
        Some(Prompt::LookingBack { is_variation: false, has_next_game: false })
    );
}

#[test]
fn a_fallen_flag_is_ruled_on_before_whatever_comes_next() {
    let late = |line| {
        let mut tab = Tab::new();
        tab.say("new 1, e4").wait(61).say(line).hears("Black ran out of time");
        tab
    };
    assert_eq!(late("e5").moves(), "1. e4");
    assert_eq!(late("flip").page.table.bottom(), Color::Black);
    assert_eq!(late("help").sheet(), Some(SheetName::Help));
    assert_eq!(late("new").moves(), "");
}

#[test]
fn the_take_back_button_leaves_a_result_that_is_out_of_sight() {
    let mut tab = Tab::new();
    tab.say("e4, e5, 1-0, prev").send(Command::AskTakeBack(None));
    assert!(tab.hears("earlier position").game().outcome().is_some());
}

#[test]
fn the_welcome_speaks_of_the_hand_in_use() {
    for (hand, verb) in [(PointerKind::Finger, "Tap"), (PointerKind::Mouse, "Click")] {
        let runner = Runner::new(MemoryStore::default(), MemoryStore::default(), 0, hand);
        assert!(runner.page.message().text(english()).contains(verb));
    }
}

#[test]
fn long_answers_get_a_sheet_and_short_ones_do_not() {
    assert_eq!(Tab::new().say("help").sheet(), Some(SheetName::Help));
    assert_eq!(Tab::new().say("pgn").sheet(), Some(SheetName::Pgn));
    assert!(matches!(Tab::new().say("position").page.sheet, Some(Sheet::Answer(..))));
    assert_eq!(Tab::new().say("at e2").hears("White pawn on e2").sheet(), None);
}

#[test]
fn what_changes_nothing_says_nothing() {
    let mut tab = Tab::new();
    let before = tab.page.message().clone();
    tab.send(Action::Tick).say(" ").send(Gesture::Cancel);
    assert_eq!(*tab.page.message(), before);
}
