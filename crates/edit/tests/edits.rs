//! Clicks, each with the file that it should leave.

use serde_json::{Value, json};
use treemark_check::Lang;
use treemark_edit::{Edited, Refusal, apply};
use treemark_exercise::{Exercise, Source};

fn edited(text: &str, edit: Value) -> Result<Edited, Refusal> {
    let exercise = Exercise::load(Source::new("q.yaml", text)).unwrap();
    apply(&exercise, &serde_json::from_value(edit).unwrap(), Lang::En)
}

#[track_caller]
fn after(text: &str, edits: Value) -> String {
    let mut text = text.to_owned();
    for edit in edits.as_array().unwrap() {
        text = edited(&text, edit.clone()).unwrap().text;
    }
    text
}

#[track_caller]
fn refusal(text: &str, edit: Value) -> String {
    edited(text, edit).unwrap_err().to_string()
}

const TREE: &str = "# Exam, 2026\ntree:\n  A:\n    # The good move\n    B: [3, 12]   # copied\n    C: {H: 2, I: 4}\n\n# The end\n";

#[test]
fn a_tree_is_drawn_from_nothing_in_three_clicks() {
    let clicks = json!([
        {"do": "link", "node": "A"},
        {"do": "layer", "node": "A", "count": 3},
        {"do": "leaves", "node": "A", "row": "3 12 8  2，4，6  14, 5, 2"},
    ]);
    assert_eq!(
        after("tree:\n  A: [0, 0]", clicks),
        "tree:\n  A:\n    B: [3, 12, 8]\n    C: [2, 4, 6]\n    D: [14, 5, 2]\n"
    );
}

#[test]
fn a_comment_goes_where_its_node_goes_and_outlives_it() {
    assert_eq!(
        after(TREE, json!([{"do": "shift", "node": "A", "arc": 0, "by": 1}])),
        "# Exam, 2026\ntree:\n  A:\n    C: {H: 2, I: 4}\n    # The good move\n    B: [3, 12]   # copied\n\n# The end\n"
    );
    let renamed = json!([{"do": "rename", "node": "B", "name": "Left"}]);
    assert_eq!(after(TREE, renamed), TREE.replace("B: [3, 12]   #", "Left: [3, 12] #"));
    let removed = json!([{"do": "remove", "node": "B"}]);
    assert_eq!(after(TREE, removed), TREE.replace("B: [3, 12]   #", "#"));
}

#[test]
fn a_row_changes_the_number_of_leaves_only_just_above_them() {
    let row = |node, row| json!({"do": "leaves", "node": node, "row": row});
    assert!(after(TREE, json!([row("C", "7")])).contains("C: {H: 7}\n"));
    assert!(after(TREE, json!([row("B.2", "1 2")])).contains("B: [3, {D: [1, 2]}] # copied"));
    assert!(
        refusal(TREE, row("A", "1 2 3")).starts_with("There are 4 leaves here, and you typed 3")
    );
    assert!(refusal(TREE, row("B", "1,5 2,5")).contains("2.5"));
    assert!(refusal(TREE, row("B", "3 l2")).contains("l2"));
    assert_eq!(
        after("tree: [[1, 2], [3, 4]]", json!([row("C", "5 -inf")])),
        "tree: [[1, 2], [5, -inf]]\n"
    );
}

#[test]
fn made_up_names_stay_with_their_nodes() {
    let moved = edited("tree: [[1, 2], [3, 4]]", json!({"do": "remove", "node": "B"})).unwrap();
    assert_eq!((&*moved.text, moved.next.as_deref()), ("tree:\n  A:\n    C: [3, 4]\n", Some("A")));
    let moved = edited(TREE, json!({"do": "shift", "node": "B", "arc": 0, "by": 1})).unwrap();
    assert_eq!(moved.next.as_deref(), Some("B.2"));
}

#[test]
fn probabilities_are_typed_together_and_become_equal_when_a_child_is_added() {
    let file = "algorithm: expectimax\nlayers: [chance]\ntree:\n  A: [4, 8]\n";
    let weighted = after(file, json!([{"do": "chances", "node": "A", "row": "1/4 3/4"}]));
    assert!(weighted.ends_with("A: {1/4: 4, 3/4: 8}\n"), "{weighted}");
    assert!(after(&weighted, json!([{"do": "link", "node": "A"}])).ends_with("A: [4, 8, 0]\n"));
    assert!(refusal(file, json!({"do": "chances", "node": "A", "row": "0.5 0.4"})).contains("0.9"));
    assert!(refusal(file, json!({"do": "chances", "node": "A", "row": "70 30"})).contains("70%"));
}

#[test]
fn children_are_grouped_into_an_and_and_parted_again() {
    let file =
        "kind: and-or\nnodes:\n  a: {or: [b, c]}\n  b: {terminal: true}\n  c: {terminal: true}\n";
    let join = |arc, is_and| json!({"do": "join", "node": "a", "arc": arc, "is_and": is_and});
    assert!(after(file, json!([join(1, true)])).contains("a: {and: [b, c]}\n"));
    assert_eq!(after(file, json!([join(1, true), join(1, false)])), file);

    let clicks = json!([
        {"do": "link", "node": "a"},
        join(2, true),
        {"do": "cost", "node": "a", "arc": 2, "cost": "5"},
        {"do": "shift", "node": "a", "arc": 0, "by": 1},
        {"do": "link", "node": "b", "name": "D"},
    ]);
    assert_eq!(
        after(file, clicks),
        "kind: and-or\nnodes:\n  a: {connectors: [{c: 1, d: 5}, [b]]}\n  b: {or: [d]}\n  c: {terminal: true}\n  d: {terminal: true}\n"
    );
}

const MAP: &str = "kind: state-space\ngoals: [G]\nnodes:\n  S: {to: {A: 2}, edge-labels: {A: up}}\n  A: {to: [G]}\n  G: {}\nexpect: {path: [S, A, G]}\n";

#[test]
fn a_new_name_reaches_edges_goals_labels_and_the_authors_key() {
    let renames = json!([
        {"do": "rename", "node": "A", "name": "Arad"},
        {"do": "rename", "node": "G", "name": "Goal"},
    ]);
    assert_eq!(after(MAP, renames), MAP.replace('A', "Arad").replace('G', "Goal"));
    assert_eq!(
        refusal(MAP, json!({"do": "rename", "node": "A", "name": "g"})),
        "Another node is called `g`."
    );
}

#[test]
fn a_maps_towns_stay_when_the_road_to_them_goes() {
    let cut = after(MAP, json!([{"do": "unlink", "node": "S", "arc": 0}]));
    assert!(cut.contains("  S: {}\n  A: {to: [G]}\n  G: {}\n"), "{cut}");
}

#[test]
fn a_road_is_not_drawn_again_from_its_other_end() {
    let back = json!({"do": "link", "node": "A", "name": "S"});
    assert!(edited(MAP, back.clone()).is_ok());
    assert!(
        refusal(&format!("{MAP}two-way: true"), back).starts_with("A road leads to `S` already")
    );
}

#[test]
fn a_drag_pins_every_node_and_later_moves_only_its_own() {
    let centres = json!({"S": [50, 20], "A": [94, 112], "G": [50, 204]});
    let pinned =
        after(MAP, json!([{"do": "drag", "node": "A", "to": [138, 112], "centres": centres}]));
    assert!(
        pinned.contains("at: [0, 0]}\n  A: {to: [G], at: [2, 1]}\n  G: {at: [0, 2]}"),
        "{pinned}"
    );

    // This figure has twice the usual unit.
    let centres = json!({"S": [50, 20], "A": [226, 204], "G": [50, 388]});
    let moved =
        after(&pinned, json!([{"do": "drag", "node": "G", "to": [-38, 296], "centres": centres}]));
    assert_eq!(moved, pinned.replace("[0, 2]", "[-1, 1.5]"));
}

#[test]
fn a_node_cannot_be_dropped_on_another() {
    let centres = json!({"S": [50, 20], "A": [94, 112], "G": [50, 204]});
    let drag = json!({"do": "drag", "node": "A", "to": [55, 200], "centres": centres});
    assert!(edited(MAP, drag).unwrap_err().to_string().contains("too near `G`"));
}

#[test]
fn another_search_drops_only_what_it_cannot_take() {
    let file = "ask: {pruned: 4, move: 1}\ntitle: Two plies\ntree: [[1, 2], [3, 4]]\n";
    let minimax =
        edited(file, json!({"do": "set", "path": ["algorithm"], "value": "minimax"})).unwrap();
    assert_eq!(minimax.dropped, ["ask"]);
    assert_eq!(minimax.text, "title: Two plies\ntree: [[1, 2], [3, 4]]\nalgorithm: minimax\n");
}

#[test]
fn a_layer_of_chance_is_searched_with_expectimax_until_pruning_is_chosen() {
    let chance = json!({"do": "set", "path": ["layers"], "value": ["max", "chance"]});
    let file = after("algorithm: alpha-beta\ntree: [[1, 2], [3, 4]]", json!([chance]));
    assert!(file.starts_with("algorithm: expectimax\n"), "{file}");
    let search = json!([{"do": "set", "path": ["algorithm"], "value": "expectimax"}]);
    assert_eq!(after("algorithm: alpha-beta\ntree: [[1, 2], [3, 4]]", search), file);
}

#[test]
fn a_setting_is_text_whatever_it_holds() {
    let title = "a: b # c\n- \"d\"";
    let text = after(TREE, json!([{"do": "set", "path": ["title"], "value": title}]));
    assert_eq!(Exercise::load(Source::new("q", text)).unwrap().title.as_deref(), Some(title));

    let set = |value| json!({"do": "set", "path": ["convention", "ties"], "value": value});
    assert!(after(TREE, json!([set(json!(["prune", "keep"]))])).contains("ties: [prune, keep]"));
    assert_eq!(after(TREE, json!([set(json!("keep")), set(json!(""))])), TREE);
}

#[test]
fn files_in_other_layouts_are_edited_too() {
    let row = json!([{"do": "leaves", "node": "B", "row": "5 6"}]);
    for (file, expected) in [
        ("{tree: {A: {B: [1, 2]}}} # one line", "# one line\ntree:\n  A:\n    B: [5, 6]\n"),
        ("tree：\n  A：\n    B：[1，2]\n", "tree:\n  A:\n    B: [5, 6]\n"),
        (
            "---\ntree:\n  A:\n    B:\n      - 1 # low\n      - 2\n",
            "---\ntree:\n  A:\n    # low\n    B: [5, 6]\n",
        ),
        (
            "nodes:\n  A: [B]\n  B: [C, D]\n  C: 1\n  D: {value: 2}\n",
            "nodes:\n  A: [B]\n  B: [C, D]\n  C: 5\n  D: {value: 6}\n",
        ),
        (
            "```yaml\ntree:\n  A: {\n    B: [1, 2]\n  }\n```",
            "```yaml\ntree:\n  A: {B: [5, 6]}\n```\n",
        ),
    ] {
        assert_eq!(after(file, row.clone()), expected);
    }
}

#[test]
fn rules_are_written_out_before_their_nodes_can_be_clicked() {
    let file = "# Week 2\nfrom: {rules: nim, heaps: [1, 2]}\n";
    assert!(matches!(edited(file, json!({"do": "remove", "node": "A"})), Err(Refusal::Rules)));
    let expanded = after(file, json!([{"do": "expand"}]));
    assert!(expanded.contains("# Week 2\n") && expanded.contains("\nnodes:\n"), "{expanded}");
}
