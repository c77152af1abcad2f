//! A student's answer, read through one small grammar.
//!
//! ```text
//! answer  = field*                       one to a line, or between { }         fields.rs
//! field   = heading ":" entries          and the lines under it
//! entries = entry, entry, …              brackets and dashes are optional      entries.rs
//! entry   = name | name ":" value        "=", or a sign, may stand for ":"
//! name    = node | node "->" node                                              mention.rs
//! value   = sign? number | cut | window | names                                        value.rs
//! ```
//!
//! Clean YAML and JSON are sentences of it. A YAML parser is not used, because it would refuse a
//! whole file for one `>=3`, where the grammar loses at most the entry that it cannot read.

mod entries;
mod fields;
mod lex;
mod mention;
mod sequence;
mod value;

use compact_str::CompactString;
pub(crate) use entries::entries;
pub use mention::Mention;
pub use value::{Sign, Value};

use crate::{Diagnostic, Exercise, Part, Source};

/// What a student handed in.
#[derive(Debug, Clone, Default)]
#[non_exhaustive]
pub struct Answer {
    /// The student's id.
    pub student: Option<String>,
    /// The student's name.
    pub name: Option<String>,
    /// The id of the exercise that it answers.
    pub exercise: Option<String>,
    /// The [fingerprint](crate::Exercise::fingerprint) of the sheet that it was made on.
    pub sheet: Option<String>,
    /// Lines that belong to no part, and so were not marked.
    pub ignored: Vec<String>,
    parts: Vec<(Part, usize, Vec<Entry>)>,
}

/// One item of a part, such as `I` or `C: ≤2`.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Entry {
    // Kept inline: a large class has millions of these, of a letter or two each.
    name: CompactString,
    text: CompactString,
    /// What its text means.
    pub value: Value,
    /// The byte of the file at which the entry starts.
    pub at: usize,
}

impl Entry {
    /// The node or edge, as written. [`Names::mentions`](crate::Names::mentions) resolves it.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// What is said of it, as written.
    pub fn text(&self) -> &str {
        &self.text
    }

    pub(crate) fn new(part: Part, name: &str, text: &str, at: usize) -> Self {
        Self { name: name.into(), text: text.into(), value: Value::read(part.shape(), text), at }
    }
}

impl Answer {
    /// Reads an answer file. It fails only where marking would be a guess: there is no part at
    /// all, or a heading is misspelt or given twice.
    pub fn read(source: &Source) -> Result<Self, Diagnostic> {
        fields::read(source)
    }

    /// Whose a file is and which exercise it is for, without its parts. This much can often be
    /// told of a file that [`Answer::read`] refuses.
    pub fn cover(source: &Source) -> Self {
        fields::cover(source)
    }

    /// Whether it was made on a sheet with other numbers than `exercise` has.
    pub fn is_from_other_sheet(&self, exercise: &Exercise) -> bool {
        self.sheet.as_ref().is_some_and(|sheet| *sheet != exercise.fingerprint())
    }

    /// The entries of `part`, or `None` if it is left out or left blank.
    pub fn part(&self, part: Part) -> Option<&[Entry]> {
        self.parts.iter().find(|(given, ..)| *given == part).map(|(.., entries)| &entries[..])
    }

    /// The parts that are given, each with the byte at which it starts.
    pub fn parts(&self) -> impl Iterator<Item = (Part, usize)> {
        self.parts.iter().map(|&(part, at, _)| (part, at))
    }

    /// Adds the entries in `text` to `part`, as from the cell of a table. A blank adds nothing.
    pub fn write(&mut self, part: Part, text: &str) {
        if !lex::is_nothing(text) {
            self.insert(part, 0, entries(part, text, 0));
        }
    }

    /// Adds what is said of one node to `part`, as from a column for that node.
    pub fn write_entry(&mut self, part: Part, name: &str, text: &str) {
        if !lex::is_nothing(text) {
            self.insert(part, 0, vec![Entry::new(part, name, &lex::unquote(text), 0)]);
        }
    }

    pub(crate) fn insert(&mut self, part: Part, at: usize, entries: Vec<Entry>) {
        match self.parts.iter_mut().find(|(given, ..)| *given == part) {
            Some((.., earlier)) => earlier.extend(entries),
            None => self.parts.push((part, at, entries)),
        }
    }
}
