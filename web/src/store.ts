// The one state, with its one history. Nothing else changes it. What is saved is a stored format: see docs/page.md.

import { keep, takeNewKeys } from "./kept.js";
import { type History, migrated } from "./migrate.js";
import { packedLink } from "./packed.js";
import { areEqual, type Piece, pieceOf, put } from "./piece.js";
import { firstState, freshId, type Job, JOBS, type State } from "./state.js";
import { load, save } from "./storage.js";

/** A copy of the one file has a key of its own, so a reload notices if another copy has taken its place. */
const KEY = `gridmend.2${packedLink}`;
/** The oldest states go when the history has more characters than this, which leaves some hundreds. */
const MOST_CHARACTERS = 500_000;

interface Timeline extends History {
  /** The page marks its entries in the browser's history with this, and so tells a reload from a new visit. */
  mark: string;
}

const saved = restored();
const timeline = saved ?? { mark: freshId(), past: [], now: JSON.stringify(firstState()), future: [] };
const listeners: (() => void)[] = [];
/** Changes of the same run, such as the keys of one number, are undone together. */
let openRun: unknown = null;
/** Whether the last change to a piece of work was saved for other tabs. */
let isWorkKept = true;

export let state = parsed(timeline.now);
export const isRestored = saved !== null;
export const mark = timeline.mark;
export let isKept = true;

if (isRestored) save("sessionStorage", KEY, timeline);

function parsed(text: string): Readonly<State> {
  return JSON.parse(text) as State;
}

/** A new visit starts clean, even in the same tab, since it may be another pupil's. */
function restored(): Timeline | null {
  const own = load("sessionStorage", KEY) as Timeline | undefined;
  // An entry may lose its mark if the address changes while a reload is under way.
  const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  if (own && (own.mark === history.state || arrival?.type === "reload")) return own;
  const [old, isALink] = [migrated(), location.hash.length > 1 && history.state === null];
  return old && !isALink ? { ...old, mark: freshId() } : null;
}

function moveTo(next: State): void {
  const before = state;
  [timeline.now, state] = [JSON.stringify(next), next];
  let characters = timeline.past.reduce((total, own) => total + own.length, 0);
  while (characters > MOST_CHARACTERS && timeline.past.length > 1) characters -= timeline.past.shift()?.length ?? 0;
  const piece = pieceOf(state, state.job);
  if (piece && !areEqual(piece, pieceOf(before, state.job))) isWorkKept = keep(piece);
  const isTabKept =
    save("sessionStorage", KEY, timeline) || save("sessionStorage", KEY, { ...timeline, past: [], future: [] });
  isKept = isWorkKept && isTabKept;
  listeners.forEach((listener) => listener());
}

function edited(text: string, edit: (next: State) => void): State {
  const next = parsed(text);
  edit(next);
  return next;
}

export function onChange(listener: () => void): void {
  listeners.push(listener);
}

/** `edit` works on a copy. */
export function change(edit: (next: State) => void, run: unknown = null): void {
  const next = edited(timeline.now, edit);
  if (areEqual(next, state)) return;
  if (run === null || run !== openRun) timeline.past.push(timeline.now);
  [timeline.future, openRun] = [[], run];
  moveTo(next);
}

/** Changes every state of the history alike, so that there is nothing to undo. */
export function amend(edit: (next: State) => void): void {
  const amended = (text: string): string => JSON.stringify(edited(text, edit));
  [timeline.past, timeline.future] = [timeline.past.map(amended), timeline.future.map(amended)];
  moveTo(edited(timeline.now, edit));
}

/** Looking at another job is no change to undo. */
export function turnTo(job: Job): void {
  openRun = null;
  if (job !== state.job) moveTo({ ...state, job });
}

/** Leaves nothing in the tab but this piece: no other job's work, and no history that Undo could bring to light. */
export function startWith(piece: Piece | null): void {
  const next = { ...firstState(), job: state.job };
  if (piece) put(next, piece);
  takeNewKeys();
  [timeline.past, timeline.future, openRun] = [[], [], null];
  moveTo(next);
}

export function endRun(run: unknown): void {
  if (run === openRun) openRun = null;
}

export function canTravel(to: "past" | "future"): boolean {
  return timeline[to].length > 0;
}

/** Undo and redo. They turn to a job in which the change can be seen. */
export function travel(to: "past" | "future"): void {
  const text = timeline[to].pop();
  if (text === undefined) return;
  timeline[to === "past" ? "future" : "past"].push(timeline.now);
  openRun = null;
  const next = parsed(text);
  const seenIn = (own: State, job: Job): unknown =>
    ({
      solve: own.solve,
      practise: [own.practise, own.recipe, own.difficulty],
      sheet: [own.recipe, own.levels, own.sheet],
      table: own.table,
    })[job];
  const shows = (job: Job): boolean =>
    (job !== "practise" || next.practise !== null) && !areEqual(seenIn(state, job), seenIn(next, job));
  moveTo({ ...next, job: [state.job, next.job, ...JOBS].find(shows) ?? next.job });
}
