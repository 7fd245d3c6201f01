// The sheet of the state's choices. The library lays out its pages, and this only shows, prints and saves them.

import { button, byId, download, make, onClick } from "../dom.js";
import { Engine, fetchCode } from "../engine.js";
import * as panel from "../panel.js";
import type { Booklet, Difficulty, SheetOrder } from "../protocol.js";
import { freshId, freshSeed } from "../state.js";
import { change, state } from "../store.js";
import { say } from "../words.js";
import start, { font_file as fontFile } from "./engine/gridmend.js";

/** The buttons for the pupils' pages, and for a key that is apart. */
const BUTTONS = [
  { print: "print", download: "download", ending: "" },
  { print: "print-key", download: "download-key", ending: " key" },
];
/** While the user types, the sheet waits for such a pause. */
const PAUSE_MILLISECONDS = 500;
const DIFFICULTIES: Difficulty[] = ["easy", "medium", "hard", "expert"];

const [sheet, code] = [byId("sheet"), fetchCode("sheet/engine")];

let engine: Engine<SheetOrder> | null = null;
let fonts: Promise<unknown> | null = null;
let booklets: Booklet[] = [];
/** Counts the drawings that have begun. Only the last may end. */
let drawings = 0;

/** The pages are shown in the font that they were measured in. */
async function addFonts(): Promise<void> {
  await start({ module_or_path: (await code()).module });
  for (const weight of ["normal", "bold"]) {
    const bytes = Uint8Array.from(fontFile(weight === "bold"));
    document.fonts.add(await new FontFace("DejaVu Sans", bytes, { weight }).load());
  }
}

function drawButtons(): void {
  BUTTONS.forEach(({ print, download }, at) => {
    byId(print, HTMLButtonElement).disabled = !booklets[at]?.pages.length;
    byId(download, HTMLButtonElement).disabled = !booklets[at]?.pdf.length;
  });
}

export async function drawSheet(): Promise<void> {
  booklets = [];
  sheet.classList.remove("printing-the-key");
  drawButtons();
  engine ??= new Engine(code);
  // If the code cannot be had, the engine's reply says so.
  fonts ??= addFonts().catch(() => null);
  const [before, drawing] = [state, (drawings += 1)];
  const isOutdated = (): boolean => state !== before || drawing !== drawings;
  if (document.activeElement?.matches("input:not([type=checkbox]), textarea"))
    await new Promise((resolve) => setTimeout(resolve, PAUSE_MILLISECONDS));
  if (isOutdated()) return;
  const levels = DIFFICULTIES.filter((level) => state.levels[level]);
  if (levels.length === 0 && state.sheet.source === "new") {
    sheet.replaceChildren();
    return panel.note({ tone: "bad", text: say("no-level") });
  }
  const order = { recipe: state.recipe, levels, options: state.sheet, typed: state.solve.form };
  const [reply] = await Promise.all([panel.askOf(engine, order), fonts]);
  if (isOutdated()) return;
  if (!reply) {
    sheet.replaceChildren();
    return panel.add({}, button(say("retry"), retry));
  }
  panel.note(reply);
  uncoverTheFocus();
  booklets = reply.booklets ?? [];
  sheet.replaceChildren(
    ...booklets.map(({ pages }) => make("div", `booklet ${state.sheet.paper}`, ...pages.map(page))),
  );
  drawButtons();
}

function retry(): Promise<void> {
  panel.clear();
  return drawSheet();
}

/** A reply sticks to the bottom of the screen, where the field that it is about may be. */
function uncoverTheFocus(): void {
  const [field, said] = [document.activeElement?.getBoundingClientRect(), byId("said").getBoundingClientRect()];
  if (field && document.activeElement?.matches("[name]") && field.bottom > said.top && field.top < said.bottom)
    scrollBy(0, field.bottom - said.top);
}

/** The library has escaped all text in it. */
function page(svg: string): HTMLElement {
  return make("section", "page", new DOMParser().parseFromString(svg, "image/svg+xml").documentElement);
}

function save({ title, pdf }: Booklet, ending: string): void {
  download(new Blob([Uint8Array.from(pdf)], { type: "application/pdf" }), `${title}${ending}.pdf`);
}

BUTTONS.forEach((ids, at) => {
  onClick(ids.download, () => booklets[at] && save(booklets[at], ids.ending));
  onClick(ids.print, () => {
    // The choice stays until the next change, since some browsers print long after they have said that they are done.
    sheet.classList.toggle("printing-the-key", at === 1);
    print();
  });
});
onClick("other-puzzles", () =>
  change((next) => ([next.sheet.seed, next.ids.sheet] = [String(freshSeed()), freshId()])),
);
