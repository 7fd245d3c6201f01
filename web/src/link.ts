// A puzzle in the fragment of a URL. People keep links, so this is a stored format: docs/page.md describes it, and
// every later version of the page must still open versions 1 and 2.

import { isOffered } from "./figures.js";
import type { Piece } from "./piece.js";
import type { Form, Kind, NumberChoice } from "./protocol.js";
import { deskFor, EMPTY_FORM, firstState, freshId, hintAt, hintedPlaces, type SheetChoices, trimmed } from "./state.js";

export interface Opened {
  piece?: Piece;
  fault?: "link-damaged" | "link-newer" | "link-partial";
}

/** Each with its parts: a list has many, and any other field one. */
type Fields = Map<string, string[]>;

const VERSION = 2;
const NUMBER_CHOICES: NumberChoice[] = ["auto", "normal", "own", "any"];
const KINDS: Kind[] = [
  "magic",
  "semi-magic",
  "pandiagonal",
  "associative",
  "bimagic",
  "most-perfect",
  "franklin",
  "bordered",
];
const RULES = ["numbers", "list", "sum", "kind", "also"] as const;
const SWITCHES = ["multiply", "repeats"] as const;
const FIRST_FIELDS = ["v", "n", "cells", "numbers", "list", "sum", "kind"];
const GROUPS = ["recipe", "levels", "sheet"] as const;
/** One cell with a decimal comma. Two cells look the same once a program has encoded the comma between them. */
const DECIMAL = /^[^,]+,\d+$/;
const DAMAGED: Opened = { fault: "link-damaged" };

/** FNV-1a of the fields as they decode, since programs that pass a link on may encode it anew. */
function checkOf(fields: Fields): string {
  const text = [...fields].map(([name, parts]) => `${name}=${parts.join(",")}`).join("&");
  const hash = new TextEncoder().encode(text).reduce((own, byte) => Math.imul(own ^ byte, 0x01000193), 0x811c9dc5);
  return (hash >>> 0).toString(36);
}

/** Chat programs end a link at brackets and the like. */
function escaped(text: string): string {
  return encodeURIComponent(text.toWellFormed()).replace(
    /[!'()*_~]/g,
    (sign) => `%${sign.charCodeAt(0).toString(16).toUpperCase()}`,
  );
}

/** Programs that pass a link on may encode its commas, so a comma within a cell is written as a semicolon. */
function setList(fields: Fields, name: string, texts: string[]): void {
  if (texts.some((text) => text.includes(",")) || DECIMAL.test(texts.join(","))) fields.set("semicolons", ["1"]);
  fields.set(
    name,
    texts.map((text) => text.replaceAll(",", ";")),
  );
}

function setForm(fields: Fields, form: Form): void {
  fields.set("figure", [form.figure.replace(":", "-")]);
  setList(fields, "cells", form.cells);
  for (const rule of RULES) if (form[rule] !== EMPTY_FORM[rule]) fields.set(rule, [form[rule]]);
  for (const rule of SWITCHES) if (form[rule]) fields.set(rule, ["1"]);
}

export function encode(piece: Piece, hasAnswers: boolean): string {
  const fields: Fields = new Map([
    ["v", [String(VERSION)]],
    ["job", [piece.job]],
  ]);
  if (piece.job === "table") fields.set("table", [piece.text]);
  else if (piece.job === "sheet") {
    for (const group of GROUPS)
      for (const [name, value] of Object.entries(piece.choices[group]))
        if (value) fields.set(`${group}.${name}`, [value === true ? "1" : String(value)]);
    // What was typed into a field that is now hidden stays with its user.
    const { recipe, sheet } = piece.choices;
    if (sheet.source !== "pasted") fields.delete("sheet.grids");
    if (sheet.source !== "new" || recipe.numbers !== "own") fields.delete("recipe.list");
    if (piece.typed) setForm(fields, piece.typed);
  } else {
    const [{ form, entries }, hinted] = [piece.desk, hintedPlaces(piece.desk)];
    setForm(fields, form);
    if (hasAnswers && entries.length > 0) setList(fields, "answers", entries);
    if (hasAnswers && hinted.length > 0) fields.set("hinted", hinted.map(String));
  }
  fields.set("check", [checkOf(fields)]);
  return `#${[...fields].map(([name, parts]) => `${name}=${parts.map(escaped).join(",")}`).join("&")}`;
}

export function decode(fragment: string): Opened {
  try {
    const pairs = fragment
      .slice(1)
      .split("&")
      .map((field) => field.split("=", 2));
    // Programs add fields of their own after the last one that a link has.
    const last = pairs.findIndex(([name]) => name === "check" || name === "n");
    const own = pairs.filter(([name = ""], at) => last < 0 || at <= last || FIRST_FIELDS.includes(name));
    const fields: Fields = new Map(
      own.map(([name = "", value = ""]) => [name, value.split(",").map(decodeURIComponent)]),
    );
    const version = Number(textOf(fields, "v"));
    if (version > VERSION) return { fault: "link-newer" };
    return version === 1 ? firstVersion(fields) : version === 2 ? secondVersion(fields) : DAMAGED;
  } catch {
    return DAMAGED;
  }
}

function textOf(fields: Fields, name: string): string | undefined {
  return fields.get(name)?.join(",");
}

/** The sentence that a link stood in may have left its last signs on the last field. */
function lastField(fields: Fields, name: string): string | undefined {
  return textOf(fields, name)?.replace(/\W.*/s, "");
}

/** A list that has just one part, with commas in it, has had those encoded, unless it is one decimal. */
function listOf(fields: Fields, name: string): string[] {
  const [parts, text] = [fields.get(name) ?? [], textOf(fields, name) ?? ""];
  if (fields.has("semicolons")) return text.split(",").map((part) => part.replaceAll(";", ","));
  return parts.length === 1 && !DECIMAL.test(text) ? text.split(",") : parts;
}

function formOf(fields: Fields, figure: string, usual: NumberChoice): Form | null {
  const numbers = NUMBER_CHOICES.find((own) => own === (textOf(fields, "numbers") ?? usual));
  const kind = KINDS.find((own) => own === (textOf(fields, "kind") ?? "magic"));
  if (!numbers || !kind || !isOffered(figure)) return null;
  const [list = "", sum = "", also = ""] = ["list", "sum", "also"].map((name) => textOf(fields, name));
  const [repeats, multiply] = [fields.has("repeats"), fields.has("multiply")];
  return { figure, cells: trimmed(listOf(fields, "cells")), numbers, list, repeats, sum, kind, multiply, also };
}

function withDesk(fields: Fields, job: "solve" | "practise", form: Form | null): Opened {
  if (!form) return DAMAGED;
  const [desk, hinted] = [deskFor(form, listOf(fields, "answers")), textOf(fields, "hinted")];
  if (hinted) desk.hints.push(hintAt(hinted.split(",").map(Number), desk.entries, ""));
  return { piece: { job, id: desk.id, desk } };
}

/** A box that the link does not name is not ticked, and any other such choice has its default. */
function withSheet(fields: Fields, typed: Form | null): Opened {
  const { recipe, levels, sheet } = firstState();
  const choices: SheetChoices = { recipe, levels, sheet };
  for (const group of GROUPS)
    for (const [name, usual] of Object.entries<string | boolean>(choices[group])) {
      const text = textOf(fields, `${group}.${name}`);
      Object.assign(choices[group], { [name]: typeof usual === "boolean" ? text !== undefined : (text ?? usual) });
    }
  return isOffered(recipe.figure) ? { piece: { job: "sheet", id: freshId(), choices, typed } } : DAMAGED;
}

function secondVersion(fields: Fields): Opened {
  const [check, job] = [lastField(fields, "check"), textOf(fields, "job")];
  fields.delete("check");
  if (check !== checkOf(fields)) return DAMAGED;
  if (job === "table") return { piece: { job, id: freshId(), text: textOf(fields, "table") ?? "" } };
  const form = formOf(fields, textOf(fields, "figure")?.replace("-", ":") ?? "", "auto");
  if (job === "sheet") return withSheet(fields, form);
  return job === "solve" || job === "practise" ? withDesk(fields, job, form) : DAMAGED;
}

/** It has no check, so only its form can show damage. A table that is not whole still opens. */
function firstVersion(fields: Fields): Opened {
  const [text, order] = [textOf(fields, "table"), Number(lastField(fields, "n"))];
  if ([...fields.keys()].some((name) => !(text === undefined ? FIRST_FIELDS : ["v", "table"]).includes(name)))
    return DAMAGED;
  if (text !== undefined)
    return { piece: { job: "table", id: freshId(), text }, fault: isWhole(text) ? undefined : "link-partial" };
  return listOf(fields, "cells").length === order * order
    ? withDesk(fields, "solve", formOf(fields, `square:${order}`, "normal"))
    : DAMAGED;
}

/** Whether it has as many labels as its longest row calls for. */
function isWhole(table: string): boolean {
  const rows = table.split(/\n| \/ |\]/).map((row) => row.split(/[\s,;|[]+/).filter(Boolean).length);
  const order = Math.max(...rows);
  return (
    order > 1 &&
    (rows.filter((length) => length === order).length >= order ||
      (!table.trim().includes("\n") && Number.isInteger(Math.sqrt(order)) && order > 4))
  );
}
