//! Labelling large AND/OR graphs, beside the least that serde_yaml can do with their files.

use std::fmt::Write;
use std::path::Path;

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::measure::{Cost, heading, myself, race, row, times_as_long, treemark};
use crate::solve::PARSE_ONLY;

/// Each inner node has two connectors, with one child of its own and one shared in each.
fn shared(count: usize) -> String {
    let (mut rng, mut text) =
        (ChaCha8Rng::seed_from_u64(1), String::from("kind: and-or\nnodes:\n"));
    let inner = (count - 3) / 2;
    for node in 0..inner {
        let [left, right] = [1, 2].map(|side| {
            let (own, other) = (2 * node + side, rng.random_range(2 * node + 3..=2 * inner + 1));
            format!(
                "{{n{own}: {}, n{other}: {}}}",
                rng.random_range(1..10),
                rng.random_range(1..10)
            )
        });
        _ = writeln!(text, "  n{node}: {{connectors: [{left}, {right}]}}");
    }
    for node in inner..=2 * inner + 1 {
        _ = writeln!(text, "  n{node}: {{terminal: {}}}", rng.random_ratio(19, 20));
    }
    text
}

/// There are 2 to the power `levels` paths from the start to the terminal node.
fn diamonds(levels: usize, algorithm: &str) -> String {
    let mut text = format!("kind: and-or\nalgorithm: {algorithm}\nnodes:\n");
    for level in 0..levels {
        let next = level + 1;
        _ = writeln!(text, "  t{level}: {{and: [l{level}, r{level}]}}");
        _ = writeln!(text, "  l{level}: {{or: [t{next}]}}\n  r{level}: {{or: [t{next}]}}");
    }
    text + &format!("  t{levels}: {{terminal: true}}\n")
}

pub(crate) fn run(folder: &Path) {
    heading("`solve --format json`", "serde_yaml alone");
    let case = |case: &str, text: String| -> Cost {
        let file = folder.join("graph.yaml");
        std::fs::write(&file, text).expect("the temporary folder is writable");
        let [ours, peer] = race(
            11,
            [
                treemark().args(["solve", "--format", "json"]).arg(&file),
                myself().arg(PARSE_ONLY).arg(&file),
            ],
        );
        row(case, ours, peer, &times_as_long(ours, peer), "");
        ours
    };
    let small = case("Labelling, 10,000 nodes", shared(10_000));
    let large = case("Labelling, 100,000 nodes", shared(100_000));
    case("Labelling, 60 diamonds", diamonds(60, "label"));
    case("AO*, 60 diamonds", diamonds(60, "ao-star"));
    println!("\nTen times the nodes take {} (target: near 10×).", times_as_long(large, small));
}
