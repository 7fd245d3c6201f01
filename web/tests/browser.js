// Serves web/dist on loopback and opens it in a headless browser, found through CHROMIUM or FIREFOX, or on PATH.

import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer } from "node:http";
import { delimiter, join } from "node:path";

import { chromium, firefox } from "playwright-core";
import sirv from "sirv";

/** DIST may name another build, such as the one that is shipped. */
export const dist = process.env.DIST ?? join(import.meta.dirname, "../dist");

function onPath(...names) {
  return process.env.PATH.split(delimiter)
    .flatMap((directory) => names.map((name) => join(directory, name)))
    .find(existsSync);
}

// Playwright is held at 1.64: later ones send a command that Debian's Firefox does not know.
const BROWSERS = {
  chromium: (options) => chromium.launch({ ...options, executablePath: process.env.CHROMIUM ?? onPath("chromium") }),
  firefox: (options) =>
    firefox.launch({
      ...options,
      channel: "moz-firefox",
      executablePath: process.env.FIREFOX ?? onPath("firefox-esr", "firefox"),
    }),
};

export async function start(name = "chromium", downloadsPath = undefined) {
  const browser = await BROWSERS[name]({ downloadsPath });
  const server = createServer(sirv(dist)).listen(0, "127.0.0.1");
  await once(server, "listening");
  return {
    browser,
    address: `http://127.0.0.1:${server.address().port}/`,
    async stop() {
      await browser.close();
      server.close();
    },
  };
}

/** The version 1 link to a grid whose cells are parted by white space or slashes, with `_` for a blank. */
export function link(grid, rules = "") {
  const cells = grid
    .trim()
    .split(/[\s/]+/)
    .map((cell) => cell.replace("_", ""));
  return `#v=1&cells=${cells.join(",")}${rules}&n=${Math.sqrt(cells.length)}`;
}
