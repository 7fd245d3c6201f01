// Keys, the keypad, copying and working offline.

import assert from "node:assert/strict";

import { link } from "./browser.js";
import { cancelAndGoOn, ENDLESS, PHONE, soon, visits } from "./visit.js";

const visit = await visits();
const EMPTY = link("_ ".repeat(9), "&numbers=any");

visit(
  "Tab goes to the next cell, arrows move the caret first, and the page says so",
  EMPTY,
  async ({ cell, page, says, sees }) => {
    await page.getByText("Move with Tab, Enter or the arrow keys").waitFor();
    await cell(1, 1).focus();
    for (const key of "1 2 Tab 2 4 ArrowLeft 0 ArrowRight ArrowRight 7 ArrowDown 6 Enter 5 Escape".split(" "))
      await page.keyboard.press(key);
    await sees("12 204 7 _ _ 6 5 _ _");
    await page.keyboard.press("Enter");
    await says("This cannot be done");
  },
);

visit(
  "the keypad types a minus and a slash",
  EMPTY,
  async ({ cell, page, press, sees }) => {
    await cell(1, 1).tap();
    await press("−");
    await page.keyboard.type("3");
    await press("/");
    await page.keyboard.type("4");
    await sees("-3/4 _ _ _ _ _ _ _ _");
    await press("abc");
    assert.equal(await page.evaluate(() => document.activeElement.inputMode), "text");
  },
  PHONE,
);

visit(
  "steps are in no box, and a reply brings its own button for the rules",
  link("12 _ 27 / _ _ 6 / _ 18 _"),
  async ({ page, press, says }) => {
    await press("Solve");
    await press("Allow any numbers");
    await says("Solved");
    await press("Show steps");
    await says("Solved in");
    assert.ok(
      await page
        .locator(".steps")
        .evaluate((list) => list.scrollHeight <= list.clientHeight + 1 && list.children.length > 2),
    );
  },
  PHONE,
);

visit("fractions are practised, and the instructions stay", "", async ({ choose, field, page, press, says, tab }) => {
  await tab("Practise");
  await says("A new");
  await field("recipe.numbers").selectOption("fractions");
  await field("difficulty").selectOption("medium");
  await choose("Size", "4");
  await press("New puzzle");
  await says("choose easy or hard");
  await field("difficulty").selectOption("easy");
  await press("New puzzle");
  await says("A new easy puzzle");
  await page.locator("#board input:read-write").first().fill("1");
  await page.locator("#board .face .fraction").first().waitFor();
  assert.match(await page.locator("#instructions:visible").textContent(), /^Fill in the blanks/);
});

visit(
  "shows another solution, and copies it as a table that pastes back",
  link("_ ".repeat(9)),
  async ({ cell, page, press, says, sees, values }) => {
    await press("Solve");
    await says("not the only solution");
    const first = await values();
    await press("Show another solution");
    await soon(async () => (await values()) === first, false);
    const second = await values();
    await press("Copy as a table");
    await page.locator("[data-done]").waitFor();
    assert.deepEqual((await page.evaluate(async () => (await navigator.clipboard.read())[0].types)).toSorted(), [
      "text/html",
      "text/plain",
    ]);
    await press("Clear");
    await cell(2, 2).press("ControlOrMeta+v");
    await sees(second, '[data-source="clue"]');
  },
  { permissions: ["clipboard-read", "clipboard-write"] },
);

visit("works offline, also after Cancel", ENDLESS, async (user) => {
  const { page, says, settled, tab } = user;
  await settled();
  await soon(
    () =>
      page.evaluate(
        () => performance.getEntriesByType("resource").filter(({ name }) => name.includes("/sheet/")).length,
      ),
    4,
  );
  await page.context().setOffline(true);
  await cancelAndGoOn(user);
  await tab("Practise");
  await says("A new easy puzzle");
  await tab("Make a sheet");
  await page.locator("#sheet .page").first().waitFor();
});
