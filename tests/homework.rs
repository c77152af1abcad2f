//! A homework, from its file to the platform.

mod decisions;
mod file;
mod filing;
mod paper;
mod platforms;
mod whole;

use std::collections::BTreeMap;
use std::fs::File;
use std::io::read_to_string;

use calamine::{Reader, Xlsx};

use crate::sandbox::Sandbox;

/// A row of a table, by its headers.
type Row = BTreeMap<String, String>;

/// Worth 10: all of [`three_exercises`] but the question that is marked by hand.
const RIGHT: &str = "exercise: q1\nmove: B\nexercise: q2\ncost: 7\nexercise: q3\n(a) yes";

/// Three exercises of 4, 5 and 3 points. Their keys are `move: B`, `cost: 7` and `(a) yes`.
fn three_exercises(rest: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("hw/q1.yaml", "ask: {move: 4}\ntree: [[3, 12], [2, 4]]");
    sandbox.write(
        "hw/map.yaml",
        "kind: state-space\nalgorithm: depth-first\nask: [cost]\ngoals: [G]\nexpect: {cost: 10}\n\
         nodes:\n  S: {to: {A: 1, B: 2}}\n  A: {to: {G: 9}}\n  B: {to: {G: 5}}\n  G: {}\n",
    );
    sandbox.write(
        "hw/q3.yaml",
        "ask: []\ntree: [[3, 12], [2, 4]]\nquestions:\n  a: {prompt: Is it so?, answer: true}\n  \
         b: {prompt: Why?, points: 2}",
    );
    let exercises = "exercises:\n  - q1.yaml\n  \
        - {file: map.yaml, id: q2, points: 5, with: {algorithm: uniform-cost}}\n  \
        - {file: q3.yaml, same-for-all: true}";
    sandbox.write("hw/hw3.yaml", format!("kind: homework\ntitle: Homework 3\n{exercises}\n{rest}"));
    sandbox
}

/// Each student as `id=total`, or with the status where there is no total.
fn totals(sandbox: &Sandbox) -> Vec<String> {
    let rows = csv::Reader::from_path(sandbox.path("out/totals.csv")).unwrap().into_deserialize();
    let result = |row: Row| {
        let column = if row["total"].is_empty() { "status" } else { "total" };
        format!("{}={}", row["student"], row[column])
    };
    rows.map(Result::unwrap).map(result).collect()
}

fn open_rows(sandbox: &Sandbox, name: &str) -> Vec<Row> {
    let mut workbook: Xlsx<_> = calamine::open_workbook(sandbox.path(name)).unwrap();
    let cells = workbook.worksheet_range_at(0).unwrap().unwrap();
    let titles = cells.headers().unwrap();
    let row = |cells: &[calamine::Data]| {
        titles.iter().cloned().zip(cells.iter().map(ToString::to_string)).collect()
    };
    cells.rows().skip(1).map(row).collect()
}

/// Types into each row of a workbook what `decide` gives for it, and saves it.
fn fill_in(sandbox: &Sandbox, name: &str, decide: impl Fn(&Row) -> Vec<(&'static str, String)>) {
    let mut workbook = rust_xlsxwriter::Workbook::new();
    let sheet = workbook.add_worksheet();
    for (number, mut row) in (1..).zip(open_rows(sandbox, name)) {
        let typed = decide(&row);
        row.extend(typed.into_iter().map(|(title, text)| (title.into(), text)));
        sheet.write_row(0, 0, row.keys()).unwrap().write_row(number, 0, row.values()).unwrap();
    }
    workbook.save(sandbox.path(name)).unwrap();
}

/// The text of each file in a zip, by its name.
fn entries(sandbox: &Sandbox, name: &str) -> BTreeMap<String, String> {
    let mut zip = zip::ZipArchive::new(File::open(sandbox.path(name)).unwrap()).unwrap();
    let count = zip.len();
    let entry = |index| {
        let file = zip.by_index(index).unwrap();
        (file.name().unwrap().to_string(), read_to_string(file).unwrap())
    };
    (0..count).map(entry).collect()
}
