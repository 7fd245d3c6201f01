// The page's state in the fragment of its URL. People keep links, so this is a stored format: docs/page.md
// describes it, and every later version of the page must still open version 1.

import type { Form, Kind, NumberChoice } from "./protocol.js";

export type Shared = { tab: "square"; puzzle: Form } | { tab: "table"; text: string };

const VERSION = "1";
const DEFAULTS = { numbers: "normal", list: "", sum: "", kind: "magic" };
const NUMBER_CHOICES: NumberChoice[] = ["normal", "own", "any"];
const KINDS: Kind[] = ["magic", "semi-magic", "pandiagonal", "associative", "bimagic", "most-perfect", "franklin", "bordered"];

export function encode(shared: Shared): string {
  if (shared.tab === "table") return `#v=${VERSION}&table=${encodeURIComponent(shared.text)}`;
  const { puzzle } = shared;
  const changed = (Object.keys(DEFAULTS) as (keyof typeof DEFAULTS)[]).filter((key) => puzzle[key] !== DEFAULTS[key]);
  const rules = changed.map((key) => `&${key}=${encodeURIComponent(puzzle[key])}`);
  // The order comes last, since chat programs drop commas from the end of a link.
  return `#v=${VERSION}&cells=${puzzle.cells.map(encodeURIComponent).join(",")}${rules.join("")}&n=${puzzle.order}`;
}

/** The state, or why the link cannot be opened. */
export function decode(fragment: string): Shared | string {
  const fields = new Map(fragment.slice(1).split("&").map((field) => field.split("=", 2) as [string, string | undefined]));
  const damaged = "It is damaged or cut short. Ask for it again.";
  if (fields.get("v") !== VERSION) return Number(fields.get("v")) > 1 ? "It is from a newer version of this page." : damaged;
  try {
    if (fields.has("table")) return { tab: "table", text: decodeURIComponent(fields.get("table") ?? "") };
    const field = (key: keyof typeof DEFAULTS): string => decodeURIComponent(fields.get(key) ?? DEFAULTS[key]);
    const [order, cells] = [Number(fields.get("n")), (fields.get("cells") ?? "").split(",").map(decodeURIComponent)];
    const numbers = NUMBER_CHOICES.find((choice) => choice === field("numbers"));
    const kind = KINDS.find((choice) => choice === field("kind"));
    const fits = Number.isInteger(order) && order >= 3 && order <= 12 && cells.length === order * order;
    if (!fits || !numbers || !kind) return damaged;
    return { tab: "square", puzzle: { order, cells, numbers, list: field("list"), sum: field("sum"), kind } };
  } catch {
    return damaged;
  }
}

/** Browsers limit how often the address may change, so it follows a moment behind. */
let pending = 0;

export function remember(shared: Shared): void {
  forget();
  pending = setTimeout(() => history.replaceState(null, "", encode(shared)), 150);
}

export function forget(): void {
  clearTimeout(pending);
}

/** Leaves this state behind in the browser's history, before it is replaced. */
export function keep(shared: Shared): void {
  history.replaceState(null, "", encode(shared));
  history.pushState(null, "");
}
