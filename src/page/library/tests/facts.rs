//! What players have made, as plain facts that the model of copies can compare.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};

use super::homework_acts::homework_facts;
use crate::game::{Game, Pair, Ply};
use crate::learn::{ExerciseSet, Learner};
use crate::notation::fen;
use crate::page::library::Shelved;
use crate::record::RecordError;
use crate::record::exercises::{link, own_set};
use crate::record::{pgn, progress, saved};

/// Each player's name, as it may be typed.
pub const PLAYERS: [&[&str]; 3] = [&[""], &["Ann Lee", "LEE, Ann"], &["Zoë", "zoe\u{308}\u{200b}"]];

/// A line that was played or tried, a result, a star, a puzzle, or a word that is used only once.
pub type Facts = BTreeSet<String>;

pub fn words_in(text: &str) -> impl Iterator<Item = String> {
    text.split('~').skip(1).step_by(2).map(str::to_owned)
}

pub fn main_line(game: &Game) -> Vec<String> {
    let add = |line: &mut String, ply: &Ply| {
        *line += &format!(" {}{}", ply.played.from, ply.played.to);
        Some(line.clone())
    };
    game.history().plies().iter().scan(game.details.id.0.to_string(), add).collect()
}

pub fn facts_of(game: &Game) -> Facts {
    fn walk(mut way: String, line: &[Ply], facts: &mut Facts) {
        for ply in line {
            ply.variations().iter().for_each(|other| walk(way.clone(), other, facts));
            way += &format!(" {}{}", ply.played.from, ply.played.to);
            facts.insert(way.clone());
        }
    }
    let (game, family) = (game.redone(), game.details.family().0);
    let mut facts: Facts = words_in(&pgn::write(&game)).collect();
    facts.retain(|word| !word.starts_with("name"));
    walk(family.to_string(), game.history().plies(), &mut facts);
    facts.extend(game.outcome().map(|outcome| format!("{family} {:?}", outcome.result())));
    facts
}

pub fn progress_of(learner: &Learner) -> Facts {
    let is_called = |names: &&[&str]| names.contains(&&*learner.name);
    let player = PLAYERS.iter().position(is_called).unwrap();
    let each = |(lesson, &stars)| (1..=stars).map(move |star| format!("{lesson} {star}"));
    let puzzles = learner.puzzles.iter().map(|result| fen::write(&result.exercise.start));
    let stock = learner.stock.keys().map(|id| format!("stock {}", id.0));
    let facts = learner.stars.iter().flat_map(each).chain(puzzles).chain(stock);
    facts.map(|fact| format!("player {player} {fact}")).collect()
}

fn set_in(record: &str) -> Result<ExerciseSet, RecordError> {
    own_set::read(record).map(|own| ExerciseSet::clone(&own.set)).or_else(|_| link::read(record))
}

fn captions_in(set: &ExerciseSet) -> Facts {
    set.exercises.iter().flat_map(|exercise| words_in(&exercise.caption)).collect()
}

/// A later write may change an entry's result, but the entry stays.
pub fn pair_facts(pair: &Pair) -> Facts {
    let name = pair.name();
    pair.entries.keys().map(|occasion| format!("pair {name} {occasion:?}")).collect()
}

pub fn facts_in(record: &str) -> Facts {
    thread_local!(static READ: RefCell<BTreeMap<String, Facts>> = RefCell::default());
    let read = || {
        let game = saved::read(record).map(|saved| facts_of(&saved.copy.game));
        game.or_else(|_| progress::read(record).map(|learner| progress_of(&learner)))
            .or_else(|_| set_in(record).map(|set| captions_in(&set)))
            .or_else(|_| Pair::read(record).map(|pair| pair_facts(&pair)))
            .unwrap_or_else(|_| homework_facts(record))
    };
    READ.with_borrow_mut(|known| known.entry(record.to_owned()).or_insert_with(read).clone())
}
