//! AND/OR graphs, and the searches for a solution graph in them (Nilsson, the chapter on problem
//! reduction).

mod graph;
mod label;
mod labels;
mod method;
mod run;
mod search;

pub use graph::{AndOrGraph, AndOrGraphBuilder, Connector, CostRule};
pub use label::{Labelling, TooCostly, label};
pub use labels::{Label, Labels, Stage};
pub use method::{Convention, Habits, Method, Moment, Revising, Strategy, Ties, Tip};
pub use run::{Cycle, Revision, Run, search};
pub use search::Search;
