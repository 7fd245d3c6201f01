// A worker as an object that carries out tasks, and whose work can be cut off.

import type { Reply, Request, Job } from "./protocol.js";
import { language, say } from "./words.js";

/** Fetched once, so that a new worker needs no network. */
const code = Promise.all([
  fetch("engine/worker.js").then(async (file) =>
    URL.createObjectURL(new Blob([await file.text()], { type: "text/javascript" })),
  ),
  fetch("engine/gridmend_bg.wasm").then(async (file) => WebAssembly.compile(await file.arrayBuffer())),
]);

export class Engine {
  #worker: Promise<Worker> = this.#start();
  #waiting: ((reply: Partial<Reply> | null) => void)[] = [];

  /** Resolves to null if the task is cancelled. */
  ask(task: Job): Promise<Partial<Reply> | null> {
    const request: Request = { language, task };
    this.#worker.then((worker) => worker.postMessage(JSON.stringify(request))).catch(() => this.#fail());
    return new Promise((resolve) => this.#waiting.push(resolve));
  }

  /** WebAssembly cannot be interrupted, so a busy worker is replaced. */
  cancel(reply: Partial<Reply> | null = null): void {
    if (this.#waiting.length === 0) return;
    this.#worker.then((worker) => worker.terminate()).catch(() => null);
    this.#worker = this.#start();
    this.#waiting.splice(0).forEach((resolve) => resolve(reply));
  }

  #fail(): void {
    this.cancel({ tone: "bad", headline: say("broken"), text: say("broken-text") });
  }

  async #start(): Promise<Worker> {
    const [script, module] = await code;
    const worker = new Worker(script, { type: "module" });
    worker.onmessage = (event: MessageEvent<string>): void => this.#waiting.shift()?.(JSON.parse(event.data) as Reply);
    worker.onerror = (): void => this.#fail();
    worker.postMessage(module);
    return worker;
  }
}
