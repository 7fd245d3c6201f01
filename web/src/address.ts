// Keeps the address on the open puzzle, and opens the links that arrive there.

import { byId, onClick } from "./dom.js";
import { decode, encode, type Opened } from "./link.js";
import { isOneFile, packedLink } from "./packed.js";
import { type Piece, pieceOf, put } from "./piece.js";
import { change, isKept, mark, startWith, state } from "./store.js";
import { say } from "./words.js";

/** Browsers limit how often the address may change, so it follows typing a moment behind. */
const LAG_MILLISECONDS = 150;

/**
 * This ends the address once there are answers. Firefox ignores a link to the address that is open, so without it the
 * teacher's link would leave one pupil's answers on the board for the next.
 */
const UNDER_WAY = "&begun";

let pending = 0;
/** The piece that the address is about. */
let addressed: Piece | null = null;
let fault: Opened["fault"];

/** A pupil's answers stay out unless they are asked for. */
export function linkTo(piece: Piece | null, hasAnswers = false): string {
  return location.href.replace(/#.*/s, "") + (piece ? encode(piece, hasAnswers) : "");
}

export function drawAddress(): void {
  byId("link-fault").hidden = !fault;
  byId("link-fault-text").textContent = fault ? say(fault) : "";
  // A bookmark of a file must open what the file holds by then, so its address stays as it is.
  if (isOneFile) return history.replaceState(mark, "");
  const [before, piece] = [addressed, pieceOf(state, state.job)];
  addressed = piece;
  clearTimeout(pending);
  const hasAnswers = piece !== null && "desk" in piece && piece.desk.entries.length + piece.desk.solution.length > 0;
  const replace = (): void => history.replaceState(mark, "", linkTo(piece) + (hasAnswers ? UNDER_WAY : ""));
  if (before && before.id === piece?.id) pending = setTimeout(replace, LAG_MILLISECONDS);
  // Back then leads from a new puzzle to the homework before it.
  else if (before?.job === "practise" && piece?.job === "practise" && linkTo(before) !== linkTo(piece))
    history.pushState(mark, "", linkTo(piece));
  else replace();
}

/** A link shows just what it holds, even if its puzzle is the one that is open. It may be another pupil who opens it. */
export function openAddress(): void {
  const link = location.hash.length > 1 ? location.hash : packedLink;
  const { piece, ...opened } = link ? decode(link) : {};
  [addressed, fault] = [null, opened.fault];
  // Where the browser keeps nothing, Undo is the only way back to the work that was open.
  if (piece && !isKept) change((next) => put(next, piece));
  else if (piece) startWith(piece);
  drawAddress();
  scrollTo(0, 0);
}

// A link or Back opens a puzzle afresh, so the old scroll position would only hide what is said about it.
history.scrollRestoration = "manual";
// Unlike a change of the hash, this also comes where a browser follows a link to the address that is open.
addEventListener("popstate", openAddress);
onClick("dismiss", () => {
  fault = undefined;
  drawAddress();
});
