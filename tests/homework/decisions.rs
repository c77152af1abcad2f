//! `--adjust`, and the table of open decisions. Every student here is made up.

use super::{RIGHT, fill_in, open_rows, three_exercises, totals};
use crate::sandbox::Sandbox;

const GRADE: &str = "grade hw/hw3.yaml answers --roster roster.csv -o out";

/// 001 has everything right, and 002 has nothing.
fn class() -> Sandbox {
    let sandbox = three_exercises("");
    sandbox.write("roster.csv", "student,name\n001,Made-up One\n002,Made-up Two");
    sandbox.write("answers/one.txt", format!("student: 001\n{RIGHT}"));
    sandbox
}

fn adjusted(sandbox: &Sandbox, table: &str, status: i32) -> Vec<String> {
    sandbox.write("adjust.csv", table);
    sandbox.run(&format!("{GRADE} --adjust adjust.csv")).exits(status);
    totals(sandbox)
}

#[test]
fn a_missing_exercise_counts_0_and_a_missing_student_has_no_total() {
    let sandbox = class();
    sandbox.write("answers/one.txt", "student: 001\nexercise: q1\nmove: B");
    sandbox.run(&format!("{GRADE} --gradebook moodle")).ok();
    assert_eq!(totals(&sandbox), ["001=4", "002=missing"]);
    assert_eq!(
        sandbox.read("out/gradebook-moodle.csv"),
        "ID number,Name,hw3\r\n001,Made-up One,4\r\n"
    );
    sandbox.run(&format!("{GRADE} --missing zero")).ok();
    assert_eq!(totals(&sandbox), ["001=4", "002=0"]);
    sandbox.write("adjust.csv", "student,excused\n2,yes");
    sandbox.run(&format!("{GRADE} --missing zero --adjust adjust.csv")).ok();
    assert_eq!(totals(&sandbox), ["001=4", "002=excused"]);
}

#[test]
fn a_score_for_a_part_changes_one_student_alone_and_is_on_their_page() {
    let sandbox = class();
    sandbox.write("answers/two.txt", format!("student: 002\n{RIGHT}"));
    let table = "学号;题目;小题;得分;理由\n1;q1;move;1,5;<b>Copied</b>";
    assert_eq!(adjusted(&sandbox, table, 0), ["001=7.5", "002=10"]);
    let page = sandbox.read("out/feedback/001.html");
    assert!(page.contains("gave 1.5, in place of 4. Reason: &#60;b&#62;Copied"), "{page}");
    assert!(page.contains("7.5 / 12") && page.contains("1.5 / 4"));
    assert!(!sandbox.read("out/feedback/002.html").contains("instructor gave"));
    assert!(sandbox.read("out/report.html").contains("Copied"));
}

#[test]
fn paper_is_scored_by_exercise_or_by_all_its_parts() {
    let sandbox = class();
    let header = "student,exercise,part,score\n";
    assert_eq!(adjusted(&sandbox, &format!("{header}002,q1,,3\n002,q3,a,1"), 1)[1], "002=conflict");
    assert_eq!(
        adjusted(&sandbox, &format!("{header}002,q1,,3\n002,q3,a,1\n002,q3,(b),2"), 0)[1],
        "002=6"
    );
}

#[test]
fn a_file_that_may_be_the_missing_exercise_holds_the_total_back() {
    let sandbox = class();
    sandbox.write("answers/002/q1.txt", "move: B");
    sandbox.write("answers/002/mine.txt", "cost: 7");
    sandbox.run(GRADE).exits(1);
    assert_eq!(totals(&sandbox)[1], "002=unreadable");
    assert_eq!(adjusted(&sandbox, "student,exercise,answer\n002,q2,002/mine.txt", 0)[1], "002=9");
}

#[test]
fn a_stray_file_is_assigned_or_set_aside() {
    let sandbox = class();
    sandbox.write("answers/who.txt", format!("student: 77777\n{RIGHT}"));
    sandbox.write("answers/notes.pdf", "%PDF");
    assert!(sandbox.run(GRADE).exits(1).contains("Files to assign or choose between: 2."));
    fill_in(&sandbox, "out/to-mark.xlsx", |row| match &*row["answer"] {
        "answers/who.txt" => vec![("student", "002".into())],
        _ => vec![("excused", "yes".into())],
    });
    let said = sandbox.run(&format!("{GRADE} --adjust out/to-mark.xlsx")).ok();
    assert!(said.contains("The gradebook is ready to import."), "{said}");
    assert_eq!(totals(&sandbox), ["001=10", "002=10"]);
}

#[test]
fn a_table_that_is_filled_in_is_kept_and_missed() {
    let sandbox = class();
    for id in ["001", "002"] {
        sandbox.write(format!("answers/{id}.txt"), format!("student: {id}\n{RIGHT}\n(b) =It is."));
    }
    std::fs::remove_file(sandbox.path("answers/one.txt")).unwrap();
    for _ in 0..2 {
        sandbox.run(GRADE).exits(1);
    }
    assert_eq!(open_rows(&sandbox, "out/to-mark.xlsx")[0]["text"], "=It is.");
    fill_in(&sandbox, "out/to-mark.xlsx", |row| {
        Vec::from_iter((row["student"] == "001").then(|| ("score", "2".into())))
    });
    sandbox.run(&format!("{GRADE} --adjust out/to-mark.xlsx")).exits(1);
    assert_eq!(totals(&sandbox), ["001=12", "002=pending"]);
    assert_eq!(open_rows(&sandbox, "out/to-mark-2.xlsx").len(), 1);

    let forgotten = sandbox.run(GRADE).stderr;
    assert!(forgotten.contains("the decisions in to-mark.xlsx are not in these results"));
    assert_eq!(open_rows(&sandbox, "out/to-mark.xlsx")[0]["score"], "2");

    // The later table stands, and a table with nothing open in it goes.
    sandbox.write("more.csv", "student,exercise,part,score\n001,q3,b,1\n002,q3,b,0");
    sandbox.run(&format!("{GRADE} --adjust out/to-mark.xlsx --adjust more.csv")).ok();
    assert_eq!(totals(&sandbox), ["001=11", "002=10"]);
    assert!(!sandbox.path("out/to-mark-2.xlsx").exists());
    let forgotten = sandbox.run(&format!("{GRADE} --adjust out/to-mark.xlsx")).stderr;
    assert!(forgotten.contains("the decisions in more.csv"), "{forgotten}");
}

#[test]
fn a_row_that_is_not_clear_stops_the_run() {
    let sandbox = class();
    for (table, message) in [
        ("student,exercise,score\n003,q1,2", "row 2: No student has the id `003`"),
        ("student,exercise,score\n001,q1,5", "above the maximum of 4"),
        ("student,exercise,score\n001,q1,3/4", "`3/4` is not a plain number"),
        ("student,exercise,score\n001,q1,2,5", "do not line up"),
        ("student,exercise,score\n001,q9,2", "none of the exercises q1, q2, q3"),
        ("student,exercise,score\n,q1,2", "gives no `student`"),
        ("student,score\n001,2", "needs an `exercise`"),
        ("student,exercise,part,score\n001,q1,cost,2", "q1 has no part `cost`, but move"),
        ("student,exercise,prat,score\n001,q1,move,2", "`prat` is close to `part`"),
        ("student,exercise,score\n001,q1,2\n001,q1,3", "Row 2 decides this differently"),
        ("student,answer\n001,lost.txt", "No such answer"),
        ("student,excused\n001,maybe", "takes yes or no"),
        ("student,note\n001,hello", "It needs a column"),
    ] {
        sandbox.write("adjust.csv", table);
        let said = sandbox.run(&format!("{GRADE} --adjust adjust.csv")).refused();
        assert!(said.contains(message), "{table}: {said}");
    }
    assert!(!sandbox.path("out").exists());
    assert_eq!(adjusted(&sandbox, "student,exercise,score,reason\n001,q1,5,Bonus", 0)[0], "001=11");
}

#[test]
fn totals_that_are_the_users_own_do_not_stop_a_folder_of_exercises() {
    let sandbox = class();
    sandbox.write("answers/one.txt", "student: 001\nexercise: q1\nmove: B");
    sandbox.write("out/totals.csv", "mine");
    std::fs::remove_file(sandbox.path("hw/hw3.yaml")).unwrap();
    sandbox.run("grade hw answers -o out").ok();
    assert_eq!(sandbox.read("out/totals.csv"), "mine");
}

/// One student with all right, and `why` as the text to mark.
fn with_text(sandbox: &Sandbox, why: &str) {
    sandbox.write("in/20260001/hw.txt", format!("student: 20260001\n{RIGHT}\n(b) {why}"));
}

fn marks_by_hand(sandbox: &Sandbox, score: &str) {
    sandbox.run("grade hw/hw3.yaml in --out out").exits(1);
    fill_in(sandbox, "out/to-mark.xlsx", |_| vec![("score", score.into())]);
}

const AGAIN: &str = "grade hw/hw3.yaml in --adjust out/to-mark.xlsx --out out";

#[test]
fn a_score_for_a_part_is_refused_where_the_whole_has_one() {
    let sandbox = three_exercises("");
    with_text(&sandbox, "Because.");
    sandbox.write("whole.csv", "student,exercise,score\n20260001,q3,2");
    sandbox.write("part.csv", "student,exercise,part,score\n20260001,q3,b,2");
    let refusal = sandbox
        .run("grade hw/hw3.yaml in --adjust whole.csv --adjust part.csv --out out")
        .refused();
    assert!(refusal.contains("Row 2 of whole.csv scores this whole exercise"), "{refusal}");
}

#[test]
fn a_text_that_has_changed_since_it_was_marked_is_asked_about_again() {
    let sandbox = three_exercises("");
    with_text(&sandbox, "No idea.");
    marks_by_hand(&sandbox, "0");
    sandbox.run(AGAIN).ok();
    with_text(&sandbox, "MIN would choose 2.");
    assert!(sandbox.run(AGAIN).stderr.contains("The answer has changed"));
    assert_eq!(totals(&sandbox), ["20260001=pending"]);
    fill_in(&sandbox, "out/to-mark-2.xlsx", |_| vec![("score", "2".into())]);
    let ran = sandbox.run(&format!("{AGAIN} --adjust out/to-mark-2.xlsx"));
    assert_eq!((&*ran.stderr, totals(&sandbox)), ("", vec!["20260001=12".into()]));
}

#[test]
fn a_score_that_was_given_out_of_other_points_stops_the_run() {
    let sandbox = three_exercises("");
    with_text(&sandbox, "Because.");
    marks_by_hand(&sandbox, "2");
    sandbox.write("hw/q3.yaml", sandbox.read("hw/q3.yaml").replace("points: 2", "points: 4"));
    assert!(sandbox.run(AGAIN).refused().contains("2 was given out of 2, and this is now worth 4"));
}

#[test]
fn a_blank_question_waits_for_a_person_if_a_photo_came_with_it() {
    let sandbox = three_exercises("");
    with_text(&sandbox, "");
    sandbox.write("in/20260001/IMG_1.jpg", [0xff, 0xd8]);
    sandbox.run("grade hw/hw3.yaml in --out out").exits(1);
    assert_eq!(open_rows(&sandbox, "out/to-mark.xlsx")[0]["text"], "→ IMG_1.jpg");
    marks_by_hand(&sandbox, "1.5");
    sandbox.run(AGAIN).ok();
    assert_eq!(totals(&sandbox), ["20260001=11.5"]);
}

#[test]
fn a_photo_that_is_copied_out_is_marked_and_keeps_its_lateness_and_its_way_back() {
    let sandbox = three_exercises("due: 2027-03-04\nlate: {flat: 50%}");
    sandbox.write("roster.csv", "Student,ID,SIS User ID\nMade-up One,501,001\nMade-up Two,502,002");
    sandbox.write("answers/onemadeup_LATE_501_9001_photo.jpg", "JFIF");
    sandbox.write("answers/twomadeup_502_9002_hw.txt", format!("student: 002\n{RIGHT}"));
    let table = "student,exercise,transcript,part,score\n001,q1,move: B,,\n001,q2,cost: 8,,\n001,q3,(a) yes,,";
    // The question for a person may be answered on the photo.
    assert_eq!(adjusted(&sandbox, table, 1)[0], "001=pending");
    assert!(open_rows(&sandbox, "out/to-mark.xlsx")[0]["text"].ends_with("photo.jpg"));

    // It earns 4 + 0 + 1 + 2, and loses half.
    sandbox.write("adjust.csv", format!("{table}\n001,q3,,b,2"));
    sandbox.run(&format!("{GRADE} --adjust adjust.csv --return canvas")).ok();
    assert_eq!(totals(&sandbox), ["001=3.5", "002=10"]);
    let pages = super::entries(&sandbox, "out/return-canvas.zip");
    let (_, page) = pages.iter().find(|(name, _)| name.contains("501")).unwrap();
    assert!(page.contains("The instructor copied this answer"), "{page}");
}

#[test]
fn a_copy_that_cannot_be_marked_stops_the_run_at_its_row() {
    let sandbox = class();
    for (row, said) in [
        ("002,q1,move: the left one probably", "Could not read"),
        ("002,q1,\"{\"\"move\"\":\"\"B\"\",\"\"exercise\"\":\"\"q2\"\"}\"", "It is for `q2`"),
        ("002,,move: B", "needs an `exercise`"),
        ("002,q1,move: B\n002,q1,move: C", "decides this differently"),
    ] {
        sandbox.write("adjust.csv", format!("student,exercise,transcript\n{row}"));
        let error = sandbox.run(&format!("{GRADE} --adjust adjust.csv")).refused();
        assert!(error.contains("adjust.csv: row") && error.contains(said), "{error}");
    }
}

#[test]
fn a_score_for_a_photo_needs_attention_once_another_photo_has_taken_its_place() {
    let sandbox = class();
    sandbox.write("answers/002.zip", crate::grade::zip([("scan.pdf", "the first try")]));
    sandbox.run(GRADE).exits(1);
    fill_in(&sandbox, "out/to-mark.xlsx", |row| match &*row["exercise"] {
        "" => Vec::new(),
        _ => vec![("score", "1".into())],
    });
    let grade = || sandbox.run(&format!("{GRADE} --adjust out/to-mark.xlsx")).stderr;
    // It is the same file, however it is packed.
    std::fs::remove_file(sandbox.path("answers/002.zip")).unwrap();
    sandbox.write("answers/002/scan.pdf", "the first try");
    assert!(!grade().contains("has changed"));
    sandbox.write("answers/002/scan.pdf", "a second, better try");
    assert_eq!(grade().matches("has changed since you gave it a score").count(), 3);
    std::fs::remove_file(sandbox.path("answers/002/scan.pdf")).unwrap();
    assert_eq!(grade().matches("has changed since you gave it a score").count(), 3);
}

#[test]
fn the_reports_mean_has_the_scores_that_were_given_by_hand() {
    let sandbox = class();
    sandbox.write("answers/002.jpg", "JFIF");
    adjusted(&sandbox, "student,exercise,score\n002,q1,1\n002,q2,0\n002,q3,0", 0);
    let report = sandbox.read("out/report.html");
    assert!(report.contains("2 graded. The mean is 2.5 and the median 2.5, out of 4."), "{report}");
    assert!(report.contains("leave out the 1 that you scored"));
}

#[test]
fn a_photo_that_is_scored_by_hand_still_has_no_time() {
    let sandbox = three_exercises("due: 2027-03-04\nlate: {flat: 50%}");
    sandbox.write("roster.csv", "student\n001");
    sandbox.write("answers/001.jpg", "JFIF");
    sandbox.write("adjust.csv", "student,exercise,score\n001,q1,1\n001,q2,0\n001,q3,0");
    let said = sandbox.run(&format!("{GRADE} --adjust adjust.csv")).stderr;
    assert!(said.contains("Lateness cannot be known for 1 student"), "{said}");
}
