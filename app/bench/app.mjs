// Times the app in Chromium, for `just bench app`. Its arguments are the app, and the folder of inputs.

import { pathToFileURL } from "node:url";
import { launch, print, watchTasks } from "./measure.mjs";

const [ROUNDS, EDITS] = [3, 20];
const [app, folder] = process.argv.slice(2);
const times = { ready: [], edit: [], sheets: [], grade: [], everything: [], task: [] };

/** The time from Enter in the field of leaves until the new figure is ready to be drawn. */
async function editLeaf(value) {
  const field = document.querySelector("#leaves");
  const drawn = new Promise((done) => new MutationObserver(() => requestAnimationFrame(done)).observe(document.querySelector("#figure"), { childList: true }));
  const start = performance.now();
  field.value = field.value.replace(/^\S+/, value);
  field.dispatchEvent(new Event("change"));
  await drawn;
  return performance.now() - start;
}

async function time(name, job) {
  const start = performance.now();
  await job();
  times[name].push(performance.now() - start);
}

const browser = await launch();
for (let round = 0; round < ROUNDS; round++) {
  const page = await browser.newPage({ offline: true, viewport: { width: 1366, height: 768 } });
  const sees = (selector) => page.waitForFunction((own) => document.querySelector(own), selector, { timeout: 0 });
  const downloads = (selector) => Promise.all([page.waitForEvent("download", { timeout: 0 }), page.click(selector)]);
  await page.addInitScript(watchTasks);
  await time("ready", async () => {
    await page.goto(pathToFileURL(app).href);
    await page.setInputFiles("#open-exercise", `${folder}/tree.yaml`);
    await sees("#figure svg");
  });
  await page.evaluate("longest = 0");
  for (let edit = 0; edit < EDITS; edit++) {
    times.edit.push(await page.evaluate(editLeaf, 100 + edit));
    await page.waitForTimeout(100);
  }

  await page.click("#to-bank");
  await page.setInputFiles("#import-folder", `${folder}/hw`);
  await sees(".tile:nth-child(4)");
  await page.click("#to-hand-out");
  await page.setInputFiles("#roster", `${folder}/roster.csv`);
  await sees("#students b");
  await time("sheets", () => downloads("#sheets"));

  // The answers are to the command's variants, whose seed is known.
  await page.click("#new-homework");
  await page.click("#to-grade");
  await page.setInputFiles("#set-folder", `${folder}/set`);
  await sees("#answers");
  await time("grade", async () => {
    await page.setInputFiles("#answers", `${folder}/answers.zip`);
    await sees("#to-scores");
  });
  await page.click("#to-scores");
  await time("everything", () => downloads("#everything"));
  times.task.push(await page.evaluate("longest"));
  await page.close();
}
await browser.close();
print(times);
