// A copy of a student's text, in which a person rewrites what could not be read.

import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../words.js";
import { type CopyProps, OwnKey, SaveBar, useSheets, VersionMenu } from "./own.js";

export function Mending({ draft, known, ...props }: CopyProps & { draft: string; known: string | null }): JSX.Element {
  const area = useRef<HTMLTextAreaElement>(null);
  useLayoutEffect(() => area.current?.focus(), []);
  const sheets = useSheets(props.student, props.exercise);
  const [version, setVersion] = useState(known ?? "");
  // A table's row has its version in a column of its own, which the draft leaves out.
  const isUnsaid = !/^\W*version\W/im.test(draft);
  const transcript = (): string => (version && isUnsaid ? `version: ${version}\n` : "") + (area.current?.value ?? "");
  return (
    <div>
      {isUnsaid && typeof sheets !== "string" && <VersionMenu sheets={sheets} value={version} onChoose={setVersion} />}
      <label class="field">
        <span>{t("Write what the student meant, with the names in the figure.", "请用图中的名称写出学生的本意。")}</span>
        <textarea ref={area} id="mended" rows={Math.min(draft.split("\n").length + 1, 14)} spellcheck={false} defaultValue={draft} />
      </label>
      <SaveBar {...props} version={version || null} transcript={transcript} />
      <OwnKey student={props.student} exercise={props.exercise} version={version || null} />
    </div>
  );
}
