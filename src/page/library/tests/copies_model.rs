//! Two devices with two tabs each do at random all that can make a copy of a game, or of a
//! player's progress.
//!
//! The model knows nothing of versions. It holds what the players have made as plain facts, and who
//! made each move. Four things must stay true:
//!
//! - Whatever a person made is in a game or in the bin.
//! - No player's move was made by another.
//! - No private note is in a link.
//! - No result stands under the name of a player who has not earned it.

use std::collections::BTreeMap;

use fastrand::Rng;

use super::facts::{Facts, PLAYERS, facts_in, facts_of, main_line, progress_of};
use super::homework_acts::do_homework;
use super::pair_acts::meet;
use super::teaching_acts::teach;
use super::wooden_acts::play_on_wood;
use crate::coach::{EngineResponse, Grade, Grading, ReviewProgress, ReviewedMove};
use crate::game::{Game, Plain};
use crate::learn::{Gain, Learner, PuzzleResult, StockId, StockPuzzle};
use crate::notation::san;
use crate::page::Input;
use crate::page::learn::LearnAction;
use crate::page::library::RecordKey;
use crate::page::progress::ProgressAction;
use crate::page::solving::tests::set;
use crate::page::test_tab::*;
use crate::record::link;
use crate::record::link::Linked;
use crate::record::saved;

struct Device {
    storage: MemoryStore,
    tabs: [Tab; 2],
    /// Every link stays in the post, so any may come late, twice, or not at all.
    post: Vec<String>,
    backups: Vec<String>,
    /// The moves of games by link that were made here, each with all that led to it.
    authored: Facts,
    /// For each record: its game when it was last looked at, and the names that it has had.
    seen: BTreeMap<String, (Game, Facts)>,
}

struct World {
    seed: u64,
    dice: Rng,
    devices: [Device; 2],
    words_used: usize,
    /// All the progress that anybody has made, or has taken over from the guest.
    earned: Facts,
}

/// Any review will do, so the engine is spared.
fn review_from_card(tab: &mut Tab) {
    tab.send_all([ProgressAction::Open, ProgressAction::Review].map(Action::Progress));
    while let Some(request) = tab.request.clone() {
        let graded = |&played| {
            let grading = Some(Grading { grade: Grade::Best, best: played, cost: 0 });
            ReviewedMove { played, chances: 0, grading, classification: None }
        };
        let review = ReviewProgress::Done(request.line.moves.iter().map(graded).collect());
        tab.send(Action::Engine(request, Ok(EngineResponse::Review(review))));
    }
}

impl Device {
    fn new(seed: u64) -> Device {
        let storage = MemoryStore::default();
        let tabs = [Tab::on(&storage, seed), Tab::on(&storage, seed + 1)];
        let (authored, seen) = Default::default();
        Device { storage, tabs, post: vec![], backups: vec![], authored, seen }
    }

    fn records(&self) -> Vec<(RecordKey, Game)> {
        let record = |(name, text): (&String, &String)| {
            let game = Game::clone(&saved::read(text).ok()?.copy.game);
            Some((RecordKey::parse(name.clone())?, game))
        };
        self.storage.texts.borrow().iter().filter_map(record).collect()
    }

    /// What is stored, and what waits for room in either tab.
    fn facts(&self, with_bin: bool) -> Facts {
        let waiting = self.tabs.iter().flat_map(|tab| {
            let storage = &tab.library.saved_games.0;
            let keys = storage.keys().into_iter().filter(|key| storage.is_waiting(key));
            keys.map(|key| (key.clone(), storage.get(&key).unwrap()))
        });
        let records = self.storage.texts.borrow().clone().into_iter().chain(waiting);
        let records = records.filter(|(key, _)| with_bin || !key.contains(":bin:"));
        records.flat_map(|(_, text)| facts_in(&text)).collect()
    }

    /// A game by link gains only moves that their own side has made, and loses none of the
    /// friend's. A name that was corrected does not come back.
    fn check_records(&mut self, by_friend: &Facts, seed: u64) {
        for (key, game) in self.records() {
            let (before, names) =
                self.seen.entry(key.name().to_owned()).or_insert((game.clone(), Facts::new()));
            let name = game.details.names[Color::White].to_string();
            let is_new_name = names.insert(name.clone());
            let is_own = game.friend().is_none() && !game.details.is_shown;
            assert!(
                is_new_name || !is_own || game.details.names == before.details.names,
                "seed {seed}"
            );
            if let Some(friend) = before.friend() {
                assert_eq!(game.friend(), Some(friend), "seed {seed}");
                let (had, has) = (main_line(before), main_line(&game));
                let is_friends = |index| {
                    game.history().start().turn().pick(0, 1) == (index + friend.pick(0, 1)) % 2
                };
                for (index, line) in has.iter().enumerate().filter(|(_, line)| !had.contains(line))
                {
                    let author = if is_friends(index) { by_friend } else { &self.authored };
                    assert!(author.contains(line), "seed {seed}: {line} is forged");
                }
                let mut gone = had.iter().enumerate().filter(|(_, line)| !has.contains(line));
                assert!(gone.all(|(index, _)| !is_friends(index)), "seed {seed}");
            }
            *before = game;
        }
    }
}

impl World {
    fn new(seed: u64) -> World {
        let mut devices = [Device::new(seed * 10), Device::new(seed * 10 + 2)];
        let export = if seed.is_multiple_of(3) { Export::CopySharedLink } else { Export::CopyLink };
        let first = devices[0].tabs[0].say("e4").export(export);
        devices[1].tabs[0].open(&first);
        for (device, offset) in devices.iter_mut().zip([4, 5]) {
            device.tabs[1] = Tab::on(&device.storage, seed * 10 + offset);
        }
        let first_move = main_line(devices[0].tabs[0].game());
        devices[0].authored.extend(first_move);
        World { seed, dice: Rng::with_seed(seed), devices, words_used: 0, earned: Facts::new() }
    }

    fn word(&mut self, kind: &str) -> String {
        self.words_used += 1;
        format!("~{kind}{}~", self.words_used)
    }

    /// What a player types. `None` is a move of the position on show.
    fn lines(&mut self) -> Vec<Option<String>> {
        let typed = |lines: &str| lines.split(", ").map(|line| Some(line.to_owned())).collect();
        match self.dice.u8(..34) {
            0..13 => vec![None],
            13..15 => typed(&format!("comment {}", self.word("note"))),
            15..17 => typed(&format!("first, next, comment {}", self.word("note"))),
            17 => typed("first, next, comment"),
            18 => typed(&format!("set white {}", self.word("name"))),
            19..21 => {
                vec![Some("prev".into()), None, Some(format!("comment {}", self.word("try")))]
            }
            21 => typed(self.dice.choice(["prev, line 2, delete", "prev, line 2, undo"]).unwrap()),
            22..25 => typed("undo"),
            25..28 => typed(self.dice.choice(["draw", "decline"]).unwrap()),
            28 => typed(self.dice.choice(["accept", "resign, yes"]).unwrap()),
            29 => typed(self.dice.choice(["set result 1-0", "set result 0-1, undo"]).unwrap()),
            30 => typed("arrow a1h8"),
            31 => vec![Some("both".into()), None, None, None],
            32 => vec![Some("both".into()), Some("undo".into()), None],
            _ => typed("rematch"),
        }
    }

    /// Gives what the player has made.
    fn type_in(&mut self, who: usize, tab: usize) -> Facts {
        let (lines, mut made) = (self.lines(), Facts::new());
        let Device { tabs, authored, .. } = &mut self.devices[who];
        let tab = tabs[tab].say("latest");
        for line in lines {
            // The help of a fair game would wait for the engine.
            if tab.game().details.guarded != Default::default() {
                tab.say("guard off");
            }
            let (game, position) = (tab.game().clone(), *tab.page.table.arbiter.shown_position());
            let moves =
                position.legal_moves().into_iter().map(|legal| san::write(&position, legal));
            let Some(line) = line.or(self.dice.choice(moves)) else { continue };
            let is_off = match line.as_str() {
                "rematch" => game.outcome().is_none(),
                other => game.history().plies().is_empty() && other.contains('~'),
            };
            if is_off {
                continue;
            }
            // What the player makes is seen before any other copy has had its say.
            let mut cx = tab.context(tab.moment());
            tab.page.table.take(Input::Typed(line), &mut cx);
            let after = tab.game();
            made.extend(&facts_of(after) - &facts_of(&game));
            if after.friend().is_some()
                && after.history().plies().len() > game.history().plies().len()
            {
                authored.extend(main_line(after).pop());
            }
            tab.send(Action::Tick);
        }
        made
    }

    /// A tab adds to a player as it last knew them, which may be long ago.
    fn learn(&mut self, who: usize, tab: usize) -> Facts {
        let [ours, theirs] = self.devices.get_disjoint_mut([who, 1 - who]).unwrap();
        let (tab, dice) = (&mut ours.tabs[tab], &mut self.dice);
        let spellings = dice.choice(PLAYERS).unwrap();
        let name = *dice.choice(spellings).unwrap();
        match dice.u8(..8) {
            0..3 => _ = tab.call_learner(name),
            3 => {
                let guest = tab.library.learners().load(Plain::default());
                let taken_over = progress_of(&Learner { name: Plain::new(name), ..guest });
                self.earned.extend(taken_over.clone());
                tab.name_guest(name);
                return taken_over;
            }
            4 => {
                let [link, _] = tab.progress_links();
                let arrived = progress_of(&theirs.tabs[0].open(&link).page.learning.learner);
                let sent = progress_of(&tab.page.learning.learner);
                assert!(arrived.is_superset(&sent), "seed {}", self.seed);
            }
            _ => {}
        }
        let gain = match dice.u8(..4) {
            0 => {
                let exercise = dice.choice(&set().exercises).unwrap().clone();
                Gain::Puzzle(PuzzleResult { exercise, day: tab.today, is_missed: true }.into())
            }
            1 => Gain::Stock(StockPuzzle { id: StockId(dice.u32(..4)), rating: 800 }, dice.bool()),
            _ => Gain::Stars(format!("lesson-{}", dice.u8(..4)).parse().unwrap(), dice.u8(1..=3)),
        };
        let mut gained = Learner::named(tab.page.learning.learner.name.clone());
        gained.gain(gain.clone());
        self.earned.extend(progress_of(&gained));
        tab.send(Action::Learn(LearnAction::Gain(gained.name.clone(), gain)));
        progress_of(&gained)
    }

    fn step(&mut self) {
        let (who, which) = (self.dice.usize(..2), usize::from(self.dice.u8(..4) == 0));
        let word = self.word("exercise");
        // The bin gives way when storage is full.
        let was_full = self.devices[who].storage.is_full.get();
        let mut before = self.devices[who].facts(!was_full);
        let [ours, theirs] = self.devices.get_disjoint_mut([who, 1 - who]).unwrap();
        let key = self.dice.choice(ours.records()).map(|(key, _)| key);
        let own_games = |device: &Device| {
            Vec::from_iter(
                device
                    .records()
                    .into_iter()
                    .filter(|(_, game)| !(game.details.is_shown || game.is_unplayed())),
            )
        };
        let (seed, own_before) = (self.seed, own_games(ours));
        let (dice, tab) = (&mut self.dice, &mut ours.tabs[which]);
        match dice.u8(..88) {
            0..26 => before.extend(self.type_in(who, which)),
            26..31 => before.extend(self.learn(who, which)),
            31..39 if !tab.game().is_blank() => {
                // What was played at one screen before the first link is common ground.
                let common = tab.game().friend().is_none().then(|| main_line(tab.game()));
                for authored in [&mut ours.authored, &mut theirs.authored] {
                    authored.extend(common.iter().flatten().cloned());
                }
                let link = tab.link();
                let Ok(Linked::Reply(sent)) = link::read(&link) else { panic!("seed {seed}") };
                assert!(sent.game.outcome().is_some() || !sent.game.has_notes(), "seed {seed}");
                theirs.post.push(link);
            }
            39..41 if !tab.game().is_blank() => {
                theirs.post.push(tab.export(Export::CopySharedLink))
            }
            41..51 if !ours.post.is_empty() => {
                let link =
                    if dice.u8(..3) == 0 { dice.choice(&ours.post) } else { ours.post.last() };
                let (link, was_unsaved) = (link.unwrap(), tab.page.storage.has_unsaved);
                tab.open(link);
                assert!(
                    was_unsaved || link.contains("for=") || own_games(ours) == own_before,
                    "seed {seed}"
                );
            }
            51..57 => _ = tab.catch_up(),
            57..59 => ours.backups.push(tab.backup()),
            59..61 => _ = dice.choice(&ours.backups).map(|file| tab.restore(file)),
            61 => _ = key.map(|key| tab.open_saved(&key)),
            62 if !tab.page.storage.has_unsaved => {
                *tab = Tab::on(&ours.storage, dice.u64(..));
            }
            63 if let Some(key) = key => _ = tab.delete(&key),
            64 => _ = tab.send(Action::Learn(LearnAction::Remove)),
            65 | 66 if let Some(entry) = dice.choice(tab.library.removed()) => {
                // It may undo a correction, as it is meant to.
                ours.seen.retain(|_, (game, _)| game.friend().is_some());
                tab.bring_back(entry.key);
            }
            67 if dice.bool() => _ = tab.import("1. e4 e5 *"),
            67 => ours.storage.is_full.set(true),
            68 if !was_full => review_from_card(tab),
            72..75 => before.extend(play_on_wood(tab, dice)),
            75..78 => before.extend(do_homework(tab, &mut theirs.tabs[0], &mut self.earned, dice)),
            78..86 => before.extend(teach(tab, dice, &word)),
            86..88 => before.extend(meet(tab, dice)),
            _ => ours.storage.is_full.set(false),
        }
        let [device, other] = self.devices.get_disjoint_mut([who, 1 - who]).unwrap();
        if !device.storage.is_full.get() || was_full {
            device.tabs[which].send(Action::CloseSheet);
        }
        let after = device.facts(true);
        let is_misfiled =
            |fact: &&String| fact.starts_with("player") && !self.earned.contains(*fact);
        assert_eq!(after.iter().find(is_misfiled), None, "seed {seed}");
        let lost = &before - &after;
        assert!(lost.is_empty(), "seed {seed}: {lost:?} was lost");
        device.check_records(&other.authored, seed);
    }

    /// Each device sends a link of each of its games by link, at the same moment as the other.
    fn exchange_all(&mut self) {
        let links = self.devices.each_mut().map(|device| {
            device.storage.is_full.set(false);
            device.tabs.iter_mut().for_each(|tab| _ = tab.send(Action::CloseSheet));
            let played = device
                .records()
                .into_iter()
                .filter(|(_, game)| game.friend().is_some() && !game.is_unplayed());
            let keys: Vec<_> = played.map(|(key, _)| key).collect();
            keys.iter().map(|key| device.tabs[0].open_saved(key).link()).collect::<Vec<_>>()
        });
        for (device, links) in self.devices.iter_mut().zip(links.iter().rev()) {
            links.iter().for_each(|link| _ = device.tabs[0].open(link));
        }
    }
}

#[test]
fn nothing_is_destroyed_forged_or_leaked_and_both_devices_agree() {
    const SEEDS: u64 = 200;
    let mut undivided = 0;
    for seed in 0..SEEDS {
        let mut world = World::new(seed);
        (0..20 + seed % 80).for_each(|_| world.step());
        world.exchange_all();

        let [ours, theirs] = world.devices.each_ref().map(Device::records);
        for (key, game) in ours.iter().filter(|(_, game)| !game.is_unplayed()) {
            let is_copy = |(other, copy): &&(RecordKey, Game)| {
                other.game() == key.game() && copy.friend().is_some()
            };
            if let (Some(_), [_], [(_, other)]) = (
                game.friend(),
                &Vec::from_iter(ours.iter().filter(is_copy))[..],
                &Vec::from_iter(theirs.iter().filter(is_copy))[..],
            ) {
                // Two tabs may each have sent a game of their own under one identity.
                if other.friend() == game.friend() {
                    continue;
                }
                let shared = |game: &Game| (main_line(game), game.offer(), game.outcome());
                assert_eq!(shared(game), shared(other), "seed {seed}");
                undivided += 1;
            }
        }

        let [first, second] = &mut world.devices;
        let all = &first.facts(false) | &second.facts(false);
        second.tabs[0].restore(first.tabs[0].backup());
        assert!(second.facts(true).is_superset(&all), "seed {seed}");
    }
    // Keeping every copy side by side would lose nothing either.
    assert!(undivided > SEEDS * 2 / 3, "{undivided}");
}
