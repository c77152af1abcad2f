//! Times whole processes, and prints the results as Markdown.

use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use wait4::Wait4;

#[derive(Clone, Copy)]
pub(crate) struct Cost {
    pub(crate) seconds: f64,
    pub(crate) megabytes: f64,
}

pub(crate) fn treemark() -> Command {
    Command::new(env!("CARGO_BIN_EXE_treemark"))
}

/// No argument may have a space in it.
pub(crate) fn treemark_in(folder: &Path, arguments: &str) -> Command {
    let mut command = treemark();
    command.args(arguments.split(' ')).current_dir(folder);
    command
}

/// This program, for a peer that is written here.
pub(crate) fn myself() -> Command {
    Command::new(std::env::current_exe().expect("this program has a path"))
}

/// The least time and the largest peak memory of each command. Other work on the machine only
/// adds time, and the commands take turns so that it falls on all of them.
pub(crate) fn race<const N: usize>(rounds: usize, mut commands: [&mut Command; N]) -> [Cost; N] {
    let mut costs: [Vec<Cost>; N] = std::array::from_fn(|_| Vec::new());
    for _ in 0..rounds {
        for (command, costs) in commands.iter_mut().zip(&mut costs) {
            costs.push(once(command));
        }
    }
    costs.map(|costs| Cost {
        seconds: costs.iter().map(|cost| cost.seconds).fold(f64::INFINITY, f64::min),
        megabytes: costs.iter().map(|cost| cost.megabytes).fold(0.0, f64::max),
    })
}

/// Runs a command that is not measured, and gives what it prints.
pub(crate) fn output(command: &mut Command) -> Vec<u8> {
    let output = command.output().unwrap_or_else(|error| panic!("{command:?}: {error}"));
    assert!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
    output.stdout
}

fn once(command: &mut Command) -> Cost {
    let start = Instant::now();
    let child = command.stdout(Stdio::null()).stderr(Stdio::null()).spawn();
    let used = child.and_then(Wait4::wait4).unwrap_or_else(|e| panic!("{command:?}: {e}"));
    assert!(used.status.success(), "{command:?} failed");
    Cost { seconds: start.elapsed().as_secs_f64(), megabytes: used.rusage.maxrss as f64 / 1e6 }
}

pub(crate) fn heading(title: &str, peer: &str) {
    println!("\n| {title} | treemark | Peak memory | {peer} | Ratio | Target |");
    println!("| --- | --- | --- | --- | --- | --- |");
}

pub(crate) fn row(case: &str, ours: Cost, peer: Cost, ratio: &str, target: &str) {
    let Cost { seconds, megabytes } = ours;
    println!(
        "| {case} | {seconds:.3} s | {megabytes:.0} MB | {:.3} s | {ratio} | {target} |",
        peer.seconds
    );
}

pub(crate) fn times_as_long(ours: Cost, peer: Cost) -> String {
    format!("{:.2}× the time", ours.seconds / peer.seconds)
}

pub(crate) fn times_as_fast(ours: Cost, peer: Cost) -> String {
    format!("{:.1}× as fast", peer.seconds / ours.seconds)
}
