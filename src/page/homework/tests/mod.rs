mod formats;
mod pupil;
mod teacher;

use super::gradebook::{GradebookAction, GradebookSheet};
use super::{HomeworkAction, HomeworkNews};
use crate::game::Plain;
use crate::learn::homework::{ExerciseMark, Homework};
use crate::learn::{Edition, ExerciseSet, SetId};
use crate::page::solving::SolvingAction;
use crate::page::test_tab::*;
use crate::record::homework::link as result_link;
use crate::record::{exercises, link};

const ID: SetId = SetId(0x12_3456_789a);
/// A fork in two moves, a mate on the back rank, and a ladder.
const SET: &str = r#"[Event "Forks"]
[FEN "r3k3/7p/8/3N4/8/8/6PP/6K1 w - - 0 1"]

1. Nc7+ Kd7 2. Nxa8 *

[Event "Forks"]
[FEN "6k1/5ppp/8/8/8/8/5PPP/R3R1K1 w - - 0 1"]

1. Ra8# *

[Event "Forks"]
[FEN "7k/R7/1R6/8/8/8/8/4K3 w - - 0 1"]

1. Rb8# *"#;

pub fn first_edition() -> ExerciseSet {
    ExerciseSet { given_id: Some(ID), edition: Edition(0x1a2_b3c4_d5e6), ..exercises::read(SET).0 }
}

/// The ladder comes first with a caption, and the fork's solution is cut to one move.
pub fn corrected() -> ExerciseSet {
    let mut set = first_edition();
    set.edition = set.edition.next(Duration::ZERO);
    set.exercises[0].solutions[0].truncate(1);
    set.exercises[2].caption = "A ladder".into();
    set.exercises.rotate_right(1);
    set
}

/// On a device of their own, with the first edition on show.
fn pupil(name: &str, device: u64) -> Tab {
    let mut tab = Tab::on(&MemoryStore::default(), device);
    tab.receive(&first_edition()).pick_pupil(name);
    tab
}

impl Tab {
    pub fn receive(&mut self, set: &ExerciseSet) -> &mut Tab {
        self.open(&link::write_set(set).unwrap())
    }

    pub fn in_homework(&mut self, action: HomeworkAction) -> &mut Tab {
        self.send(Action::Homework(action))
    }

    fn pick_pupil(&mut self, name: &str) -> &mut Tab {
        self.in_homework(HomeworkAction::Choose(Plain::new(name)))
    }

    pub fn begin(&mut self) -> &mut Tab {
        self.in_homework(HomeworkAction::GoOn(ID, 0))
    }

    /// Types each line and waits for its verdict. `next` presses the button that leads on.
    pub fn work(&mut self, lines: &str) -> &mut Tab {
        for line in lines.split(", ") {
            match line {
                "next" => _ = self.send(Action::Solving(SolvingAction::Next)),
                _ => _ = self.say(line).run_engine(),
            }
        }
        self
    }

    pub fn homework(&self) -> Option<Rc<Homework>> {
        self.page.learning.homework_for(ID)
    }

    fn marks(&self) -> Vec<Option<ExerciseMark>> {
        self.homework().unwrap().marks()
    }

    fn homework_news(&self) -> Option<HomeworkNews> {
        let Some(Sheet::Homework(sheet)) = &self.page.sheet else { panic!("no homework") };
        sheet.news
    }

    pub fn result_link(&self) -> Option<String> {
        let submission = self.homework()?.submission()?;
        Some(format!("https://chess.example/#{}", result_link::write(&submission)))
    }

    pub fn in_gradebook(&mut self, action: GradebookAction) -> &mut Tab {
        self.send(Action::Gradebook(action))
    }

    pub fn results(&self) -> &GradebookSheet {
        let Some(Sheet::Gradebook(sheet)) = &self.page.sheet else { panic!("no results") };
        sheet
    }
}
