//! What stops a whole run. What stops one submission is a [`Trouble`](crate::trouble::Trouble).

use std::io;
use std::path::{Path, PathBuf};

/// Why a class cannot be graded.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A file or folder that was named cannot be read.
    #[error("cannot read {0}")]
    Read(PathBuf, #[source] io::Error),
    /// An output cannot be written. The old one is still there.
    #[error("cannot write {0} (close it, if another program has it open)")]
    Write(PathBuf, #[source] io::Error),
    /// The roster, or the only table or zip, cannot be used, for this reason.
    #[error("{0}: {1}")]
    Unusable(String, String),
    /// Nothing was handed in.
    #[error("no submission was found: check the paths")]
    NoSubmissions,
    /// This is nothing that a column can hold.
    #[error(
        "`--column {0}=…` names nothing that a column can hold: use student, name, exercise, time, \
         a part such as pruned, or a node"
    )]
    UnknownColumn(String),
    /// The class is past a limit, which this names.
    #[error("there are more than the limit of {0}: grade the class in parts")]
    TooLarge(&'static str),
}

impl Error {
    pub(crate) fn writing(path: &Path) -> impl FnOnce(io::Error) -> Self {
        move |error| Self::Write(path.into(), error)
    }
}
