//! A language: the catalogues in which a message is looked for.

use std::sync::{Arc, LazyLock};

use fluent_bundle::{FluentArgs, FluentValue};

use super::{Catalogue, Letters, Locale};
use crate::learn::{LessonId, StageId};

/// What the page's table may say before the rest of the app has arrived.
pub static TABLE_FILES: &[&str] = &[
    include_str!("../../static/locales/en/words.ftl"),
    include_str!("../../static/locales/en/spoken.ftl"),
    include_str!("../../static/locales/en/coach.ftl"),
    include_str!("../../static/locales/en/commands.ftl"),
    include_str!("../../static/locales/en/failures.ftl"),
    include_str!("../../static/locales/en/game.ftl"),
    include_str!("../../static/locales/en/grades.ftl"),
    include_str!("../../static/locales/en/joining.ftl"),
    include_str!("../../static/locales/en/keeping.ftl"),
    include_str!("../../static/locales/en/ladder.ftl"),
    include_str!("../../static/locales/en/minigames.ftl"),
    include_str!("../../static/locales/en/moves.ftl"),
    include_str!("../../static/locales/en/notices.ftl"),
    include_str!("../../static/locales/en/records.ftl"),
    include_str!("../../static/locales/en/refusals.ftl"),
    include_str!("../../static/locales/en/table.ftl"),
    include_str!("../../static/locales/en/tactics.ftl"),
];

/// The rest, but for the loading messages, which the page gets in another way.
static OTHER_FILES: &[&str] = &[
    include_str!("../../static/locales/en/card.ftl"),
    include_str!("../../static/locales/en/console.ftl"),
    include_str!("../../static/locales/en/course.ftl"),
    include_str!("../../static/locales/en/guidance.ftl"),
    include_str!("../../static/locales/en/homework.ftl"),
    include_str!("../../static/locales/en/learning.ftl"),
    include_str!("../../static/locales/en/openings.ftl"),
    include_str!("../../static/locales/en/pairs.ftl"),
    include_str!("../../static/locales/en/path.ftl"),
    include_str!("../../static/locales/en/players.ftl"),
    include_str!("../../static/locales/en/puzzles.ftl"),
    include_str!("../../static/locales/en/review.ftl"),
    include_str!("../../static/locales/en/sheets.ftl"),
    include_str!("../../static/locales/en/sets.ftl"),
    include_str!("../../static/locales/en/teaching.ftl"),
    include_str!("../../static/locales/en/training.ftl"),
    include_str!("../../static/locales/en/wooden.ftl"),
];

static ENGLISH: LazyLock<Language> = LazyLock::new(|| Language::of(Catalogue::english()));
static TABLE_ENGLISH: LazyLock<Language> =
    LazyLock::new(|| Language::of(Catalogue::new(Locale::ENGLISH, TABLE_FILES.iter().copied())));

impl Catalogue {
    pub fn english() -> Catalogue {
        Catalogue::new(Locale::ENGLISH, TABLE_FILES.iter().chain(OTHER_FILES).copied())
    }
}

/// Cheap to clone and to compare, so it can be a component's context.
#[derive(Clone, Debug, PartialEq)]
pub struct Language {
    /// The language's own comes first, and English stands in for what it lacks.
    catalogues: Arc<[Catalogue]>,
    pub letters: Letters,
}

/// Words a message: `say!(language, "square-empty", square = square)`.
///
/// The id is always written out, so that a test can hold each use against the catalogue.
macro_rules! say {
    ($language:expr, $id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $language.format($id, [$((stringify!($name), $crate::text::Argument::to_fluent(&$value))),*])
    };
}
pub(crate) use say;

impl Language {
    fn of(catalogue: Catalogue) -> Language {
        Language { catalogues: [catalogue].into(), letters: Letters::Own }
    }

    pub fn english() -> &'static Language {
        &ENGLISH
    }

    /// Only as much of it as the page's first part holds.
    pub fn table_english() -> &'static Language {
        &TABLE_ENGLISH
    }

    /// With one more catalogue, for the messages that the others lack.
    pub fn backed_by(&self, catalogue: &Catalogue) -> Language {
        Language {
            catalogues: self.catalogues.iter().chain([catalogue]).cloned().collect(),
            ..*self
        }
    }

    pub fn translated(&self, catalogue: &Catalogue) -> Language {
        Language {
            catalogues: [catalogue].into_iter().chain(&*self.catalogues).cloned().collect(),
            ..*self
        }
    }

    pub fn with_letters(&self, letters: Letters) -> Language {
        Language { letters, ..self.clone() }
    }

    pub(super) fn is_spoken(&self) -> bool {
        self.letters == Letters::Spoken
    }

    pub fn locale(&self) -> Locale {
        self.catalogues.first().map_or(Locale::ENGLISH, |own| own.locale)
    }

    /// What [`say!`] calls. A message that every catalogue lacks shows as its id.
    pub fn format<const N: usize>(&self, id: &str, arguments: [(&str, FluentValue); N]) -> String {
        self.format_with(id, &FluentArgs::from_iter(arguments))
    }

    /// A stage's title.
    pub fn stage(&self, stage: &StageId) -> String {
        self.format(&format!("stage-{stage}"), [])
    }

    /// What a lesson asks for. A set may bring one from a later release.
    pub fn lesson(&self, lesson: &LessonId) -> String {
        let (id, arguments) = (format!("lesson-{lesson}"), FluentArgs::new());
        self.find(&id, &arguments).unwrap_or_else(|| say!(self, "notice-unknown-lesson"))
    }

    fn find(&self, id: &str, arguments: &FluentArgs) -> Option<String> {
        let format = if self.is_spoken() { Catalogue::format_aloud } else { Catalogue::format };
        self.catalogues.iter().find_map(|catalogue| format(catalogue, id, arguments))
    }

    fn format_with(&self, id: &str, arguments: &FluentArgs) -> String {
        let text = self.find(id, arguments);
        debug_assert!(text.is_some(), "{id}");
        text.unwrap_or_else(|| id.to_owned())
    }
}
