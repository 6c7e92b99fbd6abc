use crate::play::{Command, SolutionDraft};
use crate::rules::Position;

#[test]
fn a_draft_is_resumed_on_its_last_solution() {
    let mut draft = SolutionDraft::new(Position::standard(), std::iter::empty());
    draft.apply(Command::Move("d4".into()), None);
    draft.begin_another();
    draft.apply(Command::Move("e4 e5 Nf3".into()), None);
    assert_eq!(draft.solutions().iter().map(Vec::len).collect::<Vec<_>>(), [1, 3]);
    assert_eq!(SolutionDraft::resume(&draft.exercise("").unwrap()), draft);
}
