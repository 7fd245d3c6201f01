// Switches the tabs, and opens and hands out links.

import { byId, onClick } from "./dom.js";
import { decode, encode, forget, remember, type Shared } from "./link.js";
import * as square from "./square.js";
import * as table from "./table.js";

type Tab = Shared["tab"];

const TABS: Tab[] = ["square", "table"];
const EXAMPLES = ["#v=1&table=g a e c%0Af c a g%0Aa b d e%0Ac e b a", "#v=1&cells=16,,,13,,10,,,9,,7,,,15,14,&n=4"];

function shared(tab: Tab): Shared {
  return tab === "square" ? { tab, puzzle: square.current() } : { tab, text: table.current() };
}

function show(chosen: Tab): void {
  for (const tab of TABS) {
    const button = byId(`${tab}-tab`, HTMLButtonElement);
    button.ariaSelected = String(tab === chosen);
    button.tabIndex = tab === chosen ? 0 : -1;
    byId(tab, HTMLElement).hidden = tab !== chosen;
  }
}

function choose(tab: Tab): void {
  show(tab);
  byId(`${tab}-tab`, HTMLButtonElement).focus();
  remember(shared(tab));
}

function open(fragment: string): void {
  forget();
  if (fragment.length < 2) return;
  const state = decode(fragment);
  if (typeof state === "string") square.panel.show({ tone: "bad", headline: "This link cannot be opened", text: state });
  else if (state.tab === "square") square.load(state.puzzle);
  else table.load(state.text);
  show(typeof state === "string" ? "square" : state.tab);
}

async function copyLink(tab: Tab): Promise<void> {
  const { panel } = { square, table }[tab];
  const button = byId(`${tab}-link`, HTMLButtonElement);
  history.replaceState(null, "", encode(shared(tab)));
  try {
    await navigator.clipboard.writeText(location.href);
    button.textContent = "Link copied";
    setTimeout(() => (button.textContent = "Copy link"), 2000);
  } catch {
    panel.add({ text: `Copy this link: ${location.href}` });
  }
}

TABS.forEach((tab, index) => {
  onClick(`${tab}-tab`, () => choose(tab));
  onClick(`${tab}-link`, () => copyLink(tab));
  byId(`${tab}-tab`, HTMLButtonElement).addEventListener("keydown", ({ key }) => {
    if (key === "ArrowLeft" || key === "ArrowRight") choose(TABS[1 - index] ?? tab);
  });
});
addEventListener("hashchange", () => open(location.hash));
[...EXAMPLES, location.hash].forEach(open);
