//! `treemark new`

use std::path::PathBuf;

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
    /// A path to a goal: blind search, uniform cost, greedy or A*
    StateSpace,
}

impl Kind {
    fn starter(self) -> &'static str {
        match self {
            Self::GameTree => include_str!("starters/game-tree.yaml"),
            Self::AndOr => include_str!("starters/and-or.yaml"),
            Self::StateSpace => include_str!("starters/state-space.yaml"),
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
    output::new_file(args.output.as_deref(), &text)?;
    Ok(Outcome::Done)
}
