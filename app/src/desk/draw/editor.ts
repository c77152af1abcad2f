// The exercise's text. Clicks change it too, so its history is the only undo that there is.

import { defaultKeymap, history, historyKeymap, isolateHistory } from "@codemirror/commands";
import { yaml } from "@codemirror/lang-yaml";
import { bracketMatching, HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { type Diagnostic, setDiagnostics } from "@codemirror/lint";
import { EditorState } from "@codemirror/state";
import { EditorView, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import type { Problem } from "../engine/protocol.js";

const colours = HighlightStyle.define([
  { tag: tags.comment, color: "#66717f", fontStyle: "italic" },
  { tag: tags.propertyName, color: "#0b5cad" },
  { tag: tags.string, color: "#1a6b3a" },
]);

export function newState(text: string, onChange: (text: string) => void): EditorState {
  const extensions = [
    lineNumbers(),
    history(),
    bracketMatching(),
    yaml(),
    syntaxHighlighting(colours),
    keymap.of([...defaultKeymap, ...historyKeymap]),
    EditorView.lineWrapping,
    EditorView.contentAttributes.of({ "aria-label": "YAML" }),
    EditorView.updateListener.of(({ docChanged, state }) => docChanged && onChange(state.doc.toString())),
  ];
  return EditorState.create({ doc: text, extensions });
}

/** Changes only what differs, so that the cursor and the scroll stay. It is one step to undo. */
export function replaceText(view: EditorView, text: string): void {
  const old = view.state.doc.toString();
  const shorter = Math.min(old.length, text.length);
  let [start, end] = [0, 0];
  while (start < shorter && old[start] === text[start]) start++;
  while (start + end < shorter && old.at(-1 - end) === text.at(-1 - end)) end++;
  if (old === text) return;
  const changes = { from: start, to: old.length - end, insert: text.slice(start, text.length - end) };
  view.dispatch({ changes, annotations: isolateHistory.of("full") });
}

/** The word that `problem` points at. Its column counts characters, and the editor's count halves of them too. */
function spanOf({ doc }: EditorState, problem: Problem): { from: number; to: number } {
  const line = doc.line(Math.min(problem.line, doc.lines));
  const before = [...line.text].slice(0, problem.column - 1).join("").length;
  const word = /^.[^,:\]}#]*/u.exec(line.text.slice(before))?.[0].trimEnd() ?? "";
  return { from: line.from + before, to: line.from + before + word.length };
}

export function underline(view: EditorView, problems: Problem[]): void {
  const diagnostic = (problem: Problem): Diagnostic => ({
    ...spanOf(view.state, problem),
    severity: problem.severity,
    message: (problem.gist ?? "") + problem.message,
  });
  view.dispatch(setDiagnostics(view.state, problems.map(diagnostic)));
}

export function pointAt(view: EditorView, problem: Problem): void {
  const { from, to } = spanOf(view.state, problem);
  view.dispatch({ selection: { anchor: from, head: to }, scrollIntoView: true });
  view.focus();
}
