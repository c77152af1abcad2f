//! The picture model: shapes and text with their places and colours, and nothing else.

use treemark_exercise::text::printable;

use crate::geometry::{Point, Rect};
use crate::theme::Colour;

/// A finished drawing, ready to be written in any format.
#[derive(Debug, Clone)]
pub struct Picture {
    pub(crate) title: String,
    pub(crate) description: String,
    pub(crate) size: Point,
    pub(crate) paper: Colour,
    /// From the back to the front.
    pub(crate) groups: Vec<Group>,
}

#[derive(Debug, Clone)]
pub(crate) struct Group {
    pub(crate) role: Role,
    pub(crate) is_pruned: bool,
    pub(crate) items: Vec<Item>,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Role {
    Node(String),
    Edge(String, String),
    Other,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Item {
    Shape { outline: Outline, fill: Option<Colour>, pen: Option<Pen> },
    Text(Text),
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Outline {
    /// With the radius of its corners.
    Rect(Rect, f64),
    Circle(Point, f64),
    Polygon(Vec<Point>),
    /// A start, and what follows it.
    Path(Point, Vec<Segment>),
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Segment {
    Line(Point),
    /// Two control points and an end.
    Curve([Point; 3]),
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Pen {
    pub(crate) colour: Colour,
    pub(crate) width: f64,
    /// The lengths of a dash and of the gap after it.
    pub(crate) dash: Option<(f64, f64)>,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Text {
    pub(crate) text: String,
    /// Halfway up the line, at the side that `align` names.
    pub(crate) at: Point,
    pub(crate) align: Align,
    pub(crate) size: f64,
    pub(crate) is_bold: bool,
    pub(crate) colour: Colour,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Align {
    Left,
    Centre,
    Right,
}

impl Align {
    /// The share of a line's width that lies left of its anchor.
    pub(crate) fn share(self) -> f64 {
        match self {
            Self::Left => 0.0,
            Self::Centre => 0.5,
            Self::Right => 1.0,
        }
    }
}

impl Pen {
    pub(crate) fn solid(colour: Colour, width: f64) -> Self {
        Self { colour, width, dash: None }
    }
}

impl Text {
    pub(crate) fn new(text: &str, at: Point, align: Align, size: f64, colour: Colour) -> Self {
        Self { text: printable(text).into_owned(), at, align, size, is_bold: false, colour }
    }

    pub(crate) fn bold(self, is_bold: bool) -> Self {
        Self { is_bold, ..self }
    }

    /// Where the baseline is when capitals are centred on `at`.
    pub(crate) fn baseline(&self) -> f64 {
        self.at.y + 0.36 * self.size
    }
}

impl Item {
    pub(crate) fn line(points: &[Point], pen: Pen) -> Self {
        let rest = points[1..].iter().map(|&to| Segment::Line(to)).collect();
        Self::Shape { outline: Outline::Path(points[0], rest), fill: None, pen: Some(pen) }
    }

    pub(crate) fn filled(outline: Outline, fill: Colour) -> Self {
        Self::Shape { outline, fill: Some(fill), pen: None }
    }

    /// Scales it about the origin, and then moves it.
    pub(crate) fn transform(&mut self, scale: f64, shift: Point) {
        let place = |at: &mut Point| *at = *at * scale + shift;
        let (outline, pen) = match self {
            Self::Shape { outline, pen, .. } => (outline, pen),
            Self::Text(text) => {
                text.size *= scale;
                return place(&mut text.at);
            }
        };
        if let Some(pen) = pen {
            pen.width *= scale;
            pen.dash = pen.dash.map(|(dash, gap)| (dash * scale, gap * scale));
        }
        match outline {
            Outline::Rect(rect, radius) => {
                place(&mut rect.min);
                place(&mut rect.max);
                *radius *= scale;
            }
            Outline::Circle(centre, radius) => {
                place(centre);
                *radius *= scale;
            }
            Outline::Polygon(points) => points.iter_mut().for_each(place),
            Outline::Path(start, segments) => {
                place(start);
                segments.iter_mut().for_each(|segment| match segment {
                    Segment::Line(to) => place(to),
                    Segment::Curve(points) => points.iter_mut().for_each(place),
                });
            }
        }
    }
}

impl Group {
    pub(crate) fn other(items: Vec<Item>) -> Self {
        Self { role: Role::Other, is_pruned: false, items }
    }
}

impl Picture {
    /// The width and the height, in CSS pixels.
    pub fn size(&self) -> (f64, f64) {
        (self.size.x, self.size.y)
    }

    pub(crate) fn transform(&mut self, scale: f64, shift: Point) {
        let items = self.groups.iter_mut().flat_map(|group| &mut group.items);
        items.for_each(|item| item.transform(scale, shift));
    }
}
