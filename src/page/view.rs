//! The page as plain data, cut to what each component draws.

use std::sync::Arc;
use std::time::Duration;

use super::{Export, Page, Seating};
use crate::game::{Claim, Clock, Game, Outcome, Score};
use crate::notation::fen;
use crate::play::{BoardView, Question, Step, Tally, Tone};
use crate::record::link;
use crate::rules::Color;
use crate::text::{self, page};

/// One player's side of the table.
#[derive(Clone, Debug, PartialEq)]
pub struct PlayerView {
    pub color: Color,
    pub name: String,
    pub tally: Tally,
    pub clock: Option<Clock>,
    /// In the position on show, which may not be the live one.
    pub is_to_move: bool,
    pub is_playing: bool,
    pub has_won: bool,
    pub asked: Option<Asked>,
    /// A draw that this player could claim, and the words for claiming it.
    pub claim: Option<(Claim, String)>,
}

/// A question that waits for one player's answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Asked {
    Resignation,
    Draw,
}

/// What the page puts forward as the next thing to do.
#[derive(Clone, Debug, PartialEq)]
pub enum Prompt {
    LookingBack,
    Result { headline: String, outcome: Outcome },
}

/// Which of the buttons beside the game can do something.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tools {
    pub can_redo: bool,
    /// `None` if there is no clock to stop or start.
    pub is_clock_running: Option<bool>,
}

impl Page {
    pub fn game(&self) -> &Arc<Game> {
        self.table.game()
    }

    pub fn board(&self) -> BoardView {
        self.editor.map_or_else(|| self.table.board_view(), |editor| editor.board_view())
    }

    pub fn bottom(&self) -> Color {
        self.table.bottom()
    }

    pub fn shown_plies(&self) -> usize {
        self.table.shown_plies()
    }

    pub fn can_step(&self, step: Step) -> bool {
        self.table.can_step(step)
    }

    pub fn is_looking_back(&self) -> bool {
        self.editor.is_none() && self.table.is_looking_back()
    }

    pub fn is_face_to_face(&self) -> bool {
        self.settings.seating == Seating::FaceToFace && self.editor.is_none()
    }

    /// Whether the player to move sits at the far edge, and reads everything upside down.
    pub fn is_far_turn(&self) -> bool {
        self.is_face_to_face() && self.game().position().turn() != self.bottom()
    }

    /// The side whose pawn waits to become a piece.
    pub fn promoting(&self) -> Option<Color> {
        let is_asked = matches!(self.table.question(), Some(Question::Promotion(_)));
        is_asked.then(|| self.game().position().turn())
    }

    /// The annotator's words on a move that the player has just stepped to.
    pub fn comment(&self) -> Option<String> {
        let comment = match self.shown_plies().checked_sub(1) {
            Some(index) => &self.game().history().plies().get(index)?.note.as_ref()?.comment,
            None => &self.game().details.preface,
        };
        Some(comment.prose())
            .filter(|prose| !prose.is_empty() && matches!(self.message.tone(), Tone::Looking | Tone::Rearranged))
    }

    pub fn player(&self, color: Color) -> PlayerView {
        let game = self.game();
        let is_playing = game.outcome().is_none() && self.editor.is_none();
        let asked = if self.table.question() == Some(Question::Resignation(color)) {
            Some(Asked::Resignation)
        } else {
            (is_playing && game.offer() == Some(!color)).then_some(Asked::Draw)
        };
        let may_claim = is_playing && game.position().turn() == color;
        let claim = may_claim.then(|| game.available_claim()).flatten();
        PlayerView {
            color,
            name: text::player(&game.details, color).to_owned(),
            tally: self.table.tallies()[color],
            clock: game.clock(),
            is_to_move: (is_playing || self.is_looking_back())
                && self.table.shown_position().turn() == color,
            is_playing,
            has_won: game.outcome().map(Outcome::score) == Some(Score::Win(color)),
            asked,
            claim: claim.map(|claim| (claim, page::claim_button(game.position(), claim))),
        }
    }

    pub fn prompt(&self) -> Option<Prompt> {
        if self.is_looking_back() {
            return Some(Prompt::LookingBack);
        }
        let outcome = self.game().outcome()?;
        Some(Prompt::Result { headline: page::result_headline(self.game(), outcome), outcome })
    }

    pub fn tools(&self) -> Tools {
        let game = self.game();
        let clock = game.clock().filter(|_| game.outcome().is_none());
        Tools { can_redo: game.can_redo(), is_clock_running: clock.map(|clock| clock.is_running()) }
    }

    /// The text of an export. `address` is the page's own, for a link to start with.
    pub fn contents(&self, export: Export, address: &str, now: Duration) -> String {
        match export {
            Export::CopyLink => format!("{address}#{}", link::write(self.game(), now)),
            Export::CopyPgn | Export::DownloadPgn => self.table.pgn(),
            Export::CopyFen => fen::write(self.table.shown_position()),
        }
    }
}
