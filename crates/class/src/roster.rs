//! Who should have handed in.

use std::fs::File;
use std::path::Path;

use foldhash::HashMap;
use treemark_check::{Key, Lang, tr};
use treemark_exercise::text::{bare_id, fold, quote};

use crate::header::Headers;
use crate::trouble::Trouble;
use crate::{Error, Options, sheet};

/// Rows that Canvas adds to an export.
const NOT_STUDENTS: [&str; 3] = ["Points Possible", "Student, Test", "Test Student"];

#[derive(Default)]
pub(crate) struct Roster {
    /// Each id and name, in the order of the file.
    pub(crate) members: Vec<(String, Option<String>)>,
    ids: HashMap<String, usize>,
    bare_ids: HashMap<String, Vec<usize>>,
    names: HashMap<String, Vec<usize>>,
}

impl Roster {
    pub(crate) fn open(
        path: &Path,
        headers: &Headers<'_>,
        options: &Options<'_>,
    ) -> Result<Self, Error> {
        let name = path.display().to_string();
        let file = File::open(path).map_err(|error| Error::Read(path.into(), error))?;
        let sheets =
            sheet::read(&name, file, options.encodings.get(&name), |row| headers.known(row));
        let roster = sheets
            .map_err(|trouble| trouble.explain(options.lang))
            .and_then(|sheets| Self::read(&sheets, headers, options.lang));
        roster.map_err(|why| Error::Unusable(name, why))
    }

    /// Whoever has a variant should hand it in.
    pub(crate) fn of_variants(keys: &[Key<'_>]) -> Self {
        let mut roster = Self::default();
        let students = keys.iter().filter_map(|key| key.exercise().student.clone());
        students.for_each(|id| _ = roster.add(id, None, Lang::En));
        roster
    }

    fn read(sheets: &[sheet::Sheet], headers: &Headers<'_>, lang: Lang) -> Result<Self, String> {
        let (mut roster, mut trouble) = (Self::default(), None);
        for sheet in sheets {
            let header = match headers.find(sheet) {
                Ok(header) => header,
                Err(why) => {
                    trouble = trouble.or(Some(why).filter(|why| !matches!(why, Trouble::Empty)));
                    continue;
                }
            };
            for row in &header.body {
                let added = match (header.student(row), header.name(row)) {
                    (Some(id), name) => roster.add(id, name, lang),
                    (None, Some(name)) if !NOT_STUDENTS.contains(&&*name) => {
                        Err(tr!(lang, "{} has no id.", "{} 没有学号。", quote(&name)))
                    }
                    (None, _) => Ok(()),
                };
                added.map_err(|why| tr!(lang, "row {}: {why}", "第 {} 行：{why}", row.number))?;
            }
        }
        if roster.members.is_empty() {
            let nobody = || tr!(lang, "It lists nobody.", "名单是空的。");
            return Err(trouble.map_or_else(nobody, |trouble| trouble.explain(lang)));
        }
        Ok(roster)
    }

    fn add(&mut self, id: String, name: Option<String>, lang: Lang) -> Result<(), String> {
        if sheet::is_mangled(&id) {
            return Err(Trouble::Mangled(id).explain(lang));
        }
        let index = self.members.len();
        let first = *self.ids.entry(fold(&id).into()).or_insert(index);
        if first != index {
            let id = quote(&id);
            let twice = tr!(lang, "{id} is listed with two names.", "{id} 对应了两个不同的姓名。");
            return if self.members[first].1 == name { Ok(()) } else { Err(twice) };
        }
        let claim = |map: &mut HashMap<String, Vec<usize>>, key: String| {
            let members = map.entry(key).or_default();
            members.extend((members.last() != Some(&index)).then_some(index));
        };
        claim(&mut self.bare_ids, bare_id(&id));
        if let Some(name) = &name {
            // Canvas runs the names together, with the family name first.
            let (given, family) = name.rsplit_once(' ').unwrap_or(("", name));
            claim(&mut self.names, letters(name));
            claim(&mut self.names, letters(family) + &letters(given));
        }
        self.members.push((id, name));
        Ok(())
    }

    /// The member with this id. A spreadsheet may have dropped the leading zeros on either side.
    pub(crate) fn with_id(&self, id: &str) -> Option<usize> {
        self.ids.get(&*fold(id)).copied().or_else(|| only(self.bare_ids.get(&bare_id(id))?))
    }

    /// The only member with this name.
    pub(crate) fn with_name(&self, name: &str) -> Option<usize> {
        only(self.namesakes(name))
    }

    pub(crate) fn namesakes(&self, name: &str) -> &[usize] {
        self.names.get(&letters(name)).map_or(&[], |members| members)
    }
}

fn only(members: &[usize]) -> Option<usize> {
    if let [member] = members { Some(*member) } else { None }
}

pub(crate) fn letters(name: &str) -> String {
    fold(name).chars().filter(|c| c.is_alphanumeric()).collect()
}
