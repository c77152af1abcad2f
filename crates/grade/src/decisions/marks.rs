//! Decisions on scores, lateness and excuses, which are applied once each student has their rows.

use std::collections::BTreeMap;
use std::sync::Arc;

use foldhash::HashMap;
use treemark_check::tr;
use treemark_exercise::Exercise;
use treemark_exercise::text::{bare_id, fold};

use super::{Decision, Decisions, Item, Ruling, Subject, Verdict};
use crate::assignment::Assignment;
use crate::attempts::Row;
use crate::remark::Remark;
use crate::roster::Roster;
use crate::student::Student;
use crate::{Error, Status};

/// The points that are given to one row, or to one item of it, and why.
type Given<'d> = (Option<&'d Item>, f64, &'d str);

#[derive(Default)]
struct Own<'d> {
    decisions: Vec<&'d Decision>,
    overruled: Vec<Overruled>,
}

/// A score in one table, for which a later table has another.
pub(crate) struct Overruled {
    pub(crate) exercise: usize,
    pub(crate) table: String,
    /// As the column `part` has it.
    pub(crate) part: String,
    pub(crate) points: f64,
}

impl Decisions {
    pub(crate) fn apply(
        &self,
        students: &mut [Student],
        roster: &Roster,
        assignment: &Assignment<'_>,
    ) -> Result<(), Error> {
        for (index, Own { decisions, overruled }) in self.by_student(students, roster)? {
            let student = &mut students[index];
            student.overruled = overruled;
            let mut scores: BTreeMap<usize, Vec<Given<'_>>> = BTreeMap::new();
            let mut changed = Vec::new();
            // A score may be for a question of an answer that was copied.
            for decision in &decisions {
                if let Subject::Transcript(exercise, ref text) = decision.subject {
                    if is_outdated(decision, None, student, exercise) {
                        changed.push(exercise);
                    }
                    self.transcribe(decision, text, student, exercise, assignment)?;
                }
            }
            for decision @ Decision { subject, reason, .. } in decisions {
                let verdict = match *subject {
                    Subject::Score(exercise, ref item, points) => {
                        if is_outdated(decision, item.as_ref(), student, exercise) {
                            changed.push(exercise);
                            // The new text is then asked about again.
                            if item.is_some() {
                                continue;
                            }
                        }
                        scores.entry(exercise).or_default().push((item.as_ref(), points, reason));
                        continue;
                    }
                    Subject::LateDays(days) => Verdict::LateDays(days),
                    Subject::Excused(true) => Verdict::Excused,
                    _ => continue,
                };
                student.rulings.push(Ruling { verdict, reason: reason.clone() });
            }
            for (exercise, given) in scores {
                give(student.row_mut(exercise), assignment.questions[exercise].exercise(), &given);
            }
            changed.sort_unstable();
            changed.dedup();
            for exercise in changed {
                student.row_mut(exercise).remarks.push(Remark::Changed);
            }
        }
        Ok(())
    }

    /// Each student's decisions. Of two on one matter, that of the later table stands.
    fn by_student(
        &self,
        students: &[Student],
        roster: &Roster,
    ) -> Result<BTreeMap<usize, Own<'_>>, Error> {
        let mut all: BTreeMap<usize, Own<'_>> = BTreeMap::new();
        if self.all.is_empty() {
            return Ok(all);
        }
        let mut others: HashMap<String, Vec<usize>> = HashMap::default();
        for (index, student) in students.iter().enumerate().skip(roster.members.len()) {
            others.entry(bare_id(student.id())).or_default().push(index);
        }
        let find = |id: &str| match &others.get(&bare_id(id))?[..] {
            [only] => Some(*only),
            several => several.iter().copied().find(|&each| fold(students[each].id()) == fold(id)),
        };
        for decision in &self.all {
            if matches!(decision.subject, Subject::Answer(..) | Subject::SetAside(_)) {
                continue;
            }
            let index = roster.with_id(&decision.student).or_else(|| find(&decision.student));
            let Own { decisions: own, overruled } =
                all.entry(index.ok_or_else(|| self.fits_nobody(decision))?).or_default();
            if let Some(whole) = own.iter().find(|earlier| is_overruled_by(decision, earlier)) {
                let why = tr!(
                    self.lang,
                    "Row {} of {} scores this whole exercise, so a part's score would count for nothing. Change that row, or clear its score.",
                    "{1} 的第 {0} 行已给整道题打分，单独给某一部分的分数不会生效。请修改那一行，或清空它的分数。",
                    whole.place.row,
                    whole.place.table
                );
                return Err(decision.place.error(self.lang, why));
            }
            for earlier in own.extract_if(.., |earlier| is_on_one_matter(earlier, decision)) {
                let is_repeat = earlier.subject == decision.subject;
                if earlier.place.table == decision.place.table && !is_repeat {
                    let why = tr!(
                        self.lang,
                        "Row {} decides this differently. Keep one of the two.",
                        "第 {} 行对此另有决定。请只保留一行。",
                        earlier.place.row
                    );
                    return Err(decision.place.error(self.lang, why));
                }
                if let (Subject::Score(exercise, item, points), false) =
                    (&earlier.subject, is_repeat)
                {
                    let part = item.as_ref().map(Item::word).unwrap_or_default();
                    let table = earlier.place.table.clone();
                    overruled.push(Overruled { exercise: *exercise, table, part, points: *points });
                }
            }
            own.push(decision);
        }
        Ok(all)
    }
}

fn is_overruled_by(later: &Decision, earlier: &Decision) -> bool {
    matches!((&earlier.subject, &later.subject), (Subject::Score(this, None, _), Subject::Score(that, Some(_), _)) if this == that)
}

/// Whether `student` now has another answer to `exercise` than the one that `decision` was asked about.
fn is_outdated(
    decision: &Decision,
    item: Option<&Item>,
    student: &Student,
    exercise: usize,
) -> bool {
    // A spreadsheet may change spaces and marks, and a long text was cut.
    const COMPARED: usize = 1000;
    let gist =
        |text: &str| String::from_iter(text.chars().filter(|c| c.is_alphanumeric()).take(COMPARED));
    let (Some(seen), Some(row)) = (&decision.seen, student.row(exercise)) else { return false };
    match (item, row.marks()) {
        (Some(Item::Reply(_, id)), Some(marks)) => {
            !marks.to_mark.iter().any(|(own, text)| own == id && gist(text) == gist(seen))
        }
        // The tables of an earlier release have no text for a photo, or for a file that names no exercise.
        (None, marks) if seen.is_empty() => {
            marks.is_some() || row.text_of(&row.source).is_some_and(|text| !text.is_empty())
        }
        (None, _) => gist(&student.handed_in(exercise)) != gist(seen),
        (Some(_), _) => false,
    }
}

fn is_on_one_matter(earlier: &Decision, later: &Decision) -> bool {
    match (&earlier.subject, &later.subject) {
        (Subject::Score(this, this_item, _), Subject::Score(that, that_item, _)) => {
            this == that && this_item == that_item
        }
        (Subject::Transcript(this, _), Subject::Transcript(that, _)) => this == that,
        (Subject::LateDays(_), Subject::LateDays(_))
        | (Subject::Excused(_), Subject::Excused(_)) => true,
        _ => false,
    }
}

fn give(row: &mut Row, exercise: &Exercise, given: &[Given<'_>]) {
    let mut rulings = Vec::new();
    let mut rule = |(item, points, reason): Given<'_>, before| {
        let verdict = Verdict::Score { item: item.cloned(), points, before };
        rulings.push(Remark::Decided(Ruling { verdict, reason: reason.into() }.into()));
    };
    let (whole, items): (Vec<Given<'_>>, Vec<_>) = given.iter().partition(|each| each.0.is_none());
    for &given @ (item, points, _) in &items {
        // Equal answers share a score, and this decision is for one student alone.
        let score = row.marked.as_mut().map(|(_, score)| Arc::make_mut(score));
        rule(given, score.zip(item).and_then(|(score, item)| score.set(item, points)));
    }
    let to_mark = row.marks().map(|score| (score.to_mark.clone(), score.total));
    row.remarks.retain(|remark| !matches!(remark, Remark::ToMark(_)));
    match to_mark {
        Some((texts, _)) if texts.is_empty() => row.status = Status::Graded,
        Some(pending) => row.remarks.insert(0, Remark::ToMark(pending.into())),
        None => {}
    }

    if let Some(&given @ (_, points, _)) = whole.first() {
        rule(given, row.points());
        row.give(points);
    } else if row.marked.is_none() && items.len() == exercise.ask.len() + exercise.questions.len() {
        row.give(items.iter().map(|&(_, points, _)| points).sum());
    } else if row.marked.is_none() {
        row.remarks.push(Remark::SomeParts);
    }
    row.remarks.append(&mut rulings);
}
