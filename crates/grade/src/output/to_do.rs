//! What is left to do before the gradebook can be imported.

use treemark_check::tr;

use crate::Class;
use crate::attempts::Row;
use crate::lateness::Lateness;
use crate::open::Matter;
use crate::remark::Remark;

impl Class<'_> {
    /// A sentence for each kind of decision that waits for a person, and then one on where to make
    /// them. With none, the gradebook is ready to import.
    pub fn left_to_do(&self) -> Vec<String> {
        let (lang, open) = (self.options.lang, self.open_decisions());
        if open.is_empty() {
            return Vec::new();
        }
        let mut counts = [0; 4];
        for each in &open {
            counts[match each.matter {
                Matter::Answer(_) => 0,
                Matter::Score => 1,
                Matter::Reply(..) => 2,
                Matter::LateDays => 3,
            }] += 1;
        }
        let kinds = [
            lang.pick("Files to assign or choose between", "待确定归属或取舍的文件"),
            lang.pick("Exercises to score by hand", "待人工给分的题目"),
            lang.pick("Written answers to mark", "待人工批改的小题"),
            lang.pick("Students whose lateness is not known", "迟交天数不明的学生"),
        ];
        let counted = kinds.into_iter().zip(counts).filter(|&(_, count)| count > 0);
        let mut lines =
            Vec::from_iter(counted.map(|(kind, n)| tr!(lang, "{kind}: {n}.", "{kind}：{n}。")));
        let table = self.to_mark_name();
        lines.push(tr!(
            lang,
            "Fill in `{table}`. Then grade again, and add it with `--adjust`.",
            "请填写 `{table}`，然后重新批改，并用 `--adjust` 加上它。"
        ));
        lines
    }

    /// A warning, if the homework has a penalty and nothing says when some of the work came.
    pub fn lateness_warning(&self) -> Option<String> {
        let (lang, what) = (self.options.lang, self.untimed_warning()?);
        let remedy = if self.options.homework?.due.is_none() {
            tr!(lang, "Give the homework a `due`.", "请在作业文件中写明 `due`。")
        } else {
            tr!(
                lang,
                "For Moodle, give its grading worksheet as `--roster`. Elsewhere, give `late-days` in a table for `--adjust`.",
                "使用 Moodle 时，请用 `--roster` 指定评分工作表；其他情况请在 `--adjust` 的表中填写 `late-days`。"
            )
        };
        Some(lang.then(&what, &remedy))
    }

    /// The ids of the students whose work has no time.
    #[doc(hidden)]
    pub fn untimed(&self) -> impl Iterator<Item = &str> {
        let students = self.students.iter().filter(|each| each.is_in_class && !each.is_excused());
        // A photo that a person has scored is left only in a note.
        let has_file = |row: &Row| {
            !row.source.is_empty()
                || row.remarks.iter().any(|each| matches!(each, Remark::NotCounted(_)))
        };
        let handed_in = students.filter(move |each| each.rows.iter().any(has_file));
        handed_in.filter(|each| each.lateness == Lateness::Untimed).map(|each| each.id())
    }

    /// That warning, without what to do about it.
    #[doc(hidden)]
    pub fn untimed_warning(&self) -> Option<String> {
        self.late_rule()?;
        let count = self.untimed().count();
        let students = if count == 1 { "student" } else { "students" };
        let what = tr!(
            self.options.lang,
            "Lateness cannot be known for {count} {students}, so nothing is taken off.",
            "有 {count} 位学生无法判断是否迟交，因此没有扣分。"
        );
        (count > 0).then_some(what)
    }
}
