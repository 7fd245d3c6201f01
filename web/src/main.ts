// Draws the page from the state, and has the controls that belong to no one job.

import "./packed.js";
import { drawAddress, openAddress } from "./address.js";
import { drawDesk } from "./desk.js";
import { byId, onClick, showWhen } from "./dom.js";
import { solver } from "./engine.js";
import { drawFields } from "./fields.js";
import { hasACommonSum, partsOf } from "./figures.js";
import "./keypad.js";
import * as panel from "./panel.js";
import { drawRecent } from "./recent.js";
import { drawRecipe, newPuzzle } from "./recipe.js";
import { drawRules } from "./rules.js";
import { deskOf, EXAMPLE_TABLE, hintedPlaces, type Job, JOBS } from "./state.js";
import { canTravel, isKept, isRestored, onChange, state, travel, turnTo } from "./store.js";
import { chooseLanguage, drawWords, language, LANGUAGES, say } from "./words.js";

/** What `data-when` may name in index.html. */
function facts(): Record<string, boolean> {
  const { job, solve, recipe, sheet } = state;
  const [desk, [shape]] = [deskOf(state), partsOf(solve.form.figure)];
  const makesPuzzles = job === "practise" || (job === "sheet" && sheet.source === "new");
  return {
    [job]: true,
    desk: desk !== null,
    exampleTable: state.table === EXAMPLE_TABLE,
    hints: Boolean(desk?.hints.length),
    shaded: desk !== null && desk.solution.length + hintedPlaces(desk).length > 0,
    list: solve.form.numbers === "own",
    square: shape === "square",
    commonSum: hasACommonSum(solve.form.figure),
    making: makesPuzzles,
    pasting: job === "sheet" && sheet.source === "pasted",
    recipeList: recipe.numbers === "own",
    recipeSquare: partsOf(recipe.figure)[0] === "square",
    recipeSum: hasACommonSum(recipe.figure),
    freeSum: hasACommonSum(recipe.figure) && ["normal", "own"].includes(recipe.numbers),
    keyApart: job === "sheet" && sheet.key === "apart",
    school: recipe.numbers !== "normal" && recipe.numbers !== "own",
    fractions: recipe.numbers === "fractions",
    notKept: !isKept,
  };
}

/** Null if it cannot be fetched. */
function sheets(): Promise<typeof import("./sheet/main.js") | null> {
  return import("./sheet/main.js").catch(() => null);
}

async function drawSheet(): Promise<void> {
  const [before, module] = [state, await sheets()];
  if (state !== before) return;
  if (module) await module.drawSheet();
  else panel.show({ tone: "bad", headline: say("broken"), text: say("broken-text") });
}

function draw(): void {
  panel.clear();
  showWhen(facts());
  drawFields();
  document.body.dataset.job = state.job;
  byId("job").setAttribute("aria-labelledby", `${state.job}-tab`);
  for (const job of JOBS)
    Object.assign(byId(`${job}-tab`), {
      ariaSelected: String(job === state.job),
      tabIndex: job === state.job ? 0 : -1,
    });
  byId("undo").ariaDisabled = String(!canTravel("past"));
  byId("redo").ariaDisabled = String(!canTravel("future"));
  byId("link-with-answers", HTMLButtonElement).disabled = !state.practise?.entries.length;
  byId("lead").classList.toggle("of-the-example", state.solve.isExample);
  drawRules();
  drawRecipe();
  drawRecent();
  const drawn = drawDesk();
  if (state.job === "sheet") void drawSheet();
  // What only sheets need is fetched once the first screen is up, so that they too can be made offline.
  else void Promise.all([drawn, solver()]).then(sheets, () => null);
  drawAddress();
}

/** Practice starts with a puzzle. */
function open(job: Job): void {
  byId(`${job}-tab`).focus();
  turnTo(job);
  if (job === "practise" && !state.practise) void newPuzzle();
}

JOBS.forEach((job, at) => {
  onClick(`${job}-tab`, () => open(job));
  byId(`${job}-tab`).addEventListener("keydown", ({ key }) => {
    if (key === "ArrowLeft" || key === "ArrowRight")
      open(JOBS.at((at + (key === "ArrowLeft" ? -1 : 1)) % JOBS.length) ?? job);
  });
});

onClick("undo", () => travel("past"));
onClick("redo", () => travel("future"));
// A field's own history would undo something else than the last change.
addEventListener("keydown", (event) => {
  const key = (event.ctrlKey || event.metaKey) && !event.altKey ? event.key.toLowerCase() : "";
  if (key !== "z" && key !== "y") return;
  event.preventDefault();
  travel(key === "z" && !event.shiftKey ? "past" : "future");
});

const table = byId("scrambled", HTMLTextAreaElement);
table.addEventListener("focus", () => state.table === EXAMPLE_TABLE && table.select());
onClick("unscramble", async () => {
  panel.clear();
  // Keyboards write one Vietnamese letter in several ways, which are all the same label.
  const reply = await panel.ask({ unscramble: state.table.normalize() });
  if (reply) panel.show(reply);
});

const languages = byId("language", HTMLSelectElement);
languages.append(...LANGUAGES.map((code) => Object.assign(new Option(say("own-name", code), code), { lang: code })));
languages.value = language;
languages.addEventListener("change", () => {
  chooseLanguage(languages.value);
  drawWords();
  draw();
});

onChange(draw);
drawWords();
// The address is read before drawing rewrites it.
if (!isRestored) openAddress();
draw();
if (state.job === "practise" && !state.practise) void newPuzzle();
