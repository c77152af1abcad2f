//! The built binary, used as its users use it.

mod app;
mod bank;
mod browser;
mod commands;
mod docs;
mod export;
mod feedback;
mod firefox;
mod gallery;
mod games;
mod grade;
mod homework;
mod mutations;
mod practice;
mod questions;
mod released;
mod render;
mod rules;
mod sandbox;
mod saving;
mod sheet;
mod state_spaces;
mod typed;
mod variants;
