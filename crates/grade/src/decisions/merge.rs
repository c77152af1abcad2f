//! Joins a colleague's table to the decisions that were made on a page, and finds where the two differ.

use serde::Serialize;
use treemark_check::Key;
use treemark_exercise::text::bare_id;
use treemark_exercise::{Input, Source};

use super::{Decision, Item, Subject, table, transcript};
use crate::assignment::Assignment;
use crate::output::Decided;
use crate::{Error, Options};

/// What a table adds to the decisions that there are.
#[derive(Debug, Default, Serialize)]
pub struct Merged {
    /// Its rows on matters that were still open.
    pub added: Vec<Decided>,
    /// The matters that it decides in another way.
    pub disputes: Vec<Dispute>,
}

/// Two sets of rows, of which only one can stand.
#[derive(Debug, Default, Serialize)]
pub struct Dispute {
    /// Places among the decisions that there are.
    pub ours: Vec<usize>,
    /// Rows of the table.
    pub theirs: Vec<Decided>,
    /// What the copied answer on each side earns, if it has one.
    pub earns: [Option<f64>; 2],
}

/// Compares `file` with `ours`, and passes over the rows that were `heard` in an earlier table. Its ids
/// get the spelling that they have among `students`.
pub fn merge(
    ours: &[Decided],
    heard: &[Decided],
    file: &Input,
    students: &[String],
    keys: &[Key<'_>],
    options: &Options<'_>,
) -> Result<Merged, Error> {
    let assignment = Assignment::new(keys);
    let decisions = table::read(file.name(), &table::sheets(file, options)?, &assignment, options)?;
    // A spreadsheet drops the leading zeros of an id.
    let students = Vec::from_iter(students.iter().map(|id| (bare_id(id), id.as_str())));
    let deciding = decisions.iter().filter(|each| each.subject != Subject::Excused(false));
    let mut theirs = Vec::from_iter(deciding.map(|each| row(each, &students, &assignment)));
    // A row that the colleague has too was in front of them when they decided the rest.
    let is_unseen = |&place: &usize| !theirs.iter().any(|other| agree(&ours[place], other));
    let unseen = Vec::from_iter((0..ours.len()).filter(is_unseen));
    theirs.retain(|other| !ours.iter().chain(heard).any(|own| agree(own, other)));

    let mut merged = Merged::default();
    for other in theirs {
        let rivals =
            Vec::from_iter(unseen.iter().copied().filter(|&place| clash(&ours[place], &other)));
        if rivals.is_empty() {
            merged.added.push(other);
            continue;
        }
        let mut dispute = Dispute { ours: rivals.clone(), ..Dispute::default() };
        let is_linked = |known: &mut Dispute| known.ours.iter().any(|place| rivals.contains(place));
        for known in merged.disputes.extract_if(.., is_linked) {
            dispute.ours.extend(known.ours);
            dispute.theirs.extend(known.theirs);
        }
        dispute.ours.sort_unstable();
        dispute.ours.dedup();
        dispute.theirs.push(other);
        merged.disputes.push(dispute);
    }
    for dispute in &mut merged.disputes {
        dispute.earns = [
            dispute.ours.iter().find_map(|&place| earns(&ours[place], &assignment)),
            dispute.theirs.iter().find_map(|other| earns(other, &assignment)),
        ];
    }
    Ok(merged)
}

/// Each of `students` is a bare id with its spelling.
fn row(decision: &Decision, students: &[(String, &str)], assignment: &Assignment<'_>) -> Decided {
    let bare = bare_id(&decision.student);
    let student = match Vec::from_iter(students.iter().filter(|(own, _)| *own == bare))[..] {
        [&(_, only)] => only.into(),
        _ => decision.student.clone(),
    };
    let (reason, text) = (decision.reason.clone(), decision.seen.clone());
    let mut row = Decided { student, reason, ..Decided::default() };
    let exercise_at = |index: usize| assignment.questions[index].exercise();
    match &decision.subject {
        Subject::Score(index, item, points) => {
            let exercise = exercise_at(*index);
            row.max_score = match item {
                None => Some(exercise.max_score()),
                Some(item) => {
                    Item::all_of(exercise).find(|(own, _)| own == item).map(|(_, max)| max)
                }
            };
            row.part = item.as_ref().map(Item::word).unwrap_or_default();
            (row.exercise, row.score, row.text) = (exercise.id.clone(), Some(*points), text);
        }
        Subject::Transcript(index, copy) => {
            row.exercise = exercise_at(*index).id.clone();
            (row.transcript, row.text) = (copy.clone(), text);
        }
        Subject::Answer(source, index) => {
            row.answer = source.clone();
            row.exercise = index.map(|index| exercise_at(index).id.clone()).unwrap_or_default();
        }
        Subject::SetAside(source) => (row.answer, row.excused) = (source.clone(), true),
        Subject::LateDays(days) => row.late_days = Some((*days).into()),
        Subject::Excused(is_excused) => row.excused = *is_excused,
    }
    row
}

/// Each of two assistants has their own download, so only the path inside it counts.
fn file_of(row: &Decided) -> &str {
    row.answer.split_once(".zip/").map_or(&row.answer, |(_, inside)| inside)
}

fn agree(one: &Decided, other: &Decided) -> bool {
    (&one.student, &one.exercise, &one.part) == (&other.student, &other.exercise, &other.part)
        && (one.score, one.late_days, one.excused) == (other.score, other.late_days, other.excused)
        && file_of(one) == file_of(other)
        && one.transcript.split_whitespace().eq(other.transcript.split_whitespace())
}

/// Whether two rows that do not agree are on one matter.
fn clash(one: &Decided, other: &Decided) -> bool {
    let both = |test: fn(&Decided) -> bool| test(one) && test(other);
    let is_one_students = one.student == other.student;
    if both(|row| !row.answer.is_empty()) {
        let has_exercises = both(|row| !row.exercise.is_empty());
        if file_of(one) == file_of(other) {
            return !is_one_students || has_exercises;
        }
        return is_one_students && has_exercises && one.exercise == other.exercise;
    }
    let is_excuse = |row: &Decided| row.excused && row.answer.is_empty();
    if is_one_students && (is_excuse(one) || is_excuse(other)) {
        return both(|row| row.answer.is_empty());
    }
    if !is_one_students || one.exercise != other.exercise {
        return false;
    }
    if both(|row| row.score.is_some() || !row.transcript.is_empty()) {
        // A whole score, like a copy of the answer, has no part.
        let is_whole = |row: &Decided| row.score.is_some() && row.part.is_empty();
        return one.part == other.part || is_whole(one) || is_whole(other);
    }
    both(|row| row.late_days.is_some())
}

fn earns(row: &Decided, assignment: &Assignment<'_>) -> Option<f64> {
    let copy = Some(&row.transcript).filter(|copy| !copy.is_empty())?;
    let question = &assignment.questions[assignment.named(&row.exercise)?];
    let score = transcript::score(&Source::new("", copy), &row.student, question, assignment);
    Some(score.ok()?.total)
}
