// Times a practice page in Chromium, for `just bench practice`. It prints seconds as JSON.

import { pathToFileURL } from "node:url";
import { launch, print, watchTasks } from "./measure.mjs";

const [LOADS, EXERCISES] = [5, 20];

/** It runs in the page, before the page's own script. */
function watch() {
  window.idle = () =>
    new Promise((done) => {
      const observer = new MutationObserver(() => {
        if (document.body.ariaBusy !== "false") return;
        observer.disconnect();
        requestAnimationFrame(() => done(performance.now()));
      });
      observer.observe(document, { subtree: true, attributeFilter: ["aria-busy"] });
    });
  window.ready = window.idle();
}

/** The time from a click until what it brings is drawn. */
async function press(selector) {
  const [start, end] = [performance.now(), window.idle()];
  document.querySelector(selector).click();
  return (await end) - start;
}

const browser = await launch();
const times = { ready: [], check: [], next: [], task: [] };
let page;
for (let load = 0; load < LOADS; load++) {
  await page?.close();
  page = await browser.newPage({ offline: true });
  await page.addInitScript(watchTasks);
  await page.addInitScript(watch);
  await page.goto(pathToFileURL(process.argv[2]).href);
  times.ready.push(await page.evaluate("ready"));
}
await page.evaluate("longest = 0");
for (let exercise = 0; exercise < EXERCISES; exercise++) {
  // One node or branch makes an answer that is wrong, so that it is diagnosed.
  await page.evaluate(() => document.querySelector("#form .branch, #form .node").click());
  await page.evaluate(() => document.querySelector("#check").click());
  times.check.push(await page.evaluate(press, "#gaps [value=anyway]"));
  times.next.push(await page.evaluate(press, "#marks .go-on"));
}
times.task.push(await page.evaluate("longest"));
await browser.close();
print(times);
