//! Grades a class: finds the answers in whatever a course platform hands out, works out whose each
//! one is, marks it, and makes the gradebook, the students' pages and the instructor's report.
//!
//! Every submission is accounted for, and one that cannot be marked never gets a score.
//!
//! ```
//! use treemark_check::Key;
//! use treemark_exercise::{Exercise, Input, Source};
//! use treemark_grade::{Class, Options, Status, Submissions};
//!
//! let exercise = Exercise::load(Source::new("q1.yaml", "ask: [move]\ntree: [[3, 12], [2, 4]]"))?;
//! let keys = [Key::new(&exercise)?];
//!
//! let mut submissions = Submissions::default();
//! submissions.add(Input::new("form.csv", "student,move\n001,B\n002,C\n003,"));
//! let class = Class::grade(&keys, submissions, Options::default())?;
//!
//! assert_eq!((class.count(Status::Graded), class.count(Status::Unreadable)), (2, 1));
//! assert!(class.files()?.iter().any(|file| file.name == "feedback/001.html"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod assignment;
mod attempts;
mod class;
mod decisions;
mod doubt;
mod entry;
mod error;
mod header;
mod identity;
mod intake;
mod lateness;
mod lookalike;
mod memo;
mod numbering;
mod open;
mod options;
mod output;
mod person;
mod queue;
mod record;
mod remark;
mod roster;
mod score;
mod sheet;
#[cfg(test)]
mod simulation;
mod standing;
mod student;
mod total;
mod trouble;
mod upload;
mod version;
mod whereabouts;

pub use class::{Class, Status};
pub use error::Error;
pub use intake::{Layout, Submissions};
pub use options::{Options, Platform};
pub use record::Record;
pub use roster::{read_roster, read_students};

/// What treemark's other crates need. It is no promise to anyone else.
#[doc(hidden)]
pub mod internal {
    pub use crate::decisions::{Dispute, Merged, TableKind, merge, table_kind};
    pub use crate::intake::{is_clutter, legible};
    pub use crate::output::earlier::EarlierRun;
    pub use crate::output::{
        Decided, FEEDBACK, REPORT, TOTALS, decisions_table, entry_table, to_mark_names,
    };
    pub use crate::queue::{Asked, Case, Paper};
    pub use crate::sheet::MAX_TABLE_BYTES;
    pub use crate::standing::Standing;
    pub use crate::upload::{Unmarked, Upload, Uploaded, why_provisional};
}
