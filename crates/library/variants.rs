//! An exercise for each student.

mod earlier;

use std::collections::BTreeSet;

use earlier::Earlier;
use treemark_check::format_points;
use treemark_exercise::text::{bare_id, quote};
use treemark_variants::{Keeper, Variant, neighbours_share};

use crate::{Error, Exercise, Input, Key, Output, Part, Settings, students};

/// Fewer variants than this may share an answer by chance.
const ENOUGH_TO_TELL: usize = 10;

/// How a roster is read, and who hears of the progress.
#[derive(Default)]
#[non_exhaustive]
pub struct VariantOptions<'a> {
    /// The language of the variants, and the encoding of the roster.
    pub settings: Settings,
    /// What a column of the roster holds, such as `student`, and the header that it has.
    pub columns: Vec<(String, String)>,
    /// Called for each variant that is found, with how many are wanted.
    pub progress: Option<&'a (dyn Fn(usize) + Sync)>,
    /// The variants that were made before. They keep their numbers and the last part of their
    /// names, and follow the template in all else.
    pub earlier: Vec<Input>,
    /// Whether those on the roster get new numbers, even if they have an earlier variant.
    pub force: bool,
}

/// A class's exercises.
#[derive(Debug)]
#[non_exhaustive]
pub struct Variants {
    /// A YAML file for each student, named by their id, in the order of the roster. Those that
    /// keep their numbers come first, whether or not their students are on it.
    pub files: Vec<Output>,
    /// Each id and name on the roster.
    pub students: Vec<(String, String)>,
    /// How many of the files keep their numbers.
    pub kept: usize,
    /// Each top-level key that has changed in those, and in how many.
    pub changes: Vec<(String, usize)>,
    /// Sentences for the instructor about the earlier variants.
    pub remarks: Vec<String>,
    /// The mean share of the points, from 0 to 1, that one student's right answer earns another.
    /// Questions that are marked by hand do not count. There is none for a class of one.
    pub neighbours_share: Option<f64>,
    /// For each part that is asked for, how many different right answers the class has.
    pub answer_counts: Vec<(Part, usize)>,
    /// The same for each question whose key is worked out, by its id.
    pub question_counts: Vec<(String, usize)>,
    /// A sentence for the instructor, if questions have an `answer` of the author's. Every variant
    /// has it unchanged, which is wrong if it depends on the numbers.
    pub caution: Option<String>,
    /// A sentence for the instructor, if a student could copy half of the points.
    pub warning: Option<String>,
}

/// A variant of `template`, and as hard as it, for each student on `roster`. Each depends on the
/// template, `seed` and the student's id alone, unless the student has an earlier one.
///
/// ```
/// use treemark::{Input, Settings, VariantOptions};
///
/// let file = Input::new("q1.yaml", "tree: [[3, 12, 8], [2, 4, 6], [14, 5, 2]]");
/// let template = treemark::load(&file, &Settings::default())?;
/// let roster = Input::new("roster.csv", "student\n001\n002");
///
/// let made = treemark::variants(&treemark::solve(&template)?, &roster, "spring", VariantOptions::default())?;
/// assert_eq!(made.files[1].name, "002.yaml");
/// # Ok::<(), treemark::Error>(())
/// ```
pub fn variants(
    template: &Key<'_>,
    roster: &Input,
    seed: &str,
    options: VariantOptions<'_>,
) -> Result<Variants, Error> {
    let listed = students(roster, template, &options.columns, &options.settings)?;
    let ids = listed.iter().map(|(id, _)| id.clone()).collect();
    Ok(Variants { students: listed, ..make(template, ids, false, seed, options)? })
}

/// [`variants`] for paper: one for each of `names`, such as `A` and `B`, in place of each student.
pub fn versions(
    template: &Key<'_>,
    names: &[String],
    seed: &str,
    options: VariantOptions<'_>,
) -> Result<Variants, Error> {
    let different = BTreeSet::from_iter(names.iter().map(|name| bare_id(name)));
    let is_plain = |name: &String| !name.is_empty() && name.chars().all(char::is_alphanumeric);
    if different.len() < names.len() || !names.iter().all(is_plain) {
        return Err(Error::BadVersions);
    }
    make(template, names.to_vec(), true, seed, options)
}

fn make(
    template: &Key<'_>,
    students: Vec<String>,
    are_versions: bool,
    seed: &str,
    options: VariantOptions<'_>,
) -> Result<Variants, Error> {
    let lang = options.settings.lang;
    let earlier = Earlier::read(&options.earlier, options.force)?;
    earlier.check_sort(are_versions)?;
    earlier.check_spelling(&students)?;
    let outcome = if options.force || options.earlier.is_empty() {
        earlier.replace(&students)
    } else {
        earlier.keep(&Keeper::new(template, seed, lang)?, &students)?
    };
    let served = BTreeSet::from_iter(outcome.kept.iter().map(|(_, kept)| &kept.variant.student));
    let new = Vec::from_iter(students.into_iter().filter(|student| !served.contains(student)));
    let tick = || {
        if let Some(progress) = options.progress {
            progress(new.len());
        }
    };
    let draw = if are_versions { Variant::for_versions } else { Variant::for_students };
    let drawn = draw(template, &new, seed, lang, &tick)?;

    let (kept, changes, remarks) = (outcome.kept.len(), outcome.changes(), outcome.warnings());
    let (mut names, mut all): (Vec<_>, Vec<_>) =
        outcome.kept.into_iter().map(|(name, kept)| (name, kept.variant)).unzip();
    names.extend(earlier.names(new.iter().map(String::as_str)));
    all.extend(drawn);
    let variants =
        Variants { kept, changes, remarks, ..Variants::new(template.exercise(), names, all) };
    if !options.force {
        earlier.check_damage(&variants.files)?;
    }
    Ok(variants)
}

/// Why `template` can have no variants, whatever numbers are tried. It is `None` if it can.
pub fn why_no_variants(template: &Key<'_>) -> Option<&'static str> {
    Variant::obstacle(template)
}

impl Variants {
    /// The remarks, the caution and the warning.
    #[doc(hidden)]
    pub fn warnings(&self) -> impl Iterator<Item = &String> {
        self.remarks.iter().chain(&self.caution).chain(&self.warning)
    }

    fn new(template: &Exercise, names: Vec<String>, all: Vec<Variant>) -> Self {
        let mut answer_counts = Vec::new();
        let mut shared_points = 0.0;
        for &(part, points) in &template.ask {
            let answers = BTreeSet::from_iter(all.iter().filter_map(|each| each.answer(part)));
            answer_counts.push((part, answers.len()));
            if answers.len() == 1 {
                shared_points += points;
            }
        }

        let (mut question_counts, mut fixed) = (Vec::new(), Vec::new());
        for (index, question) in template.questions.iter().enumerate() {
            if question.is_marked_by_hand() {
                continue;
            }
            let answers =
                BTreeSet::from_iter(all.iter().map(|each| &each.question_answers()[index]));
            match question.worked() {
                Some(_) => question_counts.push((question.id.clone(), answers.len())),
                None => fixed.push(quote(&question.id)),
            }
            if answers.len() == 1 {
                shared_points += question.points;
            }
        }
        let caution = (!fixed.is_empty()).then(|| {
            format!(
                "every variant has the template's `answer` to {}: check that it does not depend on the numbers, or use a `key`",
                fixed.join(", ")
            )
        });

        let (share, mut faults) = (neighbours_share(&all), Vec::new());
        if let Some(share) = share.filter(|&share| share > 0.5) {
            faults.push(format!(
                "a neighbour's answer would earn over half of the points ({:.0}%)",
                100.0 * share
            ));
        }
        if all.len() >= ENOUGH_TO_TELL && 2.0 * shared_points >= template.max_score() {
            faults.push(format!(
                "{} of {} points have the same right answer in every variant",
                format_points(shared_points),
                format_points(template.max_score())
            ));
        }
        let advice =
            "a larger template varies more, and so does one with more points on its numbers";
        let warning = (!faults.is_empty()).then(|| format!("{}: {advice}", faults.join(", and ")));

        let file = |(name, each): (String, Variant)| Output::new(name, each.text);
        Self {
            files: names.into_iter().zip(all).map(file).collect(),
            students: Vec::new(),
            kept: 0,
            changes: Vec::new(),
            remarks: Vec::new(),
            neighbours_share: share,
            answer_counts,
            question_counts,
            caution,
            warning,
        }
    }
}
