//! The ways from a set's sheet, and back to it.

use super::*;
use crate::page::solving::SolvingAction;

#[test]
fn a_trial_leaves_nothing_behind_and_every_way_out_leads_to_the_set() {
    for way_out in [Action::Back, Action::Leave(None), Action::Solving(SolvingAction::Next)] {
        let mut tab = Tab::new();
        tab.call_learner("Mia").create_set(set("Rooks", "Ra7 Rb7"));
        let (rooks, backup) = (tab.set_on_show().set.clone(), tab.backup());
        tab.send(SetsAction::Try(rooks.clone())).run_engine();
        let mut tab = tab.say("hint").send(Action::Solving(SolvingAction::Next)).reloaded();
        tab.run_engine();
        tab.say("hint").solve().send(way_out);
        assert!(tab.page.shows_table() && tab.set_on_show().set == rooks);
        assert_eq!(tab.backup(), backup);
    }
}
