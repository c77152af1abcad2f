//! `treemark new`

use std::path::PathBuf;

use anyhow::ensure;

use crate::input::{self, Reads};
use crate::options::Common;
use crate::{Outcome, output};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The kind of exercise to start
    #[arg(long, value_enum, default_value_t, conflicts_with = "answer")]
    kind: Kind,
    /// Print a blank answer to this exercise, for students to fill in
    #[arg(long, value_name = "EXERCISE")]
    answer: Option<PathBuf>,
    /// Write a new file in place of printing
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
enum Kind {
    /// Minimax, alpha-beta or expectimax
    #[default]
    GameTree,
    /// Problem reduction: labels, costs and AO*
    AndOr,
}

impl Kind {
    fn starter(self) -> &'static str {
        match self {
            Self::GameTree => include_str!("starters/game-tree.yaml"),
            Self::AndOr => include_str!("starters/and-or.yaml"),
        }
    }
}

pub(crate) fn run(args: &Args, common: &Common) -> anyhow::Result<Outcome> {
    let text = match &args.answer {
        None => args.kind.starter().into(),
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
