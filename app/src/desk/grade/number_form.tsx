// The form in which a score or a number of days is typed, with a comment.

import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { numberIn } from "../homework/listed.js";
import { confirm } from "../ui/asking.js";
import { points, t } from "../words.js";

interface NumberProps {
  label: string;
  /** More than this needs a reason. */
  most?: number;
  takesFocus?: boolean;
  onGive: (number: number, reason: string) => void;
  children?: ComponentChildren;
}

export function NumberForm({ label, most = Infinity, takesFocus = true, onGive, children }: NumberProps): JSX.Element {
  const [amount, reason] = [useRef<HTMLInputElement>(null), useRef<HTMLInputElement>(null)];
  const [fault, setFault] = useState("");
  useLayoutEffect(() => {
    if (takesFocus) amount.current?.focus({ preventScroll: true });
  }, [takesFocus]);
  async function give(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const [number, why] = [numberIn(amount.current?.value ?? ""), reason.current?.value.trim() ?? ""];
    if (number === null) setFault(t("Type a number, such as 2 or 2.5.", "请输入数字，如 2 或 2.5。"));
    else if (number > most + 0.005 && !why)
      setFault(t(`That is more than ${points(most)}. If you mean it, say why.`, `超过了满分 ${points(most)}。如果确实如此，请写明理由。`));
    else if (number <= most + 0.005) onGive(number, why);
    // A comment may be there for another reason than a bonus.
    else if (
      await confirm(
        t(`${points(number)} is more than the ${points(most)} that this is worth.`, `${points(number)} 分超过了满分 ${points(most)}。`),
        t("Give it as a bonus", "作为加分"),
      )
    )
      onGive(number, why);
    else amount.current?.select();
  }
  return (
    <form class="number" onSubmit={give}>
      <div class="buttons">
        <label class="field">
          <span>{label}</span>
          <input ref={amount} id="amount" inputmode="decimal" autocomplete="off" />
        </label>
        <label class="field long">
          <span>{t("A comment for the student, if you like", "给学生的评语（可不填）")}</span>
          <input ref={reason} id="reason" autocomplete="off" />
        </label>
      </div>
      {fault && <p class="problem error">{fault}</p>}
      <div class="buttons">
        <button type="submit" id="give" class="button main">
          <kbd>Enter</kbd>
          {t("Save", "保存")}
        </button>
        {children}
      </div>
    </form>
  );
}
