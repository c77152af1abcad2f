// The figure, in which a node is clicked to select it, and dragged to place it.

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { put } from "../../markup.js";
import { all, one } from "../../sheet.js";
import type { Point } from "../engine/protocol.js";
import { t } from "../words.js";
import { edit, isStale, loaded, selected, wantsTyping } from "./drawing.js";

/** A press that moves less than so many pixels is a click. */
const STILL = 5;

const nameOf = (node: SVGGElement): string => node.dataset.node ?? "";

function centreOf(node: SVGGElement): Point {
  const { x, y, width, height } = (node.firstElementChild as SVGGraphicsElement).getBBox();
  return [x + width / 2, y + height / 2];
}

function drag(canvas: HTMLElement, node: SVGGElement, start: PointerEvent): void {
  const pixels = node.getScreenCTM()?.a ?? 1;
  const stop = new AbortController();
  const moved = (event: PointerEvent): Point => [(event.clientX - start.clientX) / pixels, (event.clientY - start.clientY) / pixels];
  async function drop(event: PointerEvent): Promise<void> {
    stop.abort();
    const [[dx, dy], [x, y]] = [moved(event), centreOf(node)];
    const centres = Object.fromEntries(all<SVGGElement>("[data-node]", canvas).map((each) => [nameOf(each), centreOf(each)]));
    const isMoved = event.type === "pointerup" && Math.hypot(dx, dy) * pixels > STILL;
    if (isMoved) await edit({ do: "drag", node: nameOf(node), to: [x + dx, y + dy], centres });
    node.removeAttribute("transform");
  }
  addEventListener("pointermove", (event) => node.setAttribute("transform", `translate(${moved(event).join(" ")})`), stop);
  addEventListener("pointerup", drop, stop);
  addEventListener("pointercancel", drop, stop);
}

export function Canvas(): JSX.Element {
  const canvas = useRef<HTMLDivElement>(null);
  const { graph, solved } = loaded.value ?? {};
  const svg = solved && "Ok" in solved.figure ? solved.figure.Ok : null;
  const name = selected.value;
  useLayoutEffect(() => {
    if (!canvas.current) return;
    put(canvas.current, svg);
    if (!svg) return;
    // A browser would show the title over every node.
    one("title", canvas.current).remove();
    canvas.current.style.setProperty("--width", one("svg", canvas.current).getAttribute("width"));
    canvas.current.style.setProperty("--height", one("svg", canvas.current).getAttribute("height"));
  }, [svg]);
  useLayoutEffect(() => {
    for (const node of all<SVGGElement>("[data-node]", canvas.current ?? undefined))
      node.classList.toggle("selected", svg !== null && nameOf(node) === name);
  }, [svg, name]);

  function press(event: PointerEvent): void {
    const target = event.target as Element;
    const [node, edge] = [target.closest<SVGGElement>("[data-node]"), target.closest<SVGGElement>("[data-from]")];
    const wanted = node?.dataset.node ?? edge?.dataset.from;
    if (!graph?.nodes.some((each) => each.name === wanted) || !wanted || isStale.value || event.button !== 0) return;
    // What was typed for the last node is given to that one, before its fields go.
    (document.activeElement as HTMLElement | null)?.blur();
    event.preventDefault();
    [selected.value, wantsTyping.value] = [wanted, true];
    if (node && canvas.current && !graph.is_nested) drag(canvas.current, node, event);
  }
  return (
    <div class="canvas dims">
      <div ref={canvas} id="figure" class={graph ? (graph.is_nested ? "clickable" : "draggable") : ""} onPointerDown={press} />
      {solved && "Err" in solved.figure && <p class="quiet">{solved.figure.Err}</p>}
      {!solved && (loaded.value || isStale.value) && (
        <p class="quiet">{t("The figure appears once the error is mended.", "改正错误后，图就会显示。")}</p>
      )}
    </div>
  );
}
