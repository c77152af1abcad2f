//! Graphs with shared nodes (after Sugiyama, Tagawa and Toda, 1981).
//!
//! An edge gets a *bend* in every row that it crosses, which is what routes it round the nodes.
//! Rows of nodes alternate with rows of bends alone. There each edge has its tag, and the edges of
//! one parent keep the order that they were written in.

use std::ops::Range;

use super::{Rooms, Route, rows};
use crate::FigureError;
use crate::diagram::Diagram;
use crate::geometry::{Point, Rect, point};

const MAX_BENDS: usize = 1_000_000;
const SWEEPS: usize = 12;
const NODE_GAP: f64 = 24.0;
const BEND_GAP: f64 = 14.0;

/// A node or a bend.
#[derive(Clone, Default)]
struct Vertex {
    extent: Rect,
    is_node: bool,
    above: Vec<usize>,
    below: Vec<usize>,
    /// Its place in its row.
    order: usize,
    x: f64,
}

struct Layered {
    /// The nodes first, with their own indices.
    vertices: Vec<Vertex>,
    rows: Vec<Vec<usize>>,
}

pub(super) fn place(
    diagram: &Diagram,
    rooms: &Rooms,
    ranks: &[usize],
) -> Result<(Vec<Point>, Vec<Route>), FigureError> {
    let crossed =
        |edge: usize| 2 * ranks[diagram.edges[edge].from] + 1..2 * ranks[diagram.edges[edge].to];
    FigureError::check(
        "bends in its edges",
        (0..diagram.edges.len()).map(|e| crossed(e).len()).sum(),
        MAX_BENDS,
    )?;

    let node = |extent: Rect| Vertex { extent, is_node: true, ..Vertex::default() };
    let halves = rows::half_heights(rooms, ranks);
    let vertices = rooms.nodes.iter().map(|room| node(room.extent())).collect();
    let mut graph = Layered { vertices, rows: vec![Vec::new(); 2 * halves.len() - 1] };
    let bends = diagram.edges.iter().enumerate().map(|(index, edge)| {
        graph.chain(edge.from, edge.to, crossed(index).len(), rooms.tags[index].unwrap_or_default())
    });
    let bends: Vec<Range<usize>> = bends.collect();
    graph.fill_rows(diagram.root);
    graph.untangle();
    graph.spread();

    let ys = graph.heights(&halves);
    let at = |vertex: usize, row: usize| point(graph.vertices[vertex].x, ys[row]);
    let centres: Vec<Point> =
        ranks.iter().enumerate().map(|(node, rank)| at(node, 2 * rank)).collect();
    let routes = diagram.edges.iter().enumerate().map(|(index, edge)| {
        let half = |node: usize| point(0.0, rooms.nodes[node].shape.y / 2.0);
        let mut points = vec![centres[edge.from] + half(edge.from)];
        for (bend, row) in bends[index].clone().zip(crossed(index)) {
            // Straight down through a row of nodes, so as to touch none.
            let reach = if row % 2 == 0 { halves[row / 2] + 4.0 } else { 0.0 };
            points.extend([-reach, reach].map(|y| at(bend, row) + point(0.0, y)));
        }
        points.push(centres[edge.to] - half(edge.to));
        points.dedup();
        Route { tag: points[1], heading: (points[2] - points[0]).unit(), points }
    });
    let routes = routes.collect();
    Ok((centres, routes))
}

impl Layered {
    /// Joins two nodes through `count` new bends, of which the first holds the tag.
    fn chain(&mut self, from: usize, to: usize, count: usize, tag: Rect) -> Range<usize> {
        let bends = self.vertices.len()..self.vertices.len() + count;
        self.vertices.resize(bends.end, Vertex::default());
        self.vertices[bends.start].extent = tag;
        let mut upper = from;
        for lower in bends.clone().chain([to]) {
            self.vertices[upper].below.push(lower);
            self.vertices[lower].above.push(upper);
            upper = lower;
        }
        bends
    }

    /// The first order is that of a depth-first walk, in which a tree has no crossing.
    fn fill_rows(&mut self, root: usize) {
        let mut is_placed = vec![false; self.vertices.len()];
        let mut open = vec![(root, 0)];
        while let Some((vertex, row)) = open.pop() {
            if !std::mem::replace(&mut is_placed[vertex], true) {
                self.vertices[vertex].order = self.rows[row].len();
                self.rows[row].push(vertex);
                open.extend(self.vertices[vertex].below.iter().rev().map(|&next| (next, row + 1)));
            }
        }
    }

    /// Sorts each row by the mean place of its neighbours, up and down in turn, and keeps the
    /// order with the fewest crossings.
    fn untangle(&mut self) {
        let mut best = (usize::MAX, Vec::new());
        for sweep in 0..SWEEPS {
            // Going down comes last, because it brings the edges of each parent together again.
            if sweep > 0 {
                (0..self.rows.len() - 1).rev().for_each(|row| self.sort(row, |v| &v.below));
            }
            (1..self.rows.len()).for_each(|row| self.sort(row, |v| &v.above));
            let crossings = self.crossings();
            if crossings < best.0 {
                best = (crossings, self.rows.clone());
            }
        }
        self.rows = best.1;
        (0..self.rows.len()).for_each(|row| self.number(row));
    }

    fn sort(&mut self, row: usize, neighbours: fn(&Vertex) -> &Vec<usize>) {
        let vertices = &self.vertices;
        // A vertex with no neighbour on that side stays next to the one before it.
        let mut previous = 0.0;
        let keyed = self.rows[row].iter().map(|&vertex| {
            let places =
                neighbours(&vertices[vertex]).iter().map(|&other| vertices[other].order as f64);
            previous = mean(places).unwrap_or(previous);
            (previous, vertex)
        });
        let mut keyed: Vec<(f64, usize)> = keyed.collect();
        keyed.sort_by(|a, b| a.0.total_cmp(&b.0));
        self.rows[row] = keyed.into_iter().map(|(_, vertex)| vertex).collect();
        self.number(row);
    }

    fn number(&mut self, row: usize) {
        for (order, &vertex) in self.rows[row].iter().enumerate() {
            self.vertices[vertex].order = order;
        }
    }

    fn crossings(&self) -> usize {
        let between = |pair: &[Vec<usize>]| {
            // A Fenwick tree of the lower ends that earlier edges have reached.
            let (mut tree, mut edges, mut crossings) = (vec![0; pair[1].len() + 1], 0, 0);
            for &upper in &pair[0] {
                let ends = || {
                    self.vertices[upper].below.iter().map(|&lower| self.vertices[lower].order + 1)
                };
                for end in ends() {
                    let prefix =
                        std::iter::successors(Some(end), |i| Some(i & (i - 1)).filter(|&i| i > 0));
                    crossings += edges - prefix.map(|i| tree[i]).sum::<usize>();
                }
                for end in ends() {
                    let covering =
                        std::iter::successors(Some(end), |i| Some(i + (i & i.wrapping_neg())));
                    covering.take_while(|&i| i <= pair[1].len()).for_each(|i| tree[i] += 1);
                    edges += 1;
                }
            }
            crossings
        };
        self.rows.windows(2).map(between).sum()
    }

    /// Moves each vertex towards the middle of its neighbours, as far as its row has room.
    fn spread(&mut self) {
        let rounds = (2_000_000 / self.vertices.len()).clamp(4, 200);
        for row in (0..rounds).flat_map(|_| 0..self.rows.len()).collect::<Vec<_>>() {
            let (vertices, mut offset) = (&self.vertices, 0.0);
            let mut wanted = Vec::new();
            let mut offsets = Vec::new();
            for (index, vertex) in self.rows[row].iter().map(|&v| &vertices[v]).enumerate() {
                if let Some(previous) = index.checked_sub(1).map(|i| &vertices[self.rows[row][i]]) {
                    let gap = if previous.is_node || vertex.is_node { NODE_GAP } else { BEND_GAP };
                    offset += previous.extent.max.x + gap - vertex.extent.min.x;
                }
                let side = |others: &[usize]| mean(others.iter().map(|&other| vertices[other].x));
                let sides = [side(&vertex.above), side(&vertex.below)];
                wanted.push(mean(sides.into_iter().flatten()).unwrap_or(0.0) - offset);
                offsets.push(offset);
            }
            for ((&vertex, x), offset) in
                self.rows[row].iter().zip(non_decreasing(&wanted)).zip(offsets)
            {
                self.vertices[vertex].x = x + offset;
            }
        }
    }

    /// The y of each row. A row of bends is halfway between its neighbours, so that an edge with
    /// nothing in its way is straight.
    fn heights(&self, halves: &[f64]) -> Vec<f64> {
        let row = |index: usize| self.rows[index].iter().map(|&vertex| &self.vertices[vertex]);
        let depth = |index: usize| row(index).map(|vertex| vertex.extent.max.y).fold(0.0, f64::max);
        let mut ys = vec![0.0];
        for (rank, pair) in halves.windows(2).enumerate() {
            let reach = row(2 * rank + 1).flat_map(|bend| {
                bend.above
                    .iter()
                    .chain(&bend.below)
                    .map(|&end| (self.vertices[end].x - bend.x).abs())
            });
            let band = rows::band(2.0 * reach.fold(0.0, f64::max), 52.0);
            let tags = depth(2 * rank + 1);
            let half = (band / 2.0 + tags).max(depth(2 * rank) - pair[0] + tags + 6.0);
            let middle = ys[2 * rank] + pair[0] + half;
            ys.extend([middle, middle + half + pair[1]]);
        }
        ys
    }
}

fn mean(values: impl Iterator<Item = f64>) -> Option<f64> {
    let (sum, count) = values.fold((0.0, 0.0), |(sum, count), value| (sum + value, count + 1.0));
    (count > 0.0).then(|| sum / count)
}

/// The non-decreasing sequence that is nearest to `values`, by pooling neighbours that fall.
fn non_decreasing(values: &[f64]) -> impl Iterator<Item = f64> {
    let mut pools: Vec<(f64, usize)> = Vec::new();
    for &value in values {
        let (mut sum, mut count) = (value, 1);
        while let Some((s, c)) = pools.pop_if(|(s, c)| *s / *c as f64 > sum / count as f64) {
            (sum, count) = (sum + s, count + c);
        }
        pools.push((sum, count));
    }
    pools.into_iter().flat_map(|(sum, count)| std::iter::repeat_n(sum / count as f64, count))
}
