// What follows from the exercise: its key, what it reveals, and its problems.

import type { JSX } from "preact";
import type { Problem } from "../engine/protocol.js";
import { Button } from "../ui/controls.js";
import { Banner, Prose } from "../ui/message.js";
import { percent, t } from "../words.js";
import { edit, editor, loaded, problems } from "./drawing.js";
import { pointAt } from "./editor.js";

/** The warnings that a convention settles. */
const TIES = ["unstated-tie-rule", "tie-matters"];

export function Findings(): JSX.Element | null {
  const solved = loaded.value?.solved;
  if (!solved) return null;
  const { key, rules, reveals, lazy_share } = solved;
  return (
    <div class="findings dims">
      <section id="key" class="card">
        <h2>{t("The key", "标准答案")}</h2>
        {key.map((line) => (
          <p key={line}>{line}</p>
        ))}
        <p class="quiet">{rules.join(" ")}</p>
      </section>
      <section id="reveals" class="card">
        <h2>{t("Mistakes that it reveals", "能暴露的误解")}</h2>
        {reveals === null && <p class="quiet">{t("They are not worked out at this size.", "规模太大，未计算。")}</p>}
        {reveals?.length === 0 && (
          <p class="quiet">{t("None: a student with a common misconception would still be right.", "无：抱有常见误解的学生也能答对。")}</p>
        )}
        <ul>
          {reveals?.map(({ id, text }) => (
            <li key={id}>{text}</li>
          ))}
        </ul>
        {lazy_share !== null && (
          <p class="quiet">
            {t(`The laziest answer earns ${percent(lazy_share)} of the points.`, `最省事的答案可得 ${percent(lazy_share)} 的分数。`)}
          </p>
        )}
      </section>
    </div>
  );
}

export function Problems(): JSX.Element {
  const isOldAnswer = ({ code }: Problem): boolean => code === "wrong-expect";
  // One change may make every line of the file's own answer wrong.
  const first = problems.value.find(isOldAnswer);
  const all = problems.value.filter((problem) => problem === first || !isOldAnswer(problem));
  return (
    <section id="problems">
      {all.length === 0 && loaded.value && <Banner tone="done" lines={[t("No problems found.", "没有发现问题。")]} />}
      {first && (
        <Banner
          tone="note"
          lines={[
            t(
              "This file has an answer of its own, under `expect`. If you have changed the exercise on purpose, remove that.",
              "此文件在 `expect` 下自带一份答案。如果你是有意修改了题目，请把它删除。",
            ),
          ]}
        >
          <Button id="drop-expect" onClick={() => edit({ do: "set", path: ["expect"], value: "" })}>
            {t("Remove the old answer", "删除旧答案")}
          </Button>
        </Banner>
      )}
      {all.map((problem) => (
        <button
          key={`${problem.line} ${problem.message}`}
          type="button"
          class={`banner ${problem.severity}`}
          onClick={() => pointAt(editor, problem)}
        >
          <b>{t(`Line ${problem.line}: `, `第 ${problem.line} 行：`)}</b>
          {problem.gist}
          <span class={problem.gist ? "quiet" : ""}>
            <Prose text={problem.message} />
          </span>
          {TIES.includes(problem.code) && (
            <b class="whole">{t("Choose it under “As your textbook has it”.", "见“按你的教材选择约定”。")}</b>
          )}
          {problem.hint && !TIES.includes(problem.code) && (
            <span class="quiet">
              <Prose text={problem.hint} />
            </span>
          )}
        </button>
      ))}
    </section>
  );
}
