//! What the instructor has decided. It lives in their tables, so grading again loses none of it.

mod answers;
mod marks;
mod merge;
mod table;
mod transcript;

pub use merge::{Dispute, Merged, merge};
pub use table::{TableKind, table_kind};
use treemark_check::{Lang, format_points, tr};
use treemark_exercise::{Exercise, Keyword, Part};

pub(crate) use self::marks::Overruled;
use crate::assignment::Assignment;
use crate::{Error, Options, entry};

/// In the order of the tables and their rows.
#[derive(Default)]
pub(crate) struct Decisions {
    all: Vec<Decision>,
    /// The names of the tables that hold paper answers too.
    entry_tables: Vec<String>,
    lang: Lang,
}

struct Decision {
    place: Place,
    /// It is empty only where an answer is set aside.
    student: String,
    subject: Subject,
    reason: String,
    /// The student's text, in a row that `to-mark.xlsx` asked about. The answer may have changed since.
    seen: Option<String>,
}

/// A row of a table.
#[derive(Clone)]
struct Place {
    table: String,
    row: usize,
}

#[derive(PartialEq)]
enum Subject {
    /// The points for an exercise, by its index, or for one item of it.
    Score(usize, Option<Item>, f64),
    /// This file or row is the student's and counts, perhaps for one exercise alone.
    Answer(String, Option<usize>),
    /// This file or row is nobody's work.
    SetAside(String),
    /// The answer to an exercise, by its index, as a person has copied it from a photo or the like.
    Transcript(usize, String),
    LateDays(u32),
    Excused(bool),
}

/// What has points of its own in an exercise.
#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Item {
    Part(Part),
    /// A question under the figure, by its place and its id.
    Reply(usize, String),
}

/// A decision as it is shown to the instructor and to the student.
#[derive(Debug, Clone)]
pub(crate) struct Ruling {
    pub(crate) verdict: Verdict,
    pub(crate) reason: String,
}

#[derive(Debug, Clone)]
pub(crate) enum Verdict {
    /// With what treemark gave, if it gave anything.
    Score {
        item: Option<Item>,
        points: f64,
        before: Option<f64>,
    },
    Chosen,
    SetAside,
    Transcribed,
    LateDays(u32),
    Excused,
}

impl Decisions {
    pub(crate) fn read(options: &Options<'_>, assignment: &Assignment<'_>) -> Result<Self, Error> {
        let mut decisions = Self { lang: options.lang, ..Self::default() };
        for file in &options.adjustments {
            let sheets = table::sheets(file, options)?;
            let is_entry = sheets.iter().any(entry::is_answers);
            decisions.entry_tables.extend(is_entry.then(|| file.name().into()));
            decisions.all.extend(table::read(file.name(), &sheets, assignment, options)?);
        }
        Ok(decisions)
    }

    pub(crate) fn has_entry_table(&self, name: &str) -> bool {
        self.entry_tables.iter().any(|own| own == name)
    }

    /// Whether scores for paper are given, which need no answers.
    pub(crate) fn has_paper_scores(&self) -> bool {
        self.all.iter().any(|decision| self.has_entry_table(&decision.place.table))
    }
}

impl Place {
    fn error(&self, lang: Lang, why: String) -> Error {
        Error::Unusable(self.table.clone(), tr!(lang, "row {}: {why}", "第 {} 行：{why}", self.row))
    }
}

impl Item {
    /// Each question and each part of `exercise`, with its points.
    fn all_of(exercise: &Exercise) -> impl Iterator<Item = (Self, f64)> {
        let replies = exercise.questions.iter().enumerate();
        let replies =
            replies.map(|(index, each)| (Self::Reply(index, each.id.clone()), each.points));
        replies.chain(exercise.ask.iter().map(|&(part, points)| (Self::Part(part), points)))
    }

    /// As the column `part` has it.
    pub(crate) fn word(&self) -> String {
        match self {
            Self::Part(part) => part.word().into(),
            Self::Reply(_, id) => format!("({id})"),
        }
    }
}

impl Ruling {
    /// It names no file, because the student reads it too.
    pub(crate) fn describe(&self, lang: Lang) -> String {
        let what = match &self.verdict {
            Verdict::Score { item, points, before } => {
                let name = match item {
                    Some(Item::Part(part)) => lang.part(*part).into(),
                    Some(reply) => reply.word(),
                    None => tr!(lang, "This exercise", "本题"),
                };
                let points = format_points(*points);
                let before = before.map(format_points).filter(|before| *before != points);
                let before = before
                    .map(|before| tr!(lang, ", in place of {before}", "（原为 {before} 分）"))
                    .unwrap_or_default();
                tr!(
                    lang,
                    "{name}: the instructor gave {points}{before}.",
                    "{name}：老师给 {points} 分{before}。"
                )
            }
            Verdict::Chosen => {
                tr!(
                    lang,
                    "The instructor decided that this answer counts.",
                    "老师决定以这份答案为准。"
                )
            }
            Verdict::SetAside => {
                tr!(lang, "The instructor set this file aside.", "老师已忽略此文件。")
            }
            Verdict::Transcribed => tr!(
                lang,
                "The instructor copied this answer from what was handed in.",
                "老师根据提交的材料录入了这份答案。"
            ),
            Verdict::LateDays(0) => {
                tr!(lang, "The instructor counts this work as on time.", "老师按准时提交处理。")
            }
            Verdict::LateDays(days) => {
                let unit = if *days == 1 { "day" } else { "days" };
                tr!(
                    lang,
                    "The instructor counts this work as {days} {unit} late.",
                    "老师按迟交 {days} 天处理。"
                )
            }
            Verdict::Excused => {
                tr!(lang, "The instructor has excused this work.", "老师已准予免交。")
            }
        };
        if self.reason.is_empty() {
            return what;
        }
        lang.then(&what, &tr!(lang, "Reason: {}", "理由：{}", self.reason))
    }
}
