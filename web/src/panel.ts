// Where the replies of one tab are shown, with the worker that makes them and the button that cancels it.

import { byId, make, typeset } from "./dom.js";
import { Engine } from "./engine.js";
import type { Reply, Request } from "./protocol.js";

/** Work that ends sooner than this never shows as work, so nothing flickers. */
const QUIET_MILLISECONDS = 150;

export class Panel {
  readonly #engine = new Engine();
  readonly #result: HTMLElement;
  readonly #busy: HTMLElement;

  constructor(tab: string) {
    this.#result = byId(`${tab}-result`, HTMLElement);
    this.#busy = byId(`${tab}-busy`, HTMLElement);
    byId(`${tab}-cancel`, HTMLButtonElement).addEventListener("click", () => {
      this.cancel();
      if (this.#result.hasChildNodes()) this.add({ text: "Stopped before anything more was known." });
      else this.show({ headline: "Stopped", text: "There is no answer either way yet." });
      this.#result.focus();
    });
  }

  /** Cancels any earlier request. Resolves to null if this one is cancelled in turn. */
  async ask(request: Request): Promise<Reply | null> {
    this.cancel();
    const timer = setTimeout(() => {
      this.#busy.hidden = false;
      this.#busy.scrollIntoView({ block: "nearest" });
    }, QUIET_MILLISECONDS);
    const reply = await this.#engine.ask(request);
    clearTimeout(timer);
    this.#busy.hidden = true;
    return reply;
  }

  cancel(): void {
    this.#engine.cancel();
  }

  clear(): void {
    this.cancel();
    this.show({});
  }

  show(reply: Reply, ...more: Node[]): void {
    this.#result.className = `result ${reply.tone ?? "plain"}`;
    this.#result.replaceChildren(...(reply.headline ? [make("h2", "", reply.headline)] : []));
    this.add(reply, ...more);
    // On a phone the reply may start below the screen.
    this.#result.querySelector("pre, p, ol")?.scrollIntoView({ block: "nearest" });
  }

  add({ text, items, table }: Reply, ...more: Node[]): void {
    if (table) this.#result.append(Object.assign(make("pre", "", table), { tabIndex: 0 }));
    if (text) this.#result.append(make("p", "", typeset(text)));
    if (items?.length) this.#result.append(make("ol", "", ...items.map((item) => make("li", "", typeset(item)))));
    this.#result.append(...more);
  }
}
