use super::{EditorAction, EditorScreen};
use crate::page::test_tab::*;
use crate::play::{Edit, Tone, Tool};
use crate::rules::{Role, Variant, Wing};

/// Opens the editor on the tab's position, and makes these edits.
fn edited(tab: &mut Tab, edits: &[Edit]) -> EditorScreen {
    let actions =
        [EditorAction::Open].into_iter().chain(edits.iter().copied().map(EditorAction::Edit));
    tab.send_all(actions.map(Action::Editor));
    screen(tab)
}

fn screen(tab: &Tab) -> EditorScreen {
    let Screen::Editor(screen) = &tab.page.screen else { panic!("no editor") };
    screen.clone()
}

fn played<'a>(tab: &'a mut Tab, edits: &[Edit]) -> &'a mut Tab {
    edited(tab, edits);
    tab.send(Action::Editor(EditorAction::Play)).start(|_| {})
}

fn touch(square: &str) -> Edit {
    Edit::Touch(at(square))
}

#[test]
fn pieces_are_moved_removed_and_played_from() {
    let edits = [
        touch("e2"),
        touch("e5"),
        Edit::Choose(Tool::Erase),
        touch("d1"),
        Edit::ToggleCastling(Color::White, Wing::Kingside),
        Edit::Turn(Color::Black),
    ];
    assert_eq!(
        played(&mut Tab::new(), &edits).fen(),
        "rnbqkbnr/pppppppp/8/4P3/8/8/PPPP1PPP/RNB1KBNR b Qkq - 0 1"
    );
}

#[test]
fn an_unplayable_position_stays_in_the_editor() {
    for (edits, words) in [
        (&[Edit::Clear][..], "White has no king"),
        (&[touch("e1"), touch("e7")], "The kings touch"),
    ] {
        let editing = edited(&mut Tab::new(), edits);
        assert!(
            editing.message.text(english()).contains(words) && editing.editor.position().is_err()
        );
    }
}

#[test]
fn a_set_up_position_is_standard_chess_unless_its_castling_needs_chess960() {
    for (number, variant) in [(518, Variant::Standard), (0, Variant::Chess960)] {
        let mut tab = Tab::new();
        assert_eq!(
            played(tab.say(&format!("new 960 {number}")), &[]).game().position().variant(),
            variant
        );
    }
}

#[test]
fn an_unreachable_position_is_only_warned_of() {
    for (fen, words) in [
        ("4k3/8/8/8/8/P7/PPPPPPPP/4K3", "more than eight pawns"),
        ("4k3/8/8/8/8/8/PPPPPPPP/B1B1K3", "more pieces"),
        ("rnbqkbnr/pppppppp/8/8/8/P7/P7/4K3", "more captures"),
        ("4k3/8/8/8/8/P7/PP6/4K3", "a file of its own"),
        ("4k3/8/8/8/8/3n1n2/8/4K3", "no move gives check"),
        ("4k3/8/8/8/8/P7/P7/QQ2K3", "can be played"),
    ] {
        let editing = edited(Tab::new().import(format!("{fen} w")), &[Edit::PutBack]);
        assert!(
            editing.message.text(english()).contains(words) && editing.editor.position().is_ok(),
            "{fen}"
        );
    }
}

#[test]
fn play_refuses_an_impossible_position() {
    let mut tab = Tab::new();
    edited(&mut tab, &[Edit::Clear]);
    tab.send(Action::Editor(EditorAction::Play));
    assert_eq!((screen(&tab).message.tone(), tab.sheet()), (Tone::Refusal, None));
}

#[test]
fn a_half_made_position_outlasts_a_reload() {
    let edits = [Edit::Choose(Tool::Erase), touch("e1"), touch("h8"), Edit::Turn(Color::Black)];
    for line in ["new", "new 960 0"] {
        let mut tab = Tab::new();
        let setup = edited(tab.say(line), &edits).editor.setup();
        assert_eq!(screen(&tab.reloaded()).editor.setup(), setup);
        assert!(tab.send(Action::Editor(EditorAction::Cancel)).reloaded().page.shows_table());
    }
}

#[test]
fn placing_a_king_moves_it() {
    let editing = edited(
        &mut Tab::new(),
        &[Edit::Choose(Tool::Place(Role::King.of(Color::White))), touch("e4")],
    );
    assert_eq!(editing.editor.board_view().board.piece_at(at("e1")), None);
}

#[test]
fn editing_pauses_the_clock_and_cancelling_keeps_the_game() {
    let mut tab = Tab::new();
    edited(tab.say("new 1, e4"), &[Edit::Clear]);
    tab.wait(100).send(Action::Editor(EditorAction::Cancel)).hears("clock is paused");
    assert_eq!((tab.moves().as_str(), tab.game().outcome()), ("1. e4", None));
}
