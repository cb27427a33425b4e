//! A class's folder, sorted into rows that are yet to be marked.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use itertools::Itertools;
use walkdir::{DirEntry, WalkDir};

use super::label::{Kind, folded};
use super::register::{Entry, Owner};
use super::{Class, Pupil, Row};
use crate::jury::JuryError;
use crate::jury::toolchain::{Toolchain, extensions};
use crate::text::message;

/// Folders whose source files are a tool's, not a pupil's.
const TOOLS: [&str; 6] =
    ["__MACOSX", "__pycache__", "__history", "CMakeFiles", "node_modules", "site-packages"];
const ARCHIVES: [&str; 5] = ["zip", "rar", "7z", "tar", "gz"];

/// With `is_flat`, each file in the folder itself is a row, and nothing else is.
pub(super) fn read(
    folder: &Path,
    problems: Vec<&'static str>,
    is_flat: bool,
) -> Result<Class, JuryError> {
    let path = folder.display().to_string();
    if folder.is_file() {
        return Err(JuryError::Refused(message!("jury-not-a-folder", path)));
    }
    fs::read_dir(folder).map_err(|why| JuryError::cannot_read(folder, &why))?;
    let (pupils, skipped, rows, unmarked, doubts) = Default::default();
    let mut class =
        Class { pupils, skipped, folder: folder.into(), problems, rows, unmarked, doubts };
    let entries = class.walk(is_flat);
    if entries.iter().all(|entry| entry.is_folder) {
        let extensions = extensions();
        return Err(JuryError::Refused(message!("jury-no-sources", path, extensions)));
    }
    class.enrol(&entries, is_flat);
    Ok(class)
}

impl Class {
    /// The source files and the folders with none, in the order of a register. The rest is set aside.
    fn walk(&mut self, is_flat: bool) -> Vec<Entry> {
        let depth = if is_flat { 1 } else { usize::MAX };
        let walk = WalkDir::new(&self.folder).min_depth(1).max_depth(depth).follow_links(true);
        let (mut sources, mut folders) = (Vec::new(), Vec::new());
        for found in walk.into_iter().filter_entry(is_work) {
            let (path, kind) = match found {
                Ok(found) => (found.path().to_owned(), found.file_type()),
                Err(error) => {
                    let path = error.path().unwrap_or(&self.folder).to_owned();
                    self.unmarked.push((path, message!("jury-class-unreadable")));
                    continue;
                }
            };
            let extension = path.extension().unwrap_or_default();
            if kind.is_file() && Toolchain::of(&path).is_ok() {
                sources.push(path);
            } else if kind.is_dir() && !is_flat {
                folders.push(path);
            } else {
                if ARCHIVES.iter().any(|archive| extension.eq_ignore_ascii_case(archive)) {
                    self.unmarked.push((path.clone(), message!("jury-class-archive")));
                }
                self.skipped.push(path);
            }
        }
        folders.retain(|folder| sources.iter().all(|source| !source.starts_with(folder)));
        let order =
            |path: &Path| (folded(&path.with_extension("").to_string_lossy()), path.to_owned());
        self.skipped.sort_by_cached_key(|path| order(path));
        self.unmarked.sort_by_cached_key(|(path, _)| order(path));
        let paths = sources.iter().map(|it| (it, false)).chain(folders.iter().map(|it| (it, true)));
        let entries =
            paths.sorted_by_cached_key(|(path, _)| order(path)).map(|(path, is_folder)| {
                Entry::new(
                    path.strip_prefix(&self.folder).unwrap_or(path).into(),
                    is_folder,
                    &self.problems,
                )
            });
        entries.collect()
    }

    /// Gives each source file to a row and a problem, or says why it cannot.
    fn enrol(&mut self, entries: &[Entry], is_flat: bool) {
        let is_single = self.problems.len() == 1;
        let owners = entries.iter().map(|entry| {
            let owner = if is_flat { None } else { entry.owner(entries) };
            owner.or_else(|| (is_flat || is_single).then(|| Owner::of_file(&entry.path)))
        });
        let (empty, sources): (Vec<_>, Vec<_>) =
            entries.iter().zip(owners).partition(|(entry, _)| entry.is_folder);
        // A folder with no program is a pupil's if it is named like one, and stands among theirs.
        let shelves =
            sources.iter().filter_map(|(_, owner)| owner.as_ref()?.folder.as_ref()?.parent());
        let shelves = shelves.collect_vec();
        let absent = empty.iter().filter_map(|(_, owner)| owner.as_ref()).filter(|owner| {
            let shelf = owner.folder.as_deref().and_then(Path::parent);
            owner.kind >= Kind::Capitalised && shelf.is_some_and(|shelf| shelves.contains(&shelf))
        });

        let blank = vec![Vec::new(); self.problems.len()];
        let mut rows: BTreeMap<_, _> = absent.map(|it| (&it.key, (it, blank.clone()))).collect();
        for (entry, owner) in &sources {
            let path = self.folder.join(&entry.path);
            let problem = if is_flat && is_single { Ok(0) } else { entry.problem(&self.problems) };
            let Some(owner) = owner else {
                self.unmarked.push((path, message!("jury-class-whose")));
                continue;
            };
            if problem.is_ok() || owner.kind != Kind::Blank {
                rows.entry(&owner.key).or_insert_with(|| (owner, blank.clone()));
            }
            match problem.map(|at| (at, rows.get_mut(&owner.key))) {
                Ok((at, row)) => {
                    row.into_iter().for_each(|(_, files)| files[at].push(self.pupils.len()));
                    self.pupils.push(Pupil::unmarked(path, entry, owner, self.problems[at]));
                }
                Err(why) => self.unmarked.push((path, why)),
            }
        }

        let namesakes = rows.values().map(|(owner, _)| folded(&owner.name)).counts();
        let doubts = rows.values().filter_map(|(owner, _)| owner.doubt.as_ref()).unique();
        self.doubts = doubts.map(|folder| message!("jury-class-group-or-pupil", folder)).collect();
        let rows = rows.into_values().map(|(owner, attempts)| {
            let name =
                if namesakes[&folded(&owner.name)] > 1 { &owner.full_name } else { &owner.name };
            Row { name: name.clone(), attempts }
        });
        self.rows = rows.collect();
    }
}

impl Pupil {
    fn unmarked(path: PathBuf, entry: &Entry, owner: &Owner, problem: &'static str) -> Pupil {
        let name = match entry.path.iter().count() {
            1 => Owner::of_file(&entry.path).name,
            _ => owner.name.clone(),
        };
        let language = Toolchain::of(&path).map_or("", |toolchain| toolchain.name);
        Pupil { name, path, language, problem, report: Err(message!("cancelled")), smallest: None }
    }
}

fn is_work(found: &DirEntry) -> bool {
    let name = found.file_name().to_string_lossy();
    // A virtual environment of Python may have any name.
    !name.starts_with('.') && !TOOLS.contains(&&*name) && !found.path().join("pyvenv.cfg").exists()
}
