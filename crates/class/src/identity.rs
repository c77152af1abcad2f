//! Whose a submission is.
//!
//! The id in the answer decides, unless the platform gives one that is on the roster: the platform
//! knows who logged in. Without an id, the account, the path and the name are tried in turn.

use foldhash::HashMap;
use treemark_exercise::text::fold;

use crate::assignment::Assignment;
use crate::intake::{Account, Submission};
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
    /// How many files have each name.
    file_names: HashMap<String, usize>,
}

impl<'a> Register<'a> {
    pub(crate) fn new(
        roster: &'a Roster,
        assignment: &'a Assignment<'a>,
        all: &[Submission],
    ) -> Self {
        let (mut accounts, mut file_names) = (HashMap::default(), HashMap::default());
        for submission in all {
            match (&submission.origin.account, &submission.student) {
                (Some(account), Some(id)) => {
                    let known = accounts.entry(account.key.clone()).or_insert(Some(id.clone()));
                    known.take_if(|known| fold(known) != fold(id));
                }
                (None, None) => {
                    let name = submission.origin.names().next_back().unwrap_or_default();
                    *file_names.entry(name.to_owned()).or_default() += 1;
                }
                _ => {}
            }
        }
        Self { roster, assignment, accounts, file_names }
    }

    /// Whose `submission` is. Any doubt about that is added to its remarks.
    pub(crate) fn identify(&self, submission: &mut Submission) -> Option<Identity> {
        let account = submission.origin.account.as_deref();
        let certified = account.and_then(|account| self.roster.with_id(account.id.as_ref()?));
        let identity = match (certified, &submission.student) {
            (Some(member), _) => self.member(member),
            (None, Some(id)) => self.with_id(id),
            (None, None) => self.infer(submission)?,
        };
        let remark = match &submission.student {
            None => submission.script.is_ok().then_some(Remark::NoId),
            Some(id) if fold(id) != fold(&identity.id) => Some(Remark::WrittenAs(id.clone())),
            Some(_) => account.and_then(|account| self.other_uploader(account, &identity)),
        };
        submission.remarks.extend(remark);
        Some(identity)
    }

    fn other_uploader(&self, account: &Account, identity: &Identity) -> Option<Remark> {
        let named = account.name.as_ref().and_then(|name| self.roster.with_name(name));
        let named = named.filter(|&member| identity.member != Some(member));
        // A user name is not the student's number, and says nothing against it.
        let is_other_number =
            |id: &&String| id.bytes().all(|byte| byte.is_ascii_digit()) && **id != identity.id;
        let id = named.map(|member| &self.roster.members[member].0);
        id.or(account.id.as_ref().filter(is_other_number)).cloned().map(Remark::UploadedBy)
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
                by_name
                    .map(|m| self.member(m))
                    .or_else(by_id)
                    .unwrap_or_else(|| label(&account.key)),
            );
        }
        // The path of a table is not about any one of its rows.
        if submission.is_bundle || submission.is_row {
            return by_name.map(|member| self.member(member));
        }

        let stems = || submission.origin.names().rev().map(stem);
        let words = || stems().flat_map(|stem| stem.split(|c: char| !c.is_ascii_alphanumeric()));
        let digits = |word: &str| word.bytes().filter(u8::is_ascii_digit).count();
        // `1` in `answer (1).yaml` is not the student 001.
        let listed = stems().chain(words().filter(|word| word.len() > 2));
        let member = listed.filter_map(|word| self.roster.with_id(word)).next();
        let member =
            member.or(by_name).or_else(|| stems().find_map(|stem| self.roster.with_name(stem)));
        if let Some(member) = member {
            return Some(self.member(member));
        }
        let file = submission.origin.names().next_back()?;
        let is_general = self.file_names[file] > 1 || self.assignment.named(stem(file)).is_some();
        let own = stems().nth(usize::from(is_general)).unwrap_or(stem(file));
        let number = own.split(|c: char| !c.is_ascii_alphanumeric()).find(|word| digits(word) >= 5);
        Some(number.map_or_else(|| label(own), |number| self.with_id(number)))
    }

    fn with_id(&self, id: &str) -> Identity {
        let unlisted = || Identity { id: id.into(), is_real: true, member: None };
        self.roster.with_id(id).map_or_else(unlisted, |member| self.member(member))
    }

    pub(crate) fn member(&self, member: usize) -> Identity {
        Identity { id: self.roster.members[member].0.clone(), is_real: true, member: Some(member) }
    }
}

fn stem(name: &str) -> &str {
    let is_extension = |end: &str| end.len() <= 4 && end.starts_with(char::is_alphabetic);
    name.rsplit_once('.').filter(|(_, end)| is_extension(end)).map_or(name, |(stem, _)| stem)
}
