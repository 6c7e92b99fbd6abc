use super::ClockControl::*;
use super::{WoodenAction, WoodenScreen};
use crate::game::{Adjustment, ClockPhase, GameResult, WoodenClock};
use crate::page::Sheet;
use crate::page::new_game::{ClockForm, Opponent, WayIn};
use crate::page::progress::ProgressAction;
use crate::page::test_tab::*;
use crate::record::time_control;
use crate::record::wooden_clock::SavedClock;
use crate::rules::ByColor;
use crate::rules::Color::{Black, White};
use crate::text;

impl Tab {
    pub fn start_on_wood(&mut self, names: [&str; 2], control: &str) -> &mut Tab {
        self.start(|form| {
            form.clock = ClockForm::of(time_control::read(control));
            form.names = ByColor::new(names[0].into(), names[1].into());
            form.seat(Opponent::WoodenBoard, White);
        })
    }

    pub fn wooden_screen(&self) -> Option<&WoodenScreen> {
        if let Screen::WoodenClock(screen) = &self.page.screen { Some(screen) } else { None }
    }

    fn wooden(&self) -> &WoodenClock {
        self.wooden_screen().unwrap().wooden()
    }

    fn times(&self) -> [String; 2] {
        Color::ALL.map(|side| text::clock_face(self.wooden().clock.left(side, self.now)))
    }

    /// Each player in turn thinks for so many seconds, and presses.
    fn think(&mut self, turns: &[u64]) -> &mut Tab {
        for &seconds in turns {
            let side = self.wooden().turn();
            self.wait(seconds).send(Press(side));
        }
        self
    }

    fn back_to_clock(&mut self, row: usize) -> &mut Tab {
        let id = self.send(Action::Show(SheetName::NewGame(None))).page.waiting_clocks[row]
            .game
            .details
            .id;
        self.send(WoodenAction::Open(id))
    }
}

fn running(control: &str) -> Tab {
    let mut tab = Tab::new();
    tab.start_on_wood(["Ann", "Ben"], control).send(Press(Black));
    tab
}

fn beside(tab: &Tab) -> Tab {
    let mut second = Tab::on(&tab.storage, 2);
    second.now = tab.now;
    second
}

#[test]
fn black_starts_whites_time_and_only_the_running_side_can_press() {
    let mut tab = Tab::new();
    tab.start_on_wood(["", ""], "3+2").hears("Black presses").wait(5).send(Press(White));
    assert_eq!(tab.wooden().phase(), ClockPhase::Ready);
    tab.send(Press(Black)).wait(10).send(Press(Black));
    assert_eq!(tab.times(), ["2:50", "3:00"]);
    // A palm: several fingers, and the edge of the other half.
    tab.send_all([Press(White), Press(White), Press(Black)]);
    assert_eq!(tab.hears("Black has 3:00").wait(4).times(), ["2:52", "2:56"]);
    assert_eq!(tab.think(&[0]).wooden().move_number(), 2);
}

#[test]
fn each_time_control_runs_as_at_the_table() {
    for control in ["5d3", "10v3+2", "2/10,5+30", "1+1d2"] {
        let (mut wood, mut table) = (running(control), Tab::new());
        table.say(&format!("new {control}, resume"));
        for (seconds, played) in [(1, "e4"), (7, "e5"), (2, "Nf3"), (9, "Nc6"), (4, "Bb5")] {
            wood.think(&[seconds]);
            table.wait(seconds).say(played);
            assert_eq!(Some(wood.wooden().clock), table.game().clock(), "{control}");
        }
    }
}

#[test]
fn the_form_gives_a_wooden_board_a_clock_and_nothing_that_needs_the_screens_board() {
    let mut tab = Tab::new();
    tab.start(|form| {
        (form.odds, form.touch_move) = (Some(crate::rules::Role::Queen), true);
        form.seat(Opponent::WoodenBoard, White);
    });
    assert_eq!(tab.times(), ["10:00", "10:00"]);
    assert_eq!(tab.wooden().game.position(), tab.game().position());
    let mut form = tab.reloaded().page.last_choices.as_ref().clone();
    form.preselect(WayIn::Clock);
    assert_eq!(form.opponent, Opponent::WoodenBoard);
    form.preselect(WayIn::MiniGame(crate::rules::MiniGame::Pawns));
    assert_eq!(form.opponent, Opponent::Here);
}

#[test]
fn a_flag_stops_the_clock_and_decides_nothing() {
    for late in [WoodenAction::Tick, WoodenAction::Use(Press(White)), WoodenAction::Use(Pause)] {
        let mut tab = running("1+5");
        tab.wait(3600).send(late).hears("White is out of time");
        tab.send_all([Start, Press(White), Press(Black)]);
        assert_eq!(tab.reloaded().wooden().phase(), ClockPhase::Flagged(White));
        assert_eq!((tab.times(), tab.saved_games()), (["0:00.0", "1:00"].map(String::from), 0));
        tab.send(Adjust(White, Adjustment::Add)).send(Start).wait(4);
        assert_eq!(tab.times(), ["0:11", "1:00"]);
    }
}

#[test]
fn a_slip_is_put_right_only_while_paused() {
    let mut tab = running("3+2");
    tab.think(&[10]).wait(20);
    tab.send_all([Undo, Adjust(Black, Adjustment::Add), Record(GameResult::Draw)]);
    assert_eq!((tab.wooden().phase(), tab.saved_games()), (ClockPhase::Running, 0));
    tab.send(Pause).wait(100).send(Press(Black));
    assert_eq!(tab.times(), ["2:52", "2:40"]);
    tab.send(Adjust(Black, Adjustment::Add)).hears("Black has 2:55");
    let mut tab = tab.reloaded();
    tab.send(Undo).send(Undo).hears("White to move");
    assert_eq!(tab.times(), ["2:50", "3:15"]);
    tab.send_all([Adjust(White, Adjustment::Take); 20]);
    assert_eq!(tab.times(), ["0:05.0", "3:15"]);
}

#[test]
fn it_comes_back_paused_after_a_reload_and_in_the_next_tab() {
    let mut tab = running("5d3");
    tab.send(ChangeEnds).think(&[13]).wait(2).send(WoodenAction::Tick).wait(500);
    for mut next in [tab.reloaded(), beside(&tab)] {
        assert_eq!(next.hears("paused").times(), ["4:50", "5:00"]);
        assert_eq!(next.wooden().first_end, White);
        // One second of the delay is left.
        assert_eq!(next.wooden().clock.spent(next.now), Duration::from_secs(2));
    }
    assert_eq!(tab.reloaded().send(Start).wait(11).times(), ["4:50", "4:50"]);
}

#[test]
fn leaving_pauses_it_and_the_tables_game_waits() {
    let mut tab = Tab::new();
    tab.say("new 5, e4").wait(7).start_on_wood(["Ann", "Ben"], "3+0").send(Start).wait(30);
    tab.send(Action::Back).hears("Go back to it").wait(900);
    assert_eq!(tab.moves(), "1. e4");
    assert_eq!(tab.game().clock().unwrap().left(Black, tab.now), Duration::from_secs(293));
    assert!(beside(&tab).page.shows_table());
    assert_eq!(tab.back_to_clock(0).times(), ["2:30", "3:00"]);

    // Other players have a clock of their own. The same two reset theirs.
    tab.wait(1).start_on_wood(["Cy", "Di"], "1+0").send(Start).send(Action::Back);
    assert_eq!(tab.back_to_clock(1).times(), ["2:30", "3:00"]);
    tab.start_on_wood(["ben", "ann"], "1+0").send(Action::Show(SheetName::NewGame(None)));
    assert_eq!(tab.page.waiting_clocks.len(), 1);
    tab.wait(31 * 24 * 3600).send(Action::Show(SheetName::NewGame(None)));
    assert!(tab.page.waiting_clocks.is_empty());
}

#[test]
fn a_match_goes_on_after_the_clock_is_left_between_games() {
    let mut tab = running("3+0");
    tab.send(Pause).send(Record(GameResult::Draw)).send(Action::Back).back_to_clock(0);
    tab.send(Record(GameResult::Win(White))).send(WoodenAction::Rematch).send(Action::Back);
    let score = tab.back_to_clock(0).wooden().game.match_score();
    assert_eq!(Color::ALL.map(|side| text::points(score[side])), ["0", "1"]);
    assert_eq!(tab.saved_games(), 1);
}

#[test]
fn no_way_leads_back_to_a_result_that_has_been_deleted() {
    let mut tab = running("3+0");
    tab.send(Pause).send(Record(GameResult::Draw)).send(Action::Back);
    let key = tab.entries()[0].key.clone();
    tab.delete(&key);
    assert!(tab.send(Action::Show(SheetName::NewGame(None))).page.waiting_clocks.is_empty());
}

#[test]
fn without_names_a_rematch_says_who_leads() {
    let mut tab = Tab::new();
    tab.start_on_wood(["", ""], "3+0").send_all([Start, Pause, Record(GameResult::Win(White))]);
    tab.send(WoodenAction::Rematch).hears("Whoever now has Black leads").hears("Black presses");
}

#[test]
fn a_second_tab_follows_until_somebody_acts_in_it() {
    let mut first = running("3+0");
    let mut second = beside(&first);
    first.think(&[10]).wait(5).send(WoodenAction::Tick);
    second.wait(15).catch_up().hears("another tab").send(WoodenAction::Tick);
    assert_eq!(second.times(), ["2:50", "2:55"]);
    assert_eq!(first.catch_up().wooden().phase(), ClockPhase::Running);

    second.send(Start).think(&[5]);
    // Its tick comes before it has heard.
    first.wait(5).send(WoodenAction::Tick).hears("another tab");
    assert_eq!(first.wooden().phase(), ClockPhase::Paused);
    assert_eq!(first.times(), ["2:50", "2:50"]);
    first.send(Action::Back);
    assert_eq!(second.catch_up().wooden().phase(), ClockPhase::Running);
}

#[test]
fn a_result_is_one_ordinary_game_however_often_it_is_given() {
    let mut tab = running("3+2");
    tab.think(&[5]).send(Pause);
    let mut second = beside(&tab);
    tab.send_all([Record(GameResult::Win(White)); 2]);
    second.send(Record(GameResult::Draw)).hears("Saved in My games as 1-0");
    assert_eq!(tab.listing().trim(), "1-0 · wooden board, 3+2 · 2030.01.02");
    assert!(tab.game().is_blank());

    second.send(Record(GameResult::Win(Black)));
    assert_eq!((tab.catch_up().hears("0-1").saved_games(), tab.library.removed().len()), (1, 1));
    let mut elsewhere = Tab::new();
    elsewhere.restore(tab.backup());
    let key = elsewhere.entries()[0].key.clone();
    let pgn = elsewhere.open_saved(&key).hears("Black won").pgn();
    for tag in ["White \"Ann\"", "Date \"2030.01.02\"", "TimeControl \"180+2\"", "Result \"0-1\""] {
        assert!(pgn.contains(tag), "{pgn}");
    }
    elsewhere.call_learner("Ann").send(Action::Progress(ProgressAction::Open));
    assert!(
        matches!(elsewhere.page.sheet, Some(Sheet::Progress(_))) && elsewhere.request.is_none()
    );
}

#[test]
fn a_result_that_is_undone_goes_to_the_bin_and_the_game_goes_on() {
    let mut tab = running("3+0");
    tab.wait(20).send_all([Pause, Record(GameResult::Draw), Undo, Start]);
    assert_eq!((tab.saved_games(), tab.library.removed().len()), (0, 1));
    assert_eq!(tab.wait(10).times(), ["2:30", "3:00"]);
}

#[test]
fn a_rematch_changes_colours_and_everybody_keeps_their_end_time_and_points() {
    let mut tab = running("5v3+0");
    tab.send_all([Pause, Record(GameResult::Win(White))]);
    tab.send_all([WoodenAction::Rematch, WoodenAction::Rematch]);
    assert_eq!(tab.times(), ["3:00", "5:00"]);
    let WoodenClock { game, first_end, .. } = tab.wooden();
    assert_eq!((&*game.details.names[*first_end], *first_end), ("Ben", White));
    tab.send_all([Start, Pause, Record(GameResult::Draw)]);
    let score = tab.reloaded().wooden().game.match_score();
    assert_eq!(Color::ALL.map(|side| text::points(score[side])), ["½", "1½"]);
    assert_eq!(tab.saved_games(), 2);
}

#[test]
fn the_score_follows_a_result_that_is_corrected_at_the_table() {
    let mut tab = running("3+0");
    tab.send_all([Pause, Record(GameResult::Win(White))]);
    let first = tab.entries()[0].key.clone();
    tab.send(WoodenAction::Rematch).send(Start).send(Action::Back);
    tab.open_saved(&first).say("set result 0-1");
    let score = tab.back_to_clock(0).wooden().game.match_score();
    assert_eq!(Color::ALL.map(|side| text::points(score[side])), ["1", "0"]);
}

#[test]
fn a_full_storage_stops_no_clock_and_the_result_waits_for_room() {
    let mut tab = running("3+0");
    tab.storage.is_full.set(true);
    tab.think(&[5, 5]).wait(5).send(WoodenAction::Tick).catch_up();
    assert_eq!(tab.times(), ["2:50", "2:55"]);
    assert!(tab.wooden_screen().unwrap().is_unsaved);
    tab.send_all([Pause, Record(GameResult::Draw)]);
    tab.storage.is_full.set(false);
    assert_eq!(tab.send(WoodenAction::Tick).reloaded().saved_games(), 1);
    assert!(!tab.wooden_screen().unwrap().is_unsaved);
    assert_eq!(tab.reloaded().wooden().phase(), ClockPhase::Recorded(GameResult::Draw));
}

#[test]
fn a_damaged_clock_leaves_the_page_on_the_table() {
    let tab = running("3+0");
    for (_, text) in tab.storage.texts.borrow_mut().iter_mut() {
        *text = text.replace("presses=1", "presses=2");
    }
    assert!(tab.reloaded().page.shows_table());
}

#[test]
fn a_clock_of_the_first_version_opens() {
    let text = include_str!("../../../tests/frozen/v1-wooden-clock.txt").trim();
    let wooden = SavedClock::read(text).unwrap().wooden;
    let times = Color::ALL.map(|side| text::clock_face(wooden.time_left(side)));
    assert_eq!(times, ["1:29:25", "1:29:20"]);
    assert_eq!((wooden.turn(), wooden.move_number(), wooden.can_undo_press()), (White, 2, true));
    assert_eq!(&*wooden.game.details.names[Black], "Ben");
}
