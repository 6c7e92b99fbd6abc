use crate::page::study::{BadDate, DetailsForm};
use crate::page::test_tab::*;
use crate::play::Revision;

#[test]
fn the_details_form_sends_only_what_changed_and_nothing_with_a_bad_date() {
    let opened = DetailsForm::of(Tab::new().say("e4").game());
    let form = DetailsForm { event: "Cup".into(), ..opened.clone() };
    assert_eq!(form.revisions(&opened), Ok(vec![Revision::Event("Cup".into())]));
    assert_eq!(DetailsForm { date: "3.4.25".into(), ..form }.revisions(&opened), Err(BadDate));
}
