//! Runs Graphviz's `dot` on our DOT.

use std::io::{self, Write};
use std::process::{Command, Stdio};

use super::{Xml, dot};
use crate::Theme;
use crate::diagram::{Diagram, Tone};

/// `dot` takes half a minute over twice as many.
const MAX_NODES: usize = 5000;

/// Why Graphviz drew nothing.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum GraphvizError {
    /// `dot` is not on the `PATH`.
    #[error(
        "Graphviz's `dot` was not found: install Graphviz (`apt install graphviz`, `brew install \
         graphviz`, `winget install graphviz`, or see https://graphviz.org/download/), or leave \
         out `--engine graphviz` to use the built-in layout"
    )]
    Missing,
    /// `dot` would take too long.
    #[error(
        "Graphviz is too slow past the limit of {MAX_NODES} nodes: leave out `--engine graphviz`"
    )]
    TooLarge,
    /// `dot` could not be run, or refused. This is what it said.
    #[error("Graphviz's `dot` failed: {0}")]
    Failed(String),
}

pub(crate) fn svg(diagram: &Diagram, theme: Theme) -> Result<String, GraphvizError> {
    if diagram.nodes.len() > MAX_NODES {
        return Err(GraphvizError::TooLarge);
    }
    let output = run(&dot::write(diagram, theme)).map_err(|error| match error.kind() {
        io::ErrorKind::NotFound => GraphvizError::Missing,
        _ => GraphvizError::Failed(error.to_string()),
    })?;
    if !output.status.success() {
        return Err(GraphvizError::Failed(String::from_utf8_lossy(&output.stderr).trim().into()));
    }
    let svg = String::from_utf8_lossy(&output.stdout);
    Ok(svg
        .split_inclusive('\n')
        .map(|line| tagged(line, diagram).unwrap_or_else(|| line.into()))
        .collect())
}

fn run(dot: &str) -> io::Result<std::process::Output> {
    let mut command = Command::new("dot");
    command.arg("-Tsvg").stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn()?;
    let mut input = child.stdin.take().expect("standard input is piped");
    std::thread::scope(|scope| {
        // If `dot` stops reading, its status says why.
        scope.spawn(move || input.write_all(dot.as_bytes()));
        child.wait_with_output()
    })
}

/// The line that opens a node or an edge, with the attributes that our own SVG has.
fn tagged(line: &str, diagram: &Diagram) -> Option<String> {
    let (id, _) = line.strip_prefix("<g id=\"")?.split_once('"')?;
    let name = |node: usize| Xml(&diagram.nodes[node].name);
    let (class, tone, data) = match id.split_at_checked(1)? {
        ("n", index) => {
            let index = index.parse().ok()?;
            (
                "node",
                diagram.nodes.get::<usize>(index)?.tone,
                format!(r#"data-node="{}""#, name(index)),
            )
        }
        ("e", index) => {
            let edge = diagram.edges.get::<usize>(index.parse().ok()?)?;
            (
                "edge",
                edge.tone,
                format!(r#"data-from="{}" data-to="{}""#, name(edge.from), name(edge.to)),
            )
        }
        _ => return None,
    };
    let pruned = if tone == Tone::Pruned { " pruned" } else { "" };
    Some(format!("<g {data} class=\"{class}{pruned}\">\n"))
}
