use crate::coach::{Coach, Evaluation, Grade};
use crate::page::study::StudyAction;
use crate::page::test_tab::*;

impl Tab {
    /// After two more rounds.
    fn evaluation(&mut self) -> Evaluation {
        let mut coach = Coach::default();
        for _ in 0..2 {
            let request = self.request.clone().unwrap();
            self.send(Action::Engine(request.clone(), Ok(coach.respond(&request))));
        }
        Evaluation::clone(self.page.table.analysis().unwrap().evaluation.as_ref().unwrap())
    }

    fn grade(&mut self, typed: &str) -> Grade {
        self.say(typed).evaluation().last_move.unwrap().grade
    }
}

#[test]
fn three_lines_deepen_and_one_is_kept_as_a_variation() {
    let mut tab = Tab::new();
    assert_eq!(tab.say("e4, e5, Nf3, first").request, None);
    let first = tab.send(Action::Study(StudyAction::Analyse)).evaluation();
    assert_eq!((first.lines.len(), tab.page.table.marks().len()), (3, 1));
    assert!(tab.evaluation().depth > first.depth);

    tab.send(Command::AddLine(first.lines[2].moves.clone()));
    assert_eq!(tab.page.table.path().plies, 1);
    assert_eq!(tab.moves(), "1. e4 e5 2. Nf3");
    assert!(tab.pgn().contains('('));
}

#[test]
fn every_move_gets_a_grade() {
    let mut tab = Tab::new();
    tab.say("e4, e5, Bc4, Nc6, Qh5, Nf6, Qxf7, first").send(Action::Study(StudyAction::Analyse));
    assert!(matches!(tab.grade("d4"), Grade::Best | Grade::Good));
    assert_eq!(tab.grade("latest"), Grade::Best);
    assert_eq!(tab.grade("prev"), Grade::Blunder);
    // Far ahead, the chances hardly move.
    tab.set_up("r3k3/pppp4/8/8/8/8/PPPP4/RNBQKBNR w - - 0 1")
        .send(Action::Study(StudyAction::Analyse));
    assert_eq!(tab.grade("Qf3, a6, Qc6"), Grade::Blunder);
}

#[test]
fn there_is_no_analysis_while_a_contest_goes_on() {
    let mut tab = Tab::new();
    tab.say("new 5+0, e4, pause").send(Action::Study(StudyAction::Analyse)).hears("on the clock");
    assert_eq!(tab.request, None);
    assert!(tab.say("resign, yes").send(Action::Study(StudyAction::Analyse)).request.is_some());
    assert_eq!(tab.say("undo").request, None);

    let mut tab = Tab::new();
    tab.say("e4").send(Action::Study(StudyAction::Analyse)).export(Export::SendLink);
    assert_eq!(tab.request, None);
}

#[test]
fn the_analysis_waits_for_a_guess_and_ends_with_its_game() {
    let mut tab = Tab::new();
    tab.say("e4, e5, first").send(Action::Study(StudyAction::Analyse));
    assert_eq!(tab.send(Command::HideOrShowFuture).page.table.study_panel(), None);
    assert!(tab.send(Command::HideOrShowFuture).page.table.study_panel().is_some());
    assert_eq!(tab.say("new").page.table.study_panel(), None);
}
