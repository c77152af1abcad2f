//! Whole answers in the cells of a table, such as the line that a sheet copies for a form.

use std::collections::BTreeSet;

use treemark_exercise::text::fold;
use treemark_exercise::{Answer, Source};

use super::stamp::Stamp;
use super::{Intake, Origin, Submission};
use crate::header::{Field, Header};
use crate::remark::Remark;
use crate::score::Script;
use crate::sheet::{self, Row, Sheet};
use crate::trouble::Trouble;

pub(super) struct Pasted<'a> {
    intake: &'a Intake<'a>,
    origin: &'a Origin,
    /// The lines carry their own ids, so a table of them needs no header.
    header: Option<Header<'a>>,
    pub(super) rows: Vec<&'a Row>,
    columns: BTreeSet<usize>,
}

/// Whether `cell` starts as a sheet's line does, even if a form has curled its quotes.
fn is_line(cell: &str) -> bool {
    cell.starts_with(['{', '｛'])
        && fold(&cell[..cell.floor_char_boundary(40)]).replace(' ', "").starts_with("{\"student\":")
}

impl<'a> Pasted<'a> {
    /// `None` unless a column holds such lines or, with no column for a part, is headed `answer`.
    pub(super) fn find(
        intake: &'a Intake<'a>,
        origin: &'a Origin,
        sheet: &'a Sheet,
    ) -> Option<Self> {
        let lines =
            |row: &'a Row| (0..row.cells.len()).filter(|&column| is_line(&row.cells[column]));
        let header = intake
            .headers
            .find(sheet)
            .ok()
            .filter(|header| !header.titles.iter().any(|title| is_line(title)));
        let has_parts = |header: &&Header<'_>| {
            header.columns.iter().any(|(field, _)| matches!(field, Field::Answer(_)))
        };
        let named = header
            .as_ref()
            .filter(|header| !has_parts(header))
            .and_then(|header| header.column(&Field::Whole));
        let columns = BTreeSet::from_iter(sheet.rows.iter().flat_map(lines).chain(named));
        // Without a header that is understood, the first row is one unless it holds a line.
        let below =
            sheet.rows.iter().skip(usize::from(lines(sheet.rows.first()?).next().is_none()));
        let rows = header.as_ref().map_or_else(|| below.collect(), |header| header.body.clone());
        (!columns.is_empty()).then_some(Self { intake, origin, header, rows, columns })
    }

    /// One for each answer in `row`.
    pub(super) fn submissions(&self, row: &Row) -> Vec<Submission> {
        let cells =
            self.columns.iter().map(|&column| row.cell(column)).filter(|cell| !cell.is_empty());
        cells.map(|cell| self.submission(row, cell)).collect()
    }

    /// For a row with no answer at all, if it is someone's.
    pub(super) fn blank(&self, row: &Row) -> Option<Submission> {
        self.header.as_ref()?.student(row).map(|_| self.submission(row, ""))
    }

    fn submission(&self, row: &Row, cell: &str) -> Submission {
        let get = |field: &Field| self.header.as_ref()?.get(row, field);
        let mut origin = self.origin.clone();
        origin.source += &format!(":{}", row.number);
        origin.when = origin.when.or(get(&Field::Time).and_then(Stamp::read).map(Box::new));

        let source = Source::new(&origin.source, cell);
        let (mut answer, script) = match Answer::read(&source) {
            _ if cell.is_empty() => (Answer::default(), Err(Trouble::Empty)),
            _ if row.is_broken => (Answer::cover(&source), Err(Trouble::Misaligned)),
            // The grammar would forgive a missing end, and the student would lose what it held.
            _ if is_line(cell) && !fold(cell).contains("\"exercise\"") => {
                (Answer::cover(&source), Err(Trouble::CutShort))
            }
            Ok(answer) => (answer, Ok(Script::File(source))),
            Err(error) => (Answer::cover(&source), Err(error.into())),
        };
        let listed = self
            .header
            .as_ref()
            .and_then(|header| header.student(row))
            .filter(|id| !sheet::is_mangled(id));
        let bare = |id: &str| fold(id).trim_start_matches('0').to_owned();
        // The line's own id keeps the zeros that a spreadsheet drops.
        let other = match (listed, &answer.student) {
            (Some(listed), Some(own)) if bare(&listed) == bare(own) => None,
            (Some(listed), _) => answer.student.replace(listed),
            (None, _) => None,
        };
        answer.name = self.header.as_ref().and_then(|header| header.name(row)).or(answer.name);
        answer.exercise = answer.exercise.or(get(&Field::Exercise).map(String::from));
        let mut submission = self.intake.submission(origin, answer, script);
        submission.is_row = true;
        submission.remarks.extend(other.map(Remark::WrittenAs));
        submission
    }
}
