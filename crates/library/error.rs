//! What stops a job.

use treemark_figure::{FigureError, GraphvizError};

use crate::{Diagnostic, Diagnostics, Format, Key};

/// Why a job cannot be done. Its text says what to do about it.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// Files are wrong at these places.
    #[error(transparent)]
    Invalid(#[from] Diagnostics),
    /// The job failed on the file with this name.
    #[error("{0}: {1}")]
    In(String, Box<Error>),
    /// A figure is past a limit.
    #[error(transparent)]
    Figure(#[from] FigureError),
    /// Graphviz drew nothing.
    #[error(transparent)]
    Graphviz(#[from] GraphvizError),
    /// A font cannot be used, or a picture cannot be made into a PNG or a PDF.
    #[error(transparent)]
    Print(#[from] treemark_print::Error),
    /// These options of [`draw`](crate::draw) do not go together.
    #[error("{0}")]
    CannotDraw(&'static str),
    /// One file was asked for, and its format cannot hold this many pictures.
    #[error(
        "this makes {count} picture{}, and a .{} file holds one: give `-o` a folder, or a .pdf, .pptx, .html or .tex file. A figure that is too large for its page is cut into several, and `--page figure` draws it whole",
        if *.count == 1 { "" } else { "s" },
        .format.extension()
    )]
    SeveralPictures {
        /// How many pictures there are.
        count: usize,
        /// The format that was asked for.
        format: Format,
    },
    /// A class or a roster cannot be read.
    #[error(transparent)]
    Grade(#[from] treemark_grade::Error),
    /// No new numbers were found.
    #[error(transparent)]
    Variants(#[from] treemark_variants::Error),
    /// No new numbers were found for an exercise of a homework.
    #[error("{0}, or give it `same-for-all: true`")]
    Unvaried(treemark_variants::Error),
    /// Variants that may have been handed out would get other numbers, for this reason.
    #[error("{0}")]
    Earlier(String),
    /// The names of versions are empty, repeated or hard to write down.
    #[error("give each version its own name of letters or digits, as in A,B")]
    BadVersions,
    /// Exercises cannot be practised.
    #[error(transparent)]
    Practice(#[from] treemark_tutor::Error),
    /// The file that was given as the [`App`](crate::App) is this instead.
    #[error("this is {0}: `just app` builds the right one")]
    WrongApp(&'static str),
    /// A platform cannot take the exercises.
    #[error(transparent)]
    Export(#[from] treemark_export::Error),
}

impl Error {
    /// Says which of several exercises `error` is about.
    pub(crate) fn in_exercise(key: &Key<'_>, error: impl Into<Self>) -> Self {
        Self::In(key.exercise().source().name().into(), Box::new(error.into()))
    }
}

impl From<Diagnostic> for Error {
    fn from(diagnostic: Diagnostic) -> Self {
        Self::Invalid(diagnostic.into())
    }
}
