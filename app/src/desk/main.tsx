// Starts the app.

import { effect } from "@preact/signals";
import { render } from "preact";
import { one } from "../sheet.js";
import { quick } from "./engine/line.js";
import { Shell, takeDrop } from "./shell.js";
import { attempt } from "./ui/asking.js";
import { dropped } from "./ui/files.js";
import { lang } from "./words.js";
import { restore } from "./work/storage.js";
import { work } from "./work/work.js";

const hasFiles = (event: DragEvent): boolean => event.dataTransfer?.types.includes("Files") ?? false;

// Otherwise the browser would leave the page to show the file, and the editor would paste it.
function takeDropsAnywhere(): void {
  addEventListener("dragover", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    document.body.classList.add("dragging");
  });
  addEventListener("dragleave", (event) => event.relatedTarget || document.body.classList.remove("dragging"));
  const drop = (event: DragEvent): void => {
    if (!event.dataTransfer || !hasFiles(event)) return;
    event.preventDefault();
    event.stopPropagation();
    document.body.classList.remove("dragging");
    const files = dropped(event.dataTransfer);
    attempt(async () => takeDrop(await files));
  };
  addEventListener("drop", drop, { capture: true });
}

quick.warmUp();
restore().then(() => {
  effect(() => {
    lang.value = work.value.lang ?? lang.peek();
    document.documentElement.lang = lang.peek();
  });
  takeDropsAnywhere();
  one("#app").replaceChildren();
  render(<Shell />, one("#app"));
});
