//! A move as it was written, before any position is consulted.

use std::fmt::{self, Display, Formatter};

use super::{MoveError, Named};
use crate::rules::{File, Rank, Role, Square, Wing};

/// Covers SAN (`Nbd2`), long algebraic (`Nb1-d2`) and bare coordinates (`b1d2`).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Written {
    Castling(Wing),
    PieceMove(PieceMove),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PieceMove {
    pub role: Option<Role>,
    pub from_file: Option<File>,
    pub from_rank: Option<Rank>,
    pub captures: bool,
    pub to: Square,
    pub promotion: Option<Role>,
}

/// The longest move is a piece, two squares and a promotion. A little more is kept so that a
/// square such as `e10` can be named in the refusal.
const MAX_SYMBOLS: usize = 8;

impl Written {
    /// Reads a move in exact case: pieces in capitals, files in lower case.
    pub fn parse(text: &str) -> Result<Written, MoveError> {
        let text = text.trim_end_matches(is_remark);
        let text = text.strip_suffix("e.p.").or(text.strip_suffix("ep")).unwrap_or(text);
        let (mut symbols, mut len, mut captures) = ([0; MAX_SYMBOLS], 0, false);
        for symbol in text.trim_end_matches(is_remark).chars().map(plain) {
            match symbol {
                'x' | 'X' | ':' => captures = true,
                '-' | ' ' | ',' | '=' | '(' | ')' | '/' | '>' => {}
                _ if symbol.is_ascii_alphanumeric() && len < MAX_SYMBOLS => {
                    symbols[len] = symbol as u8;
                    len += 1;
                }
                _ => return Err(MoveError::NotAMove),
            }
        }
        let symbols = &symbols[..len];
        if (len == 2 || len == 3) && symbols.iter().all(|symbol| b"Oo0".contains(symbol)) {
            return Ok(Written::Castling(if len == 2 { Wing::Kingside } else { Wing::Queenside }));
        }
        parse_piece_move(symbols, captures)
            .map(Written::PieceMove)
            .ok_or_else(|| find_fault(symbols))
    }
}

/// In the standard's letters, with as much as was written.
impl Display for Written {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        let PieceMove { role, from_file, from_rank, captures, to, promotion } = match *self {
            Written::Castling(wing) => return out.write_str(wing.pick("O-O", "O-O-O")),
            Written::PieceMove(written) => written,
        };
        let start = [
            role.map(Role::symbol),
            from_file.map(File::symbol),
            from_rank.map(Rank::symbol),
            captures.then_some('x'),
        ];
        write!(out, "{}{to}", String::from_iter(start.into_iter().flatten()))?;
        promotion.map_or(Ok(()), |role| write!(out, "={}", role.symbol()))
    }
}

impl PieceMove {
    pub fn from(self) -> Option<Square> {
        Some(Square::new(self.from_file?, self.from_rank?))
    }
}

fn parse_piece_move(symbols: &[u8], captures: bool) -> Option<PieceMove> {
    let role_of = |symbol: &u8| Role::from_symbol(char::from(*symbol));
    let file_of = |symbol: &u8| File::from_symbol(char::from(*symbol));
    let rank_of = |symbol: &u8| Rank::from_symbol(char::from(*symbol));

    let role = symbols.first().and_then(role_of);
    let promotion = symbols.last().and_then(|symbol| role_of(&symbol.to_ascii_uppercase()));
    let squares = symbols
        .get(usize::from(role.is_some())..symbols.len() - usize::from(promotion.is_some()))?;
    let [origin @ .., to_file, to_rank] = squares else { return None };
    let to = Square::new(file_of(to_file)?, rank_of(to_rank)?);
    let (from_file, from_rank) = match origin {
        [] => (None, None),
        [rank @ b'1'..=b'8'] if role.is_some() => (None, rank_of(rank)),
        // `bb5` is no way to write a pawn move, so it is left to mean the bishop.
        [file] if role.is_some() || file != to_file => (Some(file_of(file)?), None),
        [file, rank] => (Some(file_of(file)?), Some(rank_of(rank)?)),
        _ => return None,
    };
    Some(PieceMove { role, from_file, from_rank, captures, to, promotion })
}

/// Text that is no move may still be a fair try at one, with a square beyond the edge.
fn find_fault(symbols: &[u8]) -> MoveError {
    for (index, &letter) in symbols.iter().enumerate().take(4) {
        let digits = symbols[index + 1..].iter().take_while(|symbol| symbol.is_ascii_digit());
        let number = digits
            .fold(None, |number, digit| Some(number.unwrap_or(0) * 10 + u32::from(digit - b'0')));
        let is_on_board = matches!((letter, number), (b'a'..=b'h', Some(1..=8)));
        if let Some(number @ ..100) = number.filter(|_| letter.is_ascii_lowercase() && !is_on_board)
        {
            return MoveError::OffBoard { letter: char::from(letter), number };
        }
    }
    MoveError::NotAMove
}

/// Check marks and annotators' verdicts, which say nothing about the move itself.
pub fn is_remark(symbol: char) -> bool {
    matches!(
        symbol,
        '+' | '#' | '!' | '?' | '=' | '-' | '/' | ' ' | '†' | '‡' | '±' | '∓' | '⩲' | '⩱' | '∞'
    )
}

/// The ASCII character that a keyboard, a word processor or a chess font has dressed up.
pub fn plain(symbol: char) -> char {
    match symbol {
        '\0'..='\x7f' => symbol,
        '‐'..='―' | '−' | '→' => '-',
        '×' => 'x',
        // Cyrillic letters that look like Latin ones.
        'А'..='х' => "АВЕКМНОРСТХаеорсх"
            .chars()
            .zip("ABEKMHOPCTXaeopcx".chars())
            .find(|pair| pair.0 == symbol)
            .map_or(symbol, |pair| pair.1),
        '…' => '.',
        '♔'..='♟' => Role::ALL[(symbol as usize - '♔' as usize) % 6].symbol(),
        '！'..='～' => char::from((symbol as u32 - '！' as u32) as u8 + b'!'),
        _ if symbol.is_whitespace() => ' ',
        _ => symbol,
    }
}
