//! What a practice page calls. An error is thrown.

use treemark::{Exercise, Input, Keyword, Lang, Settings, tutor};
use wasm_bindgen::prelude::*;

/// What `treemark solve --format json` prints for the file called `name`.
#[wasm_bindgen]
pub fn solve(name: &str, text: &str) -> Result<String, JsError> {
    Ok(serde_json::to_string(&treemark::solve(&load(name, text)?)?)?)
}

/// What `treemark check --format json` prints.
#[wasm_bindgen]
pub fn check(name: &str, text: &str, answer: &str, lang: &str) -> Result<String, JsError> {
    let (exercise, mut settings) = (load(name, text)?, Settings::default());
    settings.lang = language(lang)?;
    let marked =
        treemark::check(&treemark::solve(&exercise)?, &Input::new("answer", answer), &settings)?;
    Ok(serde_json::to_string(&marked.report)?)
}

/// One student at a practice page.
#[wasm_bindgen]
pub struct Tutor(tutor::Tutor);

#[wasm_bindgen]
impl Tutor {
    /// `course` is the JSON in the page, and `saved` the student's progress, or nothing.
    #[wasm_bindgen(constructor)]
    pub fn new(course: &str, saved: &str) -> Result<Self, JsError> {
        Ok(Self(tutor::Tutor::new(serde_json::from_str(course)?, saved)?))
    }

    /// Takes a request and gives the reply, both as JSON.
    pub fn ask(&mut self, request: &str, lang: &str) -> Result<String, JsError> {
        Ok(serde_json::to_string(&self.0.ask(serde_json::from_str(request)?, language(lang)?)?)?)
    }
}

fn load(name: &str, text: &str) -> Result<Exercise, JsError> {
    Ok(treemark::load(&Input::new(name, text), &Settings::default())?)
}

fn language(word: &str) -> Result<Lang, JsError> {
    let known = Lang::WORDS.iter().find(|(own, _)| *own == word);
    known.map(|&(_, lang)| lang).ok_or_else(|| JsError::new("the language is `en` or `zh`"))
}
