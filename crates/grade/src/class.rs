//! A graded class.

use rayon::prelude::*;
use treemark_check::{Key, Lang};
use treemark_exercise::{Keyword, Late};

use crate::assignment::Assignment;
use crate::attempts::Row;
use crate::decisions::Decisions;
use crate::header::Headers;
use crate::intake::{Downloads, Intake, Stamp, Submission};
use crate::lateness::lateness;
use crate::remark::Remark;
use crate::roster::{Roster, Worksheet};
use crate::score::Scores;
use crate::student::{self, Student};
use crate::total::Total;
use crate::whereabouts::{note_disputes, note_strangers};
use crate::{Error, Layout, Options, Submissions};

/// A worksheet holds little more.
const MAX_ROWS: usize = 1_000_000;

/// How one student stands on one exercise.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Status {
    /// It has a score. No other does.
    Graded,
    /// What was handed in cannot be marked.
    Unreadable,
    /// Nothing was handed in.
    Missing,
    /// It is not clear whose it is, or which of different answers is the later.
    Conflict,
    /// It is marked but for a question that a person has to mark.
    Pending,
}

impl Keyword for Status {
    const WORDS: &'static [(&'static str, Self)] = &[
        ("graded", Self::Graded),
        ("unreadable", Self::Unreadable),
        ("missing", Self::Missing),
        ("conflict", Self::Conflict),
        ("pending", Self::Pending),
    ];
}

impl Status {
    pub(crate) fn describe(self, lang: Lang) -> &'static str {
        let chinese = match self {
            Self::Graded => "已批改",
            Self::Unreadable => "无法读取",
            Self::Missing => "未交",
            Self::Conflict => "答案冲突",
            Self::Pending => "待人工批改",
        };
        lang.pick(self.word(), chinese)
    }
}

/// Every student's marks, from which [`Class::files`] makes the gradebooks and pages.
pub struct Class<'a> {
    pub(crate) assignment: Assignment<'a>,
    /// In the roster's order, then by id, and then the submissions that are nobody's.
    pub(crate) students: Vec<Student>,
    /// The folders and zips that were read as a platform's.
    pub(crate) downloads: Downloads,
    pub(crate) worksheet: Option<Worksheet>,
    pub(crate) options: Options<'a>,
}

impl<'a> Class<'a> {
    /// Marks every answer in `submissions`. No two of `keys` may have the same id and student.
    pub fn grade(
        keys: &'a [Key<'a>],
        submissions: Submissions,
        options: Options<'a>,
    ) -> Result<Self, Error> {
        let assignment = Assignment::new(keys);
        let headers = Headers::new(&assignment, &options.columns)?;
        let roster = match &options.roster {
            Some(file) => Roster::open(file, &headers, &options)?,
            None => Roster::of_variants(keys, options.homework),
        };
        let headers = headers.with_roster(&roster);
        let decisions = Decisions::read(&options, &assignment)?;
        let intake = Intake {
            assignment: &assignment,
            headers: &headers,
            roster: &roster,
            options: &options,
            decisions: &decisions,
            scores: Scores::new(),
        };
        let (all, downloads) = intake.read(submissions)?;
        // Without the memo's copies, a score is shared only where several answers have it.
        drop(intake);
        // An empty gradebook must not take the place of a good one.
        if all.iter().all(|submission| submission.is_bundle) && !decisions.has_paper_scores() {
            return Err(match all.into_iter().next() {
                Some(Submission { origin, script: Err(trouble), .. }) => {
                    Error::Unusable(origin.source, trouble.explain(options.lang))
                }
                _ => Error::NoSubmissions,
            });
        }

        let piles = student::piles(all, &roster, &assignment, &decisions)?;
        if piles.len() * assignment.questions.len() > MAX_ROWS {
            return Err(Error::TooLarge("1,000,000 rows in the gradebook"));
        }
        let has_roster = options.roster.is_some();
        let students =
            piles.into_par_iter().map(|pile| Student::new(pile, &roster, has_roster, &assignment));
        let mut students: Vec<Student> = students.collect();
        note_disputes(&mut students);
        if has_roster {
            note_strangers(&mut students, &roster);
        }
        decisions.apply(&mut students, &roster, &assignment)?;
        let due = options.homework.and_then(|homework| Stamp::read(homework.due.as_ref()?));
        for (index, student) in students.iter_mut().enumerate() {
            student.drop_needless_files(options.homework.is_some());
            student.lateness = lateness(student, roster.members.get(index), due.as_ref());
        }
        let class = Self { assignment, students, downloads, worksheet: roster.worksheet, options };
        class.check_worksheet()?;
        Ok(class)
    }

    /// Whether the exercises were graded as one homework.
    pub fn is_homework(&self) -> bool {
        self.options.homework.is_some()
    }

    /// The platforms whose downloads were among the submissions.
    #[doc(hidden)]
    pub fn layouts(&self) -> impl Iterator<Item = Layout> {
        self.downloads.iter().map(|&(_, layout)| layout)
    }

    pub(crate) fn late_rule(&self) -> Option<&Late> {
        self.options.homework?.late.as_ref()
    }

    pub(crate) fn total(&self, student: &Student) -> Total {
        Total::of(student, self.late_rule(), self.options.missing_is_zero)
    }

    pub(crate) fn max_score(&self) -> f64 {
        self.assignment.exercises().map(|exercise| exercise.max_score()).sum()
    }

    /// How many rows of the gradebook have `status`.
    pub fn count(&self, status: Status) -> usize {
        self.rows().filter(|(_, row)| row.status == status).count()
    }

    /// Whether something that was handed in could not be marked, or waits for a person. A photo
    /// beside an answer that could is only noted.
    pub fn has_unmarked(&self) -> bool {
        let is_unmarked = |remark: &Remark| match remark {
            Remark::AlsoUnreadable(_, trouble) => !trouble.is_attachment(),
            Remark::Unreadable(_)
            | Remark::Conflict(..)
            | Remark::ToMark(_)
            | Remark::SomeParts => true,
            _ => false,
        };
        self.expected_rows().flat_map(|(_, row)| &row.remarks).any(is_unmarked)
            || self.students.iter().any(|student| self.is_late_unknown(student))
    }

    /// A line for each row that the instructor should look at, those without a score first.
    pub fn attention(&self) -> impl Iterator<Item = String> {
        self.doubtful().into_iter().map(|(student, row)| {
            let subject = [student.id(), &row.source].into_iter().filter(|text| !text.is_empty());
            format!("{}: {}", subject.collect::<Vec<_>>().join(", "), self.note(row))
        })
    }

    pub(crate) fn doubtful(&self) -> Vec<(&Student, &Row)> {
        let rows =
            self.expected_rows().filter(|(_, row)| row.remarks.iter().any(Remark::needs_attention));
        let mut rows: Vec<_> = rows.collect();
        rows.sort_by_key(|(_, row)| (row.status == Status::Graded, row.status == Status::Pending));
        rows
    }

    pub(crate) fn rows(&self) -> impl Iterator<Item = (&Student, &Row)> {
        self.students.iter().flat_map(|student| student.rows.iter().map(move |row| (student, row)))
    }

    /// Those of the students who are not excused.
    pub(crate) fn expected_rows(&self) -> impl Iterator<Item = (&Student, &Row)> {
        self.rows().filter(|(student, _)| !student.is_excused())
    }

    /// The note on `row`, with the decisions that are about all of the student's rows.
    pub(crate) fn full_note(&self, student: &Student, row: &Row) -> String {
        let lang = self.options.lang;
        let own = Some(self.note(row)).filter(|note| !note.is_empty());
        let rulings = student.rulings.iter().map(|ruling| ruling.describe(lang));
        lang.sentences(own.into_iter().chain(rulings)).unwrap_or_default()
    }

    pub(crate) fn note(&self, row: &Row) -> String {
        let lang = self.options.lang;
        // How the student was found would only bury the reason why there is no score.
        let is_told =
            |remark: &&Remark| row.status == Status::Graded || !matches!(remark, Remark::NoId);
        let sentences = row.remarks.iter().filter(is_told).map(|remark| remark.describe(lang));
        lang.sentences(sentences).unwrap_or_default()
    }
}
