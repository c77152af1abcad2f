//! Grading with variants, in a class and in one ten times its size.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use treemark_check::Key;
use treemark_exercise::{Exercise, Source};

use crate::measure::{heading, output, race, row, times_as_long, treemark, treemark_in};

const BANK: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/exercises");
pub(crate) const TEMPLATES: [&str; 3] =
    ["games/four-plies", "and-or/nilsson", "state-space/a-star"];

/// A third of the students are right, a third hold a misconception, and a third hand in the right
/// answer to a neighbour's variant.
pub(crate) fn simulated_answer(
    variants: &Path,
    student: usize,
    size: usize,
    rng: &mut ChaCha8Rng,
) -> String {
    let sort = rng.random_range(0..3);
    let solved = if sort == 0 { student % size + 1 } else { student };
    let text = fs::read_to_string(variants.join(format!("{solved}.yaml")));
    let source = Source::new("variant", text.expect("it was just written"));
    let exercise = Exercise::load(source).expect("a variant is valid");
    let key = Key::new(&exercise).expect("a variant is valid");
    let held = if sort == 1 { key.reveals().unwrap_or_default() } else { Vec::new() };
    key.model_answer(held.choose(rng).copied()).unwrap_or_default()
}

/// Writes a class, and gives the command that grades it.
fn class(folder: &Path, template: &str, size: usize) -> Command {
    let write = |name: &str, text: String| {
        fs::write(folder.join(name), text).expect("the temporary folder is writable");
    };
    fs::create_dir_all(folder.join("in")).expect("the temporary folder is writable");
    write("roster.csv", (1..=size).fold("student".into(), |all, id| format!("{all}\n{id}")));
    let mut draw = treemark();
    draw.arg("variants").arg(format!("{BANK}/{template}.yaml")).current_dir(folder);
    draw.args("--roster roster.csv --seed s --out set".split(' ')).stderr(Stdio::null());
    output(&mut draw);

    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for student in 1..=size {
        let answer = simulated_answer(&folder.join("set"), student, size, &mut rng);
        write(&format!("in/{student}.yaml"), format!("student: {student}\n{answer}"));
    }
    treemark_in(folder, "grade set in --roster roster.csv --out out")
}

pub(crate) fn run(folder: &Path) {
    heading("`grade` with variants, 3,000 students", "300 students");
    for template in TEMPLATES {
        let [mut large, mut small] = [3000, 300]
            .map(|size| class(&folder.join(format!("{template}-{size}")), template, size));
        let [large, small] = race(3, [&mut large, &mut small]);
        row(&format!("`{template}`"), large, small, &times_as_long(large, small), "12× and 500 MB");
    }
}
