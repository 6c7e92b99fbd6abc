//! The teacher's side: results come in by link, and fill the table of their set.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::spreadsheet;
use crate::game::Plain;
use crate::learn::homework::{Gradebook, Homework, Submission};
use crate::learn::{ExerciseSet, SetId};
use crate::page::library::{BinKey, Library, Shelved, Store};
use crate::page::{Action, Announcement, Context, FeatureEffect, Page, Sheet, SheetName, Transfer};
use crate::play::PageNotice;
use crate::record::RecordError;
use crate::record::homework::link;
use crate::record::link::LinkError;
use crate::text;

#[derive(Clone, Debug, PartialEq)]
pub struct GradebookSheet {
    pub set: SetId,
    pub gradebook: Rc<Gradebook>,
    pub news: Option<GradebookNews>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum GradebookNews {
    Arrived(Rc<Arrivals>),
    Removed { pupils: Vec<Plain>, keys: Vec<BinKey> },
}

/// What came of the links in one text.
#[derive(Debug, Default, PartialEq)]
pub struct Arrivals {
    pub added: Vec<Plain>,
    pub updated: Vec<Plain>,
    pub known: Vec<Plain>,
    pub for_other_sets: usize,
    pub damaged: usize,
    /// Whose those are, as far as can be read.
    pub damaged_from: Vec<Plain>,
    pub newer: usize,
}

/// How many results a set has.
#[derive(Clone, Debug, PartialEq)]
pub struct ResultCount {
    pub set: SetId,
    pub title: Plain,
    pub count: usize,
    /// The set is not among the teacher's own.
    pub is_stray: bool,
}

#[derive(Clone, Debug)]
pub enum GradebookAction {
    /// A link, or any text with links in it.
    TakeIn(String),
    Remove(Vec<Submission>),
    UndoRemoval,
    Download,
    Show(GradebookSheet),
    Counted(Rc<[ResultCount]>),
}

#[derive(Debug)]
pub enum GradebookEffect {
    Load(SetId, Option<GradebookNews>),
    Count,
    /// With the set whose table is on show.
    TakeIn(String, Option<SetId>),
    Remove(SetId, Vec<Submission>),
    BringBack(SetId, Vec<BinKey>),
}

impl GradebookSheet {
    pub(in crate::page) fn open(set: SetId, cx: &mut Context) -> GradebookSheet {
        cx.ask(FeatureEffect::Gradebook(GradebookEffect::Load(set, None)));
        GradebookSheet { set, gradebook: Rc::default(), news: None }
    }
}

pub(in crate::page) fn update(page: &mut Page, action: GradebookAction, cx: &mut Context) {
    let shown = if let Some(Sheet::Gradebook(sheet)) = &page.sheet { Some(sheet) } else { None };
    let effect = match (action, shown) {
        (GradebookAction::TakeIn(text), _) => GradebookEffect::TakeIn(text, shown.map(|it| it.set)),
        (GradebookAction::Show(sheet), _) => return page.sheet = Some(Sheet::Gradebook(sheet)),
        (GradebookAction::Counted(counts), _) => return page.result_counts = counts,
        (GradebookAction::Remove(rows), Some(sheet)) => GradebookEffect::Remove(sheet.set, rows),
        (GradebookAction::UndoRemoval, Some(sheet)) => {
            let Some(GradebookNews::Removed { keys, .. }) = &sheet.news else { return };
            GradebookEffect::BringBack(sheet.set, keys.clone())
        }
        (GradebookAction::Download, Some(GradebookSheet { gradebook, .. })) => {
            let title = text::gradebook_title(&cx.language, &gradebook.title);
            let contents = spreadsheet::write(&cx.language, gradebook);
            return cx.ask(Transfer::Download { title, extension: "csv", contents });
        }
        (_, None) => return,
    };
    cx.ask(FeatureEffect::Gradebook(effect));
}

/// Reads anew whatever the open sheet shows of the results.
pub(in crate::page) fn refresh(sheet: &Option<Sheet>, cx: &mut Context) {
    cx.ask(FeatureEffect::Gradebook(match sheet {
        Some(Sheet::Gradebook(sheet)) => GradebookEffect::Load(sheet.set, sheet.news.clone()),
        Some(Sheet::Plain(SheetName::OwnSets) | Sheet::Set(_)) => GradebookEffect::Count,
        _ => return,
    }));
}

impl GradebookEffect {
    pub(in crate::page) fn perform<S: Store>(self, library: &mut Library<S>, cx: &mut Context) {
        match self {
            GradebookEffect::Load(set, news) => show(set, news, library, cx),
            GradebookEffect::Count => {
                cx.send(Action::Gradebook(GradebookAction::Counted(count(library).into())));
            }
            GradebookEffect::TakeIn(text, shown) => take_in(&text, shown, library, cx),
            GradebookEffect::Remove(set, rows) => {
                let shelf = library.shelf::<Submission>();
                let keys = rows.iter().filter_map(|row| shelf.remove(&row.name(), cx.now));
                let pupils = rows.iter().map(|row| row.pupil.clone()).collect();
                show(
                    set,
                    Some(GradebookNews::Removed { pupils, keys: keys.collect() }),
                    library,
                    cx,
                );
            }
            GradebookEffect::BringBack(set, keys) => {
                keys.into_iter().for_each(|key| _ = library.bring_back(key, cx));
                show(set, None, library, cx);
            }
        }
    }
}

/// The table on show stays if any of the results is for it. Otherwise the last one's is shown.
fn take_in<S: Store>(text: &str, shown: Option<SetId>, library: &Library<S>, cx: &mut Context) {
    let links = link::all_in(text);
    let sets = || links.iter().flatten().map(|submission| submission.set);
    let Some(set) = sets().find(|&set| Some(set) == shown).or(sets().next_back()).or(shown) else {
        let error = links.into_iter().find_map(Result::err).unwrap_or(RecordError::Damaged);
        cx.send(Action::CloseSheet);
        return cx.say(Announcement::refusal(PageNotice::BadLink(LinkError::Game(error))));
    };
    let shelf = library.shelf::<Submission>();
    let mut arrivals =
        Arrivals { damaged_from: link::names_in_damaged(text), ..Arrivals::default() };
    // One pupil's links count as one, however many the text has.
    let mut results = BTreeMap::<String, Submission>::new();
    for link in links {
        match link {
            Ok(one) => results.entry(one.name()).or_insert_with(|| one.clone()).merge(one),
            Err(RecordError::NewerVersion) => arrivals.newer += 1,
            Err(_) => arrivals.damaged += 1,
        }
    }
    for (name, submission) in results {
        let (before, after) = (shelf.load(&name), shelf.save(submission));
        match before {
            _ if after.set != set => arrivals.for_other_sets += 1,
            None => arrivals.added.push(after.pupil),
            Some(before) if before == after => arrivals.known.push(after.pupil),
            Some(_) => arrivals.updated.push(after.pupil),
        }
    }
    show(set, Some(GradebookNews::Arrived(arrivals.into())), library, cx);
}

fn show<S: Store>(set: SetId, news: Option<GradebookNews>, library: &Library<S>, cx: &mut Context) {
    let known = own_set(set, library).or_else(|| received_set(set, library));
    let gradebook = Gradebook::of(known.as_deref(), library.submissions_for(set));
    let sheet = GradebookSheet { set, gradebook: gradebook.into(), news };
    cx.send(Action::Gradebook(GradebookAction::Show(sheet)));
}

/// From the homework of anybody who has opened its link here.
fn received_set<S: Store>(id: SetId, library: &Library<S>) -> Option<Rc<ExerciseSet>> {
    let sets = library.shelf::<Homework>().all().into_iter().map(|homework| homework.set);
    sets.filter(|set| set.id() == id).max_by_key(|set| set.edition)
}

fn own_set<S: Store>(id: SetId, library: &Library<S>) -> Option<Rc<ExerciseSet>> {
    library.own_set(id).map(|own| own.set)
}

fn count<S: Store>(library: &Library<S>) -> Vec<ResultCount> {
    let mut counts = BTreeMap::<SetId, ResultCount>::new();
    for Submission { set, title, .. } in library.shelf().all() {
        let first = || {
            let own = own_set(set, library);
            let is_stray = own.is_none();
            let known = own.or_else(|| received_set(set, library));
            let title = known.map_or(title, |known| Plain::new(&known.title));
            ResultCount { set, title, count: 0, is_stray }
        };
        counts.entry(set).or_insert_with(first).count += 1;
    }
    counts.into_values().collect()
}
