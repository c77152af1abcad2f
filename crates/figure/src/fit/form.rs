//! The ways in which one diagram can be set.

use std::borrow::Cow;

use treemark_check::{Lang, tr};

use crate::diagram::{Diagram, Note};
use crate::layout::map;

/// The percentages of its size at which an author's map is tried.
const SHRUNK: [u8; 4] = [100, 80, 60, 40];
/// A larger map fits no page, however it is drawn.
const MAX_TOWNS: usize = 60;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Form {
    /// Its shapes and gaps are as small as its text allows.
    pub(crate) is_tight: bool,
    /// Its pins are shrunk to this percentage, and evened out.
    pub(crate) shrunk: Option<u8>,
    /// It grows to the right, with the first child at the top.
    pub(crate) is_turned: bool,
    /// It is drawn in layers, though its nodes have pins.
    pub(crate) is_unpinned: bool,
    /// Each cut is named at the node that stops, and not beside each of its strokes.
    pub(crate) names_cuts_once: bool,
    /// The pixels that a tight figure adds between its layers, where it has the room.
    pub(crate) air: u8,
}

impl Form {
    /// The tight forms that `diagram` may take, from the least change to the most.
    pub(super) fn tight(self, diagram: &Diagram, may_turn: bool) -> Vec<Self> {
        let tight = Self { is_tight: true, names_cuts_once: true, ..self };
        let mut forms = vec![tight];
        let is_pinned = diagram.is_pinned();
        if diagram.has_north() && diagram.nodes.len() <= MAX_TOWNS {
            forms.extend(SHRUNK.map(|percent| Self { shrunk: Some(percent), ..tight }));
        }
        if !may_turn {
            return forms;
        }
        forms.push(Self { is_turned: true, ..tight });
        if is_pinned {
            forms.extend([false, true].map(|is_turned| Self {
                is_turned,
                is_unpinned: true,
                ..tight
            }));
        }
        forms
    }

    pub(super) fn apply(self, diagram: Cow<'_, Diagram>, lang: Lang) -> Cow<'_, Diagram> {
        if self == diagram.form {
            return diagram;
        }
        let mut diagram = Diagram { form: self, ..diagram.into_owned() };
        // The conventions speak of left and right.
        if self.is_turned && diagram.nodes.iter().any(|node| node.layer.is_some()) {
            diagram.footnotes.push(tr!(
                lang,
                "The leftmost child is at the top",
                "最左的子节点画在最上方"
            ));
        }
        if let Some(percent) = self.shrunk {
            let pins = Vec::from_iter(diagram.nodes.iter().filter_map(|node| node.pin));
            let old = diagram.nodes.iter_mut().filter_map(|node| node.pin.as_mut());
            for (pin, new) in old.zip(map::evened(&pins, f64::from(percent) / 100.0)) {
                *pin = new;
            }
        }
        if self.is_unpinned {
            for node in &mut diagram.nodes {
                node.pin = None;
            }
        }
        if self.names_cuts_once {
            name_cuts_once(&mut diagram, lang);
        }
        Cow::Owned(diagram)
    }
}

/// A letter beside every stroke keeps pruned branches far apart, so it moves to the node that stops.
fn name_cuts_once(diagram: &mut Diagram, lang: Lang) {
    for edge in diagram.edges.iter_mut().filter(|edge| edge.stroke.is_some()) {
        let Some(letter) = edge.note.take_if(|note| note.is_value && note.badge.is_none()) else {
            continue;
        };
        let note = Note::remark(tr!(lang, "{} cut", "{}剪枝", letter.text), letter.ink);
        let stack = &mut diagram.nodes[edge.from].right;
        if stack.iter().all(|own| !own.text.ends_with(&note.text)) {
            stack.push(note);
        }
    }
}
