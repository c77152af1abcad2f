//! `ask:`, the parts to hand in and their points.

use crate::part::Offer;
use crate::reader::{Fields, Reader};
use crate::text::quote;
use crate::yaml::{Kind, Node};
use crate::{Code, Game, Keyword, Part, Problem, Question};

/// The parts that `problem` can ask for.
pub(crate) fn offers(problem: &Problem) -> impl Iterator<Item = (Part, Offer)> {
    Part::WORDS.iter().filter_map(|&(_, part)| Some((part, part.offer(problem)?)))
}

/// Reads a part's name, and checks that the problem can ask for it, if the problem could be read.
pub(crate) fn part(
    reader: &mut Reader<'_>,
    node: Node<'_>,
    problem: Option<&Problem>,
) -> Option<Part> {
    let Some(part) = Part::from_word(reader.text(node)?) else {
        return reader.unknown(Code::UnknownKey, node, "part", Part::WORDS.iter().map(|w| w.0));
    };
    if let Some(problem) = problem
        && part.offer(problem).is_none()
    {
        let parts: Vec<String> = offers(problem).map(|(part, _)| quote(part.word())).collect();
        if let Problem::Game(Game { unknown: Some(unknown), .. }) = problem {
            let message = format!("`{}` needs the value of {}", part.word(), quote(&unknown.name));
            let hint = "delete it, and ask `pruned-when` or `move-when` under `questions`";
            return reader.fail(Code::Conflict, node.at(), message, hint);
        }
        let message = format!("this exercise has no `{}`", part.word());
        let remedy = match part {
            Part::Evaluations => {
                "give each leaf a number, and a `board` or a `label` to work it out from"
            }
            _ => "change `algorithm`",
        };
        let hint = format!("delete it or {remedy}; the parts are {}", parts.join(", "));
        return reader.fail(Code::Conflict, node.at(), message, hint);
    }
    Some(part)
}

/// The parts, which must be worth something together with the `questions`, if those could be read.
pub(crate) fn read(
    reader: &mut Reader<'_>,
    fields: &Fields<'_>,
    problem: Option<&Problem>,
    questions: Option<&[Question]>,
) -> Option<Vec<(Part, f64)>> {
    let ask = parts(reader, fields, problem)?;
    let mut points =
        ask.iter().map(|&(_, points)| points).chain(questions?.iter().map(|q| q.points));
    if points.any(|points| points > 0.0) {
        return Some(ask);
    }
    match (
        fields.get("ask").filter(|_| questions.is_some_and(<[_]>::is_empty)),
        fields.get("questions"),
    ) {
        (Some(node), _) => reader.fail(
            Code::BadValue,
            node.at(),
            "`ask` has no points",
            "give a part some points, or add `questions`",
        ),
        (None, Some(node)) => {
            reader.fail(Code::BadValue, node.at(), "no question has points", "give one some points")
        }
        (None, None) => {
            let at = fields.get("unknown").map_or(0, |node| node.at());
            let hint = "add `questions`, such as `a: {key: {pruned-when: J}}`";
            reader.fail(Code::MissingKey, at, "the exercise asks for nothing", hint)
        }
    }
}

fn parts(
    reader: &mut Reader<'_>,
    fields: &Fields<'_>,
    problem: Option<&Problem>,
) -> Option<Vec<(Part, f64)>> {
    let Some(node) = fields.get("ask") else {
        let usual = offers(problem?).filter(|(_, offer)| offer.is_usual);
        return Some(usual.map(|(part, offer)| (part, offer.points)).collect());
    };
    let mut ask: Vec<(Part, f64)> = if node.kind() == Kind::Mapping {
        // Every pair is read, even after an error, so that all the errors are reported.
        let mut pairs = Vec::new();
        for (_, key, points) in reader.pairs(node) {
            let part = part(reader, key, problem);
            let points = reader.number_in(points, 0, 1_000_000);
            pairs.push(part.zip(points.map(|points| points.to_f64())));
        }
        pairs.into_iter().collect::<Option<_>>()?
    } else {
        let parts = reader.each(node, |reader, item| part(reader, item, problem))?;
        let asked = offers(problem?).filter(|(part, _)| parts.contains(part));
        asked.map(|(part, offer)| (part, offer.points)).collect()
    };
    ask.sort_by_key(|&(part, _)| part);
    if ask.windows(2).any(|pair| pair[0].0 == pair[1].0) {
        reader.fail(Code::DuplicateKey, node.at(), "a part is given twice", "delete one of them")
    } else {
        Some(ask)
    }
}
