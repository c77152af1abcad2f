//! `treemark app`, and where the commands that need the app find it.

use std::io::Read;
use std::path::PathBuf;

use anyhow::{Context, ensure};
use treemark::{App, Input};
use treemark_class::disk;

use crate::{Outcome, input, output};

#[cfg(feature = "app")]
const BUILT_IN: Option<&[u8]> = Some(include_bytes!(env!("TREEMARK_APP")));
#[cfg(not(feature = "app"))]
const BUILT_IN: Option<&[u8]> = None;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The .html file to write, or - for standard output
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    #[command(flatten)]
    source: Source,
}

#[derive(clap::Args)]
pub(crate) struct Source {
    /// The treemark.html that `just app` builds, unless this treemark has it inside
    #[arg(long, value_name = "FILE")]
    pub(crate) app: Option<PathBuf>,
}

impl Source {
    pub(crate) fn open(&self) -> anyhow::Result<Input> {
        let built_in = || BUILT_IN.map(|bytes| Input::new("treemark.html", bytes));
        self.app.as_deref().map(disk::file).or_else(built_in).context(
            "this treemark was built without the app. In treemark's source folder, run \
             `just install`; or run `just app`, and add `--app target/app/treemark.html`",
        )
    }
}

pub(crate) fn run(args: &Args) -> anyhow::Result<Outcome> {
    ensure!(
        output::ends_in(&args.output, &["html", "htm"]),
        "the app is one web page: give `-o` an .html file"
    );
    let (file, mut bytes) = (args.source.open()?, Vec::new());
    App::read(&file)?;
    file.open()?.read_to_end(&mut bytes)?;
    output::file_or_stdout(&args.output, &bytes, &input::protected(&args.source.app))?;
    Ok(Outcome::Done)
}
