//! The output folder. Everything is written beside it first, so an interrupted run loses nothing.

mod feedback;
mod gradebook;
mod histogram;
mod platforms;
mod report;

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

use rayon::prelude::*;
use treemark_exercise::{FileNames, Keyword};

use crate::{Class, Error, Platform};

const UNFINISHED: &str = ".treemark-unfinished-";
const FEEDBACK: &str = "feedback";
/// Near the top of every page, which tells ours from an instructor's own files.
const SIGNATURE: &str = r#"<meta name="generator" content="treemark">"#;

impl Class<'_> {
    /// Writes the gradebooks, the pages and `report.html` into `folder`, in place of those of an
    /// earlier run. Other files there are left alone.
    pub fn write(&self, folder: &Path) -> Result<(), Error> {
        let draft = new_draft(folder).map_err(Error::writing(folder))?;
        let save = |name: &str, bytes: io::Result<Vec<u8>>| {
            let saved = bytes.and_then(|bytes| fs::write(draft.path().join(name), bytes));
            saved.map(|()| name.to_owned()).map_err(Error::writing(&folder.join(name)))
        };
        let pages = self.page_names();
        let (workbook, rest) = rayon::join(
            || save("gradebook.xlsx", gradebook::xlsx(self)),
            || -> Result<Vec<String>, Error> {
                let mut names = vec![save("gradebook.csv", gradebook::csv(self))?];
                for &platform in &self.options.platforms {
                    names.push(save(&import_name(platform), platforms::csv(self, platform))?);
                }
                let total = pages.iter().flatten().count();
                let saved = self.students.par_iter().zip(&pages).filter_map(|(student, name)| {
                    let saved = save(name.as_ref()?, feedback::page(self, student));
                    self.options.tick(total);
                    Some(saved)
                });
                names.extend(saved.collect::<Result<Vec<_>, _>>()?);
                names.push(save("report.html", report::page(self, &pages))?);
                Ok(names)
            },
        );
        // The workbook goes first: it is the likeliest to be open, and then nothing has changed.
        let mut names = [vec![workbook?], rest?].concat();
        names.dedup();
        if pages.iter().any(Option::is_some) {
            fs::create_dir_all(folder.join(FEEDBACK))
                .map_err(Error::writing(&folder.join(FEEDBACK)))?;
        }
        for name in &names {
            let path = folder.join(name);
            fs::rename(draft.path().join(name), &path).map_err(Error::writing(&path))?;
        }
        remove_stale(folder, &names).map_err(Error::writing(folder))
    }

    /// For each student, the path of their page in the folder, if they get one.
    fn page_names(&self) -> Vec<Option<String>> {
        let mut names = FileNames::default();
        let pages = self.students.iter().map(|student| {
            let has_page =
                !self.options.no_feedback && student.identity.is_some() && student.has_handed_in();
            has_page.then(|| format!("{FEEDBACK}/{}.html", names.claim(student.id())))
        });
        pages.collect()
    }
}

fn import_name(platform: Platform) -> String {
    format!("gradebook-{}.csv", platform.word())
}

/// An empty folder to write into, in place of any that a killed run left.
fn new_draft(folder: &Path) -> io::Result<tempfile::TempDir> {
    fs::create_dir_all(folder)?;
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        if entry.file_name().to_string_lossy().starts_with(UNFINISHED) {
            fs::remove_dir_all(entry.path())?;
        }
    }
    let draft = tempfile::Builder::new().prefix(UNFINISHED).tempdir_in(folder)?;
    fs::create_dir(draft.path().join(FEEDBACK))?;
    Ok(draft)
}

/// Removes what an earlier run wrote and this one did not.
fn remove_stale(folder: &Path, written: &[String]) -> io::Result<()> {
    // In lower case, because on some systems a new `ab.html` takes over the name `AB.html`.
    let fresh: foldhash::HashMap<String, &String> =
        written.iter().map(|name| (name.to_lowercase(), name)).collect();
    let imports = Platform::WORDS.iter().map(|&(_, platform)| import_name(platform));
    for name in imports.filter(|name| !fresh.contains_key(name) && folder.join(name).exists()) {
        fs::remove_file(folder.join(name))?;
    }
    let pages = folder.join(FEEDBACK);
    if !pages.is_dir() {
        return Ok(());
    }
    for entry in fs::read_dir(&pages)? {
        let path = entry?.path();
        let name = format!("{FEEDBACK}/{}", path.file_name().unwrap_or_default().display());
        let is_fresh = fresh.get(&name.to_lowercase()).is_some_and(|&new| {
            *new == name || fs::read(folder.join(new)).ok() == fs::read(&path).ok()
        });
        if !is_fresh && is_our_page(&path) {
            fs::remove_file(path)?;
        }
    }
    // This fails, as it should, unless the folder is empty.
    _ = fs::remove_dir(pages);
    Ok(())
}

fn is_our_page(path: &Path) -> bool {
    let mut top = Vec::new();
    let read = File::open(path).and_then(|file| file.take(200).read_to_end(&mut top));
    read.is_ok() && String::from_utf8_lossy(&top).contains(SIGNATURE)
}
