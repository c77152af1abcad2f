//! Why a request was not done.

use std::error::Error;

use serde::Serialize;

/// What the page is to say, and what it can offer.
#[derive(Debug, Serialize)]
#[serde(tag = "kind", content = "message", rename_all = "kebab-case")]
pub enum Failure {
    /// What the command would have said.
    Said(String),
    /// The same, where numbers that may have been handed out would change.
    Earlier(String),
    /// No font has these characters.
    Font(String),
}

impl<E: Error> From<E> for Failure {
    fn from(error: E) -> Self {
        let (mut message, mut cause) = (error.to_string(), error.source());
        while let Some(inner) = cause {
            message += &format!(": {inner}");
            cause = inner.source();
        }
        Self::Said(message)
    }
}

impl Failure {
    pub(crate) fn message(self) -> String {
        let (Self::Said(message) | Self::Earlier(message) | Self::Font(message)) = self;
        message
    }
}
