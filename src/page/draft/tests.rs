use super::DraftAction::{self, AnotherLine, Cancel, Open, StepBack, StepOn};
use crate::page::editor::EditorAction;
use crate::page::test_tab::*;
use crate::play::Edit;

impl Tab {
    pub fn draft(&mut self, action: DraftAction) -> &mut Tab {
        self.send(Action::Draft(action))
    }

    pub fn drafted(&self) -> Vec<String> {
        let Screen::Draft(screen) = &self.page.screen else { panic!("no draft") };
        let Some(exercise) = screen.draft.exercise("") else { return Vec::new() };
        exercise.solutions.iter().map(|line| english().line(&exercise.start, line)).collect()
    }
}

#[test]
fn a_game_gives_the_position_on_show_and_as_many_moves_as_are_chosen() {
    let mut tab = Tab::new();
    let game = tab.say("e4, e5, Bc4, Nc6, Qh5, Nf6, Qxf7").pgn();
    assert_eq!(tab.draft(Open).drafted(), ["4. Qxf7#"]);
    assert_eq!(tab.draft(Cancel).say("prev, prev, prev").draft(Open).drafted(), ["3. Qh5"]);
    assert_eq!(tab.draft(StepOn).drafted(), ["3. Qh5"]);
    assert_eq!(tab.draft(StepOn).drafted(), ["3. Qh5 Nf6 4. Qxf7#"]);
    tab.draft(StepBack).draft(StepBack).click("g7 g6 h5 f3");
    assert_eq!(tab.draft(StepOn).drafted(), ["3. Qh5 g6 4. Qf3"]);

    assert!(tab.draft(DraftAction::Save).hears("Added").page.shows_table());
    assert_eq!((tab.pgn(), tab.page.table.path().plies), (game, 4));
}

#[test]
fn the_editors_position_takes_its_solutions_by_hand_or_by_typing() {
    let mut tab = Tab::new();
    tab.set_up("8/7k/R7/1R6/8/8/8/4K3 w - - 0 1").send(Action::Editor(EditorAction::Open));
    assert!(
        tab.draft(Open).hears("White's move first").say("b5c6").hears("rook").drafted().is_empty()
    );
    tab.click("b5 b7").say("Kg8, Ra8").draft(AnotherLine).say("Rb7");
    assert_eq!(tab.drafted(), ["1. Rb7+ Kg8 2. Ra8#"]);
    let mut tab = tab.say("Kh8, Ra8").draft(DraftAction::Caption("Ladder".into())).reloaded();
    assert_eq!(tab.drafted(), ["1. Rb7+ Kg8 2. Ra8#", "1. Rb7+ Kh8 2. Ra8#"]);

    tab.draft(DraftAction::Save);
    assert_eq!(tab.library.own_sets(tab.now)[0].set.exercises[0].caption, "Ladder");
    assert_eq!(tab.page.set_up(), Some(*tab.game().position()));
    tab.send(Action::Editor(EditorAction::Edit(Edit::Clear))).draft(Open).hears("no king");
}
