//! `treemark variants`

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{bail, ensure};
use treemark_check::format_points;
use treemark_class::{Options, Variant};
use treemark_exercise::text::bare_id;
use treemark_exercise::{FileNames, Keyword, Part};

use crate::input::{self, Reads};
use crate::options::{Common, column};
use crate::{Outcome, output, progress};

/// Fewer variants than this may share an answer by chance.
const ENOUGH_TO_TELL: usize = 10;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The template
    exercise: PathBuf,
    /// A table with a column of students' ids
    #[arg(long, value_name = "FILE")]
    roster: PathBuf,
    /// Any text that students cannot guess; the same one gives the same files again
    #[arg(long, value_name = "TEXT")]
    seed: String,
    /// The folder for the variants
    #[arg(short, long, value_name = "DIR")]
    out: PathBuf,
    /// The roster's column of ids, as in student=学号
    #[arg(long, value_name = "KEY=HEADER", value_parser = column)]
    column: Vec<(String, String)>,
    /// Replace variants that are in the folder and differ
    #[arg(long)]
    force: bool,
}

pub(crate) fn run(args: &Args, common: &Common) -> anyhow::Result<Outcome> {
    let template = input::exercise(&args.exercise, common, Reads::AlsoAnswers)?;
    let key = input::key(&template)?;
    let bar = progress::bar("Varying");
    let tick = |total: usize| progress::tick(&bar, total);
    let mut options = Options::default();
    (options.lang, options.encodings, options.columns) =
        (common.lang, common.encodings(), args.column.clone());
    options.progress = Some(&tick);
    let variants = Variant::for_class(&key, &args.roster, &args.seed, &options);
    bar.finish_and_clear();
    let variants = variants?;

    let mut names = FileNames::default();
    let paths = Vec::from_iter(
        variants.iter().map(|each| args.out.join(format!("{}.yaml", names.claim(&each.student)))),
    );
    refuse_twins(&args.out, &paths)?;
    for (path, variant) in paths.iter().zip(&variants).filter(|_| !args.force) {
        ensure!(
            !fs::read(path).is_ok_and(|old| old != variant.text.as_bytes()),
            "{} holds another exercise, which its student may have been given: give each exercise a folder of its own, or add `--force` to replace it",
            path.display()
        );
    }
    paths
        .iter()
        .zip(&variants)
        .try_for_each(|(path, variant)| output::save(path, variant.text.as_bytes()))?;

    let count =
        |&(part, points): &(Part, f64)| (part, points, Variant::count_answers(&variants, part));
    let counts = Vec::from_iter(template.ask.iter().map(count));
    let listed = counts.iter().map(|(part, _, count)| format!("{} {count}", part.word()));
    output::lines([
        format!("Wrote {} to {}", output::count(variants.len(), "variant"), args.out.display()),
        format!("Different right answers: {}", Vec::from_iter(listed).join(", ")),
    ])?;
    let shared: f64 =
        counts.iter().filter(|(.., count)| *count == 1).map(|(_, points, _)| points).sum();
    if variants.len() >= ENOUGH_TO_TELL && 2.0 * shared >= template.max_score() {
        output::tell(format_args!(
            "warning: {} of {} points have the same right answer in every variant: a larger or less well ordered template varies more",
            format_points(shared),
            format_points(template.max_score())
        ));
    }
    Ok(Outcome::Done)
}

/// Fails if `folder` has a variant for one of these students under another spelling of their id.
fn refuse_twins(folder: &Path, paths: &[PathBuf]) -> anyhow::Result<()> {
    let student = |path: &Path| {
        bare_id(&path.file_name().unwrap_or_default().to_string_lossy().replace(".yaml", ""))
    };
    let new: HashMap<String, &PathBuf> = paths.iter().map(|path| (student(path), path)).collect();
    let old = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    for old in old.filter(|old| old.extension().is_some_and(|end| end == "yaml")) {
        if let Some(twin) =
            new.get(&student(&old)).filter(|twin| ***twin != old && !paths.contains(&old))
        {
            bail!(
                "{} would be a second variant beside {}: spell the ids in the roster as before (a spreadsheet drops leading zeros)",
                twin.display(),
                old.display()
            );
        }
    }
    Ok(())
}
