// The page can be used by all: its accessibility, its words and its weight.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";

import axe from "axe-core";

import { LABELS } from "../dist/engine/labels.js";
import { dist } from "./browser.js";
import { PHONE, visits } from "./visit.js";

const visit = await visits();

for (const options of [{ colorScheme: "light" }, { colorScheme: "dark" }, { colorScheme: "dark", ...PHONE }]) {
  visit(
    `axe finds no violation in any job, in the ${options.colorScheme} scheme`,
    "",
    async (user) => {
      const { choose, field, page, paste, press, rule, says, settled, tab } = user;
      const audit = async () => {
        const { violations } = await page.evaluate(() => window.axe.run());
        assert.deepEqual(
          violations.map(({ id, nodes }) => [id, nodes.map((node) => node.failureSummary + node.html)]),
          [],
        );
      };
      await page.evaluate(axe.source);
      await settled();
      await audit();
      await press("Show steps");
      await says("Solved in");
      await page.locator(".steps li").first().focus();
      await audit();
      await paste("1 2 _ / _ _ _ / _ _ _");
      await says("Pasted");
      await rule("numbers", "normal");
      await press("Solve");
      await says("mends it");
      await audit();
      await choose("Shape", "star");
      await press("Solve");
      await says("Solved");
      await audit();
      await tab("Practise");
      await says("A new");
      await press("Hint");
      await says("Your hints");
      await page.locator("#board input:read-write").last().fill("99");
      await press("Check");
      await says("Not yet");
      await audit();
      await press("Start again");
      await says("earlier work");
      await page.locator("#recent summary").click();
      await audit();
      await tab("Make a sheet");
      await field("sheet.example").check();
      await page.locator("#sheet").getByText("Example").first().waitFor();
      await audit();
      await tab("Addition table");
      await press("Unscramble");
      await says("Unscrambled");
      await audit();
    },
    options,
  );
}

/** Those that the site loads by itself. */
const files = readdirSync(dist, { recursive: true, withFileTypes: true }).filter(
  (entry) => entry.isFile() && !["gridmend.html", "licences.txt"].includes(entry.name),
);
const contents = (file) => readFileSync(join(file.parentPath, file.name));

test("the markup names only labels that exist, and each label is used", () => {
  const code = files
    .filter(({ name }) => /\.(js|html)$/.test(name) && name !== "labels.js")
    .map(contents)
    .join("");
  const named = [...code.matchAll(/data-(?:say|label)="([^"]+)"/g)].map((match) => match[1]);
  assert.deepEqual(
    named.filter((label) => !(label in LABELS.en)),
    [],
  );
  const isUsed = (label) => code.includes(`"${label}"`) || code.includes(`\`${label.split("-")[0]}-\${`);
  assert.deepEqual(
    Object.keys(LABELS.en).filter((label) => !isUsed(label)),
    [],
  );
});

test("the first load weighs at most 1 MB gzipped", () => {
  const first = files.filter(({ parentPath }) => !parentPath.startsWith(join(dist, "sheet")));
  const bytes = first.reduce((total, file) => total + gzipSync(contents(file)).length, 0);
  assert.ok(bytes > 100_000 && bytes <= 1_000_000, `${bytes} bytes`);
});
