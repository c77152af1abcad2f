//! Random clicks on the whole bank.

use std::fs;
use std::path::Path;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use treemark_check::Lang;
use treemark_edit::{Edit, Graph, Refusal, apply};
use treemark_exercise::{Exercise, Source};

fn load(text: &str) -> Exercise {
    Exercise::load(Source::new("q.yaml", text)).unwrap()
}

/// Those with typed nodes, with a numbered comment on and above each line that can take one.
fn commented_bank() -> Vec<String> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let mut paths = Vec::new();
    for folder in ["exercises/games", "exercises/and-or", "exercises/state-space"] {
        paths.extend(fs::read_dir(root.join(folder)).unwrap().map(|entry| entry.unwrap().path()));
    }
    paths.sort();
    let mut bank = Vec::new();
    for text in paths.iter().map(|path| fs::read_to_string(path).unwrap()) {
        let comment = |(number, line): (usize, &str)| match line.ends_with([']', '}', ':']) {
            true => format!("# <above {number}>\n{line} # <beside {number}>\n"),
            false => format!("{line}\n"),
        };
        if !text.contains("from:") {
            bank.push(text.lines().enumerate().map(comment).collect());
        }
    }
    bank
}

fn random_edit(graph: &Graph, is_game: bool, random: &mut ChaCha8Rng) -> Edit {
    let [node, other] = [(); 2].map(|()| graph.nodes.choose(random).unwrap().name.clone());
    let (arc, number) = (random.random_range(0..3), random.random_range(1..9).to_string());
    match (random.random_range(0..10), is_game) {
        (0, _) => Edit::Link { node, name: None },
        (1, _) => Edit::Link { node, name: Some(other) },
        (2, _) => Edit::Unlink { node, arc },
        (3, _) => Edit::Remove { node },
        (4, _) => Edit::Rename { node, name: format!("新 {number}: #") },
        (5 | 6, _) => Edit::Shift { node, arc, by: *[-1, 1].choose(random).unwrap() },
        (7, true) => Edit::Layer { node, count: 1 },
        (_, true) => Edit::Leaves { node, row: format!("{number} ").repeat(arc + 1) },
        (7, false) => Edit::Join { node, arc, is_and: random.random() },
        (8, false) => Edit::Cost { node, arc, cost: number },
        (_, false) => Edit::Estimate { node, h: number },
    }
}

#[test]
fn no_click_loses_a_comment_or_is_refused_for_the_layout() {
    let (mut random, mut made) = (ChaCha8Rng::seed_from_u64(16), 0);
    for original in commented_bank() {
        let mut text = original.clone();
        for _ in 0..40 {
            let exercise = load(&text);
            let is_game = exercise.problem.word() == "game-tree";
            let edit = random_edit(&Graph::of(&exercise).unwrap(), is_game, &mut random);
            match apply(&exercise, &edit, Lang::En) {
                Ok(edited) => {
                    let graph = Graph::of(&load(&edited.text)).unwrap();
                    let is_there =
                        |name: &String| graph.nodes.iter().any(|node| node.name == *name);
                    assert!(edited.next.iter().all(is_there), "{edit:?} {edited:?}\n{text}");
                    (text, made) = (edited.text, made + 1);
                }
                Err(refusal) => assert!(!matches!(refusal, Refusal::Layout), "{edit:?}\n{text}"),
            }
        }
        for comment in original.split("# <").skip(1).filter_map(|rest| rest.lines().next()) {
            assert_eq!(text.matches(&format!("# <{comment}")).count(), 1, "{comment}\n{text}");
        }
    }
    assert!(made > 700, "{made}");
}

#[test]
fn a_click_that_changes_nothing_leaves_the_exercise_as_it_was() {
    for text in commented_bank() {
        let exercise = load(&text);
        let start = Graph::of(&exercise).unwrap().start;
        let edited = apply(&exercise, &Edit::Start { node: start }, Lang::En).unwrap();
        assert_eq!(load(&edited.text).fingerprint(), exercise.fingerprint(), "{text}");
    }
}
