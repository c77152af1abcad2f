//! `just bench`: the release binary beside a peer, in the same run.
//!
//! `just bench solve` runs one group. Inputs are seeded, and nothing here asserts a time.

#![expect(clippy::print_stdout, reason = "the table is this program's output")]

mod and_or;
mod app;
mod build;
mod grade;
mod grade_variants;
mod measure;
mod practice;
mod puzzle;
mod questions;
mod render;
mod rules;
mod solve;
mod trees;
mod variants;

use std::path::Path;

type Group = (&'static str, fn(&Path));

const GROUPS: &[Group] = &[
    ("solve", solve::run),
    ("grade", grade::run),
    ("render", render::run),
    ("and-or", and_or::run),
    ("variants", variants::run),
    ("grade-variants", grade_variants::run),
    ("questions", questions::run),
    ("puzzle", puzzle::run),
    ("practice", practice::run),
    ("app", app::run),
    // It builds a large tree in this process, which would count in the memory of later groups.
    ("rules", rules::run),
    ("build", build::run),
];

fn main() {
    let arguments: Vec<String> = std::env::args().skip(1).filter(|a| a != "--bench").collect();
    match &arguments[..] {
        [flag, file] if flag == solve::PARSE_ONLY => return solve::parse_only(file),
        [flag, folder] if flag == grade::READ_ONLY => return grade::read_only(folder),
        _ => {}
    }
    for (name, run) in GROUPS {
        // Building takes twenty minutes, so it runs only when it is named.
        let is_usual = arguments.is_empty() && *name != "build";
        if is_usual || arguments.iter().any(|wanted| wanted == name) {
            let folder = tempfile::tempdir().expect("a temporary folder can be made");
            run(folder.path());
        }
    }
}
