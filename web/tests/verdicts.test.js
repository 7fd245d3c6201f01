// The page does not mislead.

import assert from "node:assert/strict";

import { link } from "./browser.js";
import { soon, visits } from "./visit.js";

const visit = await visits();
const HOMEWORK = "12 _ 27 / _ _ 6 / _ 18 _";

visit(
  "a practice link marks the mistake, and has answers only if asked",
  link(HOMEWORK, "&numbers=any"),
  async (teacher, arrive) => {
    await teacher.practise();
    await teacher.type(1, 2, "24");
    await (await arrive(await teacher.copied("Copy link with my answers"))).sees("24", '[data-source="entry"]');
    const { page, press, says, sees, type } = await arrive(await teacher.copied("Copy link"));
    await sees("12 _ 27 _ _ 6 _ 18 _");
    await type(2, 2, "20");
    await press("Check");
    await says("Not yet");
    await sees("20", ".fault");
    assert.equal(await page.locator("#result button").count(), 0);
  },
);

visit(
  "homework with a wrong answer points to trying it oneself",
  link("12 25 27 / _ 21 6 / _ 18 _", "&numbers=any"),
  async ({ cell, practise, press, says, sees, type }) => {
    await press("Check");
    await says("choose “Try it myself”");
    await cell(1, 2).fill("");
    await practise();
    await type(1, 2, "25");
    await press("Check");
    await sees("25", ".fault");
  },
);

visit(
  "the example is labelled, and goes with a new size or the first key",
  "",
  async ({ choose, page, press, sees, type }) => {
    await page.locator("#desk").getByText("This is an example").waitFor();
    await choose("Size", "3");
    await sees("_ _ _ _ _ _ _ _ _");
    await press("Undo");
    await type(1, 2, "12");
    await sees(`_ 12${" _".repeat(14)}`);
    assert.ok(await page.locator("#desk").getByText("This is an example").isHidden());
  },
);

visit("homework is solved under the default rules", "", async ({ choose, press, says, sees, type }) => {
  await choose("Size", "3");
  await sees("_ _ _ _ _ _ _ _ _");
  for (const [row, column, text] of [
    [1, 1, "12"],
    [1, 3, "27"],
    [2, 3, "6"],
    [3, 2, "18"],
  ])
    await type(row, column, text);
  await press("Solve");
  await says("any numbers are allowed");
  await sees("12 24 27 36 21 6 15 18 30");
});

visit("under the numbers from 1 up, one click allows any", link(HOMEWORK), async ({ press, sees }) => {
  await press("Solve");
  await press("Allow any numbers");
  await sees("12 24 27 36 21 6 15 18 30");
});

visit(
  "a typed 0 is a number, unless it is said to be a blank",
  link("2 7 6 / 9 5 0 / 4 3 8"),
  async ({ press, says, sees }) => {
    await press("Check");
    await says("Row 2 adds up to 14");
    await press("Read 0 as a blank");
    await says("1 blank to go");
    await sees("2 7 6 9 5 _ 4 3 8");
  },
);

visit(
  "the 00 of a birthday is not replaced",
  link(`22 04 20 00${" _".repeat(12)}`, "&numbers=own&list=1..99"),
  async ({ press, says, sees }) => {
    await press("Solve");
    await says("0 is not in 1..99");
    await sees("00", ".fault");
  },
);

visit("a pasted 4×4 with empty edges stays a 4×4", "", async ({ paste, sees }) => {
  await paste("1\t15\t14\t\r\n12\t6\t7\t\r\n8\t10\t11\t\r\n\t\t\t\r\n");
  await sees("1 15 14 _ 12 6 7 _ 8 10 11 _ _ _ _ _");
  await paste("\t\t\t\n\t6\t7\t\n\t10\t11\t\n\t\t\t");
  await sees("_ _ _ _ _ 6 7 _ _ 10 11 _ _ _ _ _");
});

visit(
  "a line that was filled wrongly claims no sum",
  link(HOMEWORK, "&numbers=any"),
  async ({ page, practise, type }) => {
    await practise();
    await type(1, 2, "30");
    await page.locator(".sum.open", { hasText: "Row 1: 69" }).waitFor();
    assert.equal(await page.locator(".sum.right").count(), 0);
    assert.doesNotMatch(await page.locator("main").innerText(), /must make/);
  },
);

visit("a letter as an answer is marked", link("2 _ _ / _ 5 1 / _ 3 _"), async ({ practise, press, sees, type }) => {
  await practise();
  await type(1, 2, "a");
  await press("Check");
  await sees("a", ".fault");
});

visit(
  "Solve and the steps keep what hints have filled in",
  link("_ ".repeat(25)),
  async ({ page, press, says, values }) => {
    for (const count of [1, 2, 3]) {
      await press("Hint");
      await soon(() => page.locator("#hints li").count(), count);
    }
    const hinted = new RegExp(`^${(await values()).replaceAll("_", "\\d+")}$`);
    for (const button of ["Solve", "Show steps"]) {
      await press(button);
      await says("Solved");
      assert.match(await values(), hinted);
    }
  },
);

visit(
  "a finished puzzle of fractions is just right, and they are stacked",
  link("1 7%2F2 3 9%2F2 5%2F2 1%2F2 2 3%2F2 4", "&numbers=any"),
  async ({ page, press, says }) => {
    await press("Check");
    await says("It is right");
    assert.doesNotMatch(await page.locator("#result").innerText(), /normal/);
    const [above, below] = await Promise.all(
      [0, 2].map((at) => page.locator("#board .face .fraction > *").nth(at).boundingBox()),
    );
    assert.ok(above.y + above.height <= below.y + 1 && above.x === below.x);
  },
);
