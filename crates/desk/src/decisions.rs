//! Decisions that go to a colleague as a table, or come from one.

use serde::Deserialize;
use treemark::GradeOptions;
use treemark_exercise::FileNames;
use treemark_grade::internal::{Decided, decisions_table, merge};

use crate::job::Job;
use crate::{Failure, Reply, Upload, homework};

pub(crate) fn save(rows: &[Decided], homework: &str) -> Result<Reply, Failure> {
    let mut table = decisions_table(rows, homework)?;
    table.name = format!("{}-{}", FileNames::default().claim(homework), table.name);
    Ok(Reply::download(table, Vec::new()))
}

#[derive(Deserialize)]
pub(crate) struct Merge {
    set: Upload,
    ours: Vec<Decided>,
    /// The rows of earlier tables, whether they were taken or not.
    heard: Vec<Decided>,
    table: Upload,
    /// Their ids, as the page spells them.
    students: Vec<String>,
}

impl Merge {
    pub(crate) fn run(&self, job: &Job<'_>) -> Result<Reply, Failure> {
        let (homework, exercises) = homework::load_set(&self.set, job)?;
        let (keys, _) = homework::keys(&exercises)?;
        let mut options = GradeOptions::default();
        (options.lang, options.encodings) = (job.settings.lang, job.settings.encodings.clone());
        options.homework = Some(&homework);
        Reply::of(merge(
            &self.ours,
            &self.heard,
            &job.open(&self.table),
            &self.students,
            &keys,
            &options,
        )?)
    }
}
