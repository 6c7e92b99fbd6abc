use super::*;
use crate::page::test_tab::*;

const FINGER: Pointer = Pointer { id: 1, x: 0, y: 0, is_mouse: false };
const AWAY: Pointer = Pointer { x: 50, ..FINGER };

fn press(tab: &mut Tab, square: &str) -> Press {
    let (press, gesture) = Press::begin(FINGER, at(square), &tab.page.table.board());
    tab.send_all(gesture);
    press
}

pub fn drag(tab: &mut Tab, from: &str, to: Option<&str>) {
    let mut press = press(tab, from);
    tab.send_all(press.move_to(AWAY, to.map(at)));
    let gesture = press.release(to.map(at), &tab.page.table.board());
    tab.send_all(gesture);
}

#[test]
fn clicks_select_reselect_and_move() {
    let mut tab = Tab::new();
    let legal = tab.click("e2 g1").page.table.board().legal;
    assert_eq!(legal.into_iter().collect::<Vec<_>>(), [at("f3"), at("h3")]);
    assert_eq!(tab.click("g1").page.table.board().selected, None);
    assert_eq!(tab.click("e2 e4").moves(), "1. e4");
    tab.click("d2").hears("It is Black's turn");
}

#[test]
fn a_drag_moves_and_one_off_the_board_puts_back() {
    let mut tab = Tab::new();
    drag(&mut tab, "e2", None);
    assert_eq!((tab.moves().as_str(), tab.page.table.board().selected), ("", None));
    drag(&mut tab, "e2", Some("e2"));
    assert_eq!(tab.page.table.board().selected, Some(at("e2")));
    drag(&mut tab, "e2", Some("e4"));
    assert_eq!(tab.moves(), "1. e4");
}

#[test]
fn a_rook_beside_the_selected_king_castles_by_click_and_moves_by_drag() {
    let start = "#fen=4k3/8/8/8/8/8/8/4K2R w K";
    assert_eq!(Tab::new().open(start).click("e1 h1").moves(), "1. O-O");
    let mut tab = Tab::new();
    drag(tab.open(start).click("e1"), "h1", Some("h5"));
    assert_eq!(tab.moves(), "1. Rh5");
}

#[test]
fn a_resting_finger_gives_way_and_a_drag_does_not() {
    let mut press = press(&mut Tab::new(), "e2");
    let second = Pointer { id: 2, ..FINGER };
    press.move_to(Pointer { x: 9, ..FINGER }, Some(at("e2")));
    assert!(press.gives_way_to(second));
    press.move_to(AWAY, Some(at("e3")));
    assert!(!press.gives_way_to(second));
}
