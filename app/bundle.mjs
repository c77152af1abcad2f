// Joins the pages, their scripts and the two engines into target/app/treemark.html.
// It runs from the top of the repository, and its argument is treemark's version.

import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { brotliCompressSync, constants, gzipSync } from "node:zlib";
import { buildSync, transformSync } from "esbuild";

const target = ["chrome110", "firefox121", "safari16.4"];

const read = (path) => readFileSync(path, "utf8");
const hashOf = (content, encoding) => createHash("sha256").update(content).digest(encoding);
const gzipped = (path) => gzipSync(readFileSync(path), { level: 9 }).toString("base64");
/** Nothing in it can close the element that holds it. */
const asJson = (value) => JSON.stringify(value).replaceAll("<", "\\u003c");
/** A slot that has no value here is left for treemark to fill. */
const fill = (path, values) => read(path).replace(/\{\{(\w+)\}\}/g, (slot, name) => values[name] ?? slot);

/** It takes most of a minute, so the result is kept. */
function brotlied(path) {
  const bytes = readFileSync(path);
  const kept = `${path}.${hashOf(bytes, "hex").slice(0, 16)}.br`;
  if (!existsSync(kept)) writeFileSync(kept, brotliCompressSync(bytes, { params: { [constants.BROTLI_PARAM_LGWIN]: 24 } }));
  return readFileSync(kept, "base64");
}

/** The folders of the npm packages that have gone into a page. */
const packages = new Set();

function bundle(entry, define = {}) {
  const options = { bundle: true, minify: true, write: false, metafile: true, charset: "utf8", target };
  const built = buildSync({ entryPoints: [entry], define, logOverride: { "empty-import-meta": "silent" }, ...options });
  for (const input of Object.keys(built.metafile.inputs)) {
    const folder = /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(input)?.[0];
    if (folder) packages.add(folder);
  }
  return built.outputFiles[0].text;
}

/** Those of treemark, of its font and of those packages ask to be passed on with every copy. */
function licences() {
  const within = (folder) => readdirSync(folder).filter((name) => /^licen[cs]e/i.test(name)).map((name) => `${folder}/${name}`);
  const files = [".", ...packages].flatMap(within);
  return Object.fromEntries(files.map((file) => [file.replace(/^.*node_modules\/|^\.\//, ""), read(file)]));
}

/** A page's script, with that of its worker inside, and the hash by which the page allows it. */
function scriptOf(main, worker) {
  const script = bundle(main, { WORKER: JSON.stringify(bundle(worker)) });
  return { script, hash: hashOf(script, "base64") };
}

const practice = fill("app/src/practice/page.html", {
  ...scriptOf("app/src/practice/main.ts", "app/src/practice/worker.ts"),
  style: bundle("app/src/practice/page.css"),
  view: read("app/src/practice/view.html"),
  gaps: read("crates/figure/src/sheet/gaps.html"),
  engine: gzipped("target/app/practice/engine_bg.wasm"),
});

const examples = ["games", "and-or", "state-space"].flatMap((folder) =>
  readdirSync(`exercises/${folder}`).sort().map((name) => ({ path: `${folder}/${name}`, text: read(`exercises/${folder}/${name}`) })),
);
// The sheet's style is written for a whole page, and here must hold only inside one element.
const sheetStyle = transformSync(`.sheet { ${read("crates/figure/src/sheet/page.css")} }`, { loader: "css", minify: true, target }).code;
const app = fill("app/src/app.html", {
  ...scriptOf("app/src/desk/main.tsx", "app/src/desk/engine/worker.ts"),
  version: process.argv[2],
  style: bundle("app/src/desk/style/app.css") + sheetStyle,
  practice: asJson(practice),
  examples: asJson(examples),
  licences: asJson(licences()),
  brotli: gzipped("app/node_modules/brotli-dec-wasm/pkg/brotli_dec_wasm_bg.wasm"),
  engine: brotlied("target/app/instructor/engine_bg.wasm"),
});
writeFileSync("target/app/treemark.html", app);
