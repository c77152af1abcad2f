//! The instructor's desk, for the app's worker to call.

use std::io::{self, BufReader, Read, Seek, SeekFrom};

use treemark::Input;
use treemark_desk::{Host, Upload};
use wasm_bindgen::prelude::*;

/// Each read is a call to the browser, which is slow however little it asks for.
const BLOCK: usize = 1 << 16;

#[wasm_bindgen(js_namespace = host)]
extern "C" {
    /// The bytes that `blob` has.
    fn size(blob: &str) -> f64;
    /// Up to `length` of them, from `start`.
    #[wasm_bindgen(catch)]
    fn read(blob: &str, start: f64, length: usize) -> Result<Vec<u8>, JsValue>;
    fn progress(done: usize, total: usize);
}

/// What a request gives.
#[wasm_bindgen(getter_with_clone)]
pub struct Done {
    /// JSON: `value` with the names of the `files`, or a `failure`.
    pub json: String,
    files: std::vec::IntoIter<treemark::Output>,
}

#[wasm_bindgen]
impl Done {
    /// The bytes of each file in turn.
    pub fn next_file(&mut self) -> Option<Vec<u8>> {
        self.files.next().map(|file| file.bytes)
    }
}

/// Does what the JSON in `request` asks. The worker's `host` gives it the files that it names.
#[wasm_bindgen]
pub fn run(request: &str) -> Done {
    let (json, files) = match treemark_desk::run(request, &Worker) {
        Ok(reply) => {
            let names = Vec::from_iter(reply.files.iter().map(|file| &file.name));
            (serde_json::json!({ "value": reply.value, "files": names }), reply.files)
        }
        Err(failure) => (serde_json::json!({ "failure": failure }), Vec::new()),
    };
    Done { json: json.to_string(), files: files.into_iter() }
}

struct Worker;

impl Host for Worker {
    /// A platform's zip is mostly photos, which are never read, so it stays in the browser.
    fn open(&self, upload: &Upload) -> Input {
        let id = upload.blob.clone();
        let open = move || Ok(BufReader::with_capacity(BLOCK, Blob { id: id.clone(), at: 0 }));
        Input::lazy(&upload.name, open)
    }

    fn progress(&self, done: usize, total: usize) {
        progress(done, total);
    }
}

struct Blob {
    id: String,
    at: u64,
}

impl Read for Blob {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let bytes = read(&self.id, self.at as f64, buffer.len())
            .map_err(|_| io::Error::other("the browser no longer has it: add it again"))?;
        buffer[..bytes.len()].copy_from_slice(&bytes);
        self.at += bytes.len() as u64;
        Ok(bytes.len())
    }
}

impl Seek for Blob {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        let at = match to {
            SeekFrom::Start(at) => Some(at),
            SeekFrom::Current(by) => self.at.checked_add_signed(by),
            SeekFrom::End(by) => (size(&self.id) as u64).checked_add_signed(by),
        };
        self.at = at.ok_or(io::ErrorKind::InvalidInput)?;
        Ok(self.at)
    }
}
