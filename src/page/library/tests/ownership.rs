//! Whose game it is: a shown game is its author's, and by link each player writes only their own.

use super::links::friends;
use crate::game::Game;
use crate::game::{GameCopy, ReplicaId};
use crate::page::library::RecordKey;
use crate::page::table::{LinkStatus, Prompt, TableAction};
use crate::page::test_tab::*;
use crate::record::link;
use crate::record::link::{Audience, Linked};

fn elsewhere(seed: u64) -> Tab {
    Tab::on(&MemoryStore::default(), seed)
}

impl Tab {
    fn show(&mut self) -> String {
        self.export(Export::CopySharedLink)
    }

    /// As the console does it, where both sides are played, whoever sent the game.
    fn tampered_link(&self, lines: &str) -> String {
        let (mut table, mut game) = (crate::api::Table::seeded(7), Game::clone(self.game()));
        let friend = game.friend().unwrap();
        game.unseat_friend();
        table.arbiter.open(game);
        lines.split(", ").for_each(|line| _ = table.enter(line, self.now));
        let mut game = Game::clone(table.arbiter.game());
        game.seat_friend_at(friend);
        link::write(&GameCopy::first(&game.into(), ReplicaId(9)), Audience::Opponent, self.now)
            .unwrap()
    }
}

#[test]
fn a_readers_take_back_never_comes_back_over_the_original() {
    for export in [Export::CopySharedLink, Export::CopyLink] {
        let (mut owner, mut reader) = (Tab::new(), elsewhere(2));
        let (link, key, mated) = (owner.say("f3, e5, g4, Qh4").show(), owner.key(), owner.pgn());
        reader.open(&link).say("undo").hears("a game of your own");
        owner.open(&reader.export(export)).hears("both are kept");
        assert_eq!(owner.open_saved(&key).pgn(), mated);
    }
}

#[test]
fn a_shown_link_of_version_3_that_was_changed_leaves_its_authors_game_alone() {
    let record = include_str!("../../../../tests/frozen/v3-saved.txt").lines().next().unwrap();
    let changed = include_str!("../../../../tests/frozen/v3-links.txt").lines().next().unwrap();
    let storage = MemoryStore::default();
    let key = RecordKey::parse("arbiter:game:f1e845fae8-1".to_owned()).unwrap();
    storage.set(key.name(), record).unwrap();
    let mut owner = Tab::on(&storage, 1);
    let before = owner.open_saved(&key).say("d4").pgn();
    assert_eq!(owner.open(changed).moves(), "1. e4 e5");
    assert_eq!(owner.open_saved(&key).pgn(), before);
}

#[test]
fn a_teachers_link_always_opens_the_teachers_game() {
    let (mut pupil, link) = (elsewhere(2), Tab::new().say("e4, e5, Nf3").show());
    pupil.open(&link).say("undo, Bc4").open(&link);
    assert_eq!((pupil.moves().as_str(), pupil.saved_games()), ("1. e4 e5 2. Nf3", 2));
    assert!(!pupil.message().contains("earlier"));
    let listed = pupil.listing();
    assert!(
        listed.contains("sent to you") && listed.contains("this copy: the line from 2. Bc4"),
        "{listed}"
    );
}

#[test]
fn a_newer_link_replaces_a_shown_game_and_an_older_one_does_not() {
    let (mut teacher, mut pupil) = (Tab::new(), elsewhere(2));
    let first = teacher.say("e4, e5, first, d4, comment Bad").show();
    pupil.open(&first).say("line 2, d5").hears("a game of your own");
    pupil.open(&teacher.say("comment Good").show());
    assert_eq!(pupil.pgn(), teacher.pgn());
    assert_eq!(pupil.open(&first).hears("from earlier").pgn(), teacher.pgn());
    assert_eq!(pupil.saved_games(), 2);
}

#[test]
fn a_shown_game_opens_at_its_start_if_it_has_notes() {
    for (lines, plies) in [("e4, e5", 2), ("e4, comment Best, e5", 0), ("e4, e5, prev, c5", 0)] {
        assert_eq!(elsewhere(2).open(&Tab::new().say(lines).show()).page.table.path().plies, plies);
    }
}

#[test]
fn to_read_or_review_a_shown_game_changes_nothing_and_its_author_keeps_one_record() {
    let (mut author, mut reader) = (Tab::new(), elsewhere(2));
    let link = author.say("f3, e5, g4, Qh4").show();
    reader.open(&link).say("first, f3, e2e5, flip, review").run_engine();
    assert!(reader.game().details.is_shown && reader.open(&link).game().is_reviewed());
    assert_eq!((reader.saved_games(), author.open(&link).saved_games()), (1, 1));
}

#[test]
fn a_readers_pen_review_and_undo_go_on_in_their_own_game() {
    let mut reader = elsewhere(2);
    reader.open(&Tab::new().say("e4, e5, first, d4").show()).say("line 2, delete, undo");
    assert!(!reader.game().details.is_shown && reader.pgn().contains("( 1. d4 )"));
    reader
        .open(&Tab::new().say("d4").show())
        .send(Action::Table(TableAction::Pen(Some(crate::game::Brush::Red))));
    assert!(reader.click("a1 a5").page.table.pen.is_some());
}

#[test]
fn tries_for_both_sides_stay_private() {
    let (mut ours, mut theirs) = friends("e4");
    ours.say("e5").hears("plays by link").say("both").hears("separate game").say("e5, Qh5, Ke7");
    ours.open(&theirs.say("e5").link()).hears("Your move");
    assert_eq!(ours.moves(), "1. e4 e5");
    assert!(!theirs.open(&ours.say("Nf3").link()).pgn().contains("Qh5"));
    assert!(ours.backup().contains("2. Qh5 Ke7"));
}

#[test]
fn a_move_that_replaces_a_sent_one_cannot_reach_the_friends_game() {
    let (mut ours, mut theirs) = friends("e4");
    let key = theirs.key();
    theirs.open(&ours.say("both, undo, d4").link()).hears("changes moves already sent");
    assert_eq!(theirs.open_saved(&key).moves(), "1. e4");
}

#[test]
fn a_link_that_speaks_for_the_receiver_is_kept_apart() {
    for lines in
        ["e5, Qh5, Ke7", "undo, d4, d5", "resign white, yes", "e5, draw white, accept", "1/2-1/2"]
    {
        let (mut ours, theirs) = friends("e4");
        let (key, before) = (ours.key(), ours.pgn());
        ours.open(&theirs.tampered_link(lines)).hears("separate game");
        assert_eq!(ours.open_saved(&key).pgn(), before, "{lines}");
    }
    let (mut ours, theirs) = friends("e4");
    assert_eq!(ours.open(&theirs.tampered_link("e5, draw white")).game().offer(), None);
}

#[test]
fn a_tab_that_missed_the_sending_can_neither_answer_for_the_friend_nor_unsend() {
    for (before, stale_lines) in [("e4", "e5, Qh5"), ("e4, e5, Nf3", "undo, d4")] {
        let storage = MemoryStore::default();
        let mut first = Tab::on(&storage, 1);
        let (moves, mut stale) = (first.say(before).moves(), Tab::on(&storage, 2));
        first.link();
        stale.say(stale_lines);
        assert_eq!(first.catch_up().moves(), moves);
    }
}

#[test]
fn notes_stay_at_home_until_the_game_is_over() {
    let (mut ours, mut theirs) =
        friends("comment Preface, e4, comment Plan, arrow d1h5, mark !, first, d4");
    assert!(!theirs.game().has_notes());
    ours.open(&theirs.say("e5, comment Solid").link());
    theirs.open(&ours.say("resign, yes").link());
    for note in ["Preface", "Plan", "d1h5", "$1", "( 1. d4 )", "Solid"] {
        assert!(theirs.pgn().contains(note), "{note}");
    }
}

#[test]
fn names_and_drawings_never_split_a_game() {
    let (mut ours, mut theirs) = friends("e4");
    ours.say("arrow a2a4, set white Ann, set black Benny");
    theirs.say("arrow h7h5, set white Anne, set black Ben, e5");
    ours.open(&theirs.link());
    theirs.open(&ours.say("Nf3").link());
    ours.open(&theirs.say("resign, yes").link());
    assert_eq!((ours.saved_games(), theirs.saved_games()), (1, 1));
    assert!(ours.pgn().contains("a2a4") && ours.pgn().contains("\"Benny\""));
}

#[test]
fn when_an_offer_crosses_a_move_each_card_says_what_to_do() {
    let (mut ours, mut theirs) = friends("e4, e5, Nf3");
    let links = (ours.say("draw").link(), theirs.say("Nc6").link());
    let status = |tab: &mut Tab, link| tab.open(link).prompt();
    let has_news = false;
    assert_eq!(
        status(&mut ours, &links.1),
        Some(Prompt::ByLink(LinkStatus::YourMove { has_news }))
    );
    assert_eq!(
        status(&mut theirs, &links.0),
        Some(Prompt::ByLink(LinkStatus::Offered { has_news }))
    );
    ours.say("Bb5, undo").open(&theirs.say("accept").link()).hears("agree");
    assert_eq!(ours.saved_games(), 1);
}

#[test]
fn tries_that_an_earlier_release_allowed_become_a_private_variation() {
    let (ours, mut theirs) = friends("e4");
    let mut unseated = Game::clone(ours.game());
    unseated.unseat_friend();
    let mut ours = Tab::new();
    let copy = GameCopy::first(&unseated.into(), ReplicaId(9));
    ours.open(&link::write(&copy, Audience::Oneself, ours.now).unwrap()).say("e5, Qh5, Ke7");
    ours.open(&theirs.say("e5").link()).hears("Your move");
    assert!(ours.pgn().contains("1. e4 e5 ( 1... e5 2. Qh5 Ke7 ) *"), "{}", ours.pgn());
}

#[test]
fn a_game_by_link_from_any_release_can_be_finished() {
    let v1 = include_str!("../../../../tests/frozen/v1-links.txt").lines().next();
    let v2 = include_str!("../../../../tests/frozen/v2-links.txt").lines().next();
    let v3 = include_str!("../../../../tests/frozen/v3-links.txt").lines().nth(2);
    let v4 = include_str!("../../../../tests/frozen/v4-links.txt").lines().next();
    for old in [v1, v2, v3, v4].map(Option::unwrap) {
        let (mut mover, mut other) = (elsewhere(1), elsewhere(2));
        // The sender's record, as that release left it.
        let (Ok(Linked::Game(copy)) | Ok(Linked::Reply(copy))) = link::read(old) else { panic!() };
        let mut game = Game::clone(&copy.game);
        copy.game.friend().into_iter().for_each(|sender| game.seat_friend_at(!sender));
        let record = GameCopy { game: game.into(), ..copy };
        other.open(&link::write(&record, Audience::Oneself, other.now).unwrap());
        mover.open(old);
        for _ in 0..3 {
            let position = *mover.game().position();
            mover.say(&crate::notation::san::write(&position, position.legal_moves()[0]));
            assert_eq!(other.open(&mover.link()).moves(), mover.moves());
            (mover, other) = (other, mover);
        }
        other.open(&mover.say("resign, yes").link()).hears("resign");
        assert_eq!(
            (other.moves(), other.saved_games(), mover.saved_games()),
            (mover.moves(), 1, 1)
        );
    }
}

#[test]
fn redo_cannot_move_for_the_friend() {
    let (mut ours, _) = friends("e4, e5, undo");
    assert_eq!(ours.say("redo").moves(), "1. e4");
}
