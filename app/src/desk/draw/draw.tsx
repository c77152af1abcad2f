// The screen on which an exercise is drawn.

import { redoDepth, undoDepth } from "@codemirror/commands";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { renameExercise, workOnCopy } from "../bank/exercises.js";
import type { Text } from "../engine/protocol.js";
import { setAsHomework } from "../homework/homeworks.js";
import { handedOut } from "../homework/set.js";
import { Button, Field, Tabs } from "../ui/controls.js";
import { Banner } from "../ui/message.js";
import { t } from "../words.js";
import { change, fileAt, stemOf, work } from "../work/work.js";
import { Canvas } from "./canvas.js";
import { editor, isStale, loaded, redoEdit, showsKey, undoEdit } from "./drawing.js";
import { ExportDialog } from "./export.js";
import { Findings, Problems } from "./findings.js";
import { Inspector } from "./inspector.js";
import { Settings } from "./settings.js";
import { Start } from "./start.js";

export function Draw(): JSX.Element {
  const file = fileAt(work.value.open);
  return file ? <Workbench file={file} /> : <Start />;
}

/** A field that is being typed in has the browser's own undo, and the editor has its keys already. */
function undoByKey(event: KeyboardEvent): void {
  const key = event.key?.toLowerCase();
  if (event.defaultPrevented || !(event.ctrlKey || event.metaKey) || !["z", "y"].includes(key)) return;
  if (document.querySelector("dialog[open], input[data-is-typed]:focus")) return;
  event.preventDefault();
  if (key === "y" || event.shiftKey) redoEdit();
  else undoEdit();
}

function Workbench({ file }: { file: Text }): JSX.Element {
  const text = useRef<HTMLDivElement>(null);
  const [isExporting, setExporting] = useState(false);
  useLayoutEffect(() => text.current?.append(editor.dom), []);
  useEffect(() => {
    addEventListener("keydown", undoByKey);
    return () => removeEventListener("keydown", undoByKey);
  }, []);
  const views: ["key" | "question", string][] = [
    ["key", t("Key", "答案")],
    ["question", t("What students see", "学生看到的题目")],
  ];
  return (
    <main id="draw" class={isStale.value ? "stale" : ""}>
      <div class="toolbar">
        <Field id="file-name" label={t("Exercise", "题目")} value={stemOf(file.path)} onDone={(name) => renameExercise(file.path, name)} />
        <Button id="new" onClick={() => change({ open: null })}>
          {t("New…", "新建…")}
        </Button>
        <Button id="undo" isOff={undoDepth(editor.state) === 0} onClick={undoEdit}>
          ↶ {t("Undo", "撤销")}
        </Button>
        <Button id="redo" isOff={redoDepth(editor.state) === 0} onClick={redoEdit}>
          ↷ {t("Redo", "重做")}
        </Button>
        <div class="gap">
          <HandedOut file={file} />
        </div>
        <Button id="export" onClick={() => setExporting(true)}>
          {t("Download…", "下载…")}
        </Button>
        <Button id="set-as-homework" look="main" isOff={isStale.value} onClick={() => setAsHomework([file.path])}>
          {t("Set as homework →", "布置为作业 →")}
        </Button>
      </div>
      <aside class="card settings dims">{loaded.value && <Settings key={file.path} form={loaded.value.form} />}</aside>
      <div class="stage">
        <section class="card flush">
          <div class="head">
            <Tabs
              id="view"
              label={t("View", "视图")}
              value={showsKey.value ? "key" : "question"}
              options={views}
              onChoose={(view) => (showsKey.value = view === "key")}
            />
          </div>
          <Canvas />
          <Inspector />
        </section>
        <Findings />
      </div>
      <aside class="source">
        <section class="card flush">
          <div class="head">
            <h2>{t("As text, to change here too", "对应的文本，也可直接修改")}</h2>
          </div>
          <div ref={text} id="yaml" />
        </section>
        <Problems />
      </aside>
      {isExporting && <ExportDialog file={file} onClose={() => setExporting(false)} />}
    </main>
  );
}

function HandedOut({ file }: { file: Text }): JSX.Element | null {
  const user = work.value.homeworks.findLast((each) => handedOut(each, file.path));
  const original = user && handedOut(user, file.path);
  if (!original) return null;
  const isSame = original.text === file.text;
  const line = isSame
    ? t(`It was handed out in ${user.id}.`, `这道题已在 ${user.id} 中布置。`)
    : t(`It has changed since it was handed out in ${user.id}.`, `这道题在 ${user.id} 中布置之后有改动。`);
  return (
    <Banner id="handed-out" tone={isSame ? "note" : "warning"} lines={[line]}>
      <Button id="work-on-copy" look="plain" onClick={() => workOnCopy(file, original)}>
        {isSame ? t("Work on a copy", "在副本上修改") : t("Move the changes to a copy", "把改动移到副本")}
      </Button>
    </Banner>
  );
}
