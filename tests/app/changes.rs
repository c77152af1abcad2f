//! What changes after a homework has gone out: its exercises, its class, and what was handed in.

use super::assistant::{Assistant, chromium};
use super::queue::{grading, is_asked};
use crate::browser::Browser;
use crate::grade::zip;
use crate::sandbox::Sandbox;

/// One exercise whose move, worth 4, is B. One student has answered it, and one needs a person.
fn handed_out(sandbox: &Sandbox) -> Browser {
    sandbox.write("q1.yaml", "ask: {move: 4}\ntree:\n  A: {B: [3, 12], C: [2, 4]}\n");
    sandbox.write("roster.csv", "student,name\n001,Made-up One\n002,Made-up Two");
    sandbox.write("form.csv", "student,move\n001,B\n002,the safer one");
    let mut browser = chromium();
    browser.gives("#open-exercise", &sandbox.path("q1.yaml"));
    browser.clicks("#set-as-homework");
    browser.chooses("#numbers", "same");
    browser.gives("#roster", &sandbox.path("roster.csv"));
    browser.reads("#students", "2 students");
    browser.downloads("#variants", "hw1-set.zip", sandbox);
    browser.clicks("#to-grade");
    browser.gives("#answers", &sandbox.path("form.csv"));
    is_asked(&mut browser, "score", "002");
    browser
}

#[test]
#[ignore = "needs Chromium and app/build"]
fn an_exercise_that_is_rewritten_for_next_year_leaves_this_years_marks_alone() {
    let sandbox = Sandbox::new();
    let mut browser = handed_out(&sandbox);
    browser.clicks("#to-hand-out");
    browser.clicks("#listed .open");
    browser.reads("#handed-out", "It was handed out in hw1.");
    browser.fills("#leaves", "3 12 8 9");
    browser.reads("#handed-out", "It has changed");

    browser.clicks("#to-hand-out");
    browser.clicks("#sheets");
    browser.downloads("#answer-0", "hw1", &sandbox);
    browser.clicks("#to-grade");
    browser.clicks("#grade-tabs [value=scores]");
    browser.reads("#grade[aria-busy=false] [data-student='001'] .total", "4");

    browser.clicks("#to-draw");
    browser.clicks("#work-on-copy");
    browser.waits_until("document.querySelector('#file-name').value === 'q1-2'");
    browser.reads("#yaml", "[8, 9]");
    browser.clicks("#to-grade");
    browser.waits_until("document.querySelector('#scores') && !document.querySelector('#changed')");
}

#[test]
#[ignore = "needs Chromium and app/build"]
fn a_score_given_by_hand_follows_new_points_and_a_typed_student_joins_the_class() {
    let sandbox = Sandbox::new();
    let mut browser = handed_out(&sandbox);
    browser.sees("#amount:focus");
    browser.types("3\n");
    browser.clicks("#to-hand-out");
    browser.fills("#listed .field input", "8");
    browser.clicks("#paste-roster");
    browser.waits_until("document.querySelector('#typed-roster').value.includes('Made-up Two')");
    browser.eval("document.querySelector('#typed-roster').focus()");
    browser.type_text("003 Made-up Three");
    browser.clicks("#use-roster");
    browser.reads("#students", "3 students");

    browser.clicks("#to-grade");
    browser.clicks("#apply");
    browser.reads("dialog", "out of the old points");
    browser.clicks("dialog .close");
    browser.sees("#to-scores");
    browser.clicks("#apply");
    browser.clicks("#answer-0");
    browser.clicks("#to-scores");
    browser.reads("[data-student='001'] .total", "8");
    browser.reads("[data-student='002'] .total", "6");
}

#[test]
#[ignore = "needs Chromium and app/build"]
fn a_score_given_to_a_photo_is_asked_about_again_when_another_photo_comes() {
    let sandbox = Sandbox::new();
    let mut browser = grading(&sandbox, &[("madeup_501_1_photo.jpg", b"JFIF".into())]);
    is_asked(&mut browser, "score", "20270001");
    browser.types("2\n");
    browser.sees("#to-scores");

    sandbox.write("submissions (1).zip", zip([("madeup_501_2_better.jpg", "JFIF JFIF")]));
    browser.clicks("#grade-tabs [value=files]");
    browser.gives("#more-answers", &sandbox.path("submissions (1).zip"));
    browser.clicks("#answer-0");
    browser.clicks("#grade-tabs [value=queue]");
    is_asked(&mut browser, "doubt", "20270001");
    browser.types("k");
    browser.sees("#to-scores");
    browser.types("u");
    is_asked(&mut browser, "doubt", "20270001");
    browser.sees("#amount:focus");
    browser.types("5\n");
    browser.clicks("#to-scores");
    browser.reads("[data-student='20270001'] .total", "5");
}

#[test]
#[ignore = "needs Chromium and app/build"]
fn a_score_given_on_appeal_is_asked_about_again_when_another_answer_comes() {
    let sandbox = Sandbox::new();
    let mut browser = grading(&sandbox, &[("madeup_501_1_hw.txt", b"move: C".into())]);
    browser.clicks("#to-scores");
    browser.clicks("[data-student='20270001'] button");
    browser.fills("#amount", "1");
    browser.reads("#grade[aria-busy=false] [data-student='20270001'] .total", "1");
    browser.reads("#grade-tabs", "Needs you (0)");
    browser.clicks("dialog .close");

    sandbox.write("submissions.zip", zip([("madeup_501_2_hw.txt", "move: B")]));
    browser.clicks("#grade-tabs [value=files]");
    browser.gives("#more-answers", &sandbox.path("submissions.zip"));
    browser.clicks("#answer-0");
    browser.clicks("#grade-tabs [value=queue]");
    is_asked(&mut browser, "doubt", "20270001");
    browser.reads("#why", "treemark would give it 4.");
    browser.types("t");
    browser.clicks("#to-scores");
    browser.reads("[data-student='20270001'] .total", "4");
}
