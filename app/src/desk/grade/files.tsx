// The tab that lists what was handed in, with the roster and how each file is read.

import type { JSX } from "preact";
import type { Reading } from "../engine/protocol.js";
import { Listing } from "../homework/roster.js";
import { attempt, confirm } from "../ui/asking.js";
import { Button, Chooser, Tick } from "../ui/controls.js";
import type { Given } from "../ui/files.js";
import { ColumnForm, readAs } from "../ui/message.js";
import { count, t } from "../words.js";
import { holdCopy } from "../work/blobs.js";
import { changeHomework, type Homework } from "../work/work.js";
import { addAnswers, topOf, withoutDownload } from "./answers.js";

function Chip({ label, note, onRemove }: { label: string; note?: string; onRemove: () => void }): JSX.Element {
  return (
    <li class="chip">
      <code>{label}</code>
      {note && <span class="quiet">{note}</span>}
      <Button look="icon" label={t(`Remove ${label}`, `移除 ${label}`)} onClick={onRemove}>
        ×
      </Button>
    </li>
  );
}

export function Files({ own }: { own: Homework }): JSX.Element {
  const tops = new Map<string, number>();
  for (const { name } of own.answers) tops.set(topOf(name), (tops.get(topOf(name)) ?? 0) + 1);
  const take = (files: Given[]): Promise<void> => attempt(() => addAnswers(files));
  async function remove(top: string): Promise<void> {
    const text = t(
      `This removes ${top} from the browser, with your decisions on whose its files are.`,
      `这会从浏览器中移除 ${top}，以及你对其中文件归属所做的决定。`,
    );
    if (await confirm(text, t("Remove", "移除"))) changeHomework(withoutDownload(own, top));
  }
  return (
    <div id="files" class="steps-apart">
      <section class="card">
        <h2>{t("What was handed in", "学生提交的文件")}</h2>
        <ul class="chips">
          {[...tops].map(([top, files]) => (
            <Chip key={top} label={top} note={files > 1 ? count(files, "file", "个文件") : undefined} onRemove={() => remove(top)} />
          ))}
          {own.tables.map((table) => (
            <Chip
              key={table.blob}
              label={table.name}
              note={t("on paper", "纸质答卷")}
              onRemove={() => changeHomework({ tables: own.tables.filter((each) => each !== table) })}
            />
          ))}
        </ul>
        <div class="buttons">
          <Chooser id="more-answers" takes="several" label={t("Add files", "添加文件")} onFiles={take} />
          <Chooser id="more-answers-folder" takes="folder" label={t("Add a folder", "添加文件夹")} onFiles={take} />
        </div>
      </section>
      <RosterCard own={own} />
      <ReadingCard reading={own.reading} />
    </div>
  );
}

function RosterCard({ own }: { own: Homework }): JSX.Element {
  const roster = own.gradingRoster ?? own.roster;
  const take = ([given]: Given[]) =>
    given && attempt(async () => changeHomework({ gradingRoster: await holdCopy(given.path, given.file) }));
  return (
    <section class="card">
      <h2>{t("The roster", "名单")}</h2>
      {roster && <Listing roster={roster} reading={own.reading} />}
      <p class="quiet">
        {t(
          "Moodle's grading worksheet as the roster also tells when each student handed in.",
          "用 Moodle 的评分工作表作名单，还能知道每位学生的提交时间。",
        )}
      </p>
      <div class="buttons">
        <Chooser id="grading-roster" label={t("Grade with another roster", "换一份名单批改")} onFiles={take} />
        {own.gradingRoster && (
          <Button onClick={() => changeHomework({ gradingRoster: null })}>{t("Stop using this one", "不再使用这份名单")}</Button>
        )}
      </div>
      <Tick id="missing-is-zero" isOn={own.missingIsZero} onTick={(missingIsZero) => changeHomework({ missingIsZero })}>
        {t("Give 0 to a student who handed in nothing. Otherwise they have no total.", "未交的学生记 0 分。否则不给总分。")}
      </Tick>
    </section>
  );
}

function ReadingCard({ reading }: { reading: Reading }): JSX.Element {
  const isAllGbk = reading.encodings.some(([file]) => file === "");
  return (
    <section class="card">
      <h2>{t("If a file is misread", "如果文件读取有误")}</h2>
      <ul class="chips">
        {(["encodings", "columns"] as const).flatMap((kind) =>
          reading[kind]
            .filter(([key]) => key)
            .map(([key, value]) => <Chip key={key} label={`${key} = ${value}`} onRemove={() => readAs(kind, key, null)} />),
        )}
      </ul>
      <Tick id="all-gbk" isOn={isAllGbk} onTick={(isOn) => readAs("encodings", "", isOn ? "gbk" : null)}>
        {t("Every file is in GBK, as Chinese Windows saves them", "所有文件都是 GBK 编码")}
      </Tick>
      <ColumnForm holds="" />
    </section>
  );
}
