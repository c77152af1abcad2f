//! Cloze questions, read back by the rules of Moodle's importer.

use crate::sandbox::{SMALL, Sandbox};

/// A category's name, or a question's text.
fn items(sandbox: &Sandbox, arguments: &str) -> Vec<String> {
    let xml = sandbox.run(&format!("export moodle {arguments} -o -")).ok();
    let document = roxmltree::Document::parse(&xml).unwrap();
    let texts = document
        .descendants()
        .filter(|node| node.has_tag_name("category") || node.has_tag_name("questiontext"));
    let texts = texts.map(|node| {
        let figure = node.children().find(|child| child.has_tag_name("file"));
        // That is how every PNG begins in base 64.
        assert!(
            node.has_tag_name("category")
                || figure.unwrap().text().unwrap().starts_with("iVBORw0KGgo")
        );
        node.first_element_child().unwrap().text().unwrap().to_owned()
    });
    texts.collect()
}

#[derive(Debug)]
struct Field {
    weight: u32,
    kind: String,
    options: Vec<String>,
}

impl Field {
    fn right(&self) -> Vec<&str> {
        self.options.iter().filter_map(|option| option.strip_prefix('=')).collect()
    }
}

/// Every brace must belong to a field that Moodle would take.
fn fields(question: &str) -> Vec<Field> {
    let masked = question.replace("\\}", "\u{1}").replace("\\#", "\u{2}");
    let fields = masked.split('{').skip(1).map(|rest| {
        let (field, after) = rest.split_once('}').unwrap();
        assert!(!field.contains('#') && !after.contains('}'), "{rest}");
        let [weight, kind, options] = field.splitn(3, ':').collect::<Vec<_>>()[..] else {
            panic!("{field}")
        };
        let options = options.split('~').map(|o| o.replace('\u{1}', "}").replace('\u{2}', "#"));
        let field = Field {
            weight: weight.parse().unwrap(),
            kind: kind.into(),
            options: options.collect(),
        };
        assert!(field.weight > 0 && !field.right().is_empty(), "{field:?}");
        let is_finite =
            |option: &&str| option.split(':').all(|n| n.parse().is_ok_and(f64::is_finite));
        assert!(kind != "NUMERICAL" || field.right().iter().all(is_finite), "{field:?}");
        assert!(!["MULTICHOICE", "MRH"].contains(&kind) || field.options.len() > 1, "{field:?}");
        field
    });
    fields.collect()
}

fn fields_of(exercise: &str) -> Vec<Field> {
    let sandbox = Sandbox::new();
    sandbox.write("q.yaml", exercise);
    fields(&items(&sandbox, "q.yaml")[1])
}

#[test]
fn the_key_is_in_the_fields_and_the_parts_keep_their_weights() {
    let fields = fields(&items(&Sandbox::new(), SMALL)[1]);
    let right = Vec::from_iter(fields.iter().map(|field| (field.weight, field.right().join(" "))));
    let wanted =
        [(16, "C→I C→J"), (8, "α at C"), (3, "3:0"), (3, "3:0"), (3, "2:0"), (3, "2:0"), (4, "B")];
    assert_eq!(right, wanted.map(|(weight, text)| (weight, text.to_owned())));
    assert_eq!(fields[0].options.last().unwrap(), "%-50%nothing is pruned");
}

#[test]
fn nothing_pruned_is_an_option_and_infinity_is_text() {
    let fields = fields_of("ask: [pruned, values]\ntree: [[-inf], [4, 3]]");
    assert_eq!(fields[0].right(), ["nothing is pruned"]);
    assert_eq!([&fields[1].kind, &fields[2].kind], ["NUMERICAL", "SHORTANSWER"]);
    assert_eq!(fields[2].right()[..2], ["-inf", "-∞"]);
}

#[test]
fn an_authors_text_cannot_end_a_field_or_begin_one() {
    let fields = fields_of(
        "title: \"]]>\"\nprompt: \"{1:SA:=x} ]]> <b>\"\nask: [move]\ntree: {R: {'a~#}<': [3], '{b\\': [2]}}",
    );
    assert_eq!(fields.len(), 1);
    assert_eq!(fields[0].options, ["=a&#126;&#35;&#125;&#60;", "%0%&#123;b&#92;"]);
}

#[test]
fn both_legal_orders_on_nilssons_graph_are_right() {
    let fields = fields(&items(&Sandbox::new(), "exercises/and-or/nilsson.yaml")[1]);
    assert!(
        ["n0, n1, n4, n5", "n0, n1, n5, n4"].iter().all(|order| fields[0].right().contains(order))
    );
}

#[test]
fn variants_are_one_category_to_draw_from() {
    let sandbox = Sandbox::new();
    sandbox.write("roster.csv", "student\n1\n2\n3\n");
    sandbox.run(&format!("variants {SMALL} --roster roster.csv --seed s --out class")).ok();
    let items = items(&sandbox, "class");
    assert_eq!((&*items[0], items.len()), ("$course$/treemark/small-tree", 4));
    assert!(items[1..].iter().all(|question| fields(question).len() == 7));
}

#[test]
fn every_exercise_of_the_bank_gives_valid_fields_or_is_refused_for_its_size() {
    let sandbox = Sandbox::new();
    let mut refused = Vec::new();
    for file in sandbox.list("exercises") {
        let ran = sandbox.run(&format!("export moodle exercises/{file} --lang zh -o -"));
        match ran.stdout.split_once("<questiontext") {
            Some((_, text)) => {
                assert!(!fields(text.split_once("<file").unwrap().0).is_empty(), "{file}")
            }
            None => refused.extend(ran.refused().contains("limit").then_some(file)),
        }
    }
    assert_eq!(refused, ["and-or/hanoi-64.yaml", "games/tic-tac-toe-whole.yaml"]);
}
