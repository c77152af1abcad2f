//! The whole of tic-tac-toe, beside OpenSpiel's Python search.

use std::hint::black_box;
use std::path::Path;
use std::process::Command;
use std::time::Instant;

use treemark_rules::{Game, Graph, TicTacToe};
use treemark_search::game::{Convention, alpha_beta};

use crate::measure::{heading, race, row, times_as_fast, treemark};

const ROUNDS: usize = 11;

pub(crate) fn run(folder: &Path) {
    let mut peer = Command::new("python3");
    peer.arg(concat!(env!("CARGO_MANIFEST_DIR"), "/crates/bench/tic_tac_toe.py"));
    let alone = (0..ROUNDS).map(|_| {
        let printed = peer.output().expect("Python runs").stdout;
        String::from_utf8_lossy(&printed)
            .trim()
            .parse()
            .expect("`pip install open-spiel` has been run")
    });
    let theirs = alone.fold(f64::INFINITY, f64::min);

    heading("`solve`, building all 549,946 nodes", "OpenSpiel");
    for (case, algorithm, target) in
        [("Alpha-beta", "alpha-beta", "20×"), ("Minimax", "minimax", "")]
    {
        let file = folder.join("whole.yaml");
        let text = format!("from: {{rules: tic-tac-toe}}\nalgorithm: {algorithm}");
        std::fs::write(&file, text).expect("the folder can be written");
        let [ours, peer] = race(ROUNDS, [treemark().arg("solve").arg(&file), &mut peer]);
        row(case, ours, peer, &times_as_fast(ours, peer), target);
    }

    let built = TicTacToe::new(".../.../...", 9, false).and_then(|game| game.tree());
    let Ok(Graph::Game { tree, .. }) = built.map(|built| built.graph) else {
        panic!("the game builds")
    };
    let times = (0..ROUNDS).map(|_| {
        let start = Instant::now();
        black_box(alpha_beta(&tree, Convention::default()));
        start.elapsed().as_secs_f64()
    });
    let ours = times.fold(f64::INFINITY, f64::min);
    println!(
        "\nThe search alone takes {ours:.4} s, and OpenSpiel's {theirs:.4} s: {:.1}× as fast.",
        theirs / ours
    );
}
