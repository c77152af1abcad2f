//! The marking rules, each with shares worked out by hand.

use crate::mark;

const SMALL: &str = "tree: {A: {B: [3, 12, 8], C: {H: 2, I: 4, J: 6}, D: [14, 5, 2]}}";
/// C stops after E, which prunes F and its four leaves.
const DEEP: &str = "tree: {A: {B: 5, C: {E: [1, 2], F: {G: [7, 8], H: [9, 6]}}}}";

/// Each case is what is written for `part`, and the share of the part that it earns.
fn assert_shares(exercise: &str, part: &str, cases: &[(&str, f64)]) {
    for (text, expected) in cases {
        let report = mark(&format!("{exercise}\nask: {{{part}: 1}}"), &format!("{part}: {text}"));
        assert!(
            (report.score() - expected).abs() < 1e-9,
            "{part}: {text} earns {}",
            report.score()
        );
        assert_eq!(report.parts[0].findings.is_empty(), *expected == 1.0, "{part}: {text}");
    }
}

#[test]
fn pruned_is_earned_over_items_and_surplus() {
    let cases = [
        ("[I, J]", 1.0),
        ("[C->J, I, I]", 1.0),
        ("[I]", 0.5),
        ("[H, I, J]", 2.0 / 3.0),
        ("[I, J, Q, Q]", 2.0 / 3.0),
        ("[B->I, J]", 1.0 / 3.0),
        ("[C, I, J]", 0.0),
        ("none", 0.0),
        ("", 0.0),
        ("[A]", 0.0),
        ("[B, C, D, B.1, B.2, B.3, H, I, J, D.1, D.2, D.3]", 0.0),
    ];
    assert_shares(SMALL, "pruned", &cases);
    let cases = [
        ("[F]", 1.0),
        ("[F, G, G.1]", 1.0),
        ("[G, H]", 1.0),
        ("[G.1, G.2, H.1, H.2]", 1.0),
        ("[G, H.1]", 0.75),
    ];
    assert_shares(DEEP, "pruned", &cases);
    assert_shares(
        "tree: [[1], [2]]",
        "pruned",
        &[("none", 1.0), ("[]", 1.0), ("", 0.0), ("[C]", 0.0)],
    );
}

#[test]
fn cuts_are_pairs_in_both_over_pairs_in_either() {
    let cases = [
        ("{C: alpha}", 1.0),
        ("{I: alpha, C->J: alpha}", 1.0),
        ("{C: alpha, D: alpha}", 1.0),
        ("{C: beta}", 0.0),
        ("{C: alpha, B: alpha}", 0.5),
        ("C: alpha, C: beta", 0.5),
        ("{C: alpha, Q: beta}", 0.5),
        ("{H: alpha}", 0.0),
        ("[C]", 0.0),
        ("none", 0.0),
    ];
    assert_shares(SMALL, "cuts", &cases);
    assert_shares(
        DEEP,
        "cuts",
        &[
            ("{F: alpha}", 1.0),
            ("{G.1: alpha}\npruned: [G, H]", 1.0),
            ("{G: alpha}\npruned: [G.2]", 0.0),
        ],
    );
    assert_shares(
        "tree: [[5], [1, 2], [1, 2]]",
        "cuts",
        &[("{C: alpha, D: beta}", 1.0 / 3.0), ("{C: alpha, D: ?!}", 0.5)],
    );
    assert_shares("tree: [[1], [2]]", "cuts", &[("\npruned: none", 1.0), ("", 0.0)]);
    assert_shares(
        &format!("{SMALL}\nconvention: {{cut-names: node}}"),
        "cuts",
        &[("{C: beta}", 1.0), ("{C: alpha}", 0.0)],
    );
}

#[test]
fn values_take_a_plain_number_or_a_true_sign() {
    let cases = [
        ("{A: 3, B: 3, C: 2, D: 2}", 1.0),
        ("{A: α=3, B: β=3, C: ≤2, D: ≤2, H: 9, I: 0}", 1.0),
        ("{A: ≤3, B: ≥3, C: ≥2, D: 2}", 1.0),
        ("{A: 3, B: 3, C: <2, D: 2}", 0.75),
        ("{A: 3, B: 3, C: 2}", 0.75),
        ("{A: 3, B: 3, C: two, D: 2}", 0.75),
        ("{A: 3, B: 3, C: 2, C: 4, D: 2}", 0.75),
        ("{A: 3, B: 3, C: 2, DD: 2}", 0.75),
        ("{A: 3, B: 3, C: 2, D: 2, Q: 1}", 0.8),
    ];
    assert_shares(SMALL, "values", &cases);
    // C's minimax value is 1, so ≥4 is false of it.
    assert_shares(
        "tree: [[5, 6], [4, 1]]",
        "values",
        &[("{A: 5, B: 5, C: ≥4}", 2.0 / 3.0), ("{A: 5, B: 5, C: 1}", 2.0 / 3.0)],
    );
    assert_shares(DEEP, "values", &[("{A: 5, C: 2, E: 2, F: 99}", 1.0)]);
}

#[test]
fn each_convention_has_its_own_values() {
    for (values, right) in [("fail-soft", 4), ("fail-hard", 5), ("minimax", 1)] {
        for written in [4, 5, 1] {
            let exercise = format!("convention: {{values: {values}}}\ntree: [[5, 6], [4, 1]]");
            let share = if written == right { 1.0 } else { 2.0 / 3.0 };
            assert_shares(
                &exercise,
                "values",
                &[(&format!("{{A: 5, B: 5, C: {written}}}"), share)],
            );
        }
    }
}

#[test]
fn a_value_that_follows_from_a_slip_is_carried() {
    assert_shares(
        SMALL,
        "values",
        &[
            ("{A: 8, B: 8, C: 2, D: 2}", 2.5 / 4.0),
            ("{A: 7, B: 8, C: 2, D: 2}", 0.5),
            ("{A: 0, B: 0, C: 0, D: 0}", 0.5 / 4.0),
        ],
    );
    assert_shares(&format!("{SMALL}\ncarry: 0"), "values", &[("{A: 8, B: 8, C: 2, D: 2}", 0.5)]);
    assert_shares(
        "tree: [[5, 6], [4, 1]]",
        "values",
        &[("{A: 5, B: 5, C: 1}\npruned: none", 2.5 / 3.0)],
    );
    let hard = "convention: {values: fail-hard}\ntree: [[5, 6], [4, 1]]";
    assert_shares(hard, "values", &[("{A: 6, B: 6, C: 6}", 1.0 / 3.0)]);
}

#[test]
fn expectimax_accepts_rounding_to_a_hundredth() {
    let exercise = "algorithm: expectimax\nlayers: [max, chance]\ntree: [[1, 2, 4]]";
    assert_shares(
        exercise,
        "values",
        &[("{A: 7/3, B: 2.33}", 1.0), ("{A: 2.333, B: 2.3}", 0.5), ("{A: 2.33, B: 2.34}", 0.5)],
    );
    // A is 0.1225. The children round to 0.13 and 0.12, whose average rounds to 0.13.
    let twice = "algorithm: expectimax\nlayers: [chance, max]\ntree: [[0.125], [0.12]]";
    assert_shares(twice, "values", &[("{A: 0.13, B: 0.13, C: 0.12}", 1.0)]);
    assert_shares("algorithm: minimax\ntree: [7/3]", "values", &[("{A: 2.33}", 0.0)]);
}

#[test]
fn windows_are_marked_like_values() {
    let cases = [
        ("{A: [-inf, inf], B: [-inf, inf], C: [3, inf], D: [3, inf]}", 1.0),
        ("{A: [-inf, inf], B: [-inf, inf], C: [-inf, 3], D: [3, inf]}", 0.75),
        ("{A: [-inf, inf], B: [-inf, inf], C: [8, inf], D: [8, inf]}\nvalues: {B: 8}", 0.75),
    ];
    assert_shares(SMALL, "windows", &cases);
}

#[test]
fn a_move_must_be_truly_optimal() {
    assert_shares(
        SMALL,
        "move",
        &[
            ("B", 1.0),
            ("A->B", 1.0),
            ("C", 0.0),
            ("B.1", 0.0),
            ("[B, C]", 0.0),
            ("Q", 0.0),
            ("none", 0.0),
        ],
    );
    assert_shares("tree: [[3, 5], [3, 1]]", "move", &[("B", 1.0), ("C", 0.0)]);
    assert_shares("tree: [[3, 5], [3, 4]]", "move", &[("B", 1.0), ("C", 1.0), ("B, C", 1.0)]);
}

#[test]
fn either_accepted_convention_earns_full_marks_and_a_mixture_does_not() {
    let exercise = "convention: {ties: [prune, keep]}\ntree: [[3], [3, 1], [3, 2]]";
    let score = |text: &str| mark(exercise, &format!("{text}\nmove: B")).score();
    assert_eq!(score("pruned: [C.2, D.2]\ncuts: C: α, D: α\nvalues: A=3, B=3, C=3, D=3"), 10.0);
    assert_eq!(score("pruned: none\nvalues: A=3, B=3, C=1, D=2"), 10.0);
    assert!(score("pruned: [C.2]\ncuts: C: α\nvalues: A=3, B=3, C=3, D=2") < 8.0);
    assert!(score("pruned: [C.2, D.2]\ncuts: C: α, D: α\nvalues: A=3, B=3, C=1, D=2") < 10.0);
}

#[test]
fn a_finding_says_where_and_why() {
    let report = mark(SMALL, "pruned: [I, JJ]");
    let messages: Vec<_> = report.parts[0]
        .findings
        .iter()
        .map(|f| (f.node.as_deref().unwrap(), &*f.message))
        .collect();
    assert_eq!(
        messages,
        [
            (
                "C",
                "C stops after H: its β = 2 is at or below A's α = 3, so I and J are never read. You did not mark J."
            ),
            ("JJ", "There is no node `JJ`; did you mean J?"),
        ]
    );
}

#[test]
fn answers_written_as_prose_or_markdown_earn_what_yaml_does() {
    let exercise = "tree: {A: {B: [3, 12], C: {H: 2, I: 4, J: 6}, 7: [1, 2]}}";
    for (text, score) in [
        ("pruned: I和J, 7.2", 4.0),
        ("pruned:\n1. I\n2. J\n3. 7.2", 4.0),
        ("1. pruned: I, J, 7.2\n2) **move:** B (worth 3)", 5.0),
        ("（1）【剪枝】I、J、7.2\n2、走步：选B", 5.0),
        ("## Pruned\nI, J, 7.2\n## Move\nB\n# move: C", 5.0),
        ("cuts: α at C, α at #7 # both", 2.0),
        ("cuts:\n  alpha: [C, 7]\n  beta: []", 2.0),
        ("剪枝类型：α剪枝：C、7", 2.0),
        ("剪枝类型：C处α剪枝，7 处 α剪枝", 2.0),
        ("cuts: C - alpha, B: none, 7: α, A: 无", 2.0),
        ("values: A - 3, B - 3, C - 2, #7 = 1", 3.0),
        ("values: A -3, B 3, C 2, 7 1", 2.25),
    ] {
        assert_eq!(mark(exercise, text).score(), score, "{text}");
    }
}
