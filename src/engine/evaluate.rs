//! A guess at who stands better, without looking ahead: a sum of counts, each times its weight.

use super::Weights;
use crate::rules::{Board, Color, Position, Role, Square, SquareSet};

pub const FULL_PHASE: i32 = 24;
const PIECES: [Role; 4] = [Role::Knight, Role::Bishop, Role::Rook, Role::Queen];

/// Something that is counted. Each value is where its weights start in [`Weights`].
#[derive(Clone, Copy, Debug)]
pub enum Term {
    /// By role.
    Material = 0,
    /// By role, and by rank as its owner counts.
    Rank = 6,
    /// By role, and by files from the edge.
    File = 54,
    /// By role: squares that it attacks and no enemy pawn does.
    Mobility = 78,
    /// By role: squares beside the enemy king that it attacks.
    KingAttack = 84,
    /// By role: enemy pieces that it attacks, and that are worth more or have no guard.
    Threat = 90,
    /// By rank.
    PassedPawn = 96,
    /// For an advanced passed pawn: how far off its own king is, and the other; and a blocker.
    Escort = 104,
    IsolatedPawn = 107,
    DoubledPawn = 108,
    LinkedPawn = 109,
    BishopPair = 110,
    /// A rook with no pawn of its own on the file, and with none at all.
    OpenFile = 111,
    /// Pawns in front of the king.
    Shelter = 113,
    /// The square of how many pieces attack the king together with the queen.
    Assault = 114,
    Tempo = 115,
}

impl Term {
    pub const COUNT: usize = 116;
}

/// In centipawns, for the side to move.
pub fn evaluate(position: &Position, weights: &Weights) -> i32 {
    let (board, us) = (position.board(), position.turn());
    let (mut opening, mut ending) = (0, 0);
    each_term(position, |color, index, count| {
        let count = if color == us { count } else { -count };
        opening += count * i32::from(weights[index].0);
        ending += count * i32::from(weights[index].1);
    });
    let phase = phase(board);
    let score = (opening * phase + ending * (FULL_PHASE - phase)) / FULL_PHASE;
    let leader = if score > 0 { us } else { !us };
    if board.pieces(Role::Pawn.of(leader)).is_empty()
        && board.material(leader) - board.material(!leader) <= 3
    {
        // Without a pawn, less than a rook more seldom wins.
        return score / 8;
    }
    score
        + if board.side(!leader).has_several() {
            0
        } else {
            score.signum() * cornering(position, leader)
        }
}

/// From [`FULL_PHASE`] with all pieces on the board, down to 0 with only pawns.
pub fn phase(board: &Board) -> i32 {
    let counts =
        PIECES.iter().zip([1, 1, 2, 4]).map(|(&role, share)| board.role(role).len() as i32 * share);
    counts.sum::<i32>().min(FULL_PHASE)
}

/// Kings, and at most one knight or bishop.
pub fn is_bare_draw(board: &Board) -> bool {
    board.occupied().len() <= 3
        && (board.role(Role::Pawn) | board.role(Role::Rook) | board.role(Role::Queen)).is_empty()
}

/// Counts each term for each side: `count(side, index of the weight, how many)`.
#[inline(always)]
pub fn each_term(position: &Position, mut count: impl FnMut(Color, usize, i32)) {
    count(position.turn(), Term::Tempo as usize, 1);
    for color in Color::ALL {
        let mut count =
            |term: Term, offset: usize, number: i32| count(color, term as usize + offset, number);
        pawns(position, color, &mut count);
        pieces(position, color, &mut count);
    }
}

#[inline(always)]
fn place(role: Role, square: Square, color: Color, count: &mut impl FnMut(Term, usize, i32)) {
    let file = square.file().index();
    count(Term::Material, role as usize, 1);
    count(Term::Rank, role as usize * 8 + advance(square, color), 1);
    count(Term::File, role as usize * 4 + usize::from(file.min(7 - file)), 1);
}

#[inline(always)]
fn pawns(position: &Position, color: Color, count: &mut impl FnMut(Term, usize, i32)) {
    let board = position.board();
    let (ours, theirs) = (board.pieces(Role::Pawn.of(color)), board.pieces(Role::Pawn.of(!color)));
    let (behind, stopped) = (ahead(ours, !color), ahead(theirs | theirs.sideways(), !color));
    let (attacked, files) = (ours.forward(color).sideways(), ours | behind | ahead(ours, color));
    ours.into_iter().for_each(|pawn| place(Role::Pawn, pawn, color, count));
    for pawn in ours - stopped - behind {
        let (rank, next) = (advance(pawn, color), SquareSet::of(pawn).forward(color));
        count(Term::PassedPawn, rank, 1);
        if let Some(stop) = next.first().filter(|_| rank >= 3) {
            let urgency = rank as i32 - 2;
            count(Term::Escort, 0, urgency * i32::from(position.king(color).distance(stop)));
            count(Term::Escort, 1, urgency * i32::from(position.king(!color).distance(stop)));
            count(Term::Escort, 2, urgency * i32::from(board.occupied().contains(stop)));
        }
    }
    let king = SquareSet::of(position.king(color));
    let front = (king | king.sideways()).forward(color);
    count(Term::IsolatedPawn, 0, (ours - files.sideways()).len() as i32);
    count(Term::DoubledPawn, 0, (ours & behind).len() as i32);
    count(Term::LinkedPawn, 0, (ours & (attacked | ours.sideways())).len() as i32);
    count(Term::Shelter, 0, (ours & (front | front.forward(color))).len() as i32);
    count(Term::Threat, 0, (attacked & (board.side(!color) - theirs)).len() as i32);
}

#[inline(always)]
fn pieces(position: &Position, color: Color, count: &mut impl FnMut(Term, usize, i32)) {
    let (board, them) = (position.board(), !color);
    let guarded = board.pieces(Role::Pawn.of(them)).forward(them).sideways();
    let zone = Role::King.of(them).reach(position.king(them), SquareSet::EMPTY);
    let (free, mut attackers) = (!(board.side(color) | guarded), 0);
    let (queens, rooks) = (board.pieces(Role::Queen.of(them)), board.pieces(Role::Rook.of(them)));
    for role in PIECES {
        let loose = board.side(them)
            - guarded
            - board.role(Role::Pawn)
            - board.role(role)
            - board.role(Role::King);
        let prey = loose
            | if role == Role::Queen {
                SquareSet::EMPTY
            } else {
                (queens | rooks) - board.role(role)
            };
        for square in board.pieces(role.of(color)) {
            let reach = role.of(color).reach(square, board.occupied());
            place(role, square, color, count);
            count(Term::Mobility, role as usize, (reach & free).len() as i32);
            count(Term::KingAttack, role as usize, (reach & zone).len() as i32);
            count(Term::Threat, role as usize, (reach & prey).len() as i32);
            attackers += i32::from(reach.meets(zone));
            let pawns = SquareSet::file(square.file()) & board.role(Role::Pawn);
            if role == Role::Rook && !pawns.meets(board.side(color)) {
                count(Term::OpenFile, pawns.is_empty().into(), 1);
            }
        }
    }
    place(Role::King, position.king(color), color, count);
    count(Term::BishopPair, 0, board.pieces(Role::Bishop.of(color)).has_several().into());
    count(
        Term::Assault,
        0,
        attackers * attackers * i32::from(!board.pieces(Role::Queen.of(color)).is_empty()),
    );
}

/// A bare king is mated at the edge, with the other king close by.
fn cornering(position: &Position, leader: Color) -> i32 {
    let (king, bare) = (position.king(leader), position.king(!leader));
    let outward = |index: u8| i32::from(index.max(7 - index));
    let (files, ranks) = king.offset_to(bare);
    30 * (outward(bare.file().index()) + outward(bare.rank().index()))
        - 14 * i32::from(files.abs() + ranks.abs())
}

#[inline(always)]
fn advance(square: Square, color: Color) -> usize {
    square.rank().index().abs_diff(color.back_rank().index()).into()
}

/// The squares in front of these, as `color`'s pawns go.
#[inline(always)]
fn ahead(squares: SquareSet, color: Color) -> SquareSet {
    (0..6).fold(SquareSet::EMPTY, |found, _| (found | squares).forward(color))
}
