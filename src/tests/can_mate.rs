use fastrand::Rng;

use super::random_games;
use crate::notation::fen;
use crate::rules::{
    Board, CanMate, Color, File, NoMateProof, Position, Rank, Role, Setup, Square, Variant,
};

#[test]
fn no_position_on_the_way_to_a_mate_is_called_hopeless() {
    let mates: Vec<_> =
        random_games(300, 300).filter(|game| game.last_position().is_checkmate()).collect();
    assert!(mates.len() > 20);
    for game in mates {
        let winner = !game.last_position().turn();
        for (position, _) in game.steps().rev().take(4) {
            assert_eq!(position.can_mate(winner).proof(), None, "{}", fen::write(position));
        }
        assert!(game.steps().all(|(position, _)| position.dead().is_none()));
    }
}

/// Rammed pawns on most files, with a few men scattered on both sides of them.
fn walled_position(dice: &mut Rng) -> Option<Position> {
    let mut board = Board::default();
    for file in File::all().filter(|_| dice.u8(..5) > 0).collect::<Vec<_>>() {
        let low = Square::new(file, Rank::new(2 + file.index() % 2 + dice.u8(..8) / 7)?);
        board.put(low, Role::Pawn.of(Color::White));
        board.put(low.offset(0, 1)?, Role::Pawn.of(Color::Black));
    }
    for color in Color::ALL {
        let extras = [Role::Bishop, Role::Bishop, Role::Pawn, Role::Knight];
        for role in
            [dice.choice(extras).filter(|_| dice.bool()), Some(Role::King)].into_iter().flatten()
        {
            board.put(Square::wrapping(dice.u32(..16) + color.pick(0, 48)), role.of(color));
        }
    }
    Setup::new(board, Variant::Standard).validate().ok()
}

/// If walls hold, then whatever is played, no search from further on finds a mate.
#[test]
fn a_proof_by_walls_survives_further_play() {
    let (mut dice, mut proofs) = (Rng::with_seed(7), 0);
    for _ in 0..4000 {
        let Some(start) = walled_position(&mut dice) else { continue };
        if !start.walls_prevent_mate(Color::White) {
            continue;
        }
        proofs += 1;
        let mut position = start;
        for _ in 0..200 {
            let Some(legal) = dice.choice(position.legal_moves()) else { break };
            position = position.after(legal);
        }
        assert_ne!(position.can_mate(Color::White), CanMate::Yes, "{}", fen::write(&start));
    }
    assert!(proofs > 100, "{proofs}");
}

#[test]
fn the_traps_are_avoided() {
    for (text, white) in [
        // Black's own men can hem the king in, but a queen cannot.
        ("kn6/8/8/8/8/8/8/KB6 w", CanMate::Yes),
        ("k7/q7/8/8/8/8/8/1KN5 w", CanMate::No(NoMateProof::Material)),
        ("k7/r7/8/8/8/8/8/1KB5 w", CanMate::No(NoMateProof::Material)),
        // Black must promote to a blocker first.
        ("7k/8/5K2/8/8/8/p7/3N4 w", CanMate::Yes),
        ("k7/1Q6/8/8/8/8/8/K7 b", CanMate::No(NoMateProof::EveryLine)),
    ] {
        assert_eq!(fen::read_any(text).unwrap().can_mate(Color::White), white, "{text}");
    }
}
