//! Marks, draws and validates exercises on AI search. This is all that the `treemark` command can
//! do, for a program to call.
//!
//! A file comes in as an [`Input`] and goes out as an [`Output`]: a name and some bytes. Nothing
//! here opens a file, reads a clock or prints, so it also runs as WebAssembly. Where there is a
//! disk, there are two exceptions: [`Fonts`] looks for fonts there if you ask it to, and a workbook
//! of more than 5,000 rows passes through a temporary file.
//!
//! ```
//! use treemark::{DrawOptions, Fonts, Format, Input, Settings, View};
//!
//! let settings = Settings::default();
//! let exercise = treemark::load(&Input::new("q1.yaml", "tree: [[3, 12], [2, 4]]"), &settings)?;
//! let keys = [treemark::solve(&exercise)?];
//!
//! // This student prunes nothing, and has the right move.
//! let answer = Input::new("answer.txt", "pruned: none\nmove: B");
//! let report = treemark::check(&keys[0], &answer, &settings)?.report;
//! assert_eq!((report.score(), report.max_score()), (1.0, 10.0));
//! assert!(report.parts[0].findings[0].message.ends_with("You did not mark C.2."));
//! assert_eq!(report.diagnosis[0].misconception.id(), "no-pruning");
//!
//! let drawings = treemark::draw(&keys, DrawOptions::new(View::Marked(&report), Format::Png))?;
//! let files = drawings.files(&Fonts::new(drawings.foreign_characters()))?;
//! assert_eq!(files[0].name, "q1.png");
//! # Ok::<(), treemark::Error>(())
//! ```
//!
//! | To | Call |
//! | --- | --- |
//! | Read an exercise | [`load`], [`load_all`] |
//! | Read a homework | [`is_homework`], [`load_homework`] |
//! | Audit a bank | [`validate`] |
//! | Work out the key | [`solve`] |
//! | Mark one answer | [`check`] |
//! | Mark a class | [`grade`] |
//! | Draw figures and handouts | [`draw`] |
//! | Make pages to answer on | [`sheets`], [`homework_sheets`] |
//! | Make a page to practise on | [`practice`], [`App`] |
//! | Print an exam, and type its answers in | [`students`], [`exam`], [`entry_table`] |
//! | Give each student their own numbers | [`variants`], [`versions`], [`why_no_variants`] |
//! | Start an exercise | [`starter`], [`invent`], [`expand`] |
//! | Pack exercises for a platform | [`export`] |
//!
//! Depend on this package with `default-features = false` to leave out the command line.

mod app;
mod check;
mod draw;
mod entry;
mod error;
pub mod export;
mod grade;
mod load;
mod names;
mod practice;
#[doc(hidden)]
pub mod set;
mod settings;
mod sheets;
mod solve;
mod start;
mod students;
mod validate;
mod variants;

pub use app::App;
pub use check::{Marked, check};
pub use draw::{DrawOptions, Drawings, Format, SvgEngine, draw, exam};
pub use entry::entry_table;
pub use error::Error;
pub use grade::grade;
pub use load::{is_homework, load, load_all, load_homework};
pub use practice::{Practice, practice};
pub use settings::Settings;
pub use sheets::{homework_sheets, sheets};
pub use solve::solve;
pub use start::{Kind, expand, invent, starter};
pub use students::students;
pub use treemark_check::{
    Diagnosis, Finding, Key, Lang, Mark, Misconception, PartReport, QuestionKey, QuestionReport,
    Report, Verdict,
};
pub use treemark_exercise::{
    Answer, Code, Diagnostic, Diagnostics, Encoding, Encodings, Exercise, Homework, Input, Keyword,
    Late, Listed, Names, Output, Part, Question, Severity,
};
pub use treemark_figure::{
    Direction, Figure, FigureError, GraphvizError, Medium, Naming, Options as Looks, Paper, Steps,
    Style, Theme, View,
};
pub use treemark_grade::{
    Class, Layout, Options as GradeOptions, Platform, Record, Status, Submissions,
};
pub use treemark_print::Fonts;
pub use treemark_search::NodeId;
#[doc(hidden)]
pub use treemark_tutor as tutor;
pub use validate::{Loaded, Validation, validate};
pub use variants::{VariantOptions, Variants, variants, versions, why_no_variants};
