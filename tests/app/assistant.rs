//! A simulated assistant, who uses the app with a mouse and a keyboard in either browser.

use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use crate::browser::Browser;
use crate::firefox::{Firefox, eventually};
use crate::sandbox::{Sandbox, repository};

pub(super) fn app() -> PathBuf {
    repository().join("target/app/treemark.html")
}

/// Chromium with no network and the app open.
pub(super) fn chromium() -> Browser {
    let mut browser = Browser::offline();
    browser.call(
        "Emulation.setDeviceMetricsOverride",
        json!({"width": 1366, "height": 768, "deviceScaleFactor": 1, "mobile": false}),
    );
    browser.goes_to(&app());
    browser.sees("#top");
    browser
}

pub(super) trait Assistant {
    fn goes_to(&mut self, page: &Path);
    fn value_of(&mut self, expression: &str) -> Value;
    fn click_now(&mut self, selector: &str);
    /// Types where the focus is. A line break is Enter.
    fn types(&mut self, text: &str);
    fn give_file(&mut self, selector: &str, file: &Path);
    /// Clicks `selector`, which saves `name` into the folder `down`.
    fn downloads(&mut self, selector: &str, name: &str, sandbox: &Sandbox);

    #[track_caller]
    fn waits_until(&mut self, condition: &str) {
        eventually(condition, || {
            (self.value_of(&format!("Boolean({condition})")) == true).then_some(())
        });
    }

    #[track_caller]
    fn sees(&mut self, selector: &str) {
        self.waits_until(&format!("document.querySelector({})", json!(selector)));
    }

    #[track_caller]
    fn reads(&mut self, selector: &str, words: &str) {
        let text = format!("document.querySelector({})?.innerText", json!(selector));
        self.waits_until(&format!("{text}?.includes({})", json!(words)));
    }

    #[track_caller]
    fn clicks(&mut self, selector: &str) {
        self.sees(&format!("{selector}:not(:disabled)"));
        self.click_now(selector);
    }

    /// Types over what the field has, and presses Enter.
    #[track_caller]
    fn fills(&mut self, selector: &str, text: &str) {
        self.clicks(selector);
        self.value_of("document.activeElement.select()");
        self.types(&format!("{text}\n"));
    }

    #[track_caller]
    fn chooses(&mut self, selector: &str, value: &str) {
        self.sees(selector);
        let menu = format!("document.querySelector({})", json!(selector));
        self.value_of(&format!(
            "Object.assign({menu}, {{value: {}}}).dispatchEvent(new Event('change'))",
            json!(value)
        ));
    }

    #[track_caller]
    fn gives(&mut self, selector: &str, file: &Path) {
        self.sees(selector);
        self.give_file(selector, file);
    }

    /// Whatever is kept by now survives the tab.
    fn waits_until_kept(&mut self) {
        self.sees("#keeping[data-state=kept]");
    }
}

impl Assistant for Browser {
    fn goes_to(&mut self, page: &Path) {
        self.open(page);
    }

    fn value_of(&mut self, expression: &str) -> Value {
        self.eval(expression)
    }

    fn click_now(&mut self, selector: &str) {
        self.click(selector);
    }

    fn types(&mut self, text: &str) {
        for c in text.chars() {
            self.press(&if c == '\n' { "Enter".into() } else { c.to_string() });
        }
    }

    fn give_file(&mut self, selector: &str, file: &Path) {
        let expression = format!("document.querySelector({})", json!(selector));
        let input = self.call("Runtime.evaluate", json!({"expression": expression}));
        let files = json!({"objectId": input["result"]["objectId"], "files": [file]});
        self.call("DOM.setFileInputFiles", files);
    }

    fn downloads(&mut self, selector: &str, name: &str, sandbox: &Sandbox) {
        self.download(&sandbox.path("down"), |browser| browser.clicks(selector));
        assert!(
            sandbox.list("down").iter().any(|own| own.starts_with(name)),
            "{:?}",
            sandbox.list("down")
        );
    }
}

impl Assistant for Firefox {
    fn goes_to(&mut self, page: &Path) {
        self.open(page);
    }

    fn value_of(&mut self, expression: &str) -> Value {
        self.eval(expression)
    }

    fn click_now(&mut self, selector: &str) {
        self.click_in_view(selector);
    }

    fn types(&mut self, text: &str) {
        let keys = text.replace('\n', "\u{e007}").replace('\t', "\u{e004}");
        let strokes = keys
            .chars()
            .flat_map(|key| ["keyDown", "keyUp"].map(|kind| json!({"type": kind, "value": key})));
        let keyboard = json!({"type": "key", "id": "keys", "actions": Vec::from_iter(strokes)});
        self.call("PerformActions", json!({"actions": [keyboard]}));
    }

    fn give_file(&mut self, selector: &str, file: &Path) {
        self.type_in(selector, &file.display().to_string());
    }

    fn downloads(&mut self, selector: &str, name: &str, sandbox: &Sandbox) {
        self.clicks(selector);
        eventually(name, || {
            let size = sandbox.path("down").join(name).metadata().ok()?.len();
            (size > 0 && !sandbox.list("down").iter().any(|file| file.ends_with(".part")))
                .then_some(())
        });
    }
}
