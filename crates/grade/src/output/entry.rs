//! Writes the workbook that paper answers are typed into.

use treemark_check::{Key, Lang, tr};
use treemark_exercise::{Exercise, Keyword, Output};

use super::made;
use super::table::{self, Cell, Columns};
use crate::Error;
use crate::assignment::Assignment;
use crate::entry::{ON_PAPER, SCORES, STUDENT};

/// With no list of students, so many rows are ready for ids to be typed into.
const BLANK_ROWS: usize = 500;

/// The workbook for `students`, which are ids with names.
pub fn entry_table(
    keys: &[Key<'_>],
    students: &[(String, String)],
    lang: Lang,
) -> Result<Output, Error> {
    let exercises = Vec::from_iter(Assignment::new(keys).exercises());
    let columns = answer_columns(&exercises);
    let count = if students.is_empty() { BLANK_ROWS } else { students.len() };
    let answers = (0..count).map(|index| {
        let cover = students.get(index).into_iter().flat_map(|(id, name)| [id, name]);
        let cells = cover.map(Cell::text).chain(std::iter::repeat_with(|| Cell::TextBox));
        cells.take(columns.len()).collect()
    });
    let mut scores = Vec::new();
    for (id, name) in students {
        for exercise in &exercises {
            let parts = exercise.ask.iter().map(|&(part, points)| (part.word().into(), points));
            let questions = exercise.questions.iter().map(|q| (format!("({})", q.id), q.points));
            for (item, points) in parts.chain(questions) {
                let mut row = Vec::from([id, name, &exercise.id].map(Cell::text));
                row.extend([Cell::text(item), Cell::Points(Some(points))]);
                scores.push(row);
            }
        }
    }
    let help = help(lang).into_iter().map(|line| vec![Cell::Lines(line.into())]);
    let workbook = table::xlsx(|workbook| {
        table::fill(workbook.add_worksheet(), "answers", &columns, answers)?;
        let columns = table::columns(SCORES.into_iter().zip([14, 18, 14, 12, 12, 9, 40]));
        table::fill(workbook.add_worksheet(), "scores", &columns, scores.into_iter())?;
        let title = table::columns([(lang.pick("How to fill it in", "填写说明"), 110)]);
        table::fill(workbook.add_worksheet(), "help", &title, help)
    });
    made("entry.xlsx", workbook)
}

fn answer_columns(exercises: &[&Exercise]) -> Columns {
    let mut columns = table::columns([(STUDENT, 17), ("name", 18)]);
    if exercises.iter().any(|exercise| exercise.version.is_some()) {
        columns.push(("version".into(), 10));
    }
    for exercise in exercises {
        let parts = exercise.ask.iter().map(|(part, _)| part.word().to_owned());
        let questions = exercise.questions.iter().map(|each| match each.is_marked_by_hand() {
            true => format!("question {} {ON_PAPER}", each.id),
            false => format!("question {}", each.id),
        });
        for item in parts.chain(questions) {
            let title = if exercises.len() > 1 { format!("{} {item}", exercise.id) } else { item };
            let width = (title.chars().count() + 4).clamp(20, 60);
            columns.push((title, width as u16));
        }
    }
    columns
}

fn help(lang: Lang) -> [String; 5] {
    [
        tr!(
            lang,
            "On the sheet \"answers\", type what the student wrote, such as I, J or A=3, C<=2 or S, A, G. Type none where they wrote that there is none. Leave a blank blank.",
            "在 answers 表中照录学生的作答，如 I, J 或 A=3, C<=2 或 S, A, G。学生写“无”的填 none，空着的留空。"
        ),
        tr!(
            lang,
            "Leave the row of an absent student as it is. For a paper with nothing on it, give 0 on the sheet \"scores\".",
            "缺考学生的那一行不要动。交白卷的，在 scores 表中给 0 分。"
        ),
        tr!(
            lang,
            "A column that ends in {ON_PAPER} need not be typed. Give its score on the sheet \"scores\".",
            "表头以 {ON_PAPER} 结尾的列不必录入，在 scores 表中给分即可。"
        ),
        tr!(
            lang,
            "If you mark on paper, use \"scores\" alone, and give every part of an exercise. A score there replaces treemark's.",
            "如果已在纸上批改，只填 scores 表，并填全一道题的每个部分。这里的分数会取代 treemark 的评分。"
        ),
        tr!(
            lang,
            "Keep the headers as they are. Drop this file on the app's Grade screen, or give it to treemark grade with --adjust.",
            "不要改动表头。批改时把本文件拖到网页版的“批改”页，或用 --adjust 交给 treemark grade。"
        ),
    ]
}
