// Runs an engine under Node. The argument is its folder; the jobs come in and the results go out as JSON.

import { readFileSync } from "node:fs";

const folder = process.argv[2];
// Node takes a .js file outside a package for a script, and this is a module.
const engine = await import(`data:text/javascript;base64,${readFileSync(`${folder}/engine.js`).toString("base64")}`);
engine.initSync({ module: readFileSync(`${folder}/engine_bg.wasm`) });

const jobs = JSON.parse(readFileSync(0, "utf8"));
const result = ([name, ...values]) => JSON.parse(engine[name](...values));
process.stdout.write(JSON.stringify(jobs.map(result)));
