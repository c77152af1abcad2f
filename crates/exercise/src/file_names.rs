//! Turns ids into the names of files.

use foldhash::HashSet;

/// Hands out file names that stay inside their folder and differ from each other, on Windows and
/// macOS too, whatever the ids hold.
#[derive(Debug, Default)]
pub struct FileNames {
    taken: HashSet<String>,
}

impl FileNames {
    /// A name for `id`, without an extension. An ordinary id is its own name.
    pub fn claim(&mut self, id: &str) -> String {
        let safe = |(at, c): (usize, char)| match c {
            '.' | '-' if at == 0 => '_',
            _ if c.is_alphanumeric() || "._-@+".contains(c) => c,
            _ => '_',
        };
        let mut stem: String =
            id.char_indices().take_while(|&(at, _)| at < 120).map(safe).collect();
        let device = stem.split('.').next().unwrap_or_default().to_ascii_lowercase();
        let is_port =
            device.len() == 4 && matches!(device.trim_end_matches(char::is_numeric), "com" | "lpt");
        if is_port || matches!(&*device, "" | "con" | "prn" | "aux" | "nul") {
            stem.insert(0, '_');
        }
        if !self.taken.insert(stem.to_lowercase()) {
            // `~` is in no other name, and the count only grows.
            stem = format!("{stem}~{}", self.taken.len() + 1);
            self.taken.insert(stem.to_lowercase());
        }
        stem
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_are_safe_and_distinct() {
        let mut names = FileNames::default();
        let ids = ["007", "学生1", "../x", "..\\x", "C:/x", "ab", "AB", "nul", "COM1.a", "", "-rf"];
        let expected =
            ["007", "学生1", "_._x", "_._x~4", "C__x", "ab", "AB~7", "_nul", "_COM1.a", "_", "_rf"];
        assert_eq!(ids.map(|id| names.claim(id)), expected);
    }
}
