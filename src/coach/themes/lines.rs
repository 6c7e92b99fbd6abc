//! Patterns along the line of a bishop, rook or queen.

use super::blow::{Blow, KING};
use crate::coach::{Motif, Theme};
use crate::rules::{Square, SquareSet, between};

/// One of the winner's sliders, a man of the victim's that it attacks, and the next behind that.
#[derive(Clone, Copy)]
struct Row {
    slider: Square,
    front: Square,
    back: Square,
}

impl Blow<'_> {
    pub fn discovery(&self) -> Option<Motif> {
        let sliders = self.board().side(!self.victim()) - SquareSet::of(self.played.to);
        sliders.into_iter().find_map(|slider| {
            let pays = |target: Square| {
                let is_taken =
                    self.cash.is_some_and(|cash| (cash.from, cash.to) == (slider, target));
                between(slider, target).contains(self.played.from)
                    && self.worth(target) > 1
                    && (is_taken || self.worth(target) == KING)
            };
            let target = self.prey(slider).filter(pays).first()?;
            Some(self.motif(Theme::DiscoveredAttack, slider, vec![target]))
        })
    }

    /// The better piece steps aside, and the one behind it is taken.
    pub fn skewer(&self) -> Option<Motif> {
        let Row { slider, front, back } = self.rows().find(|&row| self.is_opened(row))?;
        let is_worth_it = self.worth(back) > 1 && self.gain(2) > self.gain(1);
        (slider == self.played.to && self.worth(front) > self.worth(back) && is_worth_it)
            .then(|| self.motif(Theme::Skewer, slider, vec![front, back]))
    }

    /// A pinned man falls, or cannot take the piece that has just come, or moves and exposes the
    /// man behind.
    pub fn pin(&self) -> Option<Motif> {
        let holds = |&row: &Row| {
            let Row { slider, front, back } = row;
            let is_bound = self.worth(back) > self.worth(slider);
            self.worth(back) > self.worth(front)
                && (self.is_opened(row)
                    || (is_bound && self.is_doomed(row))
                    || (is_bound && self.is_helpless(row)))
        };
        let Row { slider, front, back } = self.rows().find(holds)?;
        Some(self.motif(Theme::Pin, slider, vec![front, back]))
    }

    fn rows(&self) -> impl Iterator<Item = Row> {
        let (board, victims) = (self.board(), self.board().side(self.victim()));
        let row = move |slider: Square, front: Square| {
            let through = board.occupied() - SquareSet::of(front);
            let beyond = board.piece_at(slider)?.reach(slider, through) & victims;
            let back = beyond.filter(|back| between(slider, back).contains(front)).first()?;
            Some(Row { slider, front, back })
        };
        board.side(!self.victim()).into_iter().flat_map(move |slider| {
            self.prey(slider).into_iter().filter_map(move |front| row(slider, front))
        })
    }

    /// The man in front moves, and the slider takes the one behind.
    fn is_opened(&self, Row { slider, front, back }: Row) -> bool {
        self.reply.is_some_and(|reply| reply.from == front)
            && self.cash.is_some_and(|cash| (cash.from, cash.to) == (slider, back))
    }

    /// The piece in front is taken where it stands, or gives itself for the slider.
    fn is_doomed(&self, Row { slider, front, .. }: Row) -> bool {
        let mut later = self.line.iter().skip(1);
        let Some(next) = later.find(|next| next.from == front || next.to == front) else {
            return false;
        };
        let is_sold = next.to == slider && self.worth(front) > self.worth(slider);
        self.worth(front) > 1 && (next.to == front || is_sold) && self.gain(self.line.len()) > 0
    }

    /// The man in front would take the piece that has just come, if it could.
    fn is_helpless(&self, Row { slider, front, back }: Row) -> bool {
        let bait = self.played.to;
        self.board().attacks_from(front).contains(bait)
            && (self.worth(back) == KING || self.capture().is_some())
            && bait != slider
            && !between(slider, back).contains(bait)
            && self.reply.is_none_or(|reply| reply.to != bait)
    }
}
