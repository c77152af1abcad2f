//! What is not understood is quoted, and holds the score back where it could matter.

use treemark_check::Report;

use super::notations::each;
use super::{A_STAR, NILSSON, TREE, assert_all, with};
use crate::mark;

fn assert_each(exercise: &str, part: &str, texts: &str, test: impl Fn(&Report) -> bool) {
    let report = |text: &str| with(exercise, part, &format!("{part}: {}", text.replace('↵', "\n")));
    assert_all(each(texts), report, test);
}

fn is_held(report: &Report) -> bool {
    report.is_provisional && !report.unread.is_empty() && report.diagnosis.is_empty()
}

#[test]
fn a_negation_is_never_read_as_its_opposite() {
    let earns_nothing = |report: &Report| report.parts[0].score == 0.0;
    assert_each(
        TREE,
        "pruned",
        "{I: no, J: no} ¦ {I: false, J: false} ¦ {I: 0, J: 0} ¦ not I, not J ¦ not I, J ¦ not I or J
        I and J are not pruned ¦ I, J are not pruned ¦ I and J aren't pruned ¦ I, J: no ¦ I, J, no
        neither I nor J ¦ all except I, J ¦ everything but I and J ¦ I (no), J (no) ¦ !I, !J
        I and J are visited ¦ I (not pruned), J (not pruned) ¦ I ✗, J ✗ ¦ ~~I~~ ~~J~~
        ↵  I: no↵  J: no ¦ ↵  not pruned:↵  - I↵  - J ¦ I、J不剪 ¦ 不剪I和J ¦ 除了I、J ¦ I、J没有被剪掉",
        earns_nothing,
    );
    let loses = |part: usize| move |report: &Report| report.parts[part].score == 0.0;
    assert_each(
        TREE,
        "cuts",
        "C: not alpha ¦ no alpha cut at C ¦ not C: alpha ¦ C处不是α剪枝",
        loses(1),
    );
    assert_each(
        TREE,
        "move",
        "not B ¦ anything but B ¦ B is not best ¦ I would not choose B ¦ 不选B",
        loses(3),
    );
    assert_each(
        A_STAR,
        "cost",
        "not 9 ¦ ≠ 9 ¦ != 9 ¦ > 9 ¦ less than 9 ¦ 9 (not) ¦ 不是9 ¦ 9, no",
        loses(2),
    );
    assert_each(
        A_STAR,
        "path",
        "not S A B E G ¦ S-A-B-E-G is not the path ¦ 不是S-A-B-E-G",
        loses(1),
    );
    assert_each(TREE, "values", "A≠3, B is not 3, not C=2, D != 2", loses(2));
}

#[test]
fn known_words_that_name_no_node_are_not_taken_for_a_blank() {
    let cuts = "都是α剪枝 ¦ 均为α剪枝 ¦ 都是α ¦ it is alpha ¦ type: alpha ¦ alpha: yes ¦ α: 有
        C; 都是α剪枝 ¦ C。是α剪枝 ¦ α剪枝：有，β剪枝：无";
    assert_each(TREE, "cuts", cuts, is_held);
    assert_each(TREE, "pruned", "都是 ¦ 剪枝是α", is_held);
    assert_each(TREE, "move", "走步是最佳的", is_held);
    assert_each(A_STAR, "path", "it is the best", is_held);
}

#[test]
fn words_that_may_stand_for_several_nodes_are_no_single_wrong_item() {
    assert_each(TREE, "pruned", "I to J ¦ I到J ¦ I至J ¦ I -> J", is_held);
    assert_each(TREE, "values", "A=3 B=3 其余都是2 ¦ B=3,C=2,D=2,最终是3", is_held);
}

#[test]
fn a_bound_may_be_meant_as_the_kind_of_a_cut() {
    assert_each(TREE, "cuts", "C (2 < alpha = 3) ¦ C（2≤α=3）", is_held);
    assert_each(TREE, "cuts", "C (2 ≤ α): α ¦ α cuts: C (2 ≤ α)", |report| {
        report.parts[1].score == 2.0
    });
}

#[test]
fn much_that_is_unread_is_no_score() {
    assert_each(
        TREE,
        "pruned",
        "the last two leaves of C ¦ C's children ¦ children of C ¦ 4, 6 ¦ I-J ¦ H..J ¦ H~J ¦ I, J (greyed out) ¦ I or J ¦ I, J usw.
        I, J and the leaves under D ¦ C (both children) ¦ C处α剪枝 ¦ I, J, not J ¦ I y J ¦ the branches
        I because 2 < 3, J ¦ I↵and J goes the same way ¦ I, J↵J is not pruned ¦ I # and J too ¦ H | I, J",
        is_held,
    );
    assert_each(
        TREE,
        "cuts",
        "C: gamma ¦ a cut at C ¦ C: alpha or beta ¦ the middle one ¦ C↵alpha, beta ¦ C (β=2 ≤ α=3, α-cut)",
        is_held,
    );
    assert_each(
        TREE,
        "values",
        "3, 3, 2, 2 ¦ A: three, B: three, C: 2, D: 2 ¦ 3 at A, 3 at B",
        is_held,
    );
    assert_each(
        TREE,
        "move",
        "left ¦ B > C ¦ B (3) > C (2) ¦ the first one ¦ 3 ¦ C, sorry, B ¦ C↵Actually, I meant B",
        is_held,
    );
    assert_each(
        A_STAR,
        "cost",
        "nine ¦ 2+1+4+2 ¦ 9 or 10 ¦ 9, 10 ¦ 9 (or 10) ¦ to B: 9 ¦ 1,000 ¦ S-A-B-E-G",
        is_held,
    );
    assert_each(A_STAR, "path", "S->A, B->E, E->G ¦ S-A-B-E-G; S-C-G ¦ S … G", is_held);
    assert_each(
        A_STAR,
        "expanded",
        "↵S: A, B, C↵A: B, D ¦ S→A, S→C, A→B ¦ [S, A, 4, B, E] ¦ S-E ¦ S, A to E",
        is_held,
    );
    assert_each(NILSSON, "estimates", "0→3, 3→4, 4→5, 5→5", is_held);
    assert_each(
        NILSSON,
        "solution",
        "n0, n4, n5, n7, n8 ¦ n0→(n4,n5)→(n7,n8) ¦ see the photo",
        is_held,
    );
}

#[test]
fn a_part_under_an_unknown_heading_holds_the_score_back() {
    let report = |text: &str| with(TREE, "pruned", text);
    assert_all(each("poda: I, J ¦ poda: ninguna ¦ I and J go ¦ path: I, J"), report, is_held);
    // A title, a date or a greeting is not the part that is left out.
    let is_marked = |report: &Report| !report.is_provisional && report.score() == 6.0;
    assert_all(
        each("Homework 3 ¦ Sample Student ¦ Date: 2026-03-02 ¦ 班级：计科1班"),
        report,
        is_marked,
    );
}

#[test]
fn a_little_that_is_unread_costs_its_item_and_is_quoted() {
    let report = with(TREE, "values", "values: A=3, B=3, C=two, D=2");
    assert_eq!((report.score(), report.is_provisional), (9.25, false));
    assert!(
        crate::outcome(&report, treemark_exercise::Part::Values)
            .1
            .starts_with("`two` at C cannot be read.")
    );
    assert_eq!((report.unread, report.notes), (vec!["two".to_owned()], Vec::new()));
}

#[test]
fn a_reason_is_quoted_and_costs_nothing() {
    let is_quoted = |report: &Report| {
        report.score() == 10.0 && !report.is_provisional && report.unread.len() == 1
    };
    assert_each(
        TREE,
        "pruned",
        "I and J because H = 2 is not above α = 3 ¦ I, J (since 2 ≤ 3) ¦ I, J # or H
        因为2≤3，所以剪去I、J ¦ I, J↵  Once H is seen, nothing else there matters to the root",
        is_quoted,
    );
}

#[test]
fn a_name_of_the_same_shape_is_a_wrong_item() {
    let is_wrong = |report: &Report| !report.is_provisional && report.score() < 10.0;
    assert_each(TREE, "pruned", "I, K ¦ I, JJ ¦ I, J' ¦ I, C.4 ¦ I, C->K ¦ B->I, J", is_wrong);
    assert_each(NILSSON, "expanded", "n0, n1, n9, n4", is_wrong);
}

#[test]
fn the_tenth_is_of_the_whole_exercise() {
    let with_points = |points: &str| {
        let exercise = format!("ask: {{pruned: {points}, move: 1}}\ntree: [[3, 12], [2, 4]]");
        mark(&exercise, "pruned: C.2\nmove: left").is_provisional
    };
    assert!(with_points("9") && !with_points("9.5"));
}

/// The score of `text`, or `None` if it is held back.
fn score_of(exercise: &str, text: &str) -> Option<f64> {
    let report = crate::mark(exercise, text);
    (!report.is_provisional).then(|| report.score() / report.max_score())
}

#[test]
fn a_position_without_its_letter_is_told_by_its_parent_or_held_back() {
    let nim = "from: {rules: nim, heaps: [2, 2], last: loses}";
    assert_eq!(score_of(&format!("{nim}\nask: [move]"), "move: 0-2"), Some(1.0));
    let line = format!("{nim}\nask: []\nquestions: {{a: {{key: line-of-play}}}}");
    assert_eq!(score_of(&line, "questions: {a: [2-2, 1-2, 1-0, 0-0]}"), Some(1.0));
    assert_eq!(
        score_of(&format!("{nim}\nask: [values]"), "values: {0-2: 0, 1-0: 1, 0-1: 1}"),
        None
    );
}

#[test]
fn states_that_are_numbers_are_told_from_rounds_and_from_each_other() {
    let map = "kind: state-space\nalgorithm: iterative-deepening\ngoals: [4]\nnodes: {1: {to: [2, 3]}, 2: {to: [4]}, 3: {}, 4: {}}";
    for rounds in [
        ["0:", "1:", "2:"],
        ["第一轮：", "第二轮：", "第三轮："],
        ["L0:", "L1:", "L2:"],
        ["Round 5 (limit 0):", "Round 6 (limit 1):", "Round 7 (limit 2):"],
    ] {
        let [a, b, c] = rounds;
        let text =
            format!("expanded:\n{a} 1\n{b} 1, 2, 3\n{c} 1, 2, 4\npath: 124\nCost (1 point)\n2");
        assert_eq!(score_of(map, &text), Some(1.0), "{text}");
    }
    assert_eq!(score_of("tree: {R: {L 1: 1, L 2: 2}}\nask: [move]", "move: L2"), Some(1.0));
}

#[test]
fn the_expanded_state_before_a_frontier_is_not_on_it() {
    let map = "kind: state-space\ngoals: [T]\nask: [frontier]\nnodes: {S: {to: [P, Q]}, P: {to: [R]}, Q: {}, R: {to: [T]}, T: {}}";
    let rows =
        |mark: &str| format!("frontier:\nS {mark} P, Q\nP {mark} Q, R\nQ {mark} R\nR {mark} T");
    assert_eq!(
        ["-", "->", "|"].map(|mark| score_of(map, &rows(mark))),
        [Some(1.0), Some(1.0), None]
    );
    assert_eq!(score_of(map, "frontier:\nP-Q\nQ-R\nR\nT"), Some(1.0));
}
