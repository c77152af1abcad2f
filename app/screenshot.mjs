// Takes the README's picture of the app again. It runs from the top of the repository, after app/build.

import { pathToFileURL } from "node:url";
import { launch } from "./bench/measure.mjs";

const browser = await launch();
const page = await browser.newPage({ offline: true, viewport: { width: 1366, height: 690 } });
await page.goto(pathToFileURL("target/app/treemark.html").href);
await page.click("#new-tree");
await page.waitForSelector("[data-node='D.3']");
await page.fill("#leaves", "3 12 8 2 4 6 14 5 2");
await page.press("#leaves", "Enter");
await page.waitForSelector("#problems .done");
await page.click("[data-node=C] > text");
await page.screenshot({ path: "docs/app.png" });
await browser.close();
