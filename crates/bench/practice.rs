//! The practice page in Chromium, beside the command. It needs `just app` first.

use std::fs;
use std::path::Path;
use std::process::Command;

use serde_json::Value;

use crate::measure::{output, race, treemark_in};

const TOP: &str = env!("CARGO_MANIFEST_DIR");
const EXERCISES: [&str; 3] = ["games/four-plies", "and-or/nilsson", "state-space/a-star"];

pub(crate) fn run(folder: &Path) {
    println!("\n| The practice page | Median | Slowest | The command | Ratio | Target |");
    println!("| --- | --- | --- | --- | --- | --- |");
    let (mut size, mut longest) = (0, 0.0_f64);
    for name in EXERCISES {
        let (folder, writable) = (&folder.join(name), "the temporary folder is writable");
        fs::create_dir_all(folder).expect(writable);
        fs::copy(format!("{TOP}/exercises/{name}.yaml"), folder.join("q.yaml")).expect(writable);
        let mut practice = treemark_in(folder, "practice q.yaml -o - --app");
        let page = output(practice.arg(format!("{TOP}/target/app/treemark.html")));
        size = size.max(page.len());
        fs::write(folder.join("p.html"), page).expect(writable);
        let answer = if name.starts_with("games") { "pruned: none" } else { "cost: 1" };
        fs::write(folder.join("a.yaml"), answer).expect(writable);

        let mut node = Command::new("node");
        node.arg(format!("{TOP}/app/bench/practice.mjs")).arg(folder.join("p.html"));
        let times: Value = serde_json::from_slice(&output(&mut node)).expect("it prints JSON");
        let seconds =
            |what: &str, which: &str| times[what][which].as_f64().expect("it is a number");
        longest = longest.max(seconds("task", "most"));

        let mut peers = [
            "sheet q.yaml -o -",
            "render q.yaml --answer a.yaml --format svg -o -",
            "variants q.yaml --versions A --seed s --out set",
        ]
        .map(|arguments| treemark_in(folder, arguments));
        let cases = [
            ("ready", "ready", "1 s"),
            ("check", "a check", "0.1 s"),
            ("next", "a new exercise", "1 s"),
        ];
        for ((what, case, target), peer) in cases.into_iter().zip(race(5, peers.each_mut())) {
            let (median, most, peer) =
                (seconds(what, "median"), seconds(what, "most"), peer.seconds);
            println!(
                "| `{name}`, {case} | {median:.3} s | {most:.3} s | {peer:.3} s | {:.1}× the time | {target} |",
                median / peer
            );
        }
    }
    println!("\nThe page is {:.2} MB (target: 2.5 MB).", size as f64 / 1e6);
    println!("The longest that its own thread was busy, once it was ready, is {longest:.2} s.");
}
