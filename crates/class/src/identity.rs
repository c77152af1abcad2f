//! Whose a submission is.
//!
//! The id in the answer decides, unless the platform gives one that is on the roster: the platform
//! knows who logged in. Without an id, the account, the path and the name are tried in turn.

use foldhash::HashMap;
use treemark_exercise::text::fold;

use crate::assignment::Assignment;
use crate::intake::Submission;
use crate::remark::Remark;
use crate::roster::Roster;

#[derive(Debug, Clone)]
pub(crate) struct Identity {
    pub(crate) id: String,
    /// False where `id` is only what a file or an account is called.
    pub(crate) is_real: bool,
    /// The place on the roster.
    pub(crate) member: Option<usize>,
}

pub(crate) struct Register<'a> {
    roster: &'a Roster,
    assignment: &'a Assignment<'a>,
    /// The id in each account's answers, or `None` if they differ.
    accounts: HashMap<String, Option<String>>,
    /// For the name of each file and folder, what is above it, or `None` if it is in several places.
    places: HashMap<String, Option<String>>,
}

impl<'a> Register<'a> {
    pub(crate) fn new(
        roster: &'a Roster,
        assignment: &'a Assignment<'a>,
        all: &[Submission],
    ) -> Self {
        let (mut accounts, mut places) = (HashMap::default(), HashMap::default());
        for submission in all {
            match (&submission.origin.account, &submission.student) {
                (Some(account), Some(id)) => {
                    let known = accounts.entry(account.key.clone()).or_insert(Some(id.clone()));
                    known.take_if(|known| fold(known) != fold(id));
                }
                (None, None) => {
                    let mut above = String::new();
                    for name in submission.origin.names() {
                        let known = places.entry(name.to_owned()).or_insert(Some(above.clone()));
                        known.take_if(|known| *known != above);
                        above.extend([name, "/"]);
                    }
                }
                _ => {}
            }
        }
        Self { roster, assignment, accounts, places }
    }

    /// Whose `submission` is. Any doubt about that is added to its remarks.
    pub(crate) fn identify(&self, submission: &mut Submission) -> Option<Identity> {
        let account = submission.origin.account.as_deref();
        let certified =
            account.and_then(|account| account.ids().find_map(|id| self.roster.with_id(id)));
        let identity = match (certified, &submission.student) {
            (Some(member), _) => self.member(member),
            (None, Some(id)) => self.with_id(id),
            (None, None) => self.infer(submission)?,
        };
        let remark = match &submission.student {
            None => submission.script.is_ok().then_some(Remark::NoId),
            Some(id) if fold(id) != fold(&identity.id) => Some(Remark::WrittenAs(id.clone())),
            Some(_) => None,
        };
        let other = self.someone_else(submission, &identity).filter(|_| certified.is_none());
        submission.remarks.extend(remark.into_iter().chain(other.map(Remark::PerhapsFrom)));
        Some(identity)
    }

    /// Another student to whom the account, the name or the path points.
    fn someone_else(&self, submission: &Submission, identity: &Identity) -> Option<String> {
        let account = submission.origin.account.as_deref();
        let names = [account.and_then(|account| account.name.as_ref()), submission.name.as_ref()];
        let is_other =
            |members: &&[usize]| identity.member.is_some_and(|own| !members.contains(&own));
        let namesakes = names.into_iter().flatten().map(|name| self.roster.namesakes(name));
        let by_name = namesakes.filter(is_other).find_map(|members| members.first().copied());
        let by_path =
            || self.listed_in_path(submission).filter(|&member| identity.member != Some(member));
        // A user name is not the student's number, and says nothing against it.
        let is_other_number =
            |id: &&String| id.bytes().all(|byte| byte.is_ascii_digit()) && **id != identity.id;
        let id = by_name.or_else(by_path).map(|member| &self.roster.members[member].0);
        id.or(account.and_then(|account| account.id.as_ref()).filter(is_other_number)).cloned()
    }

    /// The member whose id is in a path that the student or the instructor chose.
    fn listed_in_path(&self, submission: &Submission) -> Option<usize> {
        if submission.origin.account.is_some()
            || submission.is_row
            || self.roster.members.is_empty()
        {
            return None;
        }
        let stems = submission.origin.names().rev().map(stem);
        // `1` in `answer (1).yaml` is not the student 001.
        let mut words =
            stems.flat_map(|stem| words(stem).filter(|word| word.len() > 2).chain([stem]));
        words.find_map(|word| self.roster.with_id(word))
    }

    fn infer(&self, submission: &Submission) -> Option<Identity> {
        let account = submission.origin.account.as_deref();
        let elsewhere = account.and_then(|account| self.accounts.get(&account.key)?.as_deref());
        if let Some(id) = elsewhere {
            return Some(self.with_id(id));
        }
        let names = [account.and_then(|account| account.name.as_ref()), submission.name.as_ref()];
        let by_name = names.into_iter().flatten().find_map(|name| self.roster.with_name(name));
        let label = |id: &str| Identity { id: id.into(), is_real: false, member: None };
        if let Some(account) = account {
            let by_id = || account.id.as_deref().map(|id| self.with_id(id));
            return Some(
                by_id().or(by_name.map(|m| self.member(m))).unwrap_or_else(|| label(&account.key)),
            );
        }
        // The path of a table is not about any one of its rows.
        if submission.is_bundle || submission.is_row {
            return by_name.map(|member| self.member(member));
        }

        let stems = || submission.origin.names().rev().map(stem);
        let member = self.listed_in_path(submission).or(by_name);
        if let Some(member) =
            member.or_else(|| stems().find_map(|stem| self.roster.with_name(stem)))
        {
            return Some(self.member(member));
        }
        let is_own = |name: &&str| {
            self.places[*name].is_some() && self.assignment.named(stem(name)).is_none()
        };
        let own = submission.origin.names().rev().find(is_own).map(stem).or(stems().next())?;
        let number = words(own).find(|word| word.bytes().filter(u8::is_ascii_digit).count() >= 5);
        Some(number.map_or_else(|| label(own), |number| self.with_id(number)))
    }

    fn with_id(&self, id: &str) -> Identity {
        let unlisted = || Identity { id: id.into(), is_real: true, member: None };
        // A name may follow the id.
        let first =
            id.split(|c: char| c == ' ' || !c.is_ascii()).next().filter(|first| first.len() > 2);
        self.roster
            .with_id(id)
            .or_else(|| self.roster.with_id(first?))
            .map_or_else(unlisted, |member| self.member(member))
    }

    pub(crate) fn member(&self, member: usize) -> Identity {
        Identity { id: self.roster.members[member].0.clone(), is_real: true, member: Some(member) }
    }
}

fn stem(name: &str) -> &str {
    let is_extension = |end: &str| end.len() <= 4 && end.starts_with(char::is_alphabetic);
    name.rsplit_once('.').filter(|(_, end)| is_extension(end)).map_or(name, |(stem, _)| stem)
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_ascii_alphanumeric())
}
