//! `treemark variants`

mod homework;

use std::path::{Path, PathBuf};

use alphanumeric_sort::compare_path;
use anyhow::Context;
use treemark::set::{Recipients, is_variant, variants_in};
use treemark::{Input, Output, VariantOptions, Variants};
use treemark_class::disk;
use treemark_exercise::Keyword;
use walkdir::WalkDir;

use crate::input::{self, Reads};
use crate::options::{Common, column};
use crate::{Outcome, output, progress};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The template, or a homework
    exercise: PathBuf,
    /// A table with a column of students' ids
    #[arg(long, value_name = "FILE", required_unless_present = "versions")]
    roster: Option<PathBuf>,
    /// In place of a roster, the versions of a paper, as in A,B
    #[arg(long, value_name = "NAMES", conflicts_with = "roster")]
    versions: Option<String>,
    /// Any text that students cannot guess; the same one gives the same files again
    #[arg(long, value_name = "TEXT")]
    seed: String,
    /// The folder for the variants
    #[arg(short, long, value_name = "DIR")]
    out: PathBuf,
    /// The roster's column of ids, as in student=学号
    #[arg(long, value_name = "KEY=HEADER", value_parser = column)]
    column: Vec<(String, String)>,
    /// Draw new numbers, even for students who have a variant in the folder
    #[arg(long)]
    force: bool,
}

pub(crate) fn run(args: &Args, common: &Common) -> anyhow::Result<Outcome> {
    let settings = Reads::AlsoAnswers.settings_for_exercises(common);
    if input::homework_at(&args.exercise, &settings).is_some() {
        return homework::run(args, common);
    }
    let template = input::exercise(&args.exercise, common, Reads::AlsoAnswers)?;
    let key = input::key(&template)?;
    let inputs = input::protected(args.roster.iter().chain([&args.exercise]));
    // A folder is locked before it is read, and a new one is made only once all has gone well.
    let begun = args.out.is_dir().then(|| output::batch(&args.out, &inputs)).transpose()?;
    let earlier = variants_in(&args.out, &yaml_under(&args.out, 1)?)?;
    let may_replace = args.force || !earlier.is_empty();
    let variants = with_options(args, common, earlier, |recipients, options| {
        recipients.draw(&key, &args.seed, options)
    })?;

    let batch = begun.map_or_else(|| output::batch(&args.out, &inputs), Ok)?;
    for Output { name, bytes, .. } in &variants.files {
        batch.add(name, bytes, |old| may_replace && is_variant(old))?;
    }
    batch.commit()?;

    output::lines(summary(&variants, &args.out))?;
    for warning in variants.warnings() {
        output::tell(format_args!("warning: {warning}"));
    }
    Ok(Outcome::Done)
}

/// The YAML files in `folder`, to this `depth`, if it is there.
fn yaml_under(folder: &Path, depth: usize) -> anyhow::Result<Vec<Input>> {
    if !folder.is_dir() {
        return Ok(Vec::new());
    }
    let walk = WalkDir::new(folder).min_depth(1).max_depth(depth).follow_links(true);
    let walk = walk.sort_by(|a, b| compare_path(a.path(), b.path())).into_iter();
    let mut files = Vec::new();
    for entry in walk.filter_entry(|each| !each.file_name().as_encoded_bytes().starts_with(b".")) {
        match entry {
            Ok(entry) if entry.file_type().is_file() && input::is_yaml(entry.path()) => {
                files.push(disk::file(entry.path()));
            }
            // A link that leads nowhere holds no variant.
            Err(error) if error.path().is_some_and(Path::exists) => {
                return Err(error).with_context(|| format!("cannot read {}", folder.display()));
            }
            Ok(_) | Err(_) => {}
        }
    }
    Ok(files)
}

/// Runs `draw` with what the arguments say, under a progress bar.
fn with_options<T>(
    args: &Args,
    common: &Common,
    earlier: Vec<Input>,
    draw: impl FnOnce(Recipients<'_>, VariantOptions<'_>) -> T,
) -> T {
    let bar = progress::bar("Varying");
    let tick = |total: usize| progress::tick(&bar, total);
    let mut options = VariantOptions::default();
    options.settings = common.settings();
    options.columns = args.column.clone();
    options.progress = Some(&tick);
    options.earlier = earlier;
    options.force = args.force;
    let roster = args.roster.as_deref().map(disk::file);
    let versions = Recipients::Versions(args.versions.as_deref().unwrap_or_default());
    let drawn = draw(roster.as_ref().map_or(versions, Recipients::Roster), options);
    bar.finish_and_clear();
    drawn
}

fn summary(variants: &Variants, folder: &Path) -> Vec<String> {
    let (all, kept) = (variants.files.len(), variants.kept);
    let mut lines =
        vec![format!("Wrote {} to {}", output::count(all, "variant"), folder.display())];
    if kept > 0 {
        lines.push(format!("Kept the numbers of {kept}, and drew {} new", all - kept));
        let changes = variants.changes.iter().map(|(key, count)| format!("`{key}` in {count}"));
        lines.push(match Vec::from_iter(changes).join(", ") {
            none if none.is_empty() => "Changed nothing in those that were kept".into(),
            changes => {
                format!("Changed {changes}; sheets and handouts made before do not show this")
            }
        });
    }
    if let Some(share) = variants.neighbours_share {
        lines.push(format!("A neighbour's answer would earn {:.0}% of the points", 100.0 * share));
    }
    let parts =
        variants.answer_counts.iter().map(|(part, count)| format!("{} {count}", part.word()));
    let questions = variants.question_counts.iter().map(|(id, count)| format!("({id}) {count}"));
    lines.push(format!(
        "Different right answers: {}",
        Vec::from_iter(parts.chain(questions)).join(", ")
    ));
    lines
}
