// The sheet of the state's choices. It stays on the page, so it does not matter when a browser has finished printing.

import { byId, make, onClick } from "./dom.js";
import { stacked, typeset } from "./maths.js";
import * as panel from "./panel.js";
import { drawPicture, writeFaces } from "./picture.js";
import type { Picture, Printed, SheetPart } from "./protocol.js";
import { chosenLevels } from "./recipe.js";
import { freshSeed } from "./state.js";
import { change, state } from "./store.js";

/** A figure that is wider than this many cells gets more room, so a page has fewer. */
const WIDEST_SMALL = 6;
const [SMALL_TO_A_PAGE, LARGE_TO_A_PAGE] = [6, 4];

const [sheet, printButton] = [byId("sheet"), byId("print", HTMLButtonElement)];

export async function drawSheet(): Promise<void> {
  printButton.disabled = true;
  const levels = await chosenLevels();
  const reply =
    levels &&
    (await panel.ask({ sheet: { recipe: state.recipe, levels, options: state.sheet, typed: state.solve.form } }));
  if (!reply) return;
  if (reply.headline) panel.show(reply);
  sheet.replaceChildren(...(reply.sheet ?? []).flatMap(pagesOf));
  printButton.disabled = !sheet.hasChildNodes();
}

/** An example comes on top of a page's puzzles. A key with working runs on for as long as it needs. */
function pagesOf(section: SheetPart): HTMLElement[] {
  const isSmall = section.picture.size[0] <= WIDEST_SMALL;
  const [worked, plain] = [true, false].map((has) => section.puzzles.filter(({ steps }) => steps.length > 0 === has));
  const [most, pages] = [isSmall ? SMALL_TO_A_PAGE : LARGE_TO_A_PAGE, [] as HTMLElement[]];
  do {
    const shown = [worked?.splice(0), plain?.splice(0, most)].map((own = []) =>
      own.map((puzzle) => figure(section.picture, puzzle)),
    );
    pages.push(page(section, shown[0] ?? [], make("div", isSmall ? "puzzles small" : "puzzles", ...(shown[1] ?? []))));
  } while (plain?.length);
  return pages;
}

function page({ blanks, title, lead, footnote }: SheetPart, worked: HTMLElement[], puzzles: HTMLElement): HTMLElement {
  const heading = [make("p", "blanks", ...blanks.map((label) => make("span", "", label))), make("h2", "", title)];
  return make(
    "section",
    "page",
    ...heading,
    make("p", "lead", ...stacked(lead)),
    ...worked,
    puzzles,
    make("small", "", footnote),
  );
}

function figure(picture: Picture, { caption, clues, cells: texts, below, steps }: Printed): HTMLElement {
  const [drawing, cells] = drawPicture(picture);
  writeFaces(cells, texts);
  cells.forEach((cell, place) => (cell.dataset.source = texts[place] === clues[place] ? "" : "filled"));
  const spans = (words: string[]): HTMLElement[] => words.map((own) => make("span", "", ...stacked(own.trim())));
  const own = make(
    "figure",
    "",
    make("figcaption", "", ...spans(caption)),
    drawing,
    make("p", "below", ...spans(below)),
  );
  return steps.length > 0
    ? make("div", "worked", own, make("ol", "", ...steps.map((step) => make("li", "", ...typeset(step)))))
    : own;
}

onClick("print", () => print());
onClick("other-puzzles", () => change((next) => (next.sheet.seed = freshSeed())));
