//! The practice page in a browser that has no network.

use serde_json::json;

use super::student::{DEEP, Hands};
use super::with_app;
use crate::browser::Browser;
use crate::firefox::Firefox;
use crate::sandbox::{SMALL, Sandbox};

const IDEA: &str = "Passing α and β down";

fn page_of(exercises: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("deep.yaml", DEEP);
    with_app(&sandbox, &format!("practice {exercises} -o p.html")).ok();
    sandbox
}

fn offline(sandbox: &Sandbox) -> Browser {
    let mut browser = Browser::offline();
    browser.open(&sandbox.path("p.html"));
    browser.waits();
    browser
}

fn reloads(browser: &mut Browser) {
    browser.reload();
    browser.waits();
}

fn mends_shallow_cutoffs(student: &mut impl Hands) {
    for _ in 0..2 {
        student.answers(true);
        assert!(student.reads("#marks h3").starts_with("Not yet"));
        let named = student
            .value_of("document.querySelector('[data-misconception=shallow-cutoffs]').textContent");
        assert!(named.as_str().unwrap().starts_with("This is consistent with"));
        assert_eq!(student.state_of(IDEA), "mistaken");
        student.presses("#marks .go-on");
        assert!(student.reads("#remark").contains("your last mistake"));
    }
    // The other misconceptions that gave the same answer are mended on the way.
    for _ in 0..6 {
        student.answers(false);
        assert!(student.reads("#marks h3").starts_with("All right"));
        if student.state_of(IDEA) == "mastered" {
            return;
        }
        student.presses("#marks .go-on");
    }
    panic!("{}", student.reads("#ideas"));
}

#[test]
#[ignore = "needs Chromium and app/build"]
fn a_misconception_is_named_revealed_mended_and_mastered() {
    let sandbox = page_of("deep.yaml");
    let mut student = offline(&sandbox);
    mends_shallow_cutoffs(&mut student);
    student.assert_quiet();

    reloads(&mut student);
    assert_eq!(student.state_of(IDEA), "mastered");
    student.click("#clear");
    student.presses("#clearing [value=clear]");
    reloads(&mut student);
    assert_eq!((student.state_of(IDEA), student.reads("#heading")), (json!("open"), "deep".into()));
    assert_eq!(student.reads("#form output"), "");
}

#[test]
#[ignore = "needs Firefox and app/build"]
fn the_same_holds_in_firefox() {
    let sandbox = page_of("deep.yaml");
    let mut student = Firefox::start(&sandbox.path("downloads"));
    student.open(&sandbox.path("p.html"));
    student.waits();
    mends_shallow_cutoffs(&mut student);
}

#[test]
#[ignore = "needs Chromium and app/build"]
fn a_link_or_its_code_opens_the_same_exercise_for_someone_else() {
    let sandbox = page_of("deep.yaml");
    let mut student = offline(&sandbox);
    student.presses("#answer .go-on");
    student.click("#link");
    let (figure, code) =
        (student.reads("#form"), student.eval("document.querySelector('#code').value"));

    let mut teacher = Browser::start();
    teacher.visit(student.eval("location.href").as_str().unwrap());
    teacher.waits();
    assert_eq!(teacher.reads("#form"), figure);
    teacher.presses("#topics button");
    assert_ne!(teacher.reads("#form"), figure);
    teacher.click("#link");
    teacher.click("#pasted input");
    teacher.type_text(code.as_str().unwrap());
    teacher.press("Enter");
    teacher.waits();
    assert_eq!(teacher.reads("#form"), figure);
}

#[test]
#[ignore = "needs Chromium and app/build"]
fn a_half_done_exercise_is_not_left_by_a_slip_and_back_returns_to_it() {
    let sandbox = page_of("deep.yaml");
    let mut student = offline(&sandbox);
    student.presses("#answer .go-on");
    student.click("#form .branch");
    let form = student.reads("#form");
    student.click("#answer .go-on");
    student.presses("#leaving [value=leave]");
    assert_ne!(student.reads("#form"), form);
    student.eval("new Promise((done) => { addEventListener('hashchange', done); history.back() })");
    student.waits();
    assert_eq!(student.reads("#form"), form);
}

#[test]
#[ignore = "needs Chromium and app/build"]
fn a_search_is_run_by_keyboard_and_goes_on_after_a_reload() {
    let sandbox = page_of(SMALL);
    let mut student = offline(&sandbox);
    student.presses("#panels [value=steps]");
    student.presses("#choices button");
    // The first choice is to go on to the next child.
    student.press("Tab");
    student.press("Enter");
    student.waits();
    for (typed, verdict) in [("12", "No. "), ("3", "Right. ")] {
        student.type_text(typed);
        student.press("Enter");
        student.waits();
        assert!(student.reads("#verdict").starts_with(verdict), "{}", student.reads("#verdict"));
    }
    let question = student.reads("#question");
    reloads(&mut student);
    student.presses("#panels [value=steps]");
    assert_eq!(student.reads("#question"), question);
    student.presses("#step-back");
    assert!(student.reads("#question").ends_with("value so far?"));
}

#[test]
#[ignore = "needs Chromium and app/build"]
fn every_kind_has_hints_steps_and_a_solution_in_both_languages_on_a_phone() {
    let sandbox = page_of(&format!(
        "{SMALL} exercises/and-or/nilsson.yaml exercises/state-space/a-star.yaml"
    ));
    let mut student = offline(&sandbox);
    let screen = json!({"width": 360, "height": 700, "deviceScaleFactor": 2, "mobile": true});
    student.call("Emulation.setDeviceMetricsOverride", screen);
    for (place, is_chinese) in
        [1, 2, 3].into_iter().flat_map(|place| [(place, true), (place, false)])
    {
        student.presses("#language");
        student.presses(&format!("#topics li:nth-child({place}) button"));
        let check = |student: &mut Browser, selector: &str| {
            let text = student.reads(selector);
            assert!(!text.is_empty(), "{place} {selector}");
            assert_eq!(text.contains(|c| ('一'..='鿿').contains(&c)), is_chinese, "{text}");
            assert_eq!(student.eval("document.documentElement.scrollWidth"), 360);
        };
        for count in 1..=3 {
            student.presses("#answer .hint");
            check(&mut student, &format!("#answer .hints li:nth-child({count}):last-child"));
        }
        student.click("#check");
        student.presses("#gaps [value=anyway]");
        check(&mut student, "#marks h3");
        student.presses("#panels [value=steps]");
        check(&mut student, "#question");
        student.presses("#panels [value=solution]");
        student.presses("#solution [value=last]");
        check(&mut student, "#caption");
    }
    student.assert_quiet();
}

#[test]
#[ignore = "needs Chromium and app/build"]
fn two_tabs_keep_their_own_exercises_and_share_the_progress() {
    let sandbox = page_of(&format!("deep.yaml {SMALL}"));
    let mut student = offline(&sandbox);
    let first = student.new_tab();
    student.open(&sandbox.path("p.html"));
    student.waits();
    student.presses("#topics li:last-child button");
    student.click("#check");
    student.presses("#gaps [value=anyway]");
    student.presses("#marks .go-on");

    let second = student.new_tab();
    student.switch_to(first);
    student.answers(false);
    assert!(student.reads("#marks h3").starts_with("All right"));
    student.switch_to(second);
    student.presses("#answer .hint");
    assert!(student.reads("#topics li").contains("solved"));
}

#[test]
#[ignore = "needs Chromium and app/build"]
fn an_authors_markup_is_shown_as_text() {
    let (sandbox, markup) = (Sandbox::new(), "<img src=x></script>");
    let text = format!(
        "title: '{markup}'\nprompt: '{markup}'\ntree: {{A: {{'<b>': [1, 2], '<i>': [0, 4]}}}}"
    );
    sandbox.write("q.yaml", text);
    with_app(&sandbox, &format!("practice q.yaml -o p.html --title '{markup}'")).ok();
    let mut student = offline(&sandbox);
    student.presses("#panels [value=steps]");
    for place in ["h1", "#heading", "#rules", "#topics"] {
        assert!(student.reads(place).contains(markup), "{place}");
    }
    assert!(student.reads("#choices button").contains("<b>"));
    student.assert_quiet();
}
