// Who is in the class, and whether they share their numbers.

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { quick } from "../engine/line.js";
import type { Reading, Upload } from "../engine/protocol.js";
import { attempt, explain } from "../ui/asking.js";
import { Button, Chooser, Field, Menu } from "../ui/controls.js";
import { Dialog } from "../ui/dialog.js";
import type { Given } from "../ui/files.js";
import { Banner, Remedies } from "../ui/message.js";
import { count, type Lang, lang, t } from "../words.js";
import { holdCopy } from "../work/blobs.js";
import { changeHomework, type Homework, homework } from "../work/work.js";

/** So many students are named, to show that the right columns were read. */
const NAMED = 4;

export async function setRoster({ path, file }: Given): Promise<void> {
  const roster = await holdCopy(path, file);
  const own = homework.peek();
  // Whoever is new on it needs numbers.
  const set = own?.set && own.numbers === "own" ? { ...own.set, hasNewRoster: true } : own?.set;
  changeHomework({ roster, set });
}

export function Students({ own }: { own: Homework }): JSX.Element {
  const [isTyping, setTyping] = useState(false);
  const numbers: [Homework["numbers"], string][] = [
    ["own", t("Each student has their own", "每位学生各不相同")],
    ["versions", t("A few versions, for paper", "分几种试卷，用于纸笔考试")],
    ["same", t("The same for everyone", "全班相同")],
  ];
  const languages: [Lang, string][] = [
    ["en", "English"],
    ["zh", "中文"],
  ];
  const why =
    own.numbers === "own"
      ? t(
          "Drop the roster here: your platform's export, or any CSV or Excel table with a column of ids.",
          "把名单拖到这里：平台导出的名单，或任何含学号一列的 CSV、Excel 表格。",
        )
      : t("With a roster, grading shows who has handed in nothing.", "有了名单，批改时就能看到谁没有交。");
  return (
    <>
      <div class="buttons">
        <Menu
          id="numbers"
          label={t("The numbers in the figures", "图中的数字")}
          value={own.numbers}
          options={numbers}
          onChoose={(numbers) => changeHomework({ numbers })}
        />
        {own.numbers === "versions" && (
          <Field id="versions" label={t("The versions", "卷别")} value={own.versions} onDone={(versions) => changeHomework({ versions })} />
        )}
        <Menu
          id="students-language"
          label={t("Students read", "学生使用的语言")}
          value={own.lang}
          options={languages}
          onChoose={(lang) => changeHomework({ lang })}
        />
      </div>
      <div class={own.roster ? "buttons" : "drop slim"}>
        {own.roster ? <Listing roster={own.roster} reading={own.reading} /> : <p class="quiet">{why}</p>}
        <div class="buttons">
          <Chooser
            id="roster"
            isMain={!own.roster && own.numbers === "own"}
            label={own.roster ? t("Replace the roster", "更换名单") : t("Choose the roster", "选择名单")}
            onFiles={([file]) => file && attempt(() => setRoster(file))}
          />
          <Button id="paste-roster" onClick={() => setTyping(true)}>
            {own.roster ? t("Add or remove students", "增删学生") : t("Type or paste one", "输入或粘贴名单")}
          </Button>
        </div>
      </div>
      {isTyping && <TypedRoster own={own} onClose={() => setTyping(false)} />}
    </>
  );
}

export function Listing({ roster, reading }: { roster: Upload; reading: Reading }): JSX.Element {
  const [read, setRead] = useState<[string, string][] | string | null>(null);
  const language = lang.value;
  useEffect(() => {
    quick.ask("roster", { roster }, reading).then(
      ({ value }) => setRead(value),
      (error) => setRead(explain(error)),
    );
  }, [roster, reading, language]);
  if (typeof read === "string") {
    return (
      <Banner id="roster-error" tone="error" lines={[read]}>
        <Remedies message={read} />
      </Banner>
    );
  }
  const named = read
    ?.slice(0, NAMED)
    .map((student) => student.join(" ").trim())
    .join(", ");
  return (
    <p id="students" class="gap">
      {read && (
        <>
          <b>{count(read.length, "student", "位学生")}</b> <code>{roster.name}</code>
          <span class="quiet whole">{read.length > NAMED ? `${named}, …` : named}</span>
        </>
      )}
    </p>
  );
}

function TypedRoster({ own: { roster, reading }, onClose }: { own: Homework; onClose: () => void }): JSX.Element {
  const [text, setText] = useState("");
  useEffect(() => {
    if (!roster) return;
    attempt(async () => {
      const { value: students } = await quick.ask("roster", { roster }, reading);
      setText((typed) => students.map((student) => `${student.join("\t")}\n`).join("") + typed);
    });
  }, [roster, reading]);
  function take(): void {
    const quoted = (cell = ""): string => `"${cell.replaceAll('"', '""')}"`;
    // An id may have a space in it where a tab says where it ends.
    const rows = text
      .split("\n")
      .map((line) => /^ *(\S[^\t]*)\t\s*(.*)$/.exec(line) ?? /^([^\s,，;；]+)[\s,，;；]*(.*)$/.exec(line.trim()));
    const lines = rows.flatMap((row) => (row ? [`${quoted(row[1])},${quoted(row[2])}`] : []));
    onClose();
    attempt(() => setRoster({ path: "roster.csv", file: new File([["student,name", ...lines].join("\n")], "roster.csv") }));
  }
  return (
    <Dialog title={t("The roster", "名单")} onClose={onClose}>
      <label class="field">
        <span>
          {t("One student to a line: the id, and then the name. Leave out any header.", "每行一位学生：先写学号，再写姓名。不要表头。")}
        </span>
        <textarea
          id="typed-roster"
          rows={10}
          value={text}
          placeholder={t("001 Made-up One\n002 Made-up Two", "001 虚构甲\n002 虚构乙")}
          onInput={(event) => setText(event.currentTarget.value)}
        />
      </label>
      {roster && (
        <p class="quiet">
          {t(
            `This takes the place of ${roster.name}, and keeps only ids and names. If that is a platform's export, export it again instead.`,
            `它将取代 ${roster.name}，且只保留学号和姓名。如果原名单是平台导出的，建议重新导出一份。`,
          )}
        </p>
      )}
      <div class="buttons">
        <Button id="use-roster" look="main" isOff={!text.trim()} onClick={take}>
          {t("Use this roster", "使用这份名单")}
        </Button>
      </div>
    </Dialog>
  );
}
