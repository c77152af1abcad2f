//! Standard output, standard error and files.

use std::fmt::Display;
use std::io::{self, BufWriter, IsTerminal, StdoutLock, Write};
use std::path::{Path, is_separator};

use anyhow::Context;
use serde::Serialize;
use treemark_exercise::text::printable;
use treemark_exercise::{Diagnostic, Severity};
use treemark_save::{Batch, Inputs};

use crate::input::has_extension;

/// Writes a result. A reader that has gone, as `head` does, is no error.
pub(crate) fn print(
    write: impl FnOnce(&mut BufWriter<StdoutLock<'_>>) -> io::Result<()>,
) -> anyhow::Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    match write(&mut out).and_then(|()| out.flush()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        result => result.context("cannot write to standard output"),
    }
}

/// Prints lines that may hold someone else's text.
pub(crate) fn lines(lines: impl IntoIterator<Item = String>) -> anyhow::Result<()> {
    print(|out| {
        for line in lines {
            writeln!(out, "{}", printable(&line))?;
        }
        Ok(())
    })
}

pub(crate) fn json(value: &impl Serialize) -> anyhow::Result<()> {
    print(|out| {
        serde_json::to_writer_pretty(&mut *out, value)?;
        writeln!(out)
    })
}

/// Says something on standard error. If that is closed there is nobody left to tell.
pub(crate) fn tell(message: impl Display) {
    _ = writeln!(io::stderr(), "{message}");
}

/// Tells of an error that does not stop the job.
pub(crate) fn warn(mut error: Diagnostic) {
    error.severity = Severity::Warning;
    tell(format_args!("{error}\n"));
}

/// Tells of something that needs nothing done.
pub(crate) fn note(message: &str) {
    tell(format_args!("note: {}", printable(message)));
}

/// Starts on files that treemark names, which reach `folder` together or not at all.
pub(crate) fn batch<'a>(folder: &'a Path, inputs: &'a Inputs) -> anyhow::Result<Batch<'a>> {
    Ok(Batch::begin(folder, inputs, &|notice| note(&notice.to_string()))?)
}

/// Writes a file that is to be edited, and so never over another. Without a path it is printed.
pub(crate) fn new_file(path: Option<&Path>, content: &[u8]) -> anyhow::Result<()> {
    let Some(path) = path.filter(|&path| path != "-") else { return bytes(content) };
    treemark_save::new_file(path, content)?;
    tell(format_args!("Wrote {}", path.display()));
    Ok(())
}

/// Writes one file, or prints it for `-`.
pub(crate) fn file_or_stdout(path: &Path, content: &[u8], inputs: &Inputs) -> anyhow::Result<()> {
    if path == "-" {
        return bytes(content);
    }
    treemark_save::file(path, content, inputs)?;
    tell(format_args!("Wrote {}", path.display()));
    Ok(())
}

/// Whether what follows `-o` is standard output, or a file with one of these extensions.
pub(crate) fn ends_in(path: &Path, extensions: &[&str]) -> bool {
    path == "-" || extensions.iter().any(|extension| has_extension(path, extension))
}

/// Whether what follows `-o` means a folder, which need not exist yet.
pub(crate) fn is_folder(path: &Path) -> bool {
    let is_spelt_so = path.extension().is_none() || path.to_string_lossy().ends_with(is_separator);
    path != "-" && (is_spelt_so || path.is_dir())
}

/// Writes a result that may not be text.
pub(crate) fn bytes(bytes: &[u8]) -> anyhow::Result<()> {
    let is_shown = io::stdout().is_terminal() && str::from_utf8(bytes).is_err();
    anyhow::ensure!(!is_shown, "this format is not for a terminal: give `-o` a file");
    print(|out| out.write_all(bytes))
}

/// "1 error", "2 errors".
pub(crate) fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
