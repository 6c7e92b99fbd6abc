//! The clock's part of the New game form: a preset, or the fields of a custom one.

use std::time::Duration;

use crate::game::{Period, TimeControl};
use crate::record::time_control::{self, Unit};
use crate::rules::{ByColor, Color};

#[derive(Clone, Debug, PartialEq)]
pub struct ClockForm {
    pub choice: ClockChoice,
    /// What is typed in each field of the custom clock.
    custom: [String; ClockField::ALL.len()],
    /// Black's time is White's until it is given one of its own.
    are_times_tied: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClockChoice {
    Untimed,
    Preset(TimeControl),
    Custom,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClockField {
    WhiteTime,
    BlackTime,
    Increment,
    Delay,
    PeriodMoves,
    PeriodTime,
}

impl ClockChoice {
    pub const RAPID: ClockChoice = preset(10, 5);
    pub const ALL: [ClockChoice; 6] = [
        ClockChoice::Untimed,
        preset(3, 2),
        ClockChoice::RAPID,
        preset(15, 10),
        preset(90, 30),
        ClockChoice::Custom,
    ];
}

const fn preset(minutes: u64, increment: u64) -> ClockChoice {
    let start = Duration::from_mins(minutes);
    ClockChoice::Preset(TimeControl {
        start: ByColor::new(start, start),
        increment: Duration::from_secs(increment),
        delay: Duration::ZERO,
        second_period: None,
    })
}

impl ClockField {
    pub const ALL: [ClockField; 6] = [
        ClockField::WhiteTime,
        ClockField::BlackTime,
        ClockField::Increment,
        ClockField::Delay,
        ClockField::PeriodMoves,
        ClockField::PeriodTime,
    ];

    fn text(self, control: Option<TimeControl>) -> String {
        let Some(TimeControl { start, increment, delay, second_period }) = control else {
            let is_time = matches!(self, ClockField::WhiteTime | ClockField::BlackTime);
            return if is_time { "10" } else { "" }.to_owned();
        };
        match (self, second_period) {
            (ClockField::WhiteTime, _) => Unit::Minutes.write(start[Color::White]),
            (ClockField::BlackTime, _) => Unit::Minutes.write(start[Color::Black]),
            (ClockField::Increment, _) => Unit::Seconds.write(increment),
            (ClockField::Delay, _) => Unit::Seconds.write(delay),
            (ClockField::PeriodMoves, Some(period)) => period.after_moves.to_string(),
            (ClockField::PeriodTime, Some(period)) => Unit::Minutes.write(period.time),
            (ClockField::PeriodMoves | ClockField::PeriodTime, None) => String::new(),
        }
    }
}

impl ClockForm {
    pub fn of(control: Option<TimeControl>) -> ClockForm {
        let choice = control.map_or(ClockChoice::Untimed, ClockChoice::Preset);
        ClockForm {
            choice: if ClockChoice::ALL.contains(&choice) { choice } else { ClockChoice::Custom },
            custom: ClockField::ALL.map(|field| field.text(control)),
            are_times_tied: control
                .is_none_or(|it| it.start[Color::White] == it.start[Color::Black]),
        }
    }

    pub fn field(&self, field: ClockField) -> &str {
        &self.custom[field as usize]
    }

    pub fn with_choice(self, choice: ClockChoice) -> ClockForm {
        ClockForm { choice, ..self }
    }

    pub fn with_field(mut self, field: ClockField, text: String) -> ClockForm {
        self.are_times_tied &= field != ClockField::BlackTime;
        if field == ClockField::WhiteTime && self.are_times_tied {
            self.custom[ClockField::BlackTime as usize] = text.clone();
        }
        self.custom[field as usize] = text;
        self
    }

    /// The error is the first field that is wrong.
    pub fn read(&self) -> Result<Option<TimeControl>, ClockField> {
        match self.choice {
            ClockChoice::Untimed => Ok(None),
            ClockChoice::Preset(control) => Ok(Some(control)),
            ClockChoice::Custom => self.custom_control().map(Some),
        }
    }

    fn custom_control(&self) -> Result<TimeControl, ClockField> {
        use ClockField::*;
        let is_empty = |field| self.field(field).trim().is_empty();
        // Many keyboards have a decimal comma.
        let amount = |field, unit: Unit| unit.read(&self.field(field).trim().replace(',', "."));
        let time = |field| amount(field, Unit::Minutes).filter(|time| !time.is_zero()).ok_or(field);
        let extra = |field| match is_empty(field) {
            true => Ok(Duration::ZERO),
            false => amount(field, Unit::Seconds).ok_or(field),
        };
        let start = ByColor::new(time(WhiteTime)?, time(BlackTime)?);
        let (increment, delay) = (extra(Increment)?, extra(Delay)?);
        let second_period = if is_empty(PeriodMoves) && is_empty(PeriodTime) {
            None
        } else {
            let after_moves =
                time_control::moves(self.field(PeriodMoves).trim()).ok_or(PeriodMoves)?;
            Some(Period { after_moves, time: time(PeriodTime)? })
        };
        Ok(TimeControl { start, increment, delay, second_period })
    }
}
