use std::collections::BTreeSet;

use cozy_chess::Board;

use super::mini_games::mini_positions;
use super::{random_games, random_positions};
use crate::game::History;
use crate::notation::{Named, fen, san, typed};
use crate::play::Message;
use crate::rules::{Color, Move, Position, Reason, Role, Setup, SquareSet, StartNumber, Variant};
use crate::text;

fn coordinates(legal: Move) -> String {
    let promotion = legal.promotion.map(|role| role.symbol().to_ascii_lowercase());
    format!("{}{}{}", legal.from, legal.to, String::from_iter(promotion))
}

/// Positions from random games, without one king, the other, or both.
fn drills() -> impl Iterator<Item = Position> {
    let missing = [&[Color::White][..], &[Color::Black], &Color::ALL].into_iter().cycle();
    random_positions(8).step_by(11).zip(missing).filter_map(|(position, missing)| {
        let mut setup = Setup { variant: Variant::Drill, ..*position.setup() };
        missing.iter().for_each(|&color| setup.board.clear(position.king(color).unwrap()));
        setup.validate().ok()
    })
}

#[test]
fn a_lone_piece_moves_again_after_a_pass_and_a1_is_no_king() {
    let text = "8/8/8/8/8/2b5/1R6/8 w - - 0 1";
    assert!(fen::read(text, Variant::Standard).is_err());
    assert_eq!(fen::read(text, Variant::Drill).unwrap().count_legal_moves(), 14);

    let mut history = History::new(fen::read("8/8/8/8/8/8/1R6/8 w", Variant::Drill).unwrap());
    let rook = typed::read(history.last_position(), "Rb1").unwrap();
    assert_eq!(san::write(history.last_position(), rook), "Rb1");
    history.push(rook);
    assert_eq!(history.last_position().king(Color::Black), None);
    assert!(!history.last_position().is_stalemate());
    assert_eq!(history.ruling(), None);
    history.push(history.last_position().null_move().unwrap());
    assert_eq!(history.last_position().count_legal_moves(), 14);
}

/// cozy-chess follows the game by its own moves, so that our FEN is not trusted either.
#[test]
fn the_legal_moves_agree_with_cozy_chess() {
    for history in random_games(300, 200) {
        let number = StartNumber::of(history.start().board()).unwrap();
        let mut theirs = Board::chess960_startpos(number.get().into());
        for (position, ply) in history.steps() {
            let mut expected = BTreeSet::new();
            theirs.generate_moves(|moves| {
                expected.extend(moves.into_iter().map(|legal| legal.to_string()));
                false
            });
            let ours: BTreeSet<_> = position.legal_moves().into_iter().map(coordinates).collect();
            assert_eq!(ours, expected, "{}", fen::write(position));
            assert_eq!(position.count_legal_moves() as usize, expected.len());
            theirs.play(coordinates(ply.played).parse().unwrap());
        }
    }
}

#[test]
fn every_pair_of_squares_is_legal_or_refused_with_a_reason() {
    for position in random_positions(60).step_by(13).chain(drills()).chain(mini_positions(10)) {
        let mut accepted = BTreeSet::new();
        for (from, to) in SquareSet::ALL
            .into_iter()
            .flat_map(|from| SquareSet::ALL.into_iter().map(move |to| (from, to)))
        {
            match position.judge(Move::new(from, to)) {
                Ok(legal) => _ = accepted.insert(coordinates(legal)),
                Err(refusal) if refusal.reason == Reason::PromotionNeeded => {
                    let promote =
                        |role| position.judge(Move { from, to, promotion: Some(role) }).unwrap();
                    accepted.extend(Role::PROMOTIONS.map(promote).map(coordinates));
                }
                // "piece on" would mean that the sentence blames an empty square.
                Err(refusal) if refusal.reason != Reason::NoPiece => {
                    let sentence = text::message(
                        text::Language::english(),
                        &Message::Illegal(position, refusal),
                    );
                    assert!(
                        sentence.ends_with('.') && !sentence.contains("piece on"),
                        "{sentence}"
                    );
                }
                Err(_) => assert_eq!(position.board().piece_at(from), None),
            }
        }
        let listed = position.legal_moves().into_iter().map(coordinates).collect();
        assert_eq!(accepted, listed, "{}", fen::write(&position));
    }
}

#[test]
fn a_piece_has_a_move_or_a_reason_for_having_none() {
    for position in random_positions(40).chain(drills()).chain(mini_positions(50)) {
        for from in position.board().side(position.turn()) {
            assert_eq!(position.destinations(from).is_empty(), position.stuck(from).is_some());
        }
    }
}

#[test]
fn fen_round_trips() {
    for position in random_positions(100).chain(drills()) {
        assert_eq!(fen::read(&fen::write(&position), position.variant()), Ok(position));
    }
}

#[test]
fn san_and_coordinates_round_trip() {
    for position in random_positions(30).chain(drills()).chain(mini_positions(50)) {
        for legal in position.legal_moves() {
            for text in [
                san::write(&position, legal),
                coordinates(legal),
                coordinates(legal).to_uppercase(),
            ] {
                assert_eq!(
                    typed::read(&position, &text),
                    Ok(legal),
                    "{text} in {}",
                    fen::write(&position)
                );
            }
        }
    }
}

#[test]
fn the_960_arrays_are_all_different() {
    let array = |number| fen::write(&Position::chess960(StartNumber::new(number).unwrap()));
    assert_eq!((0..960).map(array).collect::<BTreeSet<_>>().len(), 960);
}
