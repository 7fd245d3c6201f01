// Solving one's own puzzle and practising: joins the board and its buttons to the state and the library.

import { Board, contentOf } from "./board.js";
import { copyTable, pastedText } from "./clipboard.js";
import { button, byId, make, onClick } from "./dom.js";
import { ownForm, setFigure, setForm, startAfresh, takeHint, typeAnswer, typeClue } from "./edits.js";
import { Engine } from "./engine.js";
import { figurePicker, isOffered } from "./figures.js";
import { typeset } from "./maths.js";
import * as panel from "./panel.js";
import type { Offer, Query, Reply, Work } from "./protocol.js";
import { share } from "./share.js";
import { type Desk, deskFor, deskOf, EMPTY_FORM, trimmed } from "./state.js";
import { stepList } from "./steps.js";
import { change, state } from "./store.js";
import { say } from "./words.js";

const board = new Board({
  type: (place, text, field) => edit((desk) => (isPractice() ? typeAnswer : typeClue)(desk, place, text), field),
  paste: (place, data) => void paste(place, pastedText(data)),
});
const drawPicker = figurePicker(byId("figure"), (figure) => edit((desk) => setFigure(desk, figure)));
/** Has a worker to itself, so that sums and pasting stay live during a long search. */
const clerk = new Engine();
/** The figure that the board's fields are for. */
let drawnFigure = "";
let drawing = Promise.resolve();
/** The solutions that have been shown one after another. The library goes round them in a circle. */
const seen = new Set<string>();

function isPractice(): boolean {
  return state.job === "practise";
}

function workOf({ form, entries, solution }: Desk): Work {
  return { form, entries, solution, isPractice: isPractice() };
}

function edit(action: (desk: Desk) => void, run: unknown = null): void {
  change((next) => {
    const desk = deskOf(next);
    if (desk) action(desk);
  }, run);
}

export function drawDesk(): Promise<void> {
  return (drawing = draw());
}

async function draw(): Promise<void> {
  const desk = deskOf(state);
  if (!desk) return;
  drawPicker(state.solve.form.figure);
  drawHints(desk);
  board.light({});
  if (desk.form.figure === drawnFigure) board.drawDesk(desk, isPractice());
  byId("board").ariaBusy = "true";
  const reply = await clerk.ask({ view: workOf(desk) });
  if (!reply || desk !== deskOf(state)) return;
  if (!reply.view) return panel.show(reply);
  drawnFigure = desk.form.figure;
  board.drawView(reply.view);
  board.drawDesk(desk, isPractice());
  byId("rules-in-short").replaceChildren(...typeset(reply.view.rules));
  byId("instructions").replaceChildren(...typeset(reply.view.instructions));
  byId("board").ariaBusy = "false";
}

/** The newest is on top. Those that are there stay, so that a screen reader says only the new one. */
function drawHints({ hints }: Desk): void {
  const list = byId("hints");
  const old = [...list.querySelectorAll("li")].reverse();
  old.filter((item, at) => item.dataset.text !== hints[at]?.text).forEach((item) => item.remove());
  hints.forEach(({ text }, at) => {
    if (old[at]?.isConnected) return;
    const item = make("li", "", ...typeset(text || say("hinted")));
    item.dataset.text = text;
    list.insertBefore(item, list.children[list.children.length - at] ?? null);
  });
}

/** Under Solve, Check is about all that the board shows. A pupil is checked only on their own answers. */
function workFor(question: Query, desk: Desk): Work {
  if (question !== "check" || isPractice()) return workOf(desk);
  const shown = board.places.map((_, place) => desk.solution[place] || desk.entries[place] || "");
  return { ...workOf(desk), entries: desk.solution.length > 0 ? shown : desk.entries };
}

async function ask(question: Query): Promise<void> {
  // These go on from the clues and the entries, without the solver's answer.
  if (question === "hint" || question === "nudge") edit((desk) => (desk.solution = []));
  const desk = deskOf(state);
  panel.clear();
  panel.reveal();
  board.light({});
  // The reply is about places of the board, so that must be there.
  const [reply] = await Promise.all([desk && panel.ask({ ask: { question, work: workFor(question, desk) } }), drawing]);
  if (!reply || desk !== deskOf(state)) return;
  if (question !== "another") seen.clear();
  if (reply.solution && seen.has(reply.solution.join())) return panel.show({ headline: say("no-more") });
  if (reply.solution) seen.add(reply.solution.join());
  take(reply);
  if (question === "check" && isPractice() && desk?.solution.length) {
    const hide = (): Promise<void> => {
      edit((own) => (own.solution = []));
      return ask("check");
    };
    panel.add({ text: say("answer-on-show") }, button(say("hide-answer"), hide));
  }
  const [followUp, now] = [reply.followUp, deskOf(state)];
  const more = followUp && now && (await panel.ask({ ask: { question: followUp, work: workOf(now) } }));
  if (more) panel.add(more, ...buttonsFor(more.offers));
}

function take(reply: Partial<Reply>): void {
  const { hint, solution, form, steps = [], text = "" } = reply;
  if (solution) edit((desk) => (desk.solution = trimmed(solution)));
  if (form) change((next) => Object.assign(next, { job: "practise", practise: deskFor(form) }));
  if (hint) edit((desk) => takeHint(desk, text, hint));
  else {
    const list =
      steps.length > 0
        ? [stepList(steps, ({ lit, place }) => board.light({ lit }, place === null ? [] : [place]))]
        : [];
    panel.show(reply, ...list, ...buttonsFor(reply.offers));
  }
  board.light(reply, hint ? [...hint.keys()].filter((place) => hint[place]) : []);
}

function buttonsFor(offers: Offer[] = []): HTMLElement[] {
  return offers
    .filter(({ form }) => !form || isOffered(form.figure))
    .map(({ label, form, question }) =>
      button(label, async () => {
        byId("result").focus({ preventScroll: true });
        if (form) edit((desk) => (question ? setForm : startAfresh)(desk, form));
        if (question) await ask(question);
      }),
    );
}

/** In practice, what is pasted is answers, and the puzzle stays. */
async function paste(place: number, text: string): Promise<void> {
  const desk = deskOf(state);
  if (!desk || !text) return;
  if (board.places[place]?.role === "letter") return edit((own) => typeAnswer(own, place, text.trim()));
  const onto = isPractice() ? { ...desk.form, cells: desk.entries } : ownForm(desk);
  const reply = await clerk.ask({ paste: { form: onto, place, text } });
  if (!reply || desk !== deskOf(state)) return;
  const { form, isNew } = reply;
  if (form && (isPractice() ? form.figure !== onto.figure : !isOffered(form.figure)))
    return panel.show({ tone: "bad", headline: say(isPractice() ? "other-size" : "no-such-size") });
  if (form && isPractice()) {
    const isChanged = (at: number): boolean =>
      (form.cells[at] ?? "") !== (desk.entries[at] ?? "") && board.places[at]?.role === "cell";
    edit((own) =>
      [...board.places.keys()].filter(isChanged).forEach((at) => typeAnswer(own, at, form.cells[at] ?? "")),
    );
  } else if (form) edit((own) => (isNew ? startAfresh : setForm)(own, form));
  panel.show(reply, ...(isPractice() ? [] : buttonsFor(reply.offers)));
  const isAgainstAClue = (text: string, at: number): boolean =>
    Boolean(text && desk.form.cells[at]) && text !== desk.form.cells[at] && text !== desk.entries[at];
  if (isPractice() && form?.cells.some(isAgainstAClue)) panel.add({ text: say("clues-stay") });
}

/** The link is to the puzzle as "Try it myself" would set it, so one that has no answer gets none. */
async function copyForPupils(): Promise<void> {
  panel.clear();
  const reply = await panel.ask({ ask: { question: "practise", work: workOf(state.solve) } });
  const desk = reply?.form && deskFor(reply.form);
  if (desk) await share("pupils-link", { job: "practise", id: desk.id, desk });
  else if (reply) take(reply);
}

function rowsOnShow(): string[][] {
  const [desk, rows] = [deskOf(state), [] as string[][]];
  // A spreadsheet would take text that starts like this for a formula.
  const asText = (text: string): string =>
    /^[=+@-]/.test(text) && /[^-\d.,/]/.test(text) ? text.replace(/^-/, "−").replace(/^[=+@]+/, "") : text;
  board.places.forEach(({ row, role }, place) => {
    if (desk && role !== "letter") (rows[row] ??= []).push(asText(contentOf(desk, place).text));
  });
  return rows;
}

const QUESTIONS: Record<string, Query> = {
  solve: "solve",
  answer: "solve",
  check: "check",
  mark: "check",
  nudge: "nudge",
  hint: "hint",
  steps: "steps",
  try: "practise",
};
for (const [id, question] of Object.entries(QUESTIONS)) onClick(id, () => ask(question));
onClick("clear", () => edit((desk) => startAfresh(desk, { ...EMPTY_FORM, figure: desk.form.figure })));
onClick("again", () => edit((desk) => startAfresh(desk, desk.form)));
onClick("pupils-link", copyForPupils);
onClick("copy-table", () => copyTable("copy-table", rowsOnShow()));
