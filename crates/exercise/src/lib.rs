//! Reads exercises and answers.
//!
//! An exercise is read strictly, because a guess there would be a wrong mark for a whole class.
//! An answer is read leniently, because a student's punctuation is not what is being marked.
//!
//! ```
//! use treemark_exercise::{Answer, Exercise, Part, Source};
//!
//! let exercise = Exercise::load(Source::new("q1.yaml", "tree: [[3, 12], [2, 4]]"))?;
//! assert_eq!(exercise.id, "q1");
//!
//! let answer = Answer::read(&Source::new("answer.yaml", "Move： b"))?;
//! let response = exercise.read(&answer);
//! let chosen = response.part(Part::Move).unwrap()[0].mention().unwrap();
//! assert_eq!(chosen.node().ok(), exercise.names.find("B"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod and_or;
mod answer;
mod ask;
mod bytes;
mod code;
mod convention;
mod declared;
mod diagnostic;
mod drawing;
mod encodings;
mod exercise;
#[doc(hidden)]
pub mod exhaustive;
mod expand;
mod expect;
mod file_names;
pub mod flow;
mod from;
mod game;
mod homework;
mod keyword;
mod load;
mod names;
mod part;
mod phrases;
mod question;
mod reader;
mod response;
pub mod schema;
mod shape;
mod source;
mod state_space;
mod table;
pub mod text;
mod yaml;

pub use and_or::{AndOr, AndOrAlgorithm};
pub use answer::{Answer, Entry, Mention, Sign, Value};
pub use bytes::{Input, Output, ReadSeek};
pub use code::{Code, Severity};
pub use diagnostic::{Diagnostic, Diagnostics};
pub use drawing::Drawing;
pub use encodings::Encodings;
pub use exercise::{Exercise, MAX_NODES, Place, Problem};
pub use file_names::FileNames;
pub use game::{Game, GameAlgorithm, Unknown, tuple_text};
pub use homework::{FindExercises, Homework, Late, Listed};
pub use keyword::Keyword;
pub use names::Names;
pub use part::Part;
pub use question::Question;
pub use response::{Impact, Response, Unread};
pub use source::{Encoding, MAX_ANSWER_BYTES, MAX_EXERCISE_BYTES, Source};
pub use state_space::Pathfinding;
#[doc(hidden)]
pub use yaml::Yaml;
