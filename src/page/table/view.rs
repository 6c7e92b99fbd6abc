//! The table as plain data, cut to what each component draws.

use std::sync::Arc;

use super::Table;
use crate::game::{
    Brush, Clock, Details, Game, GameResult, HalfPoints, Outcome, Shape, TreePath, outro,
};
use crate::opening::Opening;

use crate::play::{BoardView, Event, Navigation, Question, Rewrite, Tally};
use crate::rules::{ByColor, Color, Move, Position, SquareSet};

/// One player's side of the table.
#[derive(Clone, Debug, PartialEq)]
pub struct PlayerView {
    pub color: Color,
    /// They hold what the player is called.
    pub details: Details,
    pub tally: Tally,
    pub clock: Option<Clock>,
    /// In the position on show, which may not be the live one.
    pub is_to_move: bool,
    /// The game goes on, and this side is played here.
    pub is_playing: bool,
    /// Before the first move there is nothing to give up or to take back.
    pub has_moves: bool,
    /// Face to face, each player asks for their own take-back.
    pub may_take_back: bool,
    /// The points in a match of more than this one game.
    pub points: Option<HalfPoints>,
    pub has_won: bool,
    pub is_guarded: bool,
    /// Face to face, Hint and Threat are in the bar.
    pub has_hint_buttons: bool,
    pub is_thinking: bool,
    /// Face to face, the guard is asking the other player, whose message this one does not see.
    pub is_waiting: bool,
    pub question: Option<PlayerQuestion>,
    pub claim: Option<DrawClaim>,
}

/// A draw that the player to move could claim: as things stand, or by declaring a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DrawClaim {
    pub position: Position,
    pub declared: Option<Move>,
}

/// A question that waits for one player's answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayerQuestion {
    Resignation,
    Draw,
    TakeBack,
    Blunder,
}

/// What the page puts forward as the next thing to do.
#[derive(Clone, Debug, PartialEq)]
pub enum Prompt {
    LookingBack {
        is_variation: bool,
        has_next_game: bool,
    },
    /// The change can be undone.
    Rewritten(Rewrite),
    Drawing(Brush),
    Result {
        details: Box<Details>,
        outcome: Outcome,
        /// In a match of more than this one game.
        score: Option<ByColor<HalfPoints>>,
        has_news: bool,
        has_next_game: bool,
        /// The result has just been entered or changed.
        can_undo: bool,
        can_review: bool,
        /// There is nothing to go over, but the result may need correcting.
        is_result_only: bool,
    },
    ByLink(LinkStatus),
}

/// Where a game by link stands, for the player here.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkStatus {
    YourMove {
        has_news: bool,
    },
    /// The friend offers a draw, and has the move.
    Offered {
        has_news: bool,
    },
    Ready,
    Waiting,
}

/// Which of the buttons beside the game can do something.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ToolRowView {
    pub can_redo: bool,
    pub has_begun: bool,
    pub is_face_to_face: bool,
    /// The player to move has help, and asks for it here.
    pub is_guarded: bool,
    /// `None` if there is no clock to stop or start.
    pub is_clock_running: Option<bool>,
}

impl Table {
    pub fn game(&self) -> &Arc<Game> {
        self.arbiter.game()
    }

    pub fn board(&self) -> BoardView {
        let view = self.arbiter.board_view();
        self.pen.map_or(view, |pen| BoardView {
            selected: pen.from,
            legal: SquareSet::EMPTY,
            movable: SquareSet::EMPTY,
            ..view
        })
    }

    pub fn bottom(&self) -> Color {
        self.arbiter.bottom
    }

    pub fn path(&self) -> TreePath {
        self.arbiter.path()
    }

    /// Of the moves up to the position on show, so it tells nothing of those that are hidden.
    pub fn opening(&self) -> Option<Opening> {
        self.game().history().line_to(&self.path())?.opening()
    }

    pub fn shapes(&self) -> Vec<Shape> {
        let is_exercising = self.arbiter.cursor().is_exercising();
        if is_exercising { Vec::new() } else { self.game().comment(&self.path()).shapes() }
    }

    pub fn hides_result(&self) -> bool {
        self.arbiter.cursor().hides_result()
    }

    pub fn hides_future(&self) -> bool {
        self.arbiter.cursor().hides_future()
    }

    /// In a review the button is for tries, and a slip of the finger must not undo the game.
    pub fn can_take_back(&self) -> bool {
        self.arbiter.undoable().is_some()
            || self.arbiter.cursor().is_in_variation()
            || self.arbiter.cursor().is_exercising()
            || (self.game().can_take_back()
                && !self.is_looking_back()
                && self.study.review().is_none())
    }

    pub fn can_step(&self, step: Navigation) -> bool {
        let cursor = self.arbiter.cursor();
        cursor.target(self.game(), step).is_some()
            || (step == Navigation::Previous && cursor.is_exercising())
    }

    pub fn is_looking_back(&self) -> bool {
        self.arbiter.cursor().is_looking_back()
    }

    /// A game by link keeps its clock, but never runs it.
    pub fn clock(&self) -> Option<Clock> {
        self.game().clock().filter(|_| self.game().friend().is_none())
    }

    /// The side whose pawn waits to become a piece.
    pub fn promoting(&self) -> Option<Color> {
        self.arbiter.promoting()
    }

    /// The annotator's words on a move that the player has just stepped to. An open review speaks first.
    pub fn comment(&self) -> Option<String> {
        let is_explained = self.study.review().is_some() && self.arbiter.is_move_explained();
        if is_explained || self.arbiter.cursor().is_exercising() {
            return None;
        }
        let path = self.path();
        let note = self.game().history().ply(&path).and_then(|ply| ply.note.as_ref());
        let mut words = note.map(|note| note.intro.clone()).unwrap_or_default();
        words.append(&self.game().comment(&path));
        let variations = note.iter().flat_map(|note| &note.variations);
        variations.filter_map(|moves| outro(moves)).for_each(|outro| words.append(outro));
        Some(words.prose()).filter(|prose| {
            !prose.is_empty()
                && matches!(
                    self.message.event(),
                    Event::Looked
                        | Event::Annotated
                        | Event::GameOpened
                        | Event::Flipped
                        | Event::Reseated
                        | Event::ResultRecorded
                )
        })
    }

    fn shows_points(&self) -> bool {
        let game = self.game();
        game.is_in_match() && !self.hides_result() && !game.would_points_mislead()
    }

    pub fn player(&self, color: Color) -> PlayerView {
        let game = self.game();
        let is_on = game.outcome().is_none();
        let is_playing = is_on && game.is_here(color);
        let question = match self.arbiter.question() {
            Some(Question::Resignation(loser)) if loser == color => {
                Some(PlayerQuestion::Resignation)
            }
            Some(Question::Blunder(mover)) if mover == color => Some(PlayerQuestion::Blunder),
            Some(Question::TakeBack { by }) if by != color => Some(PlayerQuestion::TakeBack),
            _ => (is_playing && game.offer() == Some(!color)).then_some(PlayerQuestion::Draw),
        };
        let is_waiting =
            self.is_face_to_face() && self.arbiter.question() == Some(Question::Blunder(!color));
        let may_claim = is_playing && game.position().turn() == color;
        let claim = may_claim.then(|| game.available_claim()).flatten();
        PlayerView {
            color,
            details: game.details.clone(),
            tally: self.arbiter.tallies()[color],
            clock: self.clock().filter(|clock| clock.control.times(color)),
            may_take_back: self.is_face_to_face(),
            points: self.shows_points().then(|| game.match_score()[color]),
            is_to_move: (is_on || self.is_looking_back())
                && self.arbiter.shown_position().turn() == color
                && !is_waiting,
            is_waiting,
            is_playing,
            has_moves: !game.history().plies().is_empty(),
            has_won: game.outcome().map(Outcome::result) == Some(GameResult::Win(color))
                && !self.hides_result(),
            is_guarded: game.details.guarded[color] && game.is_here(color),
            has_hint_buttons: self.is_face_to_face()
                && game.details.guarded[color]
                && is_on
                && question.is_none()
                && !is_waiting,
            is_thinking: game.computer(color).is_some() && self.arbiter.is_computer_thinking(),
            question,
            claim: claim
                .map(|claim| DrawClaim { position: *game.position(), declared: claim.declared }),
        }
    }

    /// `has_next_game` if the game is from a file that has another.
    pub fn prompt(&self, has_next_game: bool) -> Option<Prompt> {
        let undoable = self.arbiter.undoable();
        // A result's own card has room for its undo.
        let shows_result = self.game().outcome().is_some() && !self.is_looking_back();
        if let Some(pen) = self.pen {
            return Some(Prompt::Drawing(pen.brush));
        } else if let Some(rewrite) =
            undoable.filter(|&rewrite| !(rewrite == Rewrite::Result && shows_result))
        {
            return Some(Prompt::Rewritten(rewrite));
        } else if self.is_looking_back() || (has_next_game && self.game().outcome().is_none()) {
            return Some(Prompt::LookingBack {
                is_variation: !self.path().forks.is_empty(),
                has_next_game,
            });
        }
        let (game, has_news) = (self.game(), self.game().has_news());
        // The game has not ended for good while its last move or its result may yet be taken back.
        let is_in_doubt = self.arbiter.is_guard_checking()
            || self.arbiter.warning().is_some()
            || self.arbiter.question().is_some();
        if let Some(outcome) = game.outcome() {
            if is_in_doubt {
                return None;
            }
            return Some(Prompt::Result {
                details: game.details.clone().into(),
                outcome,
                score: game.is_in_match().then(|| game.match_score()),
                can_undo: undoable.is_some(),
                can_review: game.position().variant().can_be_analysed() && !game.is_result_only(),
                is_result_only: game.is_result_only(),
                has_news,
                has_next_game,
            });
        }
        let friend = game.friend()?;
        let (is_our_move, offer) = (game.position().turn() != friend, game.offer());
        Some(Prompt::ByLink(match is_our_move {
            true if has_news && offer == Some(!friend) => LinkStatus::Ready,
            true => LinkStatus::YourMove { has_news: has_news && game.sent.is_some() },
            false if offer == Some(friend) => LinkStatus::Offered { has_news },
            false if has_news => LinkStatus::Ready,
            false => LinkStatus::Waiting,
        }))
    }

    pub fn tools(&self) -> ToolRowView {
        let game = self.game();
        let clock = self.clock().filter(|_| game.outcome().is_none());
        ToolRowView {
            can_redo: game.can_redo(),
            has_begun: game.can_take_back(),
            is_face_to_face: self.is_face_to_face(),
            is_guarded: !self.is_face_to_face()
                && game.details.guarded[game.own_side().unwrap_or(game.position().turn())],
            is_clock_running: clock.map(|clock| clock.is_running()),
        }
    }
}
