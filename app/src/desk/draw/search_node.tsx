// What can be done to a node of an AND/OR graph or a state space, and to its edges.

import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Graph, GraphNode, Loaded } from "../engine/protocol.js";
import { Button, Field, Tabs, Tick } from "../ui/controls.js";
import { t } from "../words.js";
import { edit } from "./drawing.js";

interface Edge {
  from: string;
  to: string;
  /** Its place among those of `from`. */
  arc: number;
  /** There is none for an edge that shares the cost of the one before. */
  cost: string | null;
  /** Whether it is needed together with the one before. */
  isAnd: boolean;
}

function edgesOf({ name, connectors }: GraphNode): Edge[] {
  const edges: Edge[] = [];
  for (const { arcs, cost } of connectors) {
    for (const [place, { to, number }] of arcs.entries()) {
      const own = cost === null ? (number ?? "1") : place === 0 ? cost : null;
      edges.push({ from: name, to, arc: edges.length, cost: own, isAnd: place > 0 });
    }
  }
  return edges;
}

export function SearchNode({ loaded, graph, node }: { loaded: Loaded; graph: Graph; node: GraphNode }): JSX.Element {
  const { name } = node;
  const [isAndOr, edges] = [loaded.kind === "and-or", edgesOf(node)];
  // A road is written at one of its ends.
  const isRoadHere = (edge: Edge): boolean => edge.to === name && edges.every(({ to }) => to !== edge.from);
  const roads = graph.is_two_way ? graph.nodes.flatMap(edgesOf).filter(isRoadHere) : [];
  return (
    <>
      <Field
        id="estimate"
        size="short"
        label={t("Estimate h", "估计值 h")}
        value={node.h ?? ""}
        placeholder="0"
        onDone={(h) => edit({ do: "estimate", node: name, h })}
      />
      {!(isAndOr && edges.length > 0) && (
        <Tick id="goal" isOn={node.is_goal} onTick={(is_goal) => edit({ do: "goal", node: name, is_goal })}>
          {isAndOr ? t("Terminal (solved)", "终叶节点（可解）") : t("A goal", "目标")}
        </Tick>
      )}
      {!isAndOr && (
        <Tick id="is-start" isOn={name === graph.start} onTick={() => edit({ do: "start", node: name })}>
          {t("The start", "起点")}
        </Tick>
      )}
      <span class="gap" />
      <Button id="remove" look="danger" isOff={name === graph.start} onClick={() => edit({ do: "remove", node: name })}>
        {t("Remove", "删除")}
      </Button>
      <ul id="edges" class="whole">
        {edges.map((edge) => (
          <EdgeRow key={`${edge.arc} ${edge.to}`} edge={edge} other={edge.to} last={edges.length - 1} isAndOr={isAndOr} />
        ))}
        {roads.map((edge) => (
          <EdgeRow key={edge.from} edge={edge} other={edge.from} last={null} isAndOr={false} />
        ))}
      </ul>
      <NewEdge graph={graph} node={node} arc={edges.length} />
    </>
  );
}

/** `last` is the place of the last edge that can be put in order with this one. */
function EdgeRow({ edge, other, last, isAndOr }: { edge: Edge; other: string; last: number | null; isAndOr: boolean }): JSX.Element {
  const { from: node, arc } = edge;
  const joins: ["and" | "or", string][] = [
    ["or", t("OR", "或")],
    ["and", t("AND", "与")],
  ];
  return (
    <li>
      {isAndOr && arc > 0 && (
        <Tabs
          label={t("With the edge before", "与前一条边的关系")}
          value={edge.isAnd ? "and" : "or"}
          options={joins}
          onChoose={(join) => edit({ do: "join", node, arc, is_and: join === "and" })}
        />
      )}
      <span class="edge">
        <b>→ {other}</b>
        {edge.cost !== null && (
          <Field size="short" label={t("cost", "费用")} value={edge.cost} onDone={(cost) => edit({ do: "cost", node, arc, cost })} />
        )}
        {last !== null && last > 0 && (
          <>
            <Button
              look="icon"
              label={t("Earlier", "提前")}
              isOff={arc === 0}
              onClick={() => edit({ do: "shift", node, arc, by: -1 }, false)}
            >
              ‹
            </Button>
            <Button
              look="icon"
              label={t("Later", "靠后")}
              isOff={arc === last}
              onClick={() => edit({ do: "shift", node, arc, by: 1 }, false)}
            >
              ›
            </Button>
          </>
        )}
        <Button look="icon" label={t("Remove this edge", "删除这条边")} onClick={() => edit({ do: "unlink", node, arc })}>
          ×
        </Button>
      </span>
    </li>
  );
}

function NewEdge({ graph, node, arc }: { graph: Graph; node: GraphNode; arc: number }): JSX.Element {
  const [to, cost] = [useRef<HTMLInputElement>(null), useRef<HTMLInputElement>(null)];
  async function add(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const [form, typed] = [event.currentTarget as HTMLFormElement, cost.current?.value.trim()];
    if (!(await edit({ do: "link", node: node.name, name: to.current?.value ?? null }))) return;
    form.reset();
    to.current?.focus();
    if (typed) await edit({ do: "cost", node: node.name, arc, cost: typed });
  }
  return (
    <form class="buttons whole" onSubmit={add}>
      <label class="field">
        <span>{t("A new edge, to an old or a new name", "新增一条边，指向已有或新的节点")}</span>
        <input ref={to} id="edge-to" list="names" autocomplete="off" placeholder={t("a new node", "新节点")} />
      </label>
      <datalist id="names">
        {graph.nodes.map(({ name }) => (
          <option key={name} value={name} />
        ))}
      </datalist>
      <label class="field short">
        <span>{t("Its cost", "费用")}</span>
        <input ref={cost} id="edge-cost" autocomplete="off" placeholder="1" />
      </label>
      <button type="submit" id="add-edge" class="button">
        + {t("Edge", "添加")}
      </button>
      <span class="quiet">{t("Drag a node to place it.", "拖动节点可调整位置。")}</span>
    </form>
  );
}
