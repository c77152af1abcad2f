// The first screen: what the app is for, and the ways to begin an exercise.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { shelf } from "../bank/bank.js";
import { addExercise, nextName } from "../bank/exercises.js";
import { importFiles } from "../bank/importing.js";
import { attempt } from "../ui/asking.js";
import { Button, Chooser, Menu } from "../ui/controls.js";
import { t } from "../words.js";
import { change, work } from "../work/work.js";
import { edit, wantsTyping } from "./drawing.js";

const AND_OR = "kind: and-or\nalgorithm: ao-star\nnodes:\n  A: {or: [B, C]}\n  B: {terminal: true}\n  C: {terminal: true}\n";
const STATE_SPACE = "kind: state-space\nalgorithm: a-star\nstart: S\ngoals: [G]\nnodes:\n  S: {}\n  G: {}\n";
/** Nobody draws more by hand. */
const MAX_LEAVES = 256;

function begin(text: string): void {
  change({ open: addExercise({ path: nextName(), text }) });
}

async function beginTree(layers: number, children: number): Promise<void> {
  begin(`algorithm: alpha-beta\ntree:\n  A: [${Array(children).fill(0).join(", ")}]\n`);
  for (let layer = 1; layer < layers; layer++) await edit({ do: "layer", node: "A", count: children });
  wantsTyping.value = true;
}

const upTo = (first: number, last: number): [string, string][] =>
  Array.from({ length: last - first + 1 }, (_, at) => [`${first + at}`, `${first + at}`]);

function showShelf(which: typeof shelf.value): void {
  shelf.value = which;
  change({ screen: "bank" });
}

export function Start(): JSX.Element {
  const [[layers, children], setShape] = useState<[number, number]>([2, 3]);
  return (
    <main id="start" class="page">
      <h1>{t("From a drawing to a gradebook", "从一张图到成绩册")}</h1>
      <ol class="journey">
        <li>{t("Copy your drawing. treemark works out the key.", "把你的图画进来，treemark 算出答案。")}</li>
        <li>{t("Hand out a sheet to each student, with their own numbers.", "给每位学生发一份答题页，数字各不相同。")}</li>
        <li>{t("Drop their answers here, and download the scores.", "把学生的答案拖进来，下载成绩。")}</li>
      </ol>
      <h2>{t("What have you drawn?", "你画的是哪一种图？")}</h2>
      <div class="kinds">
        <section class="card">
          <svg viewBox="0 0 200 110" aria-hidden="true">
            <path d="M100 20 50 55 25 90M50 55 75 90M100 20l50 35-25 35" />
            <path d="M150 55l25 35" class="cut" />
            <rect x="90" y="8" width="20" height="20" />
            <circle cx="50" cy="55" r="11" />
            <circle cx="150" cy="55" r="11" />
            {[25, 75, 125, 175].map((x) => (
              <rect key={x} x={x - 8} y="86" width="16" height="16" />
            ))}
          </svg>
          <h3>{t("A game tree", "博弈树")}</h3>
          <p class="quiet">
            {t("Minimax, alpha-beta, expectimax. You can change its shape later.", "极小极大、α-β 剪枝、期望极大。形状之后还可以修改。")}
          </p>
          <div class="buttons">
            <Menu
              id="layers"
              label={t("Layers of moves", "走步的层数")}
              value={`${layers}`}
              options={upTo(1, 6)}
              onChoose={(own) => setShape([Number(own), children])}
            />
            <Menu
              id="children"
              label={t("Children of each", "每个节点的分支数")}
              value={`${children}`}
              options={upTo(2, 5)}
              onChoose={(own) => setShape([layers, Number(own)])}
            />
          </div>
          <Button id="new-tree" look="main" isOff={children ** layers > MAX_LEAVES} onClick={() => beginTree(layers, children)}>
            {t(`Draw a tree with ${children ** layers} leaves`, `画一棵有 ${children ** layers} 个叶节点的树`)}
          </Button>
        </section>
        <section class="card">
          <svg viewBox="0 0 200 110" aria-hidden="true">
            <path d="M100 18 45 88M100 18l5 70M100 18l60 70M102 50q14 0 19-8" />
            {[
              [100, 18],
              [45, 88],
              [105, 88],
              [160, 88],
            ].map(([x, y]) => (
              <circle key={x} cx={x} cy={y} r="11" />
            ))}
          </svg>
          <h3>{t("An AND/OR graph", "与或图")}</h3>
          <p class="quiet">{t("Labelling, AO*, and the other searches for a solution graph.", "可解标记、AO* 及其他求解图的搜索。")}</p>
          <Button id="new-and-or" look="main" onClick={() => begin(AND_OR)}>
            {t("Draw an AND/OR graph", "画一张与或图")}
          </Button>
        </section>
        <section class="card">
          <svg viewBox="0 0 200 110" aria-hidden="true">
            <path d="M22 58 80 20l55 12 43 44-85 14zM80 20l13 70" />
            {[
              [22, 58],
              [80, 20],
              [135, 32],
              [178, 76],
              [93, 90],
            ].map(([x, y]) => (
              <circle key={x} cx={x} cy={y} r="11" />
            ))}
          </svg>
          <h3>{t("A map, or a state space", "地图或状态空间")}</h3>
          <p class="quiet">{t("Breadth-first, depth-first, uniform cost, greedy, A*.", "宽度优先、深度优先、一致代价、贪婪搜索、A*。")}</p>
          <Button id="new-map" look="main" onClick={() => begin(STATE_SPACE)}>
            {t("Draw a map", "画一张地图")}
          </Button>
        </section>
      </div>
      <div class="buttons">
        <span class="quiet">{t("Or begin with something that exists:", "或者从现成的内容开始：")}</span>
        <Button id="examples" onClick={() => showShelf("examples")}>
          {t("See the examples", "查看例题")}
        </Button>
        <Chooser
          id="open-exercise"
          takes="several"
          label={t("Open a file", "打开文件")}
          onFiles={(files) => attempt(() => importFiles(files))}
        />
        {work.value.bank.length > 0 && <Button onClick={() => showShelf("own")}>{t("Your exercises", "你的题目")}</Button>}
      </div>
    </main>
  );
}
