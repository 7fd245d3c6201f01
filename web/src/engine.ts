// A worker as an object that answers requests, and whose work can be cut off.

import type { Reply, Request } from "./protocol.js";

const BROKEN: Reply = {
  tone: "bad",
  headline: "The solver could not run",
  text: "Reload the page. If this happens again, please report it with the page's link.",
};

export class Engine {
  #worker: Worker | null = this.#start();
  #waiting: ((reply: Reply | null) => void)[] = [];

  /** Resolves to null if the request is cancelled. */
  ask(request: Request): Promise<Reply | null> {
    this.#worker ??= this.#start();
    this.#worker.postMessage(JSON.stringify(request));
    return new Promise((resolve) => this.#waiting.push(resolve));
  }

  /** WebAssembly cannot be interrupted, so a busy worker is replaced. */
  cancel(): void {
    if (this.#waiting.length > 0) {
      this.#stop(null);
      this.#worker = this.#start();
    }
  }

  #stop(reply: Reply | null): void {
    this.#worker?.terminate();
    this.#worker = null;
    this.#waiting.splice(0).forEach((resolve) => resolve(reply));
  }

  #start(): Worker {
    const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    worker.onmessage = (event: MessageEvent<string>): void => this.#waiting.shift()?.(JSON.parse(event.data) as Reply);
    worker.onerror = (): void => this.#stop(BROKEN);
    return worker;
  }
}
