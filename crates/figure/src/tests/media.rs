//! Every exercise in the bank can be read on each medium.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use treemark_check::{Key, Lang};
use treemark_exercise::{Answer, Exercise, Source};

use super::random::{AND_OR, STATE_SPACES, load, random_exercise};
use super::{assert_nothing_touches, bounds, corners, node_boxes, text_bounds};
use crate::geometry::{Point, Rect, point};
use crate::picture::{Item, Role};
use crate::{
    Direction, Figure, Medium, Naming, Options, Paper, Picture, Steps, View, handout, handout_key,
};

/// Each has over 200 nodes, and warns.
const TOO_LARGE: [&str; 2] = ["hanoi-64", "tic-tac-toe-whole"];
const SEVEN_POINTS: f64 = 7.0 * 96.0 / 72.0;

/// The bank, and what `new --depth 4 --branching 3` invents.
fn exercises() -> Vec<Exercise> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let mut files = vec![root.join("fixtures/figures/invented.yaml")];
    for folder in ["games", "and-or", "state-space"] {
        files.extend(
            fs::read_dir(root.join("exercises").join(folder))
                .unwrap()
                .map(|file| file.unwrap().path()),
        );
    }
    files.sort();
    let load = |file: &Path| {
        Exercise::load(Source::new(file.display().to_string(), fs::read_to_string(file).unwrap()))
    };
    files.iter().map(|file| load(file).unwrap()).collect()
}

fn on(medium: Medium, lang: Lang) -> Options {
    Options { medium, lang, ..Options::default() }
}

/// The sizes of its captions, of its values and of its other text.
fn least_text(picture: &Picture) -> [f64; 3] {
    let mut least = [f64::INFINITY; 3];
    for group in &picture.groups {
        for text in group.items.iter().filter_map(Item::text) {
            let class = match group.role {
                Role::Caption => 0,
                Role::Node(_) | Role::Edge(..) if text.is_bold => 1,
                _ => 2,
            };
            least[class] = text.size.min(least[class]);
        }
    }
    least
}

fn assert_no_edge_crosses_text(picture: &Picture, context: &str) {
    for group in picture.groups.iter().filter(|group| matches!(group.role, Role::Edge(..))) {
        let line = corners(&group.items[0]);
        for other in picture.groups.iter().filter(|other| !std::ptr::eq(*other, group)) {
            // A node hides what passes behind it, and so does the veil under a note that has no clear place.
            let is_node = matches!(other.role, Role::Node(_));
            let fills = other
                .items
                .iter()
                .filter(|item| is_node && matches!(item, Item::Shape { fill: Some(_), .. }));
            let fills = Vec::from_iter(fills.map(bounds));
            for text in other.items.iter().filter_map(Item::text) {
                let place = text_bounds(text).grown(-0.1 * text.size);
                let is_crossed = line.windows(2).any(|pair| place.is_crossed(pair[0], pair[1]));
                let is_hidden = fills.iter().any(|fill| fill.overlaps(Rect::at(place.centre())));
                assert!(
                    is_hidden || !is_crossed,
                    "{:?} runs through `{}`: {context}",
                    group.role,
                    text.text
                );
            }
        }
    }
}

/// `margin` is the least that is left blank on each side.
fn assert_legible(
    pictures: &[Picture],
    least: [f64; 3],
    margin: f64,
    exercise: &Exercise,
    what: &str,
) {
    let context = format!("{}, {what}", exercise.id);
    if TOO_LARGE.contains(&&*exercise.id) && pictures.iter().any(|each| each.warning().is_some()) {
        assert!(exercise.names.nodes().len() > 200);
        return;
    }
    for picture in pictures {
        assert_eq!(picture.warning(), None, "{context}");
        let found = least_text(picture);
        assert!((0..3).all(|class| found[class] >= least[class] - 1e-6), "{found:?}: {context}");
        let inside = Rect { min: Point::default(), max: picture.size }.grown(0.01 - margin);
        for item in picture.groups.iter().flat_map(|group| &group.items) {
            assert!(
                inside.grown(0.02).union(bounds(item)) == inside.grown(0.02),
                "{item:?} is in the margin: {context}"
            );
        }
        assert_nothing_touches(picture, &context);
        assert_no_edge_crosses_text(picture, &context);
    }
}

/// Some frames of each view.
fn views(key: &Key<'_>, options: Options) -> Vec<(&'static str, Vec<Picture>)> {
    let wrong =
        key.reveals().unwrap_or_default().last().and_then(|&held| key.model_answer(Some(held)));
    let text = wrong.or(key.model_answer(None)).unwrap();
    let report = key.mark(&Answer::read(&Source::new("answer", text)).unwrap(), options.lang);
    let mut views = vec![
        ("question", View::Question),
        ("key", View::Solution),
        ("marked", View::Marked(&report)),
    ];
    if options.medium == Medium::Slide && !TOO_LARGE.contains(&&*key.exercise().id) {
        views.push(("steps", View::Steps(Steps::All)));
    }
    let draw = |(name, view)| {
        let figure = Figure::new(key, view, options).unwrap();
        let stride = if name == "steps" { figure.frames() / 12 + 1 } else { 1 };
        (name, (0..figure.frames()).step_by(stride).map(|frame| figure.picture(frame)).collect())
    };
    views.into_iter().map(draw).collect()
}

#[test]
fn slides_have_their_least_text() {
    for (exercise, lang) in exercises().iter().flat_map(|each| [(each, Lang::En), (each, Lang::Zh)])
    {
        for (view, slides) in views(&Key::new(exercise).unwrap(), on(Medium::Slide, lang)) {
            assert!(slides.iter().all(|slide| slide.size == point(1280.0, 720.0)));
            assert_legible(
                &slides,
                [0.035, 0.025, 0.02].map(|share| share * 720.0),
                8.0,
                exercise,
                view,
            );
        }
    }
}

#[test]
fn handouts_have_seven_points_inside_their_margins() {
    for exercise in exercises() {
        let key = Key::new(&exercise).unwrap();
        for (paper, lang) in [(Paper::A4, Lang::Zh), (Paper::Letter, Lang::En)] {
            for (view, draw) in [("handout", handout as fn(_, _, _) -> _), ("key", handout_key)] {
                let pages = draw(&key, paper, on(Medium::Free, lang)).unwrap();
                assert_legible(&pages, [SEVEN_POINTS; 3], 48.0, &exercise, view);
            }
        }
    }
}

#[test]
fn an_article_and_a_printed_web_page_have_seven_points() {
    for exercise in exercises() {
        let key = Key::new(&exercise).unwrap();
        for (view, pictures) in views(&key, on(Medium::Article, Lang::En)) {
            // The text block is 345 by 550 of TeX's points.
            let block = point(345.0, 550.0) * (96.0 / 72.27);
            assert!(pictures.iter().all(|picture| picture.size.scale_into(block) >= 1.0));
            assert_legible(&pictures, [SEVEN_POINTS; 3], 0.0, &exercise, view);
        }
        for (view, mut pictures) in views(&key, on(Medium::WebPage, Lang::En)) {
            for picture in &mut pictures {
                let scale = picture.size.scale_into(point(670.0, 900.0)).min(1.0);
                picture.transform(scale, Point::default());
            }
            assert_legible(&pictures, [SEVEN_POINTS; 3], 0.0, &exercise, view);
        }
    }
}

fn roles(pictures: &[Picture]) -> BTreeSet<String> {
    let groups = pictures.iter().flat_map(|picture| &picture.groups);
    let of_graph = groups
        .filter(|group| matches!(group.role, Role::Node(_) | Role::Edge(..) | Role::Connector(_)));
    of_graph.map(|group| format!("{:?}", group.role)).collect()
}

#[test]
fn the_parts_of_a_figure_have_all_of_it_and_say_where_it_goes_on() {
    let wide = load(&format!("tree: [{}]", ["10"; 70].join(", ")));
    let mut count = 0;
    for exercise in
        exercises().into_iter().chain([wide]).filter(|each| !TOO_LARGE.contains(&&*each.id))
    {
        let key = Key::new(&exercise).unwrap();
        let [whole, parts] = [Medium::Free, Medium::Article].map(|medium| {
            Vec::from_iter(
                Figure::new(&key, View::Solution, on(medium, Lang::En)).unwrap().pictures(),
            )
        });
        assert_eq!(roles(&parts), roles(&whole), "{}", exercise.id);
        for (part, number) in parts.iter().zip(1..).filter(|_| parts.len() > 1) {
            let svg = part.svg();
            assert!(svg.contains(&format!("Part {number} of {}", parts.len())));
            assert!(svg.contains(">see part ") || svg.contains(">parts "), "{}", exercise.id);
            count += 1;
        }
    }
    assert!(count >= 6);
}

#[test]
fn steps_that_do_not_fit_follow_the_node_in_hand_and_seldom_move() {
    let exercise = exercises().into_iter().find(|each| each.names.nodes().len() == 121).unwrap();
    let key = Key::new(&exercise).unwrap();
    let [whole, slides] = [Medium::Free, Medium::Slide]
        .map(|medium| Figure::new(&key, View::Steps(Steps::All), on(medium, Lang::En)).unwrap());
    assert_eq!(slides.frames(), whole.frames());
    let in_hand = |picture: &Picture| {
        let at = Rect::at(picture.focus?).grown(0.1);
        node_boxes(picture)
            .iter()
            .find(|(_, node)| node.overlaps(at))
            .map(|(name, _)| name.to_string())
    };
    let mut layouts = Vec::new();
    for (slide, frame) in slides.pictures().zip(whole.pictures()) {
        assert_eq!(in_hand(&slide), in_hand(&frame));
        assert!(slide.svg().contains("data-node=\"A\""));
        layouts.push(format!("{:?}", node_boxes(&slide)));
    }
    layouts.dedup();
    assert!((2..=10).contains(&layouts.len()), "{}", layouts.len());
}

#[test]
fn a_turned_figure_has_its_first_child_at_the_top_and_nothing_touches() {
    for seed in (0..80).chain(AND_OR.take(40)).chain(STATE_SPACES.take(40)) {
        let (exercise, options) = random_exercise(seed);
        for picture in
            super::pictures(&exercise, Options { direction: Some(Direction::Right), ..options })
        {
            assert_nothing_touches(&picture, &format!("seed {seed}\n{}", exercise.source().text()));
        }
    }
    let options = Options { direction: Some(Direction::Right), ..Options::default() };
    let picture = &super::pictures(&load("tree: [1, 2]"), options)[0];
    let [root, first, second] = [0, 1, 2].map(|node| node_boxes(picture)[node].1.centre());
    assert!(root.x < first.x && first.x == second.x && first.y < second.y);
}

#[test]
fn made_up_names_show_only_where_they_are_needed() {
    let texts = |text: &str, view, names| {
        let (exercise, options) = (load(text), Options { names, ..Options::default() });
        let key = Key::new(&exercise).unwrap();
        let figure = Figure::new(&key, view, options).unwrap();
        let picture = figure.picture(figure.frames().min(3) - 1);
        let nodes = picture.groups.iter().filter(|group| matches!(group.role, Role::Node(_)));
        Vec::from_iter(
            nodes.flat_map(|node| &node.items).filter_map(Item::text).map(|text| &*text.text),
        )
        .join(" ")
    };
    let tree = "tree: {R: [7, 8]}";
    assert_eq!(texts(tree, View::Solution, Naming::Auto), "R 8 7 8");
    assert_eq!(texts(tree, View::Solution, Naming::All), "R 8 R.1 7 R.2 8");
    assert_eq!(texts(tree, View::Solution, Naming::None), "8 7 8");
    assert_eq!(texts(tree, View::Question, Naming::Auto), "R R.1 7 R.2 8");

    let queens = "from: {rules: queens, size: 4}";
    let count = |view, names| {
        texts(queens, view, names).split(' ').filter(|word| word.starts_with('q')).count()
    };
    assert_eq!([Naming::Auto, Naming::All].map(|names| count(View::Solution, names)), [0, 8]);
    assert_eq!(count(View::Steps(Steps::All), Naming::Auto), 1);
}

#[test]
fn roads_are_drawn_as_a_map_on_which_none_cross() {
    // Twelve towns on a grid of four by three, which layers would make six rows tall.
    let roads = |town: usize| {
        let next = [(town % 4 < 3).then_some(town + 1), (town < 8).then_some(town + 4)];
        Vec::from_iter(next.into_iter().flatten().map(|other| format!("T{other}: {}", town + 2)))
            .join(", ")
    };
    let towns: String =
        (0..12).map(|town| format!("  T{town}: {{to: {{{}}}}}\n", roads(town))).collect();
    let exercise = load(&format!(
        "kind: state-space\nalgorithm: uniform-cost\ntwo-way: true\ngoals: [T11]\nnodes:\n{towns}"
    ));
    let picture = &super::pictures(&exercise, Options::default())[1];
    assert!(picture.size.x > picture.size.y);
    assert_no_edge_crosses_text(picture, "the map");
    let edges = picture.groups.iter().filter(|group| matches!(group.role, Role::Edge(..)));
    let lines = Vec::from_iter(edges.map(|edge| corners(&edge.items[0])));
    assert!(lines.len() == 17 && lines.iter().all(|line| line.len() == 2));
    let side = |line: &[Point], at: Point| {
        (line[1] - line[0]).x * (at - line[0]).y > (line[1] - line[0]).y * (at - line[0]).x
    };
    let parts = |one: &[Point], other: &[Point]| side(one, other[0]) != side(one, other[1]);
    for (index, one) in lines.iter().enumerate() {
        assert!(!lines[..index].iter().any(|other| parts(one, other) && parts(other, one)));
    }
}

/// Towns on a grid, with names as long as real ones.
fn towns(columns: usize, rows: usize) -> Exercise {
    let mut text = format!(
        "kind: state-space\nalgorithm: uniform-cost\ntwo-way: true\ngoals: [Littleton {}]\nnodes:\n",
        columns * rows - 1
    );
    for town in 0..columns * rows {
        let next = [
            (town % columns + 1 < columns).then_some(town + 1),
            (town / columns + 1 < rows).then_some(town + columns),
        ];
        let road = |other: usize| format!("Littleton {other}: {}", 100 + town * other * 37 % 90);
        let roads = Vec::from_iter(next.into_iter().flatten().map(road)).join(", ");
        text += &format!("  Littleton {town}: {{to: {{{roads}}}}}\n");
    }
    load(&text)
}

#[test]
fn a_map_that_was_dragged_too_wide_is_drawn_another_way_before_it_is_cut_up() {
    let nodes = "{S: {to: [Ash, Birch], at: [0, 0]}, Ash: {to: [G], at: [9, 0]}, Birch: {to: [G], at: [10, 0]}, G: {at: [30, 1]}}";
    let text = format!("kind: state-space\ntwo-way: true\ngoals: [G]\nnodes: {nodes}");
    let exercise = super::random::load(&text);
    let key = Key::new(&exercise).unwrap();
    for medium in [Medium::Article, Medium::WebPage] {
        assert_eq!(Figure::new(&key, View::Solution, on(medium, Lang::En)).unwrap().frames(), 1);
    }
}

#[test]
fn a_roomy_map_is_drawn_closer_and_keeps_its_north() {
    let nodes = "{S: {to: [A, B], at: [0, 0]}, A: {to: [G], at: [12, 0]}, B: {to: [G], at: [1, 0.6]}, G: {at: [28, 6]}}";
    let text = format!("kind: state-space\ntwo-way: true\ngoals: [G]\nnodes: {nodes}");
    let exercise = super::random::load(&text);
    let key = Key::new(&exercise).unwrap();
    for (view, medium) in
        [(View::Solution, Medium::WebPage), (View::Steps(Steps::All), Medium::Slide)]
    {
        let figure = Figure::new(&key, view, on(medium, Lang::En)).unwrap();
        for frame in 0..figure.frames() {
            let picture = figure.picture(frame);
            let boxes = super::node_boxes(&picture);
            let at = |name: &str| boxes.iter().find(|(own, _)| *own == name).unwrap().1.centre();
            assert!(at("S").x < at("B").x && at("B").x < at("A").x && at("A").x < at("G").x);
            assert!(at("A").y < at("B").y && at("B").y < at("G").y);
        }
    }
}

#[test]
fn a_small_map_is_whole_in_an_article() {
    let exercise = towns(5, 2);
    let key = Key::new(&exercise).unwrap();
    let figure = Figure::new(&key, View::Solution, on(Medium::Article, Lang::En)).unwrap();
    assert_eq!((figure.frames(), figure.picture(0).warning()), (1, None));
}

#[test]
fn a_step_shows_every_road_between_the_towns_that_it_shows() {
    let exercise = towns(8, 4);
    let key = Key::new(&exercise).unwrap();
    let [whole, slides] = [Medium::Free, Medium::Slide]
        .map(|medium| Figure::new(&key, View::Steps(Steps::All), on(medium, Lang::En)).unwrap());
    let all = whole.picture(0);
    let mut folded = 0;
    for slide in slides.pictures() {
        let has = |role: &Role| slide.groups.iter().any(|group| group.role == *role);
        for group in &all.groups {
            let Role::Edge(from, to) = &group.role else { continue };
            let is_between = has(&Role::Node(from.clone())) && has(&Role::Node(to.clone()));
            assert_eq!(has(&group.role), is_between, "{from} to {to}");
            folded += usize::from(!is_between);
        }
    }
    assert!(folded > 0);
}

#[test]
fn a_small_graph_with_pins_is_never_folded() {
    let exercise = exercises().into_iter().find(|each| each.id == "a-star").unwrap();
    let page =
        crate::lecture(&Key::new(&exercise).unwrap(), View::Steps(Steps::All), Options::default());
    assert!(!page.unwrap().contains("folded away"));
}
