//! Builds one game from its tokens, judging each move as it comes.

use super::lexer::{Token, read_result, verdict};
use super::read::ReadGame;
use super::{Fault, MAX_PLIES, PgnError, tags};
use crate::game::{Details, Game, History, Note, Outcome, Plain, Score};
use crate::notation::{MoveError, Written, typed};
use crate::rules::{Move, Position};

/// Only so many tags are searched for a repeat, so that a flood of them stays linear.
const TAGS_SEARCHED: usize = 64;

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Nothing,
    Tags,
    Moves,
}

pub struct Replay {
    /// The line of the token at hand.
    pub line: u64,
    stage: Stage,
    details: Details,
    /// Where the tags that decide the start stood, for errors.
    fen_line: u64,
    variant_line: u64,
    history: History,
    words: usize,
    score: Option<Score>,
    /// Where the last variation of the main line began.
    variation_line: Option<u64>,
    error: Option<PgnError>,
}

impl Replay {
    pub fn new() -> Replay {
        Replay {
            line: 0,
            stage: Stage::Nothing,
            details: Details::default(),
            fen_line: 0,
            variant_line: 0,
            history: History::new(Position::standard()),
            words: 0,
            score: None,
            variation_line: None,
            error: None,
        }
    }

    pub fn has_begun(&self) -> bool {
        self.stage != Stage::Nothing
    }

    /// Whether nothing at all is held yet, not even a comment.
    pub fn is_blank(&self) -> bool {
        !self.has_begun() && self.details.preface.is_empty()
    }

    pub fn has_moves(&self) -> bool {
        self.words > 0
    }

    /// Whether a token belongs to the next game, although this one has shown no result.
    pub fn is_ended_by(&self, token: &Token, after_blank: bool, depth: u32) -> bool {
        match (token, self.stage) {
            (Token::Tag(..), Stage::Moves) => true,
            (Token::Tag(name, _), Stage::Tags) if after_blank || **name == *"Event" => {
                self.details.tags.iter().take(TAGS_SEARCHED).any(|(known, _)| known == name)
            }
            (Token::Number(1), Stage::Moves) => after_blank && depth == 0 && self.words >= 2,
            _ => false,
        }
    }

    /// Only the first fault of a game is reported.
    pub fn fail(&mut self, fault: Fault) {
        let is_in_tags =
            self.stage == Stage::Tags && matches!(fault, Fault::BadTag | Fault::TooLarge);
        self.error.get_or_insert(PgnError { line: self.line, fault });
        self.stage = if is_in_tags { Stage::Tags } else { Stage::Moves };
    }

    pub fn open_variation(&mut self, depth: u32) {
        self.enter_moves();
        if depth == 0 {
            self.variation_line = Some(self.line);
        }
    }

    pub fn fail_in_variation(&mut self) {
        self.line = self.variation_line.unwrap_or(self.line);
        self.fail(Fault::UnclosedVariation);
    }

    pub fn tag(&mut self, name: Plain, value: Option<Plain>) {
        if self.stage == Stage::Nothing {
            // What stood above the tags was about the file, not about this game.
            self.details.preface = Plain::default();
        }
        self.stage = Stage::Tags;
        let name = tags::well_known(&name).map_or(name, Plain::new);
        match &*name {
            "FEN" => self.fen_line = self.line,
            "Variant" => self.variant_line = self.line,
            _ => {}
        }
        if value.is_none() {
            self.fail(Fault::BadTag);
        }
        if self.error.is_none() {
            self.details.tags.push((name, value.unwrap_or_default()));
        } else if self.details.tags.len() < TAGS_SEARCHED {
            // A refused game may be of any size, so it keeps just enough to recognise a repeat.
            self.details.tags.push((Plain::excerpt(&name, 40), Plain::default()));
        }
    }

    pub fn comment(&mut self, text: &str) {
        if self.error.is_none() && !text.trim().is_empty() {
            match self.last_note() {
                Some(note) => note.comment.append(text),
                None => self.details.preface.append(text),
            }
        }
    }

    pub fn glyph(&mut self, glyph: u8) {
        if self.error.is_none()
            && let Some(note) = self.last_note()
        {
            note.glyphs.push(glyph);
        }
    }

    pub fn result(&mut self, score: Option<Score>) {
        self.enter_moves();
        self.score = score;
    }

    pub fn word(&mut self, word: &str) {
        self.enter_moves();
        self.words += 1;
        if self.error.is_some() || matches!(word, "e.p." | "ep" | "e.p.+" | "N") {
            return;
        }
        match self.judge(word) {
            Err(fault) => self.fail(fault),
            Ok(_) if self.history.plies().len() == MAX_PLIES => self.fail(Fault::TooManyPlies),
            Ok(legal) => {
                self.history.push(legal);
                if word.ends_with(['!', '?']) {
                    verdict(word).into_iter().for_each(|glyph| self.glyph(glyph));
                }
            }
        }
    }

    /// Ends the tags, which settles the starting position.
    #[inline]
    pub fn enter_moves(&mut self) {
        if std::mem::replace(&mut self.stage, Stage::Moves) != Stage::Moves {
            match tags::start(&self.details) {
                Ok(start) => self.history = History::new(start),
                Err(fault) => {
                    let line = if matches!(fault, Fault::BadFen(_)) {
                        self.fen_line
                    } else {
                        self.variant_line
                    };
                    self.error.get_or_insert(PgnError { line, fault });
                }
            }
        }
    }

    pub fn finish(mut self) -> Result<ReadGame, PgnError> {
        self.enter_moves();
        if let Some(error) = self.error {
            return Err(error);
        }
        let mut details = self.details;
        let score = self.score.or_else(|| read_result(details.tag("Result")?));
        tags::move_into_place(&mut details);
        let mut game = Game::new(self.history, details, None);
        // Mate and stalemate leave no room for another result. Players do play past other draws.
        let is_explained = game.ruled().is_some_and(|ruled| {
            Some(ruled.score()) == score
                || matches!(ruled, Outcome::Checkmate { .. } | Outcome::Stalemate)
        });
        game.restore(
            None,
            score.filter(|_| !is_explained).map(Outcome::Recorded),
            Default::default(),
        );
        Ok(ReadGame { game, skipped_variations: self.variation_line.is_some() })
    }

    fn judge(&self, word: &str) -> Result<Move, Fault> {
        let position = self.history.last_position();
        // Where the exact case gives a move, no other is tried: a record must not be guessed at.
        let verdict = match Written::parse(word) {
            Ok(written) => written.resolve(position),
            Err(_) if matches!(word, "--" | "Z0" | "0000" | "@@@@") => {
                return Err(Fault::NullMove { position: Box::new(*position) });
            }
            Err(_) => typed::read_any_case(position, word),
        };
        verdict.map_err(|error| Fault::BadMove {
            position: Box::new(*position),
            written: Plain::excerpt(word, 20),
            error: match error {
                MoveError::Illegal(refusal) => {
                    MoveError::Illegal(self.history.with_hindsight(refusal))
                }
                other => other,
            },
        })
    }

    fn last_note(&mut self) -> Option<&mut Note> {
        Some(self.history.plies_mut().last_mut()?.note.get_or_insert_default())
    }
}
