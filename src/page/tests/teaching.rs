//! Putting a set together, keeping it, and opening one.

use super::*;
use crate::learn::{Problem, ProblemSet};
use crate::play::{Edit, Step};
use crate::record::{RecordError, problems};

const LADDER: &str = "8/7k/R7/1R6/8/8/8/4K3 w - - 0 1";

impl Tab {
    fn teach(&mut self, action: TeachAction) -> &mut Tab {
        self.send(Action::Teach(action))
    }

    fn change_set(&self, change: SetChange) -> SetChanged {
        self.autosave.own_set().change(change, self.now).unwrap()
    }

    fn own_set(&self) -> ProblemSet {
        self.autosave.own_set().load().unwrap()
    }

    fn solve(&mut self, moves: &str) -> &mut Tab {
        self.teach(TeachAction::Play(Command::Move(moves.into())))
    }

    fn drafted(&self) -> Option<Problem> {
        self.page.editing.as_ref()?.draft.as_ref()?.problem("")
    }

    fn drafted_lines(&self) -> Vec<String> {
        let lines = |problem: Problem| {
            problem.solutions.iter().map(|line| english().line(&problem.start, line)).collect()
        };
        self.drafted().map(lines).unwrap_or_default()
    }

    fn editor_says(&self) -> String {
        self.page.editing.as_ref().unwrap().message.text(english())
    }
}

/// One problem for each first move, from the same position.
fn set(title: &str, moves: &str) -> ProblemSet {
    let entry = |san| format!("[Event \"{title}\"]\n[FEN \"{LADDER}\"]\n1. {san} *\n\n");
    problems::read(&moves.split(' ').map(entry).collect::<String>()).0
}

#[test]
fn a_game_gives_the_position_on_show_and_as_many_moves_as_are_chosen() {
    let mut tab = Tab::new();
    tab.say("e4, e5, Bc4, Nc6, Qh5, Nf6, Qxf7");
    let game = tab.pgn();
    assert_eq!(tab.teach(TeachAction::Compose).drafted_lines(), ["4. Qxf7#"]);
    tab.teach(TeachAction::Cancel);
    (0..3).for_each(|_| _ = tab.send(Action::Command(Command::Step(Step::Previous))));
    assert_eq!(tab.teach(TeachAction::Compose).drafted_lines(), ["3. Qh5"]);
    assert_eq!(tab.teach(TeachAction::StepOn).drafted_lines(), ["3. Qh5"]);
    assert_eq!(tab.teach(TeachAction::StepOn).drafted_lines(), ["3. Qh5 Nf6 4. Qxf7#"]);
    tab.teach(TeachAction::StepBack).teach(TeachAction::StepBack).click("g7 g6 h5 f3");
    assert_eq!(tab.teach(TeachAction::StepOn).drafted_lines(), ["3. Qh5 g6 4. Qf3"]);

    tab.teach(TeachAction::Added(Err(RecordError::Damaged)));
    assert!(tab.editor_says().contains("is damaged") && tab.drafted().is_some());
    tab.teach(TeachAction::Added(Ok(SetChanged { added: 1, total: 2, ..SetChanged::default() })))
        .hears("holds 2 exercises");
    assert!(tab.page.editing.is_none());
    assert_eq!((tab.pgn(), tab.page.path().plies), (game, 4));
}

#[test]
fn the_editors_position_takes_its_solutions_by_hand_or_by_typing() {
    let mut tab = Tab::new();
    tab.open(&format!("#fen={LADDER}")).send(Action::StartEditing).teach(TeachAction::Compose);
    assert!(tab.editor_says().contains("White's move first") && tab.drafted().is_none());
    assert!(tab.solve("b5c6").editor_says().contains("rook") && tab.drafted().is_none());
    tab.click("b5 b7").solve("Kg8").solve("Ra8").teach(TeachAction::AnotherLine).solve("Rb7");
    assert_eq!(tab.drafted_lines(), ["1. Rb7+ Kg8 2. Ra8#"]);
    tab.solve("Kh8").solve("Ra8");
    assert_eq!(tab.drafted_lines(), ["1. Rb7+ Kg8 2. Ra8#", "1. Rb7+ Kh8 2. Ra8#"]);

    tab.teach(TeachAction::Added(Ok(SetChanged::default())));
    assert_eq!(tab.page.set_up(), Some(*tab.page.game().position()));
    tab.send(Action::Edit(Edit::Clear)).teach(TeachAction::Compose);
    assert!(tab.editor_says().contains("no king"));
}

#[test]
fn changes_from_two_tabs_all_count_and_a_removal_can_be_undone() {
    let storage = MemoryStore::default();
    let (mut first, second) = (Tab::on(&storage, 1), Tab::on(&storage, 2));
    first.change_set(SetChange::Add(set("Rooks", "Rb7 Ra7")));
    second.change_set(SetChange::Add(set("Other", "Rb8 Ra7")));
    second.change_set(SetChange::Place(set("", "Rb8").problems.remove(0), 0));
    // This tab still sees two problems, in their old places.
    let removed = first.change_set(SetChange::Remove(set("", "Rb7"))).removed.unwrap();
    assert_eq!(second.own_set(), set("Rooks", "Rb8 Ra7"));
    first.bring_back(removed);
    assert_eq!(second.own_set(), set("Rooks", "Rb8 Rb7 Ra7"));

    first.change_set(SetChange::Caption(
        set("", "Ra7").problems.remove(0),
        " Check\n first ".into(),
    ));
    let all = first.own_set();
    assert_eq!(all.problems[2].caption, "Check first");
    assert_eq!(first.change_set(SetChange::Remove(all.clone())).total, 0);
    let mut later = Tab::on(&storage, 3);
    later.bring_back(later.autosave.removed()[0].key);
    assert_eq!(first.own_set(), all);
}

#[test]
fn an_exercise_that_is_there_already_says_so_and_takes_its_new_caption() {
    let mut tab = Tab::new();
    for (caption, answer) in
        [("Old", "Added"), ("Old", "already."), ("", "already."), ("New", "new caption")]
    {
        let mut one = set("", "Rb7");
        one.problems[0].caption = caption.into();
        let words = TeachNotice::Added(tab.change_set(SetChange::Add(one))).text(english());
        assert!(words.contains(answer), "{words}");
    }
    assert_eq!(tab.own_set().problems[0].caption, "New");
    tab.bring_back(tab.autosave.removed()[0].key);
    assert_eq!(tab.own_set().problems[0].caption, "Old");
}

#[test]
fn exercises_that_find_no_room_are_backed_up_and_written_later() {
    let storage = MemoryStore::default();
    let (mut tab, mut elsewhere) = (Tab::on(&storage, 1), Tab::new());
    storage.is_full.set(true);
    tab.change_set(SetChange::Add(set("Rooks", "Rb7")));
    elsewhere.restore(tab.backup());
    storage.is_full.set(false);
    tab.send(Action::Tick);
    assert_eq!(
        [elsewhere.own_set(), Tab::on(&storage, 2).own_set()],
        [set("Rooks", "Rb7"), set("Rooks", "Rb7")]
    );
}

#[test]
fn a_set_from_a_newer_release_is_not_written_over() {
    let storage = MemoryStore::default();
    storage.set("arbiter:set", "set=2&p=x").unwrap();
    let tab = Tab::on(&storage, 1);
    assert_eq!(
        tab.autosave.own_set().change(SetChange::Add(set("", "Ra8")), tab.now),
        Err(RecordError::NewerVersion)
    );
    assert_eq!(storage.get("arbiter:set").unwrap(), "set=2&p=x");
}

#[test]
fn a_backup_adds_its_set_to_the_one_that_is_here_and_mends_a_damaged_one() {
    let (mut old, storage) = (Tab::new(), MemoryStore::default());
    let mut tab = Tab::on(&storage, 2);
    old.change_set(SetChange::Add(set("Rooks", "Rb7 Ra7")));
    tab.change_set(SetChange::Add(set("", "Rb8 Rb7")));
    let backup = old.say("e4").backup();
    assert_eq!(
        tab.restore(&backup),
        Restored { written: 1, own_set: Some(Ok(())), ..Restored::default() }
    );
    tab.restore(&backup);
    assert_eq!((tab.own_set(), tab.saved_games()), (set("Rooks", "Rb8 Rb7 Ra7"), 1));
    storage.set("arbiter:set", "set=1&p=").unwrap();
    assert_eq!(tab.restore(&backup).without_room, 0);
    assert_eq!(tab.own_set(), old.own_set());
}

#[test]
fn a_sets_link_or_file_leaves_the_game_as_it_is() {
    let (mut tab, set) = (Tab::new(), set("Rooks", "Rb7"));
    tab.say("new 5, e4").open(&link::write_set(&set).unwrap());
    assert_eq!(tab.page.sheet, Some(Sheet::Set(set.clone().into())));
    tab.import(&problems::write(&set));
    assert_eq!(tab.page.sheet, Some(Sheet::ImportedSet(set.into(), [].into())));
    assert!(tab.moves() == "1. e4" && tab.page.game().is_clock_running());
}

#[test]
fn only_a_file_of_positions_is_offered_as_a_set() {
    let position = format!("[FEN \"{LADDER}\"]\n1. Rb7+ *\n\n");
    assert_eq!(import("1. e4 *\n\n1. d4 *").problems(), None);
    assert_eq!(import(&position.repeat(2)).problems(), Some(2));
    assert_eq!(Tab::new().import(&position).moves(), "1. Rb7+");
}
