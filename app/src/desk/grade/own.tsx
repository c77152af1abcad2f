// One student's own exercise: its key to mark by, and the trial of an answer that a person has copied.

import { signal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { quick } from "../engine/line.js";
import type { Sheet } from "../engine/protocol.js";
import { explain, tell } from "../ui/asking.js";
import { Button, Menu } from "../ui/controls.js";
import { svgAddress } from "../ui/files.js";
import { Banner } from "../ui/message.js";
import { points, t } from "../words.js";
import { homework } from "../work/work.js";

export interface CopyProps {
  student: string;
  exercise: string;
  onSave: (transcript: string) => void;
  onLeave: () => void;
}

/** Someone who marks quickly has moved on after so many milliseconds, and needs no key. */
const PAUSE = 150;

const showsKey = signal(true);

/** Their sheet, or one for each version, or why there is none. */
export function useSheets(student: string, exercise: string): Sheet[] | string {
  const [sheets, setSheets] = useState<Sheet[] | string>([]);
  const set = homework.value?.set?.zip;
  useEffect(() => {
    const ask = () =>
      set &&
      quick.ask("sheets", { set, student, exercise }).then(
        ({ value }) => setSheets(value),
        (error) => setSheets(explain(error)),
      );
    const timer = setTimeout(ask, PAUSE);
    return () => clearTimeout(timer);
  }, [set, student, exercise]);
  return sheets;
}

/** Without a `version`, it has the key of each. */
export function OwnKey({ student, exercise, version: own }: { student: string; exercise: string; version: string | null }): JSX.Element {
  const sheets = useSheets(student, exercise);
  return (
    <details id="own-key" open={showsKey.value} onToggle={({ currentTarget }) => (showsKey.value = currentTarget.open)}>
      <summary>{t("The key to this student's numbers", "该生题目的标准答案")}</summary>
      {typeof sheets === "string"
        ? sheets
        : sheets
            .filter(({ version }) => !own || version === own)
            .map(({ version, figure, key }) => (
              <div key={version}>
                {version && <h3>{t(`Version ${version}`, `${version} 卷`)}</h3>}
                {figure && <img alt="" src={svgAddress(figure)} />}
                <p class="lines-kept">{key.join("\n")}</p>
              </div>
            ))}
    </details>
  );
}

export function VersionMenu({
  sheets,
  value,
  onChoose,
}: {
  sheets: Sheet[];
  value: string;
  onChoose: (version: string) => void;
}): JSX.Element | null {
  if (sheets.length < 2) return null;
  const versions = sheets.map(({ version }): [string, string] => [version ?? "", version ?? ""]);
  return (
    <Menu
      id="version"
      label={t("The version on the paper", "试卷上的卷别")}
      value={value}
      options={[["", "…"], ...versions]}
      onChoose={onChoose}
    />
  );
}

interface BarProps extends CopyProps {
  version: string | null;
  transcript: () => string;
  children?: ComponentChildren;
}

/** A copy that cannot be marked would stop the grading, so it is tried first. */
export function SaveBar({ student, exercise, version, transcript, onSave, onLeave, children }: BarProps): JSX.Element {
  const [[isTrying, fault], setState] = useState<[boolean, string]>([false, ""]);
  async function save(): Promise<void> {
    const [set, text] = [homework.peek()?.set?.zip, transcript()];
    if (!set || isTrying) return;
    setState([true, ""]);
    try {
      const { score } = (await quick.ask("try", { own: { set, student, exercise }, version, transcript: text })).value;
      tell({
        tone: "done",
        lines: [
          t(
            `${student}, ${exercise}: what you copied earns ${points(score)}.`,
            `${student}，${exercise}：录入的内容得 ${points(score)} 分。`,
          ),
        ],
      });
      onSave(text);
    } catch (error) {
      setState([false, explain(error)]);
    }
  }
  useLayoutEffect(() => {
    const saveByKey = ({ key, ctrlKey, metaKey }: KeyboardEvent) => key === "Enter" && (ctrlKey || metaKey) && save();
    addEventListener("keydown", saveByKey);
    return () => removeEventListener("keydown", saveByKey);
  });
  return (
    <div class="buttons sticky">
      {fault && (
        <div class="whole">
          <Banner id="copy-fault" tone="error" lines={[fault]} />
        </div>
      )}
      <Button id="save-copy" look="main" shortcut="Ctrl+Enter" onClick={save}>
        {t(`Save ${exercise}`, `保存 ${exercise}`)}
      </Button>
      <Button onClick={onLeave}>{t("Give a score instead", "改为直接给分")}</Button>
      <span class="quiet">{children}</span>
    </div>
  );
}
