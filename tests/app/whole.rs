//! From a drawing to a gradebook, with only the app.

use std::fs;

use serde_json::json;

use super::assistant::{Assistant, app, chromium};
use crate::firefox::Firefox;
use crate::grade::zip;
use crate::sandbox::Sandbox;

fn unzip(sandbox: &Sandbox, name: &str, folder: &str) {
    let file = fs::File::open(sandbox.path(name)).unwrap();
    zip::ZipArchive::new(file).unwrap().extract(sandbox.path(folder)).unwrap();
}

/// The course's first tree, from a smaller one.
fn draws(assistant: &mut impl Assistant) {
    assistant.chooses("#children", "2");
    assistant.reads("#new-tree", "4 leaves");
    assistant.clicks("#new-tree");
    assistant.reads("#yaml", "C: [0, 0]");
    assistant.clicks("#add-child");
    for (node, leaves, written) in [
        ("A.3", "14 5 2", "D: [14, 5, 2]"),
        ("B", "3 12 8", "B: [3, 12, 8]"),
        ("C", "2,4,6", "C: [2, 4, 6]"),
    ] {
        assistant.clicks(&format!("#figure [data-node='{node}'] > text"));
        assistant.waits_until(&format!("document.querySelector('#node').value === '{node}'"));
        assistant.sees("#leaves:focus");
        assistant.types(&format!("{leaves}\n"));
        assistant.reads("#yaml", written);
        assistant.waits_until(&format!(
            "document.querySelector('#leaves').value === '{}'",
            leaves.replace(',', " ")
        ));
    }
    assistant.reads("#key", "C→C.2, C→C.3");
}

/// Clicks the key in on the open sheet, as `treemark solve` gives it.
fn answers_rightly(student: &mut impl Assistant, sandbox: &Sandbox) {
    let key = sandbox.run("solve set/q1/001.yaml --format json").json();
    let mut cut = Vec::new();
    for edge in key["pruned"].as_array().unwrap() {
        let line = student
            .value_of(&format!("document.querySelector('[data-child={}]').dataset.line", edge[1]));
        student.clicks(&format!(".branch[data-lines={line}]"));
        if !cut.contains(&&edge[0]) {
            student.clicks(&format!(".picker [value={}]", key["cuts"][edge[0].as_str().unwrap()]));
            cut.push(&edge[0]);
        }
    }
    for (node, value) in key["values"].as_object().unwrap() {
        student.fills(&format!("[name='values:{node}']"), &value["value"].to_string());
    }
    student.clicks(&format!(".node[data-name={}]", key["move"]));
}

fn goes_from_a_drawing_to_a_gradebook(assistant: &mut impl Assistant, sandbox: &Sandbox) {
    draws(assistant);
    assistant.clicks("#set-as-homework");
    sandbox.write(
        "roster.csv",
        "Student,ID,SIS User ID\nMade-up One,501,001\nMade-up Two,502,002\nMade-up Three,503,003",
    );
    assistant.gives("#roster", &sandbox.path("roster.csv"));
    assistant.reads("#students", "3 students");
    assistant.downloads("#sheets", "hw1-sheets.zip", sandbox);
    assistant.downloads("#variants", "hw1-set.zip", sandbox);
    unzip(sandbox, "down/hw1-sheets.zip", "sheets");
    unzip(sandbox, "down/hw1-set.zip", "");
    assistant.waits_until_kept();

    assistant.goes_to(&sandbox.path("sheets/001.html"));
    answers_rightly(assistant, sandbox);
    assistant.downloads("#download", "hw1-001.txt", sandbox);
    let files = [
        ("onemadeup_501_9001_first.txt", "student: 001\nexercise: q1\npruned: none".into()),
        ("onemadeup_501_9002_hw1-001.txt", sandbox.read("down/hw1-001.txt")),
        ("twomadeup_502_9003_scan.pdf", "%PDF".into()),
    ];
    sandbox.write("submissions.zip", zip(files));

    assistant.goes_to(&app());
    assistant.clicks("#to-grade");
    assistant.gives("#answers", &sandbox.path("submissions.zip"));
    assistant.sees("#queue[data-kind=which][data-student='001']");
    assistant.types("2");
    assistant.sees("#queue[data-kind=score][data-student='002'] #amount:focus");
    assistant.types("6.5\tSeen\n");
    assistant.clicks("#to-scores");
    assistant.downloads("#column", "hw1-gradebook-canvas.csv", sandbox);
    assistant.downloads("#return", "hw1-return-canvas.zip", sandbox);
    assistant.downloads("#everything", "hw1-results.zip", sandbox);
    assistant.clicks("#grade-tabs [value=decisions]");
    assistant.downloads("#save-decisions", "hw1-decisions.xlsx", sandbox);

    let column = sandbox.read("down/hw1-gradebook-canvas.csv");
    assert!(
        column.ends_with("Made-up One,501,001,,,10\r\nMade-up Two,502,002,,,6.5\r\n"),
        "{column}"
    );
    let flags =
        "--roster roster.csv --adjust down/hw1-decisions.xlsx --gradebook canvas --return canvas";
    sandbox.run(&format!("grade set submissions.zip {flags} --out out")).ok();
    assert_eq!(column, sandbox.read("out/gradebook-canvas.csv"));
    unzip(sandbox, "down/hw1-results.zip", "results");
    for file in ["gradebook.csv", "totals.csv", "feedback/001.html", "feedback/002.html"] {
        assert_eq!(sandbox.read(&format!("results/{file}")), sandbox.read(&format!("out/{file}")));
    }
    unzip(sandbox, "down/hw1-return-canvas.zip", "ours");
    unzip(sandbox, "out/return-canvas.zip", "theirs");
    assert!(sandbox.list("ours").len() == 2 && sandbox.list("ours") == sandbox.list("theirs"));
}

#[test]
#[ignore = "needs Chromium and app/build"]
fn chromium_gives_the_gradebook_that_the_command_gives() {
    let mut browser = chromium();
    goes_from_a_drawing_to_a_gradebook(&mut browser, &Sandbox::new());
    browser.assert_quiet();
}

#[test]
#[ignore = "needs Firefox and app/build"]
fn firefox_gives_it_too() {
    let sandbox = Sandbox::new();
    fs::create_dir(sandbox.path("down")).unwrap();
    let mut firefox = Firefox::start(&sandbox.path("down"));
    firefox.call("SetWindowRect", json!({"width": 1366, "height": 900}));
    firefox.goes_to(&app());
    goes_from_a_drawing_to_a_gradebook(&mut firefox, &sandbox);
}
