// Hands a piece to someone else. The site copies a link. A link to a local file is of no use on another computer, so
// the one file saves a copy of itself instead.

import { linkTo } from "./address.js";
import { copyText } from "./clipboard.js";
import { byId, download, onClick } from "./dom.js";
import { encode } from "./link.js";
import { copyOpeningOn, isOneFile } from "./packed.js";
import { type Piece, pieceOf } from "./piece.js";
import { state } from "./store.js";
import { type Label, say } from "./words.js";

/** For each button, what it says in the one file, and the name of the copy that it saves. */
const COPIES = {
  "pupils-link": ["pupils-copy", "puzzle-file"],
  "solver-link": ["solver-copy", "solver-file"],
  link: ["copy-without-answers", "puzzle-file"],
  "link-with-answers": ["copy-with-answers", "answers-file"],
  "table-link": ["copy", "table-file"],
  "sheet-link": ["sheet-copy", "sheet-file"],
} satisfies Record<string, [Label, Label]>;

type Button = keyof typeof COPIES;

export async function share(button: Button, piece: Piece | null): Promise<void> {
  const hasAnswers = button === "link-with-answers";
  if (!isOneFile) return copyText(button, linkTo(piece, hasAnswers));
  const text = copyOpeningOn(piece ? encode(piece, hasAnswers) : "");
  download(new Blob([text], { type: "text/html" }), `${say(COPIES[button][1])}.html`);
}

for (const button of Object.keys(COPIES) as Button[]) {
  if (isOneFile) byId(button).dataset.say = COPIES[button][0];
  // The desk has this one, since it first asks whether the puzzle has an answer.
  if (button !== "pupils-link") onClick(button, () => share(button, pieceOf(state, state.job)));
}
