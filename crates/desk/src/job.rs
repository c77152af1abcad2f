//! What every request has to work with, and what it gives back.

use std::sync::atomic::{AtomicUsize, Ordering};

use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::{Value, json};
use treemark::{Diagnostics, Encoding, Exercise, Input, Keyword, Lang, Output, Settings};

use crate::Failure;

/// The page, as a job sees it.
pub trait Host: Sync {
    /// The file that `upload` stands for, under its name.
    fn open(&self, upload: &Upload) -> Input;
    /// Hears how far a long job has come.
    fn progress(&self, done: usize, total: usize);
}

/// A file whose bytes the page holds.
#[derive(Debug, Clone, Deserialize)]
pub struct Upload {
    /// What messages call it. It may be a path.
    pub name: String,
    /// What the page knows it by.
    pub blob: String,
}

/// An exercise in the bank.
#[derive(Debug, Clone, PartialEq, Deserialize, Serialize)]
pub(crate) struct Text {
    pub(crate) path: String,
    pub(crate) text: String,
}

impl Text {
    pub(crate) fn input(&self) -> Input {
        Input::new(&self.path, &*self.text)
    }

    pub(crate) fn load(&self) -> Result<Exercise, Diagnostics> {
        treemark::load(&self.input(), &Settings::default())
    }
}

/// `--encoding` and `--column`.
#[derive(Default, Deserialize)]
pub(crate) struct Reading {
    /// Each is a part of a path, or nothing for every file, with the name of an encoding.
    encodings: Vec<(String, String)>,
    columns: Vec<(String, String)>,
}

pub(crate) struct Job<'a> {
    host: &'a dyn Host,
    pub(crate) settings: Settings,
    pub(crate) columns: Vec<(String, String)>,
    done: AtomicUsize,
}

impl<'a> Job<'a> {
    pub(crate) fn new(host: &'a dyn Host, lang: Lang, reading: Reading) -> Self {
        let known = |(scope, name): (String, String)| {
            Some((scope, Encoding::for_label_no_replacement(name.as_bytes())?))
        };
        let mut settings = Settings::default();
        settings.lang = lang;
        settings.encodings = reading.encodings.into_iter().filter_map(known).collect();
        Self { host, settings, columns: reading.columns, done: AtomicUsize::new(0) }
    }

    pub(crate) fn open(&self, upload: &Upload) -> Input {
        self.host.open(upload)
    }

    /// Those that a roster may have. It is read beside one exercise, which knows no other's columns.
    pub(crate) fn roster_columns(&self) -> Vec<(String, String)> {
        const KEYS: [&str; 5] = ["student", "name", "email", "学号", "姓名"];
        self.columns
            .iter()
            .filter(|(key, _)| KEYS.contains(&&*key.to_lowercase()))
            .cloned()
            .collect()
    }

    /// Counts one of `total` steps. The step after the last begins another stage.
    pub(crate) fn tick(&self, total: usize) {
        let done = self.done.fetch_add(1, Ordering::Relaxed) + 1;
        if done >= total {
            self.done.store(0, Ordering::Relaxed);
        }
        self.host.progress(done, total);
    }
}

/// The result of a request.
#[derive(Debug)]
pub struct Reply {
    /// What to show.
    pub value: Value,
    /// What to save.
    pub files: Vec<Output>,
}

impl Reply {
    pub(crate) fn of(value: impl Serialize) -> Result<Self, Failure> {
        Ok(Self { value: serde_json::to_value(value)?, files: Vec::new() })
    }

    /// One file, and what the instructor should know about it.
    pub(crate) fn download(file: Output, warnings: Vec<String>) -> Self {
        Self { value: json!({ "warnings": warnings }), files: vec![file] }
    }

    pub(crate) fn with(self, files: Vec<Output>) -> Self {
        Self { files, ..self }
    }
}

/// Reads a choice that the crates spell.
pub(crate) fn word<'de, D: Deserializer<'de>, T: Keyword>(from: D) -> Result<T, D::Error> {
    let word = String::deserialize(from)?;
    T::from_word(&word).ok_or_else(|| D::Error::custom(format!("no such choice: {word}")))
}
