// One exercise in the bank.

import type { JSX } from "preact";
import type { Card, Kind, Text } from "../engine/protocol.js";
import { Markup, Tick } from "../ui/controls.js";
import { svgAddress } from "../ui/files.js";
import { Prose } from "../ui/message.js";
import { count, lang, t } from "../words.js";
import { stemOf } from "../work/work.js";
import { chineseTitle } from "./examples.js";

export const kinds = (): [Kind, string][] => [
  ["game-tree", t("Game tree", "博弈树")],
  ["and-or", t("AND/OR graph", "与或图")],
  ["state-space", t("State space", "状态空间")],
];

export function Thumbnail({ card }: { card: Card | undefined }): JSX.Element {
  if (card?.figure) return <img class="thumbnail" alt="" loading="lazy" src={svgAddress(card.figure)} />;
  return <span class="thumbnail quiet">{card ? (card.nodes > 0 ? t("No picture", "无缩略图") : "!") : "…"}</span>;
}

export function FirstProblem({ card }: { card: Card }): JSX.Element | null {
  const first = card.problems.find(({ severity }) => severity === "error") ?? card.problems[0];
  if (!first) return null;
  const more = card.problems.length - 1;
  return (
    <p class={`problem ${first.severity}`}>
      <Prose text={first.gist ?? first.message} />
      {more > 0 && t(` (and ${more} more)`, `（另有 ${more} 个问题）`)}
    </p>
  );
}

interface Props {
  file: Text;
  card: Card | undefined;
  isPicked: boolean;
  onPick: (isPicked: boolean) => void;
  onOpen: () => void;
}

export function Tile({ file, card, isPicked, onPick, onOpen }: Props): JSX.Element {
  const kind = kinds().find(([own]) => own === card?.kind)?.[1];
  const reveals = card?.reveals;
  const translated = lang.value === "zh" ? chineseTitle(file) : undefined;
  return (
    <li class={isPicked ? "card tile picked" : "card tile"} data-path={file.path}>
      <button type="button" class="open" title={t(`Open ${file.path}`, `打开 ${file.path}`)} onClick={onOpen}>
        <Thumbnail card={card} />
        <b>{translated ?? (card?.title ? <Markup html={card.title} /> : stemOf(file.path))}</b>
      </button>
      {card && kind && <p class="quiet">{[kind, card.search, count(card.nodes, "node", "个节点")].join(" · ")}</p>}
      {reveals && reveals.length > 0 && (
        <details>
          <summary>{t(`Reveals ${count(reveals.length, "mistake", "")}`, `能暴露 ${reveals.length} 种误解`)}</summary>
          <ul>
            {reveals.map(({ id, text }) => (
              <li key={id}>{text}</li>
            ))}
          </ul>
        </details>
      )}
      {card && <FirstProblem card={card} />}
      <Tick isOn={isPicked} onTick={onPick}>
        {t("Pick", "选择")} <code>{stemOf(file.path)}</code>
      </Tick>
    </li>
  );
}
