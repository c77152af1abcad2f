//! The `treemark` command. It parses arguments, opens files and prints; the library does the rest.

mod app;
mod check;
mod expand;
mod export;
mod fonts;
mod grade;
mod input;
mod new;
mod options;
mod output;
mod practice;
mod progress;
mod render;
mod sheet;
mod signature;
mod solve;
mod validate;
mod variants;
mod wildcards;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};
use treemark_exercise::{Diagnostic, Diagnostics, schema, text};

use options::Common;

/// Marks, draws and validates exercises on AI search.
#[derive(Parser)]
#[command(version, max_term_width = 100, after_help = "Start with `treemark new -o q1.yaml`.")]
struct Cli {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    common: Common,
}

#[derive(Subcommand)]
enum Command {
    /// Print the key to an exercise
    Solve(solve::Args),
    /// Mark one answer, and say what is wrong, where and why
    Check(check::Args),
    /// Mark a class: a gradebook, a page for each student and a report
    Grade(grade::Args),
    /// Draw exercises, their keys or a marked answer
    Render(render::Args),
    /// Audit files and folders of exercises
    Validate(validate::Args),
    /// Write an exercise for each student, as hard as a template
    Variants(variants::Args),
    /// Write the page on which a student answers by clicking
    Sheet(sheet::Args),
    /// Write a page on which students practise, and are told at once what is wrong
    Practice(practice::Args),
    /// Write treemark as one HTML file, for someone who has no terminal
    App(app::Args),
    /// Pack exercises for a course platform
    #[command(subcommand)]
    Export(export::Platform),
    /// Mark one upload, as an exported autograder does
    #[command(hide = true)]
    Autograde {
        /// The folder that holds source and submission
        root: PathBuf,
    },
    /// Print a starter exercise, an invented tree or a blank answer
    New(new::Args),
    /// Print an exercise with all its nodes, to edit one that is built from rules
    Expand(expand::Args),
    /// Print a JSON Schema, for an editor to complete and check files with
    Schema {
        /// The kind of file
        #[arg(value_enum, default_value = "exercise")]
        of: Schema,
    },
    /// Print completions for a shell
    Completions {
        /// The shell to complete for
        shell: clap_complete::Shell,
    },
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Schema {
    Exercise,
    Answer,
}

/// How a job that was done went. One that could not be done is an error, and status 2.
enum Outcome {
    /// Status 0.
    Done,
    /// Status 1.
    NeedsAttention,
}

fn main() -> ExitCode {
    let Cli { command, common } =
        Cli::parse_from(wildcards::expanded(Cli::command(), std::env::args_os().collect()));
    let result = match command {
        Command::Solve(args) => solve::run(&args, &common),
        Command::Check(args) => check::run(&args, &common),
        Command::Grade(args) => grade::run(&args, &common),
        Command::Render(args) => render::run(&args, &common),
        Command::Validate(args) => validate::run(&args, &common),
        Command::Variants(args) => variants::run(&args, &common),
        Command::Sheet(args) => sheet::run(&args, &common),
        Command::Practice(args) => practice::page(&args, &common),
        Command::App(args) => app::run(&args),
        Command::Export(platform) => export::run(&platform, &common),
        Command::Autograde { root } => export::autograde(&root),
        Command::New(args) => new::run(&args, &common),
        Command::Expand(args) => expand::run(&args, &common),
        Command::Schema { of } => output::json(&match of {
            Schema::Exercise => schema::exercise(),
            Schema::Answer => schema::answer(),
        })
        .map(|()| Outcome::Done),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "treemark", &mut script);
            output::bytes(&script).map(|()| Outcome::Done)
        }
    };
    match result {
        Ok(Outcome::Done) => ExitCode::SUCCESS,
        Ok(Outcome::NeedsAttention) => ExitCode::from(1),
        Err(error) => {
            // A diagnostic has its own heading, and its own lines.
            let is_invalid = matches!(error.downcast_ref(), Some(treemark::Error::Invalid(_)));
            if is_invalid || error.is::<Diagnostic>() || error.is::<Diagnostics>() {
                output::tell(error);
            } else {
                output::tell(format!("error: {}", text::printable(&format!("{error:#}"))));
            }
            ExitCode::from(2)
        }
    }
}
