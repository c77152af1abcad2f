//! Headless Firefox, spoken to in its Marionette protocol on a port of its own choosing.

use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::Duration;

use serde_json::{Value, json};

pub(crate) struct Firefox {
    child: Child,
    socket: BufReader<TcpStream>,
    _profile: tempfile::TempDir,
}

/// Tries for a minute.
pub(crate) fn eventually<T>(what: &str, mut attempt: impl FnMut() -> Option<T>) -> T {
    for _ in 0..600 {
        if let Some(found) = attempt() {
            return found;
        }
        sleep(Duration::from_millis(100));
    }
    panic!("there never was {what}");
}

impl Firefox {
    /// It saves what is downloaded into `downloads`.
    pub(crate) fn start(downloads: &Path) -> Self {
        let profile = tempfile::tempdir().unwrap();
        let settings = json!({"marionette.port": 0, "browser.download.folderList": 2,
            "browser.download.dir": downloads, "browser.download.alwaysOpenPanel": false});
        let lines = settings.as_object().unwrap().iter();
        let lines = lines.map(|(key, value)| format!("user_pref(\"{key}\", {value});\n"));
        fs::write(profile.path().join("user.js"), lines.collect::<String>()).unwrap();
        let mut command = Command::new("firefox-esr");
        command
            .args(["--headless", "--marionette", "--no-remote", "--profile"])
            .arg(profile.path());
        command.env("HOME", profile.path()).stdout(Stdio::null()).stderr(Stdio::null());
        let child = command.spawn().expect("firefox-esr is on the PATH");

        let socket = eventually("a port to Firefox", || {
            let port = fs::read_to_string(profile.path().join("MarionetteActivePort")).ok()?;
            TcpStream::connect(("127.0.0.1", port.trim().parse().ok()?)).ok()
        });
        let mut firefox = Self { child, socket: BufReader::new(socket), _profile: profile };
        firefox.receive();
        firefox.call("NewSession", json!({}));
        firefox
    }

    pub(crate) fn open(&mut self, page: &Path) {
        self.call("Navigate", json!({"url": format!("file://{}", page.display())}));
    }

    #[track_caller]
    pub(crate) fn click(&mut self, selector: &str) {
        let id = self.find(selector);
        self.call("ElementClick", json!({"id": id}));
    }

    /// Firefox alone would scroll it only as far as the edge, where a bar may lie over it.
    #[track_caller]
    pub(crate) fn click_in_view(&mut self, selector: &str) {
        self.eval(&format!(
            "document.querySelector({}).scrollIntoView({{block: 'center'}})",
            json!(selector)
        ));
        self.click(selector);
    }

    #[track_caller]
    pub(crate) fn type_in(&mut self, selector: &str, text: &str) {
        let id = self.find(selector);
        self.call("ElementSendKeys", json!({"id": id, "text": text}));
    }

    pub(crate) fn eval(&mut self, expression: &str) -> Value {
        let script = json!({"script": format!("return {expression}"), "args": []});
        self.call("ExecuteScript", script)["value"].take()
    }

    #[track_caller]
    fn find(&mut self, selector: &str) -> Value {
        let found = self.call("FindElement", json!({"using": "css selector", "value": selector}));
        found["value"].as_object().unwrap().values().next().unwrap().clone()
    }

    #[track_caller]
    pub(crate) fn call(&mut self, command: &str, params: Value) -> Value {
        let message = json!([0, 1, format!("WebDriver:{command}"), params]).to_string();
        self.socket.get_mut().write_all(format!("{}:{message}", message.len()).as_bytes()).unwrap();
        let mut reply = self.receive();
        assert!(reply[2].is_null(), "{message}: {}", reply[2]);
        reply[3].take()
    }

    fn receive(&mut self) -> Value {
        let mut length = Vec::new();
        self.socket.read_until(b':', &mut length).unwrap();
        assert_eq!(length.pop(), Some(b':'), "Firefox stopped");
        let mut bytes = vec![0; str::from_utf8(&length).unwrap().parse().unwrap()];
        self.socket.read_exact(&mut bytes).unwrap();
        serde_json::from_slice(&bytes).unwrap()
    }
}

impl Drop for Firefox {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}
