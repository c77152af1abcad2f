//! Seeded game trees to measure with.

use std::fs;
use std::path::{Path, PathBuf};

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

/// Writes an exercise whose nodes have `branching[depth]` children, after the lines in `head`.
pub(crate) fn write(
    folder: &Path,
    name: &str,
    head: &str,
    branching: &[usize],
    seed: u64,
) -> PathBuf {
    fn tree(text: &mut String, branching: &[usize], rng: &mut ChaCha8Rng) {
        let [children, below @ ..] = branching else {
            return text.push_str(&rng.random_range(-99..=99).to_string());
        };
        for child in 0..*children {
            text.push_str(if child == 0 { "[" } else { ", " });
            tree(text, below, rng);
        }
        text.push(']');
    }
    let mut text = format!("{head}tree: ");
    tree(&mut text, branching, &mut ChaCha8Rng::seed_from_u64(seed));
    let path = folder.join(format!("{name}.yaml"));
    fs::write(&path, text).expect("the temporary folder is writable");
    path
}
