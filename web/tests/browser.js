// Serves web/dist on loopback and opens it in headless Chromium, found through CHROMIUM or on PATH.

import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer } from "node:http";
import { delimiter, join } from "node:path";

import { chromium } from "playwright-core";
import sirv from "sirv";

export const dist = join(import.meta.dirname, "../dist");

export async function start() {
  const onPath = process.env.PATH.split(delimiter).map((directory) => join(directory, "chromium"));
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? onPath.find(existsSync) });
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

/** The link to a grid whose cells are parted by white space or slashes, with `_` for a blank. */
export function link(grid, rules = "") {
  const cells = grid.trim().split(/[\s/]+/).map((cell) => cell.replace("_", ""));
  return `#v=1&cells=${cells.join(",")}${rules}&n=${Math.sqrt(cells.length)}`;
}
