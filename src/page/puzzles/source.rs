//! Whose mistakes can be practised, and in which games they were made.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::Arc;

use crate::coach::WrongTurn;
use crate::game::{Game, Plain};
use crate::rules::{ByColor, Color};

/// One player's games, the latest first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PuzzleSource {
    pub player: PuzzlePlayer,
    pub games: Vec<PlayedSides>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PuzzlePlayer {
    Named(Plain),
    /// Of the open game, where it has no name.
    Side(Color),
    AgainstComputer,
    Unnamed,
}

/// Where nobody gave a name, both sides of a game may be the player's.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlayedSides {
    pub(super) game: Arc<Game>,
    pub(super) sides: ByColor<bool>,
}

/// Players who have the same one are taken for the same person.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum PlayerKey {
    AgainstComputer,
    /// The words of a name in lower case and sorted, so that "Lee, Ann" is "ann lee".
    Words(Vec<String>),
    Unnamed,
}

impl PuzzleSource {
    /// The player's own side of a reviewed game, or else each side that went wrong.
    pub(super) fn of_game(game: &Arc<Game>) -> Vec<PuzzleSource> {
        let wrong = WrongTurn::all(game.history().start(), game.reviewed_moves());
        let went_wrong =
            |side| wrong.iter().any(|turn| game.history().position(turn.index).turn() == side);
        let source = |side: Color| PuzzleSource {
            player: match &game.details.names[side] {
                name if name.is_empty() => PuzzlePlayer::Side(side),
                name => PuzzlePlayer::Named(name.clone()),
            },
            games: vec![PlayedSides {
                game: game.clone(),
                sides: ByColor::from_fn(|color| color == side),
            }],
        };
        let is_offered = |&side: &Color| {
            game.history().start().variant().is_chess()
                && game.own_side().is_none_or(|own| own == side)
                && went_wrong(side)
        };
        Color::ALL.into_iter().filter(is_offered).map(source).collect()
    }

    fn add(&mut self, game: &Arc<Game>, side: Color) {
        match self.games.last_mut().filter(|last| Arc::ptr_eq(&last.game, game)) {
            Some(last) => last.sides[side] = true,
            None => {
                let sides = ByColor::from_fn(|color| color == side);
                self.games.push(PlayedSides { game: game.clone(), sides });
            }
        }
    }

    /// Everybody who has played in these games, those with the most games first.
    pub(super) fn all(
        games: Vec<Arc<Game>>,
        without_accents: fn(&str) -> String,
    ) -> Vec<PuzzleSource> {
        let mut sources: BTreeMap<PlayerKey, PuzzleSource> = BTreeMap::new();
        let is_usable = |game: &Arc<Game>| {
            game.history().start().variant().is_chess() && !game.history().plies().is_empty()
        };
        for game in games.into_iter().filter(is_usable) {
            for side in Color::ALL.into_iter().filter(|&side| game.computer(side).is_none()) {
                for (key, player) in players(&game, side, without_accents) {
                    let source = PuzzleSource { player, games: Vec::new() };
                    sources.entry(key).or_insert(source).add(&game, side);
                }
            }
        }
        let mut sources = Vec::from_iter(sources.into_values());
        sources.sort_by_key(|source| Reverse(source.games.len()));
        sources
    }
}

/// Whom a person's side of a game counts for.
fn players(
    game: &Game,
    side: Color,
    without_accents: fn(&str) -> String,
) -> Vec<(PlayerKey, PuzzlePlayer)> {
    let (name, mut players) = (&game.details.names[side], Vec::new());
    if game.computer(!side).is_some() {
        players.push((PlayerKey::AgainstComputer, PuzzlePlayer::AgainstComputer));
    }
    if !name.is_empty() {
        let folded = without_accents(name).to_lowercase();
        let words = folded.split([' ', ',', '.']).filter(|word| !word.is_empty());
        let mut words: Vec<String> = words.map(str::to_owned).collect();
        words.sort_unstable();
        players.push((PlayerKey::Words(words), PuzzlePlayer::Named(name.clone())));
    } else if players.is_empty() && game.is_here(side) {
        players.push((PlayerKey::Unnamed, PuzzlePlayer::Unnamed));
    }
    players
}
