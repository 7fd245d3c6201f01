// The page as one file, opened from a folder that holds nothing else, with the network off.

import assert from "node:assert/strict";
import { copyFileSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";

import { dist, link } from "./browser.js";
import { cancelAndGoOn, completeTheNine, ENDLESS, soon, visits } from "./visit.js";

const FILE = "gridmend.html";
const SAMPLE = FILE + link("2 _ _ / _ 5 1 / _ 3 _");

const folder = mkdtempSync(join(tmpdir(), "a teacher's drive "));
copyFileSync(join(dist, FILE), join(folder, FILE));
after(() => rmSync(folder, { recursive: true }));
const offlineIn = (browser) => visits(browser, { offline: true }, folder);
const [chromium, firefox] = [await offlineIn("chromium"), await offlineIn("firefox")];

/** Presses a button, and gives the name of the file that it saves. Firefox tells of no download, so this looks. */
async function saved({ press }, button) {
  const before = readdirSync(folder);
  const isWhole = (name) => /(<\/html>|%%EOF)\s*$/.test(readFileSync(join(folder, name), "latin1"));
  const fresh = () => readdirSync(folder).filter((name) => !before.includes(name));
  await press(button);
  await soon(() => fresh().map((name) => !/\.(part|crdownload)$/.test(name) && isWhole(name)), [true]);
  // Chromium gives it a name without an ending.
  const name = `${before.length} ${fresh()[0]}.html`;
  renameSync(join(folder, fresh()[0]), join(folder, name));
  return name;
}

test("the one file is under 5 MB, and holds its licences", () => {
  assert.ok(statSync(join(folder, FILE)).size < 5_000_000);
  const [, packed] = /href="data:text\/plain[^,]*,([^"]*)"/.exec(readFileSync(join(folder, FILE), "utf8"));
  for (const part of ["Bitstream", "wasm-bindgen", "rustybuzz"]) assert.ok(atob(packed).includes(part), part);
});

for (const visit of [chromium, firefox]) {
  visit("the one file completes examples/nine.txt", FILE, async (user) => {
    assert.equal(await user.page.evaluate(() => navigator.onLine), false);
    await completeTheNine(user);
  });

  visit("the one file cancels, and goes on", FILE + ENDLESS, async (user) => {
    const { press, says, settled, tab } = user;
    await settled();
    await cancelAndGoOn(user);
    await tab("Addition table");
    await press("Unscramble");
    await says("Unscrambled");
  });

  visit("the one file practises, and saves the work", FILE, async (user, arrive) => {
    const { page, press, says, sees, tab, values } = user;
    await tab("Practise");
    await says("A new easy puzzle");
    await press("Hint");
    await page.locator("#hints li").waitFor();
    const begun = await values();
    await page.reload();
    await sees(begun);
    const later = await arrive(FILE, page.context());
    await later.page.locator("#recent summary").click();
    await later.press("Open it");
    await later.sees(begun);
  });

  visit("the one file prints a sheet, and saves it", FILE, async (user) => {
    const { page, press, tab } = user;
    await tab("Make a sheet");
    await soon(() => page.locator("#sheet .page").count(), 2);
    assert.deepEqual(await page.evaluate(() => [...document.fonts].map(({ status }) => status)), ["loaded", "loaded"]);
    await page.evaluate(() => (window.print = () => (window.hasPrinted = true)));
    await press("Print the sheet");
    assert.ok(await page.evaluate(() => window.hasPrinted));
    if (visit === chromium) assert.match((await page.pdf()).toString("latin1"), /\/Count 2\b/);
    assert.match(readFileSync(join(folder, await saved(user, "Save as PDF")), "latin1"), /^%PDF[^]*\/Count 2\b/);
  });

  visit("a copy goes to a pupil, and comes back with the answers", SAMPLE, async (teacher, arrive) => {
    await teacher.press("Solve");
    await teacher.says("Solved");
    const homework = await saved(teacher, "Save a copy for pupils");
    const pupil = await arrive(homework);
    await pupil.sees("2 _ _ _ 5 1 _ 3 _");
    await pupil.type(1, 2, "6");
    await pupil.page.reload();
    await pupil.sees("2 6 _ _ 5 1 _ 3 _");
    const handedIn = await saved(pupil, "Save a copy with my answers");
    const marker = await arrive(handedIn);
    await marker.sees("2 6 _ _ 5 1 _ 3 _");
    await marker.press("Check");
    await marker.says("row 1, column 2 is not right");
    // A bookmark and a reload both show what the file holds now.
    assert.ok(!marker.page.url().includes("#"));
    await marker.type(1, 2, "7");
    copyFileSync(join(folder, homework), join(folder, handedIn));
    await marker.page.reload();
    await marker.sees("2 _ _ _ 5 1 _ 3 _");
  });

  visit("a copy holds what was set as text, and nothing else of the user's", SAMPLE, async (user, arrive) => {
    const title = `"><b>$& it's</b></script>`;
    await user.type(1, 2, "987654321");
    await user.tab("Make a sheet");
    await user.field("recipe.numbers").selectOption("own");
    await user.field("recipe.list").fill("987654321");
    await user.field("recipe.numbers").selectOption("normal");
    await user.field("sheet.title").fill(title);
    await user.page.locator("#sheet").getByText(title).first().waitFor();
    const copy = await saved(user, "Save a copy that makes this sheet");
    assert.ok(!readFileSync(join(folder, copy), "utf8").includes("987654321"));
    await (await arrive(copy)).page.locator("#sheet").getByText(title).first().waitFor();
  });
}
