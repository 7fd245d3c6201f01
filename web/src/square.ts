// The magic square tab: joins the board, the rules and the buttons to the library.

import { Board } from "./board.js";
import { byId, make, onClick } from "./dom.js";
import { Engine } from "./engine.js";
import { keep, remember } from "./link.js";
import { Panel } from "./panel.js";
import type { Difficulty, Form, Kind, NumberChoice, Reply, Style } from "./protocol.js";
import { perPage, printSheet } from "./sheet.js";
import { stepList } from "./steps.js";

type Job = "solve" | "hint" | "steps" | "check";

const order = byId("order", HTMLSelectElement);
const numbers = byId("numbers", HTMLSelectElement);
const list = byId("list", HTMLInputElement);
const sum = byId("sum", HTMLInputElement);
const kind = byId("kind", HTMLSelectElement);
const table = byId("board", HTMLTableElement);

const board = new Board(table, edited);
export const panel = new Panel("square");
/** Has a worker to itself, so that sums and pasting stay live during a long search. */
const clerk = new Engine();

export function current(cells: string[] = board.clues): Form {
  const rules = { numbers: numbers.value as NumberChoice, list: list.value, sum: sum.value, kind: kind.value as Kind };
  return { order: board.order, cells, ...rules };
}

export function load(puzzle: Form): void {
  [numbers.value, list.value, sum.value, kind.value] = [puzzle.numbers, puzzle.list, puzzle.sum, puzzle.kind];
  board.setClues(puzzle.cells);
  beforeResizing = null;
  refresh();
}

/** The browser's Back button undoes this. */
function setClues(cells: string[]): void {
  keep({ tab: "square", puzzle: current() });
  board.setClues(cells);
  edited();
}

/** The clues from before a run of changes in size, so that shrinking and growing again loses none. */
let beforeResizing: Form | null = null;

function edited(): void {
  beforeResizing = null;
  refresh();
  remember({ tab: "square", puzzle: current() });
}

function refresh(): void {
  order.value = String(board.order);
  byId("normal", HTMLOptionElement).text = `1 to ${board.order ** 2}, each once`;
  byId("list-field", HTMLElement).hidden = numbers.value !== "own";
  byId("style-field", HTMLElement).hidden = numbers.value !== "any";
  board.digitsOnly = numbers.value === "normal";
  board.clear("solver");
  panel.clear();
  light({});
  void showSums();
}

function light({ lines = [], faults = [], tone = "plain" }: Reply, cell: number | null = null): void {
  table.dataset.tone = tone;
  board.mark("lit", lines);
  board.mark("fault", faults);
  board.mark("current", cell === null ? [] : [cell]);
}

async function showSums(): Promise<void> {
  const reply = await clerk.ask({ job: "sums", ...current(board.visible) });
  board.showSums(reply?.sums ?? []);
  board.mark("unreadable", reply?.unreadable ?? []);
  byId("target", HTMLElement).textContent = reply?.target ? `Each line must make ${reply.target}.` : "";
}

async function run(job: Job): Promise<void> {
  if (job === "solve" || job === "steps") board.clear("solver", "hint", "pupil");
  const puzzle = current(board.visible);
  panel.clear();
  light({});
  void showSums();
  const reply = await panel.ask({ job, ...puzzle, givens: board.practising ? board.clues : undefined });
  if (!reply) return;
  board.fill(reply.filled ?? [], reply.blanks ?? [], job === "hint" ? "hint" : "solver");
  light(reply, reply.current);
  panel.show(reply, ...(reply.steps ? [stepList(reply.steps, ({ lines, cell }) => light({ lines }, cell))] : []));
  void showSums();
  const more = reply.followUp && (await panel.ask({ job: reply.followUp, ...puzzle, filled: reply.filled }));
  if (more) panel.add(more, ...(more.cells ? [repairButton(more.cells, job === "hint" ? "check" : job)] : []));
}

function repairButton(cells: string[], then: Job): HTMLElement {
  const button = make("button", "", "Apply this repair");
  button.addEventListener("click", () => {
    setClues(cells);
    byId(then, HTMLButtonElement).focus();
    void run(then);
  });
  return button;
}

async function generate(count: number, use: (reply: Reply) => void): Promise<void> {
  const difficulty = byId("difficulty", HTMLSelectElement).value as Difficulty;
  const style = byId("style", HTMLSelectElement).value as Style;
  panel.clear();
  light({});
  const reply = await panel.ask({ job: "generate", ...current(), difficulty, style, count, seed: Math.floor(Math.random() * 1e6) });
  if (reply?.exercises) use(reply);
  else if (reply) panel.show(reply);
}

function showPuzzle(reply: Reply): void {
  setClues(reply.exercises?.[0]?.puzzle ?? []);
  board.practising = true;
  panel.show(reply);
  table.scrollIntoView({ block: "nearest" });
}

async function paste(text: string, target: EventTarget | null): Promise<void> {
  const reply = (await clerk.ask({ job: "paste", text, order: board.order })) ?? {};
  if (reply.cell !== undefined && target instanceof HTMLInputElement) {
    target.value = reply.cell;
    target.dispatchEvent(new Event("input"));
    return;
  }
  if (reply.cells) setClues(reply.cells);
  panel.show(reply);
}

/** The clues stay where they are, as far as the new size reaches. */
function resize(size: number): void {
  const before = beforeResizing ?? current();
  const { cells, order: old } = before;
  const kept = (row: number, column: number): string => (column < old ? (cells[row * old + column] ?? "") : "");
  setClues(Array.from({ length: size * size }, (_, cell) => kept(Math.floor(cell / size), cell % size)));
  beforeResizing = before;
}

for (let size = 3; size <= 12; size += 1) order.add(new Option(`${size} × ${size}`, String(size)));
order.addEventListener("change", () => resize(Number(order.value)));
for (const field of [numbers, list, sum, kind]) {
  field.addEventListener("input", () => {
    board.clear("hint", "pupil");
    board.practising = false;
    edited();
  });
}
table.addEventListener("paste", (event) => {
  event.preventDefault();
  const text = event.clipboardData?.getData("text/plain");
  if (text) void paste(text, event.target);
});
for (const job of ["solve", "hint", "steps", "check"] as const) onClick(job, () => run(job));
onClick("clear", () => setClues(board.clues.fill("")));
onClick("new", () => generate(1, showPuzzle));
onClick("print", () => generate(perPage(board.order), printSheet));
