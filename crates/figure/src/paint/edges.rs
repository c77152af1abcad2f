//! An edge: its line, the stroke across it and its note.

use super::notes;
use crate::Theme;
use crate::diagram::{Arrow, Edge, Tone};
use crate::geometry::{Point, Rect, point};
use crate::layout::{Route, STROKE};
use crate::picture::{Align, Item, Outline, Pen, Segment};
use crate::theme::Ink;

/// How far from a bend the edge starts to turn.
const TURN: f64 = 16.0;

pub(super) fn paint(edge: &Edge, route: &Route, theme: Theme) -> Vec<Item> {
    let (ink, width, dash) = match edge.tone {
        Tone::Plain => (Ink::Plain, 1.3, None),
        Tone::Strong | Tone::Focus => (Ink::Value, 4.0, None),
        Tone::Source => (Ink::Cut, 3.0, None),
        Tone::Waiting => (Ink::Faint, 1.0, None),
        Tone::Pruned => (Ink::Faint, 1.1, Some((4.0, 4.0))),
    };
    let pen = Pen { colour: theme.colour(ink), width, dash };
    let mut items =
        vec![Item::Shape { outline: rounded(&route.points), fill: None, pen: Some(pen) }];

    if let Some(Arrow::Up) = edge.arrow {
        let (tip, back) = (route.points[0], (route.points[1] - route.points[0]).unit());
        let (base, wing) = (tip + back * 19.0, back.normal() * 7.0);
        let head = Outline::Polygon(vec![tip + back * 3.0, base + wing, base - wing]);
        items.push(Item::filled(head, pen.colour));
    }

    let across = route.heading.normal();
    let across = if across.x < 0.0 { across * -1.0 } else { across };
    if let Some(stroke) = edge.stroke {
        let dash = stroke.is_dashed.then_some((0.1, 4.9));
        let pen = Pen { colour: theme.colour(stroke.ink), width: 3.0, dash };
        items.push(Item::line(&[route.tag - across * STROKE, route.tag + across * STROKE], pen));
    }
    if let Some(note) = &edge.note {
        let (size, mut at) = (note.size(), route.tag);
        if edge.stroke.is_some() {
            // Just far enough along the stroke's line for the note's box to clear its end.
            let clear = (size.x / 2.0 / across.x.abs()).min(size.y / 2.0 / across.y.abs());
            at = at + across * (STROKE + 3.0 + clear);
        } else {
            let halo = Rect::around(at, size + point(4.0, 0.0));
            items.push(Item::filled(Outline::Rect(halo, 3.0), theme.colour(Ink::Paper)));
        }
        notes::paint(note, at, Align::Centre, theme, &mut items);
    }
    items
}

/// A path through `points` with its corners rounded off.
fn rounded(points: &[Point]) -> Outline {
    let mut segments = Vec::new();
    for corner in points.windows(3) {
        let near =
            |other: Point| corner[1].towards(other, (TURN / (other - corner[1]).length()).min(0.5));
        let (before, after) = (near(corner[0]), near(corner[2]));
        let control = |end: Point| end.towards(corner[1], 2.0 / 3.0);
        segments.extend([
            Segment::Line(before),
            Segment::Curve([control(before), control(after), after]),
        ]);
    }
    segments.push(Segment::Line(points[points.len() - 1]));
    Outline::Path(points[0], segments)
}
