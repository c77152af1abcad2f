//! `solve`, `check`, `validate`, `new` and `completions`.

use insta::assert_snapshot;
use serde_json::json;

use crate::sandbox::{SMALL, Sandbox};

#[test]
fn solve_explains_each_step() {
    let sandbox = Sandbox::new();
    assert_snapshot!("solve_steps", sandbox.run(&format!("solve {SMALL} --steps")).ok());
    assert_snapshot!(
        "solve_chance_zh",
        sandbox.run("solve exercises/games/chance.yaml --steps --lang zh").ok()
    );
}

#[test]
fn solve_prints_the_documented_json() {
    let sandbox = Sandbox::new();
    let key = sandbox.run(&format!("solve {SMALL} --format json")).json();
    let expected = json!({
        "nodes": 13, "value": 3, "move": "B", "best_moves": ["B"],
        "visited": ["A", "B", "B.1", "B.2", "B.3", "C", "H", "D", "D.1", "D.2", "D.3"],
        "pruned": [["C", "I"], ["C", "J"]], "cuts": {"C": "alpha"},
        "values": {
            "A": {"value": 3, "bound": "exact"}, "B": {"value": 3, "bound": "exact"},
            "C": {"value": 2, "bound": "upper"}, "D": {"value": 2, "bound": "exact"},
        },
    });
    expected
        .as_object()
        .unwrap()
        .iter()
        .for_each(|(name, value)| assert_eq!(&key[name], value, "{name}"));

    let values = sandbox
        .feed("solve - --format json", "algorithm: minimax\ntree: [[-inf], [2.5]]")
        .json()["values"]
        .take();
    assert_eq!((&values["A"]["value"], &values["B"]["value"]), (&json!(2.5), &json!("-inf")));
}

#[test]
fn check_says_where_and_why() {
    let sandbox = Sandbox::new();
    let check = "check exercises/games/homework.yaml fixtures/answers/homework-muddled.yaml";
    assert_snapshot!("check", sandbox.run(check).ok());
    assert_snapshot!("check_zh", sandbox.run(&format!("{check} --lang zh")).ok());
}

#[test]
fn check_prints_the_documented_json() {
    let answer = "pruned: [I, J]\ncuts: {C: beta}\nvalues: {A: 3, B: 3, C: <=2, D: 2}\nmove: B";
    let report = Sandbox::new().feed(&format!("check {SMALL} - --format json"), answer).json();
    assert_eq!((&report["score"], &report["max_score"]), (&json!(8), &json!(10)));
    assert_eq!(report["diagnosis"][0]["id"], "swapped-cut-names");
    let cuts = &report["parts"]["cuts"];
    assert_eq!(
        (&cuts["score"], &cuts["max_score"], &cuts["findings"][0]["node"]),
        (&json!(0), &json!(2), &json!("C"))
    );
}

#[test]
fn what_cannot_be_read_is_status_2() {
    let sandbox = Sandbox::new();
    assert_snapshot!(
        "load_errors",
        sandbox.run("solve fixtures/broken/many-errors.yaml").refused()
    );
    assert!(sandbox.run("solve absent.yaml").refused().contains("absent.yaml"));
    assert!(sandbox.run("solve exercises").refused().contains("cannot be read"));
    assert!(sandbox.feed(&format!("check {SMALL} -"), "student: 1").refused().contains("no part"));
    assert!(sandbox.run("validate absent").refused().contains("absent"));
    sandbox.write("big.yaml", vec![b' '; (16 << 20) + 1]);
    assert!(sandbox.run("solve big.yaml").refused().contains("16 MiB"));
}

#[test]
fn gbk_is_read_when_it_is_named() {
    let sandbox = Sandbox::new();
    sandbox.write("utf8.yaml", "tree: {根: {甲: 1, 乙: 0}}\nask: [move]");
    sandbox.write("gbk.yaml", b"move: \xbc\xd7");
    assert!(sandbox.run("check utf8.yaml gbk.yaml").refused().contains("--encoding gbk"));
    assert_eq!(
        sandbox.run("check utf8.yaml gbk.yaml --encoding gbk --format json").json()["score"],
        1
    );
}

#[test]
fn validate_reports_everything() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "fixtures/broken/twin/warnings.yaml",
        "algorithm: minimax\nnodes:\n  A: [B]\n  B: 1\n  C: 2\n",
    );
    let found = sandbox.run("validate fixtures/broken --format json").exits(1);
    let found: serde_json::Value = serde_json::from_str(&found).unwrap();
    let codes: Vec<_> = found["diagnostics"]
        .as_array()
        .unwrap()
        .iter()
        .map(|d| format!("{}:{} {}", d["line"], d["column"], d["code"].as_str().unwrap()))
        .collect();
    assert_eq!(
        codes,
        [
            "1:1 unknown-key",
            "4:12 bad-number",
            "5:12 bad-value",
            "5:20 duplicate-name",
            "6:7 unknown-key",
            "11:5 wrong-expect",
            "5:3 unreachable-node",
            "1:1 duplicate-id",
            "1:7 several-best-moves",
            "1:16 unstated-tie-rule",
        ]
    );
    assert_snapshot!(
        "validate",
        sandbox
            .run("validate fixtures/broken/stale-expect.yaml fixtures/broken/warnings.yaml")
            .exits(1)
    );
    sandbox.run("validate fixtures/broken/warnings.yaml fixtures/broken/warnings.yaml").ok();
    sandbox.run("validate --strict fixtures/broken/warnings.yaml").exits(1);
}

#[test]
fn a_key_that_may_be_wrong_is_never_used_in_silence() {
    let ran = Sandbox::new().feed("check fixtures/broken/stale-expect.yaml -", "move: B");
    assert!(ran.status == 0 && ran.stderr.starts_with("warning[wrong-expect]"), "{}", ran.stderr);
}

#[test]
fn the_starter_is_valid_and_overwrites_nothing() {
    let sandbox = Sandbox::new();
    sandbox.run("new -o q1.yaml").ok();
    sandbox.run("validate --strict q1.yaml").ok();
    assert_eq!(sandbox.read("q1.yaml"), sandbox.run("new").ok());
    assert!(sandbox.run("new -o q1.yaml").refused().contains("exists"));
}

#[test]
fn help_and_completions_list_the_commands() {
    let sandbox = Sandbox::new();
    assert_snapshot!("help", sandbox.run("-h").ok());
    assert!(sandbox.run("completions bash").ok().contains("validate"));
}

#[test]
fn nothing_in_a_file_reaches_the_terminal_as_a_control() {
    let sandbox = Sandbox::new();
    let ran = sandbox
        .feed(&format!("check {SMALL} -"), "student: \"\\e[2J\"\nmove: \u{1b}]0;x\u{7}\n\u{9b}31m");
    assert!(!ran.ok().contains(|c: char| c.is_control() && c != '\n'));
    assert!(!sandbox.feed("solve -", "tree: [\u{1b}[2J]").refused().contains('\u{1b}'));
}

#[test]
fn an_exercise_may_keep_its_markdown_fence() {
    let key =
        Sandbox::new().feed("solve - --format json", "```yaml\ntree: [[3, 12], [2, 4]]\n```\n");
    assert_eq!(key.json()["value"], 3);
}

#[test]
fn wildcards_that_the_shell_has_left_are_expanded_in_paths_alone() {
    let sandbox = Sandbox::new();
    for name in ["q10", "q2", ".q3"] {
        sandbox.write(format!("bank [1]/{name}.yaml"), "ask: [move]\ntree: [[3, 12], [2, 4]]");
    }
    let found = sandbox.run("validate 'bank [1]/*.yaml' --format json").json();
    let ids =
        found["exercises"].as_array().unwrap().iter().map(|each| each["id"].as_str().unwrap());
    assert_eq!(Vec::from_iter(ids), ["q2", "q10"]);

    sandbox.write("--out=x.txt", "student: 1\nmove: B");
    assert!(sandbox.run("grade 'bank*/q?.yaml' *.txt --out out").ok().starts_with("1 graded"));
    assert!(sandbox.run("validate nothing*.yaml").refused().contains("nothing*.yaml"));
    let invented =
        |seed: &str| sandbox.run(&format!("new --depth 2 --branching 3 --seed {seed}")).ok();
    assert_ne!(invented("ou?"), invented("out"));
}
