//! `ask:`, the parts to hand in and their points.

use crate::reader::{Fields, Reader};
use crate::text::quote;
use crate::yaml::{Kind, Node};
use crate::{Code, Keyword, Part};

/// The parts that a problem can ask for, each with its usual points and whether it usually does.
pub(crate) type Offer = Vec<(Part, f64, bool)>;

/// Reads a part's name, and checks it against what the problem offers, if that is known.
pub(crate) fn part(reader: &mut Reader<'_>, node: Node<'_>, offer: Option<&Offer>) -> Option<Part> {
    let Some(part) = Part::from_word(reader.text(node)?) else {
        return reader.unknown(Code::UnknownKey, node, "part", Part::WORDS.iter().map(|w| w.0));
    };
    match offer.filter(|offer| offer.iter().all(|(offered, ..)| *offered != part)) {
        None => Some(part),
        Some(offer) => {
            let parts: Vec<String> = offer.iter().map(|(part, ..)| quote(part.word())).collect();
            let message = format!("this exercise has no `{}`", part.word());
            let hint =
                format!("delete it or change `algorithm`; the parts are {}", parts.join(", "));
            reader.fail(Code::Conflict, node.at(), message, hint)
        }
    }
}

pub(crate) fn read(
    reader: &mut Reader<'_>,
    fields: &Fields<'_>,
    offer: Option<&Offer>,
) -> Option<Vec<(Part, f64)>> {
    let Some(node) = fields.get("ask") else {
        let usual = offer?.iter().filter(|(.., is_usual)| *is_usual);
        return Some(usual.map(|&(part, points, _)| (part, points)).collect());
    };
    let mut ask = if node.kind() == Kind::Mapping {
        let pairs = reader.pairs(node).into_iter().map(|(_, key, points)| {
            let (part, points) = (part(reader, key, offer), reader.number_in(points, 0, 1_000_000));
            Some((part?, points?.to_f64()))
        });
        pairs.collect::<Vec<_>>().into_iter().collect::<Option<_>>()?
    } else {
        let parts = reader.each(node, |reader, item| part(reader, item, offer))?;
        let asked = offer?.iter().filter(|(part, ..)| parts.contains(part));
        asked.map(|&(part, points, _)| (part, points)).collect::<Vec<_>>()
    };
    ask.sort_by_key(|&(part, _)| part);
    if ask.windows(2).any(|pair| pair[0].0 == pair[1].0) {
        reader.fail(Code::DuplicateKey, node.at(), "a part is given twice", "delete one of them")
    } else if ask.iter().all(|&(_, points)| points == 0.0) {
        reader.fail(Code::BadValue, node.at(), "`ask` has no points", "give a part some points")
    } else {
        Some(ask)
    }
}
