//! A homework as the page's form has it, and the set that is made from it.
//!
//! The set is what `treemark variants` writes, in a zip. Sheets and marks come from the set, so
//! editing the bank never changes the key of what was handed out.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use serde::{Deserialize, Serialize};
use treemark::set::{self, HOMEWORK, Member, Recipients};
use treemark::{Error, Exercise, Homework, Input, Key, Lang, Output, Settings, VariantOptions};
use treemark_exercise::Yaml;

use crate::import::listed;
use crate::job::{Job, Text, word};
use crate::{Failure, Reply, Upload, archive};

/// The folder that a set's zip unpacks to.
pub(crate) const SET: &str = "set";

#[derive(Debug, Deserialize, Serialize)]
pub(crate) struct Plan {
    pub(crate) id: String,
    pub(crate) title: String,
    pub(crate) due: String,
    pub(crate) late: Option<Penalty>,
    pub(crate) exercises: Vec<Listed>,
}

/// In percent.
#[derive(Debug, Deserialize, Serialize)]
pub(crate) struct Penalty {
    pub(crate) rate: f64,
    /// There is one if the rate is for each day.
    pub(crate) most: Option<f64>,
}

#[derive(Debug, Deserialize, Serialize)]
pub(crate) struct Listed {
    pub(crate) file: Text,
    pub(crate) id: String,
    pub(crate) points: Option<f64>,
    pub(crate) is_same_for_all: bool,
}

impl Plan {
    pub(crate) fn load(&self) -> Result<(Homework, Vec<Exercise>), Failure> {
        let files = || self.exercises.iter().map(|each| &each.file);
        let find = |path: &str| Vec::from_iter(files().find(|f| f.path == path).map(Text::input));
        Ok(treemark::load_homework(
            &Input::new(HOMEWORK, self.yaml()),
            &find,
            &Settings::default(),
        )?)
    }

    fn yaml(&self) -> String {
        let fields = |pairs: &[(&str, String)]| {
            let given = pairs.iter().filter(|(_, text)| !text.trim().is_empty());
            Yaml::Mapping(given.map(|(key, text)| ((*key).into(), Yaml::text(text))).collect())
        };
        let listed = |each: &Listed| {
            fields(&[
                ("file", each.file.path.clone()),
                ("id", each.id.clone()),
                ("points", each.points.map(|points| points.to_string()).unwrap_or_default()),
                ("same-for-all", each.is_same_for_all.to_string()),
            ])
        };
        let mut file = fields(&[
            ("kind", "homework".into()),
            ("id", self.id.clone()),
            ("title", self.title.clone()),
            ("due", self.due.clone()),
        ]);
        let late = self.late.as_ref().map(|Penalty { rate, most }| match most {
            Some(most) => {
                fields(&[("per-day", format!("{rate}%")), ("at-most", format!("{most}%"))])
            }
            None => fields(&[("flat", format!("{rate}%"))]),
        });
        file.set("late", late.unwrap_or_default());
        file.set("exercises", Yaml::List(self.exercises.iter().map(listed).collect()));
        file.pairs().iter().map(|(key, value)| format!("{key}: {}\n", value.flow())).collect()
    }
}

/// Makes a set, or brings one up to date.
#[derive(Deserialize)]
pub(crate) struct Prepare {
    plan: Plan,
    /// Without one, the variants are `versions`.
    roster: Option<Upload>,
    versions: String,
    seed: String,
    #[serde(deserialize_with = "word")]
    lang: Lang,
    earlier: Option<Upload>,
}

#[derive(Serialize)]
struct Prepared {
    exercises: Vec<Made>,
    warnings: Vec<String>,
}

#[derive(Serialize)]
struct Made {
    id: String,
    neighbours_share: Option<f64>,
    /// Whether about half of the points could be copied.
    varies_little: bool,
    /// The points of the whole, under no name, and of each question, as the column `part` names it.
    points: BTreeMap<String, f64>,
}

impl Prepare {
    pub(crate) fn run(&self, job: &Job<'_>) -> Result<Reply, Failure> {
        let (homework, exercises) = self.plan.load()?;
        let (keys, mut warnings) = keys(&exercises)?;
        let mut files = self.earlier.as_ref().map_or(Ok(Vec::new()), |set| unzip_set(set, job))?;

        let is_varied = |(listed, key): &(&treemark::Listed, &Key<'_>)| {
            !listed.is_same_for_all && treemark::why_no_variants(key).is_none()
        };
        let varied = homework.exercises.iter().zip(&keys).filter(is_varied).count();
        let tick = |students: usize| job.tick(students * varied);
        let mut options = VariantOptions::default();
        (options.settings, options.columns) = (job.settings.clone(), job.roster_columns());
        options.settings.lang = self.lang;
        options.progress = Some(&tick);
        options.earlier = files.iter().cloned().map(Input::from).collect();
        let roster = self.roster.as_ref().map(|roster| job.open(roster));
        let recipients =
            roster.as_ref().map_or(Recipients::Versions(&self.versions), Recipients::Roster);
        let set = set::plan(&homework, &keys, recipients, &self.seed, Path::new(SET), &options)
            .map_err(failure)?;

        // As in a folder, a variant that is not written again stays.
        let new = Vec::from_iter(set.files.into_iter().map(in_set));
        let gone = Vec::from_iter(set.obsolete.iter().map(|name| format!("{SET}/{name}")));
        let names = BTreeSet::from_iter(new.iter().map(|file| &file.name).chain(&gone));
        files.retain(|old| !names.contains(&old.name));
        files.extend(new);

        let made = |(exercise, (_, member)): (&Exercise, &(String, Member))| {
            let questions =
                exercise.questions.iter().map(|each| (format!("({})", each.id), each.points));
            let varied = if let Member::Varied(variants) = member { Some(variants) } else { None };
            Made {
                id: exercise.id.clone(),
                points: questions.chain([(String::new(), exercise.max_score())]).collect(),
                neighbours_share: varied.and_then(|all| all.neighbours_share),
                varies_little: varied.is_some_and(|all| all.warning.is_some()),
            }
        };
        // The page says in its own words, and in both languages, how much can be copied.
        let copying = Vec::from_iter(set.members.iter().filter_map(|(_, member)| match member {
            Member::Varied(variants) => variants.warning.as_deref(),
            Member::Single { .. } => None,
        }));
        let is_other = |warning: &&String| !copying.iter().any(|own| warning.ends_with(own));
        warnings.extend(set.warnings.iter().filter(is_other).cloned());
        let exercises = exercises.iter().zip(&set.members).map(made).collect();
        Ok(Reply::of(Prepared { exercises, warnings })?.with(vec![zip_set(files)?]))
    }
}

fn failure(error: Error) -> Failure {
    let inner = if let Error::In(_, inner) = &error { &**inner } else { &error };
    match inner {
        // What follows is about flags and folders, and the page has a button for that.
        Error::Earlier(_) => {
            let said = error.to_string();
            let advice = [
                ": put the exercise back",
                ": put them back",
                ". If nothing has been",
                ". To draw only",
            ];
            let end = advice.iter().filter_map(|words| said.find(words)).min();
            Failure::Earlier(said[..end.unwrap_or(said.len())].into())
        }
        _ => error.into(),
    }
}

pub(crate) fn in_set(file: Output) -> Output {
    Output::new(format!("{SET}/{}", file.name), file.bytes)
}

pub(crate) fn zip_set(files: Vec<Output>) -> Result<Output, Failure> {
    archive::zip(&format!("{SET}.zip"), files.into_iter().map(Input::from))
}

fn unzip_set(set: &Upload, job: &Job<'_>) -> Result<Vec<Output>, Failure> {
    let mut files = archive::unzip(&job.open(set), archive::EXERCISES, |_| true, job)?;
    // The command reads a folder in this order, and so prints and reports in it.
    files.sort_by(|a, b| alphanumeric_sort::compare_str(&a.name, &b.name));
    Ok(files)
}

pub(crate) fn load_set(set: &Upload, job: &Job<'_>) -> Result<(Homework, Vec<Exercise>), Failure> {
    let (files, path) = (unzip_set(set, job)?, format!("{SET}/{HOMEWORK}"));
    let homework = files.iter().find(|file| file.name == path).cloned();
    let homework = homework.ok_or_else(|| Failure::Said(format!("{} has no {path}", set.name)))?;
    let find = |file: &str| listed(&path, file, &files);
    Ok(treemark::load_homework(&homework.into(), &find, &Settings::default())?)
}

/// The keys, and why any may not be the one that its author meant.
pub(crate) fn keys(exercises: &[Exercise]) -> Result<(Vec<Key<'_>>, Vec<String>), Failure> {
    let keys: Vec<Key<'_>> = exercises.iter().map(treemark::solve).collect::<Result<_, _>>()?;
    let errors = keys.iter().flat_map(Key::errors);
    let warnings = errors.map(|error| format!("{}: {}", error.file(), error.message)).collect();
    Ok((keys, warnings))
}

/// The ids and names on `roster`.
pub(crate) fn students(roster: &Upload, job: &Job<'_>) -> Result<Vec<(String, String)>, Failure> {
    // A roster is read beside an exercise, only to tell its other columns from answers.
    let any = treemark::load(&Input::new("any", "tree: [0, 1]"), &Settings::default())?;
    Ok(treemark::students(
        &job.open(roster),
        &treemark::solve(&any)?,
        &job.roster_columns(),
        &job.settings,
    )?)
}
