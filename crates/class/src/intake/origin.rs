//! Where a submission was found, and what a platform's way of naming files says about it.

use std::sync::LazyLock;

use foldhash::HashSet;
use regex::{Captures, Regex};

use super::stamp::Stamp;

#[derive(Debug, Clone)]
pub(crate) struct Origin {
    /// Its path, through any zips, with the row of a table.
    pub(crate) source: String,
    /// How much of `source` the instructor chose, and so says nothing of the student.
    outside: usize,
    pub(crate) account: Option<Box<Account>>,
    pub(crate) when: Option<Box<Stamp>>,
    pub(crate) is_late: bool,
}

/// Who uploaded a file, according to the platform.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
pub(crate) struct Account {
    /// What the platform knows them by.
    pub(crate) key: String,
    pub(crate) name: Option<String>,
    /// A user name or a student number, which may be what the roster has.
    pub(crate) id: Option<String>,
    pub(crate) canvas_id: Option<String>,
}

impl Account {
    /// What the id may be, longest first: a user name may hold `_`.
    pub(crate) fn ids(&self) -> impl Iterator<Item = &str> {
        let tails = self.key.match_indices('_').map(|(at, _)| &self.key[at + 1..]);
        tails.filter(|_| self.id.is_some()).chain(self.id.as_deref())
    }
}

fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("it is valid")
}

/// `Jane Doe_4711_assignsubmission_file`
static MOODLE: LazyLock<Regex> = LazyLock::new(|| pattern(r"^(.+)_([0-9]+)_assignsubmission_"));
/// `Week 3_jdoe_attempt_2026-03-02-21-34-05_hw.yaml`, or without `_hw` for the receipt.
static BLACKBOARD: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"^(.*_)?([^_]+)_attempt_([0-9]{4}(?:-[0-9]{2}){5})(_|\.txt$)"));
/// `doejane_LATE_1234_98765_hw.yaml`, `doejane_1234_text.html` or `anon_x7Kq2_98765_hw.yaml`
static CANVAS: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"(?x)^(?: (?:LATE_)?anon_(?<anonymous>[A-Za-z0-9]+)
                 | (?<name>[^A-Z\ .-]+?)_(?:LATE_|late_)?(?<user>[0-9]+) )
          _(?: (?<upload>[0-9]+)_(?<file>.+?)(?:-[0-9]+)?(?:\.[^.]*)? | (?:text|link)\.html )$",
    )
});
/// `20260417-姓名.zip`, from 学习通.
static CHAOXING: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"^([A-Za-z]*[0-9]{3,}[A-Za-z0-9]*)-([^0-9]+)\.(?:zip|ZIP|docx?|pdf|rar)$")
});

impl Origin {
    /// That of one row of this table, which has `time` in its column for that.
    pub(super) fn of_row(&self, number: usize, time: Option<&str>) -> Self {
        let mut origin = self.clone();
        origin.source += &format!(":{number}");
        origin.when = origin.when.or(time.and_then(Stamp::read).map(Box::new));
        origin
    }

    pub(super) fn new(source: String, outside: usize) -> Self {
        let outside = source.floor_char_boundary(outside);
        let mut origin = Self { source, outside, account: None, when: None, is_late: false };
        // The outermost wins: the student chose the names further in.
        let found = origin.names().find_map(platform);
        if let Some((account, when, is_late)) = found {
            (origin.account, origin.when, origin.is_late) =
                (Some(account.into()), when.map(Box::new), is_late);
        }
        origin
    }

    /// The origin of an entry of this zip.
    pub(super) fn inner(&self, name: &str) -> Self {
        Self::new(format!("{}/{name}", self.source), self.outside)
    }

    /// The folders, zips and file that lead to it, from the outside in.
    pub(crate) fn names(&self) -> impl DoubleEndedIterator<Item = &str> {
        self.source[self.outside..].split(['/', '\\']).filter(|name| !name.is_empty())
    }
}

fn platform(name: &str) -> Option<(Account, Option<Stamp>, bool)> {
    // A name in an encoding that was not given is no name.
    let person = |text: &str| Some(text.into()).filter(|_| !text.contains('\u{fffd}'));
    let captures = |pattern: &LazyLock<Regex>, sign: &str| -> Option<Captures<'_>> {
        name.contains(sign).then(|| pattern.captures(name))?
    };
    let mut account = Account::default();
    let (mut when, mut is_late) = (None, false);
    if let Some(found) = captures(&MOODLE, "_assignsubmission_") {
        // A participant's number differs from one assignment to the next.
        (account.key, account.name) = (format!("{}_{}", &found[1], &found[2]), person(&found[1]));
    } else if let Some(found) = captures(&BLACKBOARD, "_attempt_") {
        // Where the assignment's title ends and the user name starts cannot be told.
        account.key = [found.get(1).map_or("", |title| title.as_str()), &found[2]].concat();
        account.id = Some(found[2].into());
        when = Stamp::read(&found[3]);
    } else if let Some(found) = captures(&CANVAS, "_") {
        let group = |name: &str| found.name(name).map(|found| found.as_str());
        (account.name, account.canvas_id) =
            (group("name").and_then(person), group("user").map(String::from));
        let who = [group("name").or(Some("anon")), group("user").or(group("anonymous"))];
        account.key = who.map(Option::unwrap_or_default).join("_");
        when = group("file").zip(group("upload")).and_then(|(file, id)| Stamp::upload(file, id));
        is_late = name.contains("LATE_") || name.contains("_late_");
    } else {
        let found = captures(&CHAOXING, "-")?;
        (account.key, account.id, account.name) =
            (found[1].into(), Some(found[1].into()), person(&found[2]));
    }
    Some((account, when, is_late))
}

/// Blackboard adds a receipt to each attempt. It is kept only where it is all there is, because
/// text that was typed in is then inside it.
pub(super) fn drop_receipts<T>(files: &mut Vec<(Origin, T)>) {
    let attempt = |origin: &Origin| {
        origin.when.as_ref()?;
        let found = origin.names().find_map(|name| BLACKBOARD.captures(name))?;
        Some((found[0].strip_suffix(&found[4])?.to_owned(), &found[4] != "_"))
    };
    let uploads = files
        .iter()
        .filter_map(|(origin, _)| attempt(origin).filter(|(_, is_receipt)| !is_receipt));
    let uploads: HashSet<String> = uploads.map(|(attempt, _)| attempt).collect();
    files.retain(|(origin, _)| {
        !attempt(origin).is_some_and(|(id, is_receipt)| is_receipt && uploads.contains(&id))
    });
}
