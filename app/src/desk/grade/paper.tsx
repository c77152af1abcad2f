// What a student handed in. Their text stays text, and a file is shown only if it is a plain picture.

import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { quick } from "../engine/line.js";
import type { Paper } from "../engine/protocol.js";
import { explain } from "../ui/asking.js";
import { Button } from "../ui/controls.js";
import { save } from "../ui/files.js";
import { t } from "../words.js";
import { result } from "./grading.js";

const PICTURES = /\.(jpe?g|png|gif|webp|bmp|heic)$/i;
/** A longer file is not an answer, and would only make the page slow. */
const MAX_LINES = 300;

interface Props {
  paper: Paper;
  /** Lines that these do not all have are marked. */
  others?: Paper[];
  isFaint?: boolean;
  children?: ComponentChildren;
}

export function PaperView({ paper, others = [], isFaint, children }: Props): JSX.Element {
  const known = others.map(({ text }) => new Set(text?.split("\n")));
  const lines = paper.text?.split("\n").slice(0, MAX_LINES);
  return (
    <figure class={isFaint ? "paper faint" : "paper"}>
      <figcaption>
        <code>{paper.source}</code>
      </figcaption>
      {children}
      {lines && paper.text && (
        <pre>{lines.map((line) => (known.every((other) => other.has(line)) ? `${line}\n` : <mark key={line}>{`${line}\n`}</mark>))}</pre>
      )}
      {paper.text === null && <Original source={paper.source} />}
    </figure>
  );
}

function Original({ source }: { source: string }): JSX.Element {
  const [got, setGot] = useState<{ file: File; url: string | null } | string | null>(null);
  const [[turns, isLarge], setView] = useState<[number, boolean]>([0, false]);
  useEffect(() => {
    let url: string | null = null;
    const show = (file: File | undefined): void => {
      // With no type, a browser takes the bytes for a picture or for nothing.
      url = file && PICTURES.test(source) ? URL.createObjectURL(new Blob([file], { type: "application/octet-stream" })) : null;
      if (file) setGot({ file, url });
    };
    result(quick, { original: source }).then(
      (reply) => show(reply?.files[0]),
      (error) => setGot(explain(error)),
    );
    return () => url && URL.revokeObjectURL(url);
  }, [source]);
  if (got === null || typeof got === "string") return <p class="quiet">{got ?? "…"}</p>;
  return (
    <>
      <div class="buttons">
        {got.url ? (
          <>
            <Button shortcut="R" onClick={() => setView([(turns + 1) % 4, isLarge])}>
              {t("Turn", "旋转")}
            </Button>
            <Button shortcut="Z" onClick={() => setView([turns, !isLarge])}>
              {isLarge ? t("Smaller", "缩小") : t("Larger", "放大")}
            </Button>
          </>
        ) : (
          <span class="quiet">{t("This file cannot be shown here.", "无法在这里显示此文件。")}</span>
        )}
        <Button look={got.url ? "plain" : undefined} onClick={() => save(got.file)}>
          {t("Download it", "下载此文件")}
        </Button>
      </div>
      {got.url && (
        <div class={isLarge ? "photo large" : "photo"}>
          <img
            src={got.url}
            alt={t("What the student handed in", "学生提交的图片")}
            style={{ rotate: `${turns * 90}deg` }}
            onError={() => setGot({ ...got, url: null })}
          />
        </div>
      )}
    </>
  );
}
