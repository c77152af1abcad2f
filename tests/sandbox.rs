//! A temporary folder, with a copy of the bank and the fixtures, to run the binary in.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use walkdir::WalkDir;

pub(crate) const SMALL: &str = "exercises/games/small-tree.yaml";

pub(crate) fn repository() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

/// The files under `folder`, sorted.
pub(crate) fn files_under(folder: &Path) -> Vec<PathBuf> {
    let entries = WalkDir::new(folder).sort_by_file_name().into_iter().map(Result::unwrap);
    entries.filter(|entry| entry.file_type().is_file()).map(|entry| entry.into_path()).collect()
}

pub(crate) struct Sandbox(tempfile::TempDir);

pub(crate) struct Ran {
    pub(crate) status: i32,
    pub(crate) stdout: String,
    pub(crate) stderr: String,
}

impl Sandbox {
    pub(crate) fn new() -> Self {
        let sandbox = Self(tempfile::tempdir().unwrap());
        for file in
            ["exercises", "fixtures"].iter().flat_map(|f| files_under(&repository().join(f)))
        {
            sandbox.write(file.strip_prefix(repository()).unwrap(), fs::read(&file).unwrap());
        }
        sandbox
    }

    pub(crate) fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.0.path().join(name)
    }

    pub(crate) fn write(&self, name: impl AsRef<Path>, content: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(&name).parent().unwrap()).unwrap();
        fs::write(self.path(name), content).unwrap();
    }

    pub(crate) fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap_or_else(|error| panic!("{name}: {error}"))
    }

    /// The files under `folder`, by their paths from it.
    pub(crate) fn list(&self, folder: &str) -> Vec<String> {
        let relative = |file: &PathBuf| {
            file.strip_prefix(self.path(folder)).unwrap().to_string_lossy().replace('\\', "/")
        };
        files_under(&self.path(folder)).iter().map(relative).collect()
    }

    /// `line` is split as a shell would split it. Its first word is the program.
    pub(crate) fn command(&self, line: &str) -> Command {
        let words = shlex::split(line).unwrap();
        let mut command = Command::new(if words[0] == "treemark" {
            env!("CARGO_BIN_EXE_treemark")
        } else {
            &words[0]
        });
        command.args(&words[1..]).current_dir(self.0.path());
        command
    }

    pub(crate) fn run(&self, arguments: &str) -> Ran {
        self.feed(arguments, "")
    }

    pub(crate) fn feed(&self, arguments: &str, input: &str) -> Ran {
        Ran::of(&mut self.command(&format!("treemark {arguments}")), input)
    }

    /// Runs another program, which must succeed, and returns what it printed.
    pub(crate) fn tool(&self, line: &str) -> String {
        Ran::of(&mut self.command(line), "").ok()
    }
}

impl Ran {
    pub(crate) fn of(command: &mut Command, input: &str) -> Self {
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().unwrap_or_else(|error| panic!("{command:?}: {error}"));
        child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
        let output = child.wait_with_output().unwrap();
        let [stdout, stderr] = [output.stdout, output.stderr]
            .map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
        Self { status: output.status.code().expect("it was not killed"), stdout, stderr }
    }

    /// Standard output, of a run that must end with `status`.
    #[track_caller]
    pub(crate) fn exits(self, status: i32) -> String {
        assert_eq!(self.status, status, "{}{}", self.stdout, self.stderr);
        self.stdout
    }

    #[track_caller]
    pub(crate) fn ok(self) -> String {
        self.exits(0)
    }

    #[track_caller]
    pub(crate) fn json(self) -> serde_json::Value {
        serde_json::from_str(&self.ok()).unwrap()
    }

    /// The message of a run that could not be done.
    #[track_caller]
    pub(crate) fn refused(self) -> String {
        assert_eq!((self.status, &*self.stdout), (2, ""), "{}", self.stderr);
        self.stderr
    }
}
