//! Search algorithms that show their work.
//!
//! A run returns its steps as data, so that an answer key, a mark and a figure can all come from
//! the same search. This crate reads no files and words nothing for people.

pub mod and_or;
pub mod game;
mod number;
pub mod state_space;

pub use number::{Number, ParseNumberError};

/// A node of a graph. Nodes are numbered from 0 in the order in which they were added.
pub type NodeId = petgraph::graph::NodeIndex;
