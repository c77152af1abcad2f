//! The instructor's app in Chromium, beside the command. It needs `just app` first.

use std::fs::{self, File};
use std::io::Write;
use std::path::Path;
use std::process::Command;

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::Value;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::grade_variants::{TEMPLATES, simulated_answer};
use crate::measure::{output, race, treemark_in};

const TOP: &str = env!("CARGO_MANIFEST_DIR");
const STUDENTS: usize = 300;
/// The children of a node in each layer, which make 100 nodes.
const SHAPE: [usize; 4] = [3, 2, 3, 4];
const WRITABLE: &str = "the temporary folder is writable";

fn tree(shape: &[usize], random: &mut ChaCha8Rng) -> String {
    let Some((&children, rest)) = shape.split_first() else {
        return random.random_range(0..50).to_string();
    };
    format!("[{}]", Vec::from_iter((0..children).map(|_| tree(rest, random))).join(", "))
}

/// A homework of three exercises, its set, and a zip with a file of answers from each student.
fn write_class(folder: &Path, random: &mut ChaCha8Rng) {
    let ids = TEMPLATES.map(|template| template.rsplit('/').next().unwrap_or(template));
    fs::create_dir(folder.join("hw")).expect(WRITABLE);
    for (template, id) in TEMPLATES.iter().zip(ids) {
        let copy = folder.join(format!("hw/{id}.yaml"));
        fs::copy(format!("{TOP}/exercises/{template}.yaml"), copy).expect(WRITABLE);
    }
    let homework = format!("kind: homework\nexercises: [{}.yaml]", ids.join(".yaml, "));
    fs::write(folder.join("hw/hw.yaml"), homework).expect(WRITABLE);
    let roster = (1..=STUDENTS).fold("student".into(), |all: String, id| format!("{all}\n{id}"));
    fs::write(folder.join("roster.csv"), roster).expect(WRITABLE);
    output(&mut treemark_in(folder, "variants hw/hw.yaml --roster roster.csv --seed s --out set"));

    let mut zip = ZipWriter::new(File::create(folder.join("answers.zip")).expect(WRITABLE));
    for student in 1..=STUDENTS {
        zip.start_file(format!("hw-{student}.txt"), SimpleFileOptions::DEFAULT).expect(WRITABLE);
        for id in ids {
            let answer = simulated_answer(&folder.join("set").join(id), student, STUDENTS, random);
            writeln!(zip, "student: {student}\nexercise: {id}\n{answer}").expect(WRITABLE);
        }
    }
    zip.finish().expect(WRITABLE);
}

pub(crate) fn run(folder: &Path) {
    let (app, mut random) =
        (format!("{TOP}/target/app/treemark.html"), ChaCha8Rng::seed_from_u64(1));
    fs::write(folder.join("tree.yaml"), format!("tree: {}", tree(&SHAPE, &mut random)))
        .expect(WRITABLE);
    write_class(folder, &mut random);

    let mut node = Command::new("node");
    node.arg(format!("{TOP}/app/bench/app.mjs")).arg(&app).arg(folder);
    let times: Value = serde_json::from_slice(&output(&mut node)).expect("it prints JSON");
    let seconds = |what: &str, which: &str| times[what][which].as_f64().expect("it is a number");

    let mut peers = [
        "render tree.yaml -o -",
        "variants hw/hw.yaml --roster roster.csv --seed s --out again --force",
        "sheet set -o sheets",
        "grade set answers.zip --no-feedback --out scores",
        "grade set answers.zip --out pages",
    ]
    .map(|arguments| treemark_in(folder, arguments));
    let [render, variants, sheet, scores, pages] =
        race(3, peers.each_mut()).map(|cost| cost.seconds);

    println!("\n| The app | Median | Slowest | The command | Ratio | Target |");
    println!("| --- | --- | --- | --- | --- | --- |");
    for (what, case, peer, target) in [
        ("ready", "From opening it to a first figure", render, ""),
        ("edit", "An edit redrawn, on a tree of 100 nodes", render, "0.05 s"),
        ("sheets", "Variants and sheets for 300 students, three exercises", variants + sheet, ""),
        ("grade", "That class graded", scores, "5 s"),
        ("everything", "The same, with every page", pages, ""),
    ] {
        let (median, most) = (seconds(what, "median"), seconds(what, "most"));
        let ratio = median / peer;
        println!(
            "| {case} | {median:.3} s | {most:.3} s | {peer:.3} s | {ratio:.1}× the time | {target} |"
        );
    }
    let size = fs::metadata(app).expect("`just app` has been run").len();
    println!("\nThe app is {:.2} MB (target: 8 MB).", size as f64 / 1e6);
    let longest = seconds("task", "most");
    println!("The longest that its own thread was busy, once it was ready, is {longest:.2} s.");
}
