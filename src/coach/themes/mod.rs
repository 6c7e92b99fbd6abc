//! Names what happens in a line. A pattern counts only if the line goes on to cash it in.

use super::proof::positions;
use super::{Motif, Tactic, Theme};
use crate::engine::exchange;
use crate::rules::{Board, Color, Move, Position, Role, Square, SquareSet, between};

/// One move of the winning side, with what comes of it.
struct Blow<'a> {
    before: &'a Position,
    after: &'a Position,
    played: Move,
    reply: Option<Move>,
    /// The winner's next move, if it is a capture.
    capture: Option<Move>,
}

type Found = Option<(Theme, Square, Vec<Square>)>;

impl Tactic {
    pub(super) fn new(start: &Position, line: Vec<Move>) -> Tactic {
        let all = positions(start, &line);
        let end = all[line.len()];
        let motif = |index, (theme, actor, targets)| Motif { theme, index, actor, targets };
        if end.count_legal_moves() == 0 {
            let (king, index) = (end.king(end.turn()), line.len().saturating_sub(1));
            let themes = match end.checkers().first() {
                Some(actor) if is_back_rank_mate(&end, actor) => {
                    vec![(Theme::BackRank, actor), (Theme::Mate, actor)]
                }
                Some(actor) => vec![(Theme::Mate, actor)],
                None => vec![(Theme::Stalemate, king)],
            };
            let motifs = themes
                .into_iter()
                .map(|(theme, actor)| motif(index, (theme, actor, vec![king])))
                .collect();
            return Tactic { line, motifs };
        }
        let mut motifs = Vec::new();
        for index in (0..line.len()).step_by(2) {
            let capture = line
                .get(index + 2)
                .copied()
                .filter(|&next| all[index + 2].facts(next).captured.is_some());
            let blow = Blow {
                before: &all[index],
                after: &all[index + 1],
                played: line[index],
                reply: line.get(index + 1).copied(),
                capture,
            };
            let plain = (index == 0).then(|| blow.plain_capture(&line)).flatten();
            let found = [
                blow.fork(),
                blow.discovery(),
                blow.skewer(),
                blow.pin(),
                blow.trap(),
                blow.promotion(),
                plain,
            ];
            motifs.extend(found.into_iter().flatten().map(|found| motif(index, found)));
        }
        Tactic { line, motifs }
    }
}

impl Blow<'_> {
    fn board(&self) -> &Board {
        self.after.board()
    }

    fn victim(&self) -> Color {
        self.after.turn()
    }

    /// The king counts as more than anything.
    fn worth(&self, square: Square) -> i32 {
        self.board()
            .role_at(square)
            .map_or(0, |role| if role == Role::King { 100 } else { role.value() })
    }

    fn is_guarded(&self, square: Square) -> bool {
        self.board().square_attacked(square, self.victim())
    }

    /// Whether the man on this square is the one that the winner takes next, here or where it flees.
    fn falls(&self, square: Square) -> bool {
        let flight =
            self.reply.filter(|reply| reply.from == square).map_or(square, |reply| reply.to);
        self.capture.is_some_and(|capture| capture.to == flight)
    }

    /// The first of the victim's men behind `front`, as a slider sees it.
    fn behind(&self, slider: Square, front: Square) -> Option<Square> {
        let piece = self.board().piece_at(slider)?;
        let beyond = piece.reach(slider, self.board().occupied() - SquareSet::of(front))
            & self.board().side(self.victim());
        beyond.filter(|back| between(slider, back).contains(front)).first()
    }

    fn fork(&self) -> Found {
        let actor = self.played.to;
        let attacked = self.board().attacks_from(actor)
            & (self.board().side(self.victim()) - self.board().role(Role::Pawn));
        let targets = attacked
            .filter(|target| self.worth(target) > self.worth(actor) || !self.is_guarded(target));
        let cashes_in = self
            .capture
            .is_some_and(|capture| capture.from == actor && targets.contains(capture.to))
            || (self.reply.is_some_and(|reply| {
                reply.to == actor
                    && targets.contains(reply.from)
                    && self.worth(reply.from) > self.worth(actor)
            }) && self.capture.is_some_and(|capture| capture.to == actor));
        let mut targets: Vec<Square> = targets.into_iter().collect();
        targets.sort_unstable_by_key(|&target| -self.worth(target));
        (targets.len() > 1 && cashes_in).then_some((Theme::Fork, actor, targets))
    }

    fn discovery(&self) -> Found {
        let sliders = self.board().side(!self.victim()) - SquareSet::of(self.played.to);
        let uncovered = sliders.into_iter().flat_map(|slider| {
            let targets = self.board().attacks_from(slider) & self.board().side(self.victim());
            targets
                .filter(|target| between(slider, target).contains(self.played.from))
                .into_iter()
                .map(move |target| (slider, target))
        });
        let pays = |&(slider, target): &(Square, Square)| {
            let by_slider =
                self.capture.is_some_and(|capture| capture.from == slider && capture.to == target);
            self.worth(target) > 1 && (by_slider || target == self.after.king(self.victim()))
        };
        uncovered
            .into_iter()
            .find(pays)
            .map(|(slider, target)| (Theme::DiscoveredAttack, slider, vec![target]))
    }

    fn skewer(&self) -> Found {
        let (capture, front) = (self.capture?, self.reply?.from);
        let is_through = self.board().attacks_from(capture.from).contains(front)
            && self.behind(capture.from, front) == Some(capture.to);
        (is_through && self.worth(front) > self.worth(capture.to) && self.worth(capture.to) > 1)
            .then(|| (Theme::Skewer, capture.from, vec![front, capture.to]))
    }

    /// A pinned man falls, or cannot take the piece that has just come, or takes it and exposes
    /// the man behind.
    fn pin(&self) -> Found {
        let pins = self.board().side(!self.victim()).into_iter().flat_map(|slider| {
            let fronts = self.board().attacks_from(slider) & self.board().side(self.victim());
            fronts
                .into_iter()
                .filter_map(move |front| Some((slider, front, self.behind(slider, front)?)))
        });
        let holds = |&(slider, front, back): &(Square, Square, Square)| {
            let is_bound =
                self.worth(back) > self.worth(front) && self.worth(back) > self.worth(slider);
            let is_lost = self.worth(front) > 1
                && (self.falls(front)
                    || self.reply.is_some_and(|reply| (reply.from, reply.to) == (front, slider)))
                && self.reply.is_none_or(|reply| reply.from != front || reply.to == slider);
            let bait = self.played.to;
            let is_tempted = self.board().attacks_from(front).contains(bait)
                && bait != slider
                && !between(slider, back).contains(bait);
            let is_helpless = match self.reply.filter(|reply| reply.to == bait) {
                Some(reply) => {
                    reply.from == front && self.capture.is_some_and(|capture| capture.to == back)
                }
                None => self.worth(back) == 100,
            };
            is_bound && (is_lost || (is_tempted && is_helpless))
        };
        pins.into_iter()
            .find(holds)
            .map(|(slider, front, back)| (Theme::Pin, slider, vec![front, back]))
    }

    fn trap(&self) -> Found {
        let attacked = self.board().attacks_from(self.played.to) & self.board().side(self.victim());
        let has_no_way_out = |square: Square| {
            self.after
                .destinations(square)
                .into_iter()
                .all(|to| exchange(self.after, Move::new(square, to)) < 0)
        };
        let prey = attacked
            .filter(|square| {
                (3..=9).contains(&self.worth(square))
                    && self.falls(square)
                    && has_no_way_out(square)
            })
            .first()?;
        (!self.after.is_check() && self.pin().is_none())
            .then(|| (Theme::Trapped, self.played.to, vec![prey]))
    }

    fn promotion(&self) -> Found {
        self.played.promotion.map(|_| (Theme::Promotion, self.played.to, Vec::new()))
    }

    /// The whole gain is made on the square of the first capture.
    fn plain_capture(&self, line: &[Move]) -> Found {
        self.before.facts(self.played).captured?;
        let square = self.played.to;
        let theme = if self.is_guarded(square) { Theme::Exchange } else { Theme::Hanging };
        let is_all = line.iter().all(|legal| legal.to == square)
            || (theme == Theme::Hanging
                && self.before.facts(self.played).captured?.0 != Role::Pawn);
        is_all.then(|| (theme, square, Vec::new()))
    }
}

/// A rook or queen mates along the back rank, where nothing but the king's own men bars the way out.
fn is_back_rank_mate(end: &Position, checker: Square) -> bool {
    let (loser, board) = (end.turn(), end.board());
    let king = SquareSet::of(end.king(loser));
    let exits = (king | king.sideways()).forward(loser);
    let is_walled = exits
        .into_iter()
        .all(|exit| board.side(loser).contains(exit) && !board.square_attacked(exit, !loser));
    let home = SquareSet::rank(loser.back_rank());
    home.meets(king) && home.contains(checker) && is_walled
}
