// What the benchmarks of both pages need.

import { execFileSync } from "node:child_process";
import { chromium } from "playwright-core";

export function launch() {
  return chromium.launch({ executablePath: execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim() });
}

/** It runs in the page, before the page's own script, and keeps the longest that the page's thread was busy. */
export function watchTasks() {
  window.longest = 0;
  new PerformanceObserver((tasks) => {
    window.longest = Math.max(window.longest, ...tasks.getEntries().map(({ duration }) => duration));
  }).observe({ type: "longtask" });
}

/** Prints, as JSON, the median and the largest of each list of milliseconds, in seconds. */
export function print(times) {
  const summary = (all) => {
    const sorted = all.toSorted((a, b) => a - b).map((milliseconds) => milliseconds / 1000);
    return { median: sorted[Math.floor(sorted.length / 2)], most: sorted.at(-1) };
  };
  process.stdout.write(JSON.stringify(Object.fromEntries(Object.entries(times).map(([name, all]) => [name, summary(all)]))));
}
