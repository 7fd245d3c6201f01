// Prints every licence that goes with a build of the named packages: gridmend's own, the fonts', and those of all the
// crates in it. The page and the release command both use it.

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";

const ROOT = dirname(import.meta.dirname);
const TARGETS = [
  "aarch64-unknown-linux-gnu",
  "wasm32-unknown-unknown",
  "x86_64-pc-windows-gnu",
  "x86_64-unknown-linux-gnu",
];
const NOTICE = /^(licen[cs]e|copying|copyright|notice|unlicense)/i;

const cargo = (...words) => execFileSync("cargo", [...words, "--locked"], { cwd: ROOT, maxBuffer: 1 << 26 }).toString();
const textOf = (...path) => readFileSync(join(...path), "utf8").replaceAll("\r\n", "\n");
const section = (title, text) => `${"=".repeat(80)}\n${title}\n${"=".repeat(80)}\n\n${text.trimEnd()}\n`;

/** The crates from outside this repository that are linked in, on any platform that is shipped. */
function cratesOf(packages) {
  const chosen = [...packages.map((name) => `--package=${name}`), ...TARGETS.map((target) => `--target=${target}`)];
  const tree = cargo("tree", ...chosen, "--edges", "normal,no-proc-macro", "--prefix", "none");
  const linked = new Set(tree.split("\n").map((line) => line.split(" ", 2).join(" ")));
  const all = JSON.parse(cargo("metadata", "--format-version", "1")).packages;
  return all.filter(({ name, version, source }) => source && linked.has(`${name} v${version}`));
}

/** Those in its folders too, since a crate may hold another project's code. */
function noticesOf({ manifest_path: manifest, license, authors, name }) {
  const entries = readdirSync(dirname(manifest), { recursive: true, withFileTypes: true });
  const paths = entries
    .filter((entry) => entry.isFile() && NOTICE.test(entry.name) && !entry.name.endsWith(".rs"))
    .map((entry) => join(entry.parentPath, entry.name));
  if (paths.length > 0) return paths.sort().map((path) => textOf(path));
  return [`Its package has no licence file. It is by ${authors.join(", ") || `the authors of ${name}`}: ${license}.`];
}

// Many crates have the same text, which is printed once.
const notices = new Map();
for (const crate of cratesOf(process.argv.slice(2)))
  for (const text of noticesOf(crate)) {
    const words = text.trim().replace(/\s+/g, " ");
    if (!notices.has(words)) notices.set(words, { text, crates: new Set() });
    notices.get(words).crates.add(`${crate.name} ${crate.version} (${crate.license})`);
  }

const sections = [
  "gridmend is licensed under MIT or Apache-2.0, at your option. So is Rust's standard library, which is part of it,\n" +
    "and is copyright The Rust Project Contributors. The other parts follow, each with its own licence.\n",
  section("gridmend (MIT)", textOf(ROOT, "LICENSE-MIT")),
  section("gridmend (Apache-2.0)", textOf(ROOT, "LICENSE-APACHE")),
  section("The DejaVu fonts", textOf(ROOT, "LICENSE-DEJAVU")),
  ...[...notices.values()].map(({ text, crates }) => section([...crates].join("\n"), text)),
];
process.stdout.write(sections.join("\n"));
