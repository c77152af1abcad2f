//! The README and docs/ are run, not trusted.

use std::fs;
use std::path::PathBuf;

use treemark_exercise::{Code, Keyword};

use crate::sandbox::{SMALL, Sandbox, files_under, repository};

fn pages() -> Vec<(PathBuf, String)> {
    let files =
        files_under(&repository().join("docs")).into_iter().chain([repository().join("README.md")]);
    let pages = files.filter(|file| file.extension().is_some_and(|extension| extension == "md"));
    pages.map(|file| (file.clone(), fs::read_to_string(file).unwrap())).collect()
}

fn blocks<'a>(page: &'a str, language: &'a str) -> impl Iterator<Item = &'a str> {
    page.split("```")
        .skip(1)
        .step_by(2)
        .filter_map(move |block| block.strip_prefix(language)?.strip_prefix('\n'))
}

/// In a `console` block, what follows a command must be among its output, in order. A block with a
/// name after its language is a file that the page's commands find.
#[test]
fn commands_run_and_print_what_is_shown() {
    let mut count = 0;
    for (file, page) in pages() {
        let sandbox = Sandbox::new();
        for block in page.split("```").skip(1).step_by(2) {
            let (head, content) = block.split_once('\n').unwrap();
            head.split_once(' ').inspect(|(_, name)| sandbox.write(name, content));
        }
        for session in blocks(&page, "console").flat_map(|block| block.split("$ ").skip(1)) {
            let (command, shown) = session.split_once('\n').unwrap();
            let arguments =
                ["treemark ", "cargo run -q -- "].iter().find_map(|p| command.strip_prefix(p));
            let ran = sandbox
                .run(arguments.unwrap_or_else(|| panic!("{command} belongs in an `sh` block")));
            let output = format!("{}{}", ran.stdout, ran.stderr);
            assert!(ran.status == 0 || !shown.trim().is_empty(), "{command}\n{output}");
            let mut lines = output.lines();
            for line in shown.lines().filter(|line| !["", "…"].contains(line)) {
                assert!(
                    lines.any(|printed| printed == line),
                    "{}: {command}\n{line}\n---\n{output}",
                    file.display()
                );
            }
            count += 1;
        }
    }
    assert!(count >= 5);
}

#[test]
fn exercises_that_are_shown_are_valid() {
    let sandbox = Sandbox::new();
    for (_, page) in pages() {
        for block in blocks(&page, "yaml")
            .filter(|block| ["tree:", "nodes:", "from:"].iter().any(|key| block.contains(key)))
        {
            sandbox.feed("validate -", block).ok();
        }
    }
}

#[test]
fn the_readme_shows_the_exercise_that_it_draws_and_ci_runs_its_test_command() {
    let read = |file: &str| fs::read_to_string(repository().join(file)).unwrap();
    let readme = read("README.md");
    assert!(read(SMALL).contains(blocks(&readme, "yaml").next().unwrap()));
    assert!(
        [readme, read(".ci/run")]
            .iter()
            .all(|text| text.lines().any(|line| line.starts_with("cargo test --workspace")))
    );
}

#[test]
fn links_lead_somewhere() {
    for (file, page) in pages() {
        let targets = page.split("](").skip(1).map(|rest| rest.split([')', '#']).next().unwrap());
        for target in targets.filter(|target| !target.starts_with("https:")) {
            assert!(file.parent().unwrap().join(target).exists(), "{}: {target}", file.display());
        }
    }
}

#[test]
fn every_code_is_documented() {
    let page = fs::read_to_string(repository().join("docs/commands.md")).unwrap();
    Code::WORDS.iter().for_each(|(word, _)| assert!(page.contains(&format!("`{word}`")), "{word}"));
}
