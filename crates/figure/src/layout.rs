//! Gives every node and edge a place.
//!
//! Nodes and their notes stay within their layer's row, and edges with their tags within the band
//! between two rows. So a layout only has to keep things apart from left to right.

mod arcs;
mod layered;
mod pinned;
mod rooms;
mod rows;
mod tidy;

pub(crate) use arcs::Arc;
pub(crate) use rooms::{NOTE_GAP, Rooms, STROKE};

use crate::FigureError;
use crate::diagram::{Diagram, Edge};
use crate::geometry::{Point, Rect};

/// A figure this tall is of no use, and a tree is laid out by recursion.
const MAX_LAYERS: usize = 1000;

pub(crate) struct Layout {
    /// The box of each node's shape.
    pub(crate) nodes: Vec<Rect>,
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
        let mut has_parent = vec![false; ranks.len()];
        has_parent[diagram.root] = true;
        let is_branch = |edge: &Edge| {
            ranks[edge.from] < ranks[edge.to] && !std::mem::replace(&mut has_parent[edge.to], true)
        };
        let is_tree = diagram.edges.len() + 1 == ranks.len() && diagram.edges.iter().all(is_branch);
        let (mut centres, mut edges) = if is_tree {
            tidy::place(diagram, &rooms, &ranks)
        } else {
            layered::place(diagram, &rooms, &ranks)?
        };
        if diagram.nodes.iter().any(|node| node.pin.is_some()) {
            (centres, edges) = pinned::place(diagram, &rooms, &ranks, &centres)?;
        }

        let placed = || centres.iter().zip(&rooms.nodes);
        let nodes: Vec<Rect> =
            placed().map(|(&centre, room)| Rect::around(centre, room.shape)).collect();
        let arcs = arcs::place(diagram, &rooms, &nodes, &edges);
        let tags = edges
            .iter()
            .zip(&rooms.tags)
            .filter_map(|(route, tag)| Some(tag.as_ref()?.moved(route.tag)));
        let bends = edges.iter().flat_map(|route| route.points.iter().copied());
        let bends = bends.chain(arcs.iter().flat_map(|arc| arc.points(0.3))).map(Rect::at);
        let boxes =
            placed().map(|(&centre, room)| room.extent().moved(centre)).chain(tags).chain(bends);
        let bounds = boxes.reduce(Rect::union).unwrap_or_default();
        Ok(Self { nodes, edges, arcs, bounds })
    }
}

impl Route {
    /// The direction in which it leaves the parent.
    pub(crate) fn heading_out(&self) -> Point {
        (self.points[1] - self.points[0]).unit()
    }

    /// A straight edge whose tag is at `share` of the way.
    fn straight(from: Point, to: Point, share: f64) -> Self {
        Self { points: vec![from, to], tag: from.towards(to, share), heading: (to - from).unit() }
    }
}
