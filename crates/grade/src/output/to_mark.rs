//! The table of open decisions. Once it is filled in, `--adjust` reads it.

use std::io;

use treemark_check::tr;

use super::table::{self, Cell};
use crate::open::{Matter, Open};
use crate::{Class, decisions::Item};

pub(super) const SHEET: &str = "to-mark";

pub(super) fn xlsx(class: &Class<'_>, open: &[Open<'_>]) -> io::Result<Vec<u8>> {
    let columns = table::columns([
        ("student", 12),
        ("name", 16),
        ("exercise", 10),
        ("part", 7),
        ("to decide", 48),
        ("text", 48),
        ("max_score", 11),
        ("score", 8),
        ("late-days", 11),
        ("excused", 10),
        ("reason", 30),
        ("answer", 50),
    ]);
    let rows = open.iter().map(|open| cells(class, open));
    table::xlsx(|workbook| table::fill(workbook.add_worksheet(), SHEET, &columns, rows))
}

fn cells<'a>(class: &'a Class<'_>, open: &Open<'a>) -> Vec<Cell<'a>> {
    let (lang, Open { student, row, matter }) = (class.options.lang, open);
    let question = row.and_then(|row| row.question).map(|index| &class.assignment.questions[index]);
    let key = question.map(|question| question.key_of(student.id(), *row));
    let (mut id, mut name) = (Cell::text(student.id()), student.name().to_owned());
    let (mut exercise, mut max) =
        key.map(|key| (&*key.exercise().id, key.exercise().max_score())).unzip();
    let mut why = row.map(|row| class.note(row)).unwrap_or_default();
    let (mut part, mut text, mut answer) = (String::new(), "", "");
    match matter {
        Matter::Answer(source) => {
            // An id beside an answer would decide, so the instructor is to type it.
            (id, name) = (Cell::TextBox, format!("{} {name}", student.id()).trim().into());
            (exercise, max, answer) = (None, None, source);
            text = row.and_then(|row| row.text_of(source)).unwrap_or_default();
        }
        Matter::Score => {
            if let Some(row) = row.filter(|row| !row.source.is_empty()) {
                why = lang.then(&why, &tr!(lang, "It is in {}.", "见 {}。", row.source));
            }
            text = row.map(|row| student.unmarked_text(row)).unwrap_or_default();
        }
        Matter::Reply(item, written) => {
            (part, text) = (item.word(), written);
            if let (Item::Reply(place, _), Some(key)) = (item, key) {
                max = key.exercise().questions.get(*place).map(|each| each.points);
                why = key.questions().nth(*place).map(|each| each.prompt(lang)).unwrap_or_default();
            }
        }
        Matter::LateDays => {}
    }
    let to_decide = format!("{why}\n{}", open.instruction(lang)).trim().replace('`', "\"");
    vec![
        id,
        Cell::text(name),
        Cell::text(exercise.unwrap_or_default()),
        Cell::text(part),
        Cell::Lines(to_decide.into()),
        Cell::Lines(text.into()),
        Cell::Points(max),
        Cell::Points(None),
        Cell::Points(None),
        Cell::Points(None),
        Cell::TextBox,
        Cell::text(answer),
    ]
}
