// The grid of fields, with the sums beside it. It knows which text is a clue and which an answer, and no arithmetic.

import { make, rowsOf } from "./dom.js";
import type { Sum } from "./protocol.js";

const MOVES: Record<string, [number, number] | undefined> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};
const LONGEST_USUAL = 5;
const VERDICTS = { empty: "", open: " so far", right: ", right", wrong: ", wrong" };

/** Where the text of a field came from, if it is no clue. */
type Source = "hint" | "solver" | "pupil";

export class Board {
  /** While a generated puzzle is being solved by hand, what is typed is an attempt and not a clue. */
  practising = false;
  #fields: HTMLInputElement[] = [];
  #sums: HTMLElement[] = [];

  constructor(
    private readonly table: HTMLTableElement,
    private readonly onEdit: () => void,
  ) {}

  get order(): number {
    return Math.sqrt(this.#fields.length);
  }

  /** What was typed, without the answers. */
  get clues(): string[] {
    return this.#fields.map((field) => (field.dataset.answer ? "" : field.value));
  }

  /** Everything that is on show. */
  get visible(): string[] {
    return this.#fields.map((field) => field.value);
  }

  setClues(cells: string[]): void {
    this.practising = false;
    if (cells.length !== this.#fields.length) this.#build(Math.sqrt(cells.length));
    this.#fields.forEach((field, cell) => this.#write(field, cells[cell] ?? "", ""));
  }

  fill(cells: string[], blanks: number[], source: Source): void {
    this.#fields.forEach((field, cell) => {
      if (cells[cell] && blanks.includes(cell)) this.#write(field, cells[cell], source);
    });
  }

  clear(...sources: Source[]): void {
    const answers = this.#fields.filter((field) => sources.some((source) => source === field.dataset.answer));
    answers.forEach((field) => this.#write(field, "", ""));
  }

  mark(name: "lit" | "fault" | "current" | "unreadable", cells: number[]): void {
    this.#fields.forEach((field, cell) => {
      field.classList.toggle(name, cells.includes(cell));
      field.ariaInvalid = String(field.matches(".fault, .unreadable"));
    });
  }

  showSums(sums: Sum[]): void {
    this.#sums.forEach((place, line) => {
      const sum = sums[line];
      place.className = `sum ${sum?.state ?? "empty"}`;
      place.replaceChildren();
      if (!sum || sum.state === "empty") return;
      const spoken = (text: string): HTMLElement => make("span", "spoken", text);
      place.append(spoken(`${sum.name}: `), sum.total, spoken(VERDICTS[sum.state]));
      place.title = `${sum.name}: ${sum.total}`;
      place.style.setProperty("--length", String(sum.total.length + 1));
    });
  }

  /** Phones then offer a keypad, which has no minus sign or slash. */
  set digitsOnly(digitsOnly: boolean) {
    this.#fields.forEach((field) => (field.inputMode = digitsOnly ? "numeric" : "text"));
  }

  #write(field: HTMLInputElement, text: string, source: Source | ""): void {
    if (field.value !== text) field.value = text;
    field.dataset.answer = source;
    field.ariaLabel = field.name + (source === "" ? "" : source === "pupil" ? ", your answer" : ", filled in");
    // One type size serves the whole grid, unless a number is far longer than those of a puzzle.
    const usual = Math.min(Math.max(...this.#fields.map(({ value }) => value.length)), LONGEST_USUAL);
    this.table.style.setProperty("--usual", String(usual));
    field.style.setProperty("--length", String(text.length));
  }

  #build(order: number): void {
    const hadFocus = this.table.contains(document.activeElement);
    this.#fields = Array.from({ length: order * order }, (_, cell) => this.#field(cell, order));
    this.#sums = Array.from({ length: 2 * order + 2 }, () => make("td", "sum"));
    const sums = (start: number, count: number): HTMLElement[] => this.#sums.slice(start, start + count);
    const row = (fields: HTMLInputElement[], index: number): HTMLElement =>
      make("tr", "", ...fields.map((field) => make("td", "cell", field)), ...sums(index, 1));
    this.table.style.setProperty("--order", String(order));
    this.table.replaceChildren(
      make("tr", "above", ...Array.from({ length: order }, () => make("td", "")), ...sums(2 * order + 1, 1)),
      ...rowsOf(this.#fields).map(row),
      make("tr", "below", ...sums(order, order + 1)),
    );
    if (hadFocus) this.#fields[0]?.focus();
  }

  #field(cell: number, order: number): HTMLInputElement {
    const field = make("input", "");
    const [row, column] = [Math.floor(cell / order), cell % order];
    Object.assign(field, { name: `Row ${row + 1}, column ${column + 1}`, autocomplete: "off", spellcheck: false });
    // The whole grid is one stop for the Tab key.
    field.tabIndex = cell === 0 ? 0 : -1;
    let wasClue = false;
    field.addEventListener("focus", () => {
      wasClue = field.value !== "" && !field.dataset.answer;
      this.#fields.forEach((other) => (other.tabIndex = other === field ? 0 : -1));
      field.select();
    });
    field.addEventListener("input", () => {
      // Hints and attempts rest on the clues, but people go on from hints by filling blanks.
      if (wasClue) {
        this.clear("hint", "pupil");
        this.practising = false;
      }
      this.#write(field, field.value, this.practising && field.value ? "pupil" : "");
      this.onEdit();
    });
    field.addEventListener("keydown", (event) => {
      const next = event.key === "Enter" ? (cell + 1) % (order * order) : neighbour(event, row, column, order);
      if (next === null) return;
      event.preventDefault();
      this.#fields[next]?.focus();
    });
    return field;
  }
}

/** Where an arrow key leads; null for any other key. */
function neighbour(event: KeyboardEvent, row: number, column: number, order: number): number | null {
  const move = MOVES[event.key];
  if (!move || event.shiftKey || event.altKey || event.ctrlKey || event.metaKey) return null;
  const inside = (place: number): number => Math.min(Math.max(place, 0), order - 1);
  return inside(row + move[0]) * order + inside(column + move[1]);
}
