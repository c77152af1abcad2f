//! From files, zips and tables to submissions.

mod archive;
mod escape;
mod layout;
mod origin;
mod pasted;
mod same_id;
mod stamp;
mod submissions;
mod table;
mod typed;

use std::io::{BufReader, Cursor, Read, SeekFrom};
use std::path::Path;
use std::sync::Arc;

pub use escape::legible;
pub(crate) use escape::{between_escapes, is_escaped};
pub use layout::Layout;
pub(crate) use origin::{Account, Origin};
use rayon::prelude::*;
pub(crate) use stamp::Stamp;
pub use submissions::{Submissions, is_clutter};
use treemark_exercise::{Answer, Input, MAX_ANSWER_BYTES, Part, Source};

use crate::assignment::Assignment;
use crate::decisions::Decisions;
use crate::header::Headers;
use crate::remark::Remark;
use crate::roster::Roster;
use crate::score::{Score, Scores, Script};
use crate::trouble::Trouble;
use crate::{Error, Options, version};

const MAX_SUBMISSIONS: usize = 100_000;
/// With receipts and the like.
const MAX_FILES: usize = 3 * MAX_SUBMISSIONS;
const TOO_MANY: Error = Error::TooLarge("100,000 submissions");

/// One file or row, and what it says of itself.
#[derive(Clone)]
pub(crate) struct Submission {
    pub(crate) origin: Origin,
    pub(crate) student: Option<String>,
    pub(crate) name: Option<String>,
    /// The id within a pasted line, whatever its row gives.
    pub(crate) pasted_id: Option<Box<str>>,
    /// The ids of all who share it, once it is known to be a team's.
    pub(crate) team: Option<Box<str>>,
    /// Whether its account or address alone shows whose it is, once that is known.
    pub(crate) is_certified: bool,
    /// The index of the question that it answers.
    pub(crate) question: Option<usize>,
    pub(crate) script: Result<Script, Trouble>,
    /// A script that was read and then refused, for a person to look at.
    pub(crate) refused: Option<Box<Script>>,
    /// Set while the answer was at hand, unless the key depends on whose it is.
    pub(crate) score: Option<Arc<Score>>,
    pub(crate) remarks: Vec<Remark>,
    /// Whether it is a table or a zip that may hold many students' answers.
    pub(crate) is_bundle: bool,
    pub(crate) is_row: bool,
}

impl Submission {
    /// Says that its answer cannot be marked after all. An earlier trouble stands.
    pub(crate) fn refuse(&mut self, trouble: Trouble) {
        if let Ok(script) = &self.script {
            self.refused = Some(script.clone().into());
            (self.script, self.score) = (Err(trouble), None);
        }
    }

    /// Whether the instructor has said that it is the one that counts.
    pub(crate) fn is_chosen(&self) -> bool {
        self.remarks.iter().any(Remark::is_choice)
    }

    /// Whether it is known to have been handed in after `other`.
    pub(crate) fn is_after(&self, other: &Self) -> bool {
        let times = self.origin.when.as_ref().zip(other.origin.when.as_ref());
        times.is_some_and(|(this, that)| this.is_after(that))
    }
}

/// Folders and zips, each with the platform that it came from.
pub(crate) type Downloads = Vec<(String, Layout)>;

#[derive(Clone, Copy, PartialEq)]
enum FileKind {
    Text,
    /// What a student typed into a platform's text box.
    Page,
    Table,
    Zip,
    NotText,
}

enum Content {
    Given(Input),
    Unpacked(Vec<u8>),
    Refused(Trouble),
}

pub(crate) struct Intake<'a> {
    pub(crate) assignment: &'a Assignment<'a>,
    pub(crate) headers: &'a Headers<'a>,
    pub(crate) roster: &'a Roster,
    pub(crate) options: &'a Options<'a>,
    pub(crate) decisions: &'a Decisions,
    pub(crate) scores: Scores,
}

impl Intake<'_> {
    pub(crate) fn read(&self, given: Submissions) -> Result<(Vec<Submission>, Downloads), Error> {
        let mut files = Vec::with_capacity(given.files.len());
        for (origin, content) in given.files {
            match content {
                Content::Given(zip) if FileKind::of(&origin.source) == FileKind::Zip => {
                    match self.unpack(&origin, &zip) {
                        Ok(entries) => files.extend(entries),
                        Err(trouble) => files.push((origin, Content::Refused(trouble))),
                    }
                }
                content => files.push((origin, content)),
            }
            if files.len() > MAX_FILES {
                return Err(TOO_MANY);
            }
        }
        for table in &self.options.adjustments {
            let (name, mut bytes) = (table.name(), Vec::new());
            if self.decisions.has_entry_table(name) && files.iter().all(|f| f.0.source != name) {
                let read = table.open().and_then(|mut file| file.read_to_end(&mut bytes));
                read.map_err(|error| Error::Read(name.into(), error))?;
                files.push((Origin::new(name.into(), name.len()), Content::Unpacked(bytes)));
            }
        }
        let downloads = layout::recognise(&mut files, self);
        if files.iter().filter(|(origin, _)| !origin.is_receipt).count() > MAX_SUBMISSIONS {
            return Err(TOO_MANY);
        }
        let total = files.len();
        let read = files.into_par_iter().flat_map_iter(|(origin, content)| {
            self.options.tick(total);
            self.open(origin, content)
        });
        let mut submissions: Vec<Submission> = read.collect();
        typed::merge_with_uploads(&mut submissions);
        if submissions.len() > MAX_SUBMISSIONS {
            Err(TOO_MANY)
        } else {
            Ok((submissions, downloads))
        }
    }

    fn unpack(&self, origin: &Origin, zip: &Input) -> Result<Vec<(Origin, Content)>, Trouble> {
        let zip = zip.open().map_err(Trouble::damaged)?;
        archive::unpack(origin, BufReader::new(zip), &self.options.encodings)
    }

    fn open(&self, mut origin: Origin, content: Content) -> Vec<Submission> {
        let kind = FileKind::of(&origin.source);
        if let (Content::Given(file), FileKind::NotText) = (&content, kind) {
            let end = file.open().and_then(|mut file| file.seek(SeekFrom::End(0)));
            origin.size = end.unwrap_or_default() as u32;
        }
        let file: Result<Box<dyn Read>, Trouble> = match &content {
            Content::Refused(trouble) => Err(trouble.clone()),
            _ if kind == FileKind::NotText => Err(Trouble::NotText(extension(&origin.source))),
            Content::Given(file) => file.open().map(|file| file as _).map_err(Trouble::damaged),
            Content::Unpacked(bytes) => Ok(Box::new(Cursor::new(bytes))),
        };
        let trouble = match file {
            Ok(file) if kind == FileKind::Table => match table::read(self, &origin, file) {
                Ok(rows) => return rows,
                Err(trouble) => trouble,
            },
            Ok(file) => match self.text(&mut origin, file, kind) {
                Ok(source) => return self.answers(origin, source),
                Err(trouble) => trouble,
            },
            Err(trouble) => trouble,
        };
        let is_bundle = kind.is_bundle() && origin.account.is_none();
        vec![Submission { is_bundle, ..self.unreadable(origin, trouble) }]
    }

    fn text(
        &self,
        origin: &mut Origin,
        file: impl Read,
        kind: FileKind,
    ) -> Result<Source, Trouble> {
        let encoding = self.options.encodings.get(&origin.source);
        let source = Source::read(origin.source.clone(), file, MAX_ANSWER_BYTES, encoding)?;
        match kind {
            FileKind::Page => typed::page(&source),
            _ if origin.is_receipt => typed::receipt(origin, source),
            _ => Ok(source),
        }
    }

    /// One for each answer in the file.
    fn answers(&self, origin: Origin, source: Source) -> Vec<Submission> {
        let mut pieces = match self.assignment.split(&source) {
            Ok(pieces) => pieces,
            Err(error) => return vec![self.unreadable(origin, error.into())],
        };
        let last = pieces.pop().unwrap_or(source);
        let mut all: Vec<Submission> =
            pieces.into_iter().map(|piece| self.answer_file(origin.clone(), piece)).collect();
        all.push(self.answer_file(origin, last));
        // A file with several students' answers is not named after any one of them.
        let is_shared = all.iter().any(|each| each.student != all[0].student);
        for each in &mut all {
            each.is_row = is_shared;
        }
        all
    }

    fn answer_file(&self, origin: Origin, source: Source) -> Submission {
        match self.assignment.read(&source) {
            Ok(answer) => {
                let named = match origin.names().next_back() {
                    Some(file) if answer.exercise.is_none() => self.assignment.check_name(file),
                    Some(_) | None => Ok(()),
                };
                self.submission(origin, answer, named.map(|()| Script::File(source)))
            }
            Err(error) => self.unreadable(origin, error.into()),
        }
    }

    /// Even a file that cannot be marked may say whose it is.
    fn unreadable(&self, origin: Origin, trouble: Trouble) -> Submission {
        let cover = match &trouble {
            Trouble::Text(error) => Answer::cover(error.source()),
            _ => Answer::default(),
        };
        self.submission(origin, cover, Err(trouble))
    }

    fn submission(
        &self,
        origin: Origin,
        answer: Answer,
        script: Result<Script, Trouble>,
    ) -> Submission {
        let found = self.assignment.find(answer.exercise.as_deref(), &origin.source);
        let found = found.or_else(|why| self.decisions.exercise_of(&origin.source).ok_or(why));
        let question = match &found {
            Ok(index) => Some(*index),
            Err(_) if self.assignment.questions.len() == 1 => Some(0),
            Err(_) => None,
        };
        let score = match (found, &script) {
            (Ok(question), Ok(_)) => self.score(question, &answer, &origin),
            (found, _) => found.map(|_| None),
        };
        let Answer { student, name, .. } = answer;
        let mut submission = Submission {
            origin,
            student,
            name,
            pasted_id: None,
            team: None,
            is_certified: false,
            question,
            script,
            refused: None,
            score: None,
            remarks: Vec::new(),
            is_bundle: false,
            is_row: false,
        };
        match score {
            Ok(score) => submission.score = score,
            Err(trouble) => submission.refuse(trouble),
        }
        submission
    }

    /// The score of `answer`, unless the key depends on whose it is.
    fn score(
        &self,
        index: usize,
        answer: &Answer,
        origin: &Origin,
    ) -> Result<Option<Arc<Score>>, Trouble> {
        let question = &self.assignment.questions[index];
        let score = match &question.versions[..] {
            [] => question.common_key().map(|key| self.scores.of(index, key, answer)),
            versions => Some(version::score(versions, answer)?.into()),
        };
        if let Some(encoding) = self.options.encodings.get(&origin.source) {
            // Variants have the same names, so any of them shows what an encoding has garbled.
            let any = score.clone().unwrap_or_else(|| Score::new(question.key, answer).into());
            if let Some(text) = any.garbled(encoding) {
                return Err(Trouble::Garbled(text.into()));
            }
        }
        Ok(score)
    }

    /// The parts that the question asks for; with no question, those that all do.
    fn asked(&self, question: Option<usize>) -> Vec<Part> {
        let asks = |part: &Part| match question {
            Some(index) => self.assignment.questions[index].exercise().asks(*part),
            None => self.assignment.exercises().all(|exercise| exercise.asks(*part)),
        };
        self.assignment.parts().into_iter().filter(asks).collect()
    }
}

impl FileKind {
    /// Whether it may hold many students' answers.
    fn is_bundle(self) -> bool {
        matches!(self, Self::Table | Self::Zip)
    }

    fn of(name: &str) -> Self {
        match &*extension(name) {
            "csv" | "tsv" | "xlsx" => Self::Table,
            "zip" => Self::Zip,
            "html" | "htm" => Self::Page,
            "pdf" | "doc" | "docx" | "rtf" | "odt" | "wps" | "pages" | "xls" | "ods"
            | "numbers" | "ppt" | "pptx" | "jpg" | "jpeg" | "png" | "gif" | "bmp" | "heic"
            | "webp" | "tif" | "tiff" | "svg" | "mp4" | "mov" | "rar" | "7z" | "gz" | "tar"
            | "exe" => Self::NotText,
            _ => Self::Text,
        }
    }
}

/// Whether `source` is no photo or document.
pub(crate) fn is_text(source: &str) -> bool {
    FileKind::of(source) != FileKind::NotText
}

fn extension(name: &str) -> String {
    Path::new(name).extension().unwrap_or_default().to_string_lossy().to_lowercase()
}
