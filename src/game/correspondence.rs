//! A game by link. Each player writes their own moves, offers and resignation, and nothing else.

use super::{Game, Outcome, Plain, Ply, Seat};
use crate::rules::{ByColor, Color};

/// The game as the friend is known to have it, which can no longer be taken back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sent {
    pub plies: usize,
    pub is_over: bool,
    pub offer: Option<Color>,
}

impl Game {
    /// Whether the friend has yet to be sent something.
    pub fn has_news(&self) -> bool {
        self.friend().is_some() && self.sent != Some(self.as_sent())
    }

    pub fn mark_sent(&mut self) {
        self.sent = Some(self.as_sent());
    }

    /// Gives the side that has to answer to a friend. A finished game keeps its seats.
    pub fn seat_friend(&mut self) {
        if self.outcome().is_none() {
            self.seat_friend_at(self.side_to_send_to());
        }
    }

    /// What was taken back before is not brought back: it may be the friend's to say.
    pub fn seat_friend_at(&mut self, side: Color) {
        self.restore_redoable(Vec::new(), None);
        self.details.seats = ByColor::default();
        self.details.seats[side] = Seat::Friend;
    }

    pub fn unseat_friend(&mut self) {
        self.friend().into_iter().for_each(|side| self.details.seats[side] = Seat::Here);
    }

    /// The game as the opponent will hold it. While it goes on, all that a player has tried,
    /// drawn and written stays at home.
    pub(super) fn for_opponent(&self) -> Game {
        let mut game = self.clone();
        game.seat_friend_at(!self.side_to_send_to());
        game.mark_sent();
        game.details.is_shown = false;
        game.review.clear();
        if game.outcome().is_none() {
            game.details.preface = Plain::default();
            game.history.plies.iter_mut().for_each(|ply| ply.note = None);
        }
        game
    }

    /// This game with the opponent's move and ending from a link. `None` if the link changes a
    /// move that both have seen, or speaks for the player here.
    pub(super) fn with_play_from(&self, link: &Game) -> Option<Game> {
        let (opponent, theirs) = (link.friend()?, link.history.plies());
        let mut game = self.clone();
        let tries = game.take_out_tries();
        if !(game.history.leads_to(&link.history) || link.history.leads_to(&game.history)) {
            return None;
        }
        // A player may open a link of their own. It has nothing to tell.
        let is_own_link = self.friend() == Some(!opponent);
        let known = game.history.plies.len();
        match theirs.get(known..).unwrap_or_default() {
            [] => {}
            [new] if game.position().turn() == opponent && !is_own_link => {
                let mut ply = Ply { note: None, ..*new };
                ply.add_variation(tries);
                game.history.plies.push(ply);
                game.ruled = game.history.ruling();
            }
            _ => return None,
        }
        let ending = game.ending_with(link, (!is_own_link).then_some(opponent))?;
        if game.history.plies.len() == known && ending == game.declared {
            // Two people may have imported the same game. Only a move makes it one by link.
            return (self.sent.is_some() || self.friend().is_some()).then(|| self.clone());
        }
        game.seat_friend_at(opponent);
        (game.declared, game.touched) = (ending, None);
        game.stop_clock_at_last_move();
        Some(game)
    }

    /// The opponent's names and notes go only where there are none, so they never split a game.
    pub(super) fn fill_in_from(&mut self, link: &Game) {
        let fill = |ours: &mut Plain, theirs: &Plain| {
            if ours.is_empty() {
                ours.clone_from(theirs);
            }
        };
        for color in Color::ALL {
            fill(&mut self.details.names[color], &link.details.names[color]);
        }
        fill(&mut self.details.preface, &link.details.preface);
        self.details.date = self.details.date.or(link.details.date);
        for (ply, theirs) in self.history.plies.iter_mut().zip(link.history.plies()) {
            let Some(theirs) = theirs.note.as_deref() else { continue };
            ply.annotate(|ours| {
                fill(&mut ours.comment, &theirs.comment);
                if ours.glyphs.is_empty() {
                    ours.glyphs.clone_from(&theirs.glyphs);
                }
                let first_move = |line: &Vec<Ply>| line.first().map(|first| first.played);
                let tried: Vec<_> = ours.variations.iter().map(first_move).collect();
                let others = theirs.variations.iter();
                let others = others.filter(|line| !tried.contains(&first_move(line)));
                ours.variations.extend(others.cloned());
            });
        }
    }

    /// The friend knows whatever either copy has sent or brought.
    pub(super) fn join_sent(&mut self, copies: [&Game; 2]) {
        let marks = || copies.into_iter().filter_map(|copy| copy.sent);
        let offer = marks().map(|sent| sent.offer).find(|&offer| offer == self.offer);
        self.sent = marks().next().map(|first| Sent {
            plies: marks().fold(0, |most, sent| most.max(sent.plies)).min(self.history.plies.len()),
            is_over: self.outcome().is_some() && marks().any(|sent| sent.is_over),
            offer: offer.unwrap_or(first.offer),
        });
    }

    /// Whether the last thing that happened has reached the friend, or came from there.
    pub(super) fn is_last_step_sent(&self) -> bool {
        self.sent.is_some_and(|sent| match self.declared {
            Some(_) => sent.is_over,
            None => self.history.plies().len() <= sent.plies,
        })
    }

    /// An offer that has gone out can be answered, but not withdrawn.
    pub(super) fn own_offer_sent(&self) -> Option<Color> {
        self.sent?.offer.filter(|&by| self.friend() == Some(!by) && self.outcome().is_none())
    }

    /// The friend's side, or else that of the player who has something to answer or to learn.
    fn side_to_send_to(&self) -> Color {
        self.friend().unwrap_or(match (self.declared, self.offer) {
            (Some(Outcome::Resigned { loser: by, .. }), _) | (_, Some(by)) => !by,
            _ => self.position().turn(),
        })
    }

    /// Earlier releases let a player move for both sides after sending a link. Those moves, and
    /// any ending, were never the game's.
    fn take_out_tries(&mut self) -> Vec<Ply> {
        let Some(sent) = self.sent.filter(|sent| self.friend().is_none() && !sent.is_over) else {
            return Vec::new();
        };
        let tries = self.history.plies.split_off(sent.plies.min(self.history.plies.len()));
        (self.ruled, self.declared) = (self.history.ruling(), None);
        tries
    }

    /// The declared ending once a link is taken in, or `None` if the link had no right to its own.
    /// Of two endings that cross, both devices keep the same: one on the board, else a resignation,
    /// else an agreement.
    fn ending_with(&self, link: &Game, opponent: Option<Color>) -> Option<Option<Outcome>> {
        let is_ahead = self.history.plies.len() > link.history.plies.len();
        let Some(theirs) = link.declared.filter(|&theirs| Some(theirs) != self.declared) else {
            return Some(self.declared.filter(|_| self.ruled.is_none() || link.declared.is_some()));
        };
        let is_theirs_to_say = match theirs {
            Outcome::Resigned { loser, .. } | Outcome::FlagFell { loser, .. } => {
                Some(loser) == opponent
            }
            Outcome::Agreed => opponent.is_some_and(|side| self.offer == Some(!side)),
            Outcome::Claimed(_) => !is_ahead && self.judge_claim(None).is_ok(),
            _ => false,
        };
        let rank = |ending| match ending {
            Outcome::Resigned { loser, .. } => loser.pick(0, 1),
            Outcome::Agreed => 2,
            _ => 3,
        };
        match self.declared {
            None if self.ruled.is_some() && is_ahead => Some(None),
            Some(ours) if rank(ours) < rank(theirs) => Some(Some(ours)),
            _ => is_theirs_to_say.then_some(Some(theirs)),
        }
    }

    fn as_sent(&self) -> Sent {
        let (plies, is_over) = (self.history.plies().len(), self.outcome().is_some());
        Sent { plies, is_over, offer: self.offer }
    }
}
