//! The files that were handed in, before any is read.

use std::io::BufReader;
use std::path::Path;

use treemark_exercise::Input;

use super::origin::SEPARATORS;
use super::{Content, FileKind, MAX_FILES, Origin, archive};
use crate::output::earlier::is_output;
use crate::trouble::Trouble;
use crate::{Error, Options};

/// All that a class handed in: answers, zips, and CSV or XLSX tables.
///
/// A file's extension says what it is, and its name may say whose it is. The gradebooks and pages of
/// an earlier run are left out, so they may lie among the submissions.
#[derive(Default)]
pub struct Submissions {
    pub(super) files: Vec<(Origin, Content)>,
}

impl Submissions {
    /// Adds one answer, zip or table.
    pub fn add(&mut self, file: Input) {
        // The instructor named a zip or a table. An answer has the name that it came with.
        let name = Path::new(file.name());
        let is_chosen = FileKind::of(file.name()).is_bundle();
        let chosen = if is_chosen { name } else { name.parent().unwrap_or(name) };
        self.push(chosen.as_os_str().len(), file);
    }

    /// Adds the files under `folder`, in any order. The name of each is its whole path, which starts
    /// with `folder`. What the folder is called never decides whose an answer is.
    pub fn add_folder(&mut self, folder: &str, files: impl IntoIterator<Item = Input>) {
        let first = self.files.len();
        for file in files {
            // The class will be refused, so the rest need not be listed.
            if self.files.len() > MAX_FILES {
                break;
            }
            let inside = file.name().get(folder.len()..).unwrap_or_default();
            if !inside.split(SEPARATORS).any(is_clutter) {
                self.push(folder.len(), file);
            }
        }
        self.files[first..].sort_unstable_by(|a, b| a.0.source.cmp(&b.0.source));
    }

    /// The bytes of the file that a gradebook calls `source`, such as a photo inside a zip.
    #[doc(hidden)]
    pub fn original(&self, source: &str, options: &Options<'_>) -> Result<Vec<u8>, Error> {
        let holder = self.files.iter().find(|(own, _)| own.source == source || own.holds(source));
        let Some((origin, Content::Given(file))) = holder else { return Err(Error::NoSubmissions) };
        let file = file.open().map_err(|error| Error::Read(source.into(), error))?;
        let bytes = if origin.source == source {
            archive::read_whole(file)
        } else {
            archive::extract(origin, BufReader::new(file), source, &options.encodings)
        };
        bytes.map_err(|trouble| Error::Unusable(source.into(), trouble.cause(options.lang)))
    }

    /// The instructor chose the first `outside` bytes of the file's name.
    fn push(&mut self, outside: usize, file: Input) {
        let origin = Origin::new(file.name().into(), outside);
        if let Some(why) = file.why_unreadable() {
            self.files.push((origin, Content::Refused(Trouble::damaged(why))));
        } else if !is_output(Path::new(file.name()), || file.open()) {
            self.files.push((origin, Content::Given(file)));
        }
    }
}

impl FromIterator<Input> for Submissions {
    fn from_iter<I: IntoIterator<Item = Input>>(files: I) -> Self {
        let mut submissions = Self::default();
        for file in files {
            submissions.add(file);
        }
        submissions
    }
}

/// Whether `name` is that of something that systems and editors leave beside people's files.
pub fn is_clutter(name: &str) -> bool {
    let is_hidden = name.starts_with('.') && name != "." && name != "..";
    is_hidden || name.starts_with("~$") || ["__MACOSX", "Thumbs.db", "desktop.ini"].contains(&name)
}
