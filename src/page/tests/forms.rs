use super::*;
use crate::engine::Level;
use crate::play::Revision;
use crate::record::time_control;
use crate::rules::{ByColor, Color, Role, Variant};
use crate::text::Language;

fn form_after(line: &str) -> NewGameForm {
    reloaded(&Tab::new().say(line).page.last_choices)
}

fn reloaded(form: &NewGameForm) -> NewGameForm {
    let storage = MemoryStore::default();
    form.store(&storage);
    NewGameForm::load(&storage)
}

fn news(text: &str) -> String {
    import(text).news(Language::english()).unwrap()
}

#[test]
fn the_last_choices_outlast_a_reload_and_another_game() {
    let mut tab = Tab::new();
    tab.say("new 5+3").start(|form| {
        form.seat(Opponent::Computer, Color::Black);
        (form.level, form.variant, form.odds) =
            (Level::ALL[3], Variant::Chess960, Some(Role::Rook));
        (form.names[Color::Black], form.helped[Color::Black]) = ("Ann".into(), true);
    });
    let chosen = NewGameForm::clone(&tab.page.last_choices);
    assert_eq!(chosen.opponent, Opponent::Computer);
    assert_eq!(reloaded(&tab.import("1. e4 *").page.last_choices), chosen);
    assert_eq!(NewGameForm::load(&MemoryStore::default()), NewGameForm::default());
}

#[test]
fn the_computer_takes_nobodys_name() {
    let mut tab = Tab::new();
    tab.start(|form| form.names = ByColor::new("Ann".into(), "Ben".into()));
    tab.start(|form| form.seat(Opponent::Computer, Color::Black));
    let players = GameSummary::of(tab.page.game()).players(Language::english());
    assert_eq!(players, "Beginner – Ann");
}

#[test]
fn the_details_form_sends_only_what_changed_and_nothing_with_a_bad_date() {
    let opened = DetailsForm::of(Tab::new().say("e4").page.game());
    let form = DetailsForm { event: "Cup".into(), ..opened.clone() };
    assert_eq!(form.revisions(&opened), Ok(vec![Revision::Event("Cup".into())]));
    assert_eq!(DetailsForm { date: "3.4.25".into(), ..form }.revisions(&opened), Err(BadDate));
}

#[test]
fn the_form_gives_back_the_last_clock() {
    for code in ["5+3", "40/90,30+30", "2.5v7+0.5d1.5", "20/60,0.5", "1:20v1:30:00"] {
        assert_eq!(
            form_after(&format!("new {code}")).read(None).unwrap().control,
            time_control::read(code)
        );
    }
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
        assert_eq!(form.read(None), Err(FormError::Clock(wrong)));
    }
}

#[test]
fn the_games_of_a_file_follow_each_other() {
    let first = import("1. c4 *\n\n1. d4 *").cursor(0);
    let mut tab = Tab::new();
    assert_eq!(tab.send(Action::OpenImported(first)).moves(), "1. c4");
    assert_eq!(tab.send(Action::NextImported).moves(), "1. d4");
    assert_eq!(tab.send(Action::NextImported).moves(), "1. d4");
}

#[test]
fn the_form_remembers_the_variant_but_not_imported_names() {
    assert_eq!(form_after("new 960").variant, Variant::Chess960);
    let mut tab = Tab::new();
    tab.import("[White \"Morphy\"]\n1. e4 *");
    assert_eq!(tab.page.last_choices.names[Color::White], "");
}

#[test]
fn search_takes_words_in_any_order_and_case() {
    let found =
        import("[White \"Morphy, Paul\"]\n[Black \"Šulc\"]\n[Date \"1858.??.??\"]\n1. e4 *").games;
    for (search, is_found) in
        [("paul morphy", true), ("MORPHY 1858", true), ("šulc", true), ("paul keres", false)]
    {
        assert_eq!(
            found[0].summary.search_text(Language::english()).matches(search),
            is_found,
            "{search}"
        );
    }
}

#[test]
fn an_import_opens_one_game_lists_several_and_explains_none() {
    assert_eq!(Tab::new().import("1. c4 *").moves(), "1. c4");
    assert_eq!(news("1. c4 *\n\n1. e5 *"), "1 game read and 1 refused. Choose one.");
    assert!(news("k7/8/8/8/8/8/8/8 w").contains("White has no king"));
    assert!(news(" ").contains("empty"));
}

#[test]
fn an_import_that_is_not_utf8_says_so_once() {
    let read = |games| {
        let file = b"[White \"\xcf\xe5\xf2\xf0\"]\n1. e4 *\n".repeat(games);
        let mut import = Import::begin(Ok(file.into()));
        import.read_until(|| false);
        import
    };
    let several = read(2);
    assert!(several.news(english()).unwrap().contains("not UTF-8"));
    assert!(several.games.iter().all(|game| game.warnings.is_empty()));

    let mut tab = Tab::new();
    let opening = read(1).obvious_action(&mut tab.autosave, tab.now).unwrap();
    tab.send(opening).hears("not UTF-8");
}

#[test]
fn odds_and_help_stay_with_their_players_after_a_look_at_the_computer() {
    for (side, placement) in [(Color::White, "/RNB1KBNR w"), (Color::Black, "rnb1kbnr/")] {
        let mut tab = Tab::new();
        tab.start(|form| {
            (form.odds, form.names[Color::White]) = (Some(Role::Queen), "Ann".into());
            form.helped[Color::Black] = true;
            form.seat(Opponent::Computer, Color::White);
            form.seat(Opponent::Computer, side);
            assert_eq!(form.odds_giver, !side);
            form.seat(Opponent::Here, side);
        });
        let details = &tab.page.game().details;
        assert_eq!(&*details.names[side], "Ann");
        assert_eq!(details.helped, ByColor::from_fn(|color| color != side));
        assert!(tab.fen().contains(placement), "{}", tab.fen());
    }
}
