//! A pupil's homework, as it is kept between visits and in a backup.

pub mod link;

use super::RecordError::{self, Damaged};
use super::exercises::link as set_link;
use super::fields::{Fields, Writer};
use super::move_code::{read_unplayed, write_unplayed};
use crate::game::Plain;
use crate::learn::homework::{Assistance, Completion, DeviceId, Effort, ExerciseVersion, Homework};

const KIND: &str = "homework";
const VERSION: u32 = 1;
const COMPLETIONS: [(&str, Completion); 4] = [
    ("open", Completion::Open),
    ("skipped", Completion::Skipped),
    ("solved", Completion::Solved),
    ("long", Completion::SolvedTheLongWay),
];
const ASSISTANCES: [(&str, Assistance); 3] =
    [("", Assistance::None), ("hint", Assistance::Hint), ("shown", Assistance::Shown)];
const SENT: &str = "sent";

pub fn write(homework: &Homework) -> String {
    let mut writer = Writer::default();
    writer.field(KIND, &VERSION.to_string());
    writer.field("name", &homework.pupil);
    writer.field("by", &write_device(homework.device));
    writer.field("at", &homework.received_at.to_string());
    writer.field("set", &set_link::write(&homework.set));
    for (version, effort) in &homework.efforts {
        writer.field("effort", &write_effort(version, effort));
    }
    writer.finish()
}

pub fn read(text: &str) -> Result<Homework, RecordError> {
    let fields = Fields::of_kind(text, KIND, VERSION)?;
    Ok(Homework {
        set: set_link::read(fields.get("set").ok_or(Damaged)?)?.into(),
        pupil: Plain::new(fields.get("name").unwrap_or("")),
        device: fields.get("by").and_then(read_device).ok_or(Damaged)?,
        received_at: fields.get("at").and_then(|at| at.parse().ok()).ok_or(Damaged)?,
        efforts: fields.all("effort").map(read_effort).collect::<Option<_>>().ok_or(Damaged)?,
    })
}

pub fn write_device(device: DeviceId) -> String {
    format!("{:x}", device.0)
}

pub fn read_device(text: &str) -> Option<DeviceId> {
    u32::from_str_radix(text, 16).ok().map(DeviceId)
}

fn write_effort(version: &ExerciseVersion, effort: &Effort) -> String {
    [
        version.key.to_string().as_str(),
        &version.fingerprint.to_string(),
        code_of(&COMPLETIONS, effort.completion),
        code_of(&ASSISTANCES, effort.assistance),
        &write_unplayed(&effort.first_wrong),
        &write_unplayed(&effort.unjudged),
        &effort.revision.to_string(),
        if effort.is_sent { SENT } else { "" },
    ]
    .join("/")
}

fn read_effort(text: &str) -> Option<(ExerciseVersion, Effort)> {
    let [key, fingerprint, completion, assistance, first_wrong, unjudged, revision, sent] =
        Vec::from_iter(text.split('/'))[..]
    else {
        return None;
    };
    let effort = Effort {
        completion: by_code(&COMPLETIONS, completion)?,
        assistance: by_code(&ASSISTANCES, assistance)?,
        first_wrong: read_unplayed(first_wrong)?,
        unjudged: read_unplayed(unjudged)?,
        revision: revision.parse().ok()?,
        is_sent: sent == SENT,
    };
    Some((
        ExerciseVersion { key: key.parse().ok()?, fingerprint: fingerprint.parse().ok()? },
        effort,
    ))
}

fn code_of<T: PartialEq>(codes: &[(&'static str, T)], value: T) -> &'static str {
    codes.iter().find(|(_, known)| *known == value).map_or("", |(code, _)| code)
}

fn by_code<T: Copy>(codes: &[(&str, T)], code: &str) -> Option<T> {
    codes.iter().find(|(known, _)| *known == code).map(|&(_, value)| value)
}
