//! State spaces, and the searches for a path to a goal in them (Nilsson, the chapters on
//! backtracking and graph search).

mod method;
mod search;
mod space;

pub use method::{Convention, Duplicates, GoalTest, Habits, Method, Revisit, Strategy, Ties};
pub use search::{Endless, Path, Search, Step, search};
pub use space::{StateSpace, StateSpaceBuilder};
