//! Sets of exercises, read as teachers have them and written back.

use fastrand::Rng;

use super::random_games;
use crate::learn::{Exercise, ExerciseSet};
use crate::notation::san;
use crate::record::RecordError;
use crate::record::exercises::{self, Flaw};
use crate::record::link::{self, LinkError, Linked};
use crate::record::pgn::{PgnFault, Warning};
use crate::rules::{Move, Position};
use crate::text::{self, Language};

const BACK_RANK: &str = "[FEN \"6k1/5ppp/8/8/8/8/r4PPP/1R1R2K1 w - - 0 1\"]";
const LADDER: &str = "[FEN \"8/7k/R7/1R6/8/8/8/4K3 w - - 0 1\"]";

const FORK: &str = "[FEN \"r3k3/pp3ppp/8/3N4/8/8/PP3PPP/6K1 w - - 0 1\"]";
const GIFT: &str = "[FEN \"4k3/pp3ppp/3q4/8/4P3/2N5/PP3PPP/6K1 b - - 0 1\"]";

/// Once the engine has checked it.
fn only_exercise(text: &str) -> Exercise {
    let (mut set, broken) = exercises::read(text);
    assert!(broken.iter().all(|entry| matches!(entry.flaw, Flaw::Doubtful(_))), "{broken:?}");
    assert_eq!(set.exercises.len(), 1, "{text}");
    set.exercises[0].check();
    set.exercises.remove(0)
}

/// Without numbers, and with `|` between the lines.
fn solutions(exercise: &Exercise) -> String {
    let words = |line: &Vec<Move>| {
        let mut position = exercise.start;
        let word = |&played: &Move| {
            let after = position.after(played);
            san::write(&std::mem::replace(&mut position, after), played)
        };
        line.iter().map(word).map(|word| word.to_string()).collect::<Vec<_>>().join(" ")
    };
    exercise.solutions.iter().map(words).collect::<Vec<_>>().join(" | ")
}

#[test]
fn the_lines_that_solve_are_told_from_those_that_fail() {
    for (tags, moves, expected) in [
        (BACK_RANK, "1. Rd8# (1. Rb8#)", "Rd8# | Rb8#"),
        (BACK_RANK, "1. Rd8# (1. Rb7? h6) (1. h3 $6) ($143 1. g3)", "Rd8#"),
        (BACK_RANK, "1. Rd8# (1. Rb7 h6 $10) (1. Rd7 g6!) (1. h3 $19)", "Rd8#"),
        (BACK_RANK, "1. Rd8# (1. Rb7 Ra1 2. Rc7 Rxd1#)", "Rd8#"),
        (BACK_RANK, "1. h3? (1. Rd8#) 1... h6", "Rd8#"),
        (LADDER, "1. Rb7+ Kg8 (1... Kh8? 2. Ra8#) 2. Ra8#", "Rb7+ Kg8 Ra8# | Rb7+ Kh8 Ra8#"),
        (LADDER, "1. Rb7+ Kg8 (1... Kh8) 2. Rh6? (2. Ra8#)", "Rb7+ Kg8 Ra8#"),
        (LADDER, "1. Rb7+ Kg8", "Rb7+"),
        (LADDER, "1. Rb7+ (1... Kg8 2. Ra8#)", "Rb7+ Kg8 Ra8#"),
        (LADDER, "1. Rc5 -- 2. Rc7+", "Rc5"),
        (LADDER, "1. Rc5 $10 (1. Rd5 $10) (1. Re5 $19)", "Rc5 | Rd5"),
        (FORK, "1. Nc7+ (1. Nf6+ {No}) (1. h3) Kd7 2. Nxa8", "Nc7+ Kd7 Nxa8"),
        (FORK, "1. Nc7+ Kd7 (1... Kd8 2. Nxa8 (2. Ne6+)) 2. Nxa8", "Nc7+ Kd7 Nxa8 | Nc7+ Kd8 Nxa8"),
        (
            LADDER,
            "1. Rb7+ (1. Ra7+ Kg6) (1. Rg5 Kh8 2. Rh6#) Kg8 2. Ra8#",
            "Rb7+ Kg8 Ra8# | Rg5 Kh8 Rh6#",
        ),
        (
            "[FEN \"4k3/pp6/8/3q4/8/2N1N3/PP6/4K3 w\"]",
            "1. Ncxd5 (1. Nexd5) (1. Ne4)",
            "Ncxd5 | Nexd5",
        ),
    ] {
        assert_eq!(solutions(&only_exercise(&format!("{tags}\n{moves} *"))), expected, "{moves}");
    }
}

#[test]
fn a_exercise_starts_where_the_solver_takes_over() {
    let black = "[FEN \"6k1/r4ppp/8/8/8/8/5PPP/3R2K1 b - - 0 30\"]";
    let lesson = format!("[ChapterMode \"gamebook\"]\n[Orientation \"white\"]\n{black}");
    for (tags, moves, expected, caption) in [
        (black, "{[#] Make room. [%csl Gh7]} 30... h6 {Well done}", "h6", "Make room."),
        (black, "30... Ra2 {Punish this.} 31. Rd8#", "Rd8#", "Punish this."),
        (black, "30... Ra2? 31. h3", "h3", ""),
        (black, "31. Rd8#", "Rd8#", ""),
        (black, "30... Ra2 (30... Rb7 31. Rd8#) 31. Rd8#", "Rd8#", ""),
        (GIFT, "1... Qd5 2. Nxd5", "Nxd5", ""),
        (GIFT, "1... Qd5 2. Nxd5 (2. h3 Qd2)", "Nxd5", ""),
        (FORK, "1. Nc7+ Kd7 2. Nxa8 (2. Ne8 Rxe8)", "Nc7+ Kd7 Nxa8", ""),
        (GIFT, "1... Qd5 {Take it.} 2. Nxd5 Kd7", "Nxd5", "Take it."),
        (FORK, "1. Nc7+ {A fork.} Kd7", "Nc7+", ""),
        (FORK, "1. Nc7+ Kd7 2. Nxa8 Kc8", "Nc7+ Kd7 Nxa8", ""),
        (GIFT, r#"1... Qd2 {[%tqu "En","Hide.","","","g1f1","",10]} 2. Kf1"#, "Kf1", "Hide."),
        ("", r#"1. f3 e5 2. g4 Qh4# {[%tqu "Mate?","","",d8h4,"",10]}"#, "Qh4#", ""),
        (&lesson, "30... h6 31. Rd8+ Kh7", "Rd8+", ""),
        ("", "{A game.} 1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 {[#] Now?} 4. Qxf7#", "Qxf7#", "Now?"),
        (
            "[White \"Morphy\"]\n[Black \"Allies\"]",
            "1. f3 e5 2. g4 $201 Qh4#",
            "Qh4#",
            "Morphy – Allies",
        ),
        (
            "[Variant \"Chess960\"]\n[FEN \"4k3/8/8/8/8/8/8/RK6 w A - 0 1\"]",
            "1. O-O-O",
            "O-O-O",
            "",
        ),
    ] {
        let exercise = only_exercise(&format!("{tags}\n{moves} *"));
        assert_eq!((&*solutions(&exercise), &*exercise.caption), (expected, caption), "{moves}");
    }
}

#[test]
fn a_broken_entry_is_named_and_the_others_load() {
    let entry = |chapter: &str, rest: &str| {
        format!(
            "[Event \"Mates: {chapter}\"]\n[Site \"https://lichess.org/study/a/b\"]\n{rest} *\n\n"
        )
    };
    let text = [
        entry("Welcome", "{Read this first.}"),
        entry("Back rank", &format!("{BACK_RANK}\n1. Rd8#")),
        entry("No king", "[FEN \"8/8/8/8/8/8/8/R3K3 w\"]\n1. Ra8"),
        entry("Slip", &format!("{LADDER}\n1. Rc8")),
        entry("Ladder", &format!("{LADDER}\n1. Rb7+ (1. Rc8)")),
    ];
    let (set, broken) = exercises::read(&text.concat());
    let captions: Vec<&str> = set.exercises.iter().map(|exercise| &*exercise.caption).collect();
    assert_eq!((&*set.title, captions), ("Mates", vec!["Back rank", "Ladder"]));
    let [empty, no_king, slip, cut] = &broken[..] else { panic!("{broken:?}") };
    assert_eq!([empty.number, no_king.number, slip.number, cut.number], [1, 3, 4, 5]);
    assert!(matches!(cut.flaw, Flaw::Doubtful(Warning::CutVariation(_))));
    assert_eq!(empty.flaw, Flaw::NoSolution);
    assert!(
        matches!(&no_king.flaw, Flaw::Unreadable(error) if matches!(error.fault, PgnFault::BadFen(_)))
    );
    assert!(
        matches!(&slip.flaw, Flaw::Unreadable(error) if matches!(error.fault, PgnFault::BadMove { .. }))
    );
}

#[test]
fn a_whole_game_is_no_exercise_but_each_of_its_questions_is() {
    let (set, broken) = exercises::read("1. f3 e5 2. g4 Qh4# 0-1");
    assert_eq!((set.exercises.len(), &broken[0].flaw), (0, &Flaw::WholeGame));
    let game =
        "1. e4 e5 {[%tqu]} 2. Nf3 Nc6 {[%tqu]} 3. Bc4 Nd4 4. Nxe5 {[%tqu]} Qg5 5. Nxf7 Qxg2 *";
    let found = Vec::from_iter(exercises::read(game).0.exercises.iter().map(solutions));
    assert_eq!(found, ["Nf3 Nc6 Bc4", "Qg5 Nxf7 Qxg2"]);
}

#[test]
fn lists_and_tables_are_read_as_pgn_is() {
    let fork = "r3k3/pp3ppp/8/3N4/8/8/PP3PPP/6K1 w - -";
    let before = "r2k4/pp3ppp/8/3N4/8/8/PP3PPP/6K1 b - - 0 1";
    let row = format!("x1,{before},d8e8 d5c7 e8d7 c7a8,900,75,90,100,fork short,,");
    let line = "Nc7+ Kd7 Nxa8";
    for (text, expected, caption) in [
        (format!("# Forks\n{fork} bm Nc7+; id \"One; two\";"), "Nc7+", "One; two"),
        (format!("{fork} 0 1 id \"Both\"; bm Nc7+ Ne3"), "Nc7+ | Ne3", "Both"),
        (format!("Week 1\n\nA fork\n{fork} 0 24\n1. Nc7+ Kd7\n2. Nxa8\n"), line, "Week 1 A fork"),
        (format!("1) FEN: {fork}\r\nWin a rook\r\nSolution: Sc7+ Kd7 Sxa8"), line, "Win a rook"),
        (format!("{fork} 0 1 1. Nc7+ (1. Nf6+) Kd7 2. Nxa8"), line, ""),
        (format!("Title;Solution;FEN\n\"A; b\";Nc7+ Kd7 Nxa8;{fork}\n;;"), line, "A; b"),
        (format!("\u{feff}PuzzleId,FEN,Moves,Rating\n{row}"), line, ""),
        (row.replace(',', "\t"), line, ""),
        (row.replace('-', "–"), line, ""),
    ] {
        let exercise = only_exercise(&text);
        assert_eq!((&*solutions(&exercise), &*exercise.caption), (expected, caption), "{text}");
    }
    for rating in ["1500", "1500.0", "\"1,500\""] {
        let [entry] = &exercises::entries(row.replace("900", rating).as_bytes())[..] else {
            panic!()
        };
        assert_eq!((entry.rating, entry.themes.join("+")), (Some(1500), "fork+short".into()));
    }
}

#[test]
fn a_faulty_row_is_named_by_its_line() {
    let fork = "r3k3/pp3ppp/8/3N4/8/8/PP3PPP/6K1 w";
    let text = format!("{fork}\n\nNc7+\n8/8/8/8/8/8/9 w\nKa1\n\n{fork}\n1. Nc7+\nKe6\n{fork}");
    let (set, broken) = exercises::read(&text);
    let line =
        |flaw: &Flaw| if let Flaw::Unreadable(error) = flaw { Some(error.line) } else { None };
    let found = Vec::from_iter(broken.iter().map(|entry| (entry.number, line(&entry.flaw))));
    assert_eq!((set.exercises.len(), found), (1, vec![(2, Some(4)), (3, Some(9)), (4, None)]));
}

#[test]
fn doubts_lead_ins_and_answers_come_back_from_pgn_and_from_a_link() {
    let text = format!(
        "{FORK} 1. Nc7+ (1. Nf6+ {{No: a pawn}} gxf6) Kd7 2. Nxa8 (2. Nb5? {{Why?}}) *\n\n\
        {GIFT} {{Win}} 1... Qd5 2. Nxd5 (2. exd5) (2. h3 {{Slow}}) *\n\n{FORK} 1. Nc7+ Kd7 *"
    );
    let unchecked = exercises::read(&text).0;
    let checked = |mut set: ExerciseSet| {
        set.exercises.iter_mut().for_each(Exercise::check);
        set
    };
    let settled = checked(unchecked.clone());
    assert!(!unchecked.exercises.iter().any(Exercise::is_checked));
    assert_eq!(
        Vec::from_iter(settled.exercises.iter().map(|one| one.wrong_tries.len())),
        [2, 1, 0]
    );
    for set in [&unchecked, &settled] {
        assert_eq!(link::read(&link::write_set(set).unwrap()), Ok(Linked::Set(set.clone())));
    }
    assert_eq!(exercises::read(&exercises::write(&settled)).0, settled);
    assert_eq!(checked(exercises::read(&exercises::write(&unchecked)).0), settled);
}

/// Lines of up to so many plies, in the order of their tree.
fn random_lines(position: Position, plies: usize, dice: &mut Rng) -> Vec<Vec<Move>> {
    let (count, mut lines) = (dice.usize(1..=2), Vec::new());
    for played in dice.choose_multiple(position.legal_moves(), count) {
        let after = position.after(played);
        let goes_on = plies > 1 && after.count_legal_moves() > 0;
        let rests = if goes_on { random_lines(after, plies - 1, dice) } else { vec![Vec::new()] };
        lines.extend(rests.into_iter().map(|rest| [vec![played], rest].concat()));
    }
    lines
}

fn random_set() -> ExerciseSet {
    let mut dice = Rng::with_seed(1);
    let exercise = |game: crate::game::History| {
        let start = *game.position(dice.usize(..game.plies().len()));
        let mut solutions = random_lines(start, 2 * dice.usize(..3) + 1, &mut dice);
        solutions.retain(|line| line.len() % 2 == 1);
        let caption = dice.choice(["", "Mat in 2 – \"schön\" & 100% <b>", "1. e4 [x] ; 将军"]);
        Exercise::new(start, solutions, caption.unwrap().to_owned())
    };
    ExerciseSet::new("Week 3: \"forks\"".into(), random_games(80, 60).map(exercise).collect())
}

#[test]
fn a_set_comes_back_from_its_pgn() {
    let set = random_set();
    let (read, broken) = exercises::read(&exercises::write(&set));
    assert_eq!(
        (&read.title, read.exercises.len(), broken),
        (&set.title, set.exercises.len(), Vec::new())
    );
    read.exercises.iter().zip(&set.exercises).for_each(|(read, written)| assert_eq!(read, written));
}

#[test]
fn a_set_comes_back_from_its_link() {
    let set = random_set();
    let link = format!("https://example.org/#{}).", link::write_set(&set).unwrap());
    assert_eq!(link::recognise(&link), Some(Ok(Linked::Set(set))));
}

#[test]
fn the_frozen_link_opens_and_any_damage_to_it_is_noticed() {
    let frozen = include_str!("../../tests/frozen/v1-set.txt").trim();
    let Ok(Linked::Set(set)) = link::read(frozen) else { panic!() };
    let found: Vec<_> = set.exercises.iter().map(|one| (solutions(one), &*one.caption)).collect();
    assert_eq!(set.title, "Week 1: mates");
    assert_eq!(
        found,
        [
            ("Rb7+ Kg8 Ra8# | Rb7+ Kh8 Ra8#".into(), "Mate in 2: go"),
            ("b1=N".into(), ""),
            ("O-O-O".into(), "Schön")
        ]
    );
    for (at, _) in frozen.char_indices().skip("#set=1".len()) {
        assert!(link::read(&frozen[..at]).is_err(), "{at}");
        assert!(link::read(&format!("{}~{}", &frozen[..at], &frozen[at + 1..])).is_err(), "{at}");
    }
    assert_eq!(link::read("#set=3&x"), Err(LinkError::Game(RecordError::NewerVersion)));
}

#[test]
fn a_short_fen_and_a_mistyped_move_are_named_by_their_line() {
    let (good, rook) =
        ("r3k3/pp3ppp/8/3N4/8/8/PP3PPP/6K1 w - -", "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1");
    for (last, expected) in [
        ("8/8/8 w - - bm e4;".to_owned(), "Line 3: That is not a valid FEN: it needs eight ranks"),
        (format!("{rook} Ra9"), "Line 3, move 1. Ra9: "),
        (format!("{rook}\nSolution: 1. Ri8#"), "Line 4, move 1. Ri8#: "),
        (format!("{rook} Mate in 1"), "Line 3: the position has no solution"),
    ] {
        let (set, broken) = exercises::read(&format!("{good} bm Nc7+;\n{good} Nc7+\n{last}"));
        let ([entry], 2) = (&broken[..], set.exercises.len()) else { panic!("{broken:?}") };
        let said = text::broken_entry(Language::english(), entry);
        assert!(said.starts_with(expected), "{said}");
    }
    assert_eq!(only_exercise(&format!("{rook} No5\nRa8#")).caption, "No5");
}

#[test]
fn a_set_without_a_title_is_called_exercises() {
    let (set, _) = exercises::read(&format!("{LADDER} 1. Rb7+"));
    assert_eq!(text::set_title(Language::english(), &set), "Exercises");
}
