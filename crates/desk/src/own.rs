//! One student's own exercise: its key to mark by, and its sheet to click an answer in on.

use serde::Deserialize;
use serde_json::json;
use treemark::{Exercise, Input, Looks, View};
use treemark_check::tr;
use treemark_exercise::text::{bare_id, quote};

use crate::job::Job;
use crate::look::{MAX_DRAWN, figure};
use crate::{Failure, Reply, Upload, homework};

#[derive(Deserialize)]
pub(crate) struct Own {
    set: Upload,
    student: String,
    exercise: String,
}

impl Own {
    /// There is one, or one for each version.
    pub(crate) fn sheets(&self, job: &Job<'_>) -> Result<Reply, Failure> {
        let (lang, mut looks, mut sheets) = (job.settings.lang, Looks::default(), Vec::new());
        looks.lang = lang;
        for exercise in &self.exercises(job)? {
            let key = treemark::solve(exercise)?;
            sheets.push(json!({
                "version": exercise.version,
                "form": treemark_figure::answer_form(&key, looks)?,
                "figure": figure(&key, View::Solution, MAX_DRAWN, lang).ok(),
                "key": key.summary(lang),
            }));
        }
        Reply::of(sheets)
    }

    /// What `transcript` earns. It fails where grading would, so that a person can mend it at once.
    pub(crate) fn mark(
        &self,
        version: Option<&str>,
        transcript: &str,
        job: &Job<'_>,
    ) -> Result<Reply, Failure> {
        let (lang, all) = (job.settings.lang, self.exercises(job)?);
        let exercise =
            all.iter().find(|each| each.version.as_deref() == version).unwrap_or(&all[0]);
        let (key, answer) = (treemark::solve(exercise)?, Input::new(&self.student, transcript));
        let mut settings = job.settings.clone();
        settings.encodings = treemark::Encodings::default();
        let marked = treemark::check(&key, &answer, &settings);
        let report = marked.map_err(|error| Failure::Said(error.message))?.report;
        if report.is_provisional {
            let unread = Vec::from_iter(report.unread.iter().map(|text| quote(text))).join(", ");
            return Err(Failure::Said(tr!(
                lang,
                "Could not read {unread}.",
                "无法识别 {unread}。"
            )));
        }
        Reply::of(json!({ "score": report.score() }))
    }

    fn exercises(&self, job: &Job<'_>) -> Result<Vec<Exercise>, Failure> {
        let (_, mut own) = homework::load_set(&self.set, job)?;
        let is_theirs = |id: &str| bare_id(id) == bare_id(&self.student);
        own.retain(|each| {
            each.id == self.exercise && each.student.as_deref().is_none_or(is_theirs)
        });
        // `007` and `7` may be two students.
        let is_exact = |each: &Exercise| each.student.as_ref() == Some(&self.student);
        if own.iter().any(is_exact) {
            own.retain(is_exact);
        }
        if own.is_empty() {
            return Err(Failure::Said(tr!(
                job.settings.lang,
                "The exercise has no variant for this student.",
                "这道题没有这位学生的版本。"
            )));
        }
        Ok(own)
    }
}
