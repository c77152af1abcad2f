//! Why rules build nothing.

use std::ops::RangeInclusive;

/// A setting that the rules cannot take, or a graph that is past a limit.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
#[non_exhaustive]
pub struct Refusal {
    /// The setting to blame, as an exercise spells it.
    pub setting: Option<&'static str>,
    /// What is wrong.
    pub message: String,
    /// What to do about it.
    pub hint: String,
    /// Whether the trouble is only one of size.
    pub is_limit: bool,
}

impl Refusal {
    pub(crate) fn new(
        setting: impl Into<Option<&'static str>>,
        message: impl Into<String>,
        hint: impl Into<String>,
    ) -> Self {
        Self {
            setting: setting.into(),
            message: message.into(),
            hint: hint.into(),
            is_limit: false,
        }
    }

    pub(crate) fn limit(self) -> Self {
        Self { is_limit: true, ..self }
    }

    pub(crate) fn unless_within(
        setting: &'static str,
        count: usize,
        range: RangeInclusive<usize>,
    ) -> Result<usize, Self> {
        let (low, high) = range.into_inner();
        let hint = format!("write a number from {low} to {high}");
        if count > high {
            Err(Self::new(setting, format!("`{setting}` is past the limit of {high}"), hint)
                .limit())
        } else if count < low {
            Err(Self::new(setting, format!("`{setting}` cannot be less than {low}"), hint))
        } else {
            Ok(count)
        }
    }
}
