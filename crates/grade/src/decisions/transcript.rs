//! An answer that a person has copied from a photo, or from text that could not be read.

use treemark_exercise::Source;

use super::{Decision, Decisions, Ruling, Verdict};
use crate::assignment::{Assignment, Question};
use crate::remark::Remark;
use crate::score::{Score, Script};
use crate::student::Student;
use crate::trouble::Trouble;
use crate::{Error, version};

impl Decisions {
    /// Marks `text` as the answer of `student` to the exercise at `index`.
    pub(super) fn transcribe(
        &self,
        decision: &Decision,
        text: &str,
        student: &mut Student,
        index: usize,
        assignment: &Assignment<'_>,
    ) -> Result<(), Error> {
        let question = &assignment.questions[index];
        let source = Source::new(&decision.place.table, text);
        let score = score(&source, student.id(), question, assignment)
            .map_err(|trouble| decision.place.error(self.lang, trouble.cause(self.lang)))?;

        let photos = student.rows.iter().flat_map(|row| row.attachments());
        let names = Vec::from_iter(photos.filter_map(|path| path.rsplit(['/', '\\']).next()));
        let originals = names.join(", ");
        let original = student.handed_in(index);
        let row = student.row_mut(index);
        row.original = Some(original.into());
        row.replace_answer(Script::File(source), score);
        // Nobody copies out an essay, so a blank is no sign that the student left it blank.
        row.await_blanks(question.exercise(), &originals);
        let ruling = Ruling { verdict: Verdict::Transcribed, reason: decision.reason.clone() };
        row.remarks.push(Remark::Decided(ruling.into()));
        Ok(())
    }
}

pub(super) fn score(
    source: &Source,
    student: &str,
    question: &Question<'_>,
    assignment: &Assignment<'_>,
) -> Result<Score, Trouble> {
    let answer = assignment.read(source)?;
    if let Some(other) = answer.exercise.as_ref().filter(|id| !question.exercise().has_id(id)) {
        return Err(Trouble::OtherExercise(other.clone()));
    }
    let score = match &question.versions[..] {
        [] => Score::new(question.key_for(student).ok_or(Trouble::NoVariant)?, &answer),
        // A person has looked at the paper, so its version is not doubted.
        versions => version::stated_score(versions, &answer)?,
    };
    if score.is_provisional { Err(Trouble::Unread(score.unread, score.total)) } else { Ok(score) }
}
