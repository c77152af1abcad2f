//! Headless Chromium, spoken to in its DevTools protocol over a pipe.

use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};

use serde_json::{Value, json};

use crate::firefox::eventually;

/// Chromium takes the protocol on descriptors 3 and 4, and as root runs only without its sandbox.
const START: &str = r#"[ "$(id -u)" = 0 ] && set -- "$@" --no-sandbox
exec chromium --headless --blink-settings=primaryPointerType=4,availablePointerTypes=4 \
    --remote-debugging-pipe --disable-gpu --disable-quic --no-first-run \
    --disable-background-networking --disable-component-update --disable-sync "$@" 3<&0 4>&1 >/dev/null"#;

pub(crate) struct Browser {
    child: Child,
    replies: BufReader<ChildStdout>,
    session: Value,
    events: Vec<Value>,
    _profile: tempfile::TempDir,
}

impl Browser {
    pub(crate) fn start() -> Self {
        let profile = tempfile::tempdir().unwrap();
        let mut command = Command::new("sh");
        command.args(["-c", START, "sh", &format!("--user-data-dir={}", profile.path().display())]);
        let mut child = command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        let replies = BufReader::new(child.stdout.take().unwrap());
        let mut browser =
            Self { child, replies, session: Value::Null, events: Vec::new(), _profile: profile };
        browser.new_tab();
        browser
    }

    /// With the network off.
    pub(crate) fn offline() -> Self {
        let mut browser = Self::start();
        let off = json!({"offline": true, "latency": 0, "downloadThroughput": -1, "uploadThroughput": -1});
        browser.call("Network.emulateNetworkConditions", off);
        browser
    }

    /// Goes on in a new tab, and gives the old one.
    pub(crate) fn new_tab(&mut self) -> Value {
        let old = self.session.take();
        let target = self.call("Target.createTarget", json!({"url": "about:blank"}));
        let attach = json!({"targetId": target["targetId"], "flatten": true});
        self.session = self.call("Target.attachToTarget", attach)["sessionId"].take();
        for domain in ["Page", "Runtime", "Network", "Log"] {
            self.call(&format!("{domain}.enable"), json!({}));
        }
        old
    }

    pub(crate) fn switch_to(&mut self, tab: Value) {
        self.session = tab;
        self.call("Page.bringToFront", json!({}));
    }

    pub(crate) fn open(&mut self, page: &Path) {
        self.visit(&format!("file://{}", page.display()));
    }

    pub(crate) fn visit(&mut self, url: &str) {
        self.load("Page.navigate", json!({"url": url}));
    }

    pub(crate) fn reload(&mut self) {
        self.load("Page.reload", json!({}));
    }

    /// Clicks `selector`, at which the page loads itself again.
    pub(crate) fn reload_by(&mut self, selector: &str) {
        self.events.clear();
        self.click(selector);
        self.wait_for(|event| event["method"] == "Page.loadEventFired");
    }

    fn load(&mut self, method: &str, params: Value) {
        self.events.clear();
        self.call(method, params);
        self.wait_for(|event| event["method"] == "Page.loadEventFired");
    }

    /// Clicks as a mouse does, on whatever lies on top at the middle of `selector`.
    #[track_caller]
    pub(crate) fn click(&mut self, selector: &str) {
        // A page may scroll on the frame after the focus has moved, and no hand is quicker than that.
        self.eval("new Promise(requestAnimationFrame)");
        let at = self.eval(&format!(
            "{{ const element = document.querySelector({});
                element.scrollIntoView({{block: 'center', inline: 'center'}});
                const box = element.getBoundingClientRect();
                box.width ? [box.x + box.width / 2, box.y + box.height / 2] : null }}",
            json!(selector)
        ));
        assert!(at.is_array(), "{selector} is hidden");
        self.press_mouse(&at);
    }

    /// Taps `[x, y]` with a finger where the screen takes one, and else with the mouse.
    pub(crate) fn tap(&mut self, at: &Value) {
        if self.eval("navigator.maxTouchPoints") == 0 {
            return self.press_mouse(at);
        }
        self.eval("window.tapped = false; addEventListener('click', () => { tapped = true }, {once: true, capture: true})");
        let finger = json!({"x": at[0], "y": at[1], "radiusX": 12, "radiusY": 12});
        self.call(
            "Input.dispatchTouchEvent",
            json!({"type": "touchStart", "touchPoints": [finger]}),
        );
        self.call("Input.dispatchTouchEvent", json!({"type": "touchEnd", "touchPoints": []}));
        self.wait_until("tapped");
    }

    pub(crate) fn wait_until(&mut self, condition: &str) {
        eventually(condition, || (self.eval(condition) == true).then_some(()));
    }

    fn press_mouse(&mut self, at: &Value) {
        for kind in ["mousePressed", "mouseReleased"] {
            let event =
                json!({"type": kind, "x": at[0], "y": at[1], "button": "left", "clickCount": 1});
            self.call("Input.dispatchMouseEvent", event);
        }
    }

    /// Types `text` where the focus is.
    pub(crate) fn type_text(&mut self, text: &str) {
        self.call("Input.insertText", json!({"text": text}));
    }

    /// Presses a key such as `Tab`, or `Control+z`.
    pub(crate) fn press(&mut self, key: &str) {
        let (modifiers, key) = key.strip_prefix("Control+").map_or((0, key), |key| (2, key));
        let key = if key == "\t" { "Tab" } else { key };
        let (code, text) = match key {
            "Tab" => (9, ""),
            "Enter" => (13, "\r"),
            _ if modifiers == 0 && key.chars().count() == 1 => (0, key),
            _ => (0, ""),
        };
        // Only with this does the browser's own undo run, as it does for a person.
        let commands = if key == "z" && modifiers == 2 { vec!["undo"] } else { Vec::new() };
        for kind in ["keyDown", "keyUp"] {
            let event = json!({"type": kind, "key": key, "modifiers": modifiers,
                "windowsVirtualKeyCode": code, "text": text, "commands": commands});
            self.call("Input.dispatchKeyEvent", event);
        }
    }

    /// Saves into `folder` the file that `start` makes the page download.
    pub(crate) fn download(&mut self, folder: &Path, start: impl FnOnce(&mut Self)) {
        let behaviour = json!({"behavior": "allow", "downloadPath": folder, "eventsEnabled": true});
        self.call("Browser.setDownloadBehavior", behaviour);
        let is_done = |event: &Value| event["params"]["state"] == "completed";
        self.events.retain(|event| !is_done(event));
        start(self);
        self.wait_for(|event| event["method"] == "Browser.downloadProgress" && is_done(event));
    }

    fn wait_for(&mut self, is_awaited: impl Fn(&Value) -> bool) {
        eventually("the event", || {
            // Any call collects the events, and this one needs no page.
            self.call("Browser.getVersion", json!({}));
            self.events.iter().any(&is_awaited).then_some(())
        });
    }

    pub(crate) fn eval(&mut self, expression: &str) -> Value {
        let mut reply = self.call(
            "Runtime.evaluate",
            json!({"expression": expression, "returnByValue": true, "awaitPromise": true}),
        );
        assert!(reply["exceptionDetails"].is_null(), "{reply}");
        reply["result"]["value"].take()
    }

    /// Since it was opened, the page has fetched nothing but itself and has had no error.
    pub(crate) fn assert_quiet(&mut self) {
        self.eval("0");
        // A worker's script and a thumbnail come from the page's own memory.
        let is_own = |event: &&Value| {
            event["params"]["request"]["url"]
                .as_str()
                .is_some_and(|url| url.starts_with("blob:") || url.starts_with("data:"))
        };
        let events = Vec::from_iter(self.events.iter().filter(|event| !is_own(event)));
        let named = |method: &str| events.iter().filter(|event| event["method"] == method).count();
        let noise =
            ["Network.requestWillBeSent", "Runtime.exceptionThrown", "Log.entryAdded"].map(named);
        assert_eq!(noise, [1, 0, 0], "{:#?}", self.events);
    }

    pub(crate) fn call(&mut self, method: &str, params: Value) -> Value {
        let mut message = json!({"id": 1, "method": method, "params": params});
        if !self.session.is_null() {
            message["sessionId"] = self.session.clone();
        }
        self.child.stdin.as_ref().unwrap().write_all(format!("{message}\0").as_bytes()).unwrap();
        loop {
            let mut reply = self.receive();
            if reply["id"] == 1 {
                assert!(reply["error"].is_null(), "{method}: {reply}");
                return reply["result"].take();
            }
            self.events.push(reply);
        }
    }

    fn receive(&mut self) -> Value {
        let mut bytes = Vec::new();
        self.replies.read_until(0, &mut bytes).unwrap();
        assert_eq!(bytes.pop(), Some(0), "Chromium stopped, or is not on the PATH");
        serde_json::from_slice(&bytes).unwrap()
    }
}

impl Drop for Browser {
    fn drop(&mut self) {
        // Chromium quits when its pipe closes, which `wait` sees to.
        _ = self.child.wait();
    }
}
