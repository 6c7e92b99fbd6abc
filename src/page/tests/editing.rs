use super::*;
use crate::play::{Edit, Tool};
use crate::rules::{Color, Role, Variant, Wing};

fn editing() -> Tab {
    let mut tab = Tab::new();
    tab.send(Action::StartEditing);
    tab
}

fn edit(tab: &mut Tab, edit: Edit) -> &mut Tab {
    tab.send(Action::Edit(edit))
}

#[test]
fn pieces_are_moved_removed_and_played_from() {
    let mut tab = editing();
    edit(tab.click("e2 e5"), Edit::Choose(Tool::Erase)).click("d1");
    edit(&mut tab, Edit::ToggleCastling(Color::White, Wing::Kingside));
    edit(&mut tab, Edit::Turn(Color::Black)).send(Action::PlayEdited).start(|_| {});
    assert_eq!(tab.fen(), "rnbqkbnr/pppppppp/8/4P3/8/8/PPPP1PPP/RNB1KBNR b Qkq - 0 1");
}

#[test]
fn an_unplayable_position_stays_in_the_editor() {
    let mut tab = editing();
    edit(&mut tab, Edit::Clear).send(Action::PlayEdited).hears("White has no king");
    assert!(tab.page.editor.is_some());
}

#[test]
fn a_set_up_position_is_standard_chess_unless_its_castling_needs_chess960() {
    for (number, variant) in [(518, Variant::Standard), (0, Variant::Chess960)] {
        let mut tab = Tab::new();
        tab.say(&format!("new 960 {number}")).send(Action::StartEditing).send(Action::PlayEdited);
        assert_eq!(tab.start(|_| {}).page.game().position().variant(), variant);
    }
}

#[test]
fn touching_kings_are_refused_and_an_unreachable_position_is_only_warned_of() {
    editing().click("e1 e7").hears("The kings touch");
    for (fen, words) in [
        ("4k3/8/8/8/8/P7/PPPPPPPP/4K3", "more than eight pawns"),
        ("4k3/8/8/8/8/8/PPPPPPPP/B1B1K3", "more pieces"),
        ("rnbqkbnr/pppppppp/8/8/8/P7/P7/4K3", "more captures"),
        ("4k3/8/8/8/8/3n1n2/8/4K3", "no move gives check"),
        ("4k3/8/8/8/8/P7/P7/QQ2K3", "can be played"),
    ] {
        let mut tab = Tab::new();
        edit(tab.open(&format!("#fen={fen}")).send(Action::StartEditing), Edit::PutBack)
            .hears(words);
        assert!(tab.send(Action::PlayEdited).start(|_| {}).fen().starts_with(fen));
    }
}

#[test]
fn placing_a_king_moves_it() {
    let mut tab = editing();
    edit(&mut tab, Edit::Choose(Tool::Place(Role::King.of(Color::White)))).click("e4");
    assert_eq!(tab.page.board().board.piece_at(at("e1")), None);
    tab.hears("can be played");
}

#[test]
fn editing_pauses_the_clock_and_cancelling_keeps_the_game() {
    let mut tab = Tab::new();
    tab.say("new 1, e4").send(Action::StartEditing).hears("clock is paused").wait(100);
    edit(&mut tab, Edit::Clear).send(Action::StopEditing);
    assert_eq!((tab.moves().as_str(), tab.page.game().outcome()), ("1. e4", None));
}
