//! The practice page's engine under Node gives what the command gives.

use serde_json::{Value, json};
use treemark::{Exercise, Key, Keyword};
use treemark_exercise::Source;

use super::{ids, with_app};
use crate::sandbox::{Ran, Sandbox, repository};

fn under_node(jobs: &[Value]) -> Vec<Value> {
    let mut node = std::process::Command::new("node");
    node.current_dir(repository()).args(["tests/practice/engine.mjs", "target/app/practice"]);
    serde_json::from_value(Ran::of(&mut node, &json!(jobs).to_string()).json()).unwrap()
}

/// That of each misconception, the key with its digits changed, and one that is not understood.
fn wrong_answers(key: &Key<'_>, right: &str) -> Vec<String> {
    let held = key.reveals().unwrap_or_default().into_iter();
    let mut answers = Vec::from_iter(held.filter_map(|each| key.model_answer(Some(each))));
    answers.push(right.replace(": 1", ": 7").replace(": 3", ": 2").replace(" 4", " 5"));
    if let Some((part, _)) = key.exercise().ask.first() {
        answers.push(format!("{}: 右边那几个", part.word()));
    }
    answers
}

#[test]
#[ignore = "needs Node.js and app/build"]
fn the_bank_is_solved_and_marked_as_by_the_command() {
    let sandbox = Sandbox::new();
    let page = with_app(&sandbox, "practice exercises -o -").ok();
    let setup = page.split_once(r#"id="setup">"#).unwrap().1.split_once("</script>").unwrap().0;
    let setup = serde_json::from_str(setup).unwrap();
    assert!(ids(&setup).len() >= 46, "{:?}", ids(&setup));

    let (mut jobs, mut expected) = (Vec::new(), Vec::new());
    for file in sandbox.list("exercises").iter().map(|file| format!("exercises/{file}")) {
        if !ids(&setup).iter().any(|id| file.ends_with(&format!("/{id}.yaml"))) {
            continue;
        }
        let text = sandbox.read(&file);
        jobs.push(json!(["solve", file, text]));
        expected.push(sandbox.run(&format!("solve {file} --format json")).json());

        let exercise = Exercise::load(Source::new(&file, &text)).unwrap();
        let right = sandbox.run(&format!("solve {file} --format yaml")).ok();
        let answers = wrong_answers(&Key::new(&exercise).unwrap(), &right);
        for (answer, lang) in answers.iter().chain([&right]).zip(["en", "zh"].iter().cycle()) {
            jobs.push(json!(["check", file, text, answer, lang]));
            expected.push(
                sandbox.feed(&format!("check {file} - --format json --lang {lang}"), answer).json(),
            );
        }
    }
    let results = under_node(&jobs);
    assert!(results.len() == jobs.len() && jobs.len() > 300, "{}", jobs.len());
    for ((job, result), expected) in jobs.iter().zip(results).zip(expected) {
        assert_eq!(result, expected, "{} {} {}", job[0], job[1], job[3]);
    }
}
