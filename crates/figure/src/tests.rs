//! Properties of the picture model, on seeded random exercises.

mod media;
mod random;

use random::{AND_OR, STATE_SPACES, load, random_exercise};
use treemark_check::Key;
use treemark_exercise::{Answer, Exercise, Problem, Source};

use crate::geometry::{Point, Rect, point};
use crate::layout::STROKE;
use crate::metrics::{self, LINE_HEIGHT};
use crate::picture::{Item, Outline, Role, Segment, Text};
use crate::{Figure, FigureError, Options, Paper, Picture, Steps, View, handout, handout_key};

/// The pictures of every view, with a few frames of the steps.
fn pictures(exercise: &Exercise, options: Options) -> Vec<Picture> {
    let key = Key::new(exercise).unwrap();
    let wrong = key.reveals().unwrap().last().and_then(|&held| key.model_answer(Some(held)));
    let answer =
        Answer::read(&Source::new("answer", wrong.unwrap_or("move: none".into()))).unwrap();
    let report = key.mark(&answer, options.lang);
    let rates =
        exercise.names.nodes().map(|node| (node, node.index() as f64 % 3.0 / 2.0)).collect();
    let views = [
        View::Question,
        View::Solution,
        View::Marked(&report),
        View::ErrorRates(&rates),
        View::Steps(Steps::All),
    ];
    let figures = views.map(|view| Figure::new(&key, view, options).unwrap());
    let frames = |figure: &Figure<'_>| (0..figure.frames()).step_by(figure.frames() / 4 + 1);
    figures.iter().flat_map(|figure| frames(figure).map(|frame| figure.picture(frame))).collect()
}

fn text_bounds(text: &Text) -> Rect {
    let width = metrics::width(&text.text, text.size, text.is_bold);
    let centre = text.at + point(width * (0.5 - text.align.share()), 0.0);
    // A hair less, because the lines of one stack share an edge.
    Rect::around(centre, point(width, text.size * LINE_HEIGHT)).grown(-0.01)
}

fn corners(item: &Item) -> Vec<Point> {
    match item {
        Item::Text(text) => vec![text_bounds(text).min, text_bounds(text).max],
        Item::Shape { outline: Outline::Rect(rect, _), .. } => vec![rect.min, rect.max],
        Item::Shape { outline: Outline::Circle(at, r), .. } => {
            vec![*at - point(*r, *r), *at + point(*r, *r)]
        }
        Item::Shape { outline: Outline::Polygon(points), .. } => points.clone(),
        Item::Shape { outline: Outline::Path(start, segments), .. } => {
            let ends =
                segments.iter().map(|(Segment::Line(end) | Segment::Curve([_, _, end]))| *end);
            [*start].into_iter().chain(ends).collect()
        }
    }
}

fn bounds(item: &Item) -> Rect {
    corners(item).into_iter().map(Rect::at).reduce(Rect::union).unwrap()
}

/// Points along a path, a pixel or two apart.
fn samples(item: &Item) -> Vec<Point> {
    let along = |pair: &[Point]| {
        let (from, to) = (pair[0], pair[1]);
        let steps = ((to - from).length() / 2.0).ceil().max(1.0);
        (0..=steps as u32).map(move |step| from.towards(to, f64::from(step) / steps))
    };
    corners(item).windows(2).flat_map(along).collect()
}

fn node_boxes(picture: &Picture) -> Vec<(&str, Rect)> {
    let nodes = picture.groups.iter().filter_map(|group| match &group.role {
        Role::Node(name) => Some((name.as_str(), bounds(&group.items[0]))),
        _ => None,
    });
    nodes.collect()
}

pub(crate) fn assert_nothing_touches(picture: &Picture, context: &str) {
    let items = || {
        picture.groups.iter().flat_map(|group| group.items.iter().map(move |item| (group, item)))
    };
    let page = Rect { min: Point::default(), max: picture.size };
    assert!(items().all(|(_, item)| page.union(bounds(item)) == page), "off the page: {context}");

    let nodes = node_boxes(picture);
    for (index, (name, one)) in nodes.iter().enumerate() {
        assert!(nodes[..index].iter().all(|(_, two)| !one.overlaps(*two)), "{name}: {context}");
    }
    let is_stroke = |item: &Item| matches!(corners(item)[..], [a, b] if ((b - a).length() - 2.0 * STROKE).abs() < 1e-6 && !matches!(item, Item::Text(_)));
    let strokes: Vec<Point> =
        items().filter(|(_, item)| is_stroke(item)).flat_map(|(_, item)| samples(item)).collect();
    let texts =
        items().filter_map(
            |(group, item)| if let Item::Text(text) = item { Some((group, text)) } else { None },
        );
    let texts: Vec<_> = texts.map(|(group, text)| (group, &text.text, text_bounds(text))).collect();
    for (index, &(group, text, place)) in texts.iter().enumerate() {
        for (_, other, two) in &texts[..index] {
            assert!(!place.overlaps(*two), "`{text}` touches `{other}`: {context}");
        }
        for &(name, node) in &nodes {
            let is_label = group.role == Role::Node(name.into()) && node.union(place) == node;
            assert!(is_label || !place.overlaps(node), "`{text}` touches node {name}: {context}");
        }
        let is_struck = strokes.iter().any(|&at| place.overlaps(Rect::at(at).grown(1.0)));
        assert!(!is_struck, "`{text}` touches a cut mark: {context}");
    }
}

#[test]
fn no_text_touches_other_text_a_node_or_a_cut_mark() {
    for seed in (0..240).chain(AND_OR).chain(STATE_SPACES) {
        let (exercise, options) = random_exercise(seed);
        for picture in pictures(&exercise, options) {
            assert_nothing_touches(&picture, &format!("seed {seed}\n{}", exercise.source().text()));
        }
    }
}

#[test]
fn no_text_touches_anything_in_the_courses_systems() {
    for rules in [
        "grundy, coins: 9",
        "tic-tac-toe, board: .OO/.X./X.., plies: 2",
        "hanoi, disks: 4",
        "monkey-and-bananas",
        "integral, integrand: x*tan(x)+x^2*sin(2x)",
        "queens, size: 6",
        "missionaries, missionaries: 4, cannibals: 4, boat: 3",
    ] {
        for picture in pictures(&load(&format!("from: {{rules: {rules}}}")), Options::default()) {
            assert_nothing_touches(&picture, rules);
        }
    }
}

#[test]
fn nothing_touches_or_leaves_the_page_in_a_handout() {
    for seed in (0..64).chain(AND_OR.take(12)) {
        let (exercise, options) = random_exercise(seed);
        let words =
            "Some words, 一些文字，and-a-very-long-one-".repeat(1 + (seed as usize % 5).pow(4));
        let exercise = load(&format!(
            "title: {}\nprompt: {words}\n{}",
            &words[..words.floor_char_boundary(150)],
            exercise.source().text()
        ));
        let key = Key::new(&exercise).unwrap();
        let pages = [handout(&key, Paper::A4, options), handout_key(&key, Paper::Letter, options)];
        for page in pages.into_iter().flat_map(Result::unwrap) {
            assert_nothing_touches(&page, &format!("seed {seed}"));
        }
    }
}

#[test]
fn children_are_in_order_and_parents_are_centred() {
    for seed in (0..240).filter(|seed| seed % 8 < 5) {
        let (exercise, options) = random_exercise(seed);
        let Problem::Game(game) = &exercise.problem else { panic!("not a game") };
        for picture in pictures(&exercise, options) {
            let centres: Vec<Point> =
                node_boxes(&picture).iter().map(|(_, at)| at.centre()).collect();
            for node in game.tree.nodes().filter(|&node| !game.tree.is_leaf(node)) {
                let below: Vec<Point> =
                    game.tree.children(node).map(|c| centres[c.index()]).collect();
                let (parent, middle) =
                    (centres[node.index()], below[0].towards(below[below.len() - 1], 0.5));
                assert!(below.windows(2).all(|pair| pair[0].x < pair[1].x), "seed {seed}");
                assert!((parent.x - middle.x).abs() < 1e-6 && parent.y < middle.y, "seed {seed}");
            }
        }
    }
}

#[test]
fn edges_go_round_the_nodes_that_they_do_not_join() {
    let games = (0..400).filter(|seed| seed % 8 == 5 || seed % 40 == 0);
    for seed in games.chain(AND_OR.chain(STATE_SPACES).filter(|seed| seed % 4 < 2)) {
        let (exercise, options) = random_exercise(seed);
        assert_no_edge_crosses_a_node(&pictures(&exercise, options)[1], &format!("seed {seed}"));
    }
}

fn assert_no_edge_crosses_a_node(picture: &Picture, case: &str) {
    let nodes = node_boxes(picture);
    for group in &picture.groups {
        let Role::Edge(from, to) = &group.role else { continue };
        let points = samples(&group.items[0]);
        for (name, node) in nodes.iter().filter(|(name, _)| name != from && name != to) {
            let is_hit = points.iter().any(|&at| node.overlaps(Rect::at(at).grown(0.5)));
            assert!(!is_hit, "{case}: {from}→{to} crosses {name}");
        }
    }
}

#[test]
fn an_edge_goes_round_a_node_that_is_pinned_between_its_ends() {
    for (a, g) in [("0, 1", "0, 2"), ("2, 1", "4, 2"), ("-0.7, 1.1", "-1.4, 2.2"), ("3, 0", "6, 0")]
    {
        let nodes = format!(
            "{{S: {{to: [A, G], at: [0, 0]}}, A: {{to: [G], at: [{a}]}}, G: {{at: [{g}]}}}}"
        );
        let exercise = load(&format!("kind: state-space\ngoals: [G]\nnodes: {nodes}"));
        assert_no_edge_crosses_a_node(&pictures(&exercise, Options::default())[0], a);
    }
}

#[test]
fn a_road_goes_round_a_town_on_whichever_side_that_lies() {
    for step in -12..=12 {
        let beside = 2.0 + 0.04 * f64::from(step);
        for (start, goal) in [("0, 1", "10, 3"), ("10, 3", "0, 1"), ("0, 2", "10, 2")] {
            let nodes = format!(
                "{{S: {{to: [A, G], at: [{start}]}}, A: {{to: [G], at: [5.5, {beside:.2}]}}, G: {{at: [{goal}]}}}}"
            );
            let map =
                load(&format!("kind: state-space\ntwo-way: true\ngoals: [G]\nnodes: {nodes}"));
            assert_no_edge_crosses_a_node(&pictures(&map, Options::default())[0], &nodes);
        }
    }
}

#[test]
fn an_arc_crosses_the_edges_of_its_connector_alone_and_no_text() {
    let mut count = 0;
    for seed in AND_OR.filter(|seed| seed % 4 < 2) {
        let (exercise, options) = random_exercise(seed);
        let Problem::AndOr(problem) = &exercise.problem else { panic!("not an AND/OR graph") };
        let picture = &pictures(&exercise, options)[1];
        let items = picture.groups.iter().flat_map(|group| &group.items);
        let texts: Vec<Rect> =
            items.filter(|item| matches!(item, Item::Text(_))).map(bounds).collect();
        for node in problem.graph.nodes() {
            let name = exercise.names.get(node);
            let lines = |is_wanted: &dyn Fn(&Role) -> bool| {
                let groups = picture.groups.iter().filter(|group| is_wanted(&group.role));
                groups.map(|group| corners(&group.items[0])).collect::<Vec<_>>()
            };
            let edges = lines(&|role| matches!(role, Role::Edge(from, _) if *from == name));
            let arcs = lines(&|role| *role == Role::Connector(name.to_string()));
            let sizes = problem.graph.connectors(node).iter().map(|each| each.arcs.len());
            let sizes: Vec<usize> = sizes.filter(|&size| size > 1).collect();
            assert_eq!(arcs.len(), sizes.len(), "seed {seed}");
            for (arc, size) in arcs.iter().zip(sizes) {
                let lean = |to: Point| (to - edges[0][0]).unit().x;
                let span = lean(arc[arc.len() - 1]) - 1e-9..lean(arc[0]) + 1e-9;
                let crossed = edges.iter().filter(|edge| span.contains(&lean(edge[1])));
                assert_eq!(crossed.count(), size, "seed {seed}, {name}");
                let is_hit = |text: &Rect| arc.windows(2).any(|p| text.is_crossed(p[0], p[1]));
                assert!(!texts.iter().any(is_hit), "seed {seed}, {name}");
                count += 1;
            }
        }
    }
    assert!(count > 200);
}

#[test]
fn nothing_moves_between_frames() {
    for seed in (0..24).chain(AND_OR.take(24)).chain(STATE_SPACES.take(24)) {
        let (exercise, options) = random_exercise(seed);
        let key = Key::new(&exercise).unwrap();
        let figure = Figure::new(&key, View::Steps(Steps::All), options).unwrap();
        let first = figure.picture(0);
        for (caption, frame) in key.steps(options.lang).zip(1..) {
            let picture = figure.picture(frame);
            assert_eq!((picture.size, node_boxes(&picture)), (first.size, node_boxes(&first)));
            assert_eq!(picture.description, caption);
        }
    }
}

#[test]
fn pinned_nodes_keep_their_proportions() {
    let exercise = load(
        "nodes:\n A: {children: [B, C], at: [0, 0]}\n B: {value: 1, at: [1, 2]}\n C: {value: 2, at: [4, 1]}",
    );
    let picture = &pictures(&exercise, Options::default())[0];
    let [a, b, c] = [0, 1, 2].map(|node| node_boxes(picture)[node].1.centre());
    assert!(
        ((c.x - a.x) / (b.x - a.x) - 4.0).abs() < 1e-9
            && ((b.y - a.y) / (c.y - a.y) - 2.0).abs() < 1e-9
    );

    let exercise = load("nodes:\n A: {children: [B], at: [1, 1]}\n B: {value: 1, at: [1, 1]}");
    let key = Key::new(&exercise).unwrap();
    let error = Figure::new(&key, View::Question, Options::default()).err();
    assert_eq!(error, Some(FigureError::SamePin("A".into(), "B".into())));
}

#[test]
fn the_question_is_the_same_whatever_the_key() {
    let question = |convention: &str| {
        let exercise = load(&format!("convention: {convention}\ntree: [[3, 5], [3, 1]]"));
        let options = Options { legend: true, windows: true, ..Options::default() };
        let key = Key::new(&exercise).unwrap();
        let figure = Figure::new(&key, View::Question, options).unwrap();
        figure.picture(0).svg() + &figure.dot(0)
    };
    let text = question("{ties: prune}");
    assert_eq!(text, question("{ties: keep, order: right-to-left}"));
    assert!(["pruned", "α", "β", "≤", "dash"].iter().all(|hint| !text.contains(hint)));
}
