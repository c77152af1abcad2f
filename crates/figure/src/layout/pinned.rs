//! Figures that follow the author's `at:`.
//!
//! Pins are in columns and layers, whose size grows until everything fits. A node without a pin
//! goes over its pinned children, or else hangs from its parent as it would have without pins.

use super::{Rooms, Route};
use crate::FigureError;
use crate::diagram::{Diagram, Edge, Shape};
use crate::geometry::{Point, Rect, intersect, point};

/// Everything is compared with everything, which is fine for what was drawn by hand.
const MAX_NODES: usize = 500;
pub(super) const UNIT: Point = point(44.0, 92.0);
const TIGHT_UNIT: Point = point(32.0, 60.0);
const CLEARANCE: f64 = 4.0;
/// How far an edge that is not straight goes before it turns.
const BOW: f64 = 34.0;
/// The side and the depth of each way round, in the order in which they are tried.
const BOWS: [(f64, f64); 6] =
    [(1.0, 1.0), (-1.0, 1.0), (1.0, 2.0), (-1.0, 2.0), (1.0, 3.5), (-1.0, 3.5)];

pub(super) fn place(
    diagram: &Diagram,
    rooms: &Rooms,
    ranks: &[usize],
    free: &[Point],
    spread: f64,
) -> Result<(Vec<Point>, Vec<Route>), FigureError> {
    FigureError::check("nodes with `at` in use", diagram.nodes.len(), MAX_NODES)?;
    FigureError::check("edges with `at` in use", diagram.edges.len(), 2 * MAX_NODES)?;
    let extents: Vec<Rect> =
        rooms.nodes.iter().map(|room| room.extent().grown(CLEARANCE)).collect();
    let least = rooms.either(UNIT, TIGHT_UNIT + point(8.0, f64::from(rooms.form.air)));
    let unit = unit(diagram, &extents, least)? * spread;
    let mut centres = place_nodes(diagram, &extents, ranks, free, unit);
    let mut routes = Vec::new();
    for _ in 0..20 {
        let is_clear;
        (routes, is_clear) = place_edges(diagram, rooms, &extents, &centres);
        if is_clear {
            break;
        }
        for centre in centres.iter_mut() {
            *centre = *centre * 1.15;
        }
        routes.clear();
    }
    if routes.is_empty() {
        routes = place_edges(diagram, rooms, &extents, &centres).0;
    }
    Ok((centres, routes))
}

/// The size of a column and a layer at which no two pinned nodes touch.
fn unit(diagram: &Diagram, extents: &[Rect], mut unit: Point) -> Result<Point, FigureError> {
    let pins = diagram.nodes.iter().enumerate().filter_map(|(i, node)| Some((i, node.pin?)));
    let pins: Vec<(usize, Point)> = pins.map(|(index, (x, y))| (index, point(x, y))).collect();
    for (done, &(a, pin_a)) in pins.iter().enumerate() {
        for &(b, pin_b) in &pins[..done] {
            let apart = pin_b - pin_a;
            if apart.length() < 0.01 {
                let name = |index: usize| diagram.nodes[index].name.clone();
                return Err(FigureError::SamePin(name(b), name(a)));
            }
            let (one, two) = (extents[a], extents[b]);
            let x = if apart.x > 0.0 { one.max.x - two.min.x } else { two.max.x - one.min.x }
                / apart.x.abs();
            let y = if apart.y > 0.0 { one.max.y - two.min.y } else { two.max.y - one.min.y }
                / apart.y.abs();
            if x / unit.x < y / unit.y {
                unit.x = unit.x.max(x);
            } else {
                unit.y = unit.y.max(y);
            }
        }
    }
    Ok(unit)
}

fn place_nodes(
    diagram: &Diagram,
    extents: &[Rect],
    ranks: &[usize],
    free: &[Point],
    unit: Point,
) -> Vec<Point> {
    let pinned = |(x, y): (f64, f64)| point(x * unit.x, y * unit.y);
    let mut centres: Vec<Option<Point>> =
        diagram.nodes.iter().map(|node| node.pin.map(pinned)).collect();
    let mut order: Vec<usize> = (0..centres.len()).collect();
    order.sort_by(|&a, &b| ranks[a].cmp(&ranks[b]).then(free[a].x.total_cmp(&free[b].x)));

    let settle = |centres: &mut Vec<Option<Point>>, node: usize, mut at: Point| {
        let taken =
            || centres.iter().zip(extents).filter_map(|(c, extent)| Some(extent.moved((*c)?)));
        while let Some(other) = taken().find(|other| other.overlaps(extents[node].moved(at))) {
            at.x = other.max.x - extents[node].min.x + 0.5;
        }
        centres[node] = Some(at);
    };
    for &node in order.iter().rev() {
        let children =
            diagram.edges.iter().filter(|edge| edge.from == node && ranks[edge.to] > ranks[node]);
        // Where each placed child would have this node be.
        let wishes = children.filter_map(|edge| {
            Some(centres[edge.to]? + point(free[node].x - free[edge.to].x, 0.0))
        });
        if centres[node].is_none()
            && let Some(span) = wishes.map(Rect::at).reduce(Rect::union)
        {
            settle(&mut centres, node, point(span.centre().x, span.min.y - unit.y));
        }
    }
    for &node in &order {
        let is_way_down = |edge: &&Edge| edge.to == node && ranks[edge.from] < ranks[node];
        let parent = diagram.edges.iter().find(is_way_down).map(|edge| edge.from);
        if centres[node].is_none() {
            let wish = parent.map_or(point(free[node].x, unit.y * ranks[node] as f64), |parent| {
                let down = unit.y * (ranks[node] - ranks[parent]) as f64;
                centres[parent].unwrap_or_default() + point(free[node].x - free[parent].x, down)
            });
            settle(&mut centres, node, wish);
        }
    }
    centres.into_iter().map(Option::unwrap_or_default).collect()
}

/// Each edge, with its tag at the first place along it that is free. Also says whether every tag
/// found one.
fn place_edges(
    diagram: &Diagram,
    rooms: &Rooms,
    extents: &[Rect],
    centres: &[Point],
) -> (Vec<Route>, bool) {
    let mut taken: Vec<Rect> =
        extents.iter().zip(centres).map(|(extent, &at)| extent.moved(at)).collect();
    let (mut is_clear, mut loops) = (true, vec![0.0; centres.len()]);
    let routes = diagram.edges.iter().zip(&rooms.tags).map(|(edge, tag)| {
        let points = match edge.from == edge.to {
            true => {
                let around = extents[edge.from].grown(loops[edge.from]);
                loops[edge.from] += 20.0;
                looped(centres[edge.from], rooms.nodes[edge.from].shape.y / 2.0, around)
            }
            false => course(diagram, rooms, centres, edge),
        };
        let first = usize::from(points.len() > 2);
        let along = |share: f64| Route::straight(points[first], points[first + 1], share);
        let Some(tag) = tag else { return Route { points: points.clone(), ..along(0.5) } };
        let room = |share: f64| tag.moved(along(share).tag);
        let shares = [0.55, 0.65, 0.45, 0.75, 0.35, 0.85, 0.25, 0.15];
        let share = shares
            .into_iter()
            .find(|&share| !taken.iter().any(|other| other.overlaps(room(share))));
        is_clear &= share.is_some();
        taken.push(room(share.unwrap_or(0.55)));
        Route { points: points.clone(), ..along(share.unwrap_or(0.55)) }
    });
    (routes.collect(), is_clear)
}

/// The line of an edge between two nodes. Where edges radiate, one bows if it would run through a node.
/// One that does not go down also bows to keep clear of a node, or of an edge that comes the other way.
fn course(diagram: &Diagram, rooms: &Rooms, centres: &[Point], edge: &Edge) -> Vec<Point> {
    let half = |node: usize| rooms.nodes[node].shape * 0.5;
    let end = |node: usize, ray: Point| {
        centres[node] + rim(diagram.nodes[node].outline(), half(node), ray)
    };
    let straight = |ray: Point| vec![end(edge.from, ray), end(edge.to, ray * -1.0)];
    let apart = centres[edge.to] - centres[edge.from];
    let is_level = apart.y.abs() <= half(edge.from).y + half(edge.to).y + 16.0;
    let is_below = !is_level && apart.y > 0.0;
    let has_way_back =
        || diagram.edges.iter().any(|back| (back.to, back.from) == (edge.from, edge.to));
    let crossed = |line: &[Point], margin: f64| {
        let others = (0..centres.len()).filter(|&node| node != edge.from && node != edge.to);
        let boxes = others.map(|node| Rect::around(centres[node], half(node) * 2.0).grown(margin));
        boxes.filter(|node| line.windows(2).any(|leg| node.is_crossed(leg[0], leg[1]))).count()
    };
    let direct = [centres[edge.from], centres[edge.to]];
    let is_free = || !has_way_back() && crossed(&direct, CLEARANCE) == 0;
    if diagram.is_radial && (diagram.is_map || !is_below) && is_free() {
        return straight(apart);
    } else if !diagram.is_radial {
        return straight(if is_below { point(0.0, 1.0) } else { apart });
    } else if is_below && !diagram.is_map && crossed(&direct, -CLEARANCE) == 0 {
        // Edges radiate as in a textbook, but never so flat as to hit a note.
        return straight(point((apart.x / apart.y).clamp(-0.9, 0.9), 1.0));
    }
    let (ahead, aside) = (apart.unit(), apart.unit().normal() * -1.0);
    let (forward, sideways) = if is_level { (0.9, 1.0) } else { (1.0, 0.6) };
    let bowed = |(side, depth): (f64, f64)| {
        let [(from, out), (to, back)] =
            [(edge.from, forward), (edge.to, -forward)].map(|(node, way)| {
                let ray = (ahead * way + aside * (side * sideways)).unit();
                (end(node, ray), end(node, ray) + ray * (0.3 * apart.length()).min(depth * BOW))
            });
        vec![from, out, back, to]
    };
    // The edge that comes the other way has the other side.
    let keeps_side = has_way_back();
    let ways = BOWS.into_iter().filter(|&(side, _)| side > 0.0 || !keeps_side).map(bowed);
    let roads_met = |way: &[Point]| {
        let ends = diagram.edges.iter().map(|other| [centres[other.from], centres[other.to]]);
        ends.filter(|&ends| way.windows(2).any(|leg| intersect([leg[0], leg[1]], ends))).count()
    };
    let faults = |way: &Vec<Point>| (crossed(way, 0.0), crossed(way, CLEARANCE), roads_met(way));
    ways.min_by_key(faults).unwrap_or_default()
}

/// From the bottom of a node, round the right of its notes, to its top.
fn looped(centre: Point, half: f64, extent: Rect) -> Vec<Point> {
    let (side, bottom, top) = (extent.max.x + 6.0, extent.max.y + BOW, extent.min.y - 16.0);
    let corners = [
        (0.0, half),
        (side / 2.0, bottom),
        (side, bottom),
        (side, top),
        (side / 2.0, top),
        (0.0, -half),
    ];
    corners.map(|(x, y)| centre + point(x, y)).into()
}

/// Where a ray from the centre of a shape leaves it.
fn rim(shape: Shape, half: Point, ray: Point) -> Point {
    let (x, y) = ((ray.x / half.x).abs(), (ray.y / half.y).abs());
    let reach = match shape {
        Shape::Square => x.max(y),
        Shape::Circle => x.hypot(y),
        Shape::Diamond => x + y,
        Shape::TriangleUp => (2.0 * x - ray.y / half.y).max(ray.y / half.y),
        Shape::TriangleDown => (2.0 * x + ray.y / half.y).max(-ray.y / half.y),
    };
    ray * reach.recip()
}
