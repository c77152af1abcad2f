//! `treemark validate`

use std::io::Write;
use std::path::{Path, PathBuf};

use rayon::prelude::*;
use serde::Serialize;
use treemark_check::{Key, duplicate_ids};
use treemark_exercise::{Diagnostic, Exercise, Keyword, Severity, text};

use crate::Outcome;
use crate::input::{self, Reads};
use crate::options::Common;
use crate::output::{self, count};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Exercises, and folders of them
    #[arg(required = true)]
    paths: Vec<PathBuf>,
    /// Fail on warnings too
    #[arg(long)]
    strict: bool,
    /// How to print what is found
    #[arg(long, value_enum, default_value = "text")]
    format: Format,
}

/// One file, audited.
#[derive(Default)]
struct Audit {
    exercise: Option<Exercise>,
    reveals: Option<Vec<&'static str>>,
    found: Vec<Diagnostic>,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Format {
    /// For people
    Text,
    /// For programs
    Json,
}

pub(crate) fn run(args: &Args, common: &Common) -> anyhow::Result<Outcome> {
    let files = input::files(&args.paths)?;
    let mut audits: Vec<Audit> = files.par_iter().map(|file| audit(file, common)).collect();
    let duplicates = duplicate_ids(audits.iter().filter_map(|audit| audit.exercise.as_ref()));
    let mut loaded: Vec<&mut Audit> =
        audits.iter_mut().filter(|audit| audit.exercise.is_some()).collect();
    for (index, error) in duplicates {
        loaded[index].found.insert(0, error);
    }

    let found = || audits.iter().flat_map(|audit| &audit.found);
    let errors = found().filter(|each| each.severity == Severity::Error).count();
    let warnings = found().count() - errors;
    match args.format {
        Format::Json => output::json(&json(&audits))?,
        // What is found is this command's result, so it goes to standard output.
        Format::Text => output::print(|out| {
            found().try_for_each(|diagnostic| writeln!(out, "{diagnostic}\n"))?;
            for audit in &audits {
                if let Some((exercise, reveals)) =
                    audit.exercise.as_ref().zip(audit.reveals.as_ref())
                {
                    let list =
                        if reveals.is_empty() { "nothing".into() } else { reveals.join(", ") };
                    writeln!(out, "{} reveals {list}", text::printable(exercise.source().name()))?;
                }
            }
            let (files, errors, warnings) =
                (count(files.len(), "file"), count(errors, "error"), count(warnings, "warning"));
            writeln!(out, "{files}: {errors}, {warnings}")
        })?,
    }
    let has_failed = errors > 0 || (args.strict && warnings > 0);
    Ok(if has_failed { Outcome::NeedsAttention } else { Outcome::Done })
}

fn audit(file: &Path, common: &Common) -> Audit {
    let exercise = match input::exercise(file, common, Reads::OnlyExercises) {
        Ok(exercise) => exercise,
        Err(errors) => return Audit { found: errors.0, ..Audit::default() },
    };
    let (found, reveals) = match Key::new(&exercise) {
        Ok(key) => {
            (key.audit(), key.reveals().map(|all| all.iter().map(|each| each.id()).collect()))
        }
        Err(error) => (vec![error], None),
    };
    Audit { exercise: Some(exercise), reveals, found }
}

fn json(audits: &[Audit]) -> impl Serialize {
    #[derive(Serialize)]
    struct Json<'a> {
        exercises: Vec<Loaded<'a>>,
        diagnostics: Vec<Found<'a>>,
    }
    #[derive(Serialize)]
    struct Loaded<'a> {
        file: &'a str,
        id: &'a str,
        reveals: Option<&'a [&'a str]>,
    }
    #[derive(Serialize)]
    struct Found<'a> {
        file: &'a str,
        line: usize,
        column: usize,
        severity: &'a str,
        code: &'a str,
        message: &'a str,
        hint: Option<&'a str>,
    }

    let exercises = audits.iter().filter_map(|audit| {
        let exercise = audit.exercise.as_ref()?;
        Some(Loaded {
            file: exercise.source().name(),
            id: &exercise.id,
            reveals: audit.reveals.as_deref(),
        })
    });
    let diagnostics = audits.iter().flat_map(|audit| &audit.found).map(|each| {
        let (line, column) = each.position();
        let (severity, code) = (each.severity.word(), each.code.word());
        Found {
            file: each.file(),
            line,
            column,
            severity,
            code,
            message: &each.message,
            hint: each.hint.as_deref(),
        }
    });
    Json { exercises: exercises.collect(), diagnostics: diagnostics.collect() }
}
