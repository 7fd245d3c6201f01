// Text enters the page only as text nodes and field values, never as markup.

export function byId<T extends HTMLElement>(id: string, type: new () => T): T {
  const element = document.getElementById(id);
  if (!(element instanceof type)) throw new Error(`the page has no #${id}`);
  return element;
}

export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className: string,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.append(...children);
  return element;
}

export function onClick(id: string, action: () => unknown): void {
  byId(id, HTMLButtonElement).addEventListener("click", () => void action());
}

export function rowsOf<T>(cells: T[]): T[][] {
  const order = Math.sqrt(cells.length);
  return Array.from({ length: order }, (_, row) => cells.slice(row * order, (row + 1) * order));
}

/** The library's plain text, with real quotation marks and no line break inside a calculation. */
export function typeset(text: string): string {
  return text.replace(/`([^`]*)`/g, "“$1”").replace(/ ([+−×÷]) /g, "\u00A0$1\u00A0").replaceAll(" = ", " =\u00A0");
}
