// What is round every screen: the four steps, the language, and where the work is kept.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Bank } from "./bank/bank.js";
import { importFiles } from "./bank/importing.js";
import { Draw } from "./draw/draw.js";
import { addAnswers } from "./grade/answers.js";
import { Grade } from "./grade/grade.js";
import { HandOut } from "./homework/hand_out.js";
import { setRoster } from "./homework/roster.js";
import { attempt, confirm, notices } from "./ui/asking.js";
import { Button, Chooser } from "./ui/controls.js";
import { Dialog, Question } from "./ui/dialog.js";
import { FontDialog } from "./ui/download.js";
import type { Given } from "./ui/files.js";
import { Banner } from "./ui/message.js";
import { Status } from "./ui/status.js";
import { lang, t } from "./words.js";
import { hold } from "./work/blobs.js";
import { openWork, saveWork } from "./work/saving.js";
import { keeping, wipe } from "./work/storage.js";
import { change, homework, type Screen, work } from "./work/work.js";

const SCREENS: Record<Screen, () => JSX.Element> = { draw: Draw, bank: Bank, "hand-out": HandOut, grade: Grade };

export function takeDrop(files: Given[]): Promise<void> {
  const { screen } = work.peek();
  const [first] = files;
  const isOurs = files.some(({ path }) => /(^|\/)homework\.yaml$|^treemark-work.*\.zip$|^([^/]*-)?set\.zip$/.test(path));
  if (screen === "grade" && homework.peek() && !isOurs) return addAnswers(files);
  if (screen === "hand-out" && homework.peek() && first && !isOurs && !/\.ya?ml(\.txt)?$|\//i.test(first.path)) return setRoster(first);
  return importFiles(files);
}

export function Shell(): JSX.Element {
  const [showsWork, setShowsWork] = useState(false);
  const { screen } = work.value;
  const Shown = SCREENS[screen];
  const steps: [Screen, string][] = [
    ["draw", t("Draw", "画题")],
    ["bank", t("Bank", "题库")],
    ["hand-out", t("Hand out", "布置")],
    ["grade", t("Grade", "批改")],
  ];
  function show(next: Screen): void {
    notices.value = [];
    change({ screen: next });
  }
  return (
    <>
      <header id="top">
        <b class="brand">
          <svg viewBox="0 0 24 24" aria-hidden="true">
            <path d="M12 6 6 17M12 6l6 11" />
            <rect x="8.5" y="2" width="7" height="7" />
            <circle cx="6" cy="18" r="3.5" />
            <circle cx="18" cy="18" r="3.5" />
          </svg>
          treemark
        </b>
        <nav>
          {steps.map(([own, title]) => (
            <button key={own} type="button" id={`to-${own}`} aria-current={own === screen} onClick={() => show(own)}>
              {title}
            </button>
          ))}
        </nav>
        <span id="keeping" class="quiet" data-state={keeping.value}>
          {["kept", "writing"].includes(keeping.value) &&
            t("Kept in this browser. Nothing is sent anywhere.", "已保存在本浏览器中，不会上传任何内容。")}
        </span>
        <Button id="your-work" look="plain" onClick={() => setShowsWork(true)}>
          {t("Save or wipe", "保存或清除")}
        </Button>
        <Button id="language" look="plain" onClick={() => change({ lang: lang.value === "en" ? "zh" : "en" })}>
          {t("中文", "English")}
        </Button>
      </header>
      {keeping.value === "refused" && (
        <Banner
          tone="warning"
          lines={[
            t(
              "This browser cannot keep your work. Save it to a file before you close the tab.",
              "此浏览器无法保存你的工作。关闭页面前，请先保存到文件。",
            ),
          ]}
        />
      )}
      <Shown />
      <Status />
      {showsWork && <WorkDialog onClose={() => setShowsWork(false)} />}
      <FontDialog />
      <Question />
      {keeping.value === "overtaken" && (
        <Dialog title={t("The work has changed in another tab", "工作已在另一个标签页中改变")} onClose={() => location.reload()}>
          <p>{t("This tab will not write over it.", "本页不会覆盖那些改动。")}</p>
          <div class="buttons">
            <Button id="catch-up" look="main" onClick={() => location.reload()}>
              {t("Show the latest work", "显示最新内容")}
            </Button>
          </div>
        </Dialog>
      )}
    </>
  );
}

function WorkDialog({ onClose }: { onClose: () => void }): JSX.Element {
  function run(job: () => Promise<void>): void {
    onClose();
    attempt(job);
  }
  async function wipeIfSure(): Promise<void> {
    const text = t(
      "This removes every exercise, homework, roster, answer and decision from this browser. Without a saved file, what you have handed out can no longer be graded.",
      "这会从本浏览器中删除所有题目、作业、名单、答案和批改决定。如果没有保存过文件，已布置的作业将无法再批改。",
    );
    if (await confirm(text, t("Wipe everything", "全部清除"))) await wipe();
  }
  return (
    <Dialog title={t("Your work", "你的工作")} onClose={onClose}>
      <div class="offers">
        <p>
          {t(
            "Save all of it as one file, to keep it safe or to go on at another computer. The file has the keys and the students' answers.",
            "把全部内容保存为一个文件，用于备份或换电脑继续。文件中含有标准答案和学生的作答。",
          )}
        </p>
        <Button id="save-work" look="main" onClick={() => run(saveWork)}>
          {t("Save to a file", "保存到文件")}
        </Button>
        <p>{t("Open a file that was saved so.", "打开之前保存的文件。")}</p>
        <Chooser
          id="open-work"
          label={t("Open saved work", "打开工作文件")}
          onFiles={([given]) => given && run(() => openWork(hold(given.path, given.file)))}
        />
        <p>{t("On a shared computer, leave no student's data behind.", "在公用电脑上，请不要留下学生的数据。")}</p>
        <Button id="wipe" look="danger" onClick={() => run(wipeIfSure)}>
          {t("Wipe this browser", "清除本浏览器中的内容")}
        </Button>
      </div>
    </Dialog>
  );
}
