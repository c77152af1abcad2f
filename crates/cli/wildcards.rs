//! Expands `*` and `?` in paths, which the shells of Windows leave to each program.

use std::any::TypeId;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};

use alphanumeric_sort::compare_path;
use glob::MatchOptions;

/// `arguments`, with the files that each pattern matches in its place. What follows an option stays as it
/// is, since a seed or a title may have a `*`.
pub(crate) fn expanded(command: clap::Command, arguments: Vec<OsString>) -> Vec<OsString> {
    if !arguments.iter().any(|argument| is_pattern(argument)) {
        return arguments;
    }
    let paths = positional_paths(command, &arguments);
    let mut all = Vec::new();
    for argument in arguments {
        let found = if paths.contains(&argument) { matches(&argument) } else { Vec::new() };
        // A pattern that matches nothing is then reported as a file that is not there.
        if found.is_empty() {
            all.push(argument);
        }
        all.extend(found.into_iter().map(as_argument));
    }
    all
}

fn is_pattern(argument: &OsStr) -> bool {
    argument.to_str().is_some_and(|text| text.contains(['*', '?'])) && !Path::new(argument).exists()
}

fn positional_paths(command: clap::Command, arguments: &[OsString]) -> Vec<OsString> {
    // Until a pattern is expanded, a second path may seem to be missing.
    let mut lenient = command.ignore_errors(true);
    let Ok(parsed) = lenient.try_get_matches_from_mut(arguments) else { return Vec::new() };
    let (mut command, mut parsed) = (&lenient, &parsed);
    while let Some((name, inner)) = parsed.subcommand()
        && let Some(own) = command.find_subcommand(name)
    {
        (command, parsed) = (own, inner);
    }
    let is_path = |arg: &&clap::Arg| arg.get_value_parser().type_id() == TypeId::of::<PathBuf>();
    let values = command.get_positionals().filter(is_path);
    values
        .filter_map(|arg| parsed.get_raw(arg.get_id().as_str()))
        .flatten()
        .map(Into::into)
        .collect()
}

fn matches(pattern: &OsStr) -> Vec<PathBuf> {
    let Some(text) = pattern.to_str().filter(|_| is_pattern(pattern)) else { return Vec::new() };
    let options = MatchOptions {
        case_sensitive: !cfg!(windows),
        require_literal_separator: true,
        require_literal_leading_dot: true,
    };
    // On Windows a bracket is a letter like any other.
    let found = glob::glob_with(&text.replace('[', "[[]"), options).into_iter().flatten();
    // A folder that cannot be read is kept, so that the command says so.
    let mut paths = Vec::from_iter(found.map(|each| each.unwrap_or_else(|why| why.path().into())));
    paths.sort_by(|a, b| compare_path(a, b));
    paths
}

/// A student's file that is called `--out=x` must not become an option.
fn as_argument(path: PathBuf) -> OsString {
    let is_like_option = path.as_os_str().as_encoded_bytes().starts_with(b"-");
    if is_like_option { Path::new(".").join(path) } else { path }.into()
}
