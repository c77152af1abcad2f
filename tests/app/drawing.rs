//! The screens Draw and Bank, in Chromium.

use std::path::Path;

use serde_json::json;

use super::assistant::{Assistant, chromium};
use crate::browser::Browser;
use crate::sandbox::Sandbox;

fn drops(browser: &mut Browser, path: &Path) {
    let data = json!({"items": [], "files": [path], "dragOperationsMask": 1});
    for kind in ["dragEnter", "dragOver", "drop"] {
        browser.call(
            "Input.dispatchDragEvent",
            json!({"type": kind, "x": 600, "y": 400, "data": data}),
        );
    }
}

fn with_file(sandbox: &Sandbox, text: &str) -> Browser {
    sandbox.write("q.yaml", text);
    let mut browser = chromium();
    browser.gives("#open-exercise", &sandbox.path("q.yaml"));
    browser.sees("#figure svg");
    browser
}

#[test]
#[ignore = "needs Chromium and app/build"]
fn the_text_and_the_figure_change_each_other_and_one_undo_serves_both() {
    let sandbox = Sandbox::new();
    let mut browser =
        with_file(&sandbox, "tree:\r\n  A:\r\n    B: [3, 12] # From the exam\r\n    C: [3, 4]");
    browser.reads("#problems", "As your textbook has it");
    browser.chooses("#convention-ties", "keep");
    browser.reads("#problems", "nothing is pruned");
    browser.clicks("#figure [data-node=B] > :first-child");
    browser.fills("#name", "Left");
    browser.reads("#yaml", "Left: [3, 12] # From the exam");

    browser.clicks(".cm-line:last-child");
    browser.type_text("titel: x");
    browser.reads(".cm-lintRange-error", "titel");
    browser.reads("#problems", "title");
    browser.sees("#draw.stale");
    for _ in 0..2 {
        browser.clicks("#undo");
    }
    browser.sees("#draw:not(.stale) [data-node=B]");

    browser.clicks("#export");
    browser.downloads("#save-yaml", "q.yaml", &sandbox);
    let expected =
        "tree:\n  A:\n    B: [3, 12] # From the exam\n    C: [3, 4]\nconvention: {ties: keep}\n";
    assert_eq!(sandbox.read("down/q.yaml"), expected);
    browser.assert_quiet();
}

#[test]
#[ignore = "needs Chromium and app/build"]
fn an_and_is_grouped_and_a_map_is_dragged_into_shape() {
    let mut browser = chromium();
    browser.clicks("#new-and-or");
    browser.clicks("#edges [value=and]");
    browser.reads("#yaml", "A: {and: [B, C]}");

    browser.clicks("#new");
    browser.clicks("#new-map");
    browser.clicks("#edge-to");
    browser.types("G\t7\n");
    browser.reads("#key", "at cost 7");
    let centre = |node: &str| {
        format!(
            "(({{x, y, width, height}}) => [x + width / 2, y + height / 2])(document.querySelector('[data-node={node}] > *').getBoundingClientRect())"
        )
    };
    let [start, goal] = ["S", "G"].map(|node| browser.eval(&centre(node)));
    let to = json!([start[0].as_f64().unwrap() + 200.0, start[1]]);
    for (kind, at) in [("mousePressed", &goal), ("mouseMoved", &to), ("mouseReleased", &to)] {
        let event =
            json!({"type": kind, "x": at[0], "y": at[1], "button": "left", "clickCount": 1});
        browser.call("Input.dispatchMouseEvent", event);
    }
    browser.reads("#yaml", "at: [0, 0]");
    let (start, goal) = (centre("S"), centre("G"));
    browser.waits_until(&format!(
        "Math.abs({start}[1] - {goal}[1]) < 3 && {goal}[0] - {start}[0] > 150"
    ));
    browser.assert_quiet();
}

#[test]
#[ignore = "needs Chromium, a Chinese font, poppler-utils and app/build"]
fn chinese_asks_once_for_a_font_and_nothing_is_saved_without_one() {
    let sandbox = Sandbox::new();
    let mut browser = with_file(&sandbox, "title: 博弈树\ntree: [[3, 12], [2, 4]]");
    browser.clicks("#export");
    browser.chooses("#export-format", "pdf");
    browser.clicks("#render");
    browser.reads(".characters", "树");
    let font = Path::new("/usr/share/fonts/truetype/wqy/wqy-microhei.ttc");
    browser.download(&sandbox.path("down"), |browser| browser.gives("#font", font));
    assert!(sandbox.tool("pdftotext down/q-key.pdf -").contains("博弈树"));

    browser.clicks("#export");
    browser.chooses("#export-format", "tex");
    browser.downloads("#render", "q-key.tex", &sandbox);
}

#[test]
#[ignore = "needs Chromium and app/build"]
fn a_dropped_folder_is_shown_filtered_and_picked_from() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "bank/week1/tree.yaml",
        "title: <img src=x onerror=alert(1)>\ntree: [[3, 12], [2, 4]]",
    );
    sandbox.write("bank/broken.yaml", "tree: [[3, l2]]");
    sandbox.write("bank/map.yaml.txt", sandbox.read("exercises/state-space/a-star.yaml"));
    sandbox
        .write("bank/gbk.yaml", &*encoding_rs::GBK.encode("title: 剪枝\ntree: [[5, 6], [2, 4]]").0);
    let mut browser = chromium();
    drops(&mut browser, &sandbox.path("bank"));
    browser.reads("#status", "the file is not UTF-8 text");
    browser.clicks("#remedy");
    browser.reads("[data-path='bank/gbk.yaml']", "剪枝");
    browser.reads("[data-path='bank/week1/tree.yaml']", "<img src=x");
    browser.reads("[data-path='bank/map.yaml']", "State space · A* · 7 nodes");

    browser.chooses("#state", "problems");
    browser.waits_until("document.querySelectorAll('.tile').length === 1");
    browser.reads(".tile .problem", "l2");
    browser.chooses("#state", "");
    for path in ["bank/map.yaml", "bank/gbk.yaml"] {
        browser.clicks(&format!("[data-path='{path}'] .tick"));
    }
    browser.clicks("#set-picked");
    browser.downloads("#practice", "hw1-practice.html", &sandbox);
    browser.assert_quiet();
    browser.open(&sandbox.path("down/hw1-practice.html"));
    browser.reads("#heading", "A* search");
}

#[test]
#[ignore = "needs Chromium and app/build"]
fn what_is_typed_is_kept_though_the_same_click_leaves_the_exercise() {
    let mut browser = with_file(&Sandbox::new(), "tree: [[3, 12], [2, 4]]");
    browser.clicks("#leaves");
    browser.eval("document.activeElement.select()");
    browser.types("7 8 9 10");
    browser.eval("document.activeElement.blur(), document.querySelector('#to-bank').click()");
    browser.clicks("#to-draw");
    browser.reads("#yaml", "[9, 10]");
}
