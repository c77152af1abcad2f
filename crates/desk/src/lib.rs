//! Answers each request of the instructor's app, through the `treemark` library.
//!
//! It keeps nothing: a request names all that it needs, so the page may stop a job by stopping its
//! worker. `app/src/desk/engine/protocol.ts` has the shapes of the requests and the replies.

mod archive;
mod card;
mod choices;
mod decisions;
mod failure;
mod form;
mod gist;
mod grading;
mod hand_out;
mod homework;
mod import;
mod job;
mod look;
mod overview;
mod own;
mod render;

pub use failure::Failure;
pub use job::{Host, Reply, Upload};
use job::{Job, Reading, Text, word};
use serde::Deserialize;
use treemark::Lang;
use treemark_grade::internal::{Decided, table_kind};

#[derive(Deserialize)]
struct Envelope {
    /// The instructor's language.
    #[serde(deserialize_with = "word")]
    lang: Lang,
    #[serde(default)]
    reading: Reading,
    request: Request,
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Request {
    Look { file: Text, shows_key: bool },
    Edit { file: Text, edit: treemark_edit::Edit },
    Card { file: Text },
    Render(render::Render),
    Import { uploads: Vec<Upload> },
    Roster { roster: Upload },
    Prepare(homework::Prepare),
    HandOut(hand_out::HandOut),
    Sort { uploads: Vec<Upload> },
    Grade(grading::Grade),
    Result { class: grading::Grade, want: grading::Wanted },
    Sheets(own::Own),
    Try { own: own::Own, version: Option<String>, transcript: String },
    Decisions { rows: Vec<Decided>, homework: String },
    Merge(decisions::Merge),
    Pack { uploads: Vec<Upload> },
    Unpack { upload: Upload },
}

/// Does what the JSON in `request` asks.
pub fn run(request: &str, host: &dyn Host) -> Result<Reply, Failure> {
    let Envelope { lang, reading, request } = serde_json::from_str(request)?;
    let job = Job::new(host, lang, reading);
    match request {
        Request::Look { file, shows_key } => Reply::of(look::look(&file, shows_key, lang)),
        Request::Edit { file, edit } => look::edit(&file, &edit, lang),
        Request::Card { file } => Reply::of(card::card(&file, lang)),
        Request::Render(render) => render.run(&job),
        Request::Import { uploads } => import::run(&uploads, &job),
        Request::Roster { roster } => Reply::of(homework::students(&roster, &job)?),
        Request::Prepare(prepare) => prepare.run(&job),
        Request::HandOut(hand_out) => hand_out.run(&job),
        Request::Sort { uploads } => {
            Reply::of(Vec::from_iter(uploads.iter().map(|upload| table_kind(&job.open(upload)))))
        }
        Request::Grade(class) => class.overview(&job),
        Request::Result { class, want } => class.result(&want, &job),
        Request::Sheets(own) => own.sheets(&job),
        Request::Try { own, version, transcript } => {
            own.mark(version.as_deref(), &transcript, &job)
        }
        Request::Decisions { rows, homework } => decisions::save(&rows, &homework),
        Request::Merge(merge) => merge.run(&job),
        Request::Pack { uploads } => {
            let files = uploads.iter().map(|upload| job.open(upload));
            Ok(Reply::download(archive::zip("treemark-work.zip", files)?, Vec::new()))
        }
        Request::Unpack { upload } => {
            let files = archive::unzip(&job.open(&upload), archive::WHOLE_WORK, |_| true, &job)?;
            Ok(Reply::of(())?.with(files))
        }
    }
}
