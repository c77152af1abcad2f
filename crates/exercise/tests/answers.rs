//! The answer grammar: every way of typing one answer reads as that answer.

use treemark_exercise::{Answer, Exercise, Keyword, Mention, Part, Source, Value};

const TREE: &str = "tree: {A: {B: [3, 12], C: {H: 2, I: 4, J: 6}, D: [14, 5]}}";

/// What the answer says, in one canonical line.
fn reading(exercise: &str, text: &str) -> String {
    let exercise = Exercise::load(Source::new("q.yaml", exercise)).unwrap();
    let answer =
        Answer::read(&Source::new("a.yaml", text)).unwrap_or_else(|e| panic!("{text}\n{e}"));
    let parts = Part::WORDS.iter().filter_map(|&(word, part)| {
        let items = answer.part(part)?.iter().flat_map(|entry| {
            let is_list = matches!(part, Part::Pruned | Part::Move);
            let said = match &entry.value {
                _ if is_list => String::new(),
                Value::Number(sign, number) => format!(" {sign:?} {number}"),
                Value::Cut(kind) => format!(" {}", kind.word()),
                Value::Window(window) => format!(" {} {}", window.alpha, window.beta),
                Value::Blank => " blank".into(),
                _ => format!(" unreadable {}", entry.text()),
            };
            let mentions = if is_list {
                exercise.names.listed(entry)
            } else {
                exercise.names.mentions(entry.name())
            };
            let names = mentions.into_iter().map(|mention| match mention {
                Mention::Node(node) | Mention::Edge(_, node) => {
                    exercise.names.get(node).into_owned()
                }
                Mention::Unknown(name) => format!("?{name}"),
            });
            names.map(|name| name + &said).collect::<Vec<_>>()
        });
        Some(format!("{word}({})", items.collect::<Vec<_>>().join(", ")))
    });
    parts.collect::<Vec<_>>().join(" ")
}

fn assert_all_read_as(expected: &str, texts: &[&str]) {
    for text in texts {
        assert_eq!(reading(TREE, text), expected, "{text}");
    }
}

#[test]
fn lists_of_branches() {
    assert_all_read_as(
        "pruned(I, J)",
        &[
            "pruned: [I, J]",
            "pruned: I, J",
            "pruned: I J",
            "pruned:I;J;",
            "PRUNED： i，j。",
            "剪枝：Ｉ、Ｊ",
            "pruned: [C->I, C→J]",
            "pruned: C -> I, C-J",
            "pruned: C—>I C=>J",
            "pruned: [[C, I], [C, J]]",
            "pruned: (C,I), (C,J)",
            "pruned: {C: [I, J]}",
            "pruned: 【I，J】",
            "pruned: [I, J",
            "pruned: I and J",
            "pruned:\n- I\n- J",
            "pruned:\n\t- \"I\"\n\t- 'J'  # both",
            "pruned:\n  -I\n  -J",
            "pruned:\nI\nJ",
            "pruned: I,\nJ",
            "pruned: [\n  I,\n  J\n]",
            "pruned = I┋J",
            "```yaml\npruned: [“I”, “J”]\n```",
            "pruned: \"I, J\"",
        ],
    );
    assert_all_read_as(
        "pruned()",
        &[
            "pruned: []",
            "pruned: none",
            "pruned: None.",
            "pruned: 无",
            "pruned: [none]",
            "pruned: -",
        ],
    );
}

#[test]
fn values() {
    assert_all_read_as(
        "values(A AtLeast 3, B Plain -2.5, C AtMost 2)",
        &[
            "values: {A: >=3, B: -2.5, C: <=2}",
            "values:\n  A: >=3\n  B: −2.50\n  C: ≤2",
            "values: A≥3, B=-5/2, C≤2",
            "values: A>=3 B=-2.5 C<=2",
            "Values：a：α=3，b：－２．５，c：β＝２",
            "values: {A:≥ 3.0,B:- 2.5,C:beta = 2}",
            "values:\nA: ≧3\nB: -2,5\nC: ≦2",
            "values:\n- A: '>=3'\n- {B: -2.5}\n- C: \"\\u22642\"",
            "values:\n  A:\n    α≥3\n   B: -2.5\n  C: =<2",
            "values: [A α=3, B -2.5, C(β=2)]",
            "values: A≥3; B=-2.5\nC≤2",
            "{\"values\": {\"A\": \">=3\", \"B\": -2.5, \"C\": \"<=2\"}}",
            "{\n \"values\": {\n  \"A\": \">=3\",\n  \"B\": -2.5,\n  \"C\": \"<=2\"\n }\n}\n",
        ],
    );
    assert_all_read_as(
        "values(A Plain inf, B Plain -inf)",
        &["values: {A: .inf, B: -.inf}", "values: A=+∞, B=−∞", "values: A: Infinity, B: 负无穷"],
    );
    assert_all_read_as("values(A Above 3)", &["values:\n  A: >3\n"]);
}

#[test]
fn cuts_and_windows() {
    assert_all_read_as(
        "cuts(C alpha, D beta)",
        &[
            "cuts: {C: alpha, D: beta}",
            "cuts: C: α剪枝，D：β 剪枝",
            "cuts: C=Alpha-cut D=BETA",
            "cuts: C(α), D（β）",
            "cuts: C α, D b",
        ],
    );
    assert_all_read_as(
        "windows(B -inf 3, C 3 inf)",
        &[
            "windows: {B: [-inf, 3], C: [3, inf]}",
            "windows: B: (−∞, 3], C: （3，+∞）",
            "windows: B(-∞,3) C(3,∞)",
            "windows:\n  B:\n  - -.inf\n  - 3\n  C:\n  - 3\n  - .inf",
            "windows:\n  B: α=-∞, β=3\n  C: 3, inf",
            "windows:\n  B: {alpha: -inf, beta: 3}\n  C:\n    beta: inf\n    alpha: 3",
            "{\"windows\": {\"B\": [\n\"-inf\",\n3\n], \"C\": [3, \"inf\"]}}",
        ],
    );
}

#[test]
fn what_cannot_be_read_costs_only_itself() {
    assert_eq!(
        reading(TREE, "values: {A: three, B: (3, C: 2, Q: 1, D: }\npruned: [I, X, \"J\nmove: B"),
        "pruned(I, ?X, ?\"J) values(A unreadable three, B unreadable (3, C Plain 2, ?Q Plain 1, D blank) move(B)"
    );
}

#[test]
fn a_blank_part_is_not_an_empty_one() {
    assert_eq!(reading(TREE, "pruned:\ncuts:   # none yet\nvalues: ~\n  move: B"), "move(B)");
}

#[test]
fn a_name_wins_over_the_punctuation_in_it() {
    let tree = "tree: {7: {6-1: {5-1-1: 1, \"x, y\": 2}, a: {A: 1, \"A'\": 2, none: 3}, move: {left child: 1, 'p: q': 2}}}";
    assert_eq!(
        reading(
            tree,
            "pruned: [6-1->5-1-1, \"x, y\", a, A, A', none, LEFT CHILD, 'p: q']\nvalues:\n  6-1: 2\n  move: 3\n  7: 1\nmove: 6-1"
        ),
        "pruned(5-1-1, x, y, a, A, A', none, left child, p: q) values(6-1 Plain 2, move Plain 3, 7 Plain 1) move(6-1)"
    );
}

#[test]
fn the_student_is_text() {
    let read = |text| Answer::read(&Source::new("a", text)).unwrap();
    let answer =
        read("Homework 3\n学号：００７\nName: 'D''Sample'\nexercise: 1.10\nmove: B\ndate: today");
    assert_eq!(answer.student.as_deref(), Some("007"));
    assert_eq!(answer.name.as_deref(), Some("D'Sample"));
    assert_eq!(answer.exercise.as_deref(), Some("1.10"));
    assert_eq!(answer.ignored, ["Homework 3", "date: today"]);
}

#[test]
fn a_file_is_unreadable_only_where_marking_would_be_a_guess() {
    for (text, code) in [
        ("", "missing-key"),
        ("student: 1\nI pruned two leaves", "missing-key"),
        ("prunned: [I]\nmove: B", "unknown-key"),
        ("move: B\nmove: C", "duplicate-key"),
        ("tree: [1]\nexpect:\n  move: B", "conflict"),
    ] {
        assert_eq!(Answer::read(&Source::new("a", text)).unwrap_err().code.word(), code, "{text}");
    }
}
