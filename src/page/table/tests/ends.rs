//! Who is shown and told what, face to face and on the clock.

use crate::page::library::Store;
use crate::page::settings::Seating;
use crate::page::study::{ReviewStage, StudyAction};
use crate::page::table::{End, Prompt};
use crate::page::test_tab::*;
use crate::rules::ByColor;
use crate::text::Locale;

const NOBODY: [End; 0] = [];
const BOTH: [End; 2] = [End::Near, End::Far];

/// English at the near end, where White begins, and French at the far one.
fn face_to_face() -> Tab {
    let mut tab = Tab::new();
    tab.change(|settings| {
        (settings.seating, settings.far_language) = (Seating::FaceToFace, Locale::of_tag("fr"));
    });
    tab.fetch_languages();
    tab
}

fn shown(tab: &Tab) -> Vec<End> {
    BOTH.into_iter().filter(|&end| tab.page.table.shows_message_at(end)).collect()
}

fn spoken(tab: &Tab) -> Vec<&'static str> {
    tab.page.spoken_languages().iter().map(|language| language.locale().code).collect()
}

#[track_caller]
fn is_told(tab: &Tab, end: End) {
    let code = if end == End::Near { "en" } else { "fr" };
    assert_eq!((shown(tab), spoken(tab)), (vec![end], vec![code]), "{}", tab.message());
}

#[test]
fn each_question_goes_to_whoever_must_answer_it_wherever_they_sit() {
    for (prelude, white, black) in [
        ("new 5+3", End::Near, End::Far),
        ("new 5+3, rematch", End::Far, End::Near),
        ("new 5+3, flip", End::Far, End::Near),
    ] {
        let mut tab = face_to_face();
        tab.say(prelude).say("e4, e5");
        is_told(tab.say("draw black"), white);
        is_told(tab.say("decline"), black);
        is_told(tab.say("resign black"), black);
        is_told(tab.say("no").send(Command::AskTakeBack(Some(Color::White))), black);
        is_told(tab.say("no"), white);
        is_told(tab.say("Nf3, Nf6, Ng1, Ng8, Nf3, Nf6, Ng1, Ng8, Nf3"), black);
        tab.say("d6, guard white, Ba6").run_engine();
        is_told(tab.hears("Choose again?"), white);
        is_told(tab.click("b7"), white);
        tab.say("yes, hint").run_engine();
        is_told(&tab, white);
    }
}

#[test]
fn a_question_finds_its_player_after_a_reload() {
    let mut tab = face_to_face();
    is_told(tab.say("e4, e5, draw white").reloaded().fetch_languages(), End::Far);
    tab.say("decline, guard white, Ba6").run_engine();
    let mut tab = tab.reloaded();
    tab.fetch_languages().run_engine();
    is_told(tab.hears("Choose again?"), End::Near);
}

#[test]
fn a_promotion_is_asked_of_the_pawns_player_while_looking_back() {
    let mut tab = face_to_face();
    tab.set_up("k7/8/8/8/8/7K/1p5P/8 b - - 0 1").say("Kb8, prev").click("b2 b1");
    is_told(&tab, End::Far);
}

#[test]
fn an_answer_is_understood_in_the_language_of_either_end() {
    for answer in ["oui", "accepter", "yes", "accept"] {
        assert!(face_to_face().say("e4, e5, draw white").say(answer).game().outcome().is_some());
    }
    for answer in ["T", "tour", "R"] {
        let mut tab = face_to_face();
        tab.set_up("k7/8/8/8/8/7K/1p5P/8 b - - 0 1").say("b1").say(answer);
        assert!(tab.moves().ends_with("b1=R"), "{answer}");
    }
}

#[test]
fn both_see_a_move_and_both_are_told_the_result() {
    let mut tab = face_to_face();
    assert_eq!((shown(tab.say("f3")), spoken(&tab)), (BOTH.into(), vec!["fr"]));
    assert_eq!((shown(tab.say("e5, g4, Qh4")), spoken(&tab)), (BOTH.into(), vec!["en", "fr"]));
}

#[test]
fn on_the_clock_the_arbiter_shows_only_what_is_news() {
    let mut tab = face_to_face();
    assert_eq!(shown(tab.say("new 5+3, e4").hears("White pawn to e4")), NOBODY);
    assert_eq!(shown(tab.click("d7")), NOBODY);
    assert_eq!(shown(tab.click("d7")), NOBODY);
    assert_eq!(shown(tab.say("d5, exd5")), NOBODY);
    for news in ["xyzzy", "a6, Bb5", "last", "prev", "latest, pause", "resign, yes"] {
        assert_eq!(shown(tab.say(news)), BOTH, "{news}");
    }
}

#[test]
fn the_far_players_review_is_their_own_and_faces_them() {
    let movers = |tab: &Tab| {
        let Some(ReviewStage::Ready { stops, .. }) = tab.page.table.study.review() else {
            panic!("no review")
        };
        let mover = |index| tab.game().history().position(index).turn();
        Vec::from_iter(stops.iter().filter_map(|stop| stop.index()).map(mover))
    };
    let mut tab = face_to_face();
    tab.say("e4, e5, Ba6, Qh4, Nf3, Qxf2, Kxf2, resign, yes");
    tab.send(Action::Study(StudyAction::ReviewFor(Color::Black))).run_engine();
    tab.send(Action::Study(StudyAction::GoTo(1))).say("retry");
    for tab in [&mut tab.reloaded(), &mut tab] {
        tab.fetch_languages();
        assert_eq!((tab.page.table.facing(), spoken(tab)), (End::Far, vec!["fr"]));
        assert!(!movers(tab).is_empty() && !movers(tab).contains(&Color::White));
    }
    assert_eq!(tab.send(Action::Study(StudyAction::Close)).page.table.facing(), End::Near);
    assert_eq!(tab.say("review").page.table.facing(), End::Near);
    assert!(movers(&tab).contains(&Color::White));
}

#[test]
fn a_move_that_the_guard_questions_has_no_result_card_until_it_is_kept() {
    let mut tab = Tab::new();
    tab.set_up("8/1P6/7k/8/8/8/8/K7 w - - 0 1").say("guard white, b8=N");
    assert_eq!(tab.prompt(), None);
    tab.run_engine();
    assert_eq!(tab.hears("Choose again?").prompt(), None);
    assert!(matches!(tab.say("no").prompt(), Some(Prompt::Result { .. })));
}

#[test]
fn a_refused_move_is_explained_only_to_the_player_who_tried_it() {
    let mut tab = face_to_face();
    is_told(tab.say("new 5+3, e4, e5").click("f1 f3").hears("Your bishop"), End::Near);
    is_told(tab.click("a1").hears("Your rook"), End::Near);
    is_told(tab.say("Nf3, Bf6").hears("bishop"), End::Far);
    is_told(tab.say("O-O").hears("You cannot castle"), End::Far);
    is_told(tab.say("Nc6 Bb5 Ra5"), End::Far);
    assert_eq!(shown(tab.send(Command::Cancel).click("a2").hears("is White's")), BOTH);
}

#[test]
fn a_take_back_after_the_end_stands_in_for_the_result_until_it_is_answered() {
    let mut tab = face_to_face();
    tab.say("new 5+3, e4, e5, resign, yes").send(Command::AskTakeBack(None));
    is_told(&tab, End::Far);
    assert_eq!(tab.prompt(), None);
    assert!(matches!(tab.say("no").prompt(), Some(Prompt::Result { .. })));
}

#[test]
fn after_the_end_a_stray_touch_adds_nothing_to_the_result() {
    let remarks = |tab: &Tab| BOTH.map(|end| tab.page.table.remark_at(end).is_some());
    let mut tab = face_to_face();
    assert_eq!(remarks(tab.say("e4, e5, draw white, accept")), [false, false]);
    for square in ["a7", "a6", "a2", "a2"] {
        assert_eq!(remarks(tab.click(square)), [false, false], "{}", tab.message());
    }
    assert_eq!(remarks(tab.say("accepter")), [true, false]);
    assert_eq!(
        remarks(tab.say("new, e4, e5, Bc4, Nc6, Qh5, Nf6, Qxf7").click("c4")),
        [false, false]
    );
    assert_eq!(remarks(tab.click("e8").hears("no safe square")), [false, true]);
}

#[test]
fn a_sheet_faces_the_end_that_has_opened_it() {
    let mut tab = face_to_face();
    tab.say("new fair rook for black, e4, e5, resign, yes");
    assert_eq!(tab.send(Action::Show(SheetName::Step)).page.sheet_end(), End::Near);
    assert_eq!(tab.send(Action::Show(SheetName::FarStep)).reloaded().page.sheet_end(), End::Far);
    tab.send(Action::Study(StudyAction::ReviewFor(!tab.page.table.bottom()))).run_engine();
    assert_eq!(tab.send(Action::Show(SheetName::Menu)).page.sheet_end(), End::Far);
}

#[test]
fn the_opponent_sees_a_warnings_arrows_but_cannot_play_them_unanswered() {
    let mut tab = face_to_face();
    tab.say("guard white, f3").run_engine();
    tab.say("e5, g4").run_engine();
    assert!(!tab.page.table.marks().is_empty());
    assert_eq!(tab.click("d8 h4").say("Qh4").game().outcome(), None);
}

/// Starts a game from the form, and gives the name at the near end.
fn near_in_new_game(tab: &mut Tab, white: &str, black: &str) -> String {
    tab.start(|form| form.names = ByColor::new(white.into(), black.into()));
    near(tab)
}

fn near(tab: &Tab) -> String {
    tab.game().details.names[tab.page.table.bottom()].to_string()
}

#[test]
fn a_name_keeps_its_end_in_every_game_and_tab() {
    let mut tab = face_to_face();
    let mut early = Tab::on(&tab.storage, 2);
    assert_eq!(near_in_new_game(&mut tab, "Dad", "Léa"), "Dad");
    let first = tab.say("e4, resign black, yes").key();
    assert_eq!(near(tab.say("rematch, e4")), "Dad");
    assert_eq!(near_in_new_game(&mut Tab::on(&tab.storage, 3), "Dad", "Léa"), "Dad");
    assert_eq!(near_in_new_game(&mut tab, "Dad", "Léa"), "Dad");
    assert_eq!(near_in_new_game(&mut early, "lea", "Dad"), "Dad");
    assert_eq!(near(tab.open_saved(&first)), "Dad");
    assert_eq!(near(&tab.reloaded()), "Dad");

    near_in_new_game(&mut tab, "Ann", "Ben");
    assert_eq!(near_in_new_game(&mut tab, "Léa", "Mum"), "Mum");
    assert_eq!(near(tab.say("flip")), "Léa");
    assert_eq!(near_in_new_game(&mut early, "Dad", "Léa"), "Léa");
}

#[test]
fn frozen_ends_are_taken_on_turning_face_to_face() {
    let mut tab = Tab::new();
    let ends = include_str!("../../../../tests/frozen/v1-ends.txt").trim_end();
    tab.storage.set("arbiter:table:ends", ends).unwrap();
    assert_eq!(near_in_new_game(&mut tab, "Léa", "Dad"), "Léa");
    tab.change(|settings| settings.seating = Seating::FaceToFace);
    assert_eq!(near(&tab), "Dad");
}
