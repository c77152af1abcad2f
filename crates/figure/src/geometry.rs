//! Points and boxes, in CSS pixels, with y growing downward.

use std::ops::{Add, Mul, Sub};

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(crate) struct Point {
    pub(crate) x: f64,
    pub(crate) y: f64,
}

pub(crate) const fn point(x: f64, y: f64) -> Point {
    Point { x, y }
}

impl Point {
    pub(crate) fn length(self) -> f64 {
        self.x.hypot(self.y)
    }

    /// The same direction at length 1; straight down, if there is none.
    pub(crate) fn unit(self) -> Self {
        if self.length() > 0.0 { self * self.length().recip() } else { point(0.0, 1.0) }
    }

    /// A quarter turn: from down to right.
    pub(crate) fn normal(self) -> Self {
        point(self.y, -self.x)
    }

    pub(crate) fn towards(self, other: Self, share: f64) -> Self {
        self + (other - self) * share
    }

    pub(crate) fn transposed(self) -> Self {
        point(self.y, self.x)
    }

    /// The largest scale at which something of this size fits into `room`.
    pub(crate) fn scale_into(self, room: Self) -> f64 {
        (room.x / self.x).min(room.y / self.y)
    }

    pub(crate) fn max(self, other: Self) -> Self {
        point(self.x.max(other.x), self.y.max(other.y))
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        point(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        point(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f64> for Point {
    type Output = Self;

    fn mul(self, factor: f64) -> Self {
        point(self.x * factor, self.y * factor)
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(crate) struct Rect {
    pub(crate) min: Point,
    pub(crate) max: Point,
}

impl Rect {
    pub(crate) fn around(centre: Point, size: Point) -> Self {
        Self { min: centre - size * 0.5, max: centre + size * 0.5 }
    }

    pub(crate) fn at(place: Point) -> Self {
        Self { min: place, max: place }
    }

    pub(crate) fn size(self) -> Point {
        self.max - self.min
    }

    pub(crate) fn centre(self) -> Point {
        self.min.towards(self.max, 0.5)
    }

    pub(crate) fn union(self, other: Self) -> Self {
        let min = point(self.min.x.min(other.min.x), self.min.y.min(other.min.y));
        Self { min, max: self.max.max(other.max) }
    }

    pub(crate) fn transposed(self) -> Self {
        Self { min: self.min.transposed(), max: self.max.transposed() }
    }

    pub(crate) fn moved(self, by: Point) -> Self {
        Self { min: self.min + by, max: self.max + by }
    }

    pub(crate) fn grown(self, margin: f64) -> Self {
        Self { min: self.min - point(margin, margin), max: self.max + point(margin, margin) }
    }

    /// Whether the straight line between two points passes through it.
    pub(crate) fn is_crossed(self, from: Point, to: Point) -> bool {
        let (along, half, apart) = (to - from, self.size() * 0.5, self.centre() - from);
        let aside = (along.x * apart.y - along.y * apart.x).abs();
        self.overlaps(Self::at(from).union(Self::at(to)))
            && aside < half.x * along.y.abs() + half.y * along.x.abs()
    }

    pub(crate) fn overlaps(self, other: Self) -> bool {
        self.min.x < other.max.x
            && other.min.x < self.max.x
            && self.min.y < other.max.y
            && other.min.y < self.max.y
    }
}

/// Whether two straight lines cross. Those that only share an end do not.
pub(crate) fn intersect(one: [Point; 2], other: [Point; 2]) -> bool {
    let parts = |[from, to]: [Point; 2], ends: [Point; 2]| {
        let normal = (to - from).unit().normal();
        let [a, b] = ends.map(|end| normal.x * (end.x - from.x) + normal.y * (end.y - from.y));
        a * b < -1e-9
    };
    parts(one, other) && parts(other, one)
}
