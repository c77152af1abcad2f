//! `grade`, and each thing that the page takes from it.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::json;
use treemark::{Class, GradeOptions, Homework, Input, Key, Lang, Output, Platform, Submissions};
use treemark_exercise::FileNames;
use treemark_grade::internal::{Decided, REPORT, decisions_table};

use crate::job::{Job, word};
use crate::overview::Overview;
use crate::{Failure, Reply, Upload, archive, homework};

/// All that the command would be given.
#[derive(Deserialize)]
pub(crate) struct Grade {
    set: Upload,
    roster: Option<Upload>,
    answers: Vec<Upload>,
    /// Tables of answers on paper, with their scores. The decisions come after them, and win.
    tables: Vec<Upload>,
    decisions: Vec<Decided>,
    missing_is_zero: bool,
    /// That of the notes and the pages.
    #[serde(deserialize_with = "word")]
    lang: Lang,
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Wanted {
    Report,
    /// That of the student with this id.
    Page(String),
    /// The file of results with this name.
    File(String),
    Column(#[serde(deserialize_with = "word")] Platform),
    Return(#[serde(deserialize_with = "word")] Platform),
    /// The folder that `grade` writes.
    Everything,
    /// The photo or document with this source.
    Original(String),
}

impl Grade {
    pub(crate) fn overview(&self, job: &Job<'_>) -> Result<Reply, Failure> {
        self.with_class(self.options(job)?, job, |class, homework, keys, warnings| {
            Reply::of(Overview::new(class, homework, keys, warnings, job.settings.lang))
        })
    }

    pub(crate) fn result(&self, want: &Wanted, job: &Job<'_>) -> Result<Reply, Failure> {
        let mut options = self.options(job)?;
        match want {
            Wanted::Original(source) => {
                let bytes = self.submissions(job).original(source, &options)?;
                let name = source.rsplit('/').next().unwrap_or(source);
                return Ok(Reply::download(Output::new(name, bytes), Vec::new()));
            }
            Wanted::Column(platform) => options.platforms.push(*platform),
            Wanted::Return(platform) => options.returns.push(*platform),
            Wanted::Everything => options.no_feedback = false,
            Wanted::Report | Wanted::Page(_) | Wanted::File(_) => {}
        }
        self.with_class(options, job, |class, homework, _, _| {
            let Some(mut file) = file(class, want)? else {
                return Reply::of(json!({ "warnings": [] }));
            };
            file.name = format!("{}-{}", FileNames::default().claim(&homework.id), file.name);
            Ok(Reply::download(file, Vec::new()))
        })
    }

    /// `then` also gets the warnings about the keys.
    fn with_class(
        &self,
        options: GradeOptions<'_>,
        job: &Job<'_>,
        then: impl FnOnce(&Class<'_>, &Homework, &[Key<'_>], Vec<String>) -> Result<Reply, Failure>,
    ) -> Result<Reply, Failure> {
        let (homework, exercises) = homework::load_set(&self.set, job)?;
        let (keys, warnings) = homework::keys(&exercises)?;
        let (tick, mut options) = (|total: usize| job.tick(total), options);
        options.homework = Some(&homework);
        options.progress = Some(&tick);
        then(&treemark::grade(&keys, self.submissions(job), options)?, &homework, &keys, warnings)
    }

    fn options<'a>(&self, job: &Job<'_>) -> Result<GradeOptions<'a>, Failure> {
        let mut options = GradeOptions::default();
        options.lang = self.lang;
        (options.encodings, options.columns) =
            (job.settings.encodings.clone(), job.columns.clone());
        options.roster = self.roster.as_ref().map(|roster| job.open(roster));
        options.missing_is_zero = self.missing_is_zero;
        options.adjustments = self.tables.iter().map(|table| job.open(table)).collect();
        if !self.decisions.is_empty() {
            options.adjustments.push(decisions_table(&self.decisions, "")?.into());
        }
        options.no_feedback = true;
        Ok(options)
    }

    /// A name with a folder in it was dropped as a part of that folder.
    fn submissions(&self, job: &Job<'_>) -> Submissions {
        let (mut all, mut folders) = (Submissions::default(), BTreeMap::<_, Vec<Input>>::new());
        for upload in &self.answers {
            match upload.name.split_once('/') {
                Some((folder, _)) => folders.entry(folder).or_default().push(job.open(upload)),
                None => all.add(job.open(upload)),
            }
        }
        for (folder, files) in folders {
            all.add_folder(folder, files);
        }
        all
    }
}

/// A student who handed in nothing has no page.
fn file(class: &Class<'_>, want: &Wanted) -> Result<Option<Output>, Failure> {
    let start = match want {
        Wanted::Page(student) => return Ok(class.page_of(student)?),
        Wanted::Everything => return archive::as_one("results", class.files()?).map(Some),
        Wanted::Column(_) => "gradebook-",
        Wanted::Return(_) => "return-",
        Wanted::File(name) | Wanted::Original(name) => name,
        Wanted::Report => REPORT,
    };
    Ok(class.files()?.into_iter().find(|file| file.name.starts_with(start)))
}
