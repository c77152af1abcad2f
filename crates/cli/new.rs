//! `treemark new`

use std::path::PathBuf;

use anyhow::ensure;

use crate::input::{self, Reads};
use crate::options::Common;
use crate::{Outcome, output};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Print a blank answer to this exercise, for students to fill in
    #[arg(long, value_name = "EXERCISE")]
    answer: Option<PathBuf>,
    /// Write a new file in place of printing
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

pub(crate) fn run(args: &Args, common: &Common) -> anyhow::Result<Outcome> {
    let text = match &args.answer {
        None => include_str!("starters/game-tree.yaml").into(),
        Some(path) => {
            let exercise = input::exercise(path, common, Reads::OnlyExercises)?;
            input::key(&exercise)?.blank_answer(common.lang)
        }
    };
    match args.output.as_ref().filter(|path| *path != "-") {
        None => output::bytes(text.as_bytes())?,
        Some(path) => {
            ensure!(!path.exists(), "{} exists already: choose another name", path.display());
            output::save(path, text.as_bytes())?;
            output::tell(format_args!("Wrote {}", path.display()));
        }
    }
    Ok(Outcome::Done)
}
