//! Files and folders that are dropped on the bank: exercises, homeworks, and sets of variants.

use std::collections::{BTreeMap, BTreeSet};
use std::io::Read;

use serde::Serialize;
use treemark::set::{HOMEWORK, is_in_set, is_variant};
use treemark::{Code, Exercise, Homework, Input, Output};
use treemark_exercise::{FileNames, MAX_EXERCISE_BYTES};
use treemark_grade::internal::is_clutter;

use crate::homework::{Listed, Penalty, Plan, in_set, zip_set};
use crate::job::{Job, Text};
use crate::{Failure, Reply, Upload, archive};

/// Only the app's own save has a file of this name.
const SAVED_WORK: &str = "treemark.json";

#[derive(Default, Serialize)]
struct Imported {
    exercises: Vec<Text>,
    homeworks: Vec<Adopted>,
    /// A message for each file that could not be taken.
    refused: Vec<String>,
    /// The files that are not in the encoding which they were read in.
    undecoded: Vec<String>,
    /// The files that are no YAML.
    skipped: Vec<String>,
    /// The upload that is saved work, and so is for another request.
    saved_work: Option<String>,
}

#[derive(Serialize)]
struct Adopted {
    /// A set's lists no exercises, because their templates are not here.
    plan: Plan,
    /// Which of the reply's files is its set.
    set: Option<usize>,
}

struct Importer<'a> {
    job: &'a Job<'a>,
    found: Imported,
    sets: Vec<Output>,
    /// The files that belong to a set, and stay out of the bank.
    in_sets: BTreeSet<String>,
}

pub(crate) fn run(uploads: &[Upload], job: &Job<'_>) -> Result<Reply, Failure> {
    let (found, sets, in_sets) = Default::default();
    let mut importer = Importer { job, found, sets, in_sets };
    let mut files = Vec::new();
    for upload in uploads.iter().filter(|upload| !upload.name.split('/').any(is_clutter)) {
        job.tick(uploads.len());
        match importer.read(upload) {
            Ok(read) => files.extend(read),
            Err(failure) => importer.found.refused.push(failure.message()),
        }
    }
    files.sort_by(|a, b| alphanumeric_sort::compare_str(&a.name, &b.name));

    let is_homework = |file: &Output| treemark::is_homework(&file.clone().into(), &job.settings);
    let (homeworks, files): (Vec<_>, Vec<_>) = files.into_iter().partition(is_homework);
    for homework in homeworks {
        let path = homework.name.clone();
        importer.add_homework(homework, &|file| listed(&path, file, &files));
    }
    importer.add_rest(files);
    Ok(Reply::of(importer.found)?.with(importer.sets))
}

/// The files that the homework at `path` means by `file`: that one, or those in that folder.
pub(crate) fn listed(path: &str, file: &str, files: &[Output]) -> Vec<Input> {
    let mut steps = Vec::from_iter(path.split('/'));
    steps.pop();
    for step in file.split(['/', '\\']) {
        match step {
            "" | "." => {}
            ".." => drop(steps.pop()),
            _ => steps.push(step),
        }
    }
    let (meant, folder) = (steps.join("/"), steps.join("/") + "/");
    let found = files.iter().filter(|each| each.name == meant || each.name.starts_with(&folder));
    found.cloned().map(Input::from).collect()
}

/// Notepad saves `q1.yaml` as `q1.yaml.txt`, and Windows then hides the `.txt`.
fn as_yaml(name: &str) -> Option<&str> {
    let lower = name.to_ascii_lowercase();
    let bare = lower.strip_suffix(".txt").unwrap_or(&lower);
    (bare.ends_with(".yaml") || bare.ends_with(".yml")).then(|| &name[..bare.len()])
}

impl Importer<'_> {
    /// The YAML files that `upload` is or holds.
    fn read(&mut self, upload: &Upload) -> Result<Vec<Output>, Failure> {
        let file = self.job.open(upload);
        if let Some(name) = as_yaml(&upload.name) {
            let mut bytes = Vec::new();
            // One byte more than the largest file lets the library tell that this is too large.
            file.open()?.take(MAX_EXERCISE_BYTES as u64 + 1).read_to_end(&mut bytes)?;
            return Ok(vec![Output::new(name, bytes)]);
        }
        let mut inside = Vec::new();
        if upload.name.to_ascii_lowercase().ends_with(".zip") {
            let is_wanted = |name: &str| name == SAVED_WORK || as_yaml(name).is_some();
            inside = archive::unzip(&file, archive::EXERCISES, is_wanted, self.job)?;
        }
        if inside.iter().any(|file| file.name == SAVED_WORK) {
            self.found.saved_work = Some(upload.blob.clone());
            return Ok(Vec::new());
        }
        self.found.skipped.extend(inside.is_empty().then(|| upload.name.clone()));
        let named = |file: Output| {
            let (zip, own) = (&upload.name[..upload.name.len() - 4], as_yaml(&file.name)?);
            Some(Output::new(format!("{zip}/{own}"), file.bytes))
        };
        Ok(inside.into_iter().filter_map(named).collect())
    }

    fn add_homework(&mut self, file: Output, find: &dyn Fn(&str) -> Vec<Input>) {
        let is_set = is_in_set(&file.bytes);
        let loaded = treemark::load_homework(&file.into(), find, &self.job.settings);
        let adopted = loaded.map_err(Failure::from).and_then(|(homework, exercises)| {
            let mut plan = plan(&homework);
            if is_set || exercises.iter().any(|each| each.variant().is_some()) {
                self.in_sets.extend(exercises.iter().map(|each| each.source().name().into()));
                self.sets.push(zip_set(set(&homework, &exercises))?);
                return Ok(Adopted { plan, set: Some(self.sets.len() - 1) });
            }
            let listed = |(listed, exercise): (&treemark::Listed, &Exercise)| Listed {
                file: self.template(listed, exercise, find),
                id: listed.id.clone(),
                points: listed.points,
                is_same_for_all: listed.is_same_for_all,
            };
            plan.exercises = homework.exercises.iter().zip(&exercises).map(listed).collect();
            Ok(Adopted { plan, set: None })
        });
        match adopted {
            Ok(adopted) => self.found.homeworks.push(adopted),
            Err(failure) => self.found.refused.push(failure.message()),
        }
    }

    /// An exercise that the homework's `with` has changed becomes a file of its own.
    fn template(
        &self,
        listed: &treemark::Listed,
        exercise: &Exercise,
        find: &dyn Fn(&str) -> Vec<Input>,
    ) -> Text {
        let (path, text) = (exercise.source().name(), exercise.source().text());
        let read = |file: &Input| file.text(MAX_EXERCISE_BYTES, &self.job.settings.encodings).ok();
        if find(&listed.file).iter().filter_map(read).any(|original| original.text() == text) {
            return Text { path: path.into(), text: text.into() };
        }
        let stem = path.rsplit_once('.').map_or(path, |(stem, _)| stem);
        Text {
            path: format!("{stem}-{}.yaml", FileNames::default().claim(&listed.id)),
            text: text.into(),
        }
    }

    /// A folder of one exercise's variants becomes a homework, so that it can be graded.
    fn add_rest(&mut self, files: Vec<Output>) {
        let mut folders = BTreeMap::<String, Vec<Output>>::new();
        for file in files.into_iter().filter(|file| !self.in_sets.contains(&file.name)) {
            let folder = file.name.rsplit_once('/').map(|(folder, _)| folder.to_owned());
            if let Some(folder) = folder.filter(|_| is_variant(&file.bytes)) {
                folders.entry(folder).or_default().push(file);
                continue;
            }
            match Input::from(file).text(MAX_EXERCISE_BYTES, &self.job.settings.encodings) {
                Ok(source) => self
                    .found
                    .exercises
                    .push(Text { path: source.name().into(), text: source.text().into() }),
                Err(error) => {
                    self.found
                        .undecoded
                        .extend((error.code == Code::Encoding).then(|| error.file().into()));
                    self.found.refused.push(error.to_string());
                }
            }
        }
        for (folder, variants) in folders {
            let homework = Output::new(folder + ".yaml", "kind: homework\nexercises: [variants]");
            self.add_homework(homework, &|_| variants.iter().cloned().map(Input::from).collect());
        }
    }
}

fn plan(homework: &Homework) -> Plan {
    let percent = |share: f64| (share * 1e6).round() / 1e4;
    Plan {
        id: homework.id.clone(),
        title: homework.title.clone().unwrap_or_default(),
        due: homework.due.clone().unwrap_or_default(),
        late: homework.late.as_ref().map(|late| Penalty {
            rate: percent(late.share(1)),
            most: late.is_per_day().then(|| percent(late.share(u32::MAX))),
        }),
        exercises: Vec::new(),
    }
}

/// A set that needs nothing outside its folder, wherever `homework` found its files.
fn set(homework: &Homework, exercises: &[Exercise]) -> Vec<Output> {
    let (mut files, mut listed, mut names) = (Vec::new(), Vec::new(), FileNames::default());
    names.claim("homework");
    for each in &homework.exercises {
        let (folder, mut stems) = (names.claim(&each.id), FileNames::default());
        for exercise in exercises.iter().filter(|exercise| exercise.id == each.id) {
            let stem = stems.claim(exercise.variant().unwrap_or("all"));
            files.push(Output::new(format!("{folder}/{stem}.yaml"), exercise.source().text()));
        }
        listed.push(folder);
    }
    files.push(Output::new(HOMEWORK, homework.with_files(&listed)));
    files.into_iter().map(in_set).collect()
}
