//! What a solution means, in the terms of the rules that built the exercise.

use serde::Serialize;
use treemark_rules::Outcome;
use treemark_search::Number;

use crate::json::Exact;
use crate::{Key, Lang, tr};

/// The fields that rules add to `solve --format json`. Each is null where there is no solution.
#[derive(Default, Serialize)]
pub(crate) struct Json<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    plan: Option<Option<Vec<&'a str>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    plan_length: Option<Option<Length>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    result: Option<Option<&'a str>>,
}

struct Length(Number);

impl Serialize for Length {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Exact(&self.0).serialize(serializer)
    }
}

impl<'a> Key<'a> {
    fn outcome(&self) -> Option<&'a Outcome> {
        self.exercise().origin.as_ref().map(|origin| &origin.outcome)
    }

    /// How many operators solve the problem, and which, unless they are too many to list.
    fn plan(&self, lang: Lang) -> Option<(Number, Option<Vec<&'a str>>)> {
        if let Outcome::Plan(plan) = self.outcome()? {
            let plan = plan.as_ref()?;
            let steps = plan.steps.as_ref().map(|steps| steps.iter().map(String::as_str).collect());
            return Some((plan.length.clone(), steps));
        }
        let (path, labels) = (self.kind().path()?, &self.exercise().drawing.edge_labels);
        let steps =
            path.windows(2).filter_map(|step| Some(lang.say(labels.get(&(step[0], step[1]))?)));
        Some(((path.len() as i64 - 1).into(), Some(steps.collect())))
    }

    pub(crate) fn outcome_json(&self) -> Json<'a> {
        match self.outcome() {
            Some(Outcome::Result(result)) => {
                Json { result: Some(result.as_ref().map(|r| &*r.plain)), ..Json::default() }
            }
            Some(Outcome::Plan(_) | Outcome::Path) => {
                let (length, steps) = self.plan(Lang::En).unzip();
                Json {
                    plan: Some(steps.flatten()),
                    plan_length: Some(length.map(Length)),
                    result: None,
                }
            }
            _ => Json::default(),
        }
    }

    /// The last line of the summary.
    pub(crate) fn outcome_line(&self, lang: Lang) -> Option<String> {
        Some(match self.outcome()? {
            Outcome::Result(Some(result)) => {
                tr!(lang, "Result: {} + C", "结果：{} + C", result.typeset)
            }
            Outcome::Result(None) => tr!(
                lang,
                "Result: these rules found no antiderivative. There may still be one.",
                "结果：用这些规则没有找到原函数（原函数仍可能存在）。"
            ),
            Outcome::Plan(_) | Outcome::Path => match self.plan(lang) {
                None => tr!(lang, "Plan: there is none.", "操作序列：不存在。"),
                Some((length, None)) => tr!(
                    lang,
                    "Plan: {length} steps, too many to list.",
                    "操作序列：共 {length} 步，太多，不逐一列出。"
                ),
                Some((length, Some(steps))) => tr!(
                    lang,
                    "Plan, of length {length}: {}",
                    "操作序列（共 {length} 步）：{}",
                    lang.list(steps)
                ),
            },
            _ => return None,
        })
    }
}
