// A student's own sheet, on which a person clicks in what that student wrote on paper.

import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { put } from "../../markup.js";
import { type Answer, Board, Draft, flagOddFields, json, keepInSight, on, one } from "../../sheet.js";
import type { Sheet } from "../engine/protocol.js";
import { Button } from "../ui/controls.js";
import { Banner } from "../ui/message.js";
import { t } from "../words.js";
import { homework } from "../work/work.js";
import { type CopyProps, SaveBar, useSheets, VersionMenu } from "./own.js";

/** The paper in hand, whose exercises all have one version. */
const paper = signal<{ whose: string; version: string } | null>(null);

export function OwnSheet(props: CopyProps): JSX.Element {
  const sheets = useSheets(props.student, props.exercise);
  const whose = `${homework.value?.key} ${props.student}`;
  const version = paper.value?.whose === whose ? paper.value.version : "";
  const setVersion = (version: string): void => {
    paper.value = { whose, version };
  };
  const all = typeof sheets === "string" ? [] : sheets;
  const sheet = all.length === 1 ? all[0] : all.find((each) => each.version === version);
  return (
    <div id="own-sheet">
      {typeof sheets === "string" && <Banner tone="error" lines={[sheets]} />}
      <VersionMenu sheets={all} value={version} onChoose={setVersion} />
      {sheet ? <Answering key={sheet.version} sheet={sheet} {...props} /> : <Button onClick={props.onLeave}>{t("Back", "返回")}</Button>}
    </div>
  );
}

function Answering({ sheet, ...props }: CopyProps & { sheet: Sheet }): JSX.Element {
  const parent = useRef<HTMLDivElement>(null);
  const [now, setNow] = useState<{ answer: Answer } | null>(null);
  useLayoutEffect(() => {
    if (!parent.current) return;
    put(parent.current, sheet.form);
    const [root, draft, stop] = [one(".exercise", parent.current), new Draft({ work: {} }), new AbortController()];
    const update = (act: () => void): void => {
      act();
      board.show(draft.of("").state);
      flagOddFields(board.answer);
      setNow({ answer: board.answer });
    };
    const board = new Board(root, (changes) => update(() => draft.set("", { ...draft.of("").state, ...changes }, false)), stop.signal);
    on(root, ".undo", "click", () => update(() => draft.move("", "earlier", "later")));
    on(root, ".redo", "click", () => update(() => draft.move("", "later", "earlier")));
    on(root, ".clear", "click", () => update(() => draft.set("", {}, false)));
    root.addEventListener("focusout", () => flagOddFields(board.answer));
    keepInSight(root);
    update(() => {});
    root.scrollIntoView({ block: "start" });
    return () => stop.abort();
  }, [sheet]);

  const blank = now?.answer.parts.filter((part) => !now.answer.isAnswered(part)) ?? [];
  // biome-ignore lint/performance/useDomNodeTextContent: A heading has both languages, and shows one.
  const titles = blank.map((part) => one(`[data-part="${CSS.escape(part)}"] h3`, parent.current ?? undefined).innerText);
  const transcript = (): string =>
    json(Object.fromEntries([...(sheet.version ? [["version", sheet.version]] : []), ...(now?.answer.entries() ?? [])]));
  return (
    <>
      <div ref={parent} class="sheet" />
      <SaveBar {...props} version={sheet.version} transcript={transcript}>
        {titles.length > 0 && t(`Still blank: ${titles.join(", ")}`, `尚未录入：${titles.join("、")}`)}
      </SaveBar>
    </>
  );
}
