//! A set that is somebody's homework. All that happens in it is stored at once.

use std::rc::Rc;

use super::{SolvingScreen, Subject};

use crate::learn::homework::{Assistance, EffortEvent, Homework};
use crate::page::homework::{HomeworkAction, HomeworkEffect};
use crate::page::{Action, Context, FeatureEffect};
use crate::rules::Move;

/// What the homework has been told of the attempt on show.
#[derive(Clone, Debug, Default)]
pub(super) struct Noted {
    first_wrong: Option<Vec<Move>>,
    unjudged: Option<Vec<Move>>,
    assistance: Assistance,
    is_solved: bool,
}

impl SolvingScreen {
    pub(in crate::page) fn of_homework(
        homework: Rc<Homework>,
        index: usize,
    ) -> Option<SolvingScreen> {
        let screen = SolvingScreen::new(Subject::Set(homework.set.clone(), index))?;
        Some(SolvingScreen { homework: Some(homework), ..screen })
    }

    /// At the exercise that was on show, unless that is done and another is not.
    pub(in crate::page) fn resume_homework(
        homework: Rc<Homework>,
        index: usize,
    ) -> Option<SolvingScreen> {
        let index = homework.next_to_solve(index).unwrap_or(index);
        SolvingScreen::of_homework(homework, index)
    }

    pub(in crate::page) fn homework(&self) -> Option<&Rc<Homework>> {
        self.homework.as_ref()
    }

    /// Takes the homework as it now stands. Says whether there is still an exercise to show.
    pub(in crate::page) fn follow_homework(&mut self, now: Rc<Homework>) -> bool {
        let is_same = |had: &Rc<Homework>| had.set == now.set && had.pupil.is_same_name(&now.pupil);
        if self.homework.as_ref().is_some_and(is_same) {
            self.homework = Some(now);
            return true;
        }
        let next = now.next_open(0).and_then(|index| SolvingScreen::of_homework(now, index));
        next.map(|next| *self = SolvingScreen { delays: self.delays + 1, ..next }).is_some()
    }

    /// Tells the homework whatever is new in the attempt.
    pub(super) fn note_effort(&mut self, cx: &mut Context) {
        let attempt = self.solver.attempt();
        let now = Noted {
            first_wrong: attempt.first_wrong().map(<[Move]>::to_vec),
            unjudged: self.solver.awaits_verdict().then(|| attempt.moves_to_try()),
            assistance: attempt.assistance(),
            is_solved: attempt.is_solved(),
        };
        let before = std::mem::replace(&mut self.noted, now.clone());
        let is_long_way = attempt.missed_par().is_some();
        let is_other_try = now.unjudged != before.unjudged;
        let events = [
            now.first_wrong.filter(|_| before.first_wrong.is_none()).map(EffortEvent::Missed),
            (is_other_try && before.unjudged.is_some()).then_some(EffortEvent::VerdictCame),
            (now.assistance > before.assistance).then_some(EffortEvent::Assisted(now.assistance)),
            now.unjudged.filter(|_| is_other_try).map(EffortEvent::AwaitsVerdict),
            (now.is_solved && !before.is_solved).then_some(EffortEvent::Solved { is_long_way }),
        ];
        self.tell_homework(events.into_iter().flatten().collect(), cx);
    }

    /// Whatever is not solved by now is skipped.
    pub(super) fn go_on_in_homework(&self, cx: &mut Context) {
        if let (Some(homework), Subject::Set(_, index)) = (&self.homework, &self.subject) {
            self.tell_homework(vec![EffortEvent::Skipped], cx);
            cx.send(Action::Homework(HomeworkAction::GoOn(homework.set.id(), index + 1)));
        }
    }

    fn tell_homework(&self, events: Vec<EffortEvent>, cx: &mut Context) {
        if let (Some(homework), Subject::Set(_, index)) = (&self.homework, &self.subject)
            && !events.is_empty()
            && let Some(exercise) = homework.versions().into_iter().nth(*index)
        {
            let (pupil, set) = (homework.pupil.clone(), homework.set.id());
            cx.ask(FeatureEffect::Homework(HomeworkEffect::Note { pupil, set, exercise, events }));
        }
    }
}
