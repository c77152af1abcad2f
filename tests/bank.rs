//! The shipped exercises, from both sides: the key passes and a blank fails.

use serde_json::json;

use crate::sandbox::Sandbox;

#[test]
fn the_bank_is_valid_and_complete() {
    let sandbox = Sandbox::new();
    sandbox.run("validate --strict exercises").ok();
    for file in sandbox.list("exercises") {
        let text = sandbox.read(&format!("exercises/{file}"));
        assert!(["title:", "prompt:", "expect:"].iter().all(|key| text.contains(key)), "{file}");
    }
}

#[test]
fn every_key_earns_full_marks_and_every_blank_none() {
    let sandbox = Sandbox::new();
    for file in sandbox.list("exercises") {
        let check = |answer: String| {
            sandbox.feed(&format!("check exercises/{file} - --format json"), &answer).json()
        };
        let right = check(sandbox.run(&format!("solve exercises/{file} --format yaml")).ok());
        assert_eq!(right["score"], right["max_score"], "{file}");
        for lang in ["en", "zh"] {
            let blank =
                check(sandbox.run(&format!("new --answer exercises/{file} --lang {lang}")).ok());
            assert_eq!((&blank["score"], &blank["notes"]), (&json!(0), &json!([])), "{file}");
        }
    }
}

#[test]
fn ordering_decides_how_many_leaves_are_read() {
    let sandbox = Sandbox::new();
    let leaves = |name| {
        sandbox.run(&format!("solve exercises/games/{name}.yaml --format json")).json()["leaves"]
            .take()
    };
    assert_eq!(leaves("ordering-best"), json!({"read": 5, "total": 9, "best_case": 5}));
    assert_eq!(leaves("ordering-worst"), json!({"read": 9, "total": 9, "best_case": 5}));
    assert_eq!(leaves("homework")["best_case"], json!(null));
}
