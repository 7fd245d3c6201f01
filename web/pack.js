// Packs the site in dist/ into one file, dist/gridmend.html. `src/packed.ts` is what reads it in the browser.

import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

import { buildSync } from "esbuild";

const FETCHED = ["engine", "sheet/engine"].flatMap((folder) => [`${folder}/worker.js`, `${folder}/gridmend_bg.wasm`]);

const read = (path) => readFileSync(`dist/${path}`);
const addressOf = (path, type) => `data:${type};base64,${read(path).toString("base64")}`;
const hashOf = (text) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;

let page = read("index.html").toString();

/** A part that index.html no longer has would leave the file half packed, so that stops the build. */
function replace(part, text) {
  if (!page.match(part)) throw new Error(`index.html has no ${part}`);
  page = page.replace(part, () => text);
}

const [{ text: script }] = buildSync({
  entryPoints: ["dist/main.js"],
  bundle: true,
  format: "esm",
  target: "es2022",
  write: false,
}).outputFiles;
const style = [...page.matchAll(/<link rel="stylesheet" href="(.+?)"/g)].map(([, path]) => read(path)).join("\n");
// Only this script and this style may apply, and nothing may be fetched from outside the file.
const policy =
  `default-src 'none'; script-src ${hashOf(script)} 'wasm-unsafe-eval'; style-src ${hashOf(style)}; ` +
  "img-src data:; connect-src data:; worker-src blob:; base-uri 'none'";
const files = FETCHED.map(
  (path) =>
    `<script type="application/gzip" id="${path}">${gzipSync(read(path), { level: 9 }).toString("base64")}</script>`,
);

replace(/default-src [^"]+/, policy);
replace(/"icon.svg"/g, `"${addressOf("icon.svg", "image/svg+xml")}"`);
replace(/"licences.txt"/, `"${addressOf("licences.txt", "text/plain;charset=utf-8")}" download="licences.txt"`);
replace(/(<link rel="stylesheet".+\s+)+/, `<style>${style}</style>\n`);
replace(/<script type="module".+/, '<meta name="gridmend-link" content="" />');
replace(/<\/body>/, `${files.join("\n")}\n<script type="module">${script}</script>\n</body>`);
writeFileSync("dist/gridmend.html", page);
