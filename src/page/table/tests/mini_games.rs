use crate::page::editor::EditorAction;
use crate::page::new_game::{NewGameForm, WayIn};
use crate::page::study::StudyAction;
use crate::page::test_tab::*;
use crate::play::Edit;
use crate::rules::{MiniGame, Variant};

#[test]
fn a_mini_game_comes_back_from_storage_a_link_and_pgn() {
    let storage = MemoryStore::default();
    let mut tab = Tab::on(&storage, 1);
    tab.say("new queen-pawns, Qe1 a5 Qd1 a4 Qe1 a3 Qd1 a2 Qe1").click("a2 a1");
    let (pgn, link) = (tab.pgn(), tab.own_link());
    assert!(pgn.contains("[Variant \"Mini-game\"]") && pgn.contains("a1 *"), "{pgn}");
    for other in [&mut Tab::on(&storage, 2), Tab::new().open(&link), Tab::new().import(&pgn)] {
        assert_eq!(other.game().mini_game(), Some(MiniGame::QueenPawns));
        other.say("latest, Qe2").hears("Black wins");
    }
}

#[test]
fn the_form_starts_one_without_odds_and_the_next_game_is_chess() {
    let mut tab = Tab::new();
    tab.start(|form| {
        form.odds = NewGameForm::ODDS[3];
        form.preselect(WayIn::MiniGame(MiniGame::RookPawns));
    });
    assert_eq!(tab.hears("The rook must").game().mini_game(), Some(MiniGame::RookPawns));
    tab.send(Action::Study(StudyAction::Analyse)).hears("for chess with kings");
    assert_eq!(tab.request, None);
    assert_eq!(tab.page.last_choices.variant, Variant::Standard);
}

#[test]
fn the_editor_sets_one_up_and_pieces_alone_can_repeat() {
    let mut tab = Tab::new();
    tab.send(Action::Editor(EditorAction::Open));
    for king in ["e1", "e8"] {
        tab.send_all(
            [Edit::Lift(at(king)), Edit::Drop(None)].map(EditorAction::Edit).map(Action::Editor),
        );
    }
    tab.send(Action::Editor(EditorAction::Play)).hears("no king").hears("tick Mini-game");
    tab.send(Action::Editor(EditorAction::Edit(Edit::ToggleMiniGame)))
        .send(Action::Editor(EditorAction::Play));
    tab.start(|_| {}).hears("Get a pawn safely to the far side");
    tab.say("Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8, claim").hears("three times");
}
