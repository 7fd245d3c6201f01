// What the page asks of the library and gets back. The library's side is src/page. Cells are indices in reading
// order, and a blank is the empty string.

/** The rules as they stand in the form, unparsed. */
export interface Rules {
  numbers: string;
  list: string;
  sum: string;
  kind: string;
}

export interface Puzzle extends Rules {
  order: number;
  cells: string[];
}

export type Job = "solve" | "hint" | "steps" | "check";
export type FollowUp = "unique" | "repair";

export type Request =
  | (Puzzle & { job: "sums" })
  // The givens are the clues of a generated puzzle, whose cells then hold a pupil's attempt.
  | (Puzzle & { job: Job; givens?: string[] })
  | (Puzzle & { job: FollowUp; filled?: string[] })
  | (Puzzle & { job: "generate"; difficulty: string; style: string; seed: number; count: number })
  | { job: "paste"; text: string; order: number }
  | { job: "unscramble"; text: string };

export interface Sum {
  name: string;
  total: string;
  state: "empty" | "open" | "right" | "wrong";
}

export interface Step {
  text: string;
  cell: number | null;
  lines: number[];
}

export interface Exercise {
  puzzle: string[];
  solution: string[];
}

export interface Reply {
  tone?: "good" | "bad" | "plain";
  headline?: string;
  text?: string;
  items?: string[];
  /** Rows, columns, then the main diagonal and the anti-diagonal if they count. */
  sums?: Sum[];
  target?: string | null;
  unreadable?: number[];
  /** What was pasted is one cell. */
  cell?: string;
  /** New clues. */
  cells?: string[];
  /** The grid with answers in some of its blanks. */
  filled?: string[];
  /** The cells that were blank, which includes those that read `_` or `?`. */
  blanks?: number[];
  /** The cells of the lines that the text is about. */
  lines?: number[];
  faults?: number[];
  /** The cell that a hint fills. */
  current?: number;
  steps?: Step[];
  exercises?: Exercise[];
  footnote?: string;
  table?: string;
  /** A slower question to ask once this reply is shown. */
  followUp?: FollowUp;
}
