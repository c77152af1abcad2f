//! Where the work is kept, what may reach the network, and stopping a long job.

use super::assistant::{Assistant, app, chromium};
use super::queue::grading;
use crate::sandbox::Sandbox;

const STORED: &str = "new Promise((done) => { indexedDB.open('treemark').onsuccess = ({target}) => {
    target.result.transaction('work').objectStore('work').count().onsuccess = (it) => done(it.target.result) } })";

#[test]
#[ignore = "needs Chromium and app/build"]
fn work_is_kept_saved_wiped_and_opened_again() {
    let sandbox = Sandbox::new();
    let mut browser = grading(&sandbox, &[("madeup_501_1_hw.txt", b"move: B\n(a) So.".into())]);
    browser.sees("#amount:focus");
    browser.types("1\n");
    browser.sees("#to-scores");
    browser.waits_until_kept();
    browser.new_tab();
    browser.open(&app());
    browser.reads("#grade-tabs", "Your decisions (1)");

    browser.clicks("#your-work");
    browser.downloads("#save-work", "treemark-work-", &sandbox);
    browser.clicks("#your-work");
    browser.clicks("#wipe");
    browser.sees("#answer-0");
    browser.reload_by("#answer-0");
    browser.sees("#start");
    assert_eq!(browser.eval(STORED), 0);

    let saved = sandbox.path("down").join(&sandbox.list("down")[0]);
    browser.clicks("#your-work");
    browser.gives("#open-work", &saved);
    browser.clicks("#to-scores");
    browser.reads("[data-student='20270001'] .total", "5");

    sandbox.tool(&format!("unzip -q {} -d saved", saved.display()));
    sandbox.tool("unzip -q saved/homework/hw/set.zip -d saved");
    let tables =
        "--roster saved/homework/hw/roster.csv --adjust saved/homework/hw/hw-decisions.xlsx";
    sandbox.run(&format!("grade saved/set saved/homework/hw/answers {tables} --out out")).ok();
    assert!(sandbox.read("out/totals.csv").contains("20270001,Made-up 1,5,0,5,6,graded"));
}

#[test]
#[ignore = "needs Chromium and app/build"]
fn a_second_tab_does_not_write_over_the_first() {
    let mut browser = chromium();
    let first = browser.new_tab();
    browser.open(&app());
    browser.clicks("#new-map");
    browser.sees("#figure svg");
    browser.waits_until_kept();
    browser.switch_to(first);
    browser.eval("document.querySelector('#new-and-or').click()");
    browser.sees("#catch-up");
    browser.reload_by("#catch-up");
    browser.reads("#yaml", "state-space");
}

#[test]
#[ignore = "needs Chromium and app/build"]
fn the_page_is_forbidden_every_connection() {
    let mut browser = chromium();
    let policy =
        browser.eval("document.querySelector('[http-equiv=Content-Security-Policy]').content");
    let policy = policy.as_str().unwrap();
    assert!(
        policy.starts_with("default-src 'none';")
            && !policy.contains("http")
            && !policy.contains('*')
    );
    // Even its own memory cannot be fetched.
    let fetched = "fetch(URL.createObjectURL(new Blob())).then(() => 'fetched', () => 'refused')";
    assert_eq!(browser.eval(fetched), "refused");
}

#[test]
#[ignore = "needs Chromium and app/build"]
fn numbers_that_were_handed_out_change_only_on_request_and_a_long_job_can_be_stopped() {
    let sandbox = Sandbox::new();
    let roster = |count: u32| {
        format!("student\n{}", String::from_iter((0..count).map(|n| format!("s{n}\n"))))
    };
    sandbox.write("large.csv", roster(3000));
    sandbox.write("small.csv", roster(2));
    let mut browser = chromium();
    browser.gives("#open-exercise", &sandbox.path("exercises/games/four-plies.yaml"));
    browser.clicks("#set-as-homework");
    browser.gives("#roster", &sandbox.path("large.csv"));
    browser.clicks("#variants");
    browser.waits_until("document.querySelector('.progress progress')?.value > 0");
    browser.waits_until(
        "getComputedStyle(document.querySelector('.progress')).visibility === 'visible'",
    );
    browser.clicks(".progress button");

    browser.gives("#roster", &sandbox.path("small.csv"));
    browser.reads("#students", "2 students");
    browser.downloads("#variants", "hw1-set.zip", &sandbox);
    browser.clicks("#listed .open");
    browser.clicks("#figure [data-node=K] > :first-child");
    browser.sees("#leaves:focus");
    browser.types("4 3 9\n");
    browser.reads("#yaml", "[4, 3, 9]");
    browser.clicks("#to-grade");
    browser.reads("#changed", "It is graded as it was.");
    browser.clicks("#apply");
    browser.reads("dialog", "students answered the old text");
    browser.clicks("#answer-0");
    browser.reads("dialog", "may have been handed out");
}
