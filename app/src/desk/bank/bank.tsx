// The screen that shows every exercise, to open one or to pick several as a homework.

import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Card, Text } from "../engine/protocol.js";
import { setAsHomework } from "../homework/homeworks.js";
import { attempt } from "../ui/asking.js";
import { Button, Chooser, DropZone, Menu, Tabs } from "../ui/controls.js";
import type { Given } from "../ui/files.js";
import { count, t } from "../words.js";
import { change, work } from "../work/work.js";
import { cardOf } from "./cards.js";
import { chineseTitle, EXAMPLES } from "./examples.js";
import { addExercise, addExercises, removeExercises } from "./exercises.js";
import { importFiles } from "./importing.js";
import { kinds, Tile } from "./tile.js";

/** So many tiles are shown at first. */
const PAGE = 60;

export const shelf = signal<"own" | "examples">("own");

interface Filter {
  words: string;
  kind: string;
  reveals: string;
  state: "" | "sound" | "problems";
}

function passes(file: Text, card: Card | undefined, { words, kind, reveals, state }: Filter): boolean {
  const text = [file.path, card?.title, chineseTitle(file), card?.search, ...(card?.tags ?? [])].join(" ").toLowerCase();
  if (
    !words
      .toLowerCase()
      .split(/\s+/)
      .every((word) => text.includes(word))
  )
    return false;
  if (kind && card?.kind !== kind) return false;
  if (reveals && !card?.reveals?.some(({ id }) => id === reveals)) return false;
  return !state || (card !== undefined && card.problems.length > 0 === (state === "problems"));
}

const take = (files: Given[]): Promise<void> => attempt(() => importFiles(files));

export function Bank(): JSX.Element {
  const [filter, setFilter] = useState<Filter>({ words: "", kind: "", reveals: "", state: "" });
  const [picked, setPicked] = useState<Text[]>([]);
  const [shown, setShown] = useState(PAGE);
  const { bank } = work.value;
  const files = shelf.value === "own" ? bank : EXAMPLES;
  const cards = new Map(files.map((file) => [file, cardOf(file)]));
  const passed = files.filter((file) => passes(file, cards.get(file), filter));
  const shelves: [typeof shelf.value, string][] = [
    ["own", t(`Your exercises (${bank.length})`, `你的题目（${bank.length}）`)],
    ["examples", t(`Examples (${EXAMPLES.length})`, `例题（${EXAMPLES.length}）`)],
  ];
  const own = picked.filter((file) => bank.includes(file));
  return (
    <main id="bank" class="page broad">
      <div class="toolbar">
        <Tabs id="shelf" label={t("Shelf", "题库")} value={shelf.value} options={shelves} onChoose={(which) => (shelf.value = which)} />
        <span class="gap" />
        {files.length > 0 && <Chooser id="import" takes="several" label={t("Add files", "添加文件")} onFiles={take} />}
        {files.length > 0 && <Chooser id="import-folder" takes="folder" label={t("Add a folder", "添加文件夹")} onFiles={take} />}
        <Button onClick={() => change({ screen: "draw", open: null })}>{t("Draw a new one", "画一道新题")}</Button>
      </div>
      {files.length === 0 ? (
        <DropZone
          id="import"
          title={t("Drop a folder of exercises here", "把题目文件夹拖到这里")}
          hint={t(
            "What you draw appears here too. Or look through the examples above.",
            "你画的题目也会出现在这里。也可以先看看上方的例题。",
          )}
          onFiles={take}
        />
      ) : (
        <Filters filter={filter} cards={[...cards.values()]} onChange={(changes) => setFilter({ ...filter, ...changes })} />
      )}
      {files.length > 0 && passed.length === 0 && <p class="quiet">{t("No exercise passes these filters.", "没有符合条件的题目。")}</p>}
      <ul class="tiles">
        {passed.slice(0, shown).map((file) => (
          <Tile
            key={file.path}
            file={file}
            card={cards.get(file)}
            isPicked={picked.includes(file)}
            onPick={(isPicked) => setPicked(isPicked ? [...picked, file] : picked.filter((each) => each !== file))}
            onOpen={() => change({ screen: "draw", open: bank.includes(file) ? file.path : addExercise(file) })}
          />
        ))}
      </ul>
      {passed.length > shown && (
        <Button onClick={() => setShown(shown + PAGE)}>
          {t(`Show more of the ${passed.length}`, `显示更多（共 ${passed.length} 道）`)}
        </Button>
      )}
      {picked.length > 0 && (
        <div class="card picks buttons">
          <b>{t(`${count(picked.length, "exercise", "")} picked`, `已选 ${picked.length} 道题目`)}</b>
          <Button look="plain" onClick={() => setPicked([])}>
            {t("Pick none", "取消选择")}
          </Button>
          <span class="gap" />
          {own.length > 0 && (
            <Button
              id="remove-picked"
              look="danger"
              onClick={async () => (await removeExercises(own.map(({ path }) => path))) && setPicked([])}
            >
              {t("Remove from the bank", "从题库删除")}
            </Button>
          )}
          <Button id="set-picked" look="main" onClick={() => setAsHomework(addExercises(picked))}>
            {t("Set as homework →", "布置为作业 →")}
          </Button>
        </div>
      )}
    </main>
  );
}

function Filters({
  filter,
  cards,
  onChange,
}: {
  filter: Filter;
  cards: (Card | undefined)[];
  onChange: (changes: Partial<Filter>) => void;
}): JSX.Element {
  const any: ["", string] = ["", t("Any", "不限")];
  const ofKind = cards.filter((card) => !filter.kind || card?.kind === filter.kind);
  const mistakes = new Map(ofKind.flatMap((card) => card?.reveals ?? []).map(({ id, text }) => [id, text]));
  const states: [Filter["state"], string][] = [any, ["sound", t("None", "没有警告")], ["problems", t("Some", "有警告或错误")]];
  return (
    <div class="buttons filters">
      <label class="field">
        <span>{t("Find", "查找")}</span>
        <input
          id="find"
          type="search"
          value={filter.words}
          placeholder={t("A name, a title or a tag", "名称、标题或标签")}
          onInput={(event) => onChange({ words: event.currentTarget.value })}
        />
      </label>
      <Menu<string>
        id="kind"
        label={t("Kind", "类型")}
        value={filter.kind}
        options={[any, ...kinds()]}
        onChoose={(kind) => onChange({ kind, reveals: "" })}
      />
      <Menu<string>
        id="revealing"
        label={t("Reveals this mistake", "能暴露的误解")}
        value={filter.reveals}
        options={[any, ...mistakes]}
        onChoose={(reveals) => onChange({ reveals })}
      />
      <Menu id="state" label={t("Problems", "检查结果")} value={filter.state} options={states} onChoose={(state) => onChange({ state })} />
    </div>
  );
}
