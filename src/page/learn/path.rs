//! The screen with the path on it: which step is marked, and where each leads.

use super::{CourseSupply, LearnAction, Learning, path_game};
use crate::game::Plain;
use crate::learn::{Course, StageId, Station};
use crate::page::{Action, Announcement, Context, Page, Screen};
use crate::play::{Event, Feedback, PageNotice, PathNotice};

#[derive(Clone, Debug)]
pub struct PathScreen {
    origin: Origin,
    /// Who came that way.
    player: Plain,
    /// What the message was last made of. It is said again only when that changes.
    pub notice: PathNotice,
    pub message: Announcement,
}

/// Where the learner has come from.
#[derive(Clone, Debug)]
enum Origin {
    Elsewhere,
    Within(StageId),
    EndOf(StageId),
}

#[derive(Clone, Debug)]
pub enum PathAction {
    Enter(Station),
    /// Next, in the last lesson of a stage.
    Pass(StageId),
    /// A person has just beaten the computer.
    Won,
}

impl PathScreen {
    /// From a lesson, its stage stays marked.
    pub(in crate::page) fn open(page: &mut Page, cx: &mut Context) {
        let stage = match (&page.screen, &page.learning.course) {
            (Screen::Solving(screen), CourseSupply::Here(course)) => {
                screen.lesson().and_then(|id| Some(course.stage_of(&id)?.id.clone()))
            }
            _ => None,
        };
        PathScreen::enter(stage.map_or(Origin::Elsewhere, Origin::Within), cx);
    }

    pub(in crate::page) fn resume(cx: &Context) -> PathScreen {
        let notice = PathNotice::Fetching;
        let message = Announcement::note(PageNotice::Path(notice.clone()));
        PathScreen { origin: Origin::Elsewhere, player: cx.player.clone(), notice, message }
    }

    fn enter(origin: Origin, cx: &mut Context) {
        cx.enter(Screen::Path(PathScreen { origin, ..PathScreen::resume(cx) }));
        cx.send(Action::Learn(LearnAction::Show));
    }

    /// Keeps the mark and the message up with the course and the learner.
    pub(in crate::page) fn follow(&mut self, learning: &Learning) {
        let notice = match &learning.course {
            CourseSupply::Unwanted | CourseSupply::Fetching(_) => PathNotice::Fetching,
            CourseSupply::Failed => PathNotice::NotFetched,
            CourseSupply::Here(course) => self.way_on(course, learning),
        };
        if notice != self.notice {
            let event = match notice {
                PathNotice::NotFetched => Event::Refused,
                PathNotice::WayOn { badge: Some(_), .. } => Event::Solved,
                _ => Event::Answered,
            };
            self.message = Feedback::new(event, PageNotice::Path(notice.clone())).into();
            self.notice = notice;
        }
    }

    fn way_on(&self, course: &Course, Learning { learner, homework, .. }: &Learning) -> PathNotice {
        let station = |id: &StageId| Station::Stage(id.clone());
        let index = |id| course.path().iter().position(|one| *one == station(id));
        let (from, badge) = match &self.origin {
            _ if !learner.name.is_same_name(&self.player) => (None, None),
            Origin::Elsewhere => (None, None),
            Origin::Within(id) => (index(id), None),
            Origin::EndOf(id) => (
                index(id).map(|index| index + 1),
                learner.headway(course, &station(id)).is_done().then(|| id.clone()),
            ),
        };
        let has_homework = homework.iter().any(|homework| !homework.is_sent());
        PathNotice::WayOn { badge, next: learner.next_station(course, from), has_homework }
    }
}

impl PathAction {
    pub(in crate::page) fn perform(self, page: &mut Page, cx: &mut Context) {
        match (self, &page.learning.course) {
            (PathAction::Won, _) => path_game::celebrate(page, cx),
            (PathAction::Pass(stage), _) => PathScreen::enter(Origin::EndOf(stage), cx),
            (PathAction::Enter(Station::Game(game)), _) => path_game::take_up(page, game, cx),
            (PathAction::Enter(Station::Stage(id)), CourseSupply::Here(course)) => {
                let learner = &page.learning.learner;
                if let Some(lesson) = course.stage(&id).and_then(|it| learner.next_lesson_in(it)) {
                    cx.send(Action::Learn(LearnAction::Open(lesson.id.clone())));
                }
            }
            (PathAction::Enter(Station::Stage(_)), _) => {}
        }
    }
}
