//! The six misconceptions, each worked by hand.

use treemark_check::Key;

use super::{NILSSON, TREES};
use crate::{load, mark};

fn named(exercise: &str, text: &str) -> Vec<&'static str> {
    mark(exercise, text).diagnosis.iter().map(|each| each.misconception.id()).collect()
}

#[test]
fn each_misconception_is_named_first() {
    let cases = [
        (
            "off-the-marked-path",
            NILSSON,
            "expanded: [n0, n5, n4, n1]\nestimates: [3, 3, 3, 5]\nsolution: {n0: [n4, n5], n4: [n8], n5: [n7, n8]}\ncost: 5",
        ),
        (
            "revision-not-passed-up",
            NILSSON,
            "expanded: [n0, n1, n2, n4, n5]\nestimates: [3, 6, 6, 6, 7]\nsolution: {n0: [n1], n1: [n2], n2: [n4, n5], n4: [n8], n5: [n7, n8]}\ncost: 7",
        ),
        (
            "and-as-or",
            TREES,
            "solved: [S, a, b, c, d]\ncosts: {S: 11, a: 9, b: 5, c: 5, d: 1}\nsolution: {S: [c], c: [d], d: [t4]}\ncost: 11",
        ),
        (
            "dead-end-as-terminal",
            TREES,
            "solved: [S, a, b, c, d, x, y]\ncosts: {S: 8, a: 3, b: 11, c: 2, d: 8}\nsolution: {S: [c], c: [y]}\ncost: 8",
        ),
        (
            "other-cost-rule",
            TREES,
            "solved: [S, a, b, c, d]\ncosts: {S: 15, a: 10, b: 6, c: 11, d: 7}\nsolution: {S: [a], a: [b], b: [t1, t2]}\ncost: 15",
        ),
        (
            "arc-costs-dropped",
            NILSSON,
            "expanded: [n0, n4, n5]\nestimates: [2, 1, 0]\nsolution: {n0: [n4, n5], n4: [n8], n5: [n7, n8]}\ncost: 0",
        ),
    ];
    for (id, exercise, text) in cases {
        assert_eq!(named(exercise, text).first(), Some(&id));
    }
}

#[test]
fn one_slip_is_no_misconception() {
    let right = "solved: [S, a, b, c, d]\ncosts: {S: 18, a: 15, b: 11, c: 12, d: 8}\nsolution: {S: [c], c: [d], d: [t3, t4]}\ncost: 18";
    for (from, to) in
        [("b: 11", "b: 6"), ("d]\nc", "d, x]\nc"), ("t3, t4", "t4"), ("cost: 18", "cost: 15")]
    {
        assert_eq!(named(TREES, &right.replace(from, to)), [""; 0], "{to}");
    }
}

#[test]
fn a_model_student_is_given_their_own_misconception() {
    for text in [NILSSON, TREES] {
        let exercise = load(text);
        let key = Key::new(&exercise).unwrap();
        for held in key.reveals().unwrap() {
            assert!(
                named(text, &key.model_answer(Some(held)).unwrap()).contains(&held.id()),
                "{}",
                held.id()
            );
        }
    }
}
