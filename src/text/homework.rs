//! The words of a result card and of the teacher's table.

use super::records::exercise_line;
use super::{Language, say};
use crate::learn::homework::{ExerciseMark, GradebookColumn, GradebookRow, MarkedExercise};
use crate::rules::Move;

pub fn exercise_mark(language: &Language, mark: Option<ExerciseMark>) -> String {
    match mark {
        Some(ExerciseMark::FirstTry) => say!(language, "mark-first-try"),
        Some(ExerciseMark::LongWay) => say!(language, "mark-long-way"),
        Some(ExerciseMark::AfterTries) => say!(language, "mark-after-tries"),
        Some(ExerciseMark::WithHint) => say!(language, "mark-hint"),
        Some(ExerciseMark::Shown) => say!(language, "mark-shown"),
        Some(ExerciseMark::Skipped) => say!(language, "mark-skipped"),
        None => say!(language, "mark-none"),
    }
}

pub fn gradebook_title(language: &Language, title: &str) -> String {
    if title.is_empty() { say!(language, "sheet-set") } else { title.to_owned() }
}

/// "Mia", or "Mia (2)" for the second of that name.
pub fn pupil(language: &Language, row: &GradebookRow) -> String {
    let name = &row.submission.pupil;
    let name = if name.is_empty() { say!(language, "learner-guest") } else { name.to_string() };
    row.namesake.map_or(name.clone(), |number| format!("{name} ({number})"))
}

/// "After wrong tries (Nf6+)"
pub fn cell(
    language: &Language,
    column: &GradebookColumn,
    cell: Option<&MarkedExercise>,
) -> String {
    let mark = exercise_mark(language, cell.map(|cell| cell.mark));
    match cell.filter(|cell| !cell.first_wrong.is_empty()) {
        Some(cell) => format!("{mark} ({})", wrong_move(language, column, &cell.first_wrong)),
        None => mark,
    }
}

/// The last move of a line: "Nf6+", or "d5–f6" where the position is not known.
pub fn wrong_move(language: &Language, column: &GradebookColumn, line: &[Move]) -> String {
    let history = column.replay(line);
    match (history.as_ref().and_then(|history| history.step_to(line.len())), line.last()) {
        (Some((before, played)), _) => language.san(before, played),
        (None, Some(tried)) => format!("{}–{}", tried.from, tried.to),
        (None, None) => String::new(),
    }
}

/// The right moves since the pupil took over, and then the wrong one with its number.
pub fn wrong_line(language: &Language, column: &GradebookColumn, line: &[Move]) -> [String; 2] {
    let (Some(exercise), Some((history, tried))) = (&column.exercise, column.split_try(line))
    else {
        return [String::new(), wrong_move(language, column, line)];
    };
    let right = exercise_line(language, exercise, &exercise.played(&history));
    [right, language.line(history.last_position(), &[tried])]
}
