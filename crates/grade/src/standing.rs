//! Each student's line of the totals, for a page to show.

use serde::Serialize;

use crate::remark::Remark;
use crate::total::{Total, rounded};
use crate::{Class, Status};

/// How one student stands on the whole homework.
#[derive(Debug, Serialize)]
pub struct Standing<'a> {
    /// Their id.
    pub student: &'a str,
    /// Their name, or nothing.
    pub name: &'a str,
    /// False for a stranger.
    pub is_in_class: bool,
    /// For each exercise.
    pub scores: Vec<Option<f64>>,
    /// For each exercise, the `text` of a decision on it, by which a later run tells that it has changed.
    pub answers: Vec<String>,
    /// The points that lateness takes off.
    pub late: f64,
    /// `None` is no zero.
    pub total: Option<f64>,
    /// As in `totals.csv`.
    pub status: &'static str,
    /// The notes on their scores that may be wrong until a person has looked.
    pub doubts: Vec<String>,
}

impl Class<'_> {
    /// In the order of `totals.csv`.
    #[doc(hidden)]
    pub fn standings(&self) -> Vec<Standing<'_>> {
        let mut all = Vec::new();
        for student in self.students.iter().filter(|student| student.identity.is_some()) {
            let (total, mut doubts) = (self.total(student), Vec::new());
            for (index, exercise) in self.assignment.exercises().enumerate() {
                let row = student.row(index).filter(|row| row.status == Status::Graded);
                let row = row.filter(|row| row.remarks.iter().any(Remark::needs_attention));
                doubts.extend(row.map(|row| format!("{}: {}", exercise.id, self.note(row))));
            }
            let scores = 0..self.assignment.questions.len();
            all.push(Standing {
                student: student.id(),
                name: student.name(),
                is_in_class: student.is_in_class,
                answers: scores.clone().map(|index| student.handed_in(index)).collect(),
                scores: scores.map(|index| student.points(index).map(rounded)).collect(),
                late: if let Total::Points { late, .. } = total { late } else { 0.0 },
                total: total.points(),
                status: total.word(),
                doubts: if student.is_excused() { Vec::new() } else { doubts },
            });
        }
        all
    }
}
