// The addition table tab.

import { byId, onClick } from "./dom.js";
import { remember } from "./link.js";
import { Panel } from "./panel.js";

const field = byId("scrambled", HTMLTextAreaElement);
export const panel = new Panel("table");

export function current(): string {
  return field.value;
}

export function load(text: string): void {
  field.value = text;
  panel.clear();
}

field.addEventListener("input", () => {
  panel.clear();
  remember({ tab: "table", text: field.value });
});
onClick("unscramble", async () => {
  panel.clear();
  const reply = await panel.ask({ job: "unscramble", text: field.value });
  if (reply) panel.show(reply);
});
