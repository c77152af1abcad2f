//! Two assistants who share the marking of one class.

use serde_json::{Value, json};

use super::assistant::Assistant;
use super::desk::{ask, import, tried, upload};
use super::queue::{grading, is_asked};
use crate::browser::Browser;
use crate::sandbox::Sandbox;

/// The homework `hw` has one exercise, `q`, whose move is B and worth 4, and a question worth 2.
fn with_set() -> Sandbox {
    let sandbox = Sandbox::new();
    let question = "questions: {a: {prompt: Why?, points: 2}}";
    sandbox.write("q.yaml", format!("ask: {{move: 4}}\ntree: [[3, 12], [2, 4]]\n{question}"));
    sandbox.write("hw.yaml", "kind: homework\nexercises: [{file: q.yaml, same-for-all: true}]");
    sandbox.write("roster.csv", "student\n001\n002");
    sandbox.run("variants hw.yaml --roster roster.csv --seed s --out set").ok();
    import(&sandbox, "set");
    sandbox
}

fn merged(sandbox: &Sandbox, ours: &Value, table: &str) -> Result<Value, Value> {
    let given = json!({"set": upload("down/set.zip"), "ours": ours, "heard": [], "table": upload(table), "students": ["001", "002"]});
    tried(sandbox, json!({"merge": given}))
}

#[test]
fn every_row_that_would_undo_one_of_ours_is_a_dispute_and_no_other_is() {
    let sandbox = with_set();
    let score = |part: &str, score: f64| json!({"student": "001", "exercise": "q", "part": part, "score": score});
    let copy = |text: &str| json!({"student": "001", "exercise": "q", "transcript": text});
    let chosen = |path: &str| json!({"student": "001", "exercise": "q", "answer": path});
    let owner = |id: &str, path: &str| json!({"student": id, "answer": path});
    let late = |id: &str, days: f64| json!({"student": id, "late_days": days});
    // The last two are how many rows are added, and how many matters are disputed.
    let cases = [
        (json!([score("", 3.0)]), json!([score("", 3.0)]), 0, 0),
        (json!([score("", 3.0)]), json!([score("", 5.0)]), 0, 1),
        (json!([score("(a)", 2.0)]), json!([score("(a)", 0.5)]), 0, 1),
        (json!([score("(a)", 2.0)]), json!([score("move", 1.0)]), 1, 0),
        (json!([score("", 3.0)]), json!([copy("move: B"), score("(a)", 1.0)]), 0, 1),
        (json!([copy("move: B"), score("(a)", 1.0)]), json!([score("", 3.0)]), 0, 1),
        (json!([copy("move: B")]), json!([copy("move: C")]), 0, 1),
        (json!([copy("move: B")]), json!([score("(a)", 1.0)]), 1, 0),
        (json!([copy("move: B")]), json!([copy("move: B"), score("", 6.0)]), 1, 0),
        (json!([chosen("all.zip/1.txt")]), json!([chosen("all.zip/2.txt")]), 0, 1),
        (json!([chosen("all.zip/1.txt")]), json!([chosen("all (1).zip/1.txt")]), 0, 0),
        (json!([owner("001", "1.txt")]), json!([owner("002", "1.txt")]), 0, 1),
        (json!([owner("001", "1.txt")]), json!([{"answer": "1.txt", "excused": true}]), 0, 1),
        (json!([owner("001", "1.txt")]), json!([owner("001", "2.txt")]), 1, 0),
        (json!([score("", 3.0)]), json!([{"student": "001", "excused": true}]), 0, 1),
        (json!([late("001", 2.0)]), json!([late("1", 1.0), late("002", 1.0)]), 1, 1),
    ];
    for (ours, theirs, added, disputes) in cases {
        ask(&sandbox, json!({"decisions": {"rows": theirs, "homework": "hw"}}));
        let found = merged(&sandbox, &ours, "down/hw-decisions.xlsx").unwrap();
        let count = |name: &str| found[name].as_array().unwrap().len();
        assert_eq!((count("added"), count("disputes")), (added, disputes), "{ours} {theirs}");
    }

    sandbox.write("own.csv", "学号,得分,理由\n1,3,Seen");
    let dispute =
        merged(&sandbox, &json!([copy("move: B")]), "own.csv").unwrap()["disputes"].take();
    let theirs = json!({"student": "001", "exercise": "q", "score": 3.0, "max_score": 6.0, "reason": "Seen"});
    assert_eq!(dispute, json!([{"ours": [0], "theirs": [theirs], "earns": [4.0, null]}]));
}

#[test]
fn the_decisions_of_another_homework_are_refused_by_the_app_and_the_command() {
    let (sandbox, table) = (with_set(), "down/exam-decisions.xlsx");
    let rows = json!([{"student": "001", "exercise": "q", "score": 1}]);
    ask(&sandbox, json!({"decisions": {"rows": rows, "homework": "exam"}}));
    let said = merged(&sandbox, &json!([]), table).unwrap_err()["message"].take();
    assert!(
        said.as_str().unwrap().ends_with("for the homework `exam`, and this is `hw`."),
        "{said}"
    );
    sandbox.write("001.txt", "student: 001\nmove: B");
    let error = sandbox.run(&format!("grade set 001.txt --adjust {table} --out out")).refused();
    assert!(error.contains(said.as_str().unwrap()), "{error}");
}

/// An assistant who has given these scores to the first of two photos, and perhaps to the second.
fn having_given(scores: &[&str], sandbox: &Sandbox) -> Browser {
    let photos = ["madeup_501_1_photo.jpg", "madeup_502_2_photo.jpg"];
    let mut browser = grading(sandbox, &photos.map(|name| (name, b"JFIF".into())));
    for (score, student) in scores.iter().zip(["20270001", "20270002"]) {
        is_asked(&mut browser, "score", student);
        browser.sees("#amount:focus");
        browser.types(&format!("{score}\n"));
    }
    browser.clicks("#grade-tabs [value=decisions]");
    browser
}

#[test]
#[ignore = "needs Chromium and app/build"]
fn a_colleagues_table_joins_the_list_once_each_difference_is_settled() {
    let (sandbox, table) = (Sandbox::new(), "hw-decisions.xlsx");
    having_given(&["2", "3"], &sandbox).downloads("#save-decisions", table, &sandbox);
    let mut browser = having_given(&["5"], &Sandbox::new());
    browser.gives("#add-table", &sandbox.path("down").join(table));
    browser.reads("dialog", "Yours: q: 5 / 6");
    browser.reads("dialog", "q: 2 / 6");
    browser.clicks("dialog .close");
    browser.reads("#grade-tabs", "Your decisions (1)");

    browser.gives("#add-table", &sandbox.path("down").join(table));
    browser.clicks("#answer-1");
    browser.reads("dialog", "20270002 Made-up 2: q: 3 / 6");
    browser.clicks("#answer-0");
    browser.reads("#grade-tabs", "Your decisions (2)");
    browser.clicks("#grade-tabs [value=scores]");
    browser.reads("#grade[aria-busy=false] [data-student='20270001'] .total", "2");
    browser.reads("[data-student='20270002'] .total", "3");

    // What is taken back does not return with the colleague's next table.
    browser.clicks("#grade-tabs [value=decisions]");
    browser.clicks("#decisions button");
    browser.gives("#add-table", &sandbox.path("down").join(table));
    browser.reads("body", "has no new decision");
    browser.reads("#grade-tabs", "Your decisions (1)");
}

#[test]
#[ignore = "needs Chromium and app/build"]
fn a_colleagues_row_that_stops_the_grading_can_be_taken_back() {
    let sandbox = Sandbox::new();
    let mut browser = having_given(&["5"], &sandbox);
    sandbox.write("theirs.csv", "student,score\n404,1");
    browser.gives("#add-table", &sandbox.path("theirs.csv"));
    browser.clicks("#answer-0");
    browser.reads("#failure", "row 3: No student has the id 404");
    browser.clicks("#take-back-row");
    browser.reads("#grade-tabs", "Your decisions (1)");
    browser.reads("#decisions", "5 / 6");
    browser.waits_until("!document.querySelector('#failure')");
}
