//! A table with a row for each student.

use std::collections::BTreeSet;
use std::io::Read;

use rayon::prelude::*;
use treemark_exercise::text::{fold, nearest};
use treemark_exercise::{Answer, Exercise, Keyword, Mention, Part};

use super::pasted::Pasted;
use super::{Intake, MAX_SUBMISSIONS, Origin, Stamp, Submission, same_id};
use crate::assignment::{Assignment, has_word};
use crate::entry;
use crate::header::{Field, Header, Slot};
use crate::remark::Remark;
use crate::score::Script;
use crate::sheet::{self, Row, Sheet};
use crate::trouble::Trouble;

pub(super) fn read(
    intake: &Intake<'_>,
    origin: &Origin,
    file: impl Read,
) -> Result<Vec<Submission>, Trouble> {
    let encoding = intake.options.encodings.get(&origin.source);
    let mut sheets = sheet::read(&origin.source, file, encoding, |row| intake.headers.known(row))?;
    let is_entry = sheets.iter().any(entry::is_answers);
    if is_entry {
        // Scores count only from the instructor's own hand, since anyone can upload a workbook.
        let has_scores = sheets.iter().any(|sheet| entry::has_scores(sheet) == Some(true));
        if has_scores && !intake.decisions.has_entry_table(&origin.source) {
            return Err(Trouble::ScoresLeftOut);
        }
        sheets.retain(|sheet| entry::has_scores(sheet).is_none());
        sheets.iter_mut().filter(|sheet| entry::is_answers(sheet)).for_each(entry::prepare);
    }
    let (mut submissions, mut first_trouble) = (Vec::new(), None);
    for sheet in &sheets {
        let mut origin = origin.clone();
        origin.source.extend(sheet.name.iter().map(|name| format!("/{name}")));
        let table = Table::new(intake, &origin, sheet);
        let doubts = match &table {
            Ok(table) => same_id::remarks(&table.header),
            Err(_) => intake.headers.find(sheet).map(|h| same_id::remarks(&h)).unwrap_or_default(),
        };
        let with_remarks = |row: &Row, mut all: Vec<Submission>| {
            for each in &mut all {
                each.remarks.extend(doubts.get(&row.number).cloned());
            }
            all
        };
        let first = submissions.len();
        if let Some(pasted) =
            Pasted::find(intake, &origin, sheet).filter(|p| p.rows.len() <= MAX_SUBMISSIONS)
        {
            // A form may let each student choose between pasting and typing.
            submissions.par_extend(pasted.rows.par_iter().flat_map_iter(|row| {
                let all = match (pasted.submissions(row), &table) {
                    (none, Ok(table)) if none.is_empty() => table.submissions(row),
                    (none, Err(_)) if none.is_empty() => Vec::from_iter(pasted.blank(row)),
                    (some, _) => some,
                };
                with_remarks(row, all)
            }));
            settle_dates(&mut submissions[first..]);
            continue;
        }
        match table {
            Ok(table) => {
                let rows = table.header.body.par_iter();
                submissions.par_extend(
                    rows.flat_map_iter(|row| with_remarks(row, table.submissions(row))),
                );
                settle_dates(&mut submissions[first..]);
            }
            // A sheet of notes beside the answers.
            Err(trouble) if sheet.rows.iter().all(|row| row.cells.len() == 1) => {
                first_trouble = first_trouble.or(Some(trouble))
            }
            Err(trouble) => {
                let is_bundle = origin.account.is_none();
                submissions.push(Submission { is_bundle, ..intake.unreadable(origin, trouble) });
            }
        }
    }
    if submissions.is_empty() && !is_entry {
        Err(first_trouble.unwrap_or(Trouble::Empty))
    } else {
        Ok(submissions)
    }
}

fn settle_dates(rows: &mut [Submission]) {
    Stamp::settle(rows.iter_mut().filter_map(|row| row.origin.when.as_deref_mut()).collect());
}

/// The one exercise that asks for what `slot` holds, if no other does.
fn only_asker(slot: &Slot, assignment: &Assignment<'_>) -> Option<usize> {
    let asks = |exercise: &Exercise| match &slot.reply {
        Some(id) => exercise.questions.iter().any(|each| fold(&each.id) == fold(id)),
        None => slot.parts().any(|part| exercise.asks(part)),
    };
    let mut askers = assignment.exercises().enumerate().filter(|(_, exercise)| asks(exercise));
    askers.next().filter(|_| askers.next().is_none()).map(|(index, _)| index)
}

/// Whether each row answers several exercises, and every column can belong to only one of them.
fn is_told_by_parts(header: &Header<'_>, assignment: &Assignment<'_>) -> bool {
    let mut askers = BTreeSet::new();
    for (field, _) in &header.columns {
        if let Field::Answer(slot) = field {
            askers.insert(slot.question.or_else(|| only_asker(slot, assignment)));
        }
    }
    askers.len() > 1 && !askers.contains(&None) && header.column(&Field::Exercise).is_none()
}

/// The columns of an exercise that the headers name, or of the one that each row does.
type Group = (Option<usize>, Vec<(Slot, usize)>);

struct Table<'a> {
    intake: &'a Intake<'a>,
    origin: &'a Origin,
    sheet: &'a Sheet,
    header: Header<'a>,
    groups: Vec<Group>,
}

impl<'a> Table<'a> {
    fn new(intake: &'a Intake<'a>, origin: &'a Origin, sheet: &'a Sheet) -> Result<Self, Trouble> {
        let header = intake.headers.find(sheet)?;
        if header.body.len() > MAX_SUBMISSIONS {
            return Err(Trouble::PastLimit("100,000 rows"));
        }
        let mut groups: Vec<Group> = Vec::new();
        let is_told_by_parts = is_told_by_parts(&header, intake.assignment);
        for (field, column) in &header.columns {
            let Field::Answer(slot) = field else { continue };
            let question = match slot.question {
                _ if intake.assignment.questions.len() == 1 => None,
                None if is_told_by_parts => only_asker(slot, intake.assignment),
                named => named,
            };
            match groups.iter_mut().find(|(known, _)| *known == question) {
                Some((_, slots)) => slots.push((slot.clone(), *column)),
                None => groups.push((question, vec![(slot.clone(), *column)])),
            }
        }
        if groups.is_empty() {
            return Err(Trouble::NoAnswerColumn(header.titles.to_vec()));
        }
        let table = Self { intake, origin, sheet, header, groups };
        table.check_unused_columns()?;
        Ok(table)
    }

    /// A header that was not understood must not cost a whole class that part.
    fn check_unused_columns(&self) -> Result<(), Trouble> {
        for (question, slots) in &self.groups {
            let question = question.or(self.intake.assignment.find(None, &self.origin.source).ok());
            for part in
                self.absent(question, slots).filter(|&part| !self.intake.headers.is_waived(part))
            {
                if let Some(column) =
                    self.header.unused().find(|&column| self.looks_like(part, column))
                {
                    return Err(Trouble::UnmatchedColumn(
                        part.word().into(),
                        self.header.titles[column].clone(),
                    ));
                }
            }
            // Any text may answer a question, so any column that is left over may be its own.
            if let Some(id) = self.absent_replies(question, slots).next()
                && let Some(column) =
                    self.header.unused().find(|&column| self.header.is_mostly(column, |_| true))
            {
                return Err(Trouble::UnmatchedColumn(
                    format!("question {id}"),
                    self.header.titles[column].clone(),
                ));
            }
            if slots.iter().any(|(slot, _)| slot.node.is_some()) {
                for column in self.header.unused() {
                    self.check_for_node(column, slots)?;
                }
            }
        }
        Ok(())
    }

    /// Fails if a column of numbers has in its header a node that has no column.
    fn check_for_node(&self, column: usize, slots: &[(Slot, usize)]) -> Result<(), Trouble> {
        let title = &self.header.titles[column];
        let has_column =
            |word: &str| slots.iter().any(|(slot, _)| slot.node.as_deref() == Some(word));
        let mut words = title
            .split(|c: char| !c.is_ascii_alphanumeric())
            .filter(|word| self.intake.headers.is_node(word));
        let is_value = |cell: &str| cell.chars().count() < 8 && cell.contains(char::is_numeric);
        let node = words
            .next_back()
            .filter(|word| !has_column(word) && !self.intake.headers.is_waived_node(word));
        if let Some(node) = node
            && self.header.is_mostly(column, is_value)
        {
            return Err(Trouble::UnmatchedColumn(node.into(), title.clone()));
        }
        Ok(())
    }

    fn absent(
        &self,
        question: Option<usize>,
        slots: &[(Slot, usize)],
    ) -> impl Iterator<Item = Part> {
        let asked = self.intake.asked(question).into_iter();
        asked.filter(|&part| slots.iter().all(|(slot, _)| !slot.parts().any(|given| given == part)))
    }

    /// The ids of the exercise's questions that have no column, and should.
    fn absent_replies(
        &self,
        question: Option<usize>,
        slots: &[(Slot, usize)],
    ) -> impl Iterator<Item = &'a str> {
        let all = &self.intake.assignment.questions;
        let exercise =
            question.or((all.len() == 1).then_some(0)).map(|index| all[index].exercise());
        let ids = exercise
            .into_iter()
            .flat_map(|exercise| &exercise.questions)
            .map(|each| each.id.as_str());
        let has_column = |id: &str| {
            slots
                .iter()
                .filter_map(|(slot, _)| slot.reply.as_deref())
                .any(|own| own.is_empty() || fold(own) == fold(id))
        };
        ids.filter(move |id| !has_column(id) && !self.intake.headers.is_waived_reply(id))
    }

    fn looks_like(&self, part: Part, column: usize) -> bool {
        let names_a_node = |cell: &str| {
            let mut answer = Answer::default();
            answer.write(part, cell);
            let entries = answer.part(part).unwrap_or_default();
            self.intake.assignment.exercises().any(|exercise| {
                let mut mentions =
                    entries.iter().flat_map(|entry| exercise.names.mentions(entry.name()));
                mentions.any(|mention| !matches!(mention, Mention::Unknown(_)))
            })
        };
        let title = fold(&self.header.titles[column]);
        let is_named = has_word(&title, part.word())
            || title.contains(treemark_check::Lang::Zh.part(part))
            || nearest(&title, [part.word()]).is_some();
        is_named || self.header.is_mostly(column, names_a_node)
    }

    fn submissions(&self, row: &Row) -> Vec<Submission> {
        // `-` may say that nothing is pruned, but a whole exercise of them was skipped.
        let is_blank =
            |cell: &str| cell.is_empty() || (self.groups.len() > 1 && sheet::is_placeholder(cell));
        let is_answered =
            |slots: &[(Slot, usize)]| slots.iter().any(|slot| !is_blank(row.cell(slot.1)));
        let mut groups: Vec<_> =
            self.groups.iter().filter(|(_, slots)| is_answered(slots)).collect();
        let is_someones =
            || self.header.student(row).or_else(|| self.header.address(row)).is_some();
        if groups.is_empty() && is_someones() {
            groups.push(&self.groups[0]);
        }
        groups.into_iter().map(|(question, slots)| self.submission(row, *question, slots)).collect()
    }

    fn submission(
        &self,
        row: &Row,
        question: Option<usize>,
        slots: &[(Slot, usize)],
    ) -> Submission {
        let cells = slots.iter().filter(|(_, column)| !row.cell(*column).is_empty());
        let script = Script::Row(
            cells.map(|(slot, column)| (slot.clone(), row.cell(*column).into())).collect(),
        );
        let mut answer = script.answer();
        answer.student = self.header.student(row);
        answer.name = self.header.name(row);
        answer.version = self.header.get(row, &Field::Version).map(String::from);
        let named = question.map(|index| &*self.intake.assignment.questions[index].exercise().id);
        answer.exercise = named.or(self.header.get(row, &Field::Exercise)).map(String::from);

        let time = self.header.get(row, &Field::Time);
        let origin = self.origin.of_row(row.number, time, self.header.address(row));
        let has_reply = slots
            .iter()
            .any(|(slot, column)| slot.reply.is_some() && !row.cell(*column).is_empty());
        let script = match self.trouble(row, slots) {
            Some(trouble) => Err(trouble),
            None if answer.parts().next().is_none() && !has_reply => Err(Trouble::Empty),
            None => Ok(script),
        };
        let mut submission = self.intake.submission(origin, answer, script);
        submission.is_row = true;
        let absent = self.absent(submission.question, slots);
        let parts = absent
            .filter(|&part| !self.intake.headers.is_waived(part))
            .map(|part| part.word().into());
        let replies =
            self.absent_replies(submission.question, slots).map(|id| format!("question {id}"));
        submission.remarks.extend(parts.chain(replies).map(Remark::NoColumn));
        submission
    }

    fn trouble(&self, row: &Row, slots: &[(Slot, usize)]) -> Option<Trouble> {
        if row.is_broken || (self.sheet.is_delimited && row.cells.len() > self.header.titles.len())
        {
            return Some(Trouble::Misaligned);
        }
        let columns =
            slots.iter().map(|&(_, column)| column).chain(self.header.column(&Field::Student));
        let is_mangled = |&column: &usize| {
            row.converted.contains(&column) || sheet::is_mangled(row.cell(column))
        };
        columns.into_iter().find(is_mangled).map(|column| Trouble::Mangled(row.cell(column).into()))
    }
}
