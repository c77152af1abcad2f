// Both languages stand side by side, so neither can be missing.

import { signal } from "@preact/signals";

export type Lang = "en" | "zh";

export const lang = signal<Lang>(navigator.language.startsWith("zh") ? "zh" : "en");

export const t = (en: string, zh: string): string => (lang.value === "zh" ? zh : en);

/** "1 student", "2 students", "2 位学生". */
export const count = (number: number, noun: string, zh: string): string =>
  t(`${number} ${noun}${number === 1 ? "" : "s"}`, `${number} ${zh}`);

export const points = (number: number): string => String(Math.round(number * 100) / 100);

export const percent = (share: number): string => `${Math.round(share * 100)}%`;
