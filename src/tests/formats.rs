use std::sync::Arc;
use std::time::Duration;

use fastrand::Rng;

use super::random_games;
use crate::api::Table;
use crate::coach::{PlayedLine, Review, ReviewSummary};
use crate::game::{Classification, Game, GameCopy, Glyph, Note, Outcome, Plain, ReplicaId, Theme};
use crate::play::{Command, NewGame, Start};
use crate::record::link::{self, Audience, LinkError, Linked};
use crate::record::{RecordError, backup, pgn, saved, time_control};
use crate::rules::{ByColor, Color, NoMateProof};
use crate::text::{self, Language};

const NOW: Duration = Duration::from_secs(1_000_000);
const AWKWARD: [&str; 5] =
    ["", "Zoë \"Z\" O'Neil \\", "a&b=c%20#d+e:f", "<b>王</b> [x] ;", "% 1-0 ("];

/// Games with names, clocks, variations, notes, offers, endings and moves taken back, in many mixtures.
fn eventful_games() -> impl Iterator<Item = Game> {
    random_games(80, 60).zip(0..).map(|(history, seed)| {
        let (mut dice, mut table) = (Rng::with_seed(seed), Table::seeded(seed));
        let names = ByColor::from_fn(|_| Plain::new(dice.choice(AWKWARD).unwrap()));
        let control = time_control::read(dice.choice(["", "5+3", "9v7d2", "20/60,30+1"]).unwrap());
        let mut now = Duration::ZERO;
        table.arbiter.apply(
            Command::NewGame(
                NewGame {
                    start: Start::From(*history.start()),
                    names,
                    control,
                    ..NewGame::default()
                }
                .into(),
            ),
            now,
        );
        for (before, ply) in history.steps() {
            now += Duration::from_millis(dice.u64(..3000));
            table.enter(&crate::notation::san::write(before, ply.played), now);
        }
        table.enter("pause", now);
        for _ in 0..dice.usize(..120) {
            let moves = table.arbiter.shown_position().legal_moves();
            let lines = [
                "prev",
                "prev",
                "next",
                "out",
                "line 2",
                "mark !?",
                "arrow a1h8 red",
                "circle e4",
                "comment a&b:c (d)",
                "delete",
                "mainline",
            ];
            let line = match dice
                .choice(moves)
                .filter(|_| table.arbiter.cursor().is_looking_back() && dice.bool())
            {
                Some(legal) => crate::notation::san::write(table.arbiter.shown_position(), legal),
                None => dice.choice(lines).unwrap().to_owned(),
            };
            table.enter(&line, now);
        }
        table.enter("latest", now);
        for _ in 0..3 {
            let lines = ["draw", "accept", "undo", "resign;yes", "resign black;yes", "flip"];
            dice.choice(lines).unwrap().split(';').for_each(|line| _ = table.enter(line, now));
        }
        table.enter("pause", now + Duration::from_millis(1234));
        Game::clone(table.arbiter.game())
    })
}

fn copy_of(game: Game) -> GameCopy {
    GameCopy::first(&game.into(), ReplicaId(0xffff_ffff))
}

fn link_to(game: &Game) -> String {
    link::write(&copy_of(game.clone()), Audience::Oneself, NOW).unwrap()
}

#[track_caller]
fn linked(link: &str) -> Game {
    let Ok(Linked::Game(copy) | Linked::Reply(copy)) = link::read(link) else { panic!("{link}") };
    Game::clone(&copy.game)
}

#[track_caller]
fn stored(record: &str) -> Game {
    Game::clone(&saved::read(record).unwrap().copy.game)
}

fn read_pgn(text: &str) -> Game {
    let games: Vec<_> = pgn::Reader::from_bytes(text.into()).collect();
    assert_eq!(games.len(), 1, "{text}");
    games.into_iter().next().unwrap().unwrap().game
}

#[test]
fn the_saved_form_round_trips() {
    for copy in eventful_games().map(copy_of) {
        assert_eq!(saved::read(&saved::write(&copy, 7, NOW)).unwrap().copy, copy);
    }
}

#[test]
fn a_link_round_trips_but_for_what_was_taken_back() {
    for mut game in eventful_games() {
        let link = link_to(&game);
        game.restore_redoable(Vec::new(), None);
        assert_eq!(linked(&link), game);
    }
}

#[test]
fn pgn_round_trips() {
    for game in eventful_games() {
        let text = pgn::write(&game);
        let back = read_pgn(&text);
        assert!(back.history().leads_to(game.history()) && game.history().leads_to(back.history()));
        assert_eq!(back.details.names, game.details.names);
        assert_eq!(pgn::write(&back), text);
        assert!(text.lines().all(|line| line.starts_with('[') || line.len() < 80));
    }
}

#[test]
fn tags_and_comments_survive_every_format() {
    let text = "[Event \"Club\"]\n[Site \"?\"]\n[Date \"2020.??.??\"]\n[Round \"?\"]\n[White \"?\"]\n\
        [Black \"?\"]\n[Result \"0-1\"]\n[ECO \"B00\"]\n[Termination \"abandoned\"]\n\n\
        {Before: a & b} 1. e4 $1 $14 {Best by test} 1... Nc6 0-1\n\n";
    let game = read_pgn(text);
    let note = Note {
        glyphs: vec![Glyph(1), Glyph(14)],
        comment: Plain::new("Best by test"),
        ..Note::default()
    };
    assert_eq!(game.history().plies()[0].note.as_deref(), Some(&note));
    assert_eq!(pgn::write(&game), text);
    assert_eq!(stored(&saved::write(&copy_of(game.clone()), 1, NOW)), game);
    assert_eq!(linked(&link_to(&game)), game);
}

#[test]
fn a_file_reads_the_same_in_chunks_of_any_size() {
    let text = "[White \"Zoë 🙂\"]\r\n\r\n1. e4 {naïve\r\nmove} 1… e5 ½-½";
    let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
    for (bytes, size) in [text.as_bytes(), &utf16]
        .into_iter()
        .flat_map(|bytes| (1..9).map(move |size| (bytes, size)))
    {
        let read = pgn::Reader::new(bytes.chunks(size).map(<[u8]>::to_vec)).next().unwrap();
        assert_eq!(read.unwrap().game, read_pgn(text));
    }
}

#[test]
fn a_link_cut_short_or_altered_is_refused() {
    for game in eventful_games().take(6) {
        let link = link_to(&game);
        for (index, symbol) in link.char_indices() {
            let other = if symbol == '7' { "8" } else { "7" };
            assert!(link::read(&link[..index]).is_err());
            assert!(link::read(&[&link[..index], other, &link[index + 1..]].concat()).is_err());
            assert!(link::read(&[&link[..index], &link[index + 1..]].concat()).is_err());
        }
    }
}

#[test]
fn forty_moves_make_a_short_link() {
    let history = random_games(1, 80).next().unwrap();
    assert_eq!(history.plies().len(), 80);
    let mut game = Game::new(history, Table::seeded(1).arbiter.game().details.clone(), None);
    game.details.date = Some(crate::game::Date { year: 2030, month: 12, day: 31 });
    assert!(link_to(&game).len() < 250);
}

#[test]
fn a_newer_version_is_told_from_damage() {
    assert_eq!(saved::read("saved=9&anything"), Err(RecordError::NewerVersion));
    assert_eq!(saved::read("saved=1&anything"), Err(RecordError::Damaged));
    assert_eq!(link::read("#game=2;x"), Err(LinkError::Game(RecordError::Damaged)));
    assert_eq!(link::read("#game=9&x"), Err(LinkError::Game(RecordError::NewerVersion)));
}

/// The files in `tests/frozen` were written by a release. They never change.
#[test]
fn what_version_1_stored_still_opens() {
    let records = include_str!("../../tests/frozen/v1-saved.txt").lines();
    let records: Vec<Game> = records.map(stored).collect();
    let exported: String = records.iter().map(pgn::write).collect();
    assert_eq!(exported, include_str!("../../tests/frozen/v1-games.pgn"));

    let [timed, undone, reprieved, _] = &records[..] else { panic!("four samples are frozen") };
    assert_eq!(timed.offer(), Some(Color::Black));
    // 244.5 seconds, less the three spent, of which one was the delay.
    assert_eq!(timed.clock().unwrap().left(Color::Black, NOW), Duration::from_millis(242_500));
    let (moves, ending) = undone.redoable();
    assert_eq!(
        (moves.len(), ending),
        (1, Some(Outcome::Resigned { loser: Color::Black, reprieve: None }))
    );
    let reprieve = Some(NoMateProof::Material);
    assert_eq!(reprieved.outcome(), Some(Outcome::Resigned { loser: Color::White, reprieve }));

    let links: Vec<_> = include_str!("../../tests/frozen/v1-links.txt").lines().collect();
    assert_eq!(links.len(), records.len());
    for (link, mut game) in links.into_iter().zip(records.clone()) {
        game.restore_redoable(Vec::new(), None);
        assert_eq!(linked(link), game);
    }
}

#[test]
fn what_version_2_stored_still_opens() {
    let records = include_str!("../../tests/frozen/v2-saved.txt").lines();
    let records: Vec<Game> = records.map(stored).collect();
    let exported: String = records.iter().map(pgn::write).collect();
    assert_eq!(exported, include_str!("../../tests/frozen/v2-games.pgn"));
    let rematch = &records[1];
    assert_eq!(
        (rematch.friend(), rematch.offer(), rematch.is_in_match()),
        (Some(Color::White), Some(Color::White), true)
    );
    for (link, game) in include_str!("../../tests/frozen/v2-links.txt").lines().zip(records) {
        assert_eq!(linked(link), game);
    }
}

#[test]
fn a_stored_game_against_the_computer_still_opens() {
    let game = stored(include_str!("../../tests/frozen/v2-computer.txt").trim());
    assert_eq!(game.computer(Color::Black).map(|level| level.number()), Some(2));
    assert_eq!((game.details.guarded[Color::White], game.history().plies().len()), (true, 2));
}

#[test]
fn stored_games_against_a_rating_open_and_travel_by_link() {
    use crate::engine::{Rating, Strength};
    let games = Vec::from_iter(include_str!("../../tests/frozen/v4-rated.txt").lines().map(stored));
    assert_eq!(games[0].computer(Color::Black), Some(Strength::Rated(Rating::new(1200))));
    assert_eq!(games[1].computer(Color::White), Some(Strength::Matched(Rating::new(934))));
    for game in games {
        assert_eq!(linked(&link_to(&game)).details.seats, game.details.seats);
    }
}

#[test]
fn a_link_keeps_to_the_limits_of_a_game() {
    let mut game = read_pgn(&"Nf3 Nf6 Ng1 Ng8 ".repeat(5000));
    assert!(link::read(&link_to(&game)).is_ok());
    let mut history = game.history().clone();
    history.push(history.last_position().legal_moves()[0]);
    game = Game::new(history, game.details, None);
    assert_eq!(link::write(&copy_of(game.clone()), Audience::Oneself, NOW), Err(link::TooLarge));
    assert_eq!(stored(&saved::write(&copy_of(game.clone()), 1, NOW)), game);
}

#[test]
fn punctuation_after_a_link_is_no_part_of_it() {
    let game = read_pgn("1. e4 {Wait...} e5");
    for after in [".", ")", ").", ",", "!", "%3E", "\"", "。"] {
        assert_eq!(linked(&format!("https://example.org/#{}{after}", link_to(&game))), game);
    }
    let position = link::read("#fen=4k3/8/8/8/8/8/8/R3K3%20w%20-%20-%200%201");
    assert_eq!(link::read("#fen=4k3/8/8/8/8/8/8/R3K3%20w%20-%20-%200%201)."), position);
    assert!(position.is_ok());
}

#[test]
fn a_game_with_a_field_or_a_variant_of_a_later_release_is_too_new() {
    for text in ["saved=3&id=1&touch=on", "saved=3&id=1&variant=pawns"] {
        assert_eq!(saved::read(&with_sum(text)), Err(RecordError::NewerVersion));
    }
}

fn with_sum(fields: &str) -> String {
    let sum = fields
        .bytes()
        .chain(*b"&")
        .fold(0x811c_9dc5_u32, |sum, byte| (sum ^ u32::from(byte)).wrapping_mul(0x0100_0193));
    format!("{fields}&sum={sum:08x}")
}

const REVIEWED: &str = include_str!("../../tests/frozen/v3-reviewed-link.txt");

#[test]
fn a_stored_review_still_opens() {
    let Ok(Linked::Game(copy)) = link::read(REVIEWED.trim()) else { panic!() };
    let faults: Vec<_> = copy
        .game
        .faulty_moves()
        .filter_map(|faulty| Some((faulty.index, faulty.finding?.material)))
        .collect();
    assert_eq!(faults, [(3, -3), (7, -9), (9, -9), (13, -3), (14, -3)]);
    assert_eq!(copy.game.reviewed_moves()[15].chances, 93);
    let again = link::write(&copy, Audience::Oneself, NOW).unwrap();
    let review =
        |link: &str| link[link.find("&review").unwrap()..link.find("&sum").unwrap()].to_owned();
    assert_eq!(review(&again), review(REVIEWED));
}

#[test]
fn a_stored_review_without_grades_gains_them_and_keeps_them() {
    let Ok(Linked::Game(mut copy)) = link::read(REVIEWED.trim()) else { panic!() };
    assert!(!copy.game.is_reviewed());
    let line = PlayedLine::of(copy.game.history());
    Arc::make_mut(&mut copy.game).keep_review(Review::new(&line).finish(|| {}));
    let written = link::write(&copy, Audience::Oneself, NOW).unwrap();
    let Ok(Linked::Game(again)) = link::read(&written) else { panic!("{written}") };
    assert!(again.game.is_reviewed());
    assert_eq!(again.game.review(), copy.game.review());
}

#[test]
fn a_review_that_was_made_by_hand_is_refused_or_can_be_worded() {
    let fields = REVIEWED.trim_start_matches('#').split_once("&sum").unwrap().0;
    let (mut dice, mut opened) = (Rng::with_seed(19), 0);
    for _ in 0..2000 {
        let theme = Theme::ALL[dice.usize(..Theme::ALL.len())].code();
        let mut bytes = fields.replace("hanging", theme).into_bytes();
        let at = dice.usize(fields.find("&review").unwrap()..bytes.len());
        bytes[at] = dice.choice(*b"0189abhmAQ:./").unwrap();
        let text = with_sum(&String::from_utf8(bytes).unwrap());
        let Ok(Linked::Game(copy)) = link::read(&format!("#{text}")) else { continue };
        let (language, history) = (Language::english(), copy.game.history());
        for (index, reviewed) in copy.game.reviewed_moves().iter().enumerate() {
            if let Some(Classification::GoodMove(tactic)) = &reviewed.classification {
                text::good_move(language, history.position(index), tactic);
            }
        }
        ReviewSummary::of(history.start(), copy.game.reviewed_moves());
        assert!(text::annotated_pgn(language, &copy.game).contains("hxg5"));
        opened += 1;
    }
    assert!(opened > 100, "{opened}");
}

#[test]
fn what_version_3_stored_still_opens() {
    let records = include_str!("../../tests/frozen/v3-saved.txt").lines();
    let records: Vec<GameCopy> = records.map(|line| saved::read(line).unwrap().copy).collect();
    let exported: String = records.iter().map(|copy| pgn::write(&copy.game)).collect();
    assert_eq!(exported, include_str!("../../tests/frozen/v3-games.pgn"));

    let backup = backup::read(include_bytes!("../../tests/frozen/v3-backup.pgn"));
    let backed_up = backup.iter().map(|entry| saved::read(entry.record.as_ref().unwrap()).unwrap());
    assert_eq!(backed_up.map(|saved| saved.copy).collect::<Vec<_>>(), records);

    for (link, record) in include_str!("../../tests/frozen/v3-links.txt").lines().zip(&records) {
        let Ok(Linked::Game(copy) | Linked::Reply(copy)) = link::read(link) else {
            panic!("{link}")
        };
        assert_eq!(copy.game.position(), record.game.position());
        assert_eq!(record.game.told_from(&copy.game).is_some(), record.game.friend().is_some());
    }
}

#[test]
fn a_stored_game_of_a_fair_match_opens_and_travels_by_link() {
    use crate::game::{Handicap, Step};
    let link = include_str!("../../tests/frozen/v4-fair-link.txt");
    let record = include_str!("../../tests/frozen/v4-fair.txt").trim_end();
    for game in [linked(link), stored(record), linked(&link_to(&stored(record)))] {
        assert_eq!(game.details.fair, Some(Handicap::new(Color::White, Step::Knight)));
        assert!(game.has_lent_help(Color::Black));
        assert!(game.clock().is_some_and(|clock| !clock.control.times(Color::Black)));
        assert_eq!(game.chosen_control(), None);
    }
}

#[test]
fn what_version_4_stored_still_opens() {
    let records: Vec<Game> =
        include_str!("../../tests/frozen/v4-saved.txt").lines().map(stored).collect();
    let exported: String = records.iter().map(pgn::write).collect();
    assert_eq!(exported, include_str!("../../tests/frozen/v4-games.pgn"));
    let [by_link, shown, branch] = &records[..] else { panic!("three samples are frozen") };
    assert_eq!((by_link.friend(), shown.details.is_shown), (Some(Color::Black), true));
    assert_eq!(branch.details.branched_from, Some(by_link.details.id));

    let links = include_str!("../../tests/frozen/v4-links.txt").lines().map(link::read);
    let [Ok(Linked::Reply(reply)), Ok(Linked::Game(to_show)), Ok(Linked::Game(own))] =
        &Vec::from_iter(links)[..]
    else {
        panic!()
    };
    assert_eq!(
        (reply.game.position(), reply.game.offer()),
        (by_link.position(), Some(Color::White))
    );
    assert_eq!([&*to_show.game, &*own.game], [shown, branch]);
}
