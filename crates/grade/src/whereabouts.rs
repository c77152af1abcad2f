//! Notes on where an answer that seems to be missing may be.

use treemark_exercise::text::nearest;

use crate::Status;
use crate::assignment::Assignment;
use crate::attempts::Row;
use crate::person::Name;
use crate::remark::Remark;
use crate::roster::Roster;
use crate::student::Student;

/// With more strangers than this, the roster is another class's.
const MAX_GUESSES: usize = 200;

/// An exercise that seems to be left out may be answered in the file of another, which then has parts that
/// its own exercise does not ask for.
pub(crate) fn note_misfiled(rows: &mut [Row], assignment: &Assignment<'_>) {
    let exercise_of = |row: &Row| row.question.map(|index| assignment.questions[index].exercise());
    for index in 0..rows.len() {
        let row = &rows[index];
        let is_left_out = row.status == Status::Missing && row.remarks.is_empty();
        let Some(left_out) = exercise_of(row).filter(|_| is_left_out) else { continue };
        let holds_it = |other: &&Row| {
            let script =
                other.marked.as_ref().map(|(script, _)| script).or(other.unmarked.as_deref());
            let (Some(script), Some(own)) = (script, exercise_of(other)) else {
                return false;
            };
            script.answer().parts().any(|(part, _)| left_out.asks(part) && !own.asks(part))
        };
        let source = rows.iter().find(holds_it).map(|holder| holder.source.clone());
        rows[index].remarks.extend(source.map(Remark::PerhapsIn));
    }
}

/// Tells each member of the answers that are held back under someone else and may be theirs.
pub(crate) fn note_disputes(students: &mut [Student]) {
    let mut notes = Vec::new();
    for (holder, student) in students.iter().enumerate() {
        for row in &student.rows {
            for remark in &row.remarks {
                let Remark::Conflict(_, members) = remark else { continue };
                let others = members.iter().filter(|&&member| member != holder);
                notes.extend(others.map(|&member| (member, row.question, row.source.clone())));
            }
        }
    }
    notes.dedup();
    for (member, question, source) in notes {
        let mut rows = students[member].rows.iter_mut();
        if let Some(row) = rows.find(|row| question.is_some() && row.question == question)
            && !row.remarks.iter().any(|remark| matches!(remark, Remark::PerhapsIn(_)))
        {
            row.remarks.push(Remark::PerhapsIn(source));
        }
    }
}

pub(crate) fn note_strangers(students: &mut [Student], roster: &Roster) {
    let (members, others) = students.split_at_mut(roster.members.len());
    let absent = || members.iter().filter(|member| !member.has_handed_in());
    let strangers = others.iter_mut().filter(|student| student.identity.is_some());
    for (index, stranger) in strangers.enumerate() {
        let mut namesakes = roster.namesakes(stranger.name());
        if namesakes.is_empty() {
            namesakes = roster.mentions(stranger.id()).members;
        }
        let namesakes = namesakes.into_iter().map(|m| &members[m]);
        let mut guesses: Vec<&str> =
            namesakes.filter(|m| !m.has_handed_in()).map(Student::id).take(3).collect();
        if guesses.is_empty() && index < MAX_GUESSES {
            // Ids in one class are all alike, so quite another name outweighs a near id.
            let name = Name::without_accents(stranger.name());
            let alike =
                absent().filter(|member| !name.is_unlike(&Name::without_accents(member.name())));
            guesses.extend(nearest(stranger.id(), alike.map(Student::id)));
        }
        let guess = (!guesses.is_empty()).then(|| guesses.join(" / "));
        // A conflict has named those whose it may be.
        let is_named =
            |remark: &Remark| matches!(remark, Remark::Conflict(_, all) if !all.is_empty());
        for row in stranger.rows.iter_mut().filter(|row| !row.remarks.iter().any(is_named)) {
            row.remarks.push(Remark::NotOnRoster(guess.clone()));
        }
    }
}
