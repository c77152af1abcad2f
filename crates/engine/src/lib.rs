//! The treemark library for a page to call. Text and JSON go in and out.
//!
//! It is built twice, so that each page carries only its own jobs.

#[cfg(feature = "instructor")]
pub mod instructor;
#[cfg(not(feature = "instructor"))]
pub mod practice;
