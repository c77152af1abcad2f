//! Each kind of case, settled by keyboard in Chromium.

use super::assistant::{Assistant, chromium};
use crate::browser::Browser;
use crate::grade::zip;
use crate::sandbox::Sandbox;

const HOSTILE: &str = "<img src=x onerror=alert(1)><script>alert(1)</script>";

/// One exercise of 4 + 2 points whose move is B, handed out by the command. Work loses 10% a day.
pub(super) fn grading(sandbox: &Sandbox, files: &[(&str, Vec<u8>)]) -> Browser {
    sandbox.write(
        "q.yaml",
        "ask: {move: 4}\ntree: [[3, 12], [2, 4]]\nquestions: {a: {prompt: Why?, points: 2}}",
    );
    sandbox.write("hw.yaml", "kind: homework\nexercises: [{file: q.yaml, same-for-all: true}]\ndue: 2027-03-04\nlate: {per-day: 10%}");
    let students = (1..=4).map(|n| format!("Made-up {n},50{n},2027000{n}\n"));
    sandbox.write("roster.csv", format!("Student,ID,SIS User ID\n{}", String::from_iter(students)));
    sandbox.run("variants hw.yaml --roster roster.csv --seed s --out set").ok();
    sandbox.write("submissions.zip", zip(files.iter().cloned()));

    let mut browser = chromium();
    browser.clicks("#to-grade");
    browser.gives("#set-folder", &sandbox.path("set"));
    browser.gives("#answers", &sandbox.path("submissions.zip"));
    browser.clicks("#grade-tabs [value=files]");
    browser.gives("#grading-roster", &sandbox.path("roster.csv"));
    browser.reads("#students", "4 students");
    browser.clicks("#grade-tabs [value=queue]");
    browser.sees("#grade[aria-busy=false] #queue");
    browser
}

pub(super) fn is_asked(browser: &mut Browser, kind: &str, student: &str) {
    browser.sees(&format!(
        "#grade[aria-busy=false] #queue[data-kind={kind}][data-student='{student}']"
    ));
}

#[test]
#[ignore = "needs Chromium and app/build"]
fn a_stranger_a_photo_odd_text_a_question_and_lateness_are_settled() {
    let sandbox = Sandbox::new();
    sandbox.run("render exercises/games/tie.yaml -o photo.png").ok();
    let files = [
        ("madeup_LATE_501_1_hw.txt", format!("move: B\n(a) {HOSTILE}").into_bytes()),
        ("madeup_502_2_photo.png", std::fs::read(sandbox.path("photo.png")).unwrap()),
        ("madeup_503_3_hw.txt", b"move: whichever is safest".into()),
        ("madeupfour_599_4_hw.txt", b"student: 20279004\nmove: C".into()),
    ];
    let mut browser = grading(&sandbox, &files);

    is_asked(&mut browser, "whose", "20279004");
    browser.reads(".paper pre", "move: C");
    browser.types("x");
    is_asked(&mut browser, "score", "20270002");
    browser.types("u");
    is_asked(&mut browser, "whose", "20279004");
    browser.types("1");

    is_asked(&mut browser, "score", "20270002");
    browser.waits_until("document.querySelector('.photo img')?.naturalWidth > 100");
    browser.types("c");
    browser.clicks(".sheet .node[data-name=B]");
    browser.press("Control+Enter");

    is_asked(&mut browser, "score", "20270003");
    browser.types("m");
    browser.sees("#mended:focus");
    browser.press("Control+Enter");
    browser.reads("#copy-fault", "safest");
    browser.eval("document.querySelector('#mended').select()");
    browser.type_text("move: B\n(a) It is safe.");
    browser.press("Control+Enter");

    is_asked(&mut browser, "reply", "20270001");
    browser.reads("#reply", HOSTILE);
    browser.types("3\n");
    browser.reads(".number .problem", "more than 2");
    browser.types("f");
    is_asked(&mut browser, "reply", "20270002");
    browser.sees(".photo img");
    browser.types("1\n");
    is_asked(&mut browser, "reply", "20270003");
    browser.types("0,5\n");
    is_asked(&mut browser, "late", "20270001");
    browser.types("2\n");

    browser.clicks("#to-scores");
    let totals =
        "[...document.querySelectorAll('#scores .total')].map((it) => it.innerText).join(' ')";
    assert_eq!(browser.eval(totals), "4.8 5 4.5 0");
    browser.downloads("#column", "hw-gradebook-canvas.csv", &sandbox);
    browser.clicks("#grade-tabs [value=decisions]");
    browser.downloads("#save-decisions", "hw-decisions.xlsx", &sandbox);
    let flags = "--roster roster.csv --adjust down/hw-decisions.xlsx --gradebook canvas";
    sandbox.run(&format!("grade set submissions.zip {flags} --out out")).ok();
    assert_eq!(
        sandbox.read("down/hw-gradebook-canvas.csv"),
        sandbox.read("out/gradebook-canvas.csv")
    );

    browser.clicks("#grade-tabs [value=report]");
    browser.sees("iframe[sandbox='']");
    browser.assert_quiet();
}

#[test]
#[ignore = "needs Chromium and app/build"]
fn a_file_in_gbk_gets_the_commands_message_and_a_button_for_its_flag() {
    let sandbox = Sandbox::new();
    let answer = encoding_rs::GBK.encode("走步：B").0.into_owned();
    let mut browser = grading(&sandbox, &[("madeup_501_1_hw.txt", answer)]);
    let said = sandbox.run("grade set submissions.zip --roster roster.csv --out out").stderr;
    let shown = browser.eval("document.querySelector('#why').innerText");
    assert!(said.replace('`', "").contains(shown.as_str().unwrap()), "{said}\n{shown}");
    browser.clicks("#as-gbk");
    browser.clicks("#to-scores");
    browser.reads("[data-student='20270001'] .total", "4");
}

#[test]
#[ignore = "needs Chromium and app/build"]
fn a_score_above_the_maximum_is_given_only_as_a_bonus_that_is_confirmed() {
    let sandbox = Sandbox::new();
    let mut browser = grading(&sandbox, &[("madeup_501_1_hw.txt", b"move: B\n(a) Yes.".into())]);
    is_asked(&mut browser, "reply", "20270001");
    browser.sees("#amount:focus");
    browser.types("15\tWell put.\n");
    browser.reads("dialog", "15 is more than the 2");
    browser.clicks("dialog .close");
    browser.reads("#grade-tabs", "Your decisions (0)");

    browser.fills("#amount", "2.5");
    browser.clicks("#answer-0");
    browser.clicks("#to-scores");
    browser.reads("[data-student='20270001'] .total", "6.5");
}
