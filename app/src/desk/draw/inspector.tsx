// The controls for the node that is selected.

import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Button, Field, Menu } from "../ui/controls.js";
import { Banner } from "../ui/message.js";
import { t } from "../words.js";
import { edit, isStale, loaded, refusal, selected, wantsTyping } from "./drawing.js";
import { GameNode } from "./game_node.js";
import { SearchNode } from "./search_node.js";

export function Inspector(): JSX.Element {
  const now = loaded.value;
  const node = now?.graph?.nodes.find(({ name }) => name === selected.value);
  const wanted = wantsTyping.value;
  useLayoutEffect(() => {
    const field = document.querySelector<HTMLInputElement>("#leaves, #estimate");
    if (!wanted || !field) return;
    field.focus({ preventScroll: true });
    field.select();
    wantsTyping.value = false;
  });
  const refused = refusal.value;
  useLayoutEffect(() => {
    if (refused) document.getElementById("refusal")?.scrollIntoView({ block: "nearest" });
  }, [refused]);
  return (
    <div id="inspector">
      {isStale.value && <Banner tone="error" lines={[t("The text has an error. Mend it, or undo.", "文本中有错误。请改正，或撤销。")]} />}
      {now?.locked && (
        <Banner tone="note" lines={[now.locked]}>
          {now.has_rules && (
            <Button id="expand" onClick={() => edit({ do: "expand" })}>
              {t("Write the nodes out", "展开写出节点")}
            </Button>
          )}
        </Banner>
      )}
      {now?.graph && node && (
        <fieldset key={node.name} class="dims" disabled={isStale.value}>
          <div class="buttons">
            <Menu
              id="node"
              label={t("Click a node, or choose", "点击或选择节点")}
              value={node.name}
              options={now.graph.nodes.map(({ name }) => [name, name])}
              onChoose={(name) => (selected.value = name)}
            />
            <Field
              id="name"
              size="short"
              label={t("Its name", "名称")}
              value={node.is_named ? node.name : ""}
              placeholder={node.name}
              onDone={(name) => edit({ do: "rename", node: node.name, name })}
            />
            {now.kind === "game-tree" ? (
              <GameNode graph={now.graph} node={node} />
            ) : (
              <SearchNode loaded={now} graph={now.graph} node={node} />
            )}
          </div>
        </fieldset>
      )}
      {refused && <Banner id="refusal" tone="error" lines={[refused]} />}
    </div>
  );
}
