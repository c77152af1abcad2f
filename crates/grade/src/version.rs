//! Marks an answer against the version of the paper that it names.

use treemark_check::Key;
use treemark_exercise::Answer;

use crate::intake::Submission;
use crate::lookalike::fits_better;
use crate::score::Score;
use crate::trouble::Trouble;

/// The least share of the points that another version gives, to hold a mark back. It is lower than
/// for a copy, because a version is easily mistyped and there are few to fit by luck.
const FIT: f64 = 0.5;

pub(crate) fn score(versions: &[&Key<'_>], answer: &Answer) -> Result<Score, Trouble> {
    let score = stated_score(versions, answer)?;
    let own = versions[score.version.unwrap_or_default()];
    match fits_better(own, answer, &score, versions.iter().copied(), FIT) {
        Some((others, there)) => {
            let own = own.exercise().version.clone().unwrap_or_default();
            Err(Trouble::OtherVersion([(own, score.total), (others.join(", "), there)].into()))
        }
        None => Ok(score),
    }
}

/// The score on the version that `answer` names, however well it fits another.
pub(crate) fn stated_score(versions: &[&Key<'_>], answer: &Answer) -> Result<Score, Trouble> {
    let is_meant = |key: &&Key<'_>| match &answer.version {
        Some(written) => key.exercise().has_version(written),
        None => answer.sheet.is_some() && !answer.is_from_other_sheet(key.exercise()),
    };
    let Some(place) = versions.iter().position(is_meant) else {
        let names = versions.iter().filter_map(|key| key.exercise().version.as_deref());
        return Err(Trouble::NoVersion(answer.version.clone(), Vec::from_iter(names).join(", ")));
    };
    Ok(Score { version: Some(place), ..Score::new(versions[place], answer) })
}

/// A paper has one version. Where one of its answers puts that in doubt, none of the others is marked.
pub(crate) fn hold_whole_paper(pile: &mut [Submission]) {
    let is_doubted = |each: &&Submission| matches!(each.script, Err(Trouble::OtherVersion(_)));
    let papers =
        Vec::from_iter(pile.iter().filter(is_doubted).map(|each| each.origin.source.clone()));
    for each in pile.iter_mut().filter(|each| papers.contains(&each.origin.source)) {
        if each.score.as_ref().is_some_and(|score| score.version.is_some()) {
            each.refuse(Trouble::VersionInDoubt);
        }
    }
}
