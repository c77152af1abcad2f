// The library's messages. Where one names a flag of the command, a control does what the flag would.

import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { Reading } from "../engine/protocol.js";
import { t } from "../words.js";
import { changeHomework, homework } from "../work/work.js";
import { notices } from "./asking.js";
import { Button, Field } from "./controls.js";

/** Backticks mark names, and a message of several lines points into a file. */
export function Prose({ text }: { text: string }): JSX.Element {
  if (text.includes("\n")) return <pre>{text}</pre>;
  return <>{text.split("`").map((piece, index) => (index % 2 === 1 ? <code key={piece}>{piece}</code> : piece))}</>;
}

export function Banner({
  id,
  tone,
  lines = [],
  children,
}: {
  id?: string;
  tone: "done" | "note" | "warning" | "error";
  lines?: string[];
  children?: ComponentChildren;
}): JSX.Element {
  return (
    <div id={id} class={`banner ${tone}`} role={tone === "error" ? "alert" : "status"}>
      {lines.map((line) => (
        <div key={line}>
          <Prose text={line} />
        </div>
      ))}
      {children}
    </div>
  );
}

export function readAs(kind: keyof Reading, key: string, value: string | null): void {
  const reading = homework.peek()?.reading;
  if (!reading) return;
  // What was said of the file no longer holds.
  notices.value = [];
  const others = reading[kind].filter(([own]) => own !== key);
  changeHomework({ reading: { ...reading, [kind]: value === null ? others : [...others, [key, value]] } });
}

export function Remedies({ message }: { message: string }): JSX.Element | null {
  const file = /`--encoding ([^`]+)=gbk`/.exec(message)?.[1];
  const column = /`--column ([^`=]+)=/.exec(message)?.[1];
  if (column) return <ColumnForm key={column} holds={column === "PART" ? "" : column} />;
  if (!file || file === "FILE") return null;
  return (
    <div class="buttons">
      <Button id="as-gbk" look="main" onClick={() => readAs("encodings", file, "gbk")}>
        {t("Read it as GBK (Chinese Windows)", "按 GBK 编码读取")}
      </Button>
      <Button onClick={() => readAs("encodings", file, "windows-1252")}>{t("Read it as Western European", "按西欧编码读取")}</Button>
    </div>
  );
}

export function ColumnForm({ holds }: { holds: string }): JSX.Element {
  const [key, setKey] = useState(holds);
  const [header, setHeader] = useState("");
  return (
    <div class="buttons">
      <Field id="column-header" label={t("The column with this header", "表头为")} value={header} onDone={setHeader} />
      <Field label={t("holds", "该列的内容是")} value={key} placeholder="student, name, pruned, move…" onDone={setKey} />
      <Button id="use-column" onClick={() => key.trim() && readAs("columns", key.trim(), header.trim())}>
        {t("Read it so", "按此读取")}
      </Button>
    </div>
  );
}
