// Says which homework is in hand, above the two screens that are about one.

import type { ComponentChildren, JSX } from "preact";
import { Menu } from "../ui/controls.js";
import { t } from "../words.js";
import { change, type Homework, work } from "../work/work.js";

export function Picker({ own, children }: { own: Homework; children?: ComponentChildren }): JSX.Element {
  const { homeworks } = work.value;
  const named = ({ id, title }: Homework): string => (title ? `${id}: ${title}` : id);
  return (
    <div class="toolbar">
      {homeworks.length > 1 ? (
        <Menu
          id="homework"
          hidesLabel
          label={t("Homework", "作业")}
          value={own.key}
          options={homeworks.map((each) => [each.key, named(each)])}
          onChoose={(current) => change({ current })}
        />
      ) : (
        <h1>{named(own)}</h1>
      )}
      <span class="gap" />
      {children}
    </div>
  );
}
