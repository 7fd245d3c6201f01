// Lays out puzzles and their answer key for the printer.

import { byId, make, rowsOf } from "./dom.js";
import type { ShownExercise, Reply } from "./protocol.js";

/** How many puzzles of this order fill a page. */
export function perPage(order: number): number {
  return order <= 5 ? 6 : 4;
}

export function printSheet({ exercises = [], text = "", footnote = "" }: Reply): void {
  const page = (lead: Node[], solved: boolean): HTMLElement => {
    const figures = exercises.map((exercise, index) => figure(exercise, index + 1, solved));
    return make("section", "", ...lead, make("div", `figures of-${figures.length}`, ...figures), make("small", "", footnote));
  };
  const sheet = byId("sheet", HTMLElement);
  sheet.replaceChildren(
    page([make("p", "name", "Name"), make("h1", "", "Magic squares"), make("p", "", text)], false),
    page([make("h1", "", "Answer key"), make("p", "", "The shaded cells were blank.")], true),
  );
  addEventListener("afterprint", () => sheet.replaceChildren(), { once: true });
  print();
}

function figure({ puzzle, solution }: ShownExercise, number: number, solved: boolean): HTMLElement {
  const cells = solution.map((text, cell) =>
    puzzle[cell] ? make("td", "", ...stacked(text)) : solved ? make("td", "answer", ...stacked(text)) : make("td", ""),
  );
  const table = make("table", "", ...rowsOf(cells).map((row) => make("tr", "", ...row)));
  table.style.setProperty("--order", String(Math.sqrt(cells.length)));
  return make("figure", "", make("figcaption", "", `${number}.`), table);
}

function stacked(text: string): (Node | string)[] {
  const [above = "", below] = text.replace("-", "").split("/");
  const size = below ? make("span", "fraction", make("span", "", above), make("span", "", below)) : above;
  return text.startsWith("-") ? ["−", size] : [size];
}
