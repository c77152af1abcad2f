//! Exercises, packed for a course platform to set and mark.

pub mod gradescope;
pub mod moodle;
