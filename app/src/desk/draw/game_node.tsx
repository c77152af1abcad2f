// What can be done to a node of a game tree.

import type { JSX } from "preact";
import type { Graph, GraphNode } from "../engine/protocol.js";
import { Button, Field } from "../ui/controls.js";
import { t } from "../words.js";
import { edit } from "./drawing.js";

const childrenOf = (node: GraphNode): string[] => node.connectors.flatMap(({ arcs }) => arcs.map(({ to }) => to));

export function GameNode({ graph, node }: { graph: Graph; node: GraphNode }): JSX.Element {
  const { name, leaves } = node;
  const parent = graph.nodes.find((each) => childrenOf(each).includes(name));
  const siblings = parent ? childrenOf(parent) : [];
  const place = siblings.indexOf(name);
  const shift = (by: -1 | 1) => parent && edit({ do: "shift", node: parent.name, arc: place, by });
  const chances = node.connectors
    .flatMap(({ arcs }) => arcs.map(({ number }) => number ?? ""))
    .join(" ")
    .trim();
  const label =
    node.value === null
      ? t(
          leaves.length === 1 ? "Its leaf. Type, then Enter." : `Its ${leaves.length} leaves, from left to right. Type, then Enter.`,
          `它下面的 ${leaves.length} 个叶节点，从左到右。输入后按回车。`,
        )
      : t("Its value. Type several to give it leaves.", "它的值。输入多个值，可为它添加叶节点。");
  return (
    <>
      <Field id="leaves" size="long" label={label} value={leaves.join(" ")} onDone={(row) => edit({ do: "leaves", node: name, row })} />
      {node.is_chance && (
        <Field
          id="chances"
          label={t("Its children's probabilities", "各子节点的概率")}
          value={chances}
          placeholder={t("equal, or 1/4 3/4", "相等，或如 1/4 3/4")}
          onDone={(row) => edit({ do: "chances", node: name, row })}
        />
      )}
      <div class="buttons whole">
        <Button id="add-child" onClick={() => edit({ do: "link", node: name, name: null })}>
          + {t("Child", "子节点")}
        </Button>
        <Button
          id="add-layer"
          label={t("Give each leaf under it two children", "给它下面的每个叶节点加两个子节点")}
          onClick={() => edit({ do: "layer", node: name, count: 2 })}
        >
          + {t("Layer", "一层")}
        </Button>
        <Button id="move-left" isOff={place <= 0} onClick={() => shift(-1)}>
          ← {t("Move left", "左移")}
        </Button>
        <Button id="move-right" isOff={!parent || place === siblings.length - 1} onClick={() => shift(1)}>
          {t("Move right", "右移")} →
        </Button>
        <span class="gap" />
        <Button id="remove" look="danger" isOff={name === graph.start} onClick={() => edit({ do: "remove", node: name })}>
          {t("Remove", "删除")}
        </Button>
      </div>
    </>
  );
}
