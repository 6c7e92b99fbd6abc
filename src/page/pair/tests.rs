use super::PairAction;
use crate::game::{GameId, GameResult, Handicap, Occasion, Pair, PairEntry, Plain, Step};
use crate::page::learn::LearnAction;
use crate::page::library::{Removed, Shelved};
use crate::page::new_game::{NewGameForm, Opponent};
use crate::page::test_tab::*;
use crate::page::wooden_clock::ClockControl;
use crate::rules::{ByColor, Role};

const WHITE_WINS: &str = "e4, resign black, yes";
const BLACK_WINS: &str = "e4, resign white, yes";

fn names(white: &str, black: &str) -> ByColor<Plain> {
    ByColor::new(Plain::new(white), Plain::new(black))
}

impl Tab {
    fn seat_pair(&mut self, white: &str, black: &str, is_fair: bool) -> &mut Tab {
        self.start(|form| {
            (form.names, form.fair.is_on) = (ByColor::new(white.into(), black.into()), is_fair);
        })
    }

    fn pair(&self, white: &str, black: &str) -> Option<Pair> {
        self.page.pairs.of(&names(white, black))
    }

    /// The first player's wins, draws and losses.
    fn record(&self, first: &str, second: &str) -> [usize; 3] {
        let record = self.pair(first, second).and_then(|it| it.head_to_head()).unwrap_or_default();
        [record.wins[Color::White], record.draws, record.wins[Color::Black]]
    }

    fn set_step(&mut self, handicap: Handicap) -> &mut Tab {
        let names = self.game().details.names.clone();
        self.send(Action::Pair(PairAction::SetStep(names, handicap)))
    }

    fn handicap(&self) -> Handicap {
        self.game().details.fair.unwrap()
    }
}

fn given_by(giver: Color, rung: usize) -> Handicap {
    Handicap::new(giver, Step::ALL[rung])
}

#[test]
fn a_pair_begins_at_their_step_in_either_colours_and_any_spelling() {
    let mut tab = Tab::new();
    tab.seat_pair("Dad", "Zoë", true).say(WHITE_WINS).say("rematch").say(BLACK_WINS);
    assert_eq!(tab.record("Dad", "Zoë"), [2, 0, 0]);
    let mut tab = tab.reloaded();
    assert_eq!(tab.start(|_| {}).handicap(), given_by(Color::White, 2));
    assert_eq!(tab.seat_pair("zoe", "DAD", true).handicap(), given_by(Color::Black, 2));
    assert_eq!(tab.seat_pair("Dad", "Ben", true).handicap(), Handicap::NONE);
}

#[test]
fn only_fair_games_move_the_step_and_a_typed_match_starts_with_none() {
    let mut tab = Tab::new();
    tab.seat_pair("Dad", "Mia", true).say(WHITE_WINS);
    tab.seat_pair("Dad", "Mia", false).say(WHITE_WINS);
    assert_eq!(tab.say("new fair").handicap(), Handicap::NONE);
    assert_eq!(tab.start(|_| {}).handicap(), given_by(Color::White, 1));
    assert_eq!(tab.record("Mia", "Dad"), [0, 0, 2]);
}

#[test]
fn a_result_that_is_corrected_or_taken_back_counts_as_it_stands() {
    let mut tab = Tab::new();
    let first = tab.seat_pair("Dad", "Mia", true).say(WHITE_WINS).key();
    assert_eq!(tab.say("undo").record("Dad", "Mia"), [0, 0, 0]);
    assert_eq!(tab.pair("Dad", "Mia").unwrap().handicap(), Some(Handicap::NONE));
    tab.say("set result 1-0, rematch").say(BLACK_WINS);
    tab.open_saved(&first).say("set result 1/2-1/2");
    assert_eq!(tab.record("Dad", "Mia"), [1, 1, 0]);
    // The later game still has the last word on the step.
    assert_eq!(tab.pair("Dad", "Mia").unwrap().handicap(), Some(given_by(Color::White, 2)));
    tab.say("set black Ben");
    assert_eq!([tab.record("Dad", "Mia"), tab.record("Dad", "Ben")], [[1, 0, 0], [0, 1, 0]]);
}

#[test]
fn new_game_opens_on_a_name_as_it_was_corrected() {
    for correction in ["set black Mia", "rematch, set white Mia"] {
        let mut tab = Tab::new();
        tab.seat_pair("Dad", "Mai", true).say(WHITE_WINS).say(correction);
        assert_eq!(tab.reloaded().page.last_choices.players(), names("Dad", "Mia"));
    }
    let mut tab = Tab::new();
    tab.seat_pair("", "", false).say("e4, set white Carlsen");
    assert_eq!(tab.page.last_choices.players(), names("", ""));
}

#[test]
fn a_second_tab_a_backup_and_a_deleted_game_change_no_count() {
    let mut tab = Tab::new();
    tab.seat_pair("Ann", "Ben", false).say("e4");
    let mut other = Tab::on(&tab.storage, 2);
    let old = tab.say("set result 1-0").backup();
    other.catch_up().wait(5).say("set result 0-1");
    let key = tab.catch_up().key();
    assert_eq!([tab.restore(&old).pairs, tab.restore(&old).pairs], [1, 1]);
    tab.delete(&key);
    assert_eq!(tab.record("Ann", "Ben"), [0, 0, 1]);

    let mut elsewhere = Tab::new();
    elsewhere.restore(tab.backup());
    elsewhere.restore(&old);
    assert_eq!(elsewhere.record("Ann", "Ben"), [0, 0, 1]);
}

#[test]
fn games_that_two_people_did_not_play_here_do_not_count() {
    let mut author = Tab::new();
    author.seat_pair("Ann", "Ben", false).say("e4");
    let mut tab = Tab::new();
    tab.open(&author.export(Export::CopySharedLink)).say("last, e5, set result 1-0");
    tab.import("[White \"Ann\"]\n[Black \"Ben\"]\n1. e4 *").say("last, set result 1-0");
    tab.seat_pair("Ann", "Ben", false).say("computer black 1").say("resign white, yes");
    tab.say("computer off");
    tab.start(|form| form.seat(Opponent::Friend, Color::White)).say(BLACK_WINS);
    assert!(tab.game().outcome().is_some());
    assert!(tab.page.pairs.all.is_empty());
}

#[test]
fn two_players_without_names_keep_their_step_and_take_it_along_to_their_names() {
    let mut tab = Tab::new();
    tab.seat_pair("", "", true).say(WHITE_WINS).say("rematch").say(BLACK_WINS);
    let mut tab = Tab::on(&tab.storage, 2);
    assert_eq!(tab.start(|_| {}).handicap(), given_by(Color::Black, 2));
    assert_eq!(tab.pair("", "").unwrap().head_to_head(), None);
    let pairs = tab.page.pairs.clone();
    tab.start(|form| form.rename_in_pair(Color::White, "Mia".into(), &pairs));
    assert_eq!(tab.handicap(), given_by(Color::Black, 2));
}

#[test]
fn without_names_the_head_start_changes_colour_with_a_rematch_that_is_not_finished() {
    for moves in ["rematch", "rematch, e4"] {
        let mut tab = Tab::new();
        tab.seat_pair("", "", true).say(WHITE_WINS).say(moves);
        assert_eq!(tab.reloaded().start(|_| {}).handicap(), given_by(Color::Black, 1));
    }
}

#[test]
fn a_step_that_is_set_by_hand_is_remembered_before_any_game_ends() {
    let mut tab = Tab::new();
    let queen = Handicap::new(Color::White, Step::Queen);
    tab.seat_pair("Dad", "Mia", true).start(|form| form.fair.by_hand = Some(queen));
    assert_eq!(tab.reloaded().start(|_| {}).handicap(), queen);

    let rook = Handicap::new(Color::White, Step::Rook);
    tab.say(BLACK_WINS).set_step(rook).say("rematch");
    assert_eq!((tab.handicap(), tab.game().is_in_match()), (rook.swapped(), true));
    assert_eq!(tab.start(|_| {}).handicap(), rook);
    assert_eq!(tab.pair("Dad", "Mia").unwrap().steps_played(Some(Color::Black)), [Step::Queen]);
}

#[test]
fn a_forgotten_pair_waits_in_the_bin_and_a_removed_player_leaves_theirs() {
    let mut tab = Tab::new();
    tab.call_learner("Mia").seat_pair("Dad", "Mia", true).say(WHITE_WINS);
    assert_eq!(tab.send(Action::Learn(LearnAction::Remove)).record("Dad", "Mia"), [1, 0, 0]);
    tab.send(Action::Pair(PairAction::Forget(names("Mia", "Dad"))));
    let key = tab.page.pairs.in_bin(&names("Dad", "Mia")).unwrap();
    assert_eq!(tab.library.removed()[0].what, Removed::Pair(names("Dad", "Mia")));
    let mut tab = tab.reloaded();
    assert_eq!(tab.pair("Dad", "Mia"), None);

    tab.say("rematch").say(WHITE_WINS).send(Action::Pair(PairAction::BringBack(key)));
    assert_eq!(tab.record("Dad", "Mia"), [1, 0, 1]);
}

#[test]
fn a_game_that_ends_before_the_second_part_arrives_is_counted_then() {
    let storage = MemoryStore::default();
    let mut tab = Tab::first_part(&storage, MemoryStore::default(), 1, Duration::ZERO);
    tab.say("set white Ann, set black Ben").say(WHITE_WINS);
    assert_eq!(
        tab.fetch_features(Some(crate::page::Features::all())).record("Ann", "Ben"),
        [1, 0, 0]
    );
}

#[test]
fn stored_odds_between_two_people_open_as_that_step_once() {
    let storage = MemoryStore::default();
    for (name, value) in [("opponent", "here"), ("odds", "R"), ("odds-giver", "b")] {
        storage.set(&format!("arbiter:new-game:{name}"), value).unwrap();
    }
    let mut tab = Tab::on(&storage, 1);
    assert_eq!(tab.page.last_choices.odds, Some(Role::Rook));
    tab.start(NewGameForm::put_odds_on_ladder);
    assert_eq!(tab.handicap(), Handicap::new(Color::Black, Step::Rook));
    let choices = tab.reloaded().page.last_choices.clone();
    assert_eq!((choices.odds, choices.fair.is_on), (None, true));
}

#[test]
fn odds_are_neither_captures_nor_a_lead() {
    let mut tab = Tab::new();
    let leads = |tab: &Tab| Color::ALL.map(|color| tab.page.table.player(color).tally.lead);
    assert_eq!(leads(tab.say("new fair queen for black, guard off")), [0, 0]);
    assert_eq!(leads(tab.say("e4, d5, exd5")), [1, 0]);
    assert_eq!(tab.page.table.player(Color::Black).tally.captured().count(), 0);
}

#[test]
fn a_result_on_a_wooden_board_counts_until_it_is_undone() {
    let mut tab = Tab::new();
    tab.start(|form| {
        form.seat(Opponent::WoodenBoard, Color::White);
        form.names = ByColor::new("Ann".into(), "Ben".into());
    });
    tab.send(ClockControl::Start)
        .send(ClockControl::Pause)
        .send(ClockControl::Record(GameResult::Win(Color::Black)));
    assert_eq!(tab.record("Ann", "Ben"), [0, 0, 1]);
    assert_eq!(tab.send(ClockControl::Undo).record("Ann", "Ben"), [0, 0, 0]);
}

#[test]
fn a_frozen_pair_opens_whole() {
    let text = include_str!("../../../tests/frozen/v1-pair.txt").trim_end();
    let entry = |happened_at, written_at, handicap, result| PairEntry {
        happened_at,
        written_at,
        handicap,
        result,
    };
    let (queen, knight) =
        [Step::Queen, Step::Knight].map(|it| Handicap::new(Color::White, it)).into();
    let won = Some(GameResult::Win(Color::Black));
    let entries = [
        (Occasion::Game(GameId(0xa1)), entry(100, 400, Some(queen), won)),
        (Occasion::Game(GameId(0xb2)), entry(200, 200, None, Some(GameResult::Draw))),
        (Occasion::Game(GameId(0xc3)), entry(300, 350, None, None)),
        (Occasion::ByHand, entry(500, 500, Some(knight), None)),
    ];
    let pair = Pair { names: names("Dad", "Zoë & Co"), entries: entries.into() };
    assert_eq!(Pair::read(text), Ok(pair.clone()), "{}", pair.write());

    let storage = MemoryStore::default();
    storage.set("arbiter:pair:DAD%20ZOE%26CO", text).unwrap();
    let mut tab = Tab::on(&storage, 1);
    assert_eq!(tab.seat_pair("Dad", "Zoë & Co", true).handicap(), knight);
    assert_eq!(tab.say(WHITE_WINS).record("Dad", "Zoë & Co"), [1, 1, 1]);
    assert_eq!(tab.page.pairs.all.len(), 1);
}

#[test]
fn a_rematch_in_a_stale_tab_takes_the_latest_step() {
    let mut stale = Tab::new();
    stale.seat_pair("Dad", "Mia", true).say(WHITE_WINS);
    let mut other = Tab::on(&stale.storage, 2);
    other.say("rematch").say(BLACK_WINS).say("rematch").say(WHITE_WINS);
    assert_eq!(stale.catch_up().page.rematch_handicap(), Some(given_by(Color::White, 3)));
    assert_eq!(stale.say("rematch").handicap(), given_by(Color::Black, 3));
}

#[test]
fn a_step_that_is_set_between_games_holds_at_once() {
    for (white, black) in [("Dad", "Mia"), ("", "")] {
        let mut tab = Tab::new();
        tab.seat_pair(white, black, true).say(WHITE_WINS);
        tab.send(Action::Pair(PairAction::Forget(names(white, black))));
        for handicap in [Handicap::NONE, given_by(Color::White, 5)] {
            assert_eq!(tab.set_step(handicap).page.rematch_handicap(), Some(handicap));
        }
        let mut tab = tab.reloaded();
        assert_eq!(tab.say("rematch").handicap(), given_by(Color::Black, 5));
        assert_eq!(tab.say(BLACK_WINS).say("rematch").handicap(), given_by(Color::White, 6));
    }
}

#[test]
fn two_equal_names_make_no_pair_of_their_own() {
    let mut tab = Tab::new();
    tab.seat_pair("Léa", "lea", true).say(WHITE_WINS).set_step(given_by(Color::White, 4));
    assert_eq!(
        Vec::from_iter(tab.page.pairs.all.iter().map(|it| it.names.clone())),
        [names("", "")]
    );
    assert_eq!(tab.say("rematch").handicap(), given_by(Color::Black, 4));
}

#[test]
fn players_who_swap_in_the_form_take_their_head_start_along() {
    let mut tab = Tab::new();
    tab.seat_pair("Dad", "Léa", true).start(|form| {
        form.fair.by_hand = Some(given_by(Color::White, 4));
        form.swap_players();
    });
    assert_eq!(tab.game().details.names, names("Léa", "Dad"));
    assert_eq!(tab.handicap(), given_by(Color::Black, 4));
}

#[test]
fn a_typed_match_says_where_the_pair_stood_and_how_to_go_on() {
    let mut tab = Tab::new();
    let rook = Handicap::new(Color::White, Step::Rook);
    tab.seat_pair("Dad", "Léa", true).set_step(rook).say("new fair");
    tab.hears("the head start for Léa was a rook").hears("type fair rook for black before");
    assert_eq!(tab.say("fair rook for black").handicap(), rook);
    assert!(!tab.message().contains("Until now"));
}
