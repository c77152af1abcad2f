//! What the app's engine makes, beside what the command makes. It needs no browser.

use std::fs;

use serde_json::{Value, json};
use treemark::Input;
use treemark_desk::{Host, Reply, Upload};

use crate::grade::zip;
use crate::sandbox::{SMALL, Sandbox};

/// An upload's blob is its path in the sandbox.
impl Host for Sandbox {
    fn open(&self, upload: &Upload) -> Input {
        Input::new(&upload.name, fs::read(self.path(&upload.blob)).unwrap())
    }

    fn progress(&self, done: usize, total: usize) {
        assert!(done <= total);
    }
}

pub(super) fn upload(path: &str) -> Value {
    json!({"name": path, "blob": path})
}

/// It saves the reply's files into `down`.
pub(super) fn tried(sandbox: &Sandbox, request: Value) -> Result<Value, Value> {
    let request = json!({"lang": "en", "request": request}).to_string();
    let Reply { value, files } = treemark_desk::run(&request, sandbox).map_err(|why| json!(why))?;
    for file in files {
        sandbox.write(format!("down/{}", file.name), file.bytes);
    }
    Ok(value)
}

#[track_caller]
pub(super) fn ask(sandbox: &Sandbox, request: Value) -> Value {
    tried(sandbox, request).unwrap()
}

fn file(sandbox: &Sandbox, path: &str) -> Value {
    json!({"path": path, "text": sandbox.read(path)})
}

pub(super) fn import(sandbox: &Sandbox, folder: &str) -> Value {
    let uploads = sandbox.list(folder).into_iter().map(|name| upload(&format!("{folder}/{name}")));
    ask(sandbox, json!({"import": {"uploads": Vec::from_iter(uploads)}}))
}

fn class(answers: &str) -> Value {
    json!({"set": upload("down/set.zip"), "roster": upload("roster.csv"), "answers": [upload(answers)],
        "tables": [], "decisions": [], "missing_is_zero": false, "lang": "en"})
}

fn bytes(sandbox: &Sandbox, name: &str) -> Vec<u8> {
    fs::read(sandbox.path(name)).unwrap()
}

#[test]
fn every_format_is_the_file_that_render_writes() {
    let sandbox = Sandbox::new();
    for format in ["svg", "png", "pdf", "pptx", "tex", "html", "dot"] {
        let render = json!({"file": file(&sandbox, SMALL), "view": "question", "format": format, "page": "usual",
            "style": "aima", "theme": "print", "lang": "en", "fonts": []});
        ask(&sandbox, json!({"render": render}));
        sandbox
            .run(&format!(
                "render {SMALL} --view question --style aima --theme print -o own.{format}"
            ))
            .ok();
        let ours = bytes(&sandbox, &format!("down/small-tree-question.{format}"));
        assert!(ours == bytes(&sandbox, &format!("own.{format}")), "{format}");
    }
}

#[test]
fn each_choice_in_a_menu_is_a_word_of_the_format_and_the_default_is_the_one_named() {
    let sandbox = Sandbox::new();
    for path in [
        "games/four-plies",
        "and-or/nilsson",
        "state-space/iterative-deepening",
        "state-space/depth-limit",
    ] {
        let file = file(&sandbox, &format!("exercises/{path}.yaml"));
        let look = |file: &Value| {
            ask(&sandbox, json!({"look": {"file": file, "shows_key": true}}))["loaded"].take()
        };
        let before = look(&file);
        for (place, menu) in before["form"]["menus"].as_array().unwrap().iter().enumerate() {
            let options = menu["options"].as_array().unwrap();
            let default = options[0]["text"].as_str().unwrap().strip_suffix(" (by default)");
            for option in options.iter().filter(|option| option["words"] != json!([])) {
                let words = &option["words"];
                let value = if words[1].is_null() { &words[0] } else { words };
                let edit = json!({"do": "set", "path": menu["path"], "value": value});
                let text = match tried(&sandbox, json!({"edit": {"file": file, "edit": edit}})) {
                    Ok(mut edited) => edited["text"].take(),
                    Err(why) => {
                        assert!(
                            why["message"].as_str().unwrap().contains("needs a tree"),
                            "{edit}: {why}"
                        );
                        continue;
                    }
                };
                let after = look(&json!({"path": "q.yaml", "text": text}));
                let menu = &after["form"]["menus"][place];
                assert_eq!(menu["options"][menu["chosen"].as_u64().unwrap() as usize], *option);
                if default == option["text"].as_str() {
                    assert_eq!(after["solved"]["key"], before["solved"]["key"], "{path}: {edit}");
                }
            }
        }
    }
}

#[test]
fn a_homework_of_the_commands_gives_the_same_set_and_keeps_its_numbers() {
    let sandbox = Sandbox::new();
    sandbox.write("hw/q.yaml", sandbox.read("exercises/state-space/a-star.yaml"));
    let listed = "[q.yaml, {file: q.yaml, id: ucs, points: 5, with: {algorithm: uniform-cost}}]";
    sandbox.write(
        "hw/3.yaml",
        format!("kind: homework\nexercises: {listed}\ndue: 2027-03-04\nlate: {{per-day: 12.5%}}"),
    );
    sandbox.write("roster.csv", "student,name\n001,Made-up One\n002,Made-up Two");
    sandbox.run("variants hw/3.yaml --roster roster.csv --seed s --out theirs").ok();

    let mut plan = import(&sandbox, "hw")["homeworks"][0]["plan"].take();
    let prepare = |plan: &Value, earlier: Value| {
        let given = json!({"plan": plan, "roster": upload("roster.csv"), "versions": "", "seed": "s", "lang": "en", "earlier": earlier});
        tried(&sandbox, json!({"prepare": given}))
    };
    prepare(&plan, Value::Null).unwrap();
    // The first student has left, and keeps their variant.
    sandbox.write("roster.csv", "student,name\n002,Made-up Two");
    prepare(&plan, upload("down/set.zip")).unwrap();
    let set = fs::File::open(sandbox.path("down/set.zip")).unwrap();
    zip::ZipArchive::new(set).unwrap().extract(sandbox.path("")).unwrap();
    assert_eq!(sandbox.list("set"), sandbox.list("theirs"));
    for name in sandbox.list("set") {
        assert_eq!(sandbox.read(&format!("set/{name}")), sandbox.read(&format!("theirs/{name}")));
    }

    plan["exercises"][0]["file"]["text"] = sandbox.read(SMALL).into();
    let failure = prepare(&plan, upload("down/set.zip")).unwrap_err();
    assert_eq!(failure["kind"], "earlier");
    // The page has a button in place of the command's advice.
    let said = failure["message"].as_str().unwrap();
    assert!(said.contains("may have been handed out") && !said.contains("--force"), "{said}");
}

#[test]
fn a_folder_of_one_exercises_variants_is_graded_as_a_homework() {
    let sandbox = Sandbox::new();
    sandbox.write("roster.csv", "student\n001\n002");
    sandbox.run(&format!("variants {SMALL} --roster roster.csv --seed s --out week3")).ok();
    let found = import(&sandbox, "week3");
    assert_eq!(
        (&found["exercises"], &found["homeworks"][0]["plan"]["id"]),
        (&json!([]), &json!("week3"))
    );
    let key = sandbox.run("solve week3/002.yaml --format yaml").ok();
    sandbox.write("a.txt", format!("student: 002\n{key}"));
    let students = ask(&sandbox, json!({"grade": class("a.txt")}))["students"].take();
    assert_eq!((&students[0]["status"], &students[1]["total"]), (&json!("missing"), &json!(10.0)));
}

#[test]
fn the_queue_has_one_case_for_each_thing_that_a_person_must_do() {
    let sandbox = Sandbox::new();
    for id in ["q1", "q2"] {
        sandbox.write(format!("{id}.yaml"), "ask: [move]\ntree: [[3, 12], [2, 4]]");
    }
    sandbox.write("hw.yaml", "kind: homework\nexercises: [{file: q1.yaml, same-for-all: true}, {file: q2.yaml, same-for-all: true}]");
    sandbox.write("roster.csv", "student,name\n1001,Made-up One\n1002,Made-up Two\n1003,Made-up Three\n1004,Made-up Four\n1005,Made-up Five");
    sandbox.run("variants hw.yaml --roster roster.csv --seed s --out set").ok();
    import(&sandbox, "set");
    let both = |id: u32, chosen: &str| {
        format!("student: {id}\nexercise: q1\nmove: {chosen}\nexercise: q2\nmove: {chosen}")
            .into_bytes()
    };
    let files = [
        ("a.txt", both(1001, "B")),
        ("b.txt", both(1001, "C")),
        ("1002.zip", zip([("scan/page.jpg", "JFIF")])),
        ("c.txt", b"student: 1003\nmove: B".into()),
        ("1004.txt", both(1005, "B")),
    ];
    sandbox.write("in.zip", zip(files));

    let queue = ask(&sandbox, json!({"grade": class("in.zip")}))["queue"].take();
    let gist = |case: &Value| {
        let papers = case["papers"].as_array().unwrap().iter().map(|paper| &paper["source"]);
        json!([case["kind"], case["exercises"], Vec::from_iter(papers), case["candidates"]])
    };
    let (whole, photo) = (json!(["q1", "q2"]), "in.zip/1002.zip/scan/page.jpg");
    let expected = [
        json!(["whose", whole, ["in.zip/1004.txt"], ["1005", "1004"]]),
        json!(["which", whole, ["in.zip/a.txt", "in.zip/b.txt"], ["1001"]]),
        json!(["exercise", [], ["in.zip/c.txt"], ["1003"]]),
        json!(["score", ["q1"], [photo], []]),
        json!(["score", ["q2"], [photo], []]),
    ];
    assert_eq!(Vec::from_iter(queue.as_array().unwrap().iter().take(5).map(gist)), expected);
    assert_eq!(queue[2]["papers"][0]["text"], "student: 1003\nmove: B");

    ask(&sandbox, json!({"result": {"class": class("in.zip"), "want": {"original": photo}}}));
    assert_eq!(sandbox.read("down/page.jpg"), "JFIF");
}

#[test]
fn a_row_of_a_form_can_be_mended_as_a_file_and_a_score_in_grave_doubt_is_a_case() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "hw.yaml",
        format!("kind: homework\nexercises: [{{file: {SMALL}, same-for-all: true}}]"),
    );
    sandbox.write("roster.csv", "student\n001\n002");
    sandbox.run("variants hw.yaml --roster roster.csv --seed s --out set").ok();
    import(&sandbox, "set");
    let rows = "001,the last two,C: alpha,3,3,2,2,B\n002,X Y,X: alpha,1,1,1,1,D";
    sandbox.write("form.csv", format!("student,pruned,cuts,A,B,C,D,move\n{rows}"));
    let queue = ask(&sandbox, json!({"grade": class("form.csv")}))["queue"].take();
    assert_eq!((&queue[1]["kind"], &queue[1]["student"]), (&json!("doubt"), &json!("002")));

    let own = json!({"set": upload("down/set.zip"), "student": "001", "exercise": "small-tree"});
    let mark = |text: &str| tried(&sandbox, json!({"try": {"own": own, "transcript": text}}));
    let draft = queue[0]["draft"].as_str().unwrap();
    assert_eq!(mark(draft).unwrap_err()["message"], "Could not read `the last two`.");
    assert_eq!(mark(&draft.replace("the last two", "I, J")).unwrap()["score"], 10.0);
}

#[test]
fn a_score_that_takes_the_place_of_one_in_a_table_is_a_case() {
    let sandbox = Sandbox::new();
    let homework = format!("kind: homework\nexercises: [{{file: {SMALL}, same-for-all: true}}]");
    sandbox.write("hw.yaml", homework);
    sandbox.write("roster.csv", "student\n001\n002");
    sandbox.run("variants hw.yaml --roster roster.csv --seed s --out set").ok();
    import(&sandbox, "set");
    sandbox.write("form.csv", "student,move\n001,B\n002,B");
    sandbox.write("scores.csv", "student,exercise,score\n001,small-tree,7\n002,small-tree,3");
    let mut given = class("form.csv");
    given["tables"] = json!([upload("scores.csv")]);
    given["decisions"] = json!(
        ["001", "002"].map(|id| json!({"student": id, "exercise": "small-tree", "score": 3}))
    );
    let queue = ask(&sandbox, json!({"grade": given}))["queue"].take();
    let [case] = &queue.as_array().unwrap()[..] else { panic!("{queue}") };
    assert!(case["why"].as_str().unwrap().contains("scores.csv gives small-tree a score of 7"));
}

#[test]
fn only_our_own_tables_are_taken_for_decisions() {
    let sandbox = Sandbox::new();
    sandbox.write("form.csv", "student,answer\n001,move: whichever");
    sandbox.run(&format!("grade {SMALL} form.csv --out out")).exits(1);
    sandbox.run(&format!("new --answer {SMALL} -o entry.xlsx")).ok();
    ask(
        &sandbox,
        json!({"decisions": {"rows": [{"student": "001", "excused": true}], "homework": "hw"}}),
    );
    let uploads =
        ["form.csv", "out/to-mark.xlsx", "entry.xlsx", "down/hw-decisions.xlsx"].map(upload);
    assert_eq!(
        ask(&sandbox, json!({"sort": {"uploads": uploads}})),
        json!(["other", "decisions", "paper", "decisions"])
    );
}

#[test]
fn a_column_that_is_named_for_the_answers_does_not_stop_the_roster() {
    let sandbox = Sandbox::new();
    sandbox.write("roster.csv", "Matrikel,name\n001,Made-up One");
    let reading =
        json!({"encodings": [], "columns": [["q2 path", "Way"], ["student", "Matrikel"]]});
    let request = json!({"lang": "en", "reading": reading, "request": {"roster": {"roster": upload("roster.csv")}}});
    let students = treemark_desk::run(&request.to_string(), &sandbox).unwrap().value;
    assert_eq!(students, json!([["001", "Made-up One"]]));
}
