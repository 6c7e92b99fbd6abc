use super::*;
use crate::learn::LeadIn;
use crate::notation::fen;
use crate::page::homework::gradebook::{Arrivals, GradebookNews};
use crate::page::sets::{SetSheet, SetsAction};
use crate::rules::Move;
use crate::text;

const ALL_RIGHT: &str = "Nc7, Nxa8, next, Ra8, next, Rb8";

fn result(name: &str, device: u64, work: &str) -> String {
    pupil(name, device).begin().work(work).result_link().unwrap()
}

fn class() -> [String; 4] {
    [
        result("Mia", 1, ALL_RIGHT),
        result("Zoë", 2, "Nc7, Nxa8, next, Re7, Ra8, next, next"),
        result("王明", 3, "Nc7, Nb5, Nxa8, next, Re7, hint, Ra8, next, Rb8"),
        result("MIA", 4, "Nc7, Nxa8, next, h3, Ra8, next, Rb8"),
    ]
}

fn teacher(set: ExerciseSet) -> Tab {
    let mut tab = Tab::new();
    tab.send_all([SetsAction::Show(SetSheet::of(set.into())), SetsAction::Keep].map(Action::Sets));
    tab
}

impl Tab {
    fn csv(&mut self) -> String {
        self.in_gradebook(GradebookAction::Download).exported.take().unwrap()
    }

    fn arrivals(&self) -> &Arrivals {
        let Some(GradebookNews::Arrived(arrivals)) = &self.results().news else { panic!() };
        arrivals
    }

    fn pupils(&self) -> Vec<String> {
        self.results().gradebook.rows.iter().map(|row| text::pupil(english(), row)).collect()
    }
}

#[test]
fn results_fill_the_table_and_show_what_was_hard() {
    let mut tab = teacher(first_edition());
    class().iter().for_each(|link| _ = tab.open(link));
    assert_eq!(tab.results().gradebook.hardest(), [1, 0, 2]);
    let csv = tab.reloaded().csv();
    let lines = Vec::from_iter(csv.split("\r\n").map(|line| line.replace('"', "")));
    assert_eq!(lines[0], "\u{feff}Forks,,,,,,");
    assert_eq!(
        lines[4..8],
        [
            "Zoë,2,1,3,First try,After wrong tries (Re7),Skipped",
            "王明,3,1,3,After wrong tries (Nb5),With a hint (Re7),First try",
            "First try,,,,3,1,3",
            "Wrong move most often tried,,,,Nb5,Re7,",
        ]
    );
    assert!(tab.page.learning.learner.name.is_empty() && tab.page.learning.names.len() == 1);
}

#[test]
fn neither_the_order_nor_a_second_opening_changes_the_table() {
    let mut links = Vec::from(class());
    links.push(result("zoe\u{308}", 2, ALL_RIGHT));
    let mut dice = fastrand::Rng::with_seed(1);
    let tables = Vec::from_iter((0..5).map(|_| {
        let mut tab = Tab::new();
        dice.shuffle(&mut links);
        links.iter().chain(&links[..2]).for_each(|link| _ = tab.open(link));
        assert_eq!((tab.arrivals().known.len(), tab.pupils().len()), (1, 4));
        assert!(tab.pupils()[1].ends_with("(2)") && tab.pupils()[2] == "Zoë");
        tab.csv()
    }));
    assert!(tables.iter().all(|table| *table == tables[0]));
}

#[test]
fn a_whole_chat_can_be_pasted() {
    let [mia, zoe, wang, other] = class();
    let (cut, newer) = (&other[..other.len() - 20], other.replace("result=1", "result=2"));
    let chat =
        format!("[10:01] Mia: done! ({mia}).\n[10:02] {cut}\n王明：{wang}谢谢{zoe}{mia} {newer}");
    let mut tab = teacher(first_edition());
    let Arrivals { added, known, damaged, newer, .. } = tab.import(chat).arrivals();
    assert_eq!([added.len(), known.len(), *damaged, *newer], [3, 0, 1, 1]);
    assert_eq!(
        *tab.in_gradebook(GradebookAction::TakeIn("hello".into())).arrivals(),
        Arrivals::default()
    );
    tab.send(Action::CloseSheet).open(cut).hears("cut short");
    tab.open("#result=2&x").hears("newer version");
}

#[test]
fn results_of_an_earlier_edition_line_up_by_exercise() {
    let (mut tab, mut mia) = (teacher(corrected()), pupil("Mia", 1));
    let early = mia.begin().work("next, Ra8, next, hint, Rb8").result_link().unwrap();
    assert!(tab.open(&early).csv().contains(r#""With a hint","Skipped","First try","*""#));
    assert!(tab.csv().contains(r#""Exercise 3","earlier version""#));
    let late = mia.receive(&corrected()).begin().work("Nc7").result_link().unwrap();
    assert!(
        tab.open(&late).open(&early).csv().contains(r#""With a hint","First try","First try""#)
    );
    assert_eq!(tab.pupils(), ["Mia"]);
    assert!(!tab.csv().contains("earlier version"));
}

#[test]
fn results_without_their_set_are_kept_until_it_comes() {
    let mut tab = Tab::new();
    assert!(tab.open(&class()[1]).csv().contains("(e1–e7)"));
    assert_eq!(tab.results().gradebook.title, "Forks");
    tab.receive(&first_edition()).send(Action::Show(SheetName::Results(ID)));
    assert!(tab.csv().contains("(Re7)"));
    tab.receive(&ExerciseSet { title: "Week 2".into(), ..corrected() });
    assert_eq!(&*tab.send(Action::Show(SheetName::OwnSets)).page.result_counts[0].title, "Week 2");
}

#[test]
fn a_row_goes_to_the_bin_and_into_a_backup() {
    let (mut tab, mut elsewhere) = (Tab::new(), Tab::new());
    tab.import(class()[..2].join(" "));
    let mia = tab.results().gradebook.rows[0].submission.clone();
    assert_eq!(tab.in_gradebook(GradebookAction::Remove(vec![mia])).pupils(), ["Zoë"]);
    assert_eq!(tab.library.removed().len(), 1);
    tab.in_gradebook(GradebookAction::UndoRemoval);
    elsewhere.restore(tab.backup());
    assert_eq!(elsewhere.send(Action::Show(SheetName::Results(ID))).pupils(), ["Mia", "Zoë"]);
}

#[test]
fn names_stay_text_in_a_spreadsheet() {
    let guarded = ["=1+1", "+1", "-1", "@SUM(A1)", "007", "1/2", "May 5", "TRUE", "\"Al\"", "＝1"];
    let plain = ["Lee, \"Ann\"", "Алёна", "May", "Mia 2"];
    let cases = guarded.map(|name| (name, "'")).into_iter().chain(plain.map(|name| (name, "")));
    let mut submission = result_link::all_in(&class()[0]).remove(0).unwrap();
    for (name, guard) in cases {
        (submission.pupil, submission.title) = (Plain::new(name), Plain::new(name));
        let csv = Tab::new().open(&result_link::write(&submission)).csv();
        let mut reader = csv::ReaderBuilder::new().has_headers(false).from_reader(csv.as_bytes());
        let firsts = Vec::from_iter(reader.records().map(|record| record.unwrap()[0].to_owned()));
        assert_eq!([&firsts[0], &firsts[2]], [&format!("{guard}{name}"); 2]);
    }
}

#[test]
fn the_wrong_move_stands_apart_from_the_right_ones_and_without_the_lead_in() {
    let mut set = first_edition();
    set.exercises.truncate(1);
    let before = fen::read_any("r2k4/7p/8/3N4/8/8/6PP/6K1 b - - 0 26").unwrap();
    let played = Move::new(at("d8"), at("e8"));
    set.exercises[0].start = before.after(played);
    set.exercises[0].lead_in = Some(LeadIn { before, played }.into());
    let cases = [("Nf6", ["", "27. Nf6+"]), ("Nc7, Nb5", ["27. Nc7+ Kd7", "28. Nb5"])];
    for (tries, expected) in cases {
        let mut tab = Tab::new();
        let link = tab.receive(&set).begin().work(tries).work("next").result_link().unwrap();
        let column = &tab.open(&link).results().gradebook.columns[0];
        let (line, _) = column.commonest_wrong.as_ref().unwrap();
        assert_eq!(text::wrong_line(english(), column, line), expected);
    }
}

#[test]
fn a_shared_wrong_move_is_harder_than_as_many_skips() {
    let work = "next, Re7, Ra8, next, Rb8";
    let mut tab = teacher(first_edition());
    tab.import([result("Mia", 1, work), result("Leo", 2, work)].join(" "));
    assert_eq!(tab.results().gradebook.hardest(), [1, 0]);
}

#[test]
fn a_new_title_caption_or_order_is_no_other_version() {
    let mut renamed = ExerciseSet { title: "Week 2".into(), ..corrected() };
    renamed.exercises[1].solutions = first_edition().exercises[0].solutions.clone();
    let mut mia = pupil("Mia", 1);
    let link = mia.begin().work(ALL_RIGHT).result_link().unwrap();
    assert!(
        !teacher(renamed.clone()).open(&link).results().gradebook.rows[0].is_of_earlier_edition
    );
    for set in [renamed, first_edition()] {
        let news = mia.receive(&set).homework_news();
        assert!(!matches!(news, Some(HomeworkNews::Corrected | HomeworkNews::Outdated)));
        assert_eq!(mia.homework().unwrap().set.title, "Week 2");
    }
}

#[test]
fn a_skip_gives_way_to_a_later_solution_in_any_order_and_hides_no_miss() {
    let mut mia = pupil("Mia", 1);
    let early = mia.begin().work("next, Re7, next, next").result_link().unwrap();
    let late = mia.begin().work("Nc7, Nxa8, next, next, hint, Rb8").result_link().unwrap();
    let mut links = [early, late, result("Mia", 1, ALL_RIGHT)];
    for turn in 0..6 {
        links.swap(turn % 2, 2);
        let csv = teacher(first_edition()).import(links.join(" ")).csv();
        assert!(csv.contains(r#""First try","After wrong tries (Re7)","With a hint""#), "{csv}");
    }
}

#[test]
fn a_pupil_is_named_once_as_added_updated_or_known() {
    let (early, late) = (result("Leo", 1, "next, next, next"), result("Leo", 1, ALL_RIGHT));
    let (mut tab, leo) = (teacher(first_edition()), || vec![Plain::new("Leo")]);
    let mut paste = |text: String, expected: Arrivals| {
        assert_eq!(*tab.in_gradebook(GradebookAction::TakeIn(text)).arrivals(), expected);
    };
    paste(format!("{early} {early}"), Arrivals { added: leo(), ..Arrivals::default() });
    paste(format!("{early} {late}"), Arrivals { updated: leo(), ..Arrivals::default() });
    paste(format!("{late} {early}"), Arrivals { known: leo(), ..Arrivals::default() });
}

#[test]
fn a_damaged_link_is_named_if_its_name_is_whole() {
    let [mia, zoe, wang, _] = class();
    let (in_marks, in_name) = (&zoe[..zoe.len() - 20], &wang[..wang.find("&by=").unwrap() - 9]);
    let mut tab = teacher(first_edition());
    let arrivals = tab.import(format!("{in_name} Q&A {in_marks}\n{mia}")).arrivals();
    assert_eq!((arrivals.damaged, &arrivals.damaged_from[..]), (2, &[Plain::new("Zoë")][..]));
}

#[test]
fn a_move_that_the_teacher_has_since_accepted_is_no_longer_called_wrong() {
    let mut set = ExerciseSet { edition: corrected().edition, ..first_edition() };
    set.exercises[1].solutions.push(vec![Move::new(at("e1"), at("e7"))]);
    let mut tab = teacher(set);
    let column = &tab.import(class().join(" ")).results().gradebook.columns[1];
    assert_eq!(column.commonest_wrong, Some((vec![Move::new(at("h2"), at("h3"))], 1)));
}
