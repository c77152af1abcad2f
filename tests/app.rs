//! The instructor's app. Every student here is made up, and the tests that are ignored use the file
//! that `app/build` has made.

mod assistant;
mod changes;
mod colleagues;
mod desk;
mod drawing;
mod keeping;
mod queue;
mod whole;

use crate::sandbox::{Sandbox, repository};

#[test]
#[cfg(not(feature = "app"))]
fn without_the_app_it_says_how_to_get_one() {
    let error = Sandbox::new().run("app -o treemark.html").refused();
    assert!(error.contains("`just install`") && error.contains("--app"), "{error}");
}

#[test]
#[ignore = "needs app/build"]
fn the_command_writes_the_app_again_and_it_is_at_most_8_mb() {
    let (sandbox, built) = (Sandbox::new(), repository().join("target/app/treemark.html"));
    let app = std::fs::read_to_string(built).unwrap();
    sandbox.write("built.html", &app);
    sandbox.run("app -o copy.html --app built.html").ok();
    assert!(sandbox.read("copy.html") == app && app.len() <= 8_000_000, "{}", app.len());
    sandbox.run("app -o built.html --app built.html").refused();
    sandbox.run("app -o other.html --app exercises/games/tie.yaml").refused();
}
