// The controls that every screen is made of.

import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { type Html, put } from "../../markup.js";
import { t } from "../words.js";
import { chosen, type Given } from "./files.js";

interface ButtonProps {
  id?: string;
  look?: "main" | "plain" | "icon" | "danger";
  /** What an icon means. */
  label?: string;
  /** The key that does the same. */
  shortcut?: string;
  isOff?: boolean;
  onClick: () => void;
  children: ComponentChildren;
}

export function Button({ id, look, label, shortcut, isOff, onClick, children }: ButtonProps): JSX.Element {
  const classes = look === "icon" ? "icon" : `button ${look ?? ""}`;
  return (
    <button
      type="button"
      id={id}
      class={classes}
      title={label}
      aria-label={label}
      data-key={shortcut}
      disabled={isOff}
      onClick={() => onClick()}
    >
      {shortcut && <kbd>{shortcut}</kbd>}
      {children}
    </button>
  );
}

interface FieldProps {
  id?: string;
  label: string;
  hidesLabel?: boolean;
  value: string;
  placeholder?: string;
  size?: "short" | "long";
  type?: "text" | "datetime-local";
  /** It is called on Enter, and when the field is left. */
  onDone: (text: string) => void;
}

/** What is typed stays until `value` changes, so text that was refused can be mended. */
export function Field({ id, label, hidesLabel, value, placeholder, size, type = "text", onDone }: FieldProps): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    if (!input.current) return;
    const { selectionStart, selectionEnd, value: old } = input.current;
    input.current.value = value;
    // Text that was selected, to be typed over, stays so.
    if (old && selectionStart === 0 && selectionEnd === old.length && input.current.matches(":focus")) input.current.select();
  }, [value]);
  return (
    <label class={`field ${size ?? ""}`}>
      <span class={hidesLabel ? "unseen" : ""}>{label}</span>
      <input
        ref={input}
        id={id}
        {...{ type: type as "text", placeholder }}
        autocomplete="off"
        spellcheck={false}
        onInput={({ currentTarget }) => currentTarget.toggleAttribute("data-is-typed", true)}
        onChange={({ currentTarget }) => {
          currentTarget.toggleAttribute("data-is-typed", false);
          onDone(currentTarget.value);
        }}
      />
    </label>
  );
}

interface MenuProps<T> {
  id?: string;
  label: string;
  hidesLabel?: boolean;
  value: T;
  options: [T, string][];
  onChoose: (value: T) => void;
}

export function Menu<T extends string>({ id, label, hidesLabel, value, options, onChoose }: MenuProps<T>): JSX.Element {
  function choose(select: HTMLSelectElement): void {
    const choice = select.value as T;
    // A choice that is refused must not go on showing.
    select.value = value;
    onChoose(choice);
  }
  return (
    <label class="field">
      <span class={hidesLabel ? "unseen" : ""}>{label}</span>
      <select id={id} value={value} onChange={(event) => choose(event.currentTarget)}>
        {options.map(([own, text]) => (
          <option key={own} value={own}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}

export function Tabs<T extends string>({ id, label, value, options, onChoose }: MenuProps<T>): JSX.Element {
  return (
    <fieldset id={id} class="tabs" aria-label={label}>
      {options.map(([own, text]) => (
        <button key={own} type="button" value={own} aria-pressed={own === value} onClick={() => onChoose(own)}>
          {text}
        </button>
      ))}
    </fieldset>
  );
}

export function Tick({
  id,
  isOn,
  onTick,
  children,
}: {
  id?: string;
  isOn: boolean;
  onTick: (isOn: boolean) => void;
  children: ComponentChildren;
}): JSX.Element {
  function tick(box: HTMLInputElement): void {
    box.checked = isOn;
    onTick(!isOn);
  }
  return (
    <label class="tick">
      <input id={id} type="checkbox" checked={isOn} onChange={(event) => tick(event.currentTarget)} />
      <span>{children}</span>
    </label>
  );
}

interface ChooserProps {
  id: string;
  label: string;
  takes?: "several" | "folder";
  isMain?: boolean;
  onFiles: (files: Given[]) => void;
}

export function Chooser({ id, label, takes, isMain, onFiles }: ChooserProps): JSX.Element {
  function take(input: HTMLInputElement): void {
    const files = chosen(input.files);
    // Otherwise choosing the same file again would do nothing.
    input.value = "";
    if (files.length > 0) onFiles(files);
  }
  return (
    <label class={isMain ? "button main" : "button"}>
      {label}
      <input
        id={id}
        class="unseen"
        type="file"
        multiple={takes === "several"}
        {...{ webkitdirectory: takes === "folder" }}
        onChange={(event) => take(event.currentTarget)}
      />
    </label>
  );
}

/** The whole window takes a drop. This says what to drop, and offers the same by clicking. */
export function DropZone({
  id,
  title,
  hint,
  onFiles,
}: {
  id: string;
  title: string;
  hint: string;
  onFiles: (files: Given[]) => void;
}): JSX.Element {
  return (
    <div class="drop">
      <h3>{title}</h3>
      <p class="quiet">{hint}</p>
      <div class="buttons">
        <Chooser id={id} isMain takes="several" label={t("Choose files", "选择文件")} onFiles={onFiles} />
        <Chooser id={`${id}-folder`} takes="folder" label={t("Choose a folder", "选择文件夹")} onFiles={onFiles} />
      </div>
    </div>
  );
}

/** Markup that the engine has made, in which it has escaped everyone's text. */
export function Markup({ html }: { html: Html }): JSX.Element {
  const parent = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    if (parent.current) put(parent.current, html);
  }, [html]);
  return <span ref={parent} />;
}
