//! Cuts a long request into jobs for several engines, and makes one response of their answers.

use super::{EngineRequest, EngineResponse, EngineTask, Puzzle, Review, ReviewProgress};

/// A review, or the search for one game's puzzles. Its response is the one that a coach gives to
/// the whole request, whoever does the jobs and in whatever order.
pub struct Batch {
    request: EngineRequest,
    /// Each with its answer, once that has come.
    jobs: Vec<(EngineTask, Option<EngineResponse>)>,
}

impl Batch {
    /// `None` for a request that is one job.
    pub fn of(request: &EngineRequest) -> Option<Batch> {
        let tasks: Vec<EngineTask> = match &request.task {
            _ if request.line.start.is_mini_game() => return None,
            EngineTask::Review { .. } => {
                Review::new(&request.line).stretches().map(EngineTask::Stretch).collect()
            }
            EngineTask::Puzzles(turns) => {
                turns.iter().map(|&turn| EngineTask::Puzzles(vec![turn])).collect()
            }
            _ => return None,
        };
        let jobs = tasks.into_iter().map(|task| (task, None)).collect();
        Some(Batch { request: request.clone(), jobs })
    }

    /// Whether this is the work that a request needs. A review is asked for again as it goes on.
    pub fn serves(&self, request: &EngineRequest) -> bool {
        let is_same_task = match (&self.request.task, &request.task) {
            (EngineTask::Review { .. }, EngineTask::Review { .. }) => true,
            (own, other) => own == other,
        };
        is_same_task && self.request.line == request.line
    }

    pub fn unanswered(&self) -> impl Iterator<Item = EngineRequest> {
        let open = self.jobs.iter().filter(|(_, answer)| answer.is_none());
        open.map(|(task, _)| EngineRequest { task: task.clone(), line: self.request.line.clone() })
    }

    /// The answer to a job of another batch is dropped.
    pub fn keep(&mut self, job: &EngineRequest, response: EngineResponse) {
        if job.line == self.request.line
            && let Some((_, answer)) = self.jobs.iter_mut().find(|(task, _)| *task == job.task)
        {
            *answer = Some(response);
        }
    }

    /// To a request that it serves, if there is anything new to say.
    pub fn response(&self, request: &EngineRequest) -> Option<EngineResponse> {
        let answers = self.jobs.iter().filter_map(|(_, answer)| answer.as_ref());
        let (done, total) = (answers.clone().count(), self.jobs.len());
        if done < total {
            let is_news = matches!(request.task, EngineTask::Review { done: told } if told < done);
            let progress = ReviewProgress::Underway { done, total };
            return is_news.then_some(EngineResponse::Review(progress));
        }
        let (mut moves, mut puzzles) = (Vec::new(), Vec::new());
        for answer in answers {
            match answer {
                EngineResponse::Stretch(reviewed) => moves.extend_from_slice(reviewed),
                EngineResponse::Puzzles(found) => puzzles.extend_from_slice(found),
                _ => {}
            }
        }
        Some(match request.task {
            EngineTask::Review { .. } => EngineResponse::Review(ReviewProgress::Done(
                Review::new(&request.line).conclude(moves),
            )),
            _ => EngineResponse::Puzzles(Puzzle::distinct(puzzles)),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::coach::{Coach, PlayedLine, WrongTurn};
    use crate::notation::uci;
    use crate::rules::Position;

    /// Three stretches, with several blunders.
    fn wild_game() -> PlayedLine {
        let text = "e2e4 e7e5 f1c4 b8c6 d1h5 g8f6 h5f3 c6d4 f3c3 f6e4 c3e3 d4c2 e1d1 c2a1 e3e4 \
            d7d6 g1f3 c8e6 c4e6 f7e6 e4b7 a8b8 b7c6 d8d7 c6d7 e8d7";
        let mut position = Position::standard();
        let play = |text| {
            let mut legal = position.legal_moves().into_iter();
            let legal = legal.find(|&legal| uci::write(&position, legal) == text).unwrap();
            position = position.after(legal);
            legal
        };
        PlayedLine { start: Position::standard(), moves: text.split(' ').map(play).collect() }
    }

    /// One coach does all the jobs, in an order that the seed chooses.
    fn shuffled(request: &EngineRequest, seed: u64) -> EngineResponse {
        let (mut batch, mut coach) = (Batch::of(request).unwrap(), Coach::default());
        let mut jobs: Vec<EngineRequest> = batch.unanswered().collect();
        assert!(jobs.len() > 1);
        fastrand::Rng::with_seed(seed).shuffle(&mut jobs);
        jobs.iter().for_each(|job| batch.keep(job, coach.respond(job)));
        batch.response(request).unwrap()
    }

    #[test]
    fn jobs_in_any_order_give_the_same_review_and_the_same_puzzles() {
        let line = wild_game();
        let review = Review::new(&line).finish(|| {});
        let turns = WrongTurn::all(&line.start, &review);
        let puzzles = Puzzle::find(&line, &turns);
        assert!(!puzzles.is_empty());

        let ask = |task| EngineRequest { task, line: line.clone() };
        let expected = [
            (
                ask(EngineTask::Review { done: 0 }),
                EngineResponse::Review(ReviewProgress::Done(review)),
            ),
            (ask(EngineTask::Puzzles(turns)), EngineResponse::Puzzles(puzzles)),
        ];
        for (request, whole) in expected {
            (0..4).for_each(|seed| assert_eq!(shuffled(&request, seed), whole));
        }
    }

    #[test]
    fn progress_is_told_once_and_counts_no_job_twice_nor_any_of_another_game() {
        let ask = |done| EngineRequest { task: EngineTask::Review { done }, line: wild_game() };
        let mut batch = Batch::of(&ask(0)).unwrap();
        let (total, job) = (batch.unanswered().count(), batch.unanswered().last().unwrap());
        let answer = Coach::default().respond(&job);

        let mut foreign = job.clone();
        foreign.line.moves.pop();
        batch.keep(&foreign, answer.clone());
        assert_eq!(batch.response(&ask(0)), None);

        batch.keep(&job, answer.clone());
        batch.keep(&job, answer);
        let progress = ReviewProgress::Underway { done: 1, total };
        assert_eq!(batch.response(&ask(0)), Some(EngineResponse::Review(progress)));
        assert!(batch.serves(&ask(1)));
        assert_eq!(batch.response(&ask(1)), None);
    }
}
