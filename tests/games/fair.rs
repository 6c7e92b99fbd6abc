//! A fair match, in which a handicap follows the results.

use super::*;

/// The giver's pawns and pieces at each step, written as Black's, and their castling rights.
const LADDER: [(&str, &str, &str); 9] = [
    ("none", "rnbqkbnr/pppppppp", "kq"),
    ("help", "rnbqkbnr/pppppppp", "kq"),
    ("time", "rnbqkbnr/pppppppp", "kq"),
    ("pawn", "rnbqkbnr/ppppp1pp", "kq"),
    ("knight", "r1bqkbnr/pppppppp", "kq"),
    ("rook", "1nbqkbnr/pppppppp", "k"),
    ("queen", "rnb1kbnr/pppppppp", "kq"),
    ("queen-rook", "1nb1kbnr/pppppppp", "k"),
    ("queen-rooks", "1nb1kbn1/pppppppp", ""),
];

fn match_of(start: &str) -> Players {
    typed(&["set white Ann", "set black Ben", start])
}

impl Players {
    fn color_of(&self, name: &str) -> &'static str {
        if self.table.pgn().contains(&format!("[White \"{name}\"]")) { "white" } else { "black" }
    }

    /// Gives what is said as the rematch starts.
    fn loses(&mut self, name: &str) -> String {
        self.say(&format!("resign {}", self.color_of(name)));
        self.play("yes rematch")
    }

    /// Ann gives so many steps, or receives them if it is negative.
    #[track_caller]
    fn is_at(&self, steps: i32) {
        let (code, men, rights) = LADDER[steps.unsigned_abs() as usize];
        let giver = self.color_of(if steps > 0 { "Ann" } else { "Ben" });
        let tag = if steps == 0 { code.to_owned() } else { format!("{giver}-gives-{code}") };
        has(&self.table.pgn(), &format!("[Handicap \"{tag}\"]"));
        let whole = (LADDER[0].1, LADDER[0].2);
        let (white, black) =
            if giver == "white" { ((men, rights), whole) } else { (whole, (men, rights)) };
        let (pieces, pawns) = white.0.split_once('/').unwrap();
        let ranks = format!("{pawns}/{pieces}").to_uppercase();
        let rights = white.1.to_uppercase() + black.1;
        assert_eq!(self.table.fen(), format!("{}/8/8/8/8/{ranks} w {rights} - 0 1", black.0));
    }
}

#[test]
fn the_handicap_walks_one_step_towards_each_loser_and_stops_at_the_ends() {
    let (mut dice, mut game, mut steps) = (fastrand::Rng::with_seed(1), match_of("new fair"), 0);
    let mut visited = std::collections::BTreeSet::new();
    for bens_losses in [9, 1, 5] {
        for _ in 0..50 {
            game.is_at(steps);
            visited.insert(steps);
            match dice.u8(..14) {
                10 | 11 => _ = game.say("rematch"),
                12 | 13 => _ = game.play("Nf3 Nf6 draw accept rematch"),
                lot => {
                    game.loses(if lot < bens_losses { "Ben" } else { "Ann" });
                    steps = (steps + if lot < bens_losses { 1 } else { -1 }).clamp(-8, 8);
                }
            }
        }
    }
    assert_eq!(visited.len(), 17);
}

#[test]
fn the_arbiter_says_who_gets_what() {
    let mut game = after("");
    has(&game.say("new fair"), "no head start this time");
    has(&game.play("resign yes rematch"), "Black gets a head start: help.");
    let mut game = match_of("new fair pawn for black");
    has(&game.loses("Ben"), "Ben gets a head start: a knight, extra time and help.");
}

#[test]
fn without_a_clock_only_the_giver_gets_one() {
    let mut game = match_of("new fair time for black");
    game.play("e4");
    game.wait(100_000);
    has(&game.say("clock"), "White 5:03, Black no clock");
    game.play("e5");
    has(&game.table.pgn(), "[BlackTimeControl \"-\"]");
    moves_are(&game, "1. e4 {[%clk 0:05:03]} 1... e5 *");
    game.wait(303);
    game.say("clock");
    game.result_is("0-1");
    game.say("rematch");
    game.is_at(1);
    game.refused("pause", "no clock");
}

#[test]
fn a_chosen_clock_is_halved_for_the_giver_and_comes_back_whole() {
    let mut game = match_of("new 5v3+2 fair help for black");
    game.loses("Ben");
    has(&game.say("clock"), "White 3:00, Black 2:30");
    game.loses("Ben");
    has(&game.say("clock"), "White 2:30, Black 3:00");
    game.loses("Ann");
    game.loses("Ann");
    has(&game.table.pgn(), "[WhiteTimeControl \"300+2\"]");
    has(&game.table.pgn(), "[BlackTimeControl \"180+2\"]");
}

#[test]
fn lent_help_goes_with_its_step_and_chosen_help_stays() {
    let is_warned = |game: &mut Players| game.play("e4 e5 Ba6").contains("Choose again?");
    for chooses in [false, true] {
        let mut game = match_of("new");
        game.say(if chooses { "guard white" } else { "guard off" });
        game.say("new fair help for white");
        assert!(is_warned(&mut game));
        game.say("yes");
        game.loses("Ben");
        game.say("rematch");
        game.is_at(0);
        assert_eq!(is_warned(&mut game), chooses);
    }
}

#[test]
fn a_warning_that_nobody_asked_for_holds_up_no_typed_game() {
    let mut game = match_of("new fair help for white");
    has(&game.play("f3 e5 g4"), "Choose again?");
    game.refused("d4", "First choose again");
    game.say("yes");
    has(&game.play("g4 Qh4"), "checkmate");
    game.say("rematch");
    game.is_at(-2);
}

#[test]
fn the_result_counts_as_it_stands_at_the_rematch() {
    let mut game = match_of("new fair knight for black");
    game.play("resign yes undo rematch");
    game.is_at(4);
    game.play("resign yes 1-0 rematch");
    game.is_at(3);
}

#[test]
fn chess960_keeps_its_array_and_loses_the_rights_of_its_rooks() {
    let mut game = match_of("new fair queen-rook for black 960 0");
    game.stands("bbqnnrkr/pppppppp/8/8/8/8/PPPPPPPP/BB1NN1KR w Kkq");
    game.loses("Ben");
    game.stands("bb1nn1k1/pppppppp/8/8/8/8/PPPPPPPP/BBQNNRKR w KQ -");
    game.say("fair none");
    game.stands("bbqnnrkr/pppppppp/8/8/8/8/PPPPPPPP/BBQNNRKR w KQkq");
}

#[test]
fn the_step_is_set_by_hand_before_a_game_or_after_it() {
    let mut game = match_of("fair rook for black");
    game.is_at(5);
    game.play("e4");
    game.refused("fair none", "has begun");
    game.play("resign yes");
    has(&game.say("fair queen for white"), "Ben 0, Ann 1");
    game.is_at(-6);
    game.say("fair pawn for white");
    game.is_at(3);
    has(&game.say("rematch"), "Ann 1, Ben 0");
}

#[test]
fn plain_new_ends_the_match_with_all_that_it_lent() {
    let mut game = match_of("new fair queen for white");
    assert_eq!(game.say("new"), "White to move.");
    assert!(!game.play("e4 e5 Ba6").contains("Choose again?"));
    game.loses("Ann");
    assert_eq!(game.table.fen(), Table::new().fen());
    assert!(!game.table.pgn().contains("Handicap"));
}

#[test]
fn what_cannot_be_made_fair_is_refused() {
    let mut game = match_of("new fair");
    for line in ["fair", "fair knight", "fair king for white", "new fair knight"] {
        game.refused(line, "fair knight for black");
    }
    game.refused("new fair pawns", "usual position");
    game.refused("computer black", "two people");
    let mut game = typed(&["computer black 1"]);
    game.refused("new fair", "computer off");
    game.refused("fair none", "both players");
    from("4k3/8/8/8/8/8/8/R3K3 w Q - 0 1").refused("fair none", "usual position");
}

#[test]
fn a_review_at_odds_finds_faults_and_names_no_opening() {
    let mut game = match_of("new fair queen for black");
    game.play("e4 e5 Nf3 Qh4 Nxh4 resign yes");
    let review = game.say("review");
    has(&review, "You lose a queen");
    has(&review, "accuracy comes out too high");
    assert!(!review.contains("Opening"), "{review}");
}
