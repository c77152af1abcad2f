// A box over the page.

import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../words.js";
import { question } from "./asking.js";
import { Button } from "./controls.js";
import { Prose } from "./message.js";

interface Props {
  title: string;
  isWide?: boolean;
  onClose: () => void;
  children: ComponentChildren;
}

export function Dialog({ title, isWide, onClose, children }: Props): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} class={isWide ? "box broad" : "box"} aria-label={title} onClose={onClose}>
      <h2>{title}</h2>
      {children}
      <button type="button" class="icon close" aria-label={t("Close", "关闭")} onClick={onClose}>
        ×
      </button>
    </dialog>
  );
}

export function Question(): JSX.Element | null {
  if (!question.value) return null;
  const { title, text, answers, isGrave, give } = question.value;
  return (
    <Dialog title={title} onClose={() => give(null)}>
      {text.split("\n\n").map((paragraph) => (
        <p key={paragraph}>
          <Prose text={paragraph} />
        </p>
      ))}
      <div class="buttons">
        <Button onClick={() => give(null)}>{t("Cancel", "取消")}</Button>
        {answers.map((answer, place) => (
          <Button
            key={answer}
            id={`answer-${place}`}
            look={isGrave ? "danger" : place === 0 ? "main" : undefined}
            onClick={() => give(place)}
          >
            {answer}
          </Button>
        ))}
      </div>
    </Dialog>
  );
}
