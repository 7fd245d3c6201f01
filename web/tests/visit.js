// What a user does on the page and sees there.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { pathToFileURL } from "node:url";

import { link, start } from "./browser.js";

export const LAPTOP = { viewport: { width: 1366, height: 657 } };
export const PHONE = { viewport: { width: 360, height: 720 }, hasTouch: true, isMobile: true };
const PATIENCE = 20_000;

/** Waits until `read` gives what is expected. */
export async function soon(read, expected) {
  for (
    const end = Date.now() + PATIENCE;
    Date.now() < end && JSON.stringify(await read()) !== JSON.stringify(expected);
  )
    await setTimeout(20);
  assert.deepEqual(await read(), expected);
}

/** Pastes the 9×9 of the examples, and solves it. */
export async function completeTheNine({ page, paste, press, says }) {
  await paste(readFileSync(join(import.meta.dirname, "../../examples/nine.txt"), "utf8"));
  await says("Pasted a 9×9 grid");
  await press("Solve");
  await says("Solved");
  await soon(() => page.locator(".sum.right").count(), 20);
}

/** This search does not end in any time that a test could wait. */
export const ENDLESS = link("1" + " _".repeat(143), "&kind=bimagic");

/** Cancels that search, and then solves an easier puzzle with the worker that takes over. */
export async function cancelAndGoOn({ press, rule, says }) {
  await press("Solve");
  await press("Cancel");
  await says("Stopped");
  await rule("kind", "magic");
  await press("Solve");
  await says("This is not the only solution.");
}

/** Gives a function that picks from a list, the same for the same seed. */
export function picker(seed) {
  let bits = seed;
  return (all) => all[Math.floor(((bits = (Math.imul(bits, 1664525) + 1013904223) >>> 0) / 2 ** 32) * all.length)];
}

function userOf(page, hasTouch) {
  const touch = (locator) => (hasTouch ? locator.tap() : locator.click());
  const settled = () => page.locator('#board[aria-busy="false"]').waitFor();
  const user = {
    page,
    touch,
    settled,
    press: (name) => touch(page.getByRole("button", { name, exact: true })),
    tab: (name) => touch(page.getByRole("tab", { name })),
    says: (text) => page.locator(".result:visible", { hasText: text }).first().waitFor(),
    cell: (row, column) => page.locator("#board").getByLabel(new RegExp(`^Row ${row}, \\w+ ${column}\\b`)),
    field: (name) => page.locator(`[name="${name}"]`),
    async values(selector = "") {
      await settled();
      return page
        .locator(`#board .cell${selector} input`)
        .evaluateAll((fields) => fields.map((field) => field.value || "_").join(" "));
    },
    sees: (expected, selector = "") => soon(() => user.values(selector), expected),
    async type(row, column, text) {
      await touch(user.cell(row, column));
      await user.cell(row, column).selectText();
      await page.keyboard.type(text);
    },
    async choose(label, value) {
      await page.getByLabel(label, { exact: true }).locator("visible=true").selectOption(value);
    },
    async rule(name, value) {
      await settled();
      if (!(await user.field("solve.form.numbers").isVisible())) await touch(page.locator("#rules summary"));
      await (["numbers", "kind"].includes(name)
        ? user.field(`solve.form.${name}`).selectOption(value)
        : user.field(`solve.form.${name}`).fill(value));
    },
    /** `forms` maps each type on the clipboard to its text. */
    async paste(forms, row = 1, column = 1) {
      await user.cell(row, column).evaluate(
        (field, own) => {
          const clipboardData = { getData: (type) => own[type] ?? "" };
          field.dispatchEvent(Object.assign(new Event("paste", { cancelable: true }), { clipboardData }));
        },
        typeof forms === "string" ? { "text/plain": forms } : forms,
      );
    },
    /** The link that a button copies. */
    async copied(name) {
      await page.evaluate(() => (navigator.clipboard.writeText = async (text) => (window.copiedText = text)));
      await user.press(name);
      return page.evaluate(() => window.copiedText);
    },
    /** The whole of it lies on the screen, and nothing covers it. */
    isInView: (selector) =>
      page
        .locator(selector)
        .first()
        .evaluate((element) => {
          const { left, top, right, bottom } = element.getBoundingClientRect();
          const isOnTop = (y) => element.contains(document.elementFromPoint((left + right) / 2, y));
          return top >= -1 && bottom <= innerHeight + 1 && isOnTop(top + 3) && isOnTop(bottom - 3);
        }),
    async practise() {
      await user.press("Try it myself");
      await page.locator("#instructions", { hasText: "Fill in" }).waitFor();
    },
  };
  return user;
}

/**
 * Gives a function that defines tests. Each also fails on an error in the page, or a request to anywhere else. The page
 * is the served site, unless a `folder` is given. Addresses are then those of its files, and downloads go there.
 */
export async function visits(browserName = "chromium", usual = {}, folder = undefined) {
  const { browser, address: served, stop } = await start(browserName, folder);
  const address = folder ? `${pathToFileURL(folder)}/` : served;
  const isPacked = (url) => folder !== undefined && /^(blob:(null|file:)|data:)/.test(url);
  const isOwn = (url) => url.replace(/^blob:/, "").startsWith(address) || isPacked(url);
  after(stop);
  return (name, fragment, act, own = {}) =>
    test(`${name} (${browserName}${{ ...usual, ...own }.hasTouch ? ", phone" : ""})`, async () => {
      const [contexts, faults, options] = [[], [], { ...usual, ...own }];
      const arrive = async (url, context) => {
        if (!context) contexts.push((context = await browser.newContext(options)));
        const page = await context.newPage();
        page.setDefaultTimeout(PATIENCE);
        page.on("pageerror", (error) => faults.push(error.message));
        page.on("console", (message) => {
          // Chromium asks for the icon again whenever the address changes, even while it is offline.
          const { url } = message.location();
          if (message.type() === "error" && !url.endsWith("icon.svg")) faults.push(`${message.text()} ${url}`);
        });
        page.on("request", (request) => isOwn(request.url()) || faults.push(request.url()));
        await page.goto(new URL(url, address).href);
        return userOf(page, options.hasTouch);
      };
      try {
        await act(await arrive(fragment), arrive);
      } finally {
        await Promise.all(contexts.map((context) => context.close()));
      }
      assert.deepEqual(faults, []);
    });
}
