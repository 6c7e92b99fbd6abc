use super::{ClockChoice, ClockField, Dial, FormError, NewGameForm, Opponent};
use crate::engine::{Rating, Strength};
use crate::game::GameSummary;
use crate::learn::Standings;
use crate::page::test_tab::*;

use crate::record::time_control;
use crate::rules::{ByColor, Role, Variant};
use crate::text::Language;

fn form_after(line: &str) -> NewGameForm {
    NewGameForm::clone(&Tab::new().say(line).reloaded().page.last_choices)
}

#[test]
fn the_last_choices_outlast_a_reload_and_another_game() {
    let mut tab = Tab::new();
    tab.say("new 5+3").start(|form| {
        form.seat(Opponent::Computer, Color::Black);
        (form.computer.dial, form.variant, form.odds) =
            (Dial::Set(Strength::Rated(Rating::STEPS[7])), Variant::Chess960, Some(Role::Rook));
        (form.names[Color::Black], form.computer.help) = ("Ann".into(), Some(true));
    });
    let chosen = NewGameForm::clone(&tab.page.last_choices);
    assert_eq!(chosen.opponent, Opponent::Computer);
    assert_eq!(*tab.import("1. e4 *").reloaded().page.last_choices, chosen);
    assert_eq!(*Tab::new().page.last_choices, NewGameForm::default());
}

#[test]
fn the_computer_takes_nobodys_name() {
    let mut tab = Tab::new();
    tab.start(|form| form.names = ByColor::new("Ann".into(), "Ben".into()));
    tab.start(|form| form.seat(Opponent::Computer, Color::Black));
    let players = GameSummary::of(tab.game()).players(Language::english());
    assert_eq!(players, "Learner 700 – Ann");
}

#[test]
fn the_form_gives_back_the_last_clock() {
    for code in ["5+3", "40/90,30+30", "2.5v7+0.5d1.5", "20/60,0.5", "1:20v1:30:00"] {
        assert_eq!(
            form_after(&format!("new {code}")).read(None, &Standings::default()).unwrap().control,
            time_control::read(code)
        );
    }
}

#[test]
fn a_remembered_clock_that_is_no_preset_fills_the_custom_fields() {
    assert_eq!(form_after("new 10+5").clock.choice, ClockChoice::RAPID);
    let clock = form_after("new 40/90,30+30").clock;
    assert_eq!(clock.choice, ClockChoice::Custom);
    let fields = ClockField::ALL.map(|field| clock.field(field));
    assert_eq!(fields, ["90", "90", "30", "0", "40", "30"]);
}

#[test]
fn a_bad_custom_clock_names_its_field() {
    use ClockField::*;
    for (field, text, wrong) in [
        (BlackTime, "0", BlackTime),
        (WhiteTime, "5+3", WhiteTime),
        (Increment, "soon", Increment),
        (PeriodMoves, "40", PeriodTime),
        (PeriodTime, "30", PeriodMoves),
    ] {
        let mut form = form_after("new 7");
        form.clock = form.clock.with_field(field, text.to_owned());
        assert_eq!(form.read(None, &Standings::default()), Err(FormError::Clock(wrong)));
    }
}

#[test]
fn the_form_remembers_the_variant_but_not_imported_names() {
    assert_eq!(form_after("new 960").variant, Variant::Chess960);
    let mut tab = Tab::new();
    tab.import("[White \"Morphy\"]\n1. e4 *");
    assert_eq!(tab.page.last_choices.names[Color::White], "");
}

#[test]
fn odds_and_help_stay_with_their_players_after_a_look_at_the_computer() {
    for (side, placement) in [(Color::White, "/RNB1KBNR w"), (Color::Black, "rnb1kbnr/")] {
        let mut tab = Tab::new();
        tab.start(|form| {
            (form.odds, form.names[Color::White]) = (Some(Role::Queen), "Ann".into());
            form.guarded[Color::Black] = true;
            form.seat(Opponent::Friend, Color::White);
            form.seat(Opponent::Computer, Color::White);
            form.seat(Opponent::Computer, side);
            assert_eq!(form.odds_giver, !side);
            form.seat(Opponent::Friend, side);
        });
        let details = &tab.game().details;
        assert_eq!(&*details.names[side], "Ann");
        assert_eq!(details.guarded, ByColor::from_fn(|color| color != side));
        assert!(tab.fen().contains(placement), "{}", tab.fen());
    }
}

#[test]
fn blacks_time_follows_whites_until_it_is_changed() {
    use ClockField::{BlackTime, WhiteTime};
    let clock = form_after("new 7").clock.with_field(WhiteTime, "5".into());
    assert_eq!(clock.field(BlackTime), "5");
    let clock = clock.with_field(BlackTime, "5".into()).with_field(WhiteTime, "50".into());
    assert_eq!(clock.field(BlackTime), "5");
    let unequal = form_after("new 7v3").clock;
    assert_eq!(unequal.with_field(WhiteTime, "5".into()).field(BlackTime), "3");
}
