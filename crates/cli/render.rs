//! `treemark render`

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use clap::ValueEnum;
use rayon::prelude::*;
use treemark_exercise::FileNames;
use treemark_figure::{Figure, Options, View};

use crate::input::{self, Reads};
use crate::options::Common;
use crate::{Outcome, output};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Exercises, and folders of them
    #[arg(required = true)]
    exercises: Vec<PathBuf>,
    /// A file, a folder, or - for standard output
    #[arg(short, long, value_name = "PATH")]
    output: PathBuf,
    /// What to show
    #[arg(long, value_enum, default_value = "solution")]
    view: Shown,
    /// Draw this answer, marked
    #[arg(long, value_name = "FILE", conflicts_with = "view")]
    answer: Option<PathBuf>,
    /// The format, where PATH has no extension [default: svg]
    #[arg(long, value_enum)]
    format: Option<Format>,
    /// What lays the figure out
    #[arg(long, value_enum, default_value = "builtin")]
    engine: Engine,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Shown {
    /// The key
    Solution,
    /// What a student is given
    Question,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Format {
    Svg,
    Dot,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Engine {
    /// treemark itself
    Builtin,
    /// Graphviz's `dot`, which must be installed
    Graphviz,
}

pub(crate) fn run(args: &Args, common: &Common) -> anyhow::Result<Outcome> {
    let reads = if args.answer.is_some() { Reads::AlsoAnswers } else { Reads::OnlyExercises };
    let exercises = input::exercises(&args.exercises, common, reads)?;
    let answer = args.answer.as_ref().map(|path| input::answer(path, common)).transpose()?;
    let is_folder = args.output != Path::new("-")
        && (args.output.is_dir() || args.output.extension().is_none());
    let format = match args.output.extension().filter(|_| !is_folder) {
        Some(extension) => Format::from_str(&extension.to_string_lossy(), true)
            .ok()
            .context("the extension names no format: use .svg or .dot")?,
        None => args.format.unwrap_or(Format::Svg),
    };
    ensure!(
        is_folder || exercises.len() == 1,
        "several exercises make several files: give `-o` a folder"
    );
    let mut options = Options::default();
    options.lang = common.lang;
    let mut names = FileNames::default();
    let names: Vec<String> = exercises.iter().map(|exercise| names.claim(&exercise.id)).collect();
    exercises.par_iter().zip(names).try_for_each(|(exercise, name)| {
        let key = input::key(exercise)?;
        let report = answer.as_ref().map(|answer| key.mark(answer, common.lang));
        let view = match (&report, args.view) {
            (Some(report), _) => View::Marked(report),
            (None, Shown::Solution) => View::Solution,
            (None, Shown::Question) => View::Question,
        };
        let figure = Figure::new(&key, view, options)?;
        let (text, extension) = match (format, args.engine) {
            (Format::Dot, _) => (figure.dot(0), "dot"),
            (Format::Svg, Engine::Builtin) => (figure.picture(0).svg(), "svg"),
            (Format::Svg, Engine::Graphviz) => (figure.graphviz_svg(0)?, "svg"),
        };
        if is_folder {
            output::save(&args.output.join(format!("{name}.{extension}")), text.as_bytes())
        } else if args.output == Path::new("-") {
            output::print(|out| out.write_all(text.as_bytes()))
        } else {
            output::save(&args.output, text.as_bytes())
        }
    })?;
    Ok(Outcome::Done)
}
