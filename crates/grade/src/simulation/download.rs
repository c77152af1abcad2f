//! A made-up class as its platform would hand it out.

use std::io::Write;

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};
use rand_chacha::ChaCha8Rng;
use treemark_exercise::Input;
use unicode_normalization::UnicodeNormalization;
use zip::write::SimpleFileOptions;

use super::course::{Course, Listing, PARTS, Person, Site, Work};
use crate::Submissions;

/// What instructors call a download. Most look like a platform's name for one student's file.
const OUTER_NAMES: [&str; 7] = [
    "submissions",
    "submissions_2026_03_02",
    "AI101-homework",
    "COMP10001-monday",
    "hw_20260302",
    "spring_7_2026_late",
    "gradebook_AI_Uebung_2026-03-05-08-00-00_copy",
];
const STRAYS: [&str; 3] = ["notes.txt", "scan_2026_03_02_a.pdf", "20261231-marks.docx"];

pub(super) struct Download {
    pub(super) submissions: Submissions,
    pub(super) roster: Option<Input>,
}

type Files = Vec<(String, Vec<u8>)>;

pub(super) fn of(course: &Course, random: &mut ChaCha8Rng) -> Download {
    let roster = roster(course).map(|text| Input::new("roster.csv", text));
    let path = format!("in/{}", OUTER_NAMES.choose(random).unwrap());
    let language = random.random_range(0..3);
    let (mut inputs, mut is_folder) = (Vec::new(), false);
    if matches!(course.site, Site::GoogleForms | Site::MicrosoftForms) {
        inputs.push(Input::new(format!("{path}.csv"), form(course, language, random)));
    } else {
        let mut files = files(course, language, random);
        if random.random_bool(0.3) {
            files.push((STRAYS.choose(random).unwrap().to_string(), b"Mark these soon".into()));
        }
        is_folder = !random.random_bool(0.7);
        if is_folder {
            for (name, bytes) in files {
                inputs.push(Input::new(format!("{path}/{name}"), bytes));
            }
        } else {
            inputs.push(Input::new(format!("{path}.zip"), zip(files)));
        }
    }

    let mut submissions = Submissions::default();
    if random.random_bool(0.2) {
        submissions.add_folder("in", inputs);
    } else if is_folder {
        submissions.add_folder(&path, inputs);
    } else {
        submissions = inputs.into_iter().collect();
    }
    Download { submissions, roster }
}

fn zip(files: Files) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    let stored = SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
    for (name, bytes) in files {
        zip.start_file(name, stored).unwrap();
        zip.write_all(&bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// As the student writes it.
fn name(person: &Person) -> String {
    let Person { given, family, .. } = person;
    if family.starts_with(|c: char| c.is_ascii()) {
        format!("{given} {family}")
    } else {
        format!("{family}{given}")
    }
}

fn roster(course: &Course) -> Option<String> {
    let mut text = String::from(match course.listing {
        Listing::None => return None,
        Listing::IdsAndNames => "学号,姓名\n",
        Listing::CanvasExport => "Student,ID,SIS User ID,SIS Login ID\n  Points Possible\n",
        Listing::CanvasExportWithoutIds => "Student,ID,SIS Login ID,Section\n  Points Possible\n",
    });
    for person @ Person { id, given, family, login, number } in &course.people {
        text += &match course.listing {
            Listing::CanvasExport => format!("\"{family}, {given}\",{number},{id},{login}\n"),
            Listing::CanvasExportWithoutIds => {
                format!("\"{family}, {given}\",{number},{login},A\n")
            }
            _ => format!("{id},{}\n", name(person)),
        };
    }
    Some(text)
}

/// The right answer to each part that `work` has right, and a wrong one to the others.
fn parts(work: &Work) -> impl Iterator<Item = (&'static str, &'static str)> {
    let parts = PARTS.into_iter().enumerate();
    parts.map(|(bit, (part, right, wrong))| {
        (part, if work.score >> bit & 1 == 1 { right } else { wrong })
    })
}

fn answer(work: &Work) -> String {
    let student = work.written.iter().map(|ids| format!("student: {ids}\n"));
    let parts = parts(work).map(|(part, text)| format!("{part}: {{{text}}}\n"));
    student.chain([format!("exercise: q{}\n", work.exercise + 1)]).chain(parts).collect()
}

fn files(course: &Course, language: usize, random: &mut ChaCha8Rng) -> Files {
    let (style, mut files) = (random.random_range(0..8), Files::new());
    let mut inner_zips: Vec<(String, Files)> = Vec::new();
    for (order, work) in course.works.iter().enumerate() {
        let person @ Person { id, given, family, number, .. } = &course.people[work.owners[0]];
        let (text, q) = (answer(work), format!("q{}", work.exercise + 1));
        let html = format!("<p>{}</p>", text.replace('&', "&amp;").replace('\n', "<br>"));
        let is_typed = course.exercises == 1 && random.random_bool(0.2);
        let mut add = |name: String, text: &str| files.push((name, text.into()));
        match course.site {
            Site::Canvas => {
                let who = format!("{family}{given}").to_lowercase().replace([' ', '\'', '-'], "");
                let is_alone = course.works.iter().filter(|w| w.owners == work.owners).count() == 1;
                if is_typed && is_alone {
                    add(format!("{who}_{number}_text.html"), &format!("<h1>HW: {who}</h1>{html}"));
                } else {
                    let again = if work.is_last && !is_alone { "-1" } else { "" };
                    add(format!("{who}_{number}_{}_{q}{again}.txt", 9000 + order), &text);
                }
            }
            Site::Moodle => {
                let team =
                    format!("{} {}", ["Team", "Grupo", "小组"][language], work.owners[0] + 1);
                let folder = |person: &Person| {
                    let Person { given, family, number, .. } = person;
                    // A Mac stores an accent after its letter.
                    format!("{given} {family}_{number}").nfd().collect::<String>()
                };
                let folders = match work.owners[..] {
                    [_] => vec![folder(person)],
                    _ if style < 2 => vec![format!("{team}_{}", 70 + work.owners[0])],
                    _ => Vec::from_iter(
                        work.owners
                            .iter()
                            .map(|&m| format!("{team}-{}", folder(&course.people[m]))),
                    ),
                };
                for folder in folders {
                    let page = format!("{folder}_assignsubmission_onlinetext/onlinetext.html");
                    if course.exercises == 1 {
                        add(page, if is_typed { &html } else { "<body><p><br></p></body>" });
                    }
                    if !is_typed {
                        let gap = ["/", "_/", "_"][style % 3];
                        add(format!("{folder}_assignsubmission_file{gap}{q}.txt"), &text);
                    }
                }
            }
            Site::Blackboard => {
                let [word, label, field, comments, attached] = [
                    ["attempt", "Name", "Submission Field", "Comments", "Files"],
                    ["poging", "Naam", "Tekstveld", "Opmerkingen", "Bestanden"],
                    ["尝试", "姓名", "提交字段", "备注", "文件"],
                ][language];
                let start = format!("HW_1_{id}_{word}_2026-03-04-10-{order:02}-00");
                let typed = if is_typed { &html } else { "Nothing was typed." };
                let sections = format!("{field}:\n{typed}\n\n{comments}:\nNone.\n\n{attached}:\n");
                add(
                    format!("{start}.txt"),
                    &format!("{label}: {} ({id})\n\n{sections}", name(person)),
                );
                if !is_typed {
                    add(format!("{start}_{q}.txt"), &text);
                }
            }
            Site::Chaoxing => {
                let (outer, file) = (format!("{id}-{}.zip", name(person)), format!("作业{q}.txt"));
                match inner_zips.iter_mut().find(|(known, _)| *known == outer) {
                    Some((_, inner)) => inner.push((file, text.into())),
                    None => inner_zips.push((outer, vec![(file, text.into())])),
                }
            }
            _ => {
                // Whoever mistypes an id does so in the file's name too. Only a roster shows that.
                let can_tell = course.listing != Listing::None && !course.has_namesakes();
                let typed = if can_tell { work.mistyped.as_ref() } else { None };
                let (typed, name) = (typed.unwrap_or(id), name(person));
                let names = [
                    format!("{id}-{q}.txt"),
                    format!("hw_1_{id}_{q}.txt"),
                    format!("{id}/{q}/answer.txt"),
                    format!("cs_188_{id}_{q}.txt"),
                    format!("{id} {name}_{q}.yaml"),
                    format!("hw1_{name}_{typed}_{q}.txt"),
                    format!("{typed} {name}的作业/{q}.txt"),
                    format!("计科1班{name}第一次作业 {typed} {q}.txt"),
                ];
                add(names[style].clone(), &text);
            }
        }
    }
    files.extend(inner_zips.into_iter().map(|(name, inner)| (name, zip(inner))));
    files.shuffle(random);
    files
}

fn form(course: &Course, language: usize, random: &mut ChaCha8Rng) -> String {
    let is_google = course.site == Site::GoogleForms;
    let header = if is_google {
        [
            "Timestamp,Username,Name",
            "Horodateur,Adresse e-mail,Nom",
            "タイムスタンプ,メールアドレス,氏名",
        ]
    } else {
        [
            "Id,Start time,Completion time,Email,Name",
            "Id,Hora de inicio,Hora de finalización,Correo electrónico,Nombre",
            "ID,开始时间,完成时间,电子邮件,姓名",
        ]
    };
    // A form may collect no addresses, and ask for the name and the id in its own words.
    let is_worded = is_google && !course.has_namesakes() && random.random_bool(0.4);
    let header = if is_worded { "Timestamp,Comment,Who are you?" } else { header[language] };
    let is_listed = course.listing != Listing::None
        && course.works.iter().all(|work| work.owners.len() == 1 && work.mistyped.is_none());
    let id = if is_worded && is_listed { "What is your student ID?" } else { "Student ID" };
    let mut rows = Vec::new();
    for (order, work) in course.works.iter().enumerate() {
        let person = &course.people[work.owners[0]];
        // From the morning into the afternoon.
        let (hour, minute) = (10 + order / 3, order % 3 * 20);
        let (half, short) = (usize::from(hour >= 12), (hour + 11) % 12 + 1);
        let time = match language {
            0 => format!("2026/03/02 {short}:{minute:02}:00 {} EST", ["AM", "PM"][half]),
            1 => format!("02/03/2026 {hour}:{minute:02}:00"),
            _ => format!("2026/03/02 {short}:{minute:02}:00 {} GMT+9", ["午前", "午後"][half]),
        };
        let start = if is_google { time } else { format!("{},{time},{time}", order + 1) };
        let cells = Vec::from_iter(parts(work).map(|(_, text)| format!("\"{text}\""))).join(",");
        let (written, q) = (work.written.as_deref().unwrap_or_default(), work.exercise + 1);
        let (login, name) = (&person.login, name(person));
        let address = if is_worded { String::new() } else { format!("{login}@example.edu") };
        rows.push(format!("{start},{address},{name},\"{written}\",q{q},{cells}\n"));
    }
    rows.shuffle(random);
    format!("{header},{id},exercise,pruned,cuts,values,move\n{}", rows.concat())
}
