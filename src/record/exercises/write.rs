//! A set as PGN: one game for each exercise, with the solutions as its moves and variations.

use super::{EXERCISE_TAG, UNCHECKED_TAG, marks, tags};
use crate::game::{Details, Game, Glyph, History, Note, Plain, Ply};
use crate::learn::{Exercise, ExerciseSet};
use crate::record::pgn;
use crate::rules::{Move, Position, Variant};

const MISTAKE: Glyph = Glyph(2);

/// Reading gives the set back, with each exercise's further solutions in the order of its tree.
pub fn write(set: &ExerciseSet) -> String {
    let identity = tags::write_identity(set);
    let entry = |(number, exercise): (usize, &Exercise)| {
        let (number, lesson) = (number.to_string(), tags::write_lesson(exercise));
        let mut tags = vec![("Event", &*set.title), (EXERCISE_TAG, &number)];
        tags.extend(identity.as_deref().map(|identity| (tags::SET, identity)));
        tags.extend(lesson.as_deref().map(|lesson| (tags::LESSON, lesson)));
        pgn::write(&match exercise.start.variant() {
            // PGN has no board without kings, so to other programs this is an empty game.
            Variant::Drill => {
                Game::new(History::new(Position::standard()), details(exercise, &tags), None)
            }
            _ => as_game(exercise, &tags),
        })
    };
    (1..).zip(&set.exercises).map(entry).collect()
}

/// With these tags, by name and value.
pub fn as_game(exercise: &Exercise, tags: &[(&str, &str)]) -> Game {
    let main = exercise.main_line();
    let mut plies = Vec::new();
    graft(&mut plies, main.start, &main.moves);
    let other_side = exercise.doubts.other_side.as_deref();
    [exercise].into_iter().chain(other_side).for_each(|one| add_lines(&mut plies, one));

    let mut details = details(exercise, tags);
    // Where the reader could take the other side for the solver, a question marks the start.
    if let (None, Some(&[first, ..])) = (other_side, exercise.solutions.first().map(Vec::as_slice))
    {
        let question = marks::write_question(&exercise.start, first);
        if exercise.lead_in.is_some() {
            plies[0].annotate(|note| note.comment.append(&question));
        } else if !exercise.is_checked() {
            details.preface.append(&question);
        }
    }
    let mut history = History::new(main.start);
    for ply in plies {
        history.push(ply.played).note = ply.note;
    }
    Game::new(history, details, None)
}

fn details(exercise: &Exercise, tags: &[(&str, &str)]) -> Details {
    let mut details = Details { preface: Plain::new(&exercise.caption), ..Details::default() };
    tags.iter().for_each(|(name, value)| details.set_tag(name, Plain::new(value)));
    if !exercise.is_checked() {
        details.set_tag(UNCHECKED_TAG, Plain::new("1"));
    }
    details
}

fn add_lines(plies: &mut Vec<Ply>, exercise: &Exercise) {
    let opening = exercise.opening();
    let whole = |line: &[Move]| -> Vec<Move> {
        opening.plies().iter().map(|ply| ply.played).chain(line.iter().copied()).collect()
    };
    let (start, side_lines) = (*opening.start(), &exercise.doubts.side_lines);
    exercise.solutions.iter().chain(side_lines).for_each(|line| graft(plies, start, &whole(line)));
    for wrong in &exercise.wrong_tries {
        let line = whole(&wrong.line);
        graft(plies, start, &[&line[..], &wrong.refutation].concat());
        let is_in_doubt = side_lines.iter().any(|side_line| side_line.starts_with(&wrong.line));
        annotate(plies, &line, &|note| {
            note.glyphs = Vec::from_iter((!is_in_doubt).then_some(MISTAKE));
            note.comment = Plain::new(&wrong.answer);
        });
    }
}

/// Follows the tree for as long as it has these moves, and adds the rest where they branch off.
fn graft(plies: &mut Vec<Ply>, mut position: Position, moves: &[Move]) {
    for (index, &played) in moves.iter().enumerate() {
        match plies.get_mut(index) {
            None => plies.push(Ply::new(&position, played)),
            Some(ply) if ply.played == played => {}
            Some(ply) => {
                return ply.annotate(|note| graft(branch(note, played), position, &moves[index..]));
            }
        }
        position = position.after(played);
    }
}

/// Changes the note of the last of these moves, which the tree has.
fn annotate(plies: &mut [Ply], moves: &[Move], change: &dyn Fn(&mut Note)) {
    for (index, (ply, &played)) in plies.iter_mut().zip(moves).enumerate() {
        if ply.played != played {
            return ply.annotate(|note| annotate(branch(note, played), &moves[index..], change));
        } else if index + 1 == moves.len() {
            ply.annotate(change);
        }
    }
}

/// The variation that begins with this move, or a new one.
fn branch(note: &mut Note, played: Move) -> &mut Vec<Ply> {
    let lines = &mut note.variations;
    match lines.iter().position(|line| line[0].played == played) {
        Some(known) => &mut lines[known],
        None => lines.push_mut(Vec::new()),
    }
}
