//! Reads the course's file, whose format is in `docs/course.md`.

use super::duel::Duel;
use super::solo::Solo;
use super::tablebase::Army;
use super::{Course, Goal, Lesson, LessonId, Stage, home};
use crate::notation::fen::{self, FenError};
use crate::notation::{Named, typed};
use crate::rules::{Move, Position, Role, Square, SquareSet, Variant};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CourseError {
    /// Counted from 1.
    pub line: usize,
    pub fault: CourseFault,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CourseFault {
    /// The line is neither `stage ID PIECE` nor `ID | POSITION | GOAL | PAR`.
    Shape,
    Id,
    IdTaken,
    Emblem,
    /// A lesson stands before the first stage.
    NoStage,
    NoLessons,
    Position(FenError),
    LeadIn,
    /// There is no such goal, or it does not fit the position.
    Goal,
    Par,
}

impl Course {
    pub fn read(text: &str) -> Result<Course, CourseError> {
        let mut course = Course::default();
        // The line of a stage that has no lesson yet.
        let mut empty_stage = None;
        for (line, text) in (1..).zip(text.lines()) {
            let text = text.split('#').next().unwrap_or("").trim();
            let at_line = |fault| CourseError { line, fault };
            if let Some(heading) = text.strip_prefix("stage ") {
                if empty_stage.is_some() {
                    break;
                }
                course.add_stage(heading).map_err(at_line)?;
                empty_stage = Some(line);
            } else if !text.is_empty() {
                course.add_lesson(text).map_err(at_line)?;
                empty_stage = None;
            }
        }
        match empty_stage.or(course.stages.is_empty().then_some(1)) {
            Some(line) => Err(CourseError { line, fault: CourseFault::NoLessons }),
            None => Ok(course),
        }
    }

    fn add_stage(&mut self, heading: &str) -> Result<(), CourseFault> {
        let (id, letter) = heading.trim().split_once(' ').ok_or(CourseFault::Shape)?;
        let id = id.parse().map_err(|_| CourseFault::Id)?;
        let emblem = read_role(letter.trim());
        if self.stages.iter().any(|stage| stage.id == id) {
            return Err(CourseFault::IdTaken);
        }
        self.stages.push(Stage { id, emblem: emblem.ok_or(CourseFault::Emblem)?, lessons: vec![] });
        Ok(())
    }

    fn add_lesson(&mut self, text: &str) -> Result<(), CourseFault> {
        let lesson = read_lesson(text)?;
        if self.lessons().any(|earlier| earlier.id == lesson.id) {
            return Err(CourseFault::IdTaken);
        }
        self.stages.last_mut().ok_or(CourseFault::NoStage)?.lessons.push(lesson);
        Ok(())
    }
}

fn read_lesson(text: &str) -> Result<Lesson, CourseFault> {
    let fields: Vec<&str> = text.split('|').map(str::trim).collect();
    let &[id, position, goal, par] = &fields[..] else { return Err(CourseFault::Shape) };
    let id = id.parse().map_err(|_| CourseFault::Id)?;
    lesson_at(id, read_position(position)?, goal, par)
}

/// With the move that led to it, and where that was played.
type Start = (Position, Option<(Position, Move)>);

pub(super) fn lesson_at(
    id: LessonId,
    (start, lead_in): Start,
    goal: &str,
    par: &str,
) -> Result<Lesson, CourseFault> {
    let goal = read_goal(goal, &start).ok_or(CourseFault::Goal)?;
    let max_par = if let Goal::Duel(duel) = goal { duel.max_par() } else { u8::MAX.into() };
    let par = par.parse().ok().filter(|par| (1..=max_par).contains(par)).ok_or(CourseFault::Par)?;
    Ok(Lesson { id, start, goal, par, lead_in })
}

/// A FEN, and perhaps `then` and a move.
fn read_position(text: &str) -> Result<Start, CourseFault> {
    let (text, lead_in) = text.split_once(" then ").map_or((text, None), |(a, b)| (a, Some(b)));
    let first = fen::read(text, Variant::Standard)
        .or_else(|_| fen::read(text, Variant::Drill))
        .map_err(CourseFault::Position)?;
    let Some(lead_in) = lead_in else { return Ok((first, None)) };
    let played = typed::read(&first, lead_in).map_err(|_| CourseFault::LeadIn)?;
    Ok((first.after(played), Some((first, played))))
}

fn read_goal(text: &str, start: &Position) -> Option<Goal> {
    let (board, learner) = (start.board(), start.turn());
    let has_target = start.king(!learner).is_some();
    // A king in check could not stand still.
    let solo = |solo| (!has_target).then_some(Goal::Solo(solo));
    let duel = |duel, fits: bool| fits.then_some(Goal::Duel(duel));
    match text.split_whitespace().collect::<Vec<_>>()[..] {
        ["stars", ref names @ ..] => solo(Solo::Stars(read_squares(names)?)),
        ["home"] if !home::vacant(board, learner).is_empty() => solo(Solo::Home),
        ["take-all"] if !board.side(!learner).is_empty() => solo(Solo::TakeAll),
        ["castle"] if !start.castling_rooks(learner).is_empty() => solo(Solo::Castle),
        ["safe"] => duel(Duel::Safe, true),
        ["guard", name] => {
            let ward = Square::parse(name)?;
            duel(Duel::Guard(ward), board.side(learner).contains(ward))
        }
        ["bring", letter, ref names @ ..] => {
            let role = read_role(letter)?;
            duel(
                Duel::Bring(role, read_squares(names)?),
                !board.pieces(role.of(learner)).is_empty(),
            )
        }
        ["check"] => duel(Duel::Check, has_target),
        ["en-passant"] => duel(Duel::EnPassant, start.setup().en_passant.is_some()),
        ["win", gain] => {
            let gain: u8 = gain.parse().ok()?;
            duel(Duel::Win(gain.into()), gain > 0)
        }
        ["mate"] => duel(Duel::Mate, has_target),
        ["stalemate"] => duel(Duel::Stalemate, has_target),
        ["lone-king"] => Army::of(start).map(Goal::LoneKing),
        _ => None,
    }
}

fn read_role(letter: &str) -> Option<Role> {
    letter.parse().ok().and_then(Role::from_symbol)
}

/// At least one.
fn read_squares(names: &[&str]) -> Option<SquareSet> {
    let squares: Option<SquareSet> = names.iter().map(|name| Square::parse(name)).collect();
    squares.filter(|squares| !squares.is_empty())
}
