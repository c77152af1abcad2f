//! The page on which a student answers by clicking.
//!
//! It is made from the question's diagram and the list of parts alone, so it cannot hold anything of
//! the key. Its script keeps what is clicked and writes it out; it marks nothing.

mod controls;
mod exercise;
mod parts;
mod patterns;
mod place;
mod questions;
mod tools;

use exercise::Place;
use treemark_check::{Key, Lang, tr};
use treemark_exercise::{Homework, Keyword};

use crate::format::Xml;
use crate::{FigureError, Options, Theme, math};

/// Each comes after those that it imports.
const SCRIPTS: [&str; 12] = [
    include_str!("sheet/script/dom.js"),
    include_str!("sheet/script/answer.js"),
    include_str!("sheet/script/draw.js"),
    include_str!("sheet/script/taps.js"),
    include_str!("sheet/script/steps.js"),
    include_str!("sheet/script/board.js"),
    include_str!("sheet/script/view.js"),
    include_str!("sheet/script/draft.js"),
    include_str!("sheet/script/offers.js"),
    include_str!("sheet/script/gaps.js"),
    include_str!("sheet/script/hand_in.js"),
    include_str!("sheet/script/page.js"),
];

/// One HTML file that needs no network. It opens in the language of `options`, and has the other too.
pub fn sheet(key: &Key<'_>, options: Options) -> Result<String, FigureError> {
    let section = exercise::section(key, None, Options { theme: Theme::Light, ..options })?;
    Ok(page(&key.exercise().id, &section.title, &[key], &section.html, options.lang))
}

/// One [`sheet`] for all of one student's exercises in `homework`.
pub fn homework_sheet(
    homework: &Homework,
    keys: &[&Key<'_>],
    options: Options,
) -> Result<String, FigureError> {
    let (mut sections, light) = (String::new(), Options { theme: Theme::Light, ..options });
    // An answer that is headed "Question 1" is read as one to q1, so no other exercise may be called 1.
    let fits = |(key, number): (&&Key<'_>, usize)| {
        let id = &key.exercise().id;
        let digits = id.split(|c: char| !c.is_ascii_digit()).rfind(|run| !run.is_empty());
        digits.is_none_or(|digits| digits.parse() == Ok(number))
    };
    let shows_number = keys.iter().zip(1..).all(fits);
    for (key, number) in keys.iter().zip(1..) {
        sections += &exercise::section(key, Some(Place { number, shows_number }), light)?.html;
    }
    let title = homework.title.as_ref().unwrap_or(&homework.id);
    Ok(page(&homework.id, title, keys, &sections, options.lang))
}

/// The exercise of a [`sheet`] alone, for another page that has the sheet's style and scripts.
pub fn answer_form(key: &Key<'_>, options: Options) -> Result<String, FigureError> {
    Ok(exercise::section(key, None, Options { theme: Theme::Light, ..options })?.html)
}

fn page(id: &str, title: &str, keys: &[&Key<'_>], sections: &str, lang: Lang) -> String {
    let student = keys.iter().find_map(|key| key.exercise().student.as_ref());
    let student = student.map(|id| format!(r#" value="{}" readonly"#, Xml(id)));
    let version = keys.iter().find_map(|key| key.exercise().version.as_deref());
    let title = match version {
        Some(version) => tr!(lang, "{title}, version {version}", "{title}（{version} 卷）"),
        None => title.into(),
    };
    // A page on a disk can import nothing, so the modules are joined into one.
    let lines = SCRIPTS.iter().flat_map(|script| script.split_inclusive('\n'));
    format!(
        include_str!("sheet/page.html"),
        lang = lang.word(),
        title = Xml(&math::plain(&title)),
        heading = math::html(&title),
        id = Xml(id),
        version = Xml(version.unwrap_or_default()),
        student = student.unwrap_or_default(),
        exercises = sections,
        dialogs = concat!(include_str!("sheet/dialogs.html"), include_str!("sheet/gaps.html")),
        style = include_str!("sheet/page.css"),
        script = lines.filter(|line| !line.starts_with("import ")).collect::<String>(),
    )
}

/// Text in each language, of which the style sheet shows one.
fn both<T: AsRef<str>>(text: impl Fn(Lang) -> T) -> String {
    let span = |&(word, lang): &(&str, Lang)| {
        format!(r#"<span lang="{word}">{}</span>"#, math::html(text(lang).as_ref()))
    };
    Lang::WORDS.iter().map(span).collect()
}
