//! Which exercise each typed answer goes to, and whose it may be. Every student here is made up.

use super::{open_rows, three_exercises, totals};
use crate::sandbox::Sandbox;

const GRADE: &str = "grade hw/hw3.yaml answers --roster roster.csv -o out";

fn class() -> Sandbox {
    let sandbox = three_exercises("");
    sandbox.write("roster.csv", "student,name\n20270001,Made-up One");
    for (file, title) in [("hw/q1.yaml", "Alpha-beta"), ("hw/map.yaml", "A* map")] {
        sandbox.write(file, format!("title: {title}\n{}", sandbox.read(file)));
    }
    sandbox
}

#[test]
fn the_headings_of_the_sheet_separate_the_answers() {
    let sandbox = class();
    for [first, second] in [
        ["1. Alpha-beta", "2. A* map"],
        ["1. Alpha-beta [4]", "## 2) a* map [5]"],
        ["Problem 1", "Problem 2"],
        ["1、Alpha-beta（4 分）", "2、A* map（5 分）"],
    ] {
        sandbox.write("answers/20270001.txt", format!("{first}\nmove: B\n{second}\ncost: 7"));
        sandbox.run(GRADE).ok();
        assert_eq!(totals(&sandbox), ["20270001=9"], "{first}");
    }
}

#[test]
fn an_exercise_that_is_answered_in_the_file_of_another_does_not_count_0() {
    let sandbox = class();
    sandbox.write("answers/20270001 q1.txt", "move: B\nand for the map\ncost: 7");
    sandbox.run(GRADE);
    assert_eq!(totals(&sandbox), ["20270001=conflict"]);
    let open = open_rows(&sandbox, "out/to-mark.xlsx");
    assert_eq!((open.len(), &*open[0]["exercise"]), (1, "q2"));

    sandbox.write("adjust.csv", "student,exercise,transcript\n20270001,q2,cost: 7");
    sandbox.run(&format!("{GRADE} --adjust adjust.csv")).ok();
    assert_eq!(totals(&sandbox), ["20270001=9"]);
}

#[test]
fn a_column_may_name_its_exercise_by_number() {
    let sandbox = class();
    let map = sandbox.read("hw/map.yaml");
    sandbox.write("hw/q1.yaml", map);
    sandbox.write(
        "hw/hw3.yaml",
        sandbox.read("hw/hw3.yaml").replace("  - {file: q3.yaml, same-for-all: true}", ""),
    );
    for header in [
        "2、学号,3、第1题 解的费用,4、第2题 解的费用",
        "学号,第一题解的费用,第二题：解的费用",
        "student,Question 1: cost,Question 2 - cost",
    ] {
        sandbox.write("answers/form.csv", format!("{header}\n20270001,10,7"));
        sandbox.run(GRADE).ok();
        // Depth-first search pays 10 for 1 point, and uniform-cost search 7 for 5.
        assert_eq!(totals(&sandbox), ["20270001=6"], "{header}");
    }
}

#[test]
fn a_stranger_with_quite_another_name_is_not_taken_for_the_nearest_id() {
    let sandbox = class();
    for (name, is_offered) in [("", true), ("Madeup One", true), ("Simulated Visitor", false)] {
        sandbox.write(
            "answers/a.txt",
            format!("student: 20270009\nname: {name}\nexercise: q1\nmove: B"),
        );
        assert_eq!(sandbox.run(GRADE).stderr.contains("20270001"), is_offered, "{name}");
    }
}

#[test]
fn columns_that_only_one_exercise_asks_for_need_not_name_it() {
    let sandbox = class();
    sandbox.write("answers/form.csv", "student,move,cost\n20270001,B,7");
    sandbox.run(GRADE).ok();
    assert_eq!(totals(&sandbox), ["20270001=9"]);
}

#[test]
fn a_later_row_that_corrects_one_part_does_not_wipe_out_the_others() {
    let sandbox = class();
    let with_later = |row: &str| {
        let header = "Timestamp,student,q3 question a,q3 question b";
        let first = "2027-03-01 20:00,20270001,yes,";
        sandbox.write(
            "answers/form.csv",
            format!("{header}\n{first}\n2027-03-01 21:00,20270001,{row}"),
        );
        let said = sandbox.run(GRADE).stderr;
        (totals(&sandbox).concat(), said.contains("leaves out `(a)`"))
    };
    assert_eq!(with_later(",Because."), ("20270001=unreadable".into(), true));
    assert_eq!(with_later("no,"), ("20270001=0".into(), false));
}
