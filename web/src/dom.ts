// Text enters the page only as text nodes and field values, never as markup.

/** A browser reads a download from its address some time after the click. */
const DOWNLOAD_MILLISECONDS = 60_000;

export function byId<T extends HTMLElement = HTMLElement>(id: string, type?: new () => T): T {
  const element = document.getElementById(id);
  if (!(element instanceof (type ?? HTMLElement))) throw new Error(`the page has no #${id}`);
  return element as T;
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

export function button(text: string, action: () => unknown): HTMLButtonElement {
  const element = make("button", "", text);
  element.addEventListener("click", () => void action());
  return element;
}

/** Hands numbers to the style sheet. */
export function measured<T extends HTMLElement>(element: T, measures: Record<string, number>): T {
  for (const [name, value] of Object.entries(measures)) element.style.setProperty(`--${name}`, String(value));
  return element;
}

export function onClick(id: string, action: () => unknown): void {
  byId(id, HTMLButtonElement).addEventListener("click", () => void action());
}

/** Shows each element whose `data-when` names one of the `facts`, and hides the others. */
export function showWhen(facts: Record<string, boolean>): void {
  for (const element of document.querySelectorAll<HTMLElement>("[data-when]")) {
    element.hidden = !element.dataset.when?.split(" ").some((fact) => facts[fact]);
  }
}

export function download(content: Blob, name: string): void {
  const href = URL.createObjectURL(content);
  Object.assign(make("a", ""), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MILLISECONDS);
}
