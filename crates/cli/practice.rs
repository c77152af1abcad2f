//! `treemark practice` and `treemark export scorm`

use std::path::PathBuf;

use anyhow::ensure;
use treemark::{App, Output, Practice};
use treemark_exercise::text::printable;

use crate::input::{self, Reads, Work};
use crate::options::Common;
use crate::{Outcome, app, output};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Exercises, folders of them, or a homework
    #[arg(required = true)]
    exercises: Vec<PathBuf>,
    /// The file to write, or - for standard output
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// The heading of the page
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    #[command(flatten)]
    app: app::Source,
}

pub(crate) fn page(args: &Args, common: &Common) -> anyhow::Result<Outcome> {
    ensure!(
        output::ends_in(&args.output, &["html", "htm"]),
        "a practice page is one file: give `-o` an .html file"
    );
    write(args, common, |practice, app| Ok(practice.page(app)))
}

pub(crate) fn scorm(args: &Args, common: &Common) -> anyhow::Result<Outcome> {
    ensure!(
        output::ends_in(&args.output, &["zip"]),
        "a SCORM package is a zip: give `-o` a .zip file"
    );
    write(args, common, treemark::export::scorm)
}

fn write(
    args: &Args,
    common: &Common,
    pack: fn(&Practice, &App) -> Result<Output, treemark::Error>,
) -> anyhow::Result<Outcome> {
    let app = App::read(&args.app.open()?)?;
    let Work { exercises, mut files, homework } =
        input::work(&args.exercises, common, Reads::OnlyExercises)?;
    if homework.is_some() || exercises.iter().any(|exercise| exercise.variant().is_some()) {
        output::tell(
            "warning: the page shows the keys, so hand it out only after these exercises are graded",
        );
    }
    let title =
        args.title.as_ref().or(homework.as_ref().and_then(|homework| homework.title.as_ref()));
    let practice =
        treemark::practice(&input::keys(&exercises)?, title.map(String::as_str), common.lang)?;
    for error in practice.left_out() {
        output::tell(format_args!("warning: left out {}", printable(&error.to_string())));
    }
    for file in practice.unvaried() {
        output::note(&format!(
            "{file} can be practised as it is, and no new exercises are made after it"
        ));
    }
    files.extend(args.app.app.clone());
    output::file_or_stdout(&args.output, &pack(&practice, &app)?.bytes, &input::protected(&files))?;
    Ok(Outcome::Done)
}
