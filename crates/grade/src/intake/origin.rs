//! Where a submission was found, and who sent it.

use super::layout::{Layout, Upload};
use super::stamp::Stamp;
use super::{FileKind, extension, is_escaped};

pub(super) const SEPARATORS: [char; 2] = ['/', '\\'];

#[derive(Debug, Clone)]
pub(crate) struct Origin {
    /// Its path, through any zips, with the row of a table.
    pub(crate) source: String,
    /// How much of `source` the instructor or the platform chose.
    outside: usize,
    pub(crate) account: Option<Box<Account>>,
    /// The email address or the user name that a form collected, folded.
    pub(crate) address: Option<Box<str>>,
    pub(crate) when: Option<Box<Stamp>>,
    pub(crate) is_late: bool,
    /// The bytes of a photo or a document, which is never read. It is 0 for any other file.
    pub(crate) size: u32,
    /// Whether it is Blackboard's record of an attempt, which holds any text that was typed in.
    pub(super) is_receipt: bool,
}

/// Who uploaded a file, according to the platform.
#[derive(Debug, Clone)]
pub(crate) struct Account {
    pub(crate) layout: Layout,
    /// What the platform knows them by.
    pub(crate) key: String,
    pub(crate) name: Option<String>,
    /// A user name or a student's id.
    pub(crate) login: Option<String>,
    /// Canvas's number for the user, or Moodle's for the participant.
    pub(crate) number: Option<String>,
    /// The group, where Moodle has filed a copy of its work under each member.
    pub(crate) team: Option<String>,
    /// The name under which the platform hands a page in a zip back to them.
    pub(crate) return_name: Option<String>,
}

impl Account {
    pub(super) fn new(layout: Layout, key: String) -> Self {
        Self { layout, key, name: None, login: None, number: None, team: None, return_name: None }
    }

    /// Forgets all by which a mark or a page could reach it, because the work is someone else's.
    pub(crate) fn disown(&mut self) {
        (self.name, self.number, self.return_name) = (None, None, None);
    }

    pub(crate) fn canvas_id(&self) -> Option<&str> {
        if self.layout == Layout::Canvas { self.number.as_deref() } else { None }
    }
}

impl Origin {
    pub(super) fn new(source: String, outside: usize) -> Self {
        Self {
            outside: source.floor_char_boundary(outside),
            source,
            account: None,
            address: None,
            when: None,
            is_late: false,
            size: 0,
            is_receipt: false,
        }
    }

    /// The origin of an entry of this zip.
    pub(super) fn inner(&self, name: &str) -> Self {
        Self::new(format!("{}/{name}", self.source), self.outside)
    }

    /// Whether it is a zip, and `source` lies in it.
    pub(super) fn holds(&self, source: &str) -> bool {
        FileKind::of(&self.source) == FileKind::Zip
            && source.strip_prefix(&self.source).is_some_and(|rest| rest.starts_with('/'))
    }

    /// That of one row of this table, which has `time` and `address` in its columns for those.
    pub(super) fn of_row(
        &self,
        number: usize,
        time: Option<&str>,
        address: Option<String>,
    ) -> Self {
        let mut origin = self.clone();
        origin.source += &format!(":{number}");
        let stamp =
            time.map(|time| Stamp::read(time).unwrap_or_else(|| Stamp::Illegible(time.into())));
        origin.when = origin.when.or(stamp.map(Box::new));
        origin.address = address.map(String::into_boxed_str);
        origin
    }

    /// Takes on what a platform says in the name that starts at the byte `at`.
    pub(super) fn attribute(&mut self, at: usize, upload: &Upload) {
        self.outside = at + upload.prefix;
        self.account = Some(upload.account.clone().into());
        self.when = upload.when.clone().map(Box::new);
        (self.is_late, self.is_receipt) = (upload.is_late, upload.is_receipt);
    }

    /// The folders, zips and file that lead to it and that a student may have named, from the
    /// outside in.
    pub(crate) fn names(&self) -> impl DoubleEndedIterator<Item = &str> {
        self.source[self.outside..].split(SEPARATORS).filter(|name| !name.is_empty())
    }

    /// [`Origin::names`], each after the path of the folder or zip that holds it.
    pub(crate) fn steps(&self) -> impl Iterator<Item = (&str, &str)> {
        let mut at = self.outside;
        let steps = self.source[self.outside..].split(SEPARATORS).map(move |name| {
            let folder = &self.source[..at];
            at += name.len() + 1;
            (folder, name)
        });
        steps.filter(|(_, name)| !name.is_empty())
    }

    /// The name of the zip, or else the folder, that holds the first name that is not UTF-8.
    pub(crate) fn above_escapes(&self) -> Option<&str> {
        let names = self.source.split(SEPARATORS).take_while(|name| !is_escaped(name));
        let zips = names.clone().filter(|name| extension(name) == "zip");
        zips.last().or(names.last())
    }

    /// The account's key, or else the address.
    pub(crate) fn sender(&self) -> Option<&str> {
        self.account.as_ref().map(|account| &*account.key).or(self.address.as_deref())
    }

    /// What the files of one attempt have in common, if a platform handed them out.
    pub(super) fn attempt(&self) -> Option<&str> {
        let account = self.account.as_ref()?;
        if account.layout != Layout::Blackboard {
            return Some(&account.key);
        }
        let prefix = &self.source[..self.outside];
        prefix.strip_suffix(if self.is_receipt { ".txt" } else { "_" })
    }

    /// The path of the folder or zip that the instructor gave, unless a platform's names follow it.
    pub(crate) fn argument(&self) -> Option<&str> {
        self.account.is_none().then(|| self.source[..self.outside].trim_end_matches(SEPARATORS))
    }
}
