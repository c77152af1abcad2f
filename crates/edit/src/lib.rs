//! Turns a click on an exercise's figure into a change to its file.
//!
//! The file is the only state. An edit reads it into a [`Graph`], changes that, and writes back the
//! lines that differ. An edit after which the file would not load is refused.
//!
//! ```
//! use treemark_check::Lang;
//! use treemark_edit::{Edit, apply};
//! use treemark_exercise::{Exercise, Source};
//!
//! let exercise = Exercise::load(Source::new("q1.yaml", "tree:\n  A: [3, 12] # From the exam\n"))?;
//! let edit = Edit::Leaves { node: "A".into(), row: "3 12 8".into() };
//! let edited = apply(&exercise, &edit, Lang::En)?;
//! assert_eq!(edited.text, "tree:\n  A: [3, 12, 8] # From the exam\n");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod arcs;
mod edit;
mod game;
mod graph;
mod nested;
mod nodes;
mod pins;
mod refusal;
mod rename;
mod settings;

pub use edit::{Edit, Edited, apply};
pub use graph::{Arc, Connector, Graph, Node};
pub use refusal::Refusal;
pub use settings::Setting;
