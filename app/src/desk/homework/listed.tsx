// A homework's exercises, in their order and with their points.

import type { JSX } from "preact";
import { cardOf } from "../bank/cards.js";
import { FirstProblem, Thumbnail } from "../bank/tile.js";
import { tell } from "../ui/asking.js";
import { Button, Field, Markup, Menu, Tick } from "../ui/controls.js";
import { percent, points, t } from "../words.js";
import { change, changeHomework, fileAt, type Homework, stemOf, work } from "../work/work.js";
import { addToHomework } from "./homeworks.js";
import { hasChangedSinceSet } from "./set.js";

/** A number from 0 to `most`, as people type one. */
export function numberIn(typed: string, most = Infinity): number | null {
  const plain = typed.normalize("NFKC").trim().replace(/[,。]/, ".");
  return /^(\d+\.?\d*|\.\d+)$/.test(plain) && Number(plain) <= most ? Number(plain) : null;
}

/** The same, with a notice if it is none. */
export function typedNumber(typed: string, most: number): number | null {
  const number = numberIn(typed, most);
  if (number === null)
    tell({
      tone: "error",
      lines: [t(`\`${typed}\` is not a number from 0 to ${most}, and was not taken.`, `\`${typed}\` 不是 0 到 ${most} 之间的数，未采用。`)],
    });
  return number;
}

export function ExerciseList({ own }: { own: Homework }): JSX.Element {
  const others = work.value.bank.filter(({ path }) => own.exercises.every((listed) => listed.path !== path));
  const options = others.map(({ path }): [string, string] => [path, path.replace(/\.\w+$/, "")]);
  return (
    <>
      <ol id="listed">
        {own.exercises.map((listed, place) => (
          <Row key={`${listed.path} ${listed.id}`} own={own} listed={listed} place={place} />
        ))}
      </ol>
      <div class="buttons">
        {others.length > 0 && (
          <Menu
            id="add-exercise"
            hidesLabel
            label={t("Add an exercise", "添加题目")}
            value=""
            options={[["", t("+ One of your exercises…", "+ 你的题目…")], ...options]}
            onChoose={(path) => addToHomework([path])}
          />
        )}
        <Button look="plain" onClick={() => change({ screen: "draw", open: null })}>
          + {t("Draw another", "再画一道")}
        </Button>
        <Button look="plain" onClick={() => change({ screen: "bank" })}>
          + {t("Pick from the bank", "从题库中选择")}
        </Button>
      </div>
    </>
  );
}

function Row({ own, listed, place }: { own: Homework; listed: Homework["exercises"][number]; place: number }): JSX.Element {
  const file = fileAt(listed.path);
  const card = file && cardOf(file);
  const made = hasChangedSinceSet(own) ? undefined : own.set?.exercises[place];
  const share = made?.neighbours_share;
  const update = (changes: Partial<typeof listed>): void =>
    changeHomework({ exercises: own.exercises.with(place, { ...listed, ...changes }) });
  const others = own.exercises.toSpliced(place, 1);
  return (
    <li>
      <button type="button" class="open" title={t("Change it", "修改这道题")} onClick={() => change({ screen: "draw", open: listed.path })}>
        <Thumbnail card={card} />
      </button>
      <div class="about">
        <b>{listed.id || stemOf(listed.path)}</b> {card?.title && <Markup html={card.title} />}
        <p class="quiet">
          {card?.search}
          {typeof share === "number" && t(` · Copying a neighbour earns ${percent(share)}`, ` · 抄同学的答案可得 ${percent(share)}`)}
        </p>
        {made?.varies_little && (
          <p class="problem warning">
            {t(
              "Much of its answer is the same for everyone. A larger figure varies more.",
              "各版本的答案有很大一部分相同。图越大，差异越大。",
            )}
          </p>
        )}
        {card && <FirstProblem card={card} />}
      </div>
      {own.numbers !== "same" &&
        (card && !card.can_vary ? (
          <span class="quiet">{t("Always the same for all", "只能全班相同")}</span>
        ) : (
          <Tick isOn={listed.is_same_for_all} onTick={(is_same_for_all) => update({ is_same_for_all })}>
            {t("The same for all", "全班相同")}
          </Tick>
        ))}
      <Field
        size="short"
        label={t("Points", "分值")}
        value={points(listed.points ?? card?.points ?? 0)}
        onDone={(typed) => update({ points: typed.trim() ? (typedNumber(typed, 1000) ?? listed.points) : null })}
      />
      <Button
        look="icon"
        label={t("Move up", "上移")}
        isOff={place === 0}
        onClick={() => changeHomework({ exercises: others.toSpliced(place - 1, 0, listed) })}
      >
        ↑
      </Button>
      <Button look="icon" label={t("Take it out of the homework", "从作业中移除")} onClick={() => changeHomework({ exercises: others })}>
        ×
      </Button>
    </li>
  );
}
