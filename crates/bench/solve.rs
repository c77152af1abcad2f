//! Solving a large tree, beside the least that serde_yaml can do with its file.

use std::path::Path;

use crate::measure::{Cost, heading, myself, race, row, times_as_long, treemark};
use crate::trees;

/// Makes this program the peer.
pub(crate) const PARSE_ONLY: &str = "--parse-only";

pub(crate) fn parse_only(file: &str) {
    let text = std::fs::read_to_string(file).expect("the tree was just written");
    serde_yaml::from_str::<serde::de::IgnoredAny>(&text).expect("the tree is YAML");
}

pub(crate) fn run(folder: &Path) {
    heading("`solve --format json`", "serde_yaml alone");
    let case = |case: &str, head: &str, branching: &[usize], target: &str| -> Cost {
        let file = trees::write(folder, "tree", head, branching, 1);
        let [ours, peer] = race(
            11,
            [
                treemark().args(["solve", "--format", "json"]).arg(&file),
                myself().arg(PARSE_ONLY).arg(&file),
            ],
        );
        row(case, ours, peer, &times_as_long(ours, peer), target);
        ours
    };
    let small = case("Alpha-beta, 10⁵ leaves", "", &[10; 5], "");
    let large = case("Alpha-beta, 10⁶ leaves", "", &[10; 6], "2×, 500 MB");
    case("Alpha-beta, 2²⁰ leaves, binary", "", &[2; 20], "2×, 500 MB");
    case("Minimax, 10⁶ leaves", "algorithm: minimax\n", &[10; 6], "");
    println!("\nTen times the leaves take {} (target: at most 12×).", times_as_long(large, small));
}
