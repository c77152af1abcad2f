//! A line of text and its badge. Badges are drawn, so that no format needs a font for them.

use treemark_check::Verdict;

use crate::Theme;
use crate::diagram::Note;
use crate::geometry::{Point, point};
use crate::picture::{Align, Item, Outline, Pen, Text};
use crate::theme::Ink;

pub(super) fn paint(note: &Note, at: Point, align: Align, theme: Theme, items: &mut Vec<Item>) {
    let (mut at, mut align) = (at, align);
    if let Some(verdict) = note.badge {
        let left = at.x - note.size().x * align.share();
        badge(verdict, point(left + 5.5, at.y), theme, items);
        (at.x, align) = (left + Note::BADGE, Align::Left);
    }
    if !note.text.trim().is_empty() {
        let text = Text::new(&note.text, at, align, note.font_size(), theme.colour(note.ink));
        items.push(Item::Text(text.bold(note.is_value)));
    }
}

/// A tick, a half-filled ring, a cross or an empty ring.
pub(super) fn badge(verdict: Verdict, centre: Point, theme: Theme, items: &mut Vec<Item>) {
    let colour = theme.colour(Ink::of(verdict));
    let line = |points: &[(f64, f64)]| {
        let points: Vec<Point> = points.iter().map(|&(x, y)| centre + point(x, y)).collect();
        Item::line(&points, Pen::solid(colour, 2.0))
    };
    let ring = Item::Shape {
        outline: Outline::Circle(centre, 4.4),
        fill: None,
        pen: Some(Pen::solid(colour, 1.5)),
    };
    match verdict {
        Verdict::Right => items.push(line(&[(-4.3, 0.3), (-1.3, 3.8), (4.3, -4.3)])),
        Verdict::Wrong => {
            items.extend([line(&[(-3.8, -3.8), (3.8, 3.8)]), line(&[(-3.8, 3.8), (3.8, -3.8)])])
        }
        Verdict::Missing => items.push(ring),
        Verdict::Partial => {
            let angles = (0..=6).map(|step| f64::from(step) * std::f64::consts::PI / 6.0);
            let half = angles.map(|angle| centre + point(-angle.sin(), angle.cos()) * 4.4);
            items.extend([Item::filled(Outline::Polygon(half.collect()), colour), ring]);
        }
    }
}
