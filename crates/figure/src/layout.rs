//! Gives every node and edge a place.
//!
//! Nodes and their notes stay within their layer's row, and edges with their tags within the band
//! between two rows. So a layout only has to keep things apart from left to right.

mod layered;
mod pinned;
mod rooms;
mod rows;
mod tidy;

pub(crate) use rooms::{NOTE_GAP, Rooms, STROKE};

use crate::FigureError;
use crate::diagram::Diagram;
use crate::geometry::{Point, Rect};

pub(crate) struct Layout {
    /// The box of each node's shape.
    pub(crate) nodes: Vec<Rect>,
    pub(crate) edges: Vec<Route>,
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
        rooms.equalise(diagram, &ranks);
        let is_tree = diagram.edges.len() + 1 == diagram.nodes.len();
        let (mut centres, mut edges) = if is_tree {
            tidy::place(diagram, &rooms, &ranks)
        } else {
            layered::place(diagram, &rooms, &ranks)?
        };
        if diagram.nodes.iter().any(|node| node.pin.is_some()) {
            (centres, edges) = pinned::place(diagram, &rooms, &ranks, &centres)?;
        }

        let placed = || centres.iter().zip(&rooms.nodes);
        let tags = edges
            .iter()
            .zip(&rooms.tags)
            .filter_map(|(route, tag)| Some(tag.as_ref()?.moved(route.tag)));
        let bends = edges.iter().flat_map(|route| &route.points).map(|&at| Rect::at(at));
        let boxes =
            placed().map(|(&centre, room)| room.extent().moved(centre)).chain(tags).chain(bends);
        let bounds = boxes.reduce(Rect::union).unwrap_or_default();
        let nodes = placed().map(|(&centre, room)| Rect::around(centre, room.shape)).collect();
        Ok(Self { nodes, edges, bounds })
    }
}

impl Route {
    /// A straight edge whose tag is at `share` of the way.
    fn straight(from: Point, to: Point, share: f64) -> Self {
        Self { points: vec![from, to], tag: from.towards(to, share), heading: (to - from).unit() }
    }
}
