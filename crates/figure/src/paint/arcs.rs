//! The arc that joins the edges of a connector.

use super::edges;
use crate::Theme;
use crate::diagram::Tone;
use crate::geometry::Point;
use crate::layout::Arc;
use crate::picture::{Item, Outline, Pen, Segment};

pub(super) fn paint(arc: &Arc, tone: Tone, theme: Theme) -> Vec<Item> {
    let pen = edges::pen(tone, theme);
    let pen = Pen { width: (pen.width + 0.3).min(2.8), ..pen };
    // One Bézier curve follows a circle closely for a quarter turn.
    let points: Vec<Point> = arc.points(std::f64::consts::FRAC_PI_2).collect();
    let turn = (arc.angles.end - arc.angles.start) / (points.len() - 1) as f64;
    let pull = |at: Point| (at - arc.centre).normal() * (-4.0 / 3.0 * (turn / 4.0).tan());
    let curves =
        points.windows(2).map(|p| Segment::Curve([p[0] + pull(p[0]), p[1] - pull(p[1]), p[1]]));
    let line = Item::Shape {
        outline: Outline::Path(points[0], curves.collect()),
        fill: None,
        pen: Some(pen),
    };
    let joints = arc.joints.iter().map(|&at| Item::filled(Outline::Circle(at, 3.2), pen.colour));
    [line].into_iter().chain(joints).collect()
}
