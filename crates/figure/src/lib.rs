//! Draws exercises, their keys and marked answers.
//!
//! Each kind of exercise says *what* to show, as a diagram. The diagram is laid out to fit its
//! [`Medium`], and painted into a [`Picture`] of plain shapes and text, which each format only translates.
//!
//! ```
//! use treemark_check::Key;
//! use treemark_exercise::{Exercise, Source};
//! use treemark_figure::{Figure, Options, View};
//!
//! let exercise = Exercise::load(Source::new("q1.yaml", "tree: [[3, 12], [2, 4]]"))?;
//! let key = Key::new(&exercise)?;
//! let svg = Figure::new(&key, View::Solution, Options::default())?.picture(0).svg();
//! assert!(svg.contains(r#"<g data-from="C" data-to="C.2" class="pruned">"#));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod and_or;
mod diagram;
mod figure;
mod fit;
mod fonts;
mod format;
mod game;
mod geometry;
mod handout;
mod layout;
mod lecture;
mod math;
mod medium;
mod metrics;
mod names;
mod options;
mod paint;
mod picture;
mod questions;
mod sheet;
mod slide;
mod state_space;
mod still;
#[cfg(test)]
mod tests;
mod theme;

pub use figure::{Figure, FigureError};
#[doc(hidden)]
pub use fonts::embedded_font;
pub use format::graphviz::GraphvizError;
#[doc(hidden)]
pub use format::pptx::DECK_SIGN;
pub use format::pptx::pptx;
pub use format::tex::FontFor;
pub use format::tikz::{beamer, tikz, tikz_fragment};
pub use handout::{Booklet, Cover, Paper, handout, handout_key};
#[doc(hidden)]
pub use layout::PIN_UNIT;
pub use lecture::{lecture, player};
#[doc(hidden)]
pub use math::html as math_html;
pub use options::{Direction, Medium, Naming, Options, Steps, Style, View};
pub use picture::Picture;
#[doc(hidden)]
pub use sheet::answer_form;
pub use sheet::{homework_sheet, sheet};
#[doc(hidden)]
pub use still::Still;
pub use theme::Theme;
