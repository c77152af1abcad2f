//! The autograder, unpacked and run as Gradescope's documentation says that it is.

use std::fs;

use serde_json::{Value, json};

use crate::sandbox::{Ran, SMALL, Sandbox};

const SLIP: &str = "fixtures/answers/small-tree-slip.yaml";

type Files<'a> = [(&'a str, &'a [u8])];

fn scores(results: &Value) -> Vec<f64> {
    results["tests"].as_array().unwrap().iter().map(|t| t["score"].as_f64().unwrap()).collect()
}

#[test]
fn check_prints_a_test_for_each_part() {
    let results = Sandbox::new().run(&format!("check {SMALL} {SLIP} --format gradescope")).json();
    assert_eq!((&results["score"], scores(&results)), (&json!(8.0), vec![2.0, 2.0, 3.0, 1.0]));
    let pruned = &results["tests"][0];
    assert_eq!([&pruned["max_score"], &pruned["status"]], [&json!(4.0), &json!("failed")]);
    assert!(pruned["output"].as_str().unwrap().ends_with("You did not mark J."));
}

/// Exports with a stripped copy of the program, which is a tenth of the size to pack.
fn install(sandbox: &Sandbox, arguments: &str) {
    sandbox.tool(&format!("strip -o small {}", env!("CARGO_BIN_EXE_treemark")));
    sandbox.run(&format!("export gradescope {arguments} --binary small -o autograder.zip")).ok();
    sandbox.tool("unzip -q autograder.zip -d source");
    sandbox.tool("cp source/run_autograder .");
    sandbox.tool("bash source/setup.sh");
}

fn upload(sandbox: &Sandbox, files: &Files<'_>) -> Value {
    _ = fs::remove_dir_all(sandbox.path("submission"));
    fs::create_dir(sandbox.path("submission")).unwrap();
    files.iter().for_each(|(name, bytes)| sandbox.write(format!("submission/{name}"), bytes));
    Ran::of(sandbox.command("env -i PATH=/usr/bin:/bin ./run_autograder").env_clear(), "").ok();
    serde_json::from_str(&sandbox.read("results/results.json")).unwrap()
}

#[test]
#[ignore = "needs strip, unzip, and a build that asks for no glibc past 2.35"]
fn the_autograder_marks_an_upload_and_explains_one_that_it_cannot() {
    let sandbox = Sandbox::new();
    install(&sandbox, SMALL);
    let slip = sandbox.read(SLIP);
    let results = upload(&sandbox, &[("My answer (1).txt", slip.as_bytes()), (".DS_Store", b"\0")]);
    assert_eq!((&results["score"], scores(&results)), (&json!(8.0), vec![2.0, 2.0, 3.0, 1.0]));
    assert_eq!(results["tests"][0]["visibility"], "after_due_date");
    assert_eq!(results["output"], "A first alpha-beta search: your answer was read.");

    let uploads: [(&Files<'_>, &str); 5] = [
        (&[], "No answer was found"),
        (&[("tree.jpg", b"\xff\xd8\xff\xe0")], "`.jpg` file cannot be read"),
        (&[("a.txt", b"prunned: [I]\nmove: B")], "did you mean `pruned`?"),
        (&[("a.txt", b"move: \xb0\xa1")], "UTF-8"),
        (&[("a.txt", b"move: B"), ("b.txt", b"move: C")], "several different answers"),
    ];
    for (files, cause) in uploads {
        let results = upload(&sandbox, files);
        let output = results["output"].as_str().unwrap();
        assert!(output.contains(cause) && output.contains("Upload again"), "{output}");
        assert!(!output.contains("--encoding"), "{output}");
        assert_eq!(
            [&results["score"], &results["tests"][0]["visibility"]],
            [&json!(0.0), &json!("visible")]
        );
    }
}

#[test]
#[ignore = "needs strip, unzip, and a build that asks for no glibc past 2.35"]
fn whoever_logged_in_is_marked_against_their_own_variant() {
    let sandbox = Sandbox::new();
    sandbox.write("class/a.yaml", "id: q\nstudent: s1\nask: [move]\ntree: [[3], [2]]");
    sandbox.write("class/b.yaml", "id: q\nstudent: s2\nask: [move]\ntree: [[2], [3]]");
    install(&sandbox, "class --show at-once --lang zh");
    let answer: &Files<'_> = &[("a.txt", b"student: s1\nmove: B")];
    for (logins, score, variant) in [("s2", 0.0, "s2"), ("s2 s1", 1.0, "s1"), ("x", 1.0, "s1")] {
        let users = logins.split(' ').map(|login| json!({"email": format!("{login}@example.edu")}));
        sandbox
            .write("submission_metadata.json", json!({"users": Vec::from_iter(users)}).to_string());
        let results = upload(&sandbox, answer);
        assert_eq!(
            [&results["score"], &results["tests"][0]["visibility"]],
            [&json!(score), &json!("visible")]
        );
        assert_eq!(results["output"], format!("q：答案已读取，按 {variant} 的版本批改。"));
    }
}

#[test]
#[cfg(target_env = "gnu")]
fn a_program_that_cannot_run_there_is_refused_with_the_way_out() {
    let sandbox = Sandbox::new();
    let mut program = fs::read(env!("CARGO_BIN_EXE_treemark")).unwrap();
    let version = program.windows(10).position(|bytes| bytes == b"GLIBC_2.3\0").unwrap();
    program[version..][..9].copy_from_slice(b"GLIBC_3.0");
    sandbox.write("newer", program);
    sandbox.write("treemark.exe", b"MZ\x90\0");
    for (file, cause) in [("newer", "needs glibc 3.0"), ("treemark.exe", "Linux on x86-64")] {
        let message =
            sandbox.run(&format!("export gradescope {SMALL} --binary {file} -o a.zip")).refused();
        assert!(message.contains(cause) && message.contains("--binary"), "{message}");
        assert!(!sandbox.path("a.zip").exists());
    }
}
