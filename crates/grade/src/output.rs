//! The files that grading gives: gradebooks, the students' pages and the report.

mod blanks;
mod decided;
pub(crate) mod earlier;
mod entry;
mod feedback;
mod figure;
mod gradebook;
mod histogram;
mod links;
mod platforms;
mod prose;
mod report;
mod returns;
mod table;
mod to_do;
mod to_mark;
mod totals;
mod worksheet;

use std::io;
use std::sync::Mutex;

pub use decided::{Decided, decisions_table};
pub use entry::entry_table;
use rayon::prelude::*;
use treemark_exercise::{FileNames, Keyword, Output};

use crate::{Class, Error, Platform};

const CSV: &str = "gradebook.csv";
const XLSX: &str = "gradebook.xlsx";
/// The name of the table with a row for each student.
pub const TOTALS: &str = "totals.csv";
/// The name of the report.
pub const REPORT: &str = "report.html";
/// The folder of the students' pages.
pub const FEEDBACK: &str = "feedback";

impl Class<'_> {
    /// The gradebooks, `report.html`, and each student's page in `feedback/`, in the order of their
    /// names.
    pub fn files(&self) -> Result<Vec<Output>, Error> {
        let files = Mutex::new(Vec::new());
        self.each_file::<Error>(&|file| {
            files.lock().expect("pushing does not panic").push(file);
            Ok(())
        })?;
        let mut files = files.into_inner().expect("pushing does not panic");
        files.sort_by(|a, b| a.name.cmp(&b.name));
        Ok(files)
    }

    /// Hands each of [`Class::files`] to `take` as soon as it is made, from several threads, so that a large
    /// class's pages are never all in memory. It stops at the first error.
    pub fn each_file<E: From<Error> + Send>(
        &self,
        take: &(dyn Fn(Output) -> Result<(), E> + Sync),
    ) -> Result<(), E> {
        let pages = self.page_names();
        // It returns the line by which the report vouches for the gradebook.
        let give_book = |name: &str, bytes: io::Result<Vec<u8>>| -> Result<String, E> {
            let book = made(name, bytes)?;
            let entry = earlier::entry(name, &book.bytes);
            take(book)?;
            Ok(entry)
        };

        // The workbook takes as long as the other gradebooks and the report together.
        let (workbook, rest) = rayon::join(
            || give_book(XLSX, gradebook::xlsx(self)),
            || -> Result<_, E> {
                let mut books = vec![give_book(CSV, gradebook::csv(self))?];
                for platform in self.platforms() {
                    books.push(give_book(&import_name(platform), platforms::csv(self, platform))?);
                }
                if self.has_totals() {
                    books.push(give_book(
                        TOTALS,
                        table::csv(totals::columns(self), totals::rows(self)),
                    )?);
                }
                let open = self.open_decisions();
                if !open.is_empty() {
                    books.push(give_book(&self.to_mark_name(), to_mark::xlsx(self, &open))?);
                }
                for platform in [Platform::Canvas, Platform::Moodle] {
                    if self
                        .options
                        .returns
                        .iter()
                        .any(|&each| return_name(each) == return_name(platform))
                    {
                        books.push(give_book(return_name(platform), returns::zip(self, platform))?);
                    }
                }
                self.each_page(&pages, take)?;
                Ok((books, report::page(self, &pages)))
            },
        );
        let (mut books, report) = rest?;
        books.push(workbook?);
        let report = report.map(|report| {
            earlier::with_lists(&report, &books, &self.options.adjustments).into_bytes()
        });
        take(made(REPORT, report)?)
    }

    /// The page of the student with this `id`, if they get one.
    #[doc(hidden)]
    pub fn page_of(&self, id: &str) -> Result<Option<Output>, Error> {
        let student = self.students.iter().find(|each| each.id() == id && each.has_page());
        student.map(|each| made("feedback.html", feedback::Pages::new(self).page(each))).transpose()
    }

    fn has_totals(&self) -> bool {
        self.is_homework() || self.assignment.questions.len() > 1 || self.options.missing_is_zero
    }

    fn to_mark_name(&self) -> String {
        self.options.to_mark_name.clone().or(to_mark_names().next()).unwrap_or_default()
    }

    /// The platforms that get a gradebook, each once and in a fixed order.
    fn platforms(&self) -> impl Iterator<Item = Platform> {
        let all = Platform::WORDS.iter().map(|&(_, platform)| platform);
        all.filter(|platform| self.options.platforms.contains(platform))
    }

    fn each_page<E: From<Error> + Send>(
        &self,
        names: &[Option<String>],
        take: &(dyn Fn(Output) -> Result<(), E> + Sync),
    ) -> Result<(), E> {
        let total = names.iter().flatten().count();
        let pages = feedback::Pages::new(self);
        self.students.par_iter().zip(names).try_for_each(|(student, name)| {
            let Some(name) = name else { return Ok(()) };
            let page = made(name, pages.page(student))?;
            self.options.tick(total);
            take(page)
        })
    }

    /// For each student, the name of their page, if they get one.
    fn page_names(&self) -> Vec<Option<String>> {
        let mut names = FileNames::default();
        let pages = self.students.iter().map(|student| {
            let has_page = !self.options.no_feedback && student.has_page();
            has_page.then(|| format!("{FEEDBACK}/{}.html", names.claim(student.id())))
        });
        pages.collect()
    }
}

fn made(name: &str, bytes: io::Result<Vec<u8>>) -> Result<Output, Error> {
    match bytes {
        Ok(bytes) => Ok(Output::new(name, bytes)),
        Err(error) => Err(Error::Make(name.into(), error)),
    }
}

/// The names that the table of open decisions takes, as the earlier ones are filled in.
pub fn to_mark_names() -> impl Iterator<Item = String> {
    let later = (2..).map(|number| format!("{}-{number}.xlsx", to_mark::SHEET));
    std::iter::once(format!("{}.xlsx", to_mark::SHEET)).chain(later)
}

fn return_name(platform: Platform) -> &'static str {
    match platform {
        Platform::Canvas => "return-canvas.zip",
        Platform::Moodle | Platform::MoodleWorksheet => "return-moodle.zip",
    }
}

fn import_name(platform: Platform) -> String {
    format!("gradebook-{}.csv", platform.word())
}
