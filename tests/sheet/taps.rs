//! Every tap does what it looks as if it would, and nothing is out of sight.

use serde_json::{Value, json};

use super::{A_STAR, NILSSON, Student};
use crate::sandbox::{SMALL, Sandbox};

const PRUNED: &str = "[data-part=pruned] output";

impl Student {
    /// Taps the path that `selector` finds, so many of the figure's pixels from its start.
    fn taps_along(&mut self, selector: &str, along: &str) {
        let at = self.browser.eval(&format!(
            "{{ const path = document.querySelector({}), length = path.getTotalLength();
                path.scrollIntoView({{block: 'center', inline: 'center'}});
                const point = path.getPointAtLength({along});
                const {{x, y}} = new DOMPoint(point.x, point.y).matrixTransform(path.getScreenCTM());
                [x, y] }}",
            json!(selector)
        ));
        self.browser.tap(&at);
    }

    fn boxes(&mut self, selector: &str) -> Vec<Value> {
        let all = format!("[...document.querySelectorAll({})]", json!(selector));
        let boxes = self
            .browser
            .eval(&format!("{all}.map((each) => each.getBoundingClientRect().toJSON())"));
        boxes.as_array().unwrap().clone()
    }
}

fn edge(of: &Value, side: &str) -> f64 {
    of[side].as_f64().unwrap()
}

#[test]
#[ignore = "needs Chromium"]
fn a_tap_prunes_the_branch_that_it_is_on_and_none_from_inside_a_node() {
    for is_phone in [false, true] {
        let sandbox = Sandbox::new();
        sandbox.write(
            "q.yaml",
            "ask: [pruned]\ntree: {A: {B: {E: 1, F: 2, G: 3}, C: {H: 4, I: 5, J: 6}, D: [7, 8]}}",
        );
        let mut student = Student::opens_in(sandbox, "q.yaml");
        if is_phone {
            student = student.on_a_phone();
        }
        for child in ["B", "C", "D", "E", "F", "G"] {
            let line = format!("[data-child={child}]");
            // A node reaches a little past each end of its line.
            for along in ["0", "length"] {
                student.taps_along(&line, along);
                assert_eq!(student.text(PRUNED), "", "{child} at {along}");
            }
            for along in ["7", "length / 2", "length - 10"] {
                student.taps_along(&line, along);
                assert_eq!(student.text(PRUNED), child, "at {along}");
                student.browser.click(".undo");
            }
        }
    }
}

#[test]
#[ignore = "needs Chromium"]
fn a_connectors_arc_takes_a_tap() {
    let mut student = Student::opens(NILSSON).on_a_phone();
    student.taps_along("[data-arc]", "length / 2");
    assert_eq!(
        student.text("[data-part=solution] output").replace("n5, n4", "n4, n5"),
        "n0 → {n4, n5}"
    );
}

#[test]
#[ignore = "needs Chromium"]
fn any_step_of_an_order_can_be_changed_and_the_next_part_is_offered() {
    let mut student = Student::opens(A_STAR).on_a_phone();
    student.clicks_nodes(&["S", "D", "B", "A", "E", "G"]);
    student.browser.click(".steps [value='1']");
    student.clicks_nodes(&["A"]);
    student.browser.click(".steps [value='3']");
    student.chooses("remove");
    student.browser.click(".steps [value='2']");
    student.chooses("insert");
    student.clicks_nodes(&["C"]);
    assert_eq!(student.text("[data-part=expanded] output"), "S, A, C, B, E, G");

    assert!(student.text(".steps").ends_with("Next: Path"));
    student.browser.click(".next:not([hidden])");
    student.clicks_nodes(&["S", "A", "B", "E", "G"]);
    student.types(&[("cost", "9"), ("student", "007")]);
    assert_eq!(student.hands_in(), "007=10");
}

#[test]
#[ignore = "needs Chromium"]
fn a_tree_of_24_leaves_fits_a_laptop_with_its_text_whole() {
    let mut student = Student::opens("exercises/games/four-plies.yaml");
    let screen = json!({"width": 1300, "height": 600, "deviceScaleFactor": 1, "mobile": false});
    student.browser.call("Emulation.setDeviceMetricsOverride", screen);
    let overflow = |selector| {
        format!(
            "{{ const it = document.querySelector('{selector}'); it.scrollWidth - it.clientWidth }}"
        )
    };
    assert_eq!(student.browser.eval(&overflow(".view")), 0);
    student.browser.click(".figure input");
    for text in ["<=-2", "5", ".5"] {
        student.browser.type_text(text);
        assert_eq!(student.browser.eval(&overflow(".figure input")), 0, "{text}");
    }
}

#[test]
#[ignore = "needs Chromium"]
fn the_choice_of_a_cut_covers_no_node_and_the_bar_covers_no_focus() {
    let mut student = Student::opens(SMALL);
    student.clicks_edge("C", "I");
    let (picker, bar) = (student.boxes(".picker").remove(0), student.boxes(".tools").remove(0));
    assert!(edge(&picker, "height") > 0.0 && edge(&picker, "bottom") <= edge(&bar, "bottom"));
    student.chooses("alpha");

    student.browser.eval(
        "{ const box = document.querySelector('[name=\"values:A\"]');
        document.body.style.paddingBottom = '100vh';
        scrollBy(0, box.getBoundingClientRect().top - 5);
        box.focus();
        new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))) }",
    );
    let (focus, bar) = (student.boxes(":focus").remove(0), student.boxes(".tools").remove(0));
    assert!(edge(&focus, "top") >= edge(&bar, "bottom"), "{focus} {bar}");
}

#[test]
#[ignore = "needs Chromium"]
fn a_wide_map_opens_on_its_start() {
    let sandbox = crate::sandbox::Sandbox::new();
    let nodes = "{S: {to: [A], at: [20, 0]}, A: {to: [G], at: [10, 1]}, G: {at: [0, 0]}}";
    sandbox
        .write("map.yaml", format!("kind: state-space\ntwo-way: true\ngoals: [G]\nnodes: {nodes}"));
    let mut student = Student::opens_in(sandbox, "map.yaml").on_a_phone();
    let left = student
        .browser
        .eval("document.querySelector('.node[data-name=S]').getBoundingClientRect().x");
    assert!((0.0..330.0).contains(&left.as_f64().unwrap()), "{left}");
}
