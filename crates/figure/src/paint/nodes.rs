//! A node: its shape, its label and its notes.

use super::notes;
use crate::Theme;
use crate::diagram::{Node, Note, Shape, Tone};
use crate::geometry::{Point, Rect, point};
use crate::layout::NOTE_GAP;
use crate::metrics::LINE_HEIGHT;
use crate::picture::{Align, Item, Outline, Pen, Text};
use crate::theme::Ink;

pub(super) fn paint(node: &Node, bounds: Rect, theme: Theme) -> Vec<Item> {
    let (centre, size) = (bounds.centre(), node.font_size());
    let mut items = vec![shape(node, bounds, theme)];
    let ink = theme.colour(if node.tone.is_faint() && node.shade.is_none() {
        Ink::Faint
    } else {
        Ink::Plain
    });
    for (index, line) in node.label.iter().enumerate() {
        let down = (index as f64 - (node.label.len() - 1) as f64 / 2.0) * size * LINE_HEIGHT;
        items.push(Item::Text(Text::new(
            line,
            centre + point(0.0, down),
            Align::Centre,
            size,
            ink,
        )));
    }

    let top = |notes: &[Note]| centre.y - Note::stack_size(notes).y / 2.0;
    let stacks = [
        (&node.left, point(bounds.min.x - NOTE_GAP, top(&node.left)), Align::Right),
        (&node.right, point(bounds.max.x + NOTE_GAP, top(&node.right)), Align::Left),
        (&node.below, point(centre.x, bounds.max.y + NOTE_GAP - 1.0), Align::Centre),
    ];
    for (stack, mut at, align) in stacks {
        for note in stack {
            notes::paint(note, at + point(0.0, note.size().y / 2.0), align, theme, &mut items);
            at.y += note.size().y;
        }
    }
    items
}

pub(super) fn shape(node: &Node, bounds: Rect, theme: Theme) -> Item {
    let usual = if node.is_leaf { Ink::Paper } else { Ink::Fill };
    let (fill, ink, width) = match node.tone {
        Tone::Plain => (usual, Ink::Plain, 1.4),
        Tone::Strong => (usual, Ink::Plain, 2.6),
        Tone::Focus => (Ink::Focus, Ink::Plain, 2.6),
        Tone::Source => (usual, Ink::Cut, 3.4),
        Tone::Waiting | Tone::Pruned => (Ink::Paper, Ink::Faint, 1.1),
    };
    let dash = (node.tone == Tone::Pruned).then_some((3.0, 3.0));
    Item::Shape {
        outline: outline(node.shape, bounds),
        fill: Some(node.shade.map_or(theme.colour(fill), |share| theme.shade(share))),
        pen: Some(Pen { colour: theme.colour(ink), width, dash }),
    }
}

fn outline(shape: Shape, bounds: Rect) -> Outline {
    let (centre, half) = (bounds.centre(), bounds.size() * 0.5);
    let corners = |corners: &[(f64, f64)]| -> Vec<Point> {
        corners.iter().map(|&(x, y)| centre + point(x * half.x, y * half.y)).collect()
    };
    match shape {
        Shape::Square => Outline::Rect(bounds, 0.0),
        Shape::Circle if half.x - half.y < 0.1 => Outline::Circle(centre, half.y),
        Shape::Circle => Outline::Rect(bounds, half.y),
        Shape::Diamond => {
            Outline::Polygon(corners(&[(0.0, -1.0), (1.0, 0.0), (0.0, 1.0), (-1.0, 0.0)]))
        }
        Shape::TriangleUp => Outline::Polygon(corners(&[(0.0, -1.0), (1.0, 1.0), (-1.0, 1.0)])),
        Shape::TriangleDown => Outline::Polygon(corners(&[(-1.0, -1.0), (1.0, -1.0), (0.0, 1.0)])),
    }
}
