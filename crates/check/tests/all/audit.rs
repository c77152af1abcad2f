//! What `validate` says about an exercise that loads.

use treemark_check::{Key, duplicate_ids};
use treemark_exercise::Keyword;

use crate::load;

fn audit(text: &str) -> Vec<String> {
    let found = Key::new(&load(text)).unwrap().audit();
    found.iter().map(|each| format!("{} {}", each.position().0, each.code.word())).collect()
}

#[test]
fn each_warning_comes_when_it_should_and_allow_silences_it() {
    for (text, code) in [
        ("tree: [[1], [2]]", "nothing-pruned"),
        ("tree: [[3, 5], [3, 1]]", "unstated-tie-rule"),
        ("tree: [[3], [1, 2], [3]]", "several-best-moves"),
        ("tree: [[-inf, 2], [3]]\nconvention: {ties: prune}", "infinite-cutoff"),
    ] {
        assert_eq!(audit(text), [format!("1 {code}")]);
        assert_eq!(audit(&format!("{text}\nallow: {code}")), [""; 0]);
    }
    for text in [
        "tree: [[3, 5], [3, 1]]\nconvention: {ties: prune}",
        "tree: [[3], [1, 2]]",
        "tree: [[1], [2]]\nalgorithm: minimax",
    ] {
        assert_eq!(audit(text), [""; 0]);
    }
}

#[test]
fn a_stale_expect_is_pointed_at() {
    let exercise = |leaf| {
        format!(
            "tree: [[3], [{leaf}, 9]]\nexpect:\n  move: B\n  values:\n    A: 3\n    C: <=2\n    B: 3"
        )
    };
    assert_eq!(audit(&exercise(2)), [""; 0]);
    assert_eq!(audit(&exercise(1)), ["6 wrong-expect"]);
}

#[test]
fn an_unreachable_node_is_an_error() {
    assert_eq!(
        audit("algorithm: minimax\nnodes:\n  A: [B]\n  B: 1\n  C: 2"),
        ["5 unreachable-node"]
    );
}

#[test]
fn an_exercise_is_known_by_its_id_and_student() {
    let all = ["id: a", "id: a\nstudent: 1", "id: b", "id: A"]
        .map(|head| load(&format!("{head}\ntree: [1]")));
    assert_eq!(duplicate_ids(all.iter()).iter().map(|(index, _)| *index).collect::<Vec<_>>(), [3]);
}

#[test]
fn an_average_of_both_infinities_is_refused() {
    let exercise = load("algorithm: expectimax\nlayers: [chance]\ntree: [inf, -inf]");
    assert_eq!(Key::new(&exercise).unwrap_err().code.word(), "bad-probability");
}

#[test]
fn pins_that_contradict_the_order_of_the_search_are_a_warning() {
    let warns = |column: i32| {
        let exercise = load(&format!(
            "nodes:\n A: [B, C]\n B: {{value: 1, at: [1, 1]}}\n C: {{value: 2, at: [{column}, 1]}}"
        ));
        let found = Key::new(&exercise).unwrap().audit();
        found.iter().any(|warning| warning.code == treemark_exercise::Code::PinnedOutOfOrder)
    };
    assert_eq!([0, 2].map(warns), [true, false]);
}

#[test]
fn a_poor_h_and_an_unsolvable_start_are_warned_of_at_their_nodes() {
    let graph = |algorithm: &str, a: u8, b: u8, t: bool| {
        audit(&format!(
            "kind: and-or\nalgorithm: {algorithm}\nnodes:\n a: {{h: {a}, or: [b]}}\n b: {{h: {b}, or: {{t: 3}}}}\n t: {{terminal: {t}}}"
        ))
    };
    assert_eq!(graph("ao-star", 4, 3, true), [""; 0]);
    assert_eq!(graph("ao-star", 4, 1, true), ["4 h-not-monotone"]);
    assert_eq!(graph("ordered", 0, 4, true), ["5 h-overestimates", "5 h-not-monotone"]);
    assert_eq!(graph("breadth-first", 9, 9, true), [""; 0]);
    assert_eq!(graph("label", 0, 0, false), ["4 unsolvable-start"]);
}
