//! `treemark variants`

use std::fs;
use std::path::PathBuf;

use anyhow::ensure;
use treemark_class::{Options, Variant};
use treemark_exercise::{FileNames, Keyword};

use crate::input::{self, Reads};
use crate::options::{Common, column};
use crate::{Outcome, output, progress};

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
    for (path, variant) in paths.iter().zip(&variants).filter(|_| !args.force) {
        ensure!(
            !fs::read(path).is_ok_and(|old| old != variant.text.as_bytes()),
            "{} holds another exercise, which its student may have been given: choose another folder, or add `--force`",
            path.display()
        );
    }
    paths
        .iter()
        .zip(&variants)
        .try_for_each(|(path, variant)| output::save(path, variant.text.as_bytes()))?;

    let counts = template
        .ask
        .iter()
        .map(|&(part, _)| format!("{} {}", part.word(), Variant::count_answers(&variants, part)));
    output::lines([
        format!("Wrote {} to {}", output::count(variants.len(), "variant"), args.out.display()),
        format!("Different right answers: {}", Vec::from_iter(counts).join(", ")),
    ])?;
    Ok(Outcome::Done)
}
