// An exercise's words, its search, its conventions and its points.

import type { JSX } from "preact";
import type { Form, Setting } from "../engine/protocol.js";
import { Button, Field, Menu, Tick } from "../ui/controls.js";
import { points, t } from "../words.js";
import { edit, isStale } from "./drawing.js";

const set = (path: string[], value: Setting): Promise<boolean> => edit({ do: "set", path, value });

export function Settings({ form }: { form: Form }): JSX.Element {
  const total = [...form.parts.filter((part) => part.is_asked), ...form.questions].reduce((sum, each) => sum + each.points, 0);
  const choice = ({ path, title, options, chosen }: Form["menus"][number]): JSX.Element => (
    <Menu
      key={path.join()}
      id={path.join("-")}
      label={title}
      value={options[chosen]?.words.join(" ") ?? ""}
      options={options.map(({ words, text }) => [words.join(" "), text])}
      onChoose={(words) => set(path, words.includes(" ") ? words.split(" ") : words)}
    />
  );
  const conventions = form.menus.filter(({ path }) => path[0] === "convention");
  return (
    <fieldset disabled={isStale.value}>
      <Field id="title" label={t("Title", "标题")} value={form.title} onDone={(title) => set(["title"], title)} />
      <Field
        id="prompt"
        label={t("What to tell students", "题目说明")}
        value={form.prompt.replaceAll("\n", " ")}
        onDone={(prompt) => set(["prompt"], prompt)}
      />
      {form.menus.filter((menu) => !conventions.includes(menu)).map(choice)}
      <h2>{t(`Students hand in (${points(total)} points)`, `学生提交的内容（共 ${points(total)} 分）`)}</h2>
      <Parts parts={form.parts} />
      <Questions questions={form.questions} />
      {conventions.length > 0 && <h2>{t("As your textbook has it", "按你的教材选择约定")}</h2>}
      {conventions.map(choice)}
    </fieldset>
  );
}

function Parts({ parts }: { parts: Form["parts"] }): JSX.Element {
  /** With no `worth`, the part is not asked for. */
  function ask(word: string, worth: string | null): void {
    const all = parts.map((part): [string, string | null] => [
      part.word,
      part.word === word ? worth : part.is_asked ? `${part.points}` : null,
    ]);
    set(
      ["ask"],
      all.filter((pair): pair is [string, string] => pair[1] !== null),
    );
  }
  return (
    <>
      {parts.map(({ word, title, points: worth, is_asked }) => (
        <div key={word} class="worth">
          <Tick id={`ask-${word}`} isOn={is_asked} onTick={(isOn) => ask(word, isOn ? `${worth}` : null)}>
            {title}
          </Tick>
          {is_asked && (
            <Field
              size="short"
              hidesLabel
              label={t(`Points for ${title}`, `${title}的分值`)}
              value={points(worth)}
              onDone={(typed) => ask(word, typed)}
            />
          )}
        </div>
      ))}
    </>
  );
}

function Questions({ questions }: { questions: Form["questions"] }): JSX.Element {
  const free = [..."abcdefghijklmnopqrstuvwxyz"].find((letter) => questions.every(({ id }) => id.toLowerCase() !== letter));
  const blank: Setting = [
    ["prompt", t("Explain your answer.", "请说明理由。")],
    ["points", "2"],
  ];
  return (
    <>
      {questions.map(({ id, prompt, points: worth, is_by_hand }) => (
        <div key={id} class="worth question">
          <Field
            size="long"
            label={is_by_hand ? t(`(${id}), which you mark`, `(${id})，由你批改`) : `(${id})`}
            value={prompt.replaceAll("\n", " ")}
            placeholder={t("Worded by treemark", "由 treemark 生成")}
            onDone={(typed) => set(["questions", id, "prompt"], typed)}
          />
          <Button look="icon" label={t("Remove this question", "删除这道小题")} onClick={() => set(["questions", id], "")}>
            ×
          </Button>
          <Field
            size="short"
            hidesLabel
            label={t(`Points for (${id})`, `(${id}) 的分值`)}
            value={points(worth)}
            onDone={(typed) => set(["questions", id, "points"], typed)}
          />
        </div>
      ))}
      {free && (
        <Button id="add-question" look="plain" onClick={() => set(["questions", free], blank)}>
          + {t("A question that you mark", "人工批改的小题")}
        </Button>
      )}
    </>
  );
}
