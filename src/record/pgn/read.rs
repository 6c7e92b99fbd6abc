//! Finds where each game of a file begins and ends.

use super::lexer::{Lexer, Token};
use super::replay::Replay;
use super::source::Source;
use super::{Fault, MAX_DEPTH, MAX_GAME_BYTES, PgnError, title};
use crate::game::Game;

/// A good size for the chunks that a [`Reader`] is given.
pub const CHUNK: usize = 1 << 16;
/// Enough to judge whether a line is prose or moves.
const LINE_LOOKAHEAD: usize = 256;

#[derive(Clone, Debug)]
pub struct ReadGame {
    pub game: Game,
    pub skipped_variations: bool,
}

/// The games of a file, one at a time. A bad game does not stop the ones after it.
pub struct Reader<'a> {
    lexer: Lexer<'a>,
    /// The token that ended one game by beginning the next.
    carried: Option<Token>,
    /// Where in the text the game at hand began.
    game_start: u64,
    found_game: bool,
    skipped_prose: bool,
}

impl<'a> Reader<'a> {
    /// Takes the file in chunks of any size, and holds only a few of them at a time.
    pub fn new(chunks: impl Iterator<Item = Vec<u8>> + 'a) -> Reader<'a> {
        let lexer = Lexer { source: Source::new(Box::new(chunks)), text: String::new() };
        Reader { lexer, carried: None, game_start: 0, found_game: false, skipped_prose: false }
    }

    pub fn from_bytes(bytes: Vec<u8>) -> Reader<'a> {
        let starts = (0..bytes.len()).step_by(CHUNK);
        Reader::new(starts.map(move |start| bytes[start..bytes.len().min(start + CHUNK)].to_vec()))
    }

    pub fn bytes_read(&self) -> usize {
        self.lexer.source.bytes_read
    }

    /// The next token, its line, and whether a blank line stands before it.
    fn token(&mut self, replay: &Replay) -> Option<(Token, u64, bool)> {
        if let Some(token) = self.carried.take() {
            return Some((token, self.lexer.source.line, false));
        }
        let mut may_be_title = !replay.has_begun();
        loop {
            let (first, line_ends) = self.lexer.skip_space()?;
            let after_blank = line_ends > 1;
            if may_be_title || after_blank {
                let ahead = self.lexer.source.glimpse(LINE_LOOKAHEAD);
                let may_skip =
                    !replay.has_begun() || (replay.has_moves() && title::heads_next_game(ahead));
                if may_skip && title::is_prose(ahead) {
                    self.lexer.skip_line();
                    if replay.is_blank() {
                        self.game_start = self.lexer.source.offset();
                    }
                    (self.skipped_prose, may_be_title) = (true, true);
                    continue;
                }
            }
            let line = self.lexer.source.line;
            return Some((self.lexer.token(first), line, after_blank));
        }
    }

    /// Feeds one game to `replay`. Gives how many variations were still open at its end.
    fn read_into(&mut self, replay: &mut Replay) -> u32 {
        let mut depth = 0;
        self.game_start = self.lexer.source.offset();
        while let Some((token, line, after_blank)) = self.token(replay) {
            if replay.is_ended_by(&token, after_blank, depth) {
                self.carried = Some(token);
                break;
            }
            replay.line = line;
            if self.lexer.source.offset() - self.game_start > MAX_GAME_BYTES {
                replay.fail(Fault::TooLarge);
            }
            match token {
                Token::Open => {
                    replay.open_variation(depth);
                    depth = depth.saturating_add(1);
                    if depth > MAX_DEPTH {
                        replay.fail(Fault::TooDeep);
                    }
                }
                Token::Close if depth == 0 => replay.fail(Fault::UnopenedVariation),
                Token::Close => depth -= 1,
                Token::Broken(fault) => replay.fail(fault),
                _ if depth > 0 => {}
                Token::Tag(name, value) => replay.tag(name, value),
                Token::Comment => replay.comment(&self.lexer.text),
                Token::Word => replay.word(&self.lexer.text),
                Token::Glyph(glyph) => replay.glyph(glyph),
                Token::Number(_) => replay.enter_moves(),
                Token::Filler => {}
                Token::Result(score) => {
                    replay.result(score);
                    self.read_parting_comment(replay);
                    break;
                }
            }
        }
        depth
    }

    /// A comment on the line of the result still belongs to the game.
    fn read_parting_comment(&mut self, replay: &mut Replay) {
        if let Some((first @ '{', 0)) = self.lexer.skip_space()
            && let Token::Comment = self.lexer.token(first)
        {
            replay.comment(&self.lexer.text);
        }
    }
}

impl Iterator for Reader<'_> {
    type Item = Result<ReadGame, PgnError>;

    fn next(&mut self) -> Option<Result<ReadGame, PgnError>> {
        let mut replay = Replay::new();
        if self.read_into(&mut replay) > 0 {
            replay.fail_in_variation();
        }
        let is_first = !std::mem::replace(&mut self.found_game, true);
        if replay.has_begun() {
            Some(replay.finish())
        } else {
            (is_first && self.skipped_prose)
                .then_some(Err(PgnError { line: 1, fault: Fault::NoGame }))
        }
    }
}
