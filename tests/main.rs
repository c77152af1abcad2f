//! The built binary, used as its users use it.

mod bank;
mod commands;
mod docs;
mod mutations;
mod render;
mod sandbox;
