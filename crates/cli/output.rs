//! Standard output, standard error and files.

use std::fmt::Display;
use std::fs;
use std::io::{self, BufWriter, IsTerminal, StdoutLock, Write};
use std::path::Path;

use anyhow::Context;
use serde::Serialize;
use treemark_exercise::text::printable;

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
    print(|out| lines.into_iter().try_for_each(|line| writeln!(out, "{}", printable(&line))))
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

/// Writes a file, and the folders that it needs.
pub(crate) fn save(path: &Path, bytes: &[u8]) -> anyhow::Result<()> {
    let write = || {
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        fs::write(path, bytes)
    };
    write().with_context(|| format!("cannot write {}", path.display()))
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
