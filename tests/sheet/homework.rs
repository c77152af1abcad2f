//! One sheet for a whole homework.

use super::{A_STAR, NILSSON, Student};
use crate::firefox::{Firefox, eventually};
use crate::grade::Gradebook;
use crate::sandbox::{SMALL, Sandbox};

fn three_kinds() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("hw.yaml", format!("kind: homework\nexercises: [{SMALL}, {NILSSON}, {A_STAR}]"));
    sandbox
}

#[test]
fn each_student_gets_one_page_with_all_their_exercises() {
    let sandbox = three_kinds();
    sandbox.write("roster.csv", "student,name\n007,Made-up Seven\n008,Made-up Eight");
    sandbox.run("variants hw.yaml --roster roster.csv --seed s --out set").ok();
    sandbox.run("sheet set -o sheets").ok();
    assert_eq!(sandbox.list("sheets"), ["007.html", "008.html"]);
    let page = sandbox.read("sheets/008.html");
    assert_eq!(page.matches("<section class=\"exercise\"").count(), 3);
    assert!(page.contains("value=\"008\" readonly") && !page.contains("Made-up"));
    assert!(sandbox.run("sheet set -o one.html").refused().contains("give `-o` a folder"));

    std::fs::remove_file(sandbox.path("set/nilsson/008.yaml")).unwrap();
    assert!(
        sandbox.run("sheet set -o sheets").refused().contains("`nilsson` has no variant for `008`")
    );
}

#[test]
fn no_exercise_is_numbered_so_that_a_typed_answer_would_go_to_another() {
    let sandbox = Sandbox::new();
    let headings = |ids: [&str; 2]| {
        let listed = ids.map(|id| format!("{{file: {SMALL}, id: {id}}}")).join(", ");
        sandbox.write("hw.yaml", format!("kind: homework\nexercises: [{listed}]"));
        let page = sandbox.run("sheet hw.yaml -o -").ok();
        let headings =
            page.split("<h2><span lang=\"en\">").filter_map(|rest| rest.split_once(". A first"));
        Vec::from_iter(headings.map(|(name, _)| name.to_owned()).filter(|name| name.len() < 9))
    };
    assert_eq!(headings(["q1", "tree"]), ["1", "2"]);
    assert_eq!(headings(["tree", "q1"]), ["tree", "q1"]);
    assert_eq!(headings(["q2", "q1"]), ["q2", "q1"]);
}

#[test]
#[ignore = "needs Chromium"]
fn one_download_or_one_line_holds_every_exercise_and_a_cut_line_gets_no_total() {
    let mut student = Student::opens_in(three_kinds(), "hw.yaml");
    student.solves_the_small_tree();
    for (exercise, cost) in [("nilsson", "5"), ("a-star", "9")] {
        student.browser.click(&format!("[data-exercise={exercise}] [name=cost]"));
        student.browser.type_text(cost);
    }
    let scores = student.hands_in();
    assert!(scores.starts_with("007=10 007=") && !scores.contains("=0"), "{scores}");
    assert_eq!(student.sandbox.list("in"), ["hw-007.txt"]);

    student.copies();
    let line = student.text("#line");
    let grade = |text: &str| {
        student.sandbox.write("form.csv", format!("answer\n\"{}\"", text.replace('"', "\"\"")));
        student.sandbox.run("grade hw.yaml form.csv --out out").stdout
    };
    assert!(grade(&line).contains("ready to import"));
    assert_eq!(Gradebook::read(&student.sandbox).results().join(" "), scores);
    for (between, _) in line.match_indices("},{") {
        for end in [1, 2, 3, 9, 14, 25] {
            let said = grade(&line[..between + end]);
            assert!(said.contains("unreadable") && !said.contains("ready"), "{end}: {said}");
        }
    }
}

#[test]
#[ignore = "needs Firefox"]
fn a_homework_is_answered_kept_and_handed_in_with_firefox() {
    let sandbox = three_kinds();
    sandbox.run("sheet hw.yaml -o sheet.html").ok();
    std::fs::create_dir(sandbox.path("in")).unwrap();
    let mut firefox = Firefox::start(&sandbox.path("in"));
    firefox.open(&sandbox.path("sheet.html"));
    firefox.type_in("[name=student]", "007");
    let nodes = |firefox: &mut Firefox, exercise: &str, names: &str| {
        for name in names.split(' ') {
            firefox.click(&format!("[data-exercise={exercise}] .node[data-name={name}]"));
        }
    };
    for (child, kind) in [("I", Some("alpha")), ("J", None)] {
        let line =
            firefox.eval(&format!("document.querySelector('[data-child={child}]').dataset.line"));
        firefox.click(&format!(".branch[data-lines={line}]"));
        if let Some(kind) = kind {
            firefox.click(&format!(".picker [value={kind}]"));
        }
    }
    for (node, value) in [("A", "3"), ("B", "3"), ("C", "<=2"), ("D", "2")] {
        firefox.type_in(&format!("[name='values:{node}']"), value);
    }
    nodes(&mut firefox, "small-tree", "B");
    firefox.call("Refresh", serde_json::json!({}));
    nodes(&mut firefox, "a-star", "S A C B E G");
    firefox.click("[data-exercise=a-star] .next[value=path]");
    nodes(&mut firefox, "a-star", "S A B E G");
    firefox.type_in("[data-exercise=a-star] [name=cost]", "9");

    firefox.call("Navigate", serde_json::json!({"url": "about:blank"}));
    firefox.open(&sandbox.path("sheet.html"));
    assert_eq!(firefox.eval("document.querySelector('output').value"), "");
    firefox.type_in("[name=student]", "007");
    firefox.click("#offers button");
    firefox.click("#download");
    firefox.click("#gaps [value=anyway]");
    eventually("a download", || {
        let text = std::fs::read_to_string(sandbox.path("in/hw-007.txt")).ok()?;
        (text.contains("a-star") && sandbox.list("in").len() == 1).then_some(())
    });
    sandbox.run("grade hw.yaml in --out out").ok();
    assert_eq!(Gradebook::read(&sandbox).results(), ["007=10", "007=missing", "007=10"]);
}
