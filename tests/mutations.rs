//! Seeded damage to the bank: whatever comes of it is a result or a diagnostic, never a panic.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use treemark_check::{Key, Lang};
use treemark_exercise::{Answer, Exercise, Source};
use treemark_figure::{Figure, Options, View};

use crate::sandbox::{files_under, repository};

const PIECES: [&str; 40] = [
    "[", "]", "{", "}", ",", ":", ": ", "- ", "\n", "\r", "  ", "\t", "#", "\"", "'", "\\", ">",
    ">=", "|", "*a", "&a", "!", "? ", "---\n", "inf", "-inf", "1/0", "0", "9", "A", "B", "：",
    "，", "（", "“", "\u{3000}", "\u{2028}", "\u{feff}", "α", "->",
];

fn mutate(text: &str, rng: &mut ChaCha8Rng) -> String {
    let mut text = text.to_owned();
    for _ in 0..rng.random_range(1..=3) {
        let start = text.floor_char_boundary(rng.random_range(0..=text.len()));
        let end = text.floor_char_boundary(start + rng.random_range(0..12));
        match rng.random_range(0..4) {
            0 => text.replace_range(start..end, ""),
            1 => text.insert_str(end, &text.clone()[start..end]),
            2 => text.replace_range(
                start..text.ceil_char_boundary(start + 1),
                PIECES.choose(rng).unwrap(),
            ),
            _ => text.insert_str(start, PIECES.choose(rng).unwrap()),
        }
    }
    text
}

fn bank() -> Vec<String> {
    files_under(&repository().join("exercises"))
        .iter()
        .map(|file| std::fs::read_to_string(file).unwrap())
        // One slip in these would build half a million nodes.
        .filter(|text| !text.contains("tic-tac-toe") && !text.contains("demonstration"))
        .collect()
}

#[test]
fn a_damaged_exercise_loads_or_is_explained() {
    let (mut rng, mut outcomes) = (ChaCha8Rng::seed_from_u64(1), [0, 0]);
    for original in bank() {
        for _ in 0..400 {
            let text = mutate(&original, &mut rng);
            let errors = match Exercise::load(Source::new("q.yaml", &text)) {
                Err(errors) => errors.0,
                Ok(exercise) => Key::new(&exercise).map_or_else(
                    |error| vec![error],
                    |key| {
                        _ = Figure::new(&key, View::Solution, Options::default())
                            .map(|f| f.picture(0).svg());
                        key.audit()
                    },
                ),
            };
            outcomes[usize::from(errors.is_empty())] += 1;
            for error in errors {
                let (line, column) = error.position();
                assert!(
                    error.to_string().contains(&format!("q.yaml:{line}:{column}")),
                    "{text}\n{error}"
                );
                assert!(error.hint.is_some(), "{text}\n{error}");
            }
        }
    }
    assert!(outcomes.iter().all(|&count| count > 500), "{outcomes:?}");
}

#[test]
fn a_damaged_answer_is_marked_or_explained() {
    let mut rng = ChaCha8Rng::seed_from_u64(2);
    for text in bank() {
        let exercise = Exercise::load(Source::new("q.yaml", text)).unwrap();
        let key = Key::new(&exercise).unwrap();
        let right = key.model_answer(None).unwrap();
        for _ in 0..1000 {
            match Answer::read(&Source::new("a.yaml", mutate(&right, &mut rng))) {
                Ok(answer) => assert!(
                    (0.0..=exercise.max_score()).contains(&key.mark(&answer, Lang::En).score())
                ),
                Err(error) => assert!(error.to_string().contains("a.yaml")),
            }
        }
    }
}
