//! Gives every node and edge a place.
//!
//! Nodes and their notes stay within their layer's row, and edges with their tags within the band
//! between two rows. So a layout only has to keep things apart from left to right. A turned figure is
//! laid out in the same way, with x and y swapped.

mod arcs;
mod layered;
pub(crate) mod map;
mod pinned;
mod rooms;
mod rows;
mod spots;
mod tidy;

use std::f64::consts::FRAC_PI_2;

pub(crate) use arcs::Arc;
use rooms::NOTE_GAP;
pub(crate) use rooms::{Rooms, STROKE};

use crate::FigureError;
use crate::diagram::{Diagram, Edge};
use crate::geometry::{Point, Rect};

/// The least width of a column of `at`, and height of a layer, in pixels.
pub const PIN_UNIT: [f64; 2] = [pinned::UNIT.x, pinned::UNIT.y];
/// A figure this tall is of no use, and a tree is laid out by recursion.
const MAX_LAYERS: usize = 1000;
/// Pinned nodes are moved apart by each of these in turn, until their text is clear of the edges.
const SPREADS: [f64; 4] = [1.0, 1.15, 1.3, 1.5];

#[derive(Default)]
pub(crate) struct Layout {
    /// The box of each node's shape.
    pub(crate) nodes: Vec<Rect>,
    /// The room of each node's left, right and lower stack of notes.
    pub(crate) stacks: Vec<[Rect; 3]>,
    /// The nodes whose notes have no place that is clear of edges, and so hide what is under them.
    pub(crate) veiled: Vec<usize>,
    /// Whether an edge runs through the note beside some stroke.
    pub(crate) has_crowded_cuts: bool,
    pub(crate) edges: Vec<Route>,
    /// One for each connector.
    pub(crate) arcs: Vec<Arc>,
    /// Around everything.
    pub(crate) bounds: Rect,
}

pub(crate) struct Route {
    /// From the parent's outline to the child's.
    pub(crate) points: Vec<Point>,
    /// Where a stroke or a note goes.
    pub(crate) tag: Point,
    /// The direction of the edge there.
    pub(crate) heading: Point,
}

impl Layout {
    pub(crate) fn new(diagram: &Diagram, mut rooms: Rooms) -> Result<Self, FigureError> {
        let ranks = rows::ranks(diagram);
        FigureError::check("layers", ranks.iter().max().map_or(0, |last| last + 1), MAX_LAYERS)?;
        rooms.equalise(diagram, &ranks);
        let is_pinned = diagram.is_pinned();
        let mut first = None;
        for &spread in &SPREADS[..if is_pinned { SPREADS.len() } else { 1 }] {
            let mut layout = if rooms.form.is_turned {
                Self::downward(diagram, &rooms.transposed(), &ranks, spread)?.transposed()
            } else {
                Self::downward(diagram, &rooms, &ranks, spread)?
            };
            let placed = layout.nodes.iter().zip(&rooms.nodes);
            layout.stacks = placed
                .map(|(&node, room)| spots::usual(node, room.stacks(), rooms.form.is_turned))
                .collect();
            let is_clear = spots::clear(&mut layout, &rooms, is_pinned && diagram.is_radial);
            layout.bounds = layout.measure(&rooms);
            if is_clear {
                return Ok(layout);
            }
            first.get_or_insert(layout);
        }
        Ok(first.expect("one spread is always tried"))
    }

    /// The nodes and edges alone.
    fn downward(
        diagram: &Diagram,
        rooms: &Rooms,
        ranks: &[usize],
        spread: f64,
    ) -> Result<Self, FigureError> {
        let mut has_parent = vec![false; ranks.len()];
        has_parent[diagram.root] = true;
        let is_branch = |edge: &Edge| {
            ranks[edge.from] < ranks[edge.to] && !std::mem::replace(&mut has_parent[edge.to], true)
        };
        let is_tree = diagram.edges.len() + 1 == ranks.len() && diagram.edges.iter().all(is_branch);
        let (mut centres, mut edges) = if diagram.nodes.iter().all(|node| node.pin.is_some()) {
            // No node needs a place to fall back on, and layers are slow to order.
            (vec![Point::default(); ranks.len()], Vec::new())
        } else if is_tree {
            tidy::place(diagram, rooms, ranks)
        } else {
            layered::place(diagram, rooms, ranks)?
        };
        if diagram.is_pinned() {
            (centres, edges) = pinned::place(diagram, rooms, ranks, &centres, spread)?;
        }
        let placed = centres.iter().zip(&rooms.nodes);
        let nodes = Vec::from_iter(placed.map(|(&centre, room)| Rect::around(centre, room.shape)));
        let arcs = arcs::place(diagram, rooms, &nodes, &edges);
        Ok(Self { nodes, edges, arcs, ..Self::default() })
    }

    fn transposed(mut self) -> Self {
        for node in &mut self.nodes {
            *node = node.transposed();
        }
        for route in &mut self.edges {
            for at in route.points.iter_mut().chain([&mut route.tag, &mut route.heading]) {
                *at = at.transposed();
            }
        }
        for arc in &mut self.arcs {
            for at in arc.joints.iter_mut().chain([&mut arc.centre]) {
                *at = at.transposed();
            }
            arc.angles = FRAC_PI_2 - arc.angles.end..FRAC_PI_2 - arc.angles.start;
        }
        self
    }

    fn measure(&self, rooms: &Rooms) -> Rect {
        let tags = self.edges.iter().zip(&rooms.tags);
        let tags = tags.filter_map(|(route, tag)| Some(tag.as_ref()?.moved(route.tag)));
        let bends = self.edges.iter().flat_map(|route| route.points.iter().copied());
        let bends = bends.chain(self.arcs.iter().flat_map(|arc| arc.points(0.3))).map(Rect::at);
        let stacks = self.stacks.iter().flatten().copied().filter(|stack| stack.size().y > 0.0);
        let boxes = self.nodes.iter().copied().chain(stacks).chain(tags).chain(bends);
        boxes.reduce(Rect::union).unwrap_or_default()
    }
}

impl Route {
    /// The direction in which it leaves the parent.
    pub(crate) fn heading_out(&self) -> Point {
        (self.points[1] - self.points[0]).unit()
    }

    /// Along a stroke across it: to the right, or down in a turned figure.
    pub(crate) fn across(&self, is_turned: bool) -> Point {
        let across = self.heading.normal();
        if (if is_turned { across.y } else { across.x }) < 0.0 { across * -1.0 } else { across }
    }

    /// The centre of a note of `size`, just far enough along the stroke's line to clear its end.
    pub(crate) fn beside_stroke(&self, size: Point, is_turned: bool) -> Point {
        let across = self.across(is_turned);
        let clear = (size.x / 2.0 / across.x.abs()).min(size.y / 2.0 / across.y.abs());
        self.tag + across * (STROKE + 3.0 + clear)
    }

    /// A straight edge whose tag is at `share` of the way.
    fn straight(from: Point, to: Point, share: f64) -> Self {
        Self { points: vec![from, to], tag: from.towards(to, share), heading: (to - from).unit() }
    }
}
