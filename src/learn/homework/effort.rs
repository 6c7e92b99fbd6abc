//! How one exercise of a homework has gone so far.

use crate::rules::Move;

/// How a finished exercise went, from the best to the worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum ExerciseMark {
    FirstTry,
    /// A lesson, in more moves than it needs.
    LongWay,
    AfterTries,
    WithHint,
    Shown,
    Skipped,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Assistance {
    #[default]
    None,
    /// Which piece to move.
    Hint,
    /// The move itself.
    Shown,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Completion {
    #[default]
    Open,
    Skipped,
    Solved,
    SolvedTheLongWay,
}

/// Each line of moves in it starts before any lead-in, and ends with the try.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Effort {
    pub completion: Completion,
    pub assistance: Assistance,
    /// Empty if there has been no wrong try.
    pub first_wrong: Vec<Move>,
    /// A try that the engine has yet to judge, or empty. It counts as wrong if anything else
    /// happens first, or a reload would hide a miss.
    pub unjudged: Vec<Move>,
    /// How often `unjudged` has changed, so that an older copy cannot bring it back.
    pub revision: u32,
    /// With the completion that it now has.
    pub is_sent: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum EffortEvent {
    AwaitsVerdict(Vec<Move>),
    VerdictCame,
    Missed(Vec<Move>),
    Assisted(Assistance),
    Skipped,
    Solved { is_long_way: bool },
}

impl ExerciseMark {
    pub const ALL: [ExerciseMark; 6] = [
        ExerciseMark::FirstTry,
        ExerciseMark::LongWay,
        ExerciseMark::AfterTries,
        ExerciseMark::WithHint,
        ExerciseMark::Shown,
        ExerciseMark::Skipped,
    ];

    /// By the pupil, and not by copying the move that was shown.
    pub fn is_solved(self) -> bool {
        self < ExerciseMark::Shown
    }
}

impl Effort {
    /// `None` while the exercise is open.
    pub fn mark(&self) -> Option<ExerciseMark> {
        Some(match (self.completion, self.assistance) {
            (Completion::Open, _) => return None,
            (_, Assistance::Shown) => ExerciseMark::Shown,
            (Completion::Skipped, _) => ExerciseMark::Skipped,
            (_, Assistance::Hint) => ExerciseMark::WithHint,
            _ if !self.first_wrong.is_empty() => ExerciseMark::AfterTries,
            (Completion::SolvedTheLongWay, _) => ExerciseMark::LongWay,
            (Completion::Solved, _) => ExerciseMark::FirstTry,
        })
    }

    pub fn has_stumbled(&self) -> bool {
        !self.first_wrong.is_empty() || self.assistance != Assistance::None
    }

    /// Once it is solved, nothing more counts. One that was skipped can be solved later.
    pub(super) fn note(&mut self, event: EffortEvent) {
        if self.completion >= Completion::Solved {
            return;
        }
        let unjudged = std::mem::take(&mut self.unjudged);
        if !unjudged.is_empty() {
            self.revision = self.revision.saturating_add(1);
        }
        if event != EffortEvent::VerdictCame {
            self.miss(unjudged);
        }
        match event {
            EffortEvent::AwaitsVerdict(line) => {
                (self.unjudged, self.revision) = (line, self.revision.saturating_add(1));
            }
            EffortEvent::VerdictCame => {}
            EffortEvent::Missed(line) => self.miss(line),
            EffortEvent::Assisted(assistance) => self.assistance = self.assistance.max(assistance),
            EffortEvent::Skipped => self.completion = Completion::Skipped,
            EffortEvent::Solved { is_long_way } => {
                self.completion =
                    if is_long_way { Completion::SolvedTheLongWay } else { Completion::Solved };
                self.is_sent = false;
            }
        }
    }

    /// Keeps all that has happened in either, whichever comes first.
    pub(super) fn merge(&mut self, other: Effort) {
        (self.completion, self.is_sent) =
            (self.completion, self.is_sent).max((other.completion, other.is_sent));
        self.assistance = self.assistance.max(other.assistance);
        if (other.revision, &other.unjudged) > (self.revision, &self.unjudged) {
            (self.revision, self.unjudged) = (other.revision, other.unjudged);
        }
        if other.first_wrong > self.first_wrong {
            self.first_wrong = other.first_wrong;
        }
    }

    fn miss(&mut self, line: Vec<Move>) {
        if self.first_wrong.is_empty() {
            self.first_wrong = line;
        }
    }
}
