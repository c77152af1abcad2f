//! One field of a cloze question: `{weight:TYPE:option~option}`.

use treemark_check::{Input, Tick};
use treemark_search::Number;

const NONE: [&str; 2] = ["none", "无"];
/// Moodle minds the spaces within an answer.
const SEPARATORS: [&str; 9] = [", ", ",", " ", "，", "、", "-", "->", "→", " → "];

pub(super) fn field(input: &Input, weight: usize) -> String {
    let right =
        |texts: Vec<String>| Vec::from_iter(texts.iter().map(|text| format!("={}", typed(text))));
    let (kind, mut options) = match input {
        Input::Number(numbers) if numbers.iter().all(Number::is_finite) => {
            ("NUMERICAL", numbers.iter().map(numerical).collect())
        }
        // A numerical field takes no infinity.
        Input::Number(numbers) => {
            ("SHORTANSWER", right(numbers.iter().flat_map(spellings).collect()))
        }
        Input::List(lists) => {
            let spellings = lists.iter().flat_map(|list| match list.is_empty() {
                true => NONE.map(String::from).to_vec(),
                false => SEPARATORS.map(|separator| list.join(separator)).to_vec(),
            });
            ("SHORTANSWER", right(spellings.collect()))
        }
        Input::One(options) => ("MULTICHOICE", choices(options, 0)),
        Input::Several(options) => {
            let count = options.iter().filter(|(_, tick)| *tick == Tick::Right).count();
            ("MRH", choices(options, 100_usize.div_ceil(count)))
        }
        _ => ("SHORTANSWER", vec!["=-".into(), "=*".into()]),
    };
    options.dedup();
    format!("{{{weight}:{kind}:{}}}", options.join("~"))
}

/// What is not whole may be rounded to two places.
fn numerical(number: &Number) -> String {
    match number.to_i64() {
        Some(whole) => format!("={whole}:0"),
        None => format!("={}:0.00501", number.to_f64()),
    }
}

fn spellings(number: &Number) -> Vec<String> {
    let words: &[&str] = match number {
        _ if number.is_finite() => return vec![number.to_string()],
        _ if *number == Number::INFINITY => {
            &["inf", "+inf", "∞", "+∞", "infinity", NONE[0], NONE[1]]
        }
        _ => &["-inf", "-∞", "−∞", "-infinity"],
    };
    words.iter().map(|&word| word.into()).collect()
}

/// A wrong tick costs `penalty` per cent. Moodle needs two options.
fn choices(options: &[(String, Tick)], penalty: usize) -> Vec<String> {
    let filler = (options.len() < 2).then(|| ("—".to_owned(), Tick::Wrong));
    let written = options.iter().chain(&filler).map(|(text, tick)| match tick {
        Tick::Right => format!("={}", shown(text)),
        Tick::Wrong if penalty > 0 => format!("%-{penalty}%{}", shown(text)),
        _ => format!("%0%{}", shown(text)),
    });
    written.collect()
}

/// An option that is shown as HTML. Moodle decodes entities once and then takes the backslash out
/// of `\#`, so a numeric entity with one in it is the only escape that works for every character.
fn shown(text: &str) -> String {
    text.chars()
        .map(|c| if "~#{}\\&<>\"".contains(c) { format!("&\\#{};", c as u32) } else { c.into() })
        .collect()
}

/// An answer that is compared with what a student types. A character that has no escape is let be anything.
fn typed(text: &str) -> String {
    let escaped = |c: char| match c {
        '#' | '}' | '*' => format!("\\{c}"),
        '~' | '\\' | '&' | '{' => "*".into(),
        '<' => "&lt;".into(),
        _ => c.into(),
    };
    text.chars().map(escaped).collect()
}
