//! `treemark variants` for a homework.

use std::slice;

use anyhow::{Context, ensure};
use treemark::Output;
use treemark::set::{self, Member, is_in_set, is_variant};

use super::{Args, summary, with_options, yaml_under};
use crate::input::{self, Reads, Work};
use crate::options::Common;
use crate::{Outcome, output};

pub(super) fn run(args: &Args, common: &Common) -> anyhow::Result<Outcome> {
    let Work { homework, exercises, files } =
        input::work(slice::from_ref(&args.exercise), common, Reads::AlsoAnswers)?;
    let homework = homework.context("the homework was changed while it was read")?;
    ensure!(
        exercises.len() == homework.exercises.len()
            && exercises.iter().all(|each| each.variant().is_none()),
        "{} lists variants already: give the homework that lists their templates",
        args.exercise.display()
    );
    let inputs = input::protected(files.iter().chain(&args.roster));
    let begun = args.out.is_dir().then(|| output::batch(&args.out, &inputs)).transpose()?;

    let keys = input::keys(&exercises)?;
    let set = with_options(args, common, yaml_under(&args.out, 2)?, |recipients, options| {
        set::plan(&homework, &keys, recipients, &args.seed, &args.out, &options)
    })?;

    let batch = begun.map_or_else(|| output::batch(&args.out, &inputs), Ok)?;
    let may_replace = args.force || set.has_earlier;
    let is_ours = |old: &[u8]| is_in_set(old) || (may_replace && is_variant(old));
    for Output { name, bytes, .. } in &set.files {
        batch.add(name, bytes, is_ours)?;
    }
    for name in &set.obsolete {
        batch.remove(name, is_ours)?;
    }
    batch.commit()?;

    for (name, member) in &set.members {
        let path = args.out.join(name);
        let lines = match member {
            Member::Varied(variants) => summary(variants, &path),
            Member::Single { why, has_changed } => {
                let why = why.map(|why| format!(", the same for all, because {why}"));
                let wrote = format!("Wrote {}{}", path.display(), why.unwrap_or_default());
                let changed = has_changed.then(|| "Changed it since the last run".into());
                [wrote].into_iter().chain(changed).collect()
            }
        };
        output::lines([lines[0].clone()])?;
        output::lines(lines[1..].iter().map(|line| format!("  {line}")))?;
    }
    for warning in set.warnings {
        output::tell(format_args!("warning: {warning}"));
    }
    Ok(Outcome::Done)
}
