//! A table of decisions. It is read strictly, because a row that is passed over is a wrong mark.

use serde::Serialize;
use treemark_check::{Lang, format_points, tr};
use treemark_exercise::text::{fold, narrow, nearest, number, quote};
use treemark_exercise::{Exercise, Input, Keyword, Part};

use super::{Decision, Item, Place, Subject};
use crate::assignment::Assignment;
use crate::header::letters;
use crate::sheet::{self, MAX_ROWS_ABOVE_HEADER, Row, Sheet};
use crate::{Error, Options, entry};

#[derive(Clone, Copy, PartialEq)]
enum Column {
    Student,
    Exercise,
    Part,
    Score,
    Answer,
    Transcript,
    LateDays,
    Excused,
    Reason,
    /// These four are written by treemark, and show what a decision was about.
    Asked,
    Text,
    MaxScore,
    Homework,
}

/// Without their spaces and punctuation.
const TITLES: [(Column, &[&str]); 9] = [
    (Column::Student, &["student", "studentid", "id", "学号"]),
    (Column::Exercise, &["exercise", "题目", "题号"]),
    (Column::Part, &["part", "question", "部分", "小题"]),
    (Column::Score, &["score", "points", "mark", "grade", "得分", "分数", "成绩"]),
    (Column::Answer, &["answer", "答案"]),
    (Column::Transcript, &["transcript", "录入答案"]),
    (Column::LateDays, &["latedays", "dayslate", "迟交天数"]),
    (Column::Excused, &["excused", "免交"]),
    (Column::Reason, &["reason", "comment", "理由", "原因", "备注"]),
];
const WRITTEN: [(Column, &str); 4] = [
    (Column::Asked, "to decide"),
    (Column::Text, "text"),
    (Column::MaxScore, "max_score"),
    (Column::Homework, "for homework"),
];
const DECIDING: [Column; 5] =
    [Column::Score, Column::Answer, Column::Transcript, Column::LateDays, Column::Excused];

pub(super) fn sheets(file: &Input, options: &Options<'_>) -> Result<Vec<Sheet>, Error> {
    let name = file.name();
    let opened = file.open().map_err(|error| Error::Read(name.into(), error))?;
    let known = |row: &Row| row.cells.iter().filter_map(|title| column(title)).count();
    sheet::read(name, opened, options.encodings.get(name), known)
        .map_err(|trouble| Error::Unusable(name.into(), trouble.explain(options.lang)))
}

/// What a table holds.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum TableKind {
    /// Answers on paper, with their scores.
    Paper,
    /// Decisions, in a table that treemark wrote.
    Decisions,
    /// The instructor's own tables of decisions cannot be told from a form's answers.
    Other,
}

/// What `file` holds, by its headers.
pub fn table_kind(file: &Input) -> TableKind {
    let sheets = sheets(file, &Options::default()).unwrap_or_default();
    let mut titles =
        sheets.iter().filter_map(|sheet| sheet.rows.first()).flat_map(|row| &row.cells);
    if sheets.iter().any(entry::is_answers) {
        TableKind::Paper
    } else if titles.any(|title| column(title) == Some(Column::Asked)) {
        TableKind::Decisions
    } else {
        TableKind::Other
    }
}

pub(super) fn read(
    name: &str,
    sheets: &[Sheet],
    assignment: &Assignment<'_>,
    options: &Options<'_>,
) -> Result<Vec<Decision>, Error> {
    let lang = options.lang;
    let (mut decisions, mut has_header) = (Vec::new(), sheets.iter().any(entry::is_answers));
    for sheet in sheets {
        let mut top = sheet.rows.iter().take(MAX_ROWS_ABOVE_HEADER);
        let Some(index) = top.position(is_header) else { continue };
        has_header = true;
        let (header, place) =
            (&sheet.rows[index], |row: &Row| Place { table: name.into(), row: row.number });
        let columns = columns(header, lang).map_err(|why| place(header).error(lang, why))?;
        for row in sheet.rows[index + 1..].iter().filter(|row| row.cells != header.cells) {
            let line = Line { row, columns: &columns, assignment, lang };
            if let Some((written, homework)) = line.get(Column::Homework).zip(options.homework)
                && fold(written) != fold(&homework.id)
            {
                let [written, own] = [written, &homework.id].map(quote);
                let why = tr!(
                    lang,
                    "These decisions are for the homework {written}, and this is {own}.",
                    "这些决定属于作业 {written}，而现在批改的是 {own}。"
                );
                return Err(Error::Unusable(name.into(), why));
            }
            let is_misaligned =
                row.is_broken || (sheet.is_delimited && row.cells.len() > columns.len());
            let subjects = if is_misaligned { Err(misaligned(lang)) } else { line.subjects() };
            for subject in subjects.map_err(|why| place(row).error(lang, why))? {
                let student = narrow(line.cell(Column::Student));
                let reason = line.cell(Column::Reason).into();
                let seen = line.get(Column::Asked).map(|_| line.cell(Column::Text).into());
                decisions.push(Decision { place: place(row), student, subject, reason, seen });
            }
        }
    }
    if !has_header {
        let why = tr!(
            lang,
            "It needs a column `student`, and one of `score`, `answer`, `late-days` and `excused`.",
            "表中需要 `student` 一列，以及 `score`、`answer`、`late-days`、`excused` 中的一列。"
        );
        return Err(Error::Unusable(name.into(), why));
    }
    Ok(decisions)
}

fn column(title: &str) -> Option<Column> {
    let word = letters(title);
    let typed = TITLES.iter().find(|(_, words)| words.contains(&&*word)).map(|&(column, _)| column);
    typed.or(WRITTEN.iter().find(|(_, own)| *own == title).map(|&(column, _)| column))
}

fn is_header(row: &Row) -> bool {
    let columns = Vec::from_iter(row.cells.iter().filter_map(|title| column(title)));
    columns.contains(&Column::Student) && DECIDING.iter().any(|each| columns.contains(each))
}

/// What each column holds. One that means nothing here is the instructor's own.
fn columns(header: &Row, lang: Lang) -> Result<Vec<Option<Column>>, String> {
    if header.cells.iter().any(|title| title == "diagnosis") {
        return Err(tr!(
            lang,
            "This is a gradebook, and would fix every score as it is. Put only your decisions in a table.",
            "这是成绩册，用它会把所有分数都固定下来。请另建一张表，只写你的决定。"
        ));
    }
    let mut columns = Vec::new();
    for title in &header.cells {
        let (own, quoted) = (column(title), quote(title));
        if own.is_some() && columns.contains(&own) {
            return Err(tr!(lang, "{quoted} repeats another column.", "{quoted} 与另一列重复。"));
        }
        let usual = TITLES.iter().map(|(_, words)| words[0]);
        if own.is_none()
            && let Some(meant) = nearest(&letters(title), usual)
        {
            return Err(tr!(
                lang,
                "{quoted} is close to `{meant}`: correct it, or rename it if it is your own.",
                "{quoted} 与 `{meant}` 相近：请改正；如果是你自己加的列，请换个名字。"
            ));
        }
        columns.push(own);
    }
    Ok(columns)
}

fn misaligned(lang: Lang) -> String {
    tr!(
        lang,
        "Its cells do not line up with the header. Put text with a comma in quotes.",
        "这一行与表头对不齐。含逗号的文字请加引号。"
    )
}

struct Line<'a> {
    row: &'a Row,
    columns: &'a [Option<Column>],
    assignment: &'a Assignment<'a>,
    lang: Lang,
}

impl Line<'_> {
    fn cell(&self, column: Column) -> &str {
        let index = self.columns.iter().position(|each| *each == Some(column));
        index.map_or("", |index| self.row.cell(index))
    }

    fn get(&self, column: Column) -> Option<&str> {
        Some(self.cell(column)).filter(|cell| !cell.is_empty())
    }

    fn subjects(&self) -> Result<Vec<Subject>, String> {
        let lang = self.lang;
        let (answer, excused) = (self.get(Column::Answer), self.excused()?);
        let mut subjects = Vec::from_iter(self.score()?);
        if let Some(text) = self.get(Column::Transcript) {
            subjects.push(Subject::Transcript(self.needed_exercise()?, text.into()));
        }
        if let Some(days) = self.get(Column::LateDays) {
            // A day begun counts.
            subjects.push(Subject::LateDays(self.amount(days)?.ceil() as u32));
        }
        if self.get(Column::Student).is_some() {
            subjects.extend(excused.map(Subject::Excused));
            if let Some(answer) = answer {
                subjects.push(Subject::Answer(answer.into(), self.exercise()?));
            }
            return Ok(subjects);
        }
        match (&subjects[..], answer, excused) {
            ([], Some(answer), Some(true)) => Ok(vec![Subject::SetAside(answer.into())]),
            ([], _, None | Some(false)) => Ok(subjects),
            _ => Err(tr!(lang, "It gives no `student`.", "没有填写 `student`。")),
        }
    }

    fn exercise(&self) -> Result<Option<usize>, String> {
        let Some(id) = self.get(Column::Exercise) else { return Ok(None) };
        self.assignment.find(Some(id), "").map(Some).map_err(|_| {
            let all = Vec::from_iter(self.assignment.exercises().map(|each| &*each.id)).join(", ");
            tr!(
                self.lang,
                "{} is none of the exercises {all}.",
                "{} 不是题目 {all} 之一。",
                quote(id)
            )
        })
    }

    fn needed_exercise(&self) -> Result<usize, String> {
        let only = (self.assignment.questions.len() == 1).then_some(0);
        self.exercise()?.or(only).ok_or_else(|| match self.get(Column::Score) {
            Some(_) => tr!(self.lang, "A score needs an `exercise`.", "给分时须填写 `exercise`。"),
            None => {
                tr!(self.lang, "A transcript needs an `exercise`.", "录入答案时须填写 `exercise`。")
            }
        })
    }

    fn score(&self) -> Result<Option<Subject>, String> {
        let Some(text) = self.get(Column::Score) else { return Ok(None) };
        let (lang, points) = (self.lang, self.amount(text)?);
        let index = self.needed_exercise()?;
        let exercise = self.assignment.questions[index].exercise();
        let (item, max) = match self.get(Column::Part) {
            Some(name) => self.item(exercise, name).map(|(item, max)| (Some(item), max))?,
            None => (None, exercise.max_score()),
        };
        // The maximum is shown to two places.
        let then = self.get(Column::MaxScore).and_then(|cell| self.amount(cell).ok());
        if let Some(then) = then.filter(|then| (then - max).abs() > 0.0051) {
            let [then, max] = [then, max].map(format_points);
            return Err(tr!(
                lang,
                "{text} was given out of {then}, and this is now worth {max}. Correct `score` and `max_score`.",
                "{text} 是按满分 {then} 给的，而现在满分是 {max}。请更正 `score` 和 `max_score`。"
            ));
        }
        if points > max + 0.005 && self.get(Column::Reason).is_none() {
            return Err(tr!(
                lang,
                "{text} is above the maximum of {}. If you mean it, give a `reason`.",
                "{text} 超过了满分 {}。如果确实如此，请填写 `reason`。",
                format_points(max)
            ));
        }
        Ok(Some(Subject::Score(index, item, points)))
    }

    /// The part or the question that is called `name`, with its points.
    fn item(&self, exercise: &Exercise, name: &str) -> Result<(Item, f64), String> {
        let all = Vec::from_iter(Item::all_of(exercise));
        let word = fold(name);
        let id = word.trim_start_matches("question").trim_matches([' ', '(', ')']);
        let is_it = |item: &Item| match item {
            Item::Part(part) => part.word() == word || Part::from_heading(name) == Some(*part),
            Item::Reply(_, own) => fold(own) == id,
        };
        all.iter().find(|(item, _)| is_it(item)).cloned().ok_or_else(|| {
            let all = Vec::from_iter(all.iter().map(|(item, _)| item.word())).join(", ");
            let (id, name) = (&exercise.id, quote(name));
            tr!(self.lang, "{id} has no part {name}, but {all}.", "{id} 没有 {name}，只有 {all}。")
        })
    }

    /// `3/5` and `60%` would be read as 0.6, so they are refused.
    fn amount(&self, text: &str) -> Result<f64, String> {
        let plain = narrow(text).replace(',', ".");
        let amount = number(&plain).filter(|_| !plain.contains(['/', '%'])).map(|n| n.to_f64());
        amount.filter(|amount| (0.0..=1e6).contains(amount)).ok_or_else(|| {
            tr!(
                self.lang,
                "{} is not a plain number of 0 or more, such as 2.5.",
                "{} 不是 2.5 这样的非负数。",
                quote(text)
            )
        })
    }

    fn excused(&self) -> Result<Option<bool>, String> {
        match &*fold(self.cell(Column::Excused)) {
            "" => Ok(None),
            "yes" | "y" | "true" | "1" | "x" | "excused" | "是" | "免交" | "✓" | "√" => {
                Ok(Some(true))
            }
            "no" | "n" | "false" | "0" | "否" => Ok(Some(false)),
            other => Err(tr!(
                self.lang,
                "`excused` takes yes or no, not {}.",
                "`excused` 只能填“是”或“否”，不能填 {}。",
                quote(other)
            )),
        }
    }
}
