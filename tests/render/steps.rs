//! `--view steps`, as files, pages, overlays and a player.

use serde_json::json;

use super::formats::{pdf_info, pdf_text, pdflatex};
use super::{parse, pruned, texts};
use crate::browser::Browser;
use crate::sandbox::{SMALL, Sandbox};

fn captions(sandbox: &Sandbox, exercise: &str) -> Vec<String> {
    let mut key = sandbox.run(&format!("solve {exercise} --steps --format json")).json();
    serde_json::from_value(key["steps"].take()).unwrap()
}

#[test]
fn a_folder_gets_a_frame_for_each_step_and_no_stale_one() {
    let sandbox = Sandbox::new();
    sandbox.run(&format!("render {SMALL} --view steps -o out")).ok();
    let (frames, captions) = (sandbox.list("out"), captions(&sandbox, SMALL));
    assert_eq!(frames.len(), captions.len());
    for (frame, caption) in frames.iter().zip(&captions) {
        let svg = sandbox.read(&format!("out/{frame}"));
        assert!(
            parse(&svg).descendants().any(|n| n.has_tag_name("text") && n.text() == Some(caption))
        );
    }

    sandbox.run(&format!("render {SMALL} --view steps --steps cuts -o out")).ok();
    assert_eq!(sandbox.list("out"), ["small-tree-001.svg", "small-tree-002.svg"]);
    let cut = sandbox.read("out/small-tree-001.svg");
    assert_eq!(pruned(&parse(&cut)), ["CI", "CJ", "I", "J"]);
    assert_eq!(texts(&parse(&cut), "C"), ["C", "α=3", "β=+∞", "β=2"]);
}

#[test]
fn too_many_frames_are_refused_with_advice() {
    let sandbox = Sandbox::new();
    sandbox.write("wide.yaml", format!("tree: [{}]", ["1"; 600].join(", ")));
    let message = sandbox.run("render wide.yaml --view steps -o out").refused();
    assert!(
        message.contains("602 frames")
            && message.contains("--steps cuts")
            && !sandbox.path("out").exists()
    );
}

#[test]
#[ignore = "needs pdflatex with Beamer, and poppler-utils"]
fn a_pdf_and_a_beamer_slide_have_a_page_for_each_step() {
    let sandbox = Sandbox::new();
    sandbox.run(&format!("render {SMALL} --view steps -o pages.pdf")).ok();
    sandbox.run(&format!("render {SMALL} --view steps -o slide.tex")).ok();
    pdflatex(&sandbox, "slide");
    let captions = captions(&sandbox, SMALL);
    let cut = captions.iter().position(|caption| caption.starts_with("C stops")).unwrap() + 1;
    for file in ["pages.pdf", "slide.pdf"] {
        assert_eq!(pdf_info(&sandbox, file, "Pages:"), captions.len().to_string());
        let has_cut = |page: usize| {
            pdf_text(&sandbox, &format!("-f {page} -l {page} {file}")).contains("CstopsafterH")
        };
        assert_eq!([cut - 1, cut, cut + 1].map(has_cut), [false, true, false], "{file}");
    }
}

#[test]
#[ignore = "needs Chromium"]
fn the_player_steps_by_key_and_by_slider_and_never_by_itself() {
    let (sandbox, mut browser) = (Sandbox::new(), Browser::start());
    sandbox.run(&format!("render {SMALL} --view steps -o player.html")).ok();
    sandbox.run(&format!("render {SMALL} --view steps -o frames")).ok();
    let frames = sandbox.list("frames");
    browser.open(&sandbox.path("player.html"));
    browser.eval("new Promise((done) => setTimeout(done, 1500))");

    let assert_shows = |browser: &mut Browser, frame: usize| {
        let groups =
            |svg: &str| format!("[...{svg}.querySelectorAll('g')].map((g) => g.outerHTML).sort()");
        let file = json!(sandbox.read(&format!("frames/{}", frames[frame])));
        let wanted =
            browser.eval(&groups(&format!("new DOMParser().parseFromString({file}, 'text/html')")));
        assert_eq!(
            browser.eval(&groups("document.querySelector('main')")),
            wanted,
            "frame {frame}"
        );
    };
    for frame in (0..frames.len()).chain([frames.len() - 1]) {
        assert_shows(&mut browser, frame);
        browser.press("ArrowRight");
    }
    browser.press("ArrowLeft");
    assert_shows(&mut browser, frames.len() - 2);
    browser.eval("slider.value = 4; slider.dispatchEvent(new Event('input')); back.click()");
    assert_shows(&mut browser, 2);
    browser.press("Home");
    assert_shows(&mut browser, 0);
    browser.assert_quiet();
}
