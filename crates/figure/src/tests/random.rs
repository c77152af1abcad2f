//! Seeded random exercises.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use treemark_check::Lang;
use treemark_exercise::{Exercise, Source};

use crate::{Options, Style};

/// The seeds that give AND/OR graphs. Of these, those whose remainder by 4 is below 2 have no pins.
pub(super) const AND_OR: std::ops::Range<u64> = 1000..1240;
/// The seeds that give state spaces, with pins as for AND/OR graphs.
pub(super) const STATE_SPACES: std::ops::Range<u64> = 2000..2160;
const NAMES: [&str; 6] = ["n", "W", "long name ", "节点", "a<\\\"&", ""];
const VALUES: [&str; 9] = ["0", "1", "2", "3", "-4", "7/3", "-12.25", "100000", "5"];

fn random_tree(rng: &mut ChaCha8Rng, plies: usize, count: &mut usize) -> String {
    if plies == 0 {
        return VALUES.choose(rng).unwrap().to_string();
    }
    let children = (0..rng.random_range(1..=4)).map(|_| {
        let plies = if rng.random_ratio(1, 4) { 0 } else { plies - 1 };
        let child = random_tree(rng, plies, count);
        *count += 1;
        match rng.random_ratio(1, 3) {
            true => format!("{{\"{}{count}\": {child}}}", NAMES.choose(rng).unwrap()),
            false => child,
        }
    });
    format!("[{}]", children.collect::<Vec<_>>().join(", "))
}

/// A graph with shared nodes, labels of several lines, and perhaps pins.
fn random_graph(rng: &mut ChaCha8Rng, pins: f64) -> String {
    let count = rng.random_range(4..12);
    let mut text = String::from("algorithm: expectimax\nnodes:\n");
    for node in 0..count {
        let children = (node + 1..count)
            .filter(|&c| c == node + 1 && node < count / 2 || rng.random_ratio(1, 4));
        let children: Vec<String> = children.map(|child| format!("n{child}")).collect();
        let player = ["max", "min", "chance"].choose(rng).unwrap();
        let mut body = match children.is_empty() {
            true => format!("value: {}", VALUES.choose(rng).unwrap()),
            false => format!("player: {player}, children: [{}]", children.join(", ")),
        };
        if rng.random_ratio(1, 4) {
            body += ", label: \"several\\nlines of 文字\"";
        }
        if rng.random_bool(pins) {
            body += &format!(", at: [{}, {}]", rng.random_range(0..6), f64::from(node) / 2.0);
        }
        text += &format!("  n{node}: {{{body}}}\n");
    }
    text
}

/// An AND/OR tree, graph or graph with cycles, under any algorithm that can take it.
fn random_and_or(rng: &mut ChaCha8Rng, shape: u64, pins: f64) -> String {
    let algorithms =
        ["label", "ao-star", "breadth-first", "depth-first\nconvention: {ties: listed}"];
    let algorithm = if shape == 2 { "label" } else { algorithms.choose(rng).unwrap() };
    let (mut text, count, mut fresh) =
        (format!("kind: and-or\nalgorithm: {algorithm}\nnodes:\n"), rng.random_range(4..14), 0);
    let has_costs: bool = rng.random();
    for node in 0..count {
        let mut connectors = Vec::new();
        for _ in 0..rng.random_range(usize::from(node == 0)..4) {
            let children = (0..rng.random_range(1..4)).map(|_| match shape {
                0 => (fresh += 1, fresh).1,
                1 => node + rng.random_range(1..4),
                _ => rng.random_range(0..count),
            });
            let children = std::collections::BTreeSet::from_iter(children.filter(|&c| c < count));
            let arcs = children.iter().map(|child| match has_costs {
                true => format!("n{child}: {}", ["1", "7/3", "1000"].choose(rng).unwrap()),
                false => format!("n{child}: 1"),
            });
            connectors.extend(
                (!children.is_empty()).then(|| format!("{{{}}}", Vec::from_iter(arcs).join(", "))),
            );
        }
        let mut body = match connectors.is_empty() && rng.random_ratio(3, 4) {
            true => "terminal: true".into(),
            false => format!("h: {}, connectors: [{}]", node % 3, connectors.join(", ")),
        };
        if rng.random_ratio(1, 5) {
            body += ", label: \"several\\nlines of 文字\"";
        }
        if rng.random_bool(pins) {
            body += &format!(", at: [{}, {}]", rng.random_range(0..6), f64::from(node) / 2.0);
        }
        text += &format!("  n{node}: {{{body}}}\n");
    }
    text
}

/// A state space with cycles, two-way steps and boards, whose goal may be out of reach.
fn random_state_space(rng: &mut ChaCha8Rng, pins: f64) -> String {
    let algorithm = ["breadth-first", "backtracking", "a-star"].choose(rng).unwrap();
    let count = rng.random_range(3..11);
    let mut text = format!("kind: state-space\nalgorithm: {algorithm}\ngoals: n2\nnodes:\n");
    for state in 0..count {
        let successors = (0..count)
            .filter(|_| rng.random_ratio(1, 4))
            .map(|next| format!("n{next}: {}", 1 + next % 2));
        let mut body =
            format!("h: {}, to: {{{}}}", state % 3, Vec::from_iter(successors).join(", "));
        body += ["", "", ", board: X8/.Q", ", note: \"two\\nlines\""].choose(rng).unwrap();
        if rng.random_bool(pins) {
            body += &format!(", at: [{}, {}]", rng.random_range(0..6), f64::from(state) / 2.0);
        }
        text += &format!("  n{state}: {{{body}}}\n");
    }
    text
}

pub(super) fn load(text: &str) -> Exercise {
    Exercise::load(Source::new("test.yaml", text)).unwrap()
}

pub(super) fn random_exercise(seed: u64) -> (Exercise, Options) {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let plies = rng.random_range(1..=4);
    let tree = random_tree(&mut rng, plies, &mut 0);
    let text = match seed % 8 {
        _ if AND_OR.contains(&seed) => {
            random_and_or(&mut rng, seed % 3, [0.0, 0.0, 0.5, 1.0][seed as usize % 4])
        }
        _ if STATE_SPACES.contains(&seed) => {
            random_state_space(&mut rng, [0.0, 0.0, 0.5, 1.0][seed as usize % 4])
        }
        0..=3 => format!("tree: {tree}"),
        4 => format!("algorithm: expectimax\nlayers: [max, chance, min]\ntree: {tree}"),
        5 => random_graph(&mut rng, 0.0),
        6 => random_graph(&mut rng, 0.5),
        _ => random_graph(&mut rng, 1.0),
    };
    let options = Options {
        style: if rng.random() { Style::Aima } else { Style::Course },
        lang: if rng.random() { Lang::Zh } else { Lang::En },
        windows: rng.random(),
        legend: rng.random(),
        ..Options::default()
    };
    (load(&text), options)
}
