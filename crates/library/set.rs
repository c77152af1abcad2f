//! A homework's variants: a folder for each exercise, and a homework that lists them.
//!
//! Both front ends make one, and it is no promise to anyone else.

use std::collections::BTreeSet;
use std::io::Read;
use std::path::Path;

use treemark_exercise::text::quote;
use treemark_exercise::{FileNames, Source};

use crate::{
    Error, Exercise, Homework, Input, Key, Output, Settings, VariantOptions, Variants, load,
    variants, versions, why_no_variants,
};

/// The name of the homework in a set.
pub const HOMEWORK: &str = "homework.yaml";
/// Opens the files of a set that are no variants.
const IN_SET: &str = "# Written by `treemark variants`, which replaces it when it is run again.";

/// Who gets a variant.
#[derive(Clone, Copy)]
pub enum Recipients<'a> {
    /// Each student on this roster.
    Roster(&'a Input),
    /// Each of these versions of a paper, with commas between them.
    Versions(&'a str),
}

impl Recipients<'_> {
    /// The variants of one exercise.
    pub fn draw(
        self,
        template: &Key<'_>,
        seed: &str,
        options: VariantOptions<'_>,
    ) -> Result<Variants, Error> {
        match self {
            Self::Roster(roster) => variants(template, roster, seed, options),
            Self::Versions(names) => {
                let names = names.split([',', '，', '、']).map(|name| name.trim().to_owned());
                versions(template, &Vec::from_iter(names), seed, options)
            }
        }
    }
}

/// All that is to be written. Names are from the set's folder.
#[derive(Debug, Default)]
pub struct Set {
    /// The variants, the common exercises and the homework.
    pub files: Vec<Output>,
    /// The files of an exercise that no longer has variants, or now has them.
    pub obsolete: Vec<String>,
    /// What became of each exercise, and then of the homework, under the name of its folder or file.
    pub members: Vec<(String, Member)>,
    /// Sentences for the instructor.
    pub warnings: Vec<String>,
    /// Whether the folder had any variants.
    pub has_earlier: bool,
}

/// A folder or a file of a set.
#[derive(Debug)]
pub enum Member {
    /// A folder of variants.
    Varied(Box<Variants>),
    /// One file.
    Single {
        /// Why an exercise is the same for all.
        why: Option<&'static str>,
        /// Whether an earlier run wrote it otherwise.
        has_changed: bool,
    },
}

/// The set for `homework`, whose exercises have these `keys`. The `earlier` files of `options` are
/// all that `folder` holds, by their whole paths.
pub fn plan(
    homework: &Homework,
    keys: &[Key<'_>],
    recipients: Recipients<'_>,
    seed: &str,
    folder: &Path,
    options: &VariantOptions<'_>,
) -> Result<Set, Error> {
    let (set, fresh, students) = Default::default();
    let mut planner = Planner { folder, options, set, fresh, students };
    let mut names = FileNames::default();
    names.claim("homework");
    for (listed, key) in homework.exercises.iter().zip(keys) {
        let name = names.claim(&listed.id);
        let why = listed.is_same_for_all.then_some("the homework says so");
        let added = match why.or_else(|| why_no_variants(key)) {
            Some(why) => planner.add_common(key.exercise(), &name, why),
            None => planner.add_variants(key, &name, recipients, seed),
        };
        added.map_err(|error| match error {
            // The roster is at fault, and not this exercise.
            Error::Grade(_) => error,
            _ => Error::In(format!("exercise {}", quote(&listed.id)), error.into()),
        })?;
    }
    planner.check_other_folders()?;

    let mut homework = homework.clone();
    homework.students = planner.all_students();
    let listed = Vec::from_iter(planner.set.members.iter().map(|(name, _)| name.clone()));
    planner.add_file(HOMEWORK.into(), &homework.with_files(&listed), None);
    Ok(planner.set)
}

/// Whether it opens as a variant does, under any comments that the instructor has added.
pub fn is_variant(bytes: &[u8]) -> bool {
    let text = String::from_utf8_lossy(bytes);
    let lines = text.trim_start_matches('\u{feff}').lines();
    let mut lines = lines.filter(|line| !line.is_empty() && !line.starts_with('#'));
    let mut next_is = |keys: &[&str]| {
        lines.next().is_some_and(|line| keys.iter().any(|key| line.starts_with(key)))
    };
    next_is(&["kind: "]) && next_is(&["id: "]) && next_is(&["student: ", "version: "])
}

/// Whether it is the homework of a set, or one of its common exercises.
pub fn is_in_set(bytes: &[u8]) -> bool {
    String::from_utf8_lossy(bytes).lines().any(|line| line.trim_start_matches('\u{feff}') == IN_SET)
}

/// The variants among `files` that lie directly in `folder`.
pub fn variants_in(folder: &Path, files: &[Input]) -> Result<Vec<Input>, Error> {
    let mut variants = Vec::new();
    for file in files.iter().filter(|file| Path::new(file.name()).parent() == Some(folder)) {
        let bytes = bytes_of(file)?;
        if is_variant(&bytes) {
            variants.push(Input::new(file.name(), bytes));
        }
    }
    Ok(variants)
}

fn bytes_of(file: &Input) -> Result<Vec<u8>, Error> {
    let mut bytes = Vec::new();
    let read = file.open().and_then(|mut opened| opened.read_to_end(&mut bytes));
    read.map_err(|error| treemark_grade::Error::Read(file.name().into(), error))?;
    Ok(bytes)
}

struct Planner<'a> {
    folder: &'a Path,
    options: &'a VariantOptions<'a>,
    set: Set,
    /// The id of an exercise whose variants are all new.
    fresh: Option<String>,
    students: Vec<(String, String)>,
}

impl Planner<'_> {
    /// Those of the set's homework as it was, who keep their variants, and those on the roster.
    fn all_students(&self) -> Vec<(String, String)> {
        let old = String::from_utf8_lossy(&self.written(HOMEWORK).unwrap_or_default()).into_owned();
        let listed = BTreeSet::from_iter(self.students.iter().map(|(id, _)| id));
        let mut all = Homework::students_in(&Source::new(HOMEWORK, old));
        all.retain(|(id, _)| !listed.contains(id));
        all.extend(self.students.iter().filter(|(_, name)| !name.is_empty()).cloned());
        all
    }

    fn add_variants(
        &mut self,
        template: &Key<'_>,
        name: &str,
        recipients: Recipients<'_>,
        seed: &str,
    ) -> Result<(), Error> {
        let (id, copy) = (&template.exercise().id, format!("{name}.yaml"));
        if self.written(&copy).is_some() {
            self.ensure_forced(
                &copy,
                "is the same for all, and the exercise would now have variants",
            )?;
            self.set.obsolete.push(copy);
        }
        let earlier = self.earlier(name)?;
        self.set.has_earlier |= !earlier.is_empty();
        if earlier.is_empty() {
            self.fresh = Some(id.clone());
        }
        let VariantOptions { settings, columns, progress, force, .. } = self.options;
        let (settings, columns) = (settings.clone(), columns.clone());
        let options =
            VariantOptions { settings, columns, progress: *progress, earlier, force: *force };
        let variants = recipients.draw(template, seed, options).map_err(|error| match error {
            Error::Earlier(why) => Error::Earlier(format!(
                "{why}. To draw only this exercise anew, delete {}",
                self.folder.join(name).display()
            )),
            Error::Variants(error) => Error::Unvaried(error),
            other => other,
        })?;

        let warnings = variants.warnings().map(|each| format!("exercise {}: {each}", quote(id)));
        self.set.warnings.extend(warnings);
        for file in &variants.files {
            self.set.files.push(Output::new(format!("{name}/{}", file.name), &*file.bytes));
        }
        self.students.clone_from(&variants.students);
        self.set.members.push((name.into(), Member::Varied(variants.into())));
        Ok(())
    }

    /// The exercise is copied and not written out, so that one that is built from rules keeps them.
    fn add_common(
        &mut self,
        exercise: &Exercise,
        name: &str,
        why: &'static str,
    ) -> Result<(), Error> {
        let file = format!("{name}.yaml");
        for variant in self.earlier(name)? {
            self.ensure_forced(
                name,
                "holds variants, and the exercise would now be the same for all",
            )?;
            let own = Path::new(variant.name()).file_name().unwrap_or_default();
            self.set.obsolete.push(format!("{name}/{}", own.display()));
        }
        if let Some(old) = self.written(&file) {
            let old = load(&Input::new(&file, old), &Settings::default());
            if !old.is_ok_and(|old| old.fingerprint() == exercise.fingerprint()) {
                self.ensure_forced(&file, "has another shape or other numbers")?;
            }
        }
        self.add_file(file, exercise.source().text(), Some(why));
        Ok(())
    }

    fn add_file(&mut self, name: String, text: &str, why: Option<&'static str>) {
        let bytes = format!("{IN_SET}\n{text}").into_bytes();
        let has_changed = self.written(&name).is_some_and(|old| old != bytes);
        self.set.members.push((name.clone(), Member::Single { why, has_changed }));
        self.set.files.push(Output::new(name, bytes));
    }

    fn earlier(&self, name: &str) -> Result<Vec<Input>, Error> {
        variants_in(&self.folder.join(name), &self.options.earlier)
    }

    /// What an earlier run wrote under `name`, which is no variant.
    fn written(&self, name: &str) -> Option<Vec<u8>> {
        let path = self.folder.join(name);
        let file = self.options.earlier.iter().find(|file| Path::new(file.name()) == path)?;
        bytes_of(file).ok().filter(|bytes| is_in_set(bytes))
    }

    fn ensure_forced(&self, name: &str, fault: &str) -> Result<(), Error> {
        if self.options.force {
            return Ok(());
        }
        Err(Error::Earlier(format!(
            "{} may have been handed out, and {fault}: put the exercise back as it was, or delete this to set it anew. `--force` draws new numbers for every exercise",
            self.folder.join(name).display()
        )))
    }

    /// An exercise that is given another id would otherwise get new numbers in a new folder.
    fn check_other_folders(&mut self) -> Result<(), Error> {
        let (outer, files) = (self.folder, &self.options.earlier);
        let folders = files.iter().filter_map(|file| Path::new(file.name()).parent());
        for folder in BTreeSet::from_iter(folders.filter(|&folder| folder != outer)) {
            let name = folder.file_name().unwrap_or_default().display().to_string();
            let mut listed = self.set.members.iter().map(|(own, _)| own);
            let is_listed = listed.any(|own| *own == name || *own == format!("{name}.yaml"));
            if is_listed || variants_in(folder, files)?.is_empty() {
                continue;
            }
            let fault = format!(
                "{} holds variants of an exercise that the homework does not list",
                folder.display()
            );
            if let Some(id) = self.fresh.as_deref().filter(|_| !self.options.force) {
                return Err(Error::Earlier(format!(
                    "{fault}, and {} would get new numbers: give it the `id` that it had, or delete that folder",
                    quote(id)
                )));
            }
            self.set.warnings.push(format!("{fault}: they are left there, and are not graded"));
        }
        Ok(())
    }
}
