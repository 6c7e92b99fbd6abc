//! Saving and loading at the console.

use std::cell::Cell;
use std::env;
use std::fs::{self, File, Metadata};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::file_errors::{cannot_read, cannot_save, name};
use super::links::Links;
use super::printout::Printout;
use super::progress::ProgressReport;
use crate::game::{Game, GameId};
use crate::play::{Arbiter, NewGame, Usage};
use crate::record::link::{self, Linked};
use crate::record::pgn::{CHUNK, Reader};
use crate::rules::ByColor;
use crate::text::{self, Language, say};

#[derive(Default)]
pub struct Files {
    /// Saving the same game to the same file again needs no `save!`.
    last_saved: Option<(PathBuf, GameId)>,
    /// The game as it was last written to a file, or read from anywhere.
    pub safe: Option<Arc<Game>>,
    pub links: Links,
}

impl Files {
    pub fn save(
        &mut self,
        language: &Language,
        game: &Arc<Game>,
        file: &str,
        replace: bool,
    ) -> Printout {
        if file.is_empty() {
            return Printout::of(language, &Usage::Save.into());
        }
        let path = &*locate(file);
        let this_save = Some((path.to_owned(), game.details.id));
        match write_whole(
            path,
            &text::annotated_pgn(language, game),
            replace || self.last_saved == this_save,
        ) {
            Ok(()) => {
                (self.last_saved, self.safe) = (this_save, Some(game.clone()));
                Printout::note(say!(language, "file-saved", name = name(path)))
            }
            Err(error) => Printout::refusal(cannot_save(language, path, &error)),
        }
    }

    /// Takes a link, a FEN, a file, or a file and the number of a game in it.
    pub fn load(&mut self, language: &Language, arbiter: &mut Arbiter, file: &str) -> Printout {
        let printout = load(language, arbiter, &mut self.links, file);
        if !printout.event.is_refusal() {
            self.safe = Some(arbiter.game().clone());
        }
        printout
    }
}

fn load(language: &Language, arbiter: &mut Arbiter, links: &mut Links, file: &str) -> Printout {
    if file.is_empty() {
        return Printout::of(language, &Usage::Load.into());
    }
    let exists = locate(file).exists();
    match link::recognise(file).filter(|_| !exists) {
        Some(Ok(Linked::Game(copy) | Linked::Reply(copy))) => {
            let mut game = Game::clone(&copy.game);
            *links = Links::after(Some(copy));
            // Whoever types here has always moved for both sides.
            game.details.seats = ByColor::default();
            return Printout::of(language, &arbiter.open(game));
        }
        Some(Ok(Linked::Position(position))) => {
            return Printout::of(language, &arbiter.start(NewGame::from_position(position)));
        }
        Some(Ok(Linked::Set(_))) => return Printout::refusal(say!(language, "set-in-console")),
        Some(Ok(Linked::Results(_))) => {
            return Printout::refusal(say!(language, "results-in-console"));
        }
        Some(Ok(Linked::Progress(_))) => {
            return Printout::refusal(say!(language, "player-in-console"));
        }
        Some(Err(error)) if file.contains('#') => {
            return Printout::refusal(text::link_error(language, error));
        }
        // A path with many slashes looks like a bad FEN.
        Some(Err(_)) | None => {}
    }
    let numbered = file.rsplit_once(' ').filter(|_| !exists);
    let numbered = numbered
        .and_then(|(name, number)| Some((name.trim_matches([' ', '"']), number.parse().ok()?)));
    let (name, number) = numbered.unwrap_or((file, 1));
    if number == 0 {
        return Printout::of(language, &Usage::LoadNumber.into());
    }
    let path = &*locate(name);
    load_game(language, arbiter, path, number)
        .unwrap_or_else(|error| Printout::refusal(cannot_read(language, path, &error)))
}

/// No shell has seen a name that is typed here, so `~` still stands for the home folder.
fn locate(name: &str) -> PathBuf {
    match (Path::new(name).strip_prefix("~"), env::home_dir()) {
        (Ok(rest), Some(home)) => home.join(rest),
        _ => name.into(),
    }
}

/// A device or a pipe may never end, and the game would be stuck behind it.
fn ensure_is_file(what: &Metadata) -> io::Result<()> {
    match what.file_type() {
        kind if kind.is_file() => Ok(()),
        kind if kind.is_dir() => Err(io::ErrorKind::IsADirectory.into()),
        _ => Err(io::ErrorKind::NotSeekable.into()),
    }
}

fn load_game(
    language: &Language,
    arbiter: &mut Arbiter,
    path: &Path,
    number: usize,
) -> io::Result<Printout> {
    ensure_is_file(&fs::metadata(path)?)?;
    let (failure, progress) = (Cell::new(None), ProgressReport::start());
    let mut games = Reader::new(chunks(File::open(path)?, &failure));
    let mut skipped = 0_usize;
    for _ in games.by_ref().take(number - 1) {
        skipped += 1;
        progress.show(|| say!(language, "progress-games", count = skipped));
    }
    let (wanted, has_more) = (games.next(), games.next().is_some());
    failure.take().map_or(Ok(()), Err)?;
    Ok(match wanted {
        Some(Ok(mut read)) => {
            read.warnings.extend(games.take_file_warning());
            let warnings =
                read.warnings.iter().map(|warning| text::pgn_warning(language, number, warning));
            let more = has_more
                .then(|| say!(language, "file-more-games", name = name(path), next = number + 1));
            let opened = Printout::of(language, &arbiter.import(read.game));
            // The guard of a fair match is not to break in on the next command.
            arbiter.waive_check();
            warnings.chain(more).fold(opened, |printout, remark| printout.and(language, remark))
        }
        Some(Err(error)) => Printout::refusal(text::pgn_error(language, number, &error)),
        None => Printout::refusal(say!(
            language,
            "file-too-few-games",
            name = name(path),
            count = skipped
        )),
    })
}

/// A file piece by piece. An error ends the pieces and is left in `failure`.
pub fn chunks<'a>(
    mut file: impl Read + 'a,
    failure: &'a Cell<Option<io::Error>>,
) -> impl Iterator<Item = Vec<u8>> + 'a {
    std::iter::from_fn(move || {
        let mut chunk = Vec::with_capacity(CHUNK);
        let read = file.by_ref().take(CHUNK as u64).read_to_end(&mut chunk);
        (read.map_err(|error| failure.set(Some(error))).ok()? > 0).then_some(chunk)
    })
}

/// Writes beside the target and then renames, so that the file is either whole or untouched.
fn write_whole(path: &Path, contents: &str, replace: bool) -> io::Result<()> {
    // A symbolic link is followed, not replaced.
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let existing = fs::metadata(&path).ok();
    existing.as_ref().map_or(Ok(()), ensure_is_file)?;
    // Made as any other file is, so that it gets the user's usual permissions.
    let folder = path.parent().unwrap_or(&path);
    let mut draft = tempfile::Builder::new().make_in(folder, |draft| File::create_new(draft))?;
    draft.write_all(contents.as_bytes())?;
    draft.as_file().sync_all()?;
    if let Some(existing) = existing {
        draft.as_file().set_permissions(existing.permissions())?;
    }
    if replace { draft.persist(&path) } else { draft.persist_noclobber(&path) }?;
    Ok(())
}
