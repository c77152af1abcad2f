// The exercise in hand: its text, what the engine makes of that, and the clicks that change it.

import { redo, undo } from "@codemirror/commands";
import { EditorView } from "@codemirror/view";
import { batch, computed, effect, signal } from "@preact/signals";
import { isCancelled, quick } from "../engine/line.js";
import type { Edit, Loaded, Problem, Text } from "../engine/protocol.js";
import { explain, tell } from "../ui/asking.js";
import { lang, t } from "../words.js";
import { change, fileAt, work } from "../work/work.js";
import { newState, replaceText, underline } from "./editor.js";

export const editor = new EditorView();
export const showsKey = signal(true);
export const problems = signal<Problem[]>([]);
/** The last text that loaded. It stays in sight, dimmed, while the text has an error. */
export const loaded = signal<Loaded | null>(null);
export const isStale = signal(false);
export const selected = signal<string | null>(null);
/** Whether what is typed next is for the selected node's first field. */
export const wantsTyping = signal(false);
/** Why the last click changed nothing. */
export const refusal = signal<string | null>(null);

const inHand = computed(() => (work.value.screen === "draw" ? fileAt(work.value.open) : undefined));
/** The path of the text in the editor. */
let path: string | null = null;
/** What is selected once the figure has it. */
let next: string | null = null;
let isLooking = false;
let clicks: Promise<unknown> = Promise.resolve();

function setText(at: string | null, text: string): void {
  change({ bank: work.peek().bank.map((file) => (file.path === at ? { ...file, text } : file)) });
}

function keepText(text: string): void {
  refusal.value = null;
  setText(path, text);
}

function take(file: Text): void {
  const isRenamed = path !== null && !fileAt(path);
  if (file.text === editor.state.doc.toString() && (file.path === path || isRenamed)) {
    path = file.path;
    return;
  }
  path = file.path;
  editor.setState(newState(file.text, keepText));
  [problems.value, loaded.value, selected.value, refusal.value] = [[], null, null, null];
}

/** Typing may be quicker than the engine, so only the latest text is looked at. */
async function lookUntilCurrent(): Promise<void> {
  if (isLooking) return;
  isLooking = true;
  for (let [file, isDone] = [inHand.peek(), false]; file && !isDone; file = inHand.peek()) {
    const [shows_key, asked] = [showsKey.peek(), lang.peek()];
    const reply = await quick.ask("look", { file, shows_key }).catch((error) => {
      refusal.value = isCancelled(error) ? t("Stopped. Change the text to try again.", "已停止。修改文本后会重试。") : explain(error);
      return { value: { problems: [], loaded: null } };
    });
    isDone = file === inHand.peek() && shows_key === showsKey.peek() && asked === lang.peek();
    if (isDone) show(reply.value.problems, reply.value.loaded);
  }
  isLooking = false;
}

function show(found: Problem[], now: Loaded | null): void {
  batch(() => {
    problems.value = found;
    isStale.value = now === null;
    if (!now) return;
    loaded.value = now;
    const has = (name: string | null): name is string => now.graph?.nodes.some((node) => node.name === name) ?? false;
    selected.value = [next, selected.peek()].find(has) ?? now.graph?.start ?? null;
    next = null;
  });
  underline(editor, found);
}

effect(() => {
  // Reading the last two makes a change of view or of language look again.
  const [file] = [inHand.value, showsKey.value, lang.value];
  if (!file) return;
  take(file);
  lookUntilCurrent();
});

/** Each click waits for the one before, and is made on the text that this leaves. Says whether it was made. */
export function edit(wanted: Edit, movesOn = true): Promise<boolean> {
  const [was, at] = [selected.peek(), path];
  const made = clicks.then(async () => {
    const file = fileAt(at);
    if (!file) return false;
    try {
      const { value } = await quick.ask("edit", { file, edit: wanted });
      if (file !== fileAt(at)) return false;
      if (file === inHand.peek()) {
        [next, refusal.value] = [movesOn && selected.peek() === was ? value.next : null, null];
        replaceText(editor, value.text);
      } else {
        // A field is given up by the click that leaves for another screen or another exercise.
        setText(at, value.text);
      }
      if (value.dropped.length > 0) {
        const fields = value.dropped.map((field) => `\`${field}\``).join(", ");
        tell({
          tone: "warning",
          lines: [t(`That search does not go with ${fields}, which is now removed.`, `该算法不适用 ${fields}，已将其删除。`)],
        });
      }
      return true;
    } catch (error) {
      const why = isCancelled(error) ? null : explain(error);
      if (file === inHand.peek()) refusal.value = why;
      else if (why) tell({ tone: "error", lines: [`${file.path}: ${why}`] });
      return false;
    }
  });
  clicks = made;
  return made;
}

export const undoEdit = (): boolean => undo(editor);
export const redoEdit = (): boolean => redo(editor);
