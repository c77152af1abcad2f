//! Decisions that were made on a page, as the table that `--adjust` reads.

use serde::{Deserialize, Serialize};
use treemark_exercise::Output;

use super::made;
use super::table::{self, Cell};
use crate::Error;

/// One row. Each field is the column of that name, and an empty one decides nothing.
#[derive(Debug, Default, Deserialize, Serialize)]
#[serde(default)]
#[allow(missing_docs, reason = "docs/finishing.md describes the columns")]
pub struct Decided {
    #[serde(skip_serializing_if = "String::is_empty")]
    pub student: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub exercise: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub part: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub score: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub max_score: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub late_days: Option<f64>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub excused: bool,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub answer: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub transcript: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub reason: String,
    /// The student's text that it was made on, if it settles a [`Case`](crate::internal::Case).
    #[serde(skip_serializing_if = "Option::is_none")]
    pub text: Option<String>,
}

/// `decisions.xlsx`, which no other `homework` then takes. A CSV file would lose the zeros of an id in a
/// spreadsheet.
pub fn decisions_table(rows: &[Decided], homework: &str) -> Result<Output, Error> {
    let columns = table::columns([
        ("student", 12),
        ("exercise", 10),
        ("part", 7),
        ("score", 8),
        ("max_score", 11),
        ("late-days", 11),
        ("excused", 10),
        ("reason", 30),
        ("answer", 50),
        ("transcript", 50),
        ("to decide", 11),
        ("text", 48),
        ("for homework", 14),
    ]);
    let rows = rows.iter().map(|row| cells(row, homework));
    let sheet = |book: &mut rust_xlsxwriter::Workbook| {
        table::fill(book.add_worksheet(), "decisions", &columns, rows)
    };
    made("decisions.xlsx", table::xlsx(sheet))
}

fn cells<'a>(row: &'a Decided, homework: &'a str) -> Vec<Cell<'a>> {
    vec![
        Cell::text(&row.student),
        Cell::text(&row.exercise),
        Cell::text(&row.part),
        Cell::Points(row.score),
        Cell::Points(row.max_score),
        Cell::Points(row.late_days),
        Cell::text(if row.excused { "yes" } else { "" }),
        Cell::text(&row.reason),
        Cell::text(&row.answer),
        Cell::Lines(row.transcript.as_str().into()),
        // With something here, a later run compares `text` with the answer as it then is.
        Cell::text(if row.text.is_some() { "decided" } else { "" }),
        Cell::Lines(row.text.as_deref().unwrap_or_default().into()),
        Cell::text(homework),
    ]
}
